"""Rules of thumb for Mighty up to the first lead: what a hand is worth, and what to bury."""

from __future__ import annotations

import functools
import random
from collections.abc import Callable, Iterable
from typing import Final, TypeAlias

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.bots._mighty_stakes import expectation, odds_of, stakes_of
from climbing_tricks.bots._mighty_table import HEIGHT
from climbing_tricks.bots._questions import pick_cards, some_of

Expected: TypeAlias = Callable[[ct.Suit | None], float]
"""Gives the points that a hand should take with a trump."""

# What each asset adds to a declarer's points out of 20, fitted to games between these bots.
_MIGHTY: Final = 1.5
_JOKER: Final = 1.75
_TRUMP: Final = 0.95
_TRUMP_HONOURS: Final = {14: 0.85, 13: 0.65, 12: 0.5}
_SIDE_HONOURS: Final = {14: 1.0, 13: 0.15}
_NO_TRUMP_HONOURS: Final = {14: 1.3, 13: 0.75}
_SHORT_SUIT: Final = 0.1
_NO_TRUMP: Final = 2.1  # nobody can ruff
_KITTY: Final = 1.1
_FRIEND: Final = 2.5
_BURIED: Final = 0.7  # the points that a discard banks, where they count
_TABLES: Final = {
    2: (3.0, 1.03),
    3: (2.5, 1.25),
    4: (10, 0.78),
    5: (7.1, 0.97),
    6: (7.8, 0.95),
    7: (7.3, 1.1),
}
"""By the players who bid: the points of a hand with no asset, and how much its assets count."""
_SPREAD: Final = 2.7
"""How far the points of a game stray from the expected ones, as a standard deviation."""
_NERVE: Final = 0.7
"""How many points above their expectation a player bids, since passing mostly loses too."""
_OPENING: Final = 0.3
"""How many more while nobody has bid, since somebody has to open on hope."""
_OVER_A_TOKEN: Final = 1.0
"""And over a bid below the usual minimum, which shows no strength."""
_TO_BID: Final = 0.5
"""The least chance of making a contract, with that nerve, on which a player chooses to bid."""
_TO_RAISE: Final = 0.75
"""The least on which a declarer promises more than they must."""
_PLAINLY_BETTER: Final = 0.5
"""By how many points no-trump must beat every suit, since the kitty helps a suit more."""
_NEVER: Final = -100
_PASSES: Final[tuple[mighty.Move, ...]] = (mighty.PASS, ct.DECLINE)
_MISDEAL: Final = ct.Choice("misdeal")


def rank_moves(view: mighty.View, rng: random.Random) -> list[mighty.Move]:
    """Return the moves that are worth a thought at a turn that is no play to a trick."""
    moves = view.legal_moves
    if view.decision is None and isinstance(moves[0], mighty.Discard):
        return _discards(view)
    if view.decision is not None and not isinstance(moves[0], mighty.Contract):
        picks = pick_cards(view, functools.partial(_worth_of_picking, view))
        moves = [*picks, *some_of(moves, rng)]
    expected = functools.cache(functools.partial(_expected, view))
    if any(isinstance(move, mighty.Bid) for move in moves):
        ranked = _bids(view, expected)
    elif view.contract is not None and any(isinstance(move, mighty.Contract) for move in moves):
        ranked = _contracts(view, view.contract, expected)
    else:
        ranked = sorted(
            dict.fromkeys(moves), key=lambda move: -_worth_of_answer(view, move, expected)
        )
    return list(dict.fromkeys([*_misdeals(view), *ranked])) or [moves[0]]


def _misdeals(view: mighty.View) -> list[mighty.Move]:
    """Return the claim of a misdeal, if the player may make one and has no part in a contract."""
    if view.player is None or view.sides[view.player] in ("declarer", "friend"):
        return []
    return [_MISDEAL] * (_MISDEAL in view.legal_moves)


def cheapest_bids(moves: Iterable[mighty.Move]) -> list[mighty.Bid]:
    """Return the lowest bid in each trump."""
    cheapest: dict[ct.Suit | None, mighty.Bid] = {}
    for move in moves:
        if type(move) is mighty.Bid and move.number <= cheapest.get(move.trump, move).number:
            cheapest[move.trump] = move
    return list(cheapest.values())


