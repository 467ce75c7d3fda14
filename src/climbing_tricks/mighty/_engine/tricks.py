"""Playing the tricks."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from typing import TYPE_CHECKING, Final

from climbing_tricks._core.engine.agenda import perform_then
from climbing_tricks._core.engine.log import backwards
from climbing_tricks._core.engine.position import EVERYBODY
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.events import CardsMoved, LeadGiven
from climbing_tricks._core.values.masks import Mask, card_mask
from climbing_tricks.mighty._engine import ending, sides
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.records import Terms, terms_of
from climbing_tricks.mighty._model.context import known
from climbing_tricks.mighty._model.events import RestTaken, TrickWon
from climbing_tricks.mighty._model.names import TAKEN

if TYPE_CHECKING:
    from climbing_tricks._core.values.cards import Suit
    from climbing_tricks.mighty._model.moves import Play
    from climbing_tricks.mighty._model.setup import Setup

_trick_won: Final = lru_cache(maxsize=2048)(TrickWon)
"""Every trick has such an event, so each is made once."""


def first_lead(position: Position, leader: int | None = None, number: int = 1) -> None:
    """Begin the play, by default with the declarer's lead to the first trick."""
    position.phase = "play"
    check_hands(position)
    if leader is None:
        leader = known(position.declarer, "declarer")
    _begin_trick(position, leader, number)


def play_card(position: Position, player: int, play: Play) -> None:
    """Put a card into the open trick."""
    engine, terms = position.engine, position.terms
    position.note_move(player, play)
    position.take_from_hand(player, play._mask)
    position.table |= play._mask
    position.plays += (play,)
    if terms is not None and terms.suit is None:
        position.terms = terms_after(engine.setup, terms, play, position.played)
    if play._mask & position.called_cards:
        sides.card_played(position, play._mask)
    effects = engine.after_play.answers(position, player, play) if engine.after_play.hooks else ()
    if effects:
        perform_then(position, effects, player, partial(_check_then, _next_card))
    else:
        _next_card(position)


def terms_after(setup: Setup, terms: Terms, play: Play, played: Mask) -> Terms:
    """Return a trick's terms after a card that may set its suit, or call a joker."""
    if terms.colour:
        return terms
    called = called_by(setup, terms.trump, play._mask) & ~played if play.call else terms.called
    suit = play.suit or play.card.suit
    return terms_of(terms.trump, terms.number, False, suit, called, play.colour)


def called_by(setup: Setup, trump: Suit | None, card: Mask) -> Mask:
    """Return the jokers whose caller is that card."""
    jokers = 0
    for joker, caller in setup.callers_for(trump):
        if card_mask(caller._index) == card:
            jokers |= card_mask(joker._index)
    return jokers


def take_rest(rule: str | None, player: int, position: Position, tricks: int = 0) -> None:
    """Give a player every card that is left, and score the game.

    That counts as so many ``tricks``, or else as one for each card in the player's hand.
    """
    position.abandon_trick()
    position.claimed = (player,) * (tricks or count(position.hand(player)))
    position.note(RestTaken(rule, player))
    # After a resignation every hand is thrown in face up, even that of a player just put out.
    seen_by = EVERYBODY if position.resigned else 0
    for holder in position.seating if position.resigned else position.active:
        position.transfer(rule, holder, TAKEN[player], position.hand(holder), seen_by)
    ending.finish(position)


def check_hands(position: Position) -> None:
    """Refuse to play on if some rule has left the hands uneven."""
    have_played = position.order[: len(position.plays)]
    if len({count(position.hand(p)) + (p in have_played) for p in position.active}) > 1:
        raise RuleError(
            _last_to_move_cards(position),
            "leaves the players with different numbers of cards to play",
        )


def _next_card(position: Position) -> None:
    if len(position.plays) < len(position.order):
        position.turn = position.order[len(position.plays)]
    else:
        _collect_trick(position)


def _collect_trick(position: Position) -> None:
    """Give a full trick to its winner, and go on."""
    engine, cards, full = position.engine, position.table, position.open_trick()
    assert full is not None
    full.winner = winner = engine.winner_of(full)
    position.tricks += (full,)
    position.set_taken(winner, position.taken[winner] | cards)
    position.played |= cards
    position.is_trick_open, position.plays, position.table = False, (), 0
    points = 1 if engine.counts_tricks else count(cards & engine.point_cards)
    position.note(_trick_won(None, full.terms.number, winner, points))
    effects = engine.after_trick.answers(position, winner)
    if effects:
        perform_then(position, effects, winner, partial(_check_then, _next_trick))
    else:
        _next_trick(position)


def _next_trick(position: Position) -> None:
    last = position.tricks[-1]
    assert last.winner is not None
    position.forget_trick()
    _begin_trick(position, last.winner, last.terms.number + 1)


def _begin_trick(position: Position, leader: int, number: int) -> None:
    """Give the lead, or score the game if no trick is left."""
    engine, given = position.engine, position.next_lead
    position.next_lead = None
    if position.contract is None or number > engine.trick_count or not position.hand(leader):
        ending.finish(position)
        return
    if given is not None:
        leader = position.in_turn(given.player)[0]
        position.note(LeadGiven(given.rule, leader))
    position.terms = terms_of(position.contract.trump, number, True, None, 0)
    position.is_trick_open, position.order, position.turn = True, position.in_turn(leader), leader


def _check_then(step: Callable[[Position], None], position: Position) -> None:
    """Go on after effects, which may have moved cards."""
    check_hands(position)
    step(position)


def _last_to_move_cards(position: Position) -> str:
    for event in backwards(position.log, ()):
        if isinstance(event, CardsMoved) and event.rule:
            return event.rule
    set_by = position.engine.set_by
    return set_by.get("tricks") or set_by.get("hand_size", "")
