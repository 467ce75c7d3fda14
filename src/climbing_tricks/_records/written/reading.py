"""Reading written games."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import attrs

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.chance import make_secret
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.containers import FrozenMap
from climbing_tricks._core.values.match import Origin
from climbing_tricks._records.registry import RuleClass, check_custom
from climbing_tricks._records.written.dealing import Deal
from climbing_tricks._records.written.entries import NOTES
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.match import read_carry
from climbing_tricks._records.written.outline import Outline
from climbing_tricks._records.written.parsing import outlines_of
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.positions import read_position
from climbing_tricks._records.written.replaying import Replay
from climbing_tricks._records.written.results import check_result
from climbing_tricks._records.written.rules import read_rules


@attrs.frozen
class WrittenGame:
    """One game of a written record."""

    state: State[Any]
    """The game, as far as the record goes."""
    names: tuple[str, ...]
    """Each player's name. A player without one is called by their number, as in ``"P2"``."""
    notes: Mapping[str, str]
    """The game's ``"event"``, ``"place"``, ``"date"`` and ``"note"``, if the record has them."""
    line: int
    """The line of the record at which the game begins, from 1."""


def read_game(text: str | bytes, *, custom: Iterable[RuleClass] = ()) -> State[Any]:
    """Return the state that a written game describes, checking every move and any stated result.

    If the text holds several games, all are checked and the last is returned. A written game has no
    seed, so any later deals are shuffled afresh.

    :param text: The text, or a file's bytes.
    :param custom: Your own rule classes, in every version that the text may name.
    :raises RecordError: If the text is wrong. The error gives the line and the reason.
    """
    for game in read_games(text, custom=custom):
        last = game
    return last.state


def read_games(text: str | bytes, *, custom: Iterable[RuleClass] = ()) -> Iterator[WrittenGame]:
    """Yield each game of a written record, with its names and notes. See :func:`read_game`.

    :raises RecordError: On reaching a game that is wrong.
    """
    return _games(text, check_custom(custom))


def _games(text: object, custom: tuple[RuleClass, ...]) -> Iterator[WrittenGame]:
    before = None
    for outline in outlines_of(text):
        position = _play(outline, custom, before)
        before = position, Players(outline.names)
        names = [f"P{at}" if name is None else name for at, name in enumerate(outline.names)]
        notes = {key: outline.facts[key].value for key in NOTES if key in outline.facts}
        yield WrittenGame(hold(position), tuple(names), FrozenMap(notes), outline.line)


def _play(
    outline: Outline, custom: tuple[RuleClass, ...], before: tuple[Position, Players] | None
) -> Position:
    rules = read_rules(outline.rules, custom)
    with at_line(outline.facts.get("players", outline).line):
        engine = engine_for(rules, len(outline.names))
    carry, notes = read_carry(outline, engine, before), read_position(outline, rules.game)
    origin = Origin(carry, make_secret(None), None, notes)
    deal = Deal(outline, engine, origin)
    with at_line(_line_of_deal(outline), outline.names):
        hands = deal.hands()
        replay = Replay(outline, rules, attrs.evolve(origin, hands=hands), deal.never_played)
    if outline.rest and (lacking := engine.deck & ~sum(hands) & ~outline.rest.cards.known):
        with at_line(outline.rest.line):
            if lacking.bit_count() != outline.rest.cards.unseen:
                raise fault("not-dealt", cards=cards_of(lacking))
    replay.play()
    check_result(outline, replay.position.outcome, replay.position.turn)
    return replay.position


def _line_of_deal(outline: Outline) -> int:
    """Return the line to blame for a bad deal: that of the hand whose size stands out."""
    if "position" in outline.facts or not outline.hands:
        return outline.facts.get("position", outline).line
    sizes = {line: cards.known.bit_count() + cards.unseen for line, cards in outline.hands.values()}
    middle = sorted(sizes.values())[len(sizes) // 2]
    return max(sizes, key=lambda line: abs(sizes[line] - middle) if sizes[line] else 0)
