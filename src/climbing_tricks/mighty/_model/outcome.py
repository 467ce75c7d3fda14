"""How a game of Mighty ended, with the arithmetic of its score."""

from __future__ import annotations

import attrs

from climbing_tricks._core.cache.probes import Probeable
from climbing_tricks._core.values import match
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks.mighty._model.moves import Contract, level
from climbing_tricks.mighty._model.workings import Workings


@attrs.frozen
class Result(Probeable):
    """The facts that a game is scored on."""

    contract: Contract
    """The final contract."""
    declarer: int
    """Who declared."""
    friends: tuple[int, ...]
    """The declarer's friends, if any."""
    defenders: tuple[int, ...]
    """The other players in the game."""
    alone: bool
    """Whether the declarer openly played without a friend. A secret solo does not count."""
    points: int
    """The points of the declarer's side."""
    total: int
    """The points of both sides together."""
    needed: int
    """How many points the declarer's side needs to make the contract."""
    minimum: int
    """The minimum bid that the score formulas use: see :attr:`Setup.par`."""

    @property
    def made(self) -> bool:
        """Whether the declarer's side won."""
        return self.points >= self.needed

    @property
    def defenders_points(self) -> int:
        """The points of the defenders."""
        return self.total - self.points

    @property
    def is_run(self) -> bool:
        """Whether the declarer's side won with every point."""
        return self.made and self.points == self.total


@attrs.frozen
class Multiplier:
    """One factor by which a rule multiplied the stake, such as the double for a run."""

    rule: str
    """The id of the rule that gave the factor."""
    title: Text
    """That rule's name for players."""
    factor: float
    """What the stake is multiplied by."""


@attrs.frozen
class Outcome(match.Outcome):
    """How a game of Mighty ended, with the arithmetic of its score.

    The :attr:`stake` is the :attr:`base` times the :attr:`multipliers`, rounded down, and then
    limited by any cap. Each player wins or loses their :attr:`shares` of that stake.
    """

    result: Result | None = None
    """The contract, the sides and their points; ``None`` on a redeal."""
    base: int = 0
    """The stake before multipliers, from the win formula or the loss formula."""
    multipliers: tuple[Multiplier, ...] = ()
    """The factors that applied."""
    stake: int = 0
    """What one defender pays or receives."""
    shares: tuple[int, ...] = ()
    """How many stakes each player wins, or loses if negative, before rules adjust the scores."""
    points: int = 0
    """The points of the declarer's side; 0 on a redeal."""
    redeal: bool = False
    """Whether the game ended as a redeal, as it does after a misdeal or when everybody passes."""
    claimant: int | None = None
    """Who claimed the misdeal, if somebody did."""
    # Outcomes that pay alike for the same result are equal, however much is known of the way there.
    _workings: Workings = attrs.field(default=Workings(), eq=False, repr=False, kw_only=True)

    def explain(self) -> tuple[Text, ...]:
        """Return the lines of a score screen: who won, and then each step of the arithmetic."""
        lines = [phrase("mighty.redealt")]
        if self.result is not None:
            lines = [verdict(self.result), *self._workings.up_to_base(self.result)]
            lines.append(phrase("mighty.base", base=self.base))
            for each in self.multipliers:
                lines.append(phrase("mighty.factor", title=each.title, factor=each.factor))
            lines += self._workings.after_multipliers()
            lines.append(phrase("mighty.stake", stake=self.stake))
        for player, score in enumerate(self.scores):
            share = self.shares[player] if self.shares else 0
            if score or share:
                extra = score - share * self.stake
                terms = [f"{share:+} × {self.stake}"] * bool(share) + [f"{extra:+}"] * bool(extra)
                total = " ".join(terms) + f" = {score:+}" * bool(share)
                lines.append(phrase("mighty.share", player=player, sum=total))
        return tuple(lines)


def verdict(result: Result) -> Text:
    """Return whether the contract was made, as a sentence."""
    return phrase(
        "mighty.made" if result.made else "mighty.failed",
        side=(result.declarer, *result.friends),
        level=level(result.contract.number, result.contract.trump),
        points=result.points,
    )
