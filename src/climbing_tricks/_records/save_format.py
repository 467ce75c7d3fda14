"""The fields of a save, to and from JSON's types.

No error here quotes a value, other than a rule's or the format's: the rest are mostly secrets.
"""

from __future__ import annotations

import functools
import marshal
import re
from collections.abc import Iterable, Mapping
from typing import Any, Final

import attrs

from climbing_tricks._core.cache.engines import engine_for, first_equal
from climbing_tricks._core.engine.chance import SECRET_BYTES, Draw
from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.engine.flow import MAX_MOVES
from climbing_tricks._core.engine.game import GAMES
from climbing_tricks._core.rules.options import spelling
from climbing_tricks._core.rules.ruleset import RuleSet, version_of
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import (
    NotationError,
    RecordError,
    RuleSetError,
    SetupError,
    did_you_mean,
    quote,
)
from climbing_tricks._core.values.match import Carry, Match, Origin
from climbing_tricks._core.values.moves import M, Move
from climbing_tricks._core.values.text import is_ours
from climbing_tricks._records import rule_files
from climbing_tricks._records.check import check_of, own_rules
from climbing_tricks._records.files import JsonObject
from climbing_tricks._records.registry import RuleClass
from climbing_tricks._records.saved_moves import saved_cards

FORMAT: Final = 2
MAX_GAMES: Final = 1_000_000_000
"""The highest number of a game in its match."""

_FIRST_KEYS: Final = (
    *("format", "game", "rules"),
    *("game_number", "games_played", "totals", "seating", "standings", "opener", "memory"),
    *("secret", "hands", "staged", "draws", "moves"),
)
KEYS: Final = {1: _FIRST_KEYS, 2: (*_FIRST_KEYS, "versions", "check")}
"""The keys of each format, in the order in which they are written."""
OCCASIONAL_KEYS: Final = ("resting", "answers")
"""The keys that a save has only when it needs them."""
_SECRET: Final = re.compile(f"[0-9a-fA-F]{{{2 * SECRET_BYTES}}}")
_LONGEST_CACHED_RULES: Final = 50_000
"""In bytes. It keeps padded saves from filling the memory; the whole catalogue is shorter."""


@attrs.frozen(repr=False)
class Save:
    """All that decides a state, with the moves still in notation."""

    rules: RuleSet[Any]
    origin: Origin
    draws: tuple[Draw, ...]
    moves: tuple[str, ...]
    check: Mapping[str, str] | None = None
    answers: tuple[tuple[int, str], ...] = ()
    format: int = FORMAT


def of_state(state: State[M]) -> Save:
    """Return what decides a state."""
    rules, origin, draws, moves = state._record()
    answers = tuple([(player, str(move)) for player, move in state._position.held])
    return Save(rules, origin, draws, tuple(map(str, moves)), answers=answers)


def write(state: State[M]) -> JsonObject:
    """Return a state's save, ready for JSON."""
    save = of_state(state)
    origin, carry = save.origin, save.origin.carry
    memory = {}
    if carry.memory:
        from climbing_tricks._records.memories import write_memory

        declared = state._position.engine.memories
        memory = {id: write_memory(declared[id], value) for id, value in carry.memory}
    return {
        "format": FORMAT,
        **rule_files.to_dict(save.rules),
        "game_number": carry.match.game_number,
        "games_played": carry.match.games_played,
        "totals": carry.match.totals,
        "seating": carry.seating,
        "standings": carry.standings,
        "opener": carry.opener,
        "memory": memory,
        "secret": origin.secret.hex(),
        "hands": [str(cards_of(hand)) for hand in origin.hands or ()],
        "staged": origin.arranged,
        "draws": save.draws,
        "moves": save.moves,
        "versions": {rule.id: version_of(type(rule)) for rule in own_rules(save.rules)},
        "check": check_of(state),
        **({"resting": carry.resting} if carry.resting else {}),
        **({"answers": save.answers} if save.answers else {}),
    }


