"""What a rule of Mighty can ask the engine to do, beside the effects of both games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import attrs

from climbing_tricks._core.rules import effects
from climbing_tricks.mighty._model.moves import Contract


@attrs.frozen
class SitOut:
    """Take a player out of this game: up to the auction, or just after it. Their cards stay."""

    player: int
    """Who is out. They are not asked to bid or play, and score nothing."""


@attrs.frozen
class SetOpener:
    """Say who opens this game's auction, before it begins."""

    player: int
    """The opener. If they sit out, the next player in the game opens."""


@attrs.frozen(kw_only=True)
class NewAuction:
    """Drop what is left to do and bid afresh. It must come before the kitty is taken."""

    lowest: int | None = None
    """The lowest opening bid; by default the usual one."""
    bidders: Sequence[int] | None = None
    """Who may bid, in order; by default all who are in the game, from the opener on."""


@attrs.frozen
class SetContract:
    """Replace the contract, between the auction and the first lead."""

    contract: Contract
    """The new contract."""


@attrs.frozen(repr=False)
class Befriend:
    """Make a player the declarer's friend, or make a secret friend known.

    Naming the declarer leaves them alone, though not by announcement.
    """

    player: int
    """The friend."""
    secret: bool = attrs.field(default=False, kw_only=True)
    """Whether only the friend is told."""


@attrs.frozen
class GoAlone:
    """Announce that the declarer plays with no friend."""


@attrs.frozen
class GiveTurn:
    """Give the next lead to a player, in place of the declarer or the last trick's winner."""

    player: int
    """Who leads. The last request counts."""


@attrs.frozen
class TakeRest:
    """Give a player all the remaining tricks, and score the game. It must come between tricks."""

    player: int
    """Who takes them."""


@attrs.frozen
class Redeal:
    """End the game unscored. It beats every other way to go on."""

    claimant: int | None = None
    """Who claims a misdeal, if somebody does."""


Effect: TypeAlias = (
    effects.Effect
    | SitOut
    | SetOpener
    | NewAuction
    | SetContract
    | Befriend
    | GoAlone
    | GiveTurn
    | TakeRest
    | Redeal
)
"""Anything that a hook of Mighty may yield."""
