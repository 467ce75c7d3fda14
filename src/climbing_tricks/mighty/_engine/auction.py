"""The auction."""

from __future__ import annotations

from functools import partial

from climbing_tricks._core.engine.agenda import run_stage
from climbing_tricks._core.rules.hooks import fold
from climbing_tricks.mighty._engine import ending, exchange
from climbing_tricks.mighty._engine.candidates import contract_of
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.records import Auction
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.events import AllPassed, AuctionOpened, AuctionWon
from climbing_tricks.mighty._model.moves import Bid, Pass


def open_auction(
    position: Position,
    rule: str | None = None,
    lowest: int | None = None,
    bidders: tuple[int, ...] = (),
) -> None:
    """Begin an auction, and forget any earlier one."""
    bidders = bidders or position.in_turn(position.opener)
    lowest = position.engine.setup.lowest_bid if lowest is None else lowest
    position.auction = Auction(position.auction.number + 1, lowest, bidders)
    position.phase, position.turn = "auction", bidders[0]
    position.declarer = position.contract = None
    position.note(partial(AuctionOpened, rule, bidders[0], lowest))


def take_pass(position: Position, player: int, move: Pass) -> None:
    """Take a pass."""
    position.note_move(player, move)
    position.auction = position.auction.after_pass(player, move)
    _move_on(position, position.auction.next_bidder(player))


def take_bid(position: Position, player: int, bid: Bid) -> None:
    """Take a bid, which wins at once if none could beat it or a rule says so."""
    engine = position.engine
    position.note_move(player, bid)
    position.auction = position.auction.after_bid(player, bid, engine.setup.pass_is_final)
    wins = engine.rank_of(bid.number, bid.trump) >= engine.top_rank
    if engine.ends_auction:
        wins = fold(engine.ends_auction, wins, Context(position, player))
    _move_on(position, None if wins else position.auction.next_bidder(player))


def _move_on(position: Position, bidder: int | None) -> None:
    """Give the turn to the next bidder or, if there is none, close the auction."""
    bid, winner = position.auction.bid, position.auction.bidder
    if bidder is not None:
        position.turn = bidder
    elif bid is None or winner is None:
        position.note(AllPassed(None))
        run_stage(position, position.engine.after_all_pass, None, ending.redeal)
    else:
        position.phase, position.declarer = "kitty", winner
        position.contract = contract_of(bid.number, bid.trump)
        position.note(partial(AuctionWon, None, winner, position.contract))
        run_stage(position, position.engine.after_auction, winner, exchange.take_kitty)
