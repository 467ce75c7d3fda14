"""The strongest bot: a learnt policy, the solvers and a search."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable
from typing import Final, cast

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.bots import _daifugo_expert, _mighty_expert
from climbing_tricks.bots._basic import M, Seed, check_budget, generator, moves_of
from climbing_tricks.bots._race import Reckoning, allowance, legal_among, mean_scores, race

_SECONDS: Final = 0.2
_MOST_VALUED: Final = 12


class ExpertBot:
    """Plays either game by a network that has learnt from playing itself, and checks by search.

    The network suggests moves, and the solvers look for a move that is certain to work. If there is
    none, the bot guesses the hidden cards many times and tries the likeliest moves in each guess,
    under the rules in force, until one move stands out or the budget is spent. Where the network
    has no opinion, as at a house rule's question, :class:`HeuristicBot` makes the suggestions.

    :param seed: Fixes its choices, unless it searches by the clock.
    :param search: With ``False`` it plays the network's first choice at once, and only
        :meth:`evaluate` uses the budget.
    :param iterations: How many games it may play on for one move.
    :param seconds: How long it may think about one move, by the clock. With no budget given it is
        0.2. The sample that is under way is finished. Given both budgets, it stops when either runs
        out.
    :raises SetupError: If a budget is not a positive number.
    """

    def __init__(
        self,
        *,
        seed: Seed | None = None,
        search: bool = True,
        iterations: int | None = None,
        seconds: float | None = None,
    ) -> None:
        check_budget(iterations, seconds)
        if not isinstance(search, bool):
            raise ct.SetupError(f"search is True or False, not {search!r:.60}")
        self._rng, self._searches = generator(seed), search
        self._iterations = iterations or math.inf
        self._seconds = seconds or (math.inf if iterations else _SECONDS)

    def choose(self, view: ct.View[M]) -> M:
        """Return one of the view's legal moves.

        :raises IllegalMoveError: If it is not the viewer's turn.
        """
        if len(moves := moves_of(view)) == 1:
            return moves[0]
        affords, reckoning = self._budget(), self._reckon(view)
        if not self._searches:
            return next(iter(reckoning.priors()))
        solved = reckoning.solved()
        return race(reckoning, affords) if solved is None else solved

    def evaluate(self, view: ct.View[M], moves: Iterable[M] | None = None) -> dict[M, float]:
        """Estimate the viewer's score for this game after each move, and put the best first.

        :param moves: The legal moves to compare; by default the twelve likeliest. All are played
            on in the same sampled states, so their differences are surer than their values.
        :raises IllegalMoveError: If it is not the viewer's turn, or a move is not legal.
        :raises SamplingError: If no state fits the view.
        """
        moves_of(view)
        affords, reckoning = self._budget(), self._reckon(view)
        wanted = [*reckoning.priors()][:_MOST_VALUED] if moves is None else moves
        return mean_scores(reckoning, legal_among(view, wanted), affords)

    def _reckon(self, view: ct.View[M]) -> Reckoning[M]:
        if isinstance(view, daifugo.View):
            return cast("Reckoning[M]", _daifugo_expert.Reckoning(view, self._rng, self._seconds))
        assert isinstance(view, mighty.View)
        return cast("Reckoning[M]", _mighty_expert.Reckoning(view, self._rng))

    def _budget(self) -> Callable[[int], bool]:
        return allowance(self._iterations, self._seconds)
