"""Bold bids: a scoring formula for Mighty."""

import attrs

import climbing_tricks as ct
from climbing_tricks import mighty


@attrs.frozen
class BoldBids(mighty.Rule):
    """A made contract is worth 1 at the minimum bid, then 4, 9 and so on, plus any spare points."""

    id = "my-club/bold-bids"
    question = "win-formula"  # so it replaces the formula of any set that it joins
    priority = -10  # and runs where that one would, before rules that adjust the stake

    per_spare_point: int = ct.option(1, "For each point over the contract", low=0, high=10)

    def base_stake(self, base: int, result: mighty.Result, game: mighty.Context) -> int:
        if not result.made:
            return base
        boldness = max(result.contract.number - result.minimum, 0) + 1
        return boldness**2 + self.per_spare_point * (result.points - result.needed)
