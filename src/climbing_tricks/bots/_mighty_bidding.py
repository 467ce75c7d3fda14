"""Rules of thumb for Mighty up to the first lead: what a hand is worth, and what to bury."""

from __future__ import annotations

import functools
import random
from typing import Final

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.bots._mighty_table import HEIGHT
from climbing_tricks.bots._questions import pick_cards, some_of

# What each asset adds to a declarer's points out of 20, fitted to games between these bots.
_MIGHTY: Final = 1.5
_JOKER: Final = 1.75
_TRUMP: Final = 0.95
_TRUMP_HONOURS: Final = {14: 0.85, 13: 0.65, 12: 0.5}
_SIDE_HONOURS: Final = {14: 1.0, 13: 0.15}
_NO_TRUMP_HONOURS: Final = {14: 1.3, 13: 0.75}
_SHORT_SUIT: Final = 0.25
_NO_TRUMP: Final = 2.3  # nobody can ruff
_KITTY: Final = 1.1
_FRIEND: Final = 2.5
_TABLES: Final = {
    2: (3.1, 1.05),
    3: (1.5, 1.4),
    4: (11, 0.65),
    5: (6.7, 1),
    6: (9, 0.85),
    7: (8, 1),
}
"""By the players who bid: the points of a hand with no asset, and how much its assets count."""
_NERVE: Final = 0.3
"""How far above their expectation a player bids, since passing mostly loses too."""
_SAFE: Final = 3.0
"""A declarer raises the contract only while they expect this many points to spare."""


def rank_moves(view: mighty.View, rng: random.Random) -> list[mighty.Move]:
    """Return the moves that are worth a thought at a turn that is no play to a trick."""
    moves = view.legal_moves
    if view.decision is None and isinstance(moves[0], mighty.Discard):
        return _discards(view)
    if view.decision is not None and not isinstance(moves[0], mighty.Contract):
        picks = pick_cards(view, functools.partial(_worth_of_picking, view))
        moves = [*picks, *some_of(moves, rng)]
    expected = functools.cache(functools.partial(_expected, view))
    # Where the minimum is above the usual 13 of 20, somebody has to open on hope.
    nerve = _NERVE + 0.5 * (view.bid is None and 20 * view.setup.lowest_bid > 13 * view.setup.total)
    promised = 0 if view.contract is None else view.contract.number

    def worth(move: mighty.Move) -> float:
        if isinstance(move, mighty.Bid):
            return expected(move.trump) + nerve - move.number
        if isinstance(move, mighty.Contract):
            spare = expected(move.trump) - move.number
            return spare if spare < _SAFE else _SAFE + move.number - promised + spare / 100
        if isinstance(move, mighty.FriendCall):
            return _worth_of_call(view, move, expected(_trump(view)))
        return _worth_of_answer(view, move) if isinstance(move, ct.Choice) else 0

    # Of the bids in one suit only the cheapest matters.
    kinds: dict[object, mighty.Move] = {}
    for move in moves:
        kinds.setdefault(move.trump if isinstance(move, mighty.Bid) else move, move)
    return sorted(kinds.values(), key=worth, reverse=True)


def likely_state(view: mighty.View, rng: random.Random) -> ct.State[mighty.Move]:
    """Return the one of a few samples that best explains another player's bid."""
    bids = [player for player, call in view.auction if isinstance(call, mighty.Bid)]
    bidder = bids[-1] if bids else view.declarer
    promise = view.contract or view.bid
    if bidder is None or bidder == view.player or promise is None:
        return ct.sample_state(view, rng)
    # Later on the cards played say more, and samples cost more.
    states = [ct.sample_state(view, rng) for _ in range(10 if view.declarer is None else 2)]
    return max(states, key=lambda state: _assets(view.setup, state.hands[bidder], promise.trump))


def _trump(view: mighty.View) -> ct.Suit | None:
    return None if view.contract is None else view.contract.trump


def _height(card: ct.Card, top: ct.Card) -> int:
    """Return a card's height in its suit, in which the mighty takes no place."""
    height = HEIGHT[card.rank]
    return height + (card.suit is top.suit and height < HEIGHT[top.rank])


def _assets(setup: mighty.Setup, hand: ct.CardSet, trump: ct.Suit | None) -> float:
    top = setup.mighty_for(trump)
    worth, lengths = 0.0, dict.fromkeys(ct.Suit, 0)
    for card in hand:
        if card.suit is None or card == top:
            worth += _JOKER if card.is_joker else _MIGHTY
        elif card.suit is trump:
            worth += _TRUMP + _TRUMP_HONOURS.get(_height(card, top), 0)
        else:
            worth += (_SIDE_HONOURS if trump else _NO_TRUMP_HONOURS).get(_height(card, top), 0)
            lengths[card.suit] += 1
    return worth + (_SHORT_SUIT * sum(n < 2 for n in lengths.values()) if trump else _NO_TRUMP)


