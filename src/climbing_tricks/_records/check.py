"""A save's check: short digests of the position that it stands for, part by part.

Users' saves hold these digests, so **what goes into a part can never change**. That is why every
fact is named here, and none is found by looking at a class: a field that a view gains stays out
until it is given a new part. Loading compares only the parts that the save has.
"""

from __future__ import annotations

import dataclasses
import enum
import functools
import hashlib
import json
from collections.abc import Callable, Mapping, Sequence, Set
from contextlib import suppress
from operator import attrgetter
from typing import Any, Final, NamedTuple

import attrs

from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.play import legal_moves, view
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import Card, CardSet
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import RecordError, RuleError
from climbing_tricks._core.values.moves import M, Move
from climbing_tricks._core.values.text import is_ours
from climbing_tricks._records.saved_moves import notation

DIGEST_BYTES: Final = 8
_MOST_MOVES: Final = 500
"""Of more legal moves than this, only the count and a sample are taken: there may be millions."""
_SAMPLE: Final = 32

_TURN: Final = attrgetter("turn", "move_number", "phase", "seating", "active", "decision")
_TABLE: Final = {
    "daifugo": attrgetter(
        *("table", "owner", "trick", "waiting", "sitting_out", "locks"),
        *("is_revolution", "is_reversed", "is_clockwise", "finishers", "losers", "standings"),
    ),
    "mighty": attrgetter(
        *("opener", "bid", "declarer", "contract", "mighty", "callers"),
        *("friend_call", "sides", "points", "trick"),
    ),
}
_FACTS: Final = {
    "Decision": ("rule", "player", "least", "most"),
    "Match": ("totals", "game_number", "games_played", "is_over"),
    "Outcome": ("scores", "standings", "result", "base", "stake", "redeal", "claimant"),
    "Result": ("contract", "declarer", "friends", "alone", "points", "needed"),
    "StandIn": ("step", "suit"),
    "Text": ("code", "params"),
    "Trick": ("number", "trump", "suit", "called", "powerless", "players", "plays", "winner"),
}
"""What counts of each of the library's own classes, as far as the game's class has it."""


def check_of(state: State[M]) -> dict[str, str]:
    """Return the digest of each part of a position."""
    position, public = state._position, view(state, None)
    check = {
        "cards": _digest(_cards(position)),
        "turn": _digest(_TURN(public)),
        "table": _digest((_TABLE[public.rules.game](public), getattr(state, "friends", ()))),
        "score": _digest((public.match, public.outcome)),
    }
    for rule, part, initial, digest in _memories(position.engine):
        value = position.memory.get(rule)
        check[part] = digest if value is initial else _digest(_alike(value))
    with suppress(RuleError):  # a game in which a rule fails can still be saved, and then mended
        check["moves"] = _digest(_listed(legal_moves(state)))
    return check


def verify(state: State[M], check: Mapping[str, str]) -> None:
    """Refuse a position that is not the saved one. The error names parts, and no card."""
    now = check_of(state)
    if now != check and (differing := [p for p in now if p in check and check[p] != now[p]]):
        raise RecordError(
            "The save replays to another position than the one that was saved (it differs in:"
            f" {', '.join(differing)})"
        )


def _cards(position: Position) -> object:
    zones = position.named_zones()
    return position.hands(), {zone: cards for zone, cards in zones.items() if cards}


def _listed(moves: Sequence[Move]) -> object:
    if (count := len(moves)) > _MOST_MOVES:
        moves = [moves[at * (count - 1) // (_SAMPLE - 1)] for at in range(_SAMPLE)]
    return count, ",".join(map(notation, moves))


class _Remembered(NamedTuple):
    rule: str
    part: str
    initial: object
    initial_digest: str


@functools.lru_cache(maxsize=64)
def _memories(engine: Engine) -> list[_Remembered]:
    """Return whose memory counts. A built-in rule's private notes do not: their form may change."""
    lasting = [id for id, each in engine.memories.items() if each._public or each._lasts == "match"]
    ids = dict.fromkeys([*lasting, *(rule.id for rule in own_rules(engine.rules))])
    initial = {id: engine.initial_memory.get(id) for id in ids}
    return [_Remembered(id, f"memory of {id}", v, _digest(_alike(v))) for id, v in initial.items()]


def own_rules(rules: RuleSet[M]) -> list[Rule[M]]:
    """Return the rules that are not built in."""
    return [rule for rule in rules if not is_ours(type(rule))]


def _digest(facts: object) -> str:
    return hashlib.blake2b(_AS_JSON(facts).encode(), digest_size=DIGEST_BYTES).hexdigest()


def _plain(value: object) -> object:
    """Return a value of a type that JSON lacks in terms of simpler ones."""
    return _WRITERS[type(value)](value)


def _writer_for(kind: type) -> Callable[[Any], object]:
    writers: dict[type | tuple[type, ...], Callable[[Any], object]] = {
        (Move, Card): str,
        CardSet: attrgetter("_mask"),
        Mapping: dict,
        Set: lambda items: sorted([_AS_JSON(_alike(item)) for item in items]),
        bytes: bytes.hex,
        enum.Flag: attrgetter("value"),
        enum.Enum: attrgetter("name"),
    }
    for base, writer in writers.items():
        if issubclass(kind, base):
            return writer
    ours = next(filter(is_ours, kind.__mro__), object)
    facts = [name for name in _FACTS.get(ours.__name__, ()) if hasattr(ours, name)]
    added = [name for name in _compared(kind) if name not in _compared(ours)]
    return lambda value: (
        [getattr(value, n) for n in facts] + [_alike(getattr(value, n)) for n in added]
    )


def _alike(value: object) -> object:
    """Write a rule's equal values alike, since a save may bring 1 back as 1.0."""
    if isinstance(value, int | float):
        return hex(int(value)) if value % 1 == 0 else float(value).hex()
    return [_alike(item) for item in value] if isinstance(value, tuple | list) else value


def _compared(kind: type) -> list[str]:
    if attrs.has(kind):
        return [field.name for field in attrs.fields(kind) if field.eq]
    if dataclasses.is_dataclass(kind):
        return [field.name for field in dataclasses.fields(kind) if field.compare]
    return []


_WRITERS: Final = Memo(_writer_for, limit=1024)
_AS_JSON: Final = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), check_circular=False, default=_plain
).encode