def read(data: object, custom: tuple[RuleClass, ...]) -> Save:
    """Check all of a save that can be checked without playing it."""
    fields = _fields(data)
    seating = _order(fields, "seating", None)
    try:
        rules = _rules(fields, custom)
        engine = engine_for(rules, len(seating))
    except (RuleSetError, SetupError) as error:
        raise RecordError(f"The save's rules cannot be used. {error}") from None
    secret, staged, draws, moves = (fields[key] for key in ("secret", "staged", "draws", "moves"))
    is_key = isinstance(secret, str) and _SECRET.fullmatch(secret)
    _require(is_key, "secret", "{} hexadecimal digits", 2 * SECRET_BYTES)
    _require(staged is None or _is_list(staged, str), "staged", "null or a list of texts")
    is_draws = _is_list(draws, list) and all(_is_list(draw, int) for draw in draws)
    _require(is_draws, "draws", "a list of lists of whole numbers")
    is_moves = _is_list(moves, str) and len(moves) <= MAX_MOVES
    _require(is_moves, "moves", "a list of at most {:,} moves, each as text", MAX_MOVES)
    origin = Origin(
        read_carry(fields, engine),
        bytes.fromhex(secret),
        _hands(fields, engine),
        None if staged is None else tuple(staged),
    )
    answers = fields.get("answers", [])
    is_pairs = _is_list(answers, list) and all([*map(type, one)] == [int, str] for one in answers)
    _require(is_pairs, "answers", "a list of pairs of a player and a move")
    held = tuple([(player, move) for player, move in answers])
    return Save(
        rules,
        origin,
        tuple(map(tuple, draws)),
        tuple(moves),
        _check(fields),
        held,
        fields["format"],
    )


def _fields(data: object) -> JsonObject:
    if not isinstance(data, dict) or "format" not in data:
        raise RecordError("This is not a save: one is a JSON object with the key 'format'")
    version = data["format"]
    _require(type(version) is int and version > 0, "format", "a whole number, such as {}", FORMAT)
    if version > FORMAT:
        raise RecordError(
            f"The save's format is {quote(version)}, and this version of climbing_tricks reads"
            f" up to {FORMAT}: upgrade it"
        )
    keys = KEYS[version]
    if tuple(data) == keys:
        return data
    if missing := [key for key in keys if key not in data]:
        raise RecordError(f"The save lacks {', '.join(map(repr, missing))}")
    if unknown := [key for key in data if key not in keys + OCCASIONAL_KEYS * (version > 1)]:
        shown = quote(unknown[0]) if re.fullmatch("[a-zA-Z_-]+", unknown[0]) else "of that name"
        raise RecordError(f"A save has no key {shown}.{did_you_mean(unknown[0], keys)}")
    return data


def _rules(fields: JsonObject, custom: tuple[type, ...]) -> RuleSet[Move]:
    """Read the rules, which a server's saves mostly share, once for each way of writing them.

    The cache's key is bytes, because Python takes 1, 1.0 and True for one key. Version 2 of marshal
    is the quickest way to bytes that depend on the values alone.
    """
    key = marshal.dumps([fields["game"], fields["rules"], fields.get("versions", ...)], 2)
    read = _read_rules if len(key) <= _LONGEST_CACHED_RULES else _read_rules.__wrapped__
    return read(key, custom)


@functools.lru_cache(maxsize=64)
def _read_rules(key: bytes, custom: tuple[RuleClass, ...]) -> RuleSet[Move]:
    game, tables, versions = marshal.loads(key)
    _require(isinstance(game, str) and spelling(game) in GAMES, "game", "'daifugo' or 'mighty'")
    is_tables = isinstance(tables, dict) and _is_list([*tables.values()], dict)
    _require(is_tables, "rules", "an object with an object of options for each rule")
    data = {"game": game, "rules": tables}
    if versions is ...:  # format 1 is older than versions, and than the rare rules
        oldest = sorted(custom, key=version_of, reverse=True)
        versions = {rule.id: version_of(rule) for rule in _users(spelling(game), oldest)}
        return first_equal(rule_files.read_rules(data, custom, versions, with_rare=False))
    is_versions = isinstance(versions, dict) and _is_list([*versions.values()], int)
    is_versions = is_versions and versions.keys() <= tables.keys()
    _require(is_versions, "versions", "an object with a whole number for some of its rules")
    given = {(rule.id, version_of(rule)) for rule in custom}
    for id, version in versions.items():
        if (id, version) not in given:
            missing = f"There is no rule {quote(id)} in version {quote(version)}"
            raise RuleSetError(f"{missing}. Pass its class in custom=[...].")
    # Any other id meant a built-in rule, even if a class of the caller's has since taken that id.
    named = tuple(rule for rule in custom if rule.id in versions)
    return first_equal(rule_files.read_rules(data, named, versions))


