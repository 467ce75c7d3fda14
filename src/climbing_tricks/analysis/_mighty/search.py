"""Searching Mighty: through tables where the rules allow it, and elsewhere through ``apply``.

``_internals/`` asks the rules what they will say, ``tables.py`` turns that into tables, and
``tabled.py`` hands them with a state to ``solver.py``, which searches on masks.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, cast

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.analysis._budget import Budget
from climbing_tricks.analysis._internals.mighty_rulings import Untabled, to_places
from climbing_tricks.analysis._mighty.tabled import Question, Tabled
from climbing_tricks.analysis._search import BEYOND, Search

State = ct.State[mighty.Move]
_LONGEST: Final = 200
"""The most moves in one line. The tricks take at most 54, but a rule may offer a move for ever."""


class MightySearch(Search[mighty.Move]):
    """The declarer's side plays for its points, or for the contract, and all others against it."""

    def __init__(self, state: mighty.State, budget: Budget, exact: bool) -> None:
        if not state.is_over and state.phase not in ("discard", "friend", "play", "score"):
            raise ct.SetupError(
                "There is no contract to solve yet: solve() begins at the declarer's discard"
            )
        super().__init__(budget)
        self._exact, self._last_move = exact, state.move_number + _LONGEST
        self._tabled = Tabled(state, budget, exact)

    def final_value(self, state: State) -> int:
        """Return the points of the declarer's side, or whether they make the contract."""
        outcome = cast(mighty.State, state).outcome
        return outcome.points if self._exact else outcome.result is not None and outcome.result.made

    def wants_more(self, state: State) -> bool:
        """Say whether the player to move is the declarer, or a friend by now."""
        state = cast(mighty.State, state)
        return state.turn == state.declarer or state.turn in state.friends

    def value(self, state: State, low: int = -BEYOND, high: int = BEYOND) -> int:
        """Return the value under best play, as far as it is between ``low`` and ``high``."""
        try:
            return self._narrow(self._tabled.question(cast(mighty.State, state)), low, high)
        except Untabled:
            if state.is_over:
                return self.final_value(state)
        if state.move_number > self._last_move:
            raise ct.SetupError("Under these rules the game need never end, so it has no value")
        return super().best(state, ct.legal_moves(state), low, high)[0]

    def best(
        self, state: State, moves: Iterable[mighty.Move], low: int = -BEYOND, high: int = BEYOND
    ) -> tuple[int, mighty.Move | None]:
        """Return the value with all the legal moves, and a move that has it."""
        try:
            question = self._tabled.question(cast(mighty.State, state))
            value = self._narrow(question, low, high)
        except Untabled:
            return super().best(state, moves, low, high)

        def is_unlikely(move: mighty.Move) -> bool:
            return not isinstance(move, mighty.Play) or to_places(move.cards) != choice

        choice = question.solver.choice
        low, high = (value - 1, value) if self.wants_more(state) else (value, value + 1)
        return super().best(state, sorted(moves, key=is_unlikely), low, high)

    def _narrow(self, question: Question, low: int, high: int) -> int:
        """Find a value by asking whether it reaches one target after another."""
        if not self._exact:
            return question.reach(0) >= 0
        least, most = question.bounds()
        # A target that is too high is soon refuted, but one that is too low takes long to prove.
        while max(least, low) < (target := min(most, high)):
            found = question.reach(target)
            least, most = (found, most) if found >= target else (least, found)
        return most if most <= low else least