def _expected(view: mighty.View, trump: ct.Suit | None) -> float:
    """Return the points that this player's side should take if they declare with that trump."""
    setup, hand = view.setup, view.hand
    extra = len(hand | view.discard) - setup.tricks
    kept = hand - _cheapest(view, hand, trump, len(hand) - setup.tricks)
    assets = _assets(setup, kept, trump) - _KITTY * (extra > 0)
    base, rate = _TABLES[min(len(view.active), max(_TABLES))]
    if len(view.active) > 3 and not setup.friends:
        base -= _FRIEND
    return (base + rate * assets) * setup.total / 20


def _cheapest(view: mighty.View, pool: ct.CardSet, trump: ct.Suit | None, count: int) -> ct.CardSet:
    if count <= 0:
        return ct.CardSet()
    return ct.CardSet(sorted(pool, key=functools.partial(_keeping, view, trump))[:count])


def _keeping(view: mighty.View, trump: ct.Suit | None, card: ct.Card) -> float:
    """Keep winners and trumps. Empty short suits, and bank losing point cards if they count."""
    top = view.setup.mighty_for(trump)
    if card.suit is None or card == top:
        return 100
    height = _height(card, top)
    if card.suit is trump:
        return 50 + height
    suit = [_height(other, top) for other in view.hand & card.suit.cards if other != top]
    if all(above in suit for above in range(height, 15)):
        return 30 + height
    losers = len(suit) - (14 in suit)
    is_caller = card in view.callers and not view.hand.jokers
    return (
        2 * losers
        + 0.1 * height
        + 5 * (height == 13)
        + 4 * is_caller
        + (card in view.setup.point_cards) * (-3 if view.setup.discard_counts else 20)
    )


def _discards(view: mighty.View) -> list[mighty.Move]:
    """Return the cheapest discard, then those that keep one of its cards for the next cheapest."""
    size = len(view.legal_moves[0].cards)
    order = sorted(view.can_add(), key=functools.partial(_keeping, view, _trump(view)))
    best = order[:size]
    picks = [best] + [
        [*best[:at], *best[at + 1 :], other]
        for other in order[size : size + 2]
        for at in reversed(range(size))
    ]
    return [move for pick in picks for move in view.moves_for(pick)] or [view.legal_moves[0]]


def _worth_of_card(view: mighty.View, card: ct.Card, trump: ct.Suit | None) -> float:
    if card.suit is None or card == view.mighty:
        return 8 if card.is_joker else 10
    height = _height(card, view.mighty)
    if card.suit is trump:
        return height - 7.5
    return height - 9.5 + 0.1 * len(view.hand & card.suit.cards)


def _worth_of_call(view: mighty.View, call: mighty.FriendCall, expected: float) -> float:
    """Call the best card that one lacks, and go alone only with everything in hand."""
    if call.cards:
        own = view.hand | view.discard
        return sum(-9 if c in own else _worth_of_card(view, c, _trump(view)) for c in call.cards)
    if call.word == "none":
        return 20 if expected > view.setup.total + 1 else -5
    return 0


def _worth_of_answer(view: mighty.View, move: ct.Choice) -> float:
    """Value a move that a rule brings. An extra move that means nothing to us is left alone."""
    if move.verb == "misdeal":
        attacks = view.player is not None and view.sides[view.player] in ("declarer", "friend")
        return -100 if attacks else 0.5
    if view.decision is None:
        return -100
    if move.verb == "keep" and move.word is not None:
        shown = view.seen.get("draft-shown", ct.CardSet())
        return (move.word == "shown") == any(_beats_a_draw(view, card) for card in shown)
    if move.verb == "kill":  # the mighty's holder is wanted as the friend
        cards = move.cards - view.hand - ct.CardSet(view.mighty)
        return _worth_of_picking(view, cards) if cards else -100
    return _worth_of_picking(view, move.cards) + (move == ct.ACCEPT)


def _worth_of_picking(view: mighty.View, cards: ct.CardSet) -> float:
    """Part with the worst of one's own cards, and go after the best of the others."""
    trump = _trump(view)
    return sum(_worth_of_card(view, c, trump) * (-1 if c in view.hand else 1) for c in cards)


def _beats_a_draw(view: mighty.View, card: ct.Card) -> bool:
    """Say whether a card is better than an unseen one: high, or of one's long suit."""
    longest = max(ct.Suit, key=lambda suit: len(view.hand & suit.cards))
    return HEIGHT[card.rank] > 11 or (card.suit is longest and bool(view.hand))
