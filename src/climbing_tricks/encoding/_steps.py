"""Walking through one turn's legal moves, an action at a time."""

from __future__ import annotations

import operator
from collections.abc import Container, Iterable, Sequence
from typing import Generic, SupportsIndex, TypeVar, cast

import climbing_tricks as ct
from climbing_tricks.encoding._actions import Actions, Path
from climbing_tricks.encoding._positions.choices import FreePick, split_picks
from climbing_tricks.encoding._positions.runs import continue_runs, split_runs

M = TypeVar("M", bound=ct.Move)


class EncodingError(ct.ClimbingTricksError):
    """A move cannot be encoded, or a view has other rules or players than the encoding."""


def illegal(sentence: str) -> ct.IllegalMoveError:
    """Return the error for an action that the mask does not allow."""
    return ct.IllegalMoveError(ct.Refusal(None, ct.Text(sentence, code="illegal-action")))


def checked(step: object, choices: Container[int], actions: Actions) -> int:
    """Return an action as an int, if it is one of the choices."""
    try:
        action = operator.index(step)  # type: ignore[arg-type]
    except TypeError:
        action = None
    if action is None or isinstance(step, bool):
        raise illegal(f"An action is a whole number, not a {type(step).__name__}")
    if action not in choices:
        known = 0 <= action < len(actions.names)
        raise illegal(f"Action {action} is not legal now" if known else "No such action")
    return action


def ring_of(seating: tuple[int, ...], viewer: int | None) -> tuple[int, ...]:
    """Return the players clockwise from the viewer; for a spectator, from the first seat."""
    at = 0 if viewer is None else seating.index(viewer)
    return seating[at:] + seating[:at]


class Menu(Generic[M]):
    """A turn's legal moves as a tree of paths, in which no path is the start of another."""

    def __init__(self, actions: Actions, legal: Sequence[M], ring: Sequence[int]) -> None:
        self._actions = actions
        self._ring = ring
        self._legal = legal
        self._choices: dict[Path, set[int]] = {}
        self._picks, listed = split_picks(legal)
        self._runs, listed = split_runs(listed, actions)
        self._moves = {self._path(move): move for move in listed}
        if len(self._moves) != len(listed):
            raise EncodingError("Two of this turn's legal moves are written alike")
        if self._picks is not None:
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
            at = self.after(at, checked(step, self.choices(at), self._actions))
        return at

    def after(self, at: Path, action: int) -> Path:
        """Return where one of the choices leads."""
        return self._skip((*at, action), is_first=False)

    def choices(self, at: Path) -> set[int]:
        """Return the actions that can come next."""
        if at not in self._choices:
            found = self._next_in_runs(at) if self._runs else set()
            if self._picks is not None:
                found |= self._next_picks(at, self._picks)
            depth = len(at)
            found.update([p[depth] for p in self._moves if len(p) > depth and p[:depth] == at])
            self._choices[at] = found
        return self._choices[at]

    def move(self, at: Path) -> M | None:
        """Return the move at the end of a path, if it is a whole one."""
        if at in self._moves or self._picks is None or at[-1:] != (self._actions.done,):
            return self._moves.get(at)
        move: M = self._picks.make(self._actions.picked_by(at))
        return move

    def _skip(self, at: Path, *, is_first: bool) -> Path:
        """Take the wording that has no alternative, but leave every move at least one step."""
        while len(choices := self.choices(at)) == 1:
            (only,) = choices
            if not self._actions.is_wording(only) or (is_first and only == self._actions.done):
                break
            at += (only,)
        return at

    def _next_picks(self, at: Path, picks: FreePick) -> set[int]:
        """Go on with a free pick of cards, whose moves are too many to list."""
        verb, done = self._verb, self._actions.done
        if at[: len(verb)] != verb[: len(at)] or done in at:
            return set()
        if len(at) < len(verb):
            return {verb[len(at)]}
        return set(picks.after(at[len(verb) :], done))

    def _next_in_runs(self, at: Path) -> set[int]:
        """Go on with runs that are too many to list, and list those that lack only jokers."""
        if not at:
            return set(self._runs)
        picked = self._actions.picked_by(at)
        if at[0] not in self._runs or len(picked.naturals) < len(at) - 1:
            return set()
        further, plays = continue_runs(self._runs[at[0]], picked)
        self._moves |= {self._path(play): cast("M", play) for play in plays}
        return set(self._actions.cards(further))

    def _path(self, move: ct.Move) -> Path:
        if (path := self._actions.path(move, self._ring)) is None:
            raise EncodingError(
                f"A {type(move).__name__} of these rules cannot be encoded: its notation has"
                " more than ASCII letters, digits, spaces and the signs - + ="
            )
        return path