def _users(game: str, classes: Iterable[RuleClass]) -> list[RuleClass]:
    return [rule for rule in classes if rule._game == game and not is_ours(rule)]


def _check(fields: JsonObject) -> Mapping[str, str] | None:
    check: Mapping[str, str] | None = fields.get("check")
    is_check = check is None or (isinstance(check, dict) and check)
    _require(is_check, "check", "null or an object of digests, as dumps() wrote it")
    return check


def read_carry(fields: JsonObject, engine: Engine) -> Carry:
    """Return what a game inherits from its match."""
    players = engine.players
    number, played, totals = fields["game_number"], fields["games_played"], fields["totals"]
    _require(_within(number, 1, MAX_GAMES), "game_number", "from 1 to {:,}", MAX_GAMES)
    _require(_within(played, 0, number - 1), "games_played", "from 0 to below 'game_number'")
    _require(_is_list(totals, int) and len(totals) == players, "totals", "a whole number a player")
    opener = fields["opener"]
    _require(opener is None or _within(opener, 0, players - 1), "opener", "null or a player")
    resting = fields.get("resting", [])
    is_players = _is_list(resting, int) and sorted({*resting} & {*range(players)}) == resting
    _require(is_players, "resting", "a list of players, lowest first")
    return Carry(
        Match(tuple(totals), number, played),
        tuple(fields["seating"]),
        None if fields["standings"] is None else _order(fields, "standings", players),
        opener,
        _memory(fields, engine),
        tuple(resting),
    )


def _memory(fields: JsonObject, engine: Engine) -> tuple[tuple[str, object], ...]:
    saved = fields["memory"]
    if saved == {}:
        return ()
    lasting = {id: memory for id, memory in engine.memories.items() if memory._lasts == "match"}
    is_table = isinstance(saved, dict) and saved.keys() <= lasting.keys()
    _require(is_table, "memory", "an object that names only its rules with match memory")
    from climbing_tricks._records.memories import read_memory

    return tuple((id, read_memory(lasting[id], saved[id])) for id in lasting if id in saved)


def _hands(fields: JsonObject, engine: Engine) -> tuple[int, ...]:
    hands = fields["hands"]
    _require(_is_list(hands, str) and len(hands) == engine.players, "hands", "one text a player")
    masks: list[int] = []
    for player, hand in enumerate(hands):
        try:
            mask = saved_cards(hand)
        except NotationError:
            raise _bad_hand(player, "is not a list of different cards") from None
        if mask & sum(masks):
            raise _bad_hand(player, "holds a card that is dealt twice")
        if mask & ~engine.deck:
            raise _bad_hand(player, "holds a card that is not in the deck of its rules")
        masks.append(mask)
    return tuple(masks)


def _bad_hand(player: int, fault: str) -> RecordError:
    return RecordError(f"Player {player}'s hand in the save {fault}")


def _order(fields: JsonObject, key: str, players: int | None) -> tuple[int, ...]:
    order = fields[key]
    is_order = _is_list(order, int) and sorted(order) == list(range(players or len(order)))
    _require(is_order, key, "a list that names every player once")
    return tuple(order)


def _is_list(items: object, kind: type) -> bool:
    return isinstance(items, list) and {*map(type, items)} <= {kind}


def _within(number: object, low: int, high: int) -> bool:
    return type(number) is int and low <= number <= high


def _require(condition: object, key: str, expected: str, number: int = 0) -> None:
    if not condition:
        raise RecordError(f"The save's {key!r} must be {expected.format(number)}")
