"""Solving Mighty."""

from __future__ import annotations

from typing import cast

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.analysis._budget import Budget
from climbing_tricks.analysis._search import Search


class MightySearch(Search[mighty.Move]):
    """The declarer's side plays for its points, or for the contract, and all others against it."""

    def __init__(self, state: mighty.State, budget: Budget, exact: bool) -> None:
        if not state.is_over and state.phase not in ("discard", "friend", "play", "score"):
            raise ct.SetupError(
                "There is no contract to solve yet: solve() begins at the declarer's discard"
            )
        super().__init__(budget)
        self._exact = exact

    def final_value(self, state: ct.State[mighty.Move]) -> int:
        """Return the points of the declarer's side, or whether they make the contract."""
        outcome = cast(mighty.State, state).outcome
        return outcome.points if self._exact else outcome.result is not None and outcome.result.made

    def wants_more(self, state: ct.State[mighty.Move]) -> bool:
        """Say whether the player to move is the declarer, or a friend by now."""
        state = cast(mighty.State, state)
        return state.turn == state.declarer or state.turn in state.friends
