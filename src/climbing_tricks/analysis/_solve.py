"""Solving a game with all cards known."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic, cast

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.analysis._budget import Budget
from climbing_tricks.analysis._daifugo import DaifugoSearch
from climbing_tricks.analysis._mighty.search import MightySearch
from climbing_tricks.analysis._search import M, Search

if TYPE_CHECKING:
    from threading import Event


def solve(
    state: ct.State[M],
    *,
    exact: bool = True,
    moves: Iterable[M] | None = None,
    seconds: float | None = 120,
    megabytes: float | None = 500,
    stop: Event | None = None,
) -> Solution[M]:
    """Work out best play from a state, for players who see every card.

    :param exact: ``False`` asks only whether the contract is made, or in Daifugō whether the
        player to move beats the other, which is quicker.
    :param moves: Choose among these moves only, and work out the value of each at once.
    :param seconds: How long the search may take, by the clock; ``None`` for no limit.
    :param megabytes: How much the search may remember; ``None`` for no limit.
    :param stop: An event that another thread sets to end the search. Ctrl-C ends it too.
    :raises BudgetError: If the search goes past one of those three limits.
    :raises SetupError: If the game has not reached a point from which it can be solved, or
        if chance decides how a game of Daifugō ends.
    """
    ct.legal_moves(state)  # refuses whatever is not a state
    if moves is not None:
        if isinstance(moves, str) or not isinstance(moves, Iterable) or not (moves := [*moves]):
            raise ct.SetupError("moves is a list of one or more legal moves, or None for all")
        for move in moves:
            if refusal := ct.why_illegal(state, move):
                raise ct.IllegalMoveError(refusal)
    return Solution(state, bool(exact), moves, partial(Budget, seconds, megabytes, stop))


def _search_for(state: ct.State[M], budget: Budget, exact: bool) -> Search[M]:
    if isinstance(state, mighty.State):
        return cast("Search[M]", MightySearch(state, budget, exact))
    return cast("Search[M]", DaifugoSearch(cast(daifugo.State, state), budget, exact))


class Solution(Generic[M]):
    """What best play leads to. It comes from :func:`solve`.

    Whatever the first search did not need to find is worked out when it is first read, by a search
    with the same limits. So reading :attr:`values`, :attr:`points` or :attr:`made` can take time,
    and can raise :class:`BudgetError`.
    """

    def __init__(
        self, state: ct.State[M], exact: bool, moves: list[M] | None, budget: Callable[[], Budget]
    ) -> None:
        self._state, self._exact, self._moves, self._budget = state, exact, moves, budget
        self._values: dict[M, int] | None = None
        self._other: Solution[M] | None = None
        self._move: M | None
        search = self._search()
        if state.is_over:
            self._value, self._move, self._values = search.final_value(state), None, {}
        elif moves is None:
            self._value, self._move = search.best(state, ct.legal_moves(state))
        else:
            self._values = search.values(state, moves)
            self._move, self._value = next(iter(self._values.items()))

    @property
    def value(self) -> int:
        """The result of best play. In Mighty it is :attr:`points`, or if not exact :attr:`made`.

        In Daifugō it is how many players end below the player to move, or if not exact 1 if the
        other player does and 0 if not.
        """
        return self._value

    @property
    def move(self) -> M | None:
        """A best move for the player whose turn it is, or ``None`` once the game is over."""
        return self._move

    @property
    def values(self) -> Mapping[M, int]:
        """The :attr:`value` after each legal move, with the best for the player to move first."""
        if self._values is None:
            self._values = self._search().values(self._state, ct.legal_moves(self._state))
        return MappingProxyType(self._values)

    @property
    def points(self) -> int:
        """In Mighty, the final points of the declarer's side, with those that it already has."""
        return self._mighty_value(exact=True)

    @property
    def made(self) -> bool:
        """In Mighty, whether the declarer's side makes its contract."""
        return bool(self._mighty_value(exact=False))

    def __repr__(self) -> str:
        return f"<Solution: value {self._value}{'' if self._move is None else f' by {self._move}'}>"

    def _search(self) -> Search[M]:
        return _search_for(self._state, self._budget(), self._exact)

    def _mighty_value(self, exact: bool) -> int:
        if self._state.rules.game != "mighty":
            raise ct.SetupError("Only Mighty has points and a contract: read .value instead")
        if exact == self._exact:
            return self._value
        if self._other is None:
            self._other = Solution(self._state, exact, self._moves, self._budget)
        return self._other.value
