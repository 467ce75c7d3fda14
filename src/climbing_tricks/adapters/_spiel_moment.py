"""One node of OpenSpiel's game tree, as an immutable value."""

from __future__ import annotations

import functools
import random
from collections.abc import Iterator
from typing import Final, Self

import attrs

import climbing_tricks as ct
from climbing_tricks.adapters._spiel_table import Table
from climbing_tricks.encoding import _internals
from climbing_tricks.encoding._steps import illegal

_MOST_SAMPLES: Final = 100


@attrs.frozen(eq=False, repr=False)
class Moment:
    """A state, with whatever has happened on the way to the next one."""

    table: Table
    state: ct.State[ct.Move] | None = None
    """``None`` until the deal is complete."""
    steps: tuple[int, ...] = ()
    """The mover's steps in an unfinished move."""
    move: ct.Move | None = None
    """A finished move that is waiting for chance."""
    picks: tuple[int, ...] = ()
    """What chance has picked for the deal or for that move."""
    wanted: _internals.Wanted | None = None
    """What it has yet to pick."""

    @classmethod
    def first(cls, table: Table) -> Moment:
        """Return the root of the tree."""
        return cls(table)._reach(table.opening, None, ())

    @functools.cached_property
    def mover(self) -> ct.View[ct.Move]:
        """The view of the player to move."""
        assert self.state is not None
        return ct.view(self.state, self.state.turn)

    def seen_by(self, player: int | None) -> tuple[ct.View[ct.Move], tuple[int, ...]] | None:
        """Return a player's view and own steps, or ``None`` during the deal."""
        if self.state is None:
            return None
        if player == self.state.turn:
            return self.mover, self.steps
        return ct.view(self.state, player), ()

    def after(self, action: int) -> Moment:
        """Return the moment after an action of chance or of the mover."""
        if self.wanted is None:
            move = self.table.encoding.decode(self.mover, (*self.steps, action))
            if move is None:
                return Moment(self.table, self.state, (*self.steps, action))
            return self._resolve(move, ())
        if action not in self.wanted.among:
            raise illegal("That is not one of chance's outcomes now")
        picks, (among, number) = (*self.picks, action), self.wanted
        if number == 1:
            return self._resolve(self.move, picks)
        rest = tuple([pick for pick in among if pick != action])
        return self._reach(_internals.Wanted(rest, number - 1), self.move, picks)

    def resampled(
        self, root: Moment, player: int, rng: random.Random
    ) -> tuple[Moment, list[tuple[int, Moment]]]:
        """Return another history that looks the same to a player, from their view and steps alone.

        That is where it starts, and each action with the moment after it. It goes back to the deal
        only if this moment's own history, which starts at ``root``, does.
        """
        if self.wanted is not None or (seen := self.seen_by(player)) is None:
            raise ct.SamplingError("A chance node cannot be resampled: apply its outcome first")
        view, steps = seen
        if root.state is None:
            history = [*root._way_to(_sample(view, rng))]
        else:
            root, history = Moment(self.table, ct.sample_state(view, rng)), []
        for step in steps:
            history.append((step, (history[-1][1] if history else root).after(step)))
        return root, history

    def _way_to(self, sample: ct.State[ct.Move]) -> Iterator[tuple[int, Moment]]:
        picks = iter(_internals.picks_of(sample))
        moment, moves = self, iter(sample.moves)
        while True:
            if moment.wanted is not None:
                moment = moment.after(pick := next(picks))
                yield pick, moment
            elif (move := next(moves, None)) is not None:
                steps = self.table.encoding.encode(moment.mover, move)
                moment = moment._resolve(move, ())
                yield from ((step, moment) for step in steps)
            else:
                break

    def _resolve(self, move: ct.Move | None, picks: tuple[int, ...]) -> Moment:
        if self.state is None:
            return self._reach(_internals.deal(self.table.model, picks), None, picks)
        assert move is not None  # only the deal waits for chance without a move
        return self._reach(_internals.advance(self.state, move, picks), move, picks)

    def _reach(
        self,
        found: ct.State[ct.Move] | _internals.Wanted,
        move: ct.Move | None,
        picks: tuple[int, ...],
    ) -> Moment:
        if isinstance(found, _internals.Wanted):
            return Moment(self.table, self.state, (), move, picks, found)
        return Moment(self.table, found)

    def __deepcopy__(self, _: object) -> Self:
        return self


def _sample(view: ct.View[ct.Move], rng: random.Random) -> ct.State[ct.Move]:
    """Prefer a deal that the rules let stand. Another needs every shuffle to have failed."""
    for _ in range(_MOST_SAMPLES):
        if not _internals.is_reshuffled(sample := ct.sample_state(view, rng)):
            break
    return sample
