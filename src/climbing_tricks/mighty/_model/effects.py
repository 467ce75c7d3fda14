"""What a rule of Mighty can ask the engine to do, beside the effects of both games."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeAlias

import attrs

from climbing_tricks._core.rules import effects
from climbing_tricks.mighty._model.moves import Contract


@attrs.frozen
class SitOut:
    """Take a player out of this game. Their cards stay in their hand, unless a rule moves them.

    A rule can do so before the auction or just after it.
    """

    player: int
    """Who is out. They are not asked to bid or play, and score nothing."""


@attrs.frozen
class SetOpener:
    """Say who opens this game's auction, before it begins."""

    player: int
    """The opener. If they sit out, the next player in the game opens."""


@attrs.frozen(kw_only=True)
class NewAuction:
    """Start the auction again, dropping any effects and questions that are still waiting.

    A rule can do so only before the declarer has taken the kitty.
    """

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

    If the player is the declarer, the declarer has no friend. That does not count as announcing a
    solo, as :class:`GoAlone` does.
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
    """Who leads. If several rules yield this, the last counts."""


@attrs.frozen
class TakeRest:
    """Give a player all the remaining tricks, and score the game. Only allowed between tricks."""

    player: int
    """Who takes them."""


@attrs.frozen
class Redeal:
    """End the game as a redeal, with no contract to score.

    This overrides any :class:`TakeRest` or :class:`NewAuction` of the same stage.
    """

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
