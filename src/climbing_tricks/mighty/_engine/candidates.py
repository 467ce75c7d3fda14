"""The moves that the game and the rules put forward, and the rules' vetoes of them."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping
from typing import Final, NamedTuple, TypeVar

from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.rules.hooks import call, collect, expect
from climbing_tricks._core.values.cards import CARDS, Suit
from climbing_tricks._core.values.errors import Refusal, RuleError
from climbing_tricks._core.values.masks import Mask, card_mask, indexes
from climbing_tricks.mighty._engine.ranking import HEIGHTS
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.moves import PASS, Bid, Contract, FriendCall, Move, Play

M = TypeVar("M", bound=Move)

# Moves are made once, since the same object is quicker to find in a list than an equal one.
bid_of: Final = functools.lru_cache(maxsize=1024)(Bid)
contract_of: Final = functools.lru_cache(maxsize=1024)(Contract)
_play_of: Final = functools.lru_cache(maxsize=128)(Play)
_PLAYS: Final = tuple(Play(card) for card in CARDS)
_PLACES: Final = (*[13 * (index % 4) + HEIGHTS[index] for index in range(52)], 52, 53)
"""Where each card comes in a list of moves, by its index."""


class SpecialLeads(NamedTuple):
    """The cards that can be led in special ways."""

    cards: Mask
    ways: Mapping[Mask, tuple[Play, ...]]
    """All the ways to lead each of those cards."""


def plain_plays(cards: Mask) -> tuple[Play, ...]:
    """Return a play for each card: by suit from the two up, and then the jokers."""
    return tuple([_PLAYS[index] for index in sorted(indexes(cards), key=_PLACES.__getitem__)])


def special_leads(game: Context) -> SpecialLeads:
    """Return the leads that name a suit or call a joker, and those that rules add."""
    gone = game._position.jokers_gone
    ways = {joker: [_play_of(joker, suit) for suit in Suit] for joker in game.deck.jokers}
    calls = [
        _play_of(caller, call=True)
        for joker, caller in game.setup.callers_for(game.trick.trump)
        if not gone & card_mask(joker._index)
    ]
    for play in (*calls, *added_by_rules(game, Play)):
        ways.setdefault(play.card, [_PLAYS[play._index]]).append(play)
    by_card = {card_mask(card._index): _without_vetoed(game, ways[card]) for card in sorted(ways)}
    return SpecialLeads(sum(by_card), by_card)


def legal_calls(game: Context) -> tuple[Move, ...]:
    """Return the moves of a turn of the auction, the contract or the friend call."""
    return _without_vetoed(game, calls_put_forward(game))


def calls_put_forward(game: Context) -> list[Move]:
    """Return the moves of such a turn before any rule refuses one."""
    if game.phase == "auction":
        bids = [*_levels(game, bid_of, game.lowest_bid), *added_by_rules(game, Bid)]
        return [PASS, *(bid for bid in bids if game.bid is None or game.outranks(bid, game.bid))]
    if game.phase == "contract":
        kept = game.contract
        return [kept, *_levels(game, contract_of, kept.number), *added_by_rules(game, Contract)]
    calls = collect(game._position.engine.friend_calls, game) if game.setup.friends else []
    return [_checked_call(game, rule, item) for rule, item in calls]


def veto(game: Context, move: Move) -> Refusal | None:
    """Return the first rule's reason against a move."""
    for rule, forbids in game._position.engine.forbids:
        if reason := call(rule, forbids, game, move):
            return Refusal(rule, check_text(rule, reason))
    return None


def _without_vetoed(game: Context, moves: Iterable[M]) -> tuple[M, ...]:
    """Return the distinct moves that no rule refuses, or all of them if that leaves none."""
    distinct = tuple(dict.fromkeys(moves))
    return tuple([move for move in distinct if veto(game, move) is None]) or distinct


def added_by_rules(game: Context, kind: type[M]) -> list[M]:
    """Return the moves of one kind that rules add."""
    added = collect(game._position.engine.allows, game)
    for rule, move in added:
        if not isinstance(move, Move):
            raise RuleError(rule, f"allows a {type(move).__name__}, which is no move of Mighty")
    return [move for _, move in added if isinstance(move, kind)]


def _levels(game: Context, make: Callable[[int, Suit | None], M], lowest: int) -> list[M]:
    numbers, trumps = range(lowest, game.setup.highest_bid + 1), game.setup.trumps
    return [make(number, trump) for number in numbers for trump in trumps]


def _checked_call(game: Context, rule: str, item: object) -> FriendCall:
    friend = expect(rule, item, FriendCall)
    if not friend.cards <= game.deck:
        raise RuleError(rule, "offers a friend call on a card that is not in the deck")
    if friend.player is not None and friend.player not in game.active:
        raise RuleError(rule, "offers a friend call on a player who is not in the game")
    return _first_equal(friend) if type(friend) is FriendCall and friend.word is None else friend


@functools.lru_cache(maxsize=2048)
def _first_equal(friend: FriendCall) -> FriendCall:
    """Return one object for equal calls. Those with a word may differ in its translations."""
    return friend
