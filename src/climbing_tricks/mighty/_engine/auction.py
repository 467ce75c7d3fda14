"""The auction."""

from __future__ import annotations

from functools import partial

from climbing_tricks._core.rules.hooks import fold
from climbing_tricks.mighty._engine import ending as scoring
from climbing_tricks.mighty._engine import exchange
from climbing_tricks.mighty._engine.judge import CONTRACTS, menu
from climbing_tricks.mighty._engine.position import Auction, Position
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
    position.note(AuctionOpened(rule, bidders[0], lowest))


def speak(position: Position, player: int, move: Bid | Pass) -> None:
    """Take a bid or a pass."""
    engine = position.engine
    number, lowest, bidders, passed, calls, bid, bidder = position.auction
    position.log = (position.log, player, move)
    over = False
    if isinstance(move, Bid):
        bid, bidder = move, player
        passed *= engine.setup.pass_is_final
        over = engine.ranks[move.number, move.trump] >= engine.top_rank
    else:
        passed |= 1 << player
    calls += ((player, move),)
    # This skips the named tuple's own constructor, which is written in Python.
    position.auction = tuple.__new__(Auction, (number, lowest, bidders, passed, calls, bid, bidder))
    if engine.ends_auction and move is bid:
        over = fold(engine.ends_auction, over, Context(position, player))
    if not over:
        at = bidders.index(player)
        for other in bidders[at + 1 :] + bidders[:at]:
            if other != bidder and not passed >> other & 1:
                position.turn = other
                if not engine.offers:
                    position.moves = menu(position, other)
                return
    if bid is None or bidder is None:
        position.note(AllPassed(None))
        position.stage(engine.after_all_pass, None, scoring.redeal)
    else:
        position.phase, position.declarer = "kitty", bidder
        position.contract = contract = CONTRACTS[bid.number, bid.trump]
        position.note(partial(AuctionWon, None, bidder, contract))
        position.stage(engine.after_auction, bidder, exchange.take_kitty)
