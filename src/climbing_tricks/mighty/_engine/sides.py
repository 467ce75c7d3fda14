"""Who is the declarer's friend, and who knows it. The true sides and the known ones stay apart."""

from __future__ import annotations

from functools import partial
from typing import Final

from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.masks import Mask, card_mask, indexes
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.records import CalledCard, Sides
from climbing_tricks.mighty._model.context import known
from climbing_tricks.mighty._model.events import FriendFound, LeftAlone
from climbing_tricks.mighty._model.moves import FriendCall
from climbing_tricks.mighty._model.names import DISCARD, Side

_sides: Final = maker_of(Sides)
_called_card: Final = maker_of(CalledCard)


def take_call(position: Position, call: FriendCall) -> None:
    """Find the friends that a call names by card or by seat."""
    position.called_cards = call.cards._mask
    called = tuple([_look_for(position, card_mask(at)) for at in indexes(position.called_cards)])
    friends = tuple(sorted({card.holder for card in called if card.holder != position.declarer}))
    position.sides = _sides(call, friends, (), called, False, False)
    for friend in friends:
        position.confide(1 << friend, partial(FriendFound, None, friend, True))
    if call.player is not None:
        befriend(position, None, call.player)


def befriend(position: Position, rule: str | None, player: int, secret: bool = False) -> None:
    """Add a friend, or make one known. Naming the declarer adds no friend."""
    call, friends, shown, called, settled, alone = position.sides
    if player == position.declarer:
        if not secret and not called:
            _settle(position, rule)
        return
    is_new = player not in friends
    if is_new:
        friends = tuple(sorted((*friends, player)))
    if secret and is_new:
        position.confide(1 << player, partial(FriendFound, rule, player, True))
    elif not secret and player not in shown:
        shown = tuple(sorted((*shown, player)))
        settled = settled or len(shown) >= _friends_sought(call)
        position.note(partial(FriendFound, rule, player))
    position.sides = _sides(call, friends, shown, called, settled, alone and not shown)


def go_alone(position: Position, rule: str | None) -> None:
    """Announce that there is no friend."""
    position.sides, position.called_cards = Sides(position.sides.call, settled=True, alone=True), 0
    position.note(LeftAlone(rule, known(position.declarer, "declarer")))


def card_played(position: Position, card: Mask) -> None:
    """Show who held a called card."""
    position.called_cards &= ~card
    [holder] = [called.holder for called in position.sides.called if called.card == card]
    if position.engine.setup.card_reveals_friend or holder == position.declarer:
        others = tuple([called for called in position.sides.called if called.card != card])
        call, friends, shown, _, settled, alone = position.sides
        position.sides = _sides(call, friends, shown, others, settled, alone)
        befriend(position, None, holder)
        if not others:
            _settle(position, None)


def disclose(position: Position) -> None:
    """Make the sides known, at the end of the game."""
    for friend in position.sides.friends:
        if friend not in position.sides.known:
            befriend(position, None, friend)
    _settle(position, None)


def as_seen_by(position: Position, viewer: int | None) -> tuple[Side, ...]:
    """Return each player's part, as far as the viewer can tell from the call and their cards."""
    call, friends, shown, called, settled, _ = position.sides
    if not settled and called and viewer is not None:
        settled = all([card.holder == viewer and card.holder_knows for card in called])  # noqa: C419
    if viewer in friends and viewer not in shown:
        settled = settled or len(shown) + 1 >= _friends_sought(call)
    parts: list[Side] = ["out"] * position.engine.players
    own = -1 if viewer is None else viewer
    for player in position.active:
        parts[player] = "defender" if settled or (called and player == own) else "unknown"
    for player in friends:
        if player in shown or player == own:
            parts[player] = "friend"
    if position.declarer is not None:
        parts[position.declarer] = "declarer"
    return tuple(parts)


def _look_for(position: Position, card: Mask) -> CalledCard:
    holder = position.holder(card)
    if holder is None or holder not in position.active:
        is_buried = position.cards_in(DISCARD) & card != 0
        return _called_card(card, known(position.declarer, "declarer"), is_buried)
    return _called_card(card, holder, True)


def _friends_sought(call: FriendCall | None) -> int:
    return 1 if call is None else max(len(call.cards), 1)


def _settle(position: Position, rule: str | None) -> None:
    """Make it known that there is no further friend."""
    call, friends, shown, called, settled, alone = position.sides
    if not settled:
        position.sides = _sides(call, friends, shown, called, True, alone)
        if not shown:
            position.note(partial(LeftAlone, rule, known(position.declarer, "declarer")))
