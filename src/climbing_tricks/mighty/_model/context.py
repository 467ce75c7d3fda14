"""What a hook of Mighty can read."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from climbing_tricks._core.rules import context
from climbing_tricks._core.rules.hooks import call
from climbing_tricks._core.values.cards import Card, CardSet, cards_of
from climbing_tricks.mighty._model.moves import Bid, Contract, FriendCall, Pass, Play
from climbing_tricks.mighty._model.names import Phase
from climbing_tricks.mighty._model.outcome import Outcome
from climbing_tricks.mighty._model.setup import Setup
from climbing_tricks.mighty._model.trick import Trick

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.position import Position

T = TypeVar("T")


class Context(context.Context["Position"]):
    """A game of Mighty as a rule reads it, with nothing hidden.

    The zones are ``"kitty"``, ``"discard"``, ``"table"`` and, for what player 2 has won,
    ``"taken 2"``. Reading what does not exist yet, such as the contract during the auction, raises
    :class:`LookupError`.
    """

    __slots__ = ()

    @property
    def setup(self) -> Setup:
        """The deck and the other settings that the rules fixed before the match began."""
        return self._position.engine.setup

    @property
    def phase(self) -> Phase:
        """The stage that the game is in, such as ``"auction"`` or ``"play"``."""
        return self._position.phase

    @property
    def chosen_to_rest(self) -> tuple[int, ...]:
        """The players who were passed as ``resting`` to ``new_game`` or ``next_game``."""
        return self._position.origin.carry.resting

    @property
    def opener(self) -> int:
        """Who opens this game's auction."""
        return self._position.opener

    @property
    def active(self) -> tuple[int, ...]:
        """The players who are in this game, clockwise."""
        return self._position.active

    def in_turn(self, first: int) -> tuple[int, ...]:
        """Return the players who are in this game, clockwise, from the seat of ``first`` on."""
        return self._position.in_turn(first)

    def is_weak(self, player: int) -> bool:
        """Say whether a player's hand qualifies for a misdeal, by any :meth:`Rule.weak_hand`."""
        theirs = Context(self._position, player)
        for rule, hook in self._position.engine.weak_hand:  # noqa: SIM110 - a generator is slower
            if call(rule, hook, theirs):
                return True
        return False

    @property
    def auction_number(self) -> int:
        """How many auctions this game has had so far. A rule can start another if all pass."""
        return self._position.auction.number

    @property
    def lowest_bid(self) -> int:
        """The lowest opening bid of the latest auction."""
        return self._position.auction.lowest

    @property
    def auction(self) -> tuple[tuple[int, Bid | Pass], ...]:
        """The bids and passes of the latest auction, each with its player."""
        return self._position.auction.calls

    @property
    def bid(self) -> Bid | None:
        """The highest bid of the latest auction, if it has had one."""
        return self._position.auction.bid

    def outranks(self, one: Bid | Contract, other: Bid | Contract) -> bool:
        """Say whether one bid or contract is higher than another in the auction's order."""
        rank_of = self._position.engine.rank_of
        return rank_of(one.number, one.trump) > rank_of(other.number, other.trump)

    @property
    def declarer(self) -> int:
        """Who won the auction."""
        return known(self._position.declarer, "declarer")

    @property
    def contract(self) -> Contract:
        """The contract, which is the winning bid until the declarer states another."""
        return known(self._position.contract, "contract")

    @property
    def mighty(self) -> Card:
        """The mighty, given the trump of the contract or else of the highest bid."""
        standing = self._position.contract or self.bid
        return self.setup.mighty_for(standing.trump if standing else None)

    @property
    def friend_call(self) -> FriendCall | None:
        """How the declarer named their friend; ``None`` until they have."""
        return self._position.sides.call

    @property
    def friends(self) -> tuple[int, ...]:
        """The declarer's friends so far, secret ones included."""
        return self._position.sides.friends

    @property
    def trick(self) -> Trick:
        """The trick that is being played or, between tricks, the trick that has just ended."""
        return self._position.latest_trick()

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks that have been played out."""
        return tuple(map(self._position.engine.trick, self._position.tricks))

    @property
    def winners(self) -> tuple[int, ...]:
        """Who took each trick so far, claimed ones included."""
        return self._position.winners()

    @property
    def played(self) -> CardSet:
        """Every card that has been played, including those in the current trick."""
        return cards_of(self._position.played | self._position.table)

    @property
    def outcome(self) -> Outcome:
        """How the game ended. Only :meth:`Rule.score` and the hooks after it can read this."""
        return known(self._position.outcome, "outcome")


class PlayContext(Context):
    """The game just after ``player`` has played a card to ``trick``."""

    __slots__ = ("_move",)

    def __init__(self, position: Position, player: int | None, move: Play | None) -> None:
        super().__init__(position, player)
        self._move = move

    @property
    def move(self) -> Play:
        """The play."""
        if self._move is None:
            raise self._position.lacking("move")
        return self._move


def known(value: T | None, name: str) -> T:
    """Return a part of the game that must exist by now."""
    if value is None:
        raise LookupError(f"the game has no {name} yet")
    return value
