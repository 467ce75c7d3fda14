"""Walking through one turn's legal moves, an action at a time."""

from __future__ import annotations

import operator
from collections.abc import Iterable, Sequence
from typing import Generic, SupportsIndex, TypeVar

import climbing_tricks as ct
from climbing_tricks.encoding import _internals
from climbing_tricks.encoding._actions import Actions, Path

M = TypeVar("M", bound=ct.Move)


class EncodingError(ct.ClimbingTricksError):
    """A move has no actions of its own, or a view is not of the encoding's rules and players."""


def illegal(sentence: str) -> ct.IllegalMoveError:
    """Return the error for an action that the mask does not allow."""
    return ct.IllegalMoveError(ct.Refusal(None, ct.Text(sentence, code="illegal-action")))


def ring_of(view: ct.View[M]) -> tuple[int, ...]:
    """Return the players clockwise from the viewer; for a spectator, from the first seat."""
    at = 0 if view.player is None else view.seating.index(view.player)
    return view.seating[at:] + view.seating[:at]


class Menu(Generic[M]):
    """A view's legal moves as a tree of paths, in which no path is the start of another."""

    def __init__(self, actions: Actions, view: ct.View[M]) -> None:
        self._actions = actions
        self._ring = ring_of(view)
        self._legal = view.legal_moves
        self._picks, listed = _internals.split_picks(view.legal_moves)
        self._moves = {self._path(move): move for move in listed}
        if len(self._moves) != len(listed):
            raise EncodingError("Two of this turn's legal moves are written alike")
        if self._picks is not None:
            self._pool = dict(zip(actions.cards(self._picks.pool), self._picks.pool, strict=True))
            self._verb = self._path(self._picks.make(ct.CardSet()))[:-1]

    def steps_of(self, move: M) -> Path:
        """Return a move's path without the steps that offer no choice."""
        if move not in self._legal:
            raise illegal("That is not one of this view's legal moves")
        path, steps = self._path(move), list[int]()
        while len(at := self.walk(steps)) < len(path):
            steps.append(path[len(at)])
        return tuple(steps)

    def walk(self, steps: Iterable[SupportsIndex]) -> Path:
        """Return where some steps lead."""
        at = self._skip((), is_first=True)
        for step in steps:
            if not isinstance(step, SupportsIndex) or isinstance(step, bool):
                raise illegal(f"An action is a whole number, not a {type(step).__name__}")
            action = operator.index(step)
            if action not in self.choices(at):
                known = 0 <= action < len(self._actions.names)
                raise illegal(f"Action {action} is not legal now" if known else "No such action")
            at = self._skip((*at, action), is_first=False)
        return at

    def choices(self, at: Path) -> set[int]:
        """Return the actions that can come next."""
        depth = len(at)
        found = {path[depth] for path in self._moves if len(path) > depth and path[:depth] == at}
        return found if self._picks is None else found | self._next_picks(at, self._picks.sizes)

    def move(self, at: Path) -> M | None:
        """Return the move at the end of a path, if it is a whole one."""
        if at in self._moves or self._picks is None or at[-1:] != (self._actions.done,):
            return self._moves.get(at)
        move: M = self._picks.make(ct.CardSet(self._pool[a] for a in at[len(self._verb) : -1]))
        return move

    def _skip(self, at: Path, *, is_first: bool) -> Path:
        """Take the wording that has no alternative, but leave every move at least one step."""
        while len(choices := self.choices(at)) == 1:
            (only,) = choices
            if not self._actions.is_wording(only) or (is_first and only == self._actions.done):
                break
            at += (only,)
        return at

    def _next_picks(self, at: Path, sizes: Sequence[int]) -> set[int]:
        """Go on with a free pick of cards, whose moves are too many to list."""
        verb, done = self._verb, self._actions.done
        if at[: len(verb)] != verb[: len(at)] or done in at:
            return set()
        if len(at) < len(verb):
            return {verb[len(at)]}
        picked = at[len(verb) :]
        found = {done} if len(picked) in sizes else set()
        if len(picked) < sizes[-1]:
            later = [action for action in self._pool if action > max(picked, default=-1)]
            still_due = max(sizes[0] - len(picked) - 1, 0)
            found.update(later[: len(later) - still_due])
        return found

    def _path(self, move: ct.Move) -> Path:
        if (path := self._actions.path(move, self._ring)) is None:
            raise EncodingError(
                f"A {type(move).__name__} of these rules cannot be encoded: its notation has"
                " more than ASCII letters, digits, spaces and the signs - + ="
            )
        return path
