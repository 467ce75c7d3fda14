"""Checks on what a rule hands the engine, so that a faulty rule never corrupts a state."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from climbing_tricks._core.engine.position import EVERYBODY, Position, audience_of
from climbing_tricks._core.rules.frozen import check_frozen
from climbing_tricks._core.rules.hooks import call, expect
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.text import Text, verbatim
from climbing_tricks._core.values.zones import Zone

IN_TRANSIT: Final = "passing"
"""The first word of the zones that hold cards on their way to another."""
_WORDS: Final = (str, type(None))


def check_player(position: Position, rule: str, player: object) -> int:
    """Return a player's number."""
    if type(player) is not int or not 0 <= player < position.engine.players:
        raise RuleError(rule, "names a player who is not at the table")
    return player


def check_players(position: Position, rule: str, players: Iterable[int] | None) -> int:
    """Return some players as an audience, where ``None`` means everybody."""
    if players is None:
        return EVERYBODY
    return audience_of([check_player(position, rule, player) for player in _items(rule, players)])


def check_order(position: Position, rule: str, players: Iterable[int]) -> tuple[int, ...]:
    """Return an order of all the players."""
    order = _items(rule, players)
    if {*map(type, order)} != {int} or sorted(order) != [*range(position.engine.players)]:
        raise RuleError(rule, "gives an order that does not name every player once")
    return order


def check_scores(position: Position, rule: str, scores: Iterable[int]) -> tuple[int, ...]:
    """Return a whole number for each player."""
    checked = _items(rule, scores)
    if len(checked) != position.engine.players or {*map(type, checked)} != {int}:
        raise RuleError(rule, "must give one whole number a player as the scores")
    return checked


def check_zone(position: Position, rule: str, zone: object) -> Zone:
    """Return a zone."""
    if not isinstance(zone, str):
        return check_player(position, rule, zone)
    if zone.partition(" ")[0] == IN_TRANSIT:
        raise RuleError(rule, f"cannot use the zone {zone!r}, which the engine keeps for itself")
    if zone.startswith("hand "):
        raise RuleError(rule, f"must name a hand by its player's number, not as {zone!r}")
    return zone


def check_text(rule: str, text: object) -> Text:
    """Return a text that is safe to keep in a state."""
    checked = verbatim(text) if isinstance(text, str) else expect(rule, text, Text)
    others = checked.ko, checked.ja, checked.code
    if not isinstance(checked.en, str) or not all([isinstance(one, _WORDS) for one in others]):  # noqa: C419
        raise RuleError(rule, "made a Text whose wordings are not all of type str")
    for _, value in checked._values:
        check_frozen(rule, value, "values in a text")
    return checked


def _items(rule: str, items: Iterable[int]) -> tuple[int, ...]:
    if type(items) is not tuple and not isinstance(items, Iterable):
        raise RuleError(rule, f"gave a {type(items).__name__} where a sequence belongs")
    return items if type(items) is tuple else call(rule, tuple, items)
