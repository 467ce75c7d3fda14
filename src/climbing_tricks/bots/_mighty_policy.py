"""Which moves of Mighty the expert's policy judges, and how they are put to it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, TypeAlias

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.bots._masks import BIT, cards_in, mask
from climbing_tricks.bots._mighty_bidding import cheapest_bids
from climbing_tricks.bots._mighty_hands import above, cards_of_suit, suit_of
from climbing_tricks.bots._mighty_sight import CALL_INPUTS, CARD_INPUTS, TRICK_INPUTS, Sight
from climbing_tricks.bots._mighty_terms import SUIT_NUMBERS, Level
from climbing_tricks.bots._network import Network

MOVE_INPUTS: Final = CALL_INPUTS + CARD_INPUTS + TRICK_INPUTS
Pick: TypeAlias = Callable[[Sight, list[bytearray]], int]
"""Given the inputs of some moves, gives the index of the one to make."""

_ALONE: Final = mighty.FriendCall(word="none")
_CALLS: Final = {bit: mighty.FriendCall(ct.CardSet(card)) for card, bit in BIT.items()}
_GIFTS: Final = (ct.Choice("misdeal"), ct.Choice("claim"))
_DISCARDS: Final = 6
_PASS, _LEVEL, _BURY, _CALL, _NOBODY = range(5)


def has_opinion(moves: Sequence[mighty.Move]) -> bool:
    """Say whether the policy can judge an ordinary turn. It knows of no misdeal and no claim."""
    return type(moves[-1]) is not ct.Choice or not any(gift in moves for gift in _GIFTS)


def decide(sight: Sight, moves: Sequence[mighty.Move], pick: Pick) -> mighty.Move | None:
    """Return the move that is picked, if any is of a kind that the policy knows."""
    if type(first := moves[0]) is mighty.Discard:
        return _discard(sight, moves, len(first.cards), pick)
    judged, inputs = options(sight, moves)
    if len(judged) < 2:
        return judged[0] if judged else None
    return judged[pick(sight, inputs)]


def rate(policy: Network, sight: Sight, moves: Sequence[mighty.Move]) -> dict[mighty.Move, float]:
    """Return the policy's rating of the moves that it judges. Discards differ in the last card."""
    if type(first := moves[0]) is not mighty.Discard:
        judged, inputs = options(sight, moves)
        return dict(zip(judged, policy.rate(sight.position(), inputs), strict=True))
    buried, ratings = sight.buried, dict[int, float]()
    for _ in first.cards:
        sight.bury(max(ratings, key=ratings.__getitem__, default=0))
        pool = bits_of(sight.hand)
        inputs = [_write_burial(sight, card) for card in pool]
        ratings = dict(zip(pool, policy.rate(sight.position(), inputs), strict=True))
    best = sorted(ratings, key=ratings.__getitem__)[-_DISCARDS:]
    discards = {mighty.Discard(cards_in(sight.buried ^ buried | c)): ratings[c] for c in best}
    return {discard: rating for discard, rating in discards.items() if discard in moves}


def options(
    sight: Sight, moves: Sequence[mighty.Move]
) -> tuple[Sequence[mighty.Move], list[bytearray]]:
    """Return the moves that are worth judging at any turn but the discard, and their inputs."""
    first = moves[0]
    if type(first) is mighty.Play:
        plays = [move for move in moves if type(move) is mighty.Play]
        return plays, sight.plays(plays)
    if type(first) is mighty.FriendCall:
        calls = _friend_calls(sight, moves)
        return calls, [_write_call(sight, call) for call in calls]
    levels = _levels(sight, moves)
    inputs = [_write_level(sight, level) for level in levels]
    if type(first) is mighty.Pass:
        _begin(sight, _PASS)
        return [first, *levels], [_end(sight), *inputs]
    return levels, inputs


def _levels(sight: Sight, moves: Sequence[mighty.Move]) -> list[Level]:
    """Return the lowest bids or contracts in the long suits, and some raises."""
    lengths = [(sight.hand & cards_of_suit(suit)).bit_count() for suit in range(4)]
    likely = {suit for suit, at in SUIT_NUMBERS.items() if at < 0 or lengths[at] > max(lengths) - 2}
    if sight.level is None or type(moves[0]) is not mighty.Contract:
        return [bid for bid in cheapest_bids(moves) if bid.trump in likely]
    room = dict.fromkeys(likely, 2) | {sight.level.trump: 6}
    contracts: list[Level] = []
    for move in moves:
        if type(move) is mighty.Contract and room.get(move.trump):
            room[move.trump] -= 1
            contracts.append(move)
    return contracts


def _friend_calls(sight: Sight, moves: Sequence[mighty.Move]) -> list[mighty.FriendCall]:
    """Return the calls of the best cards that the declarer lacks, and playing alone."""
    trumps, lacked = sight.trumps, sight.unseen
    plain, legal = lacked & ~trumps.wild, set(moves)
    tops = [card for card in bits_of(plain) if not plain & above(card.bit_length() - 1)]
    calls = [_CALLS[card] for card in bits_of(lacked & trumps.wild) + tops if _CALLS[card] in legal]
    return calls and calls + [_ALONE] * (_ALONE in legal)


def _discard(
    sight: Sight, moves: Sequence[mighty.Move], size: int, pick: Pick
) -> mighty.Move | None:
    """Pick the cards to bury one by one."""
    pool, picked = bits_of(sight.hand), 0
    for _ in range(size):
        card = pool.pop(pick(sight, [_write_burial(sight, bit) for bit in pool]))
        sight.bury(card)
        picked |= card
    discard = mighty.Discard(cards_in(picked))
    return discard if discard in moves else None


def bits_of(cards: int) -> list[int]:
    """Return the mask of each of some cards."""
    return [bit for bit in BIT.values() if bit & cards]


def _begin(sight: Sight, kind: int) -> None:
    sight.pen.one_of(kind, 5)


def _end(sight: Sight) -> bytearray:
    sight.pen.space(MOVE_INPUTS - sight.pen.space(0))
    return sight.pen.take()


def _write_level(sight: Sight, level: Level) -> bytearray:
    pen, terms, standing = sight.pen, sight.terms, sight.level
    _begin(sight, _LEVEL)
    terms.trumps[level.trump].write(pen, sight.hand, sight.unseen)
    number = 20 * level.number / terms.total
    pen.number((number - 10) / 2)
    pen.one_of(max(round(number) - 12, 0), 9)
    pen.flag(level.trump is None)
    pen.flag(standing is not None and level.trump is standing.trump)
    pen.number(0 if standing is None else (level.number - standing.number) / 2)
    pen.number((level.number - terms.setup.lowest_bid + 1) / 2)
    for stake in terms.stakes(level):
        pen.number(stake)
    return _end(sight)


def _write_burial(sight: Sight, card: int) -> bytearray:
    _begin(sight, _BURY)
    sight.trumps.write(sight.pen, sight.hand & ~card, sight.unseen)
    return _end_with(sight, card)


def _write_call(sight: Sight, call: mighty.FriendCall) -> bytearray:
    _begin(sight, _CALL if call.cards else _NOBODY)
    return _end_with(sight, mask(call.cards)) if call.cards else _end(sight)


def _end_with(sight: Sight, card: int) -> bytearray:
    index = card.bit_length() - 1
    sight.pen.space(CALL_INPUTS - sight.pen.space(0))
    sight.write_card(index, cards_of_suit(suit_of(index)))
    return _end(sight)
