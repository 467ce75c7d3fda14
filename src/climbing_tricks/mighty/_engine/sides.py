"""Who is the declarer's friend, and who knows it. The true sides and the known ones stay apart."""

from __future__ import annotations

from functools import partial
from typing import Literal, TypeAlias

from climbing_tricks._core.values.cards import indexes
from climbing_tricks.mighty._engine.position import DISCARD, Position, Sides
from climbing_tricks.mighty._model.context import known
from climbing_tricks.mighty._model.events import FriendFound, LeftAlone
from climbing_tricks.mighty._model.moves import FriendCall

Side: TypeAlias = Literal["declarer", "friend", "defender", "unknown", "out"]
"""A player's part in the game, as far as the viewer knows it."""


def take_call(position: Position, call: FriendCall) -> None:
    """Find the friends that a call names by card or by seat."""
    declarer = known(position.declarer, "declarer")
    marks, friends = [], set()
    for index in indexes(call.cards._mask):
        bit, holder = 1 << index, declarer
        for player in position.active:
            if position.hands[player] & bit:
                holder = player
        if holder != declarer:
            friends.add(holder)
        knows = bit & (position.hands[holder] | position.mask(DISCARD)) != 0
        marks.append((bit, holder, knows))
    position.sides = Sides(call, tuple(sorted(friends)), (), tuple(marks))
    position.watched = call.cards._mask
    for friend in position.sides.friends:
        position.confide(1 << friend, partial(FriendFound, None, friend, True))
    if call.player is not None:
        befriend(position, None, call.player)


def befriend(position: Position, rule: str | None, player: int, *, secret: bool = False) -> None:
    """Add a friend, or make one known. The declarer stands for nobody."""
    call, friends, shown, marks, settled, alone = position.sides
    if player == position.declarer:
        if not secret and not marks:
            _settle(position, rule)
        return
    is_new = player not in friends
    if is_new:
        friends = tuple(sorted((*friends, player)))
    if secret and is_new:
        position.confide(1 << player, partial(FriendFound, rule, player, True))
    elif not secret and player not in shown:
        shown = tuple(sorted((*shown, player)))
        settled = settled or len(shown) >= _sought(call)
        position.note(partial(FriendFound, rule, player))
    position.sides = Sides(call, friends, shown, marks, settled, alone and not shown)


def go_alone(position: Position, rule: str | None) -> None:
    """Announce that there is no friend."""
    position.sides, position.watched = Sides(position.sides.call, settled=True, alone=True), 0
    position.note(LeftAlone(rule, known(position.declarer, "declarer")))


def card_played(position: Position, bit: int) -> None:
    """Show who held a called card."""
    position.watched ^= bit
    call, friends, shown, marks, settled, alone = position.sides
    holder = next(mark[1] for mark in marks if mark[0] == bit)
    if position.engine.setup.card_reveals_friend or holder == position.declarer:
        marks = tuple([mark for mark in marks if mark[0] != bit])
        position.sides = Sides(call, friends, shown, marks, settled, alone)
        befriend(position, None, holder)
        if not marks:
            _settle(position, None)


def disclose(position: Position) -> None:
    """Make the sides known, at the end of the game."""
    for friend in position.sides.friends:
        if friend not in position.sides.known:
            befriend(position, None, friend)
    _settle(position, None)


def as_seen_by(position: Position, viewer: int | None) -> tuple[Side, ...]:
    """Return each player's part, as far as the viewer can tell from the call and their cards."""
    call, friends, shown, marks, settled, _ = position.sides
    is_friend = viewer in friends
    if not settled and marks and viewer is not None:
        settled = all(holder == viewer and knows for _, holder, knows in marks)
    if is_friend and viewer not in shown:
        settled = settled or len(shown) + 1 >= _sought(call)
    parts: list[Side] = ["out"] * len(position.hands)
    for player in position.active:
        parts[player] = "defender" if settled or (marks and player == viewer) else "unknown"
    for player in friends:
        if player in shown or player == viewer:
            parts[player] = "friend"
    if position.declarer is not None:
        parts[position.declarer] = "declarer"
    return tuple(parts)


def _sought(call: FriendCall | None) -> int:
    return 1 if call is None else max(len(call.cards), 1)


def _settle(position: Position, rule: str | None) -> None:
    if not position.sides.settled:
        position.sides = position.sides._replace(settled=True)
        if not position.sides.known:
            position.note(LeftAlone(rule, known(position.declarer, "declarer")))
