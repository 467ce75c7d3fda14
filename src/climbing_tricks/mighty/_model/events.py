"""The events that only Mighty has."""

from __future__ import annotations

import attrs

from climbing_tricks._core.values.events import Event
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks.mighty._model.moves import Contract, level
from climbing_tricks.mighty._model.outcome import Result, verdict


@attrs.frozen
class SatOut(Event):
    """A player takes no further part in this game, and scores nothing."""

    player: int
    """Who is out."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann sits this game out"."""
        return phrase("mighty.sat-out", player=self.player)


@attrs.frozen
class AuctionOpened(Event):
    """An auction began."""

    player: int
    """Who is the first to bid or pass."""
    lowest: int
    """The lowest opening bid."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann opens the auction, from 13"."""
        return phrase("mighty.auction-opened", player=self.player, lowest=self.lowest)


@attrs.frozen
class AllPassed(Event):
    """An auction ended with no bid."""

    @property
    def text(self) -> Text:
        """A sentence such as "Everybody has passed"."""
        return phrase("mighty.all-passed")


@attrs.frozen
class AuctionWon(Event):
    """A player won the auction, and is the declarer."""

    player: int
    """The declarer."""
    contract: Contract
    """The winning bid."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann is the declarer, with 14 spades"."""
        bid = level(self.contract.number, self.contract.trump)
        return phrase("mighty.auction-won", player=self.player, level=bid)


@attrs.frozen
class ContractChanged(Event):
    """The contract was raised, or its trump changed."""

    contract: Contract
    """The new contract."""

    @property
    def text(self) -> Text:
        """A sentence such as "The contract is now 14 spades"."""
        new = level(self.contract.number, self.contract.trump)
        return phrase("mighty.contract-changed", level=new)


@attrs.frozen
class FriendFound(Event):
    """A friend became known."""

    player: int
    """The friend."""
    secret: bool = False
    """Whether only the friend is told. If so, the other players do not get this event."""

    @property
    def text(self) -> Text:
        """A sentence such as "Bo is the friend"."""
        key = "mighty.secret-friend" if self.secret else "mighty.friend-found"
        return phrase(key, player=self.player)


@attrs.frozen
class LeftAlone(Event):
    """It became known that the declarer has no friend."""

    player: int
    """The declarer."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann plays alone"."""
        return phrase("mighty.left-alone", player=self.player)


@attrs.frozen
class TrickWon(Event):
    """A player took a trick, whose cards go from the table to their pile."""

    number: int
    """The trick's number, from 1."""
    player: int
    """Who took the trick."""
    points: int
    """How many points the trick is worth."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann takes trick 3 (points: 2)"."""
        return phrase(
            "mighty.trick-won", player=self.player, number=self.number, points=self.points
        )


@attrs.frozen
class RestTaken(Event):
    """A player took all the remaining tricks without playing them."""

    player: int
    """Who took them."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann takes the remaining tricks"."""
        return phrase("mighty.rest-taken", player=self.player)


@attrs.frozen
class Redealt(Event):
    """The game ended as a redeal, as it does after a misdeal or when everybody passes."""

    claimant: int | None
    """Who claimed a misdeal, if somebody did."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann claims a misdeal"."""
        if self.claimant is None:
            return phrase("mighty.redealt")
        return phrase("mighty.misdeal-claimed", player=self.claimant)


@attrs.frozen
class PointsCounted(Event):
    """Everybody learnt who was on which side, and the points were counted."""

    result: Result
    """What the game is scored on."""

    @property
    def text(self) -> Text:
        """A sentence that says whether the contract was made, and with how many points."""
        return verdict(self.result)
