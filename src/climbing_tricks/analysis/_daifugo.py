"""Solving Daifugō once two players are left."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Final, TypeAlias, cast

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.analysis._budget import Budget
from climbing_tricks.analysis._internals.daifugo_open import OpenGame
from climbing_tricks.analysis._search import BEYOND, Search

State: TypeAlias = ct.State[daifugo.Move]

_BYTES: Final = 1000
"""About what it takes to remember a position."""
_DEEPEST: Final = 220
"""Python's stack has room for a line of this many moves."""


class _Places(Search[daifugo.Move]):
    """The player who is first to move wants the best place, and the other wants to deny it."""

    def __init__(self, state: daifugo.State, budget: Budget, exact: bool) -> None:
        super().__init__(budget)
        self._player, self._exact = state.turn, exact
        self._left = {player for player, hand in enumerate(state.hands) if hand}

    def final_value(self, state: State) -> int:
        """Return how many players end below the player, or whether the other one does."""
        standings = cast(daifugo.State, state).outcome.standings
        below = standings[standings.index(self._player) + 1 :]
        return len(below) if self._exact else self._left <= {self._player, *below}

    def wants_more(self, state: State) -> bool:
        """Say whether it is that player's turn."""
        return state.turn == self._player


class DaifugoSearch(_Places):
    """Searches with luck against the player, and if luck came into it, with luck for them too."""

    def __init__(self, state: daifugo.State, budget: Budget, exact: bool) -> None:
        if state.is_over:
            raise ct.SetupError("This game is over, so nobody has a place to play for")
        if (left := len(ct.view(state, None).active)) > 2:
            raise ct.SetupError(
                f"Daifugō can be solved once two players are left, and this game still has {left}"
            )
        super().__init__(state, budget, exact)
        self._game = OpenGame()
        self._unlucky, self._lucky = (
            _Duel(state, budget, exact, self._game, is_lucky) for is_lucky in (False, True)
        )

    def value_after(
        self, state: State, move: daifugo.Move, low: int = -BEYOND, high: int = BEYOND
    ) -> int:
        """Return the value of a move, which must be the same however chance falls."""
        state, high = self._game.watch(state), high if self._exact else min(high, 1)
        value = max(low, 0)
        # To ask whether one value can be reached is far quicker than to ask for the best.
        while value < high and (more := self._unlucky.reach(state, move, value + 1)) > value:
            value = more
        if value < high and self._game.draws and self._lucky.reach(state, move, value + 1) > value:
            raise ct.SetupError("This game cannot be solved, because chance decides how it ends")
        return int(value)


class _Duel(_Places):
    """Alpha-beta with a table of positions, in which chance takes one side."""

    def __init__(
        self, state: daifugo.State, budget: Budget, exact: bool, game: OpenGame, is_lucky: bool
    ) -> None:
        super().__init__(state, budget, exact)
        self._game, self._luck = game, max if is_lucky else min
        self._last_move = state.move_number + _DEEPEST
        self._bounds: dict[Hashable, tuple[int, int]] = {}

    def reach(self, state: State, move: daifugo.Move, goal: int) -> int:
        """Return at least the goal, and no more than the move's value, if the move reaches it."""
        return self.value_after(state, move, goal - 1, goal)

    def value_after(
        self, state: State, move: daifugo.Move, low: int = -BEYOND, high: int = BEYOND
    ) -> int:
        futures = self._game.futures(state, move)
        return self._luck([self.value(future, low, high) for future in futures])

    def value(self, state: State, low: int = -BEYOND, high: int = BEYOND) -> int:
        if state.is_over:
            return self.final_value(state)
        if state.move_number > self._last_move:
            raise ct.SetupError("This game cannot be solved, because its rules let it go on and on")
        key = self._game.key(state)
        least, most = self._bounds.get(key, (-BEYOND, BEYOND))
        if least >= high or most <= low:
            return least if least >= high else most
        self.budget.reserve(_BYTES)
        reads = self._game.history_reads
        value, _ = self.best(state, _likely_first(ct.legal_moves(state)), low, high)
        if key is not None and reads == self._game.history_reads:
            self._bounds[key] = value if value > low else least, value if value < high else most
        return value


def _likely_first(moves: Iterable[daifugo.Move]) -> Iterable[daifugo.Move]:
    """Put the moves with the most cards first, unless the moves are too many to list."""
    return sorted(moves, key=lambda move: -len(move.cards)) if type(moves) is tuple else moves
