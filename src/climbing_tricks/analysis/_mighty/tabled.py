"""Handing a state to the quick search, if its rules can be tabled."""

from __future__ import annotations

from operator import or_
from typing import NamedTuple

from climbing_tricks import mighty
from climbing_tricks.analysis._budget import Budget
from climbing_tricks.analysis._internals.mighty_layout import Layout, layout_of
from climbing_tricks.analysis._internals.mighty_probe import foresight_for
from climbing_tricks.analysis._internals.mighty_rulings import Untabled, to_places
from climbing_tricks.analysis._internals.mighty_stages import Claims, claims_in, endings
from climbing_tricks.analysis._mighty.solver import Solver
from climbing_tricks.analysis._mighty.tables import Outlook, Table, outlook_of, tables_for
from climbing_tricks.analysis._mighty.trick import Step


class Terms(NamedTuple):
    """All that the quick search needs to know of the rules and the sides."""

    outlook: Outlook
    side: int
    point_cards: int
    per_trick: int
    extras: tuple[int, ...]
    """What is added to the points if each seat takes the last trick."""
    joiners: int
    """A bit for each seat that would join the declarer by taking the last trick."""
    claims: Claims | None


class Question(NamedTuple):
    """A state, ready for the quick search."""

    solver: Solver
    layout: Layout
    step: Step

    def bounds(self) -> tuple[int, int]:
        """Return the fewest and the most final points that the cards leave open."""
        least, most = self.solver.bounds(self.layout)
        return self.layout.points + least, self.layout.points + most

    def reach(self, target: int) -> int:
        """Return a bound on the final points: a lower one if that is the target or more."""
        points = self.layout.points
        return points + self.solver.reach(self.layout, self.step, target - points)


class Tabled:
    """The quick searches of one game. States that share their terms share what is remembered.

    :param exact: If false, the points that the contract needs are taken off every value.
    """

    def __init__(self, state: mighty.State, budget: Budget, exact: bool) -> None:
        self._foresight, self._budget, self._exact = foresight_for(state), budget, exact
        self._dealt = [to_places(hand) for hand in state.hands]
        self._solvers: dict[Terms, list[tuple[list[int], Solver]]] = {}

    def question(self, state: mighty.State) -> Question:
        """Return a state as the quick search takes it.

        :raises Untabled: If the tables cannot tell how it goes on.
        """
        layout, foresight = layout_of(state), self._foresight
        claims = claims_in(foresight, state, layout.numbers)
        ending = endings(foresight, state, len(layout.numbers))
        tables = []
        for number in reversed(layout.numbers):
            self._budget.check()
            found = foresight.ask(state, tables_for, layout.trump, len(layout.hands), number)
            if found is None:
                raise Untabled
            tables.append(found)
        terms = Terms(
            outlook=outlook_of(tuple(tables), by_runs=claims is None),
            side=layout.side,
            point_cards=layout.point_cards,
            per_trick=layout.per_trick,
            extras=tuple([each.extra - (0 if self._exact else each.needed) for each in ending]),
            joiners=sum([each.joins << seat for seat, each in enumerate(ending)]),
            claims=claims,
        )
        solver = self._solver(terms, layout.hands, state.active)
        return Question(solver, layout, _step(tables[-1][layout.gone], layout))

    def _solver(self, terms: Terms, hands: tuple[int, ...], players: tuple[int, ...]) -> Solver:
        made = self._solvers.setdefault(terms, [])
        for most, solver in made:
            if not any(hand & ~cards for hand, cards in zip(hands, most, strict=True)):
                return solver
        # With the cards that were played since the search began, it serves the other lines too.
        played = [self._dealt[player] & ~sum(hands) for player in players]
        most = [*map(or_, hands, played)]
        made.append((most, Solver(terms, most, self._budget)))
        return made[-1][1]


def _step(table: Table, layout: Layout) -> Step:
    """Return the step that the plays of the open trick have come to."""
    if layout.lead is None:
        return table.start
    if (step := table.leads.get(layout.lead)) is None:
        raise Untabled
    for card in layout.cards[1:]:
        step = step if step.after is None else step.after[card.bit_length() - 1][0]
    return step