def _bids(view: mighty.View, expected: Expected) -> list[mighty.Move]:
    """Return the bids that the hand is worth, then the pass, then the other bids."""
    nerve = _NERVE
    if view.bid is None or view.bid.number < view.setup.lowest_bid:
        nerve += _OPENING if view.bid is None else _OVER_A_TOKEN

    def order(move: mighty.Move) -> tuple[float, ...]:
        if not isinstance(move, mighty.Bid):
            return (1,)
        chance, score = _prospects(view, move, expected(move.trump) + nerve)
        if chance >= _TO_BID and score > 0 and _has_cards_for(view, move.trump, expected):
            return 0, -score
        # Whoever must bid on such cards bids as low as can be, and hopes to be outbid.
        return 2, move.number, move.trump is None, -score

    passes = [move for move in _PASSES if move in view.legal_moves]
    return sorted([*passes, *cheapest_bids(view.legal_moves)], key=order)


def _contracts(
    view: mighty.View, standing: mighty.Contract, expected: Expected
) -> list[mighty.Move]:
    """Rank the contracts by their score. One that is riskier than the bid must be nearly safe."""
    needed = min(_TO_RAISE, _prospects(view, standing, expected(standing.trump))[0])

    def worth(move: mighty.Move) -> tuple[bool, float]:
        contract = move if isinstance(move, mighty.Contract) else standing
        chance, score = _prospects(view, contract, expected(contract.trump))
        return chance >= needed, score

    def is_in_reach(move: mighty.Move) -> bool:
        if not isinstance(move, mighty.Contract):
            return move == ct.DECLINE
        return move.number <= max(expected(move.trump), standing.number + 2)

    return sorted(filter(is_in_reach, view.legal_moves), key=worth, reverse=True)


def _prospects(
    view: mighty.View, contract: mighty.Bid | mighty.Contract, points: float
) -> tuple[float, float]:
    """Return the chance to make a contract and its mean score, from the points expected."""
    total = view.setup.total
    odds = odds_of(round(points, 1), _SPREAD * total / 20, total)
    scores = stakes_of(view.rules, view.setup, contract).declarer
    return sum(odds[contract.number :]), expectation(odds, scores)


def _has_cards_for(view: mighty.View, trump: ct.Suit | None, expected: Expected) -> bool:
    """Say whether a player would name that trump: with length in it and an ace or a joker."""
    hand = view.hand
    if trump is None:
        return all(expected(None) > expected(suit) + _PLAINLY_BETTER for suit in ct.Suit)
    is_long = len(hand & trump.cards) >= min(4, round(0.4 * len(hand)))
    return is_long and bool(hand.jokers or hand & ct.Rank.ACE.cards)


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
    if not setup.discard_counts:
        base -= _BURIED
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


def _worth_of_answer(view: mighty.View, move: mighty.Move, expected: Expected) -> float:
    """Value a friend call or a rule's move. An extra move that means nothing is left alone."""
    if isinstance(move, mighty.FriendCall):
        return _worth_of_call(view, move, expected(_trump(view)))
    if not isinstance(move, ct.Choice):
        return 0
    if view.decision is None or move.verb == "misdeal":
        return _NEVER
    if move.verb == "keep" and move.word is not None:
        shown = view.seen.get("draft-shown", ct.CardSet())
        return (move.word == "shown") == any(_beats_a_draw(view, card) for card in shown)
    if move.verb == "kill":  # the mighty's holder is wanted as the friend
        cards = move.cards - view.hand - ct.CardSet(view.mighty)
        return _worth_of_picking(view, cards) if cards else _NEVER
    return _worth_of_picking(view, move.cards) + (move == ct.ACCEPT)


def _worth_of_picking(view: mighty.View, cards: ct.CardSet) -> float:
    """Part with the worst of one's own cards, and go after the best of the others."""
    trump = _trump(view)
    return sum(_worth_of_card(view, c, trump) * (-1 if c in view.hand else 1) for c in cards)


def _beats_a_draw(view: mighty.View, card: ct.Card) -> bool:
    """Say whether a card is better than an unseen one: high, or of one's long suit."""
    longest = max(ct.Suit, key=lambda suit: len(view.hand & suit.cards))
    return HEIGHT[card.rank] > 11 or (card.suit is longest and bool(view.hand))
