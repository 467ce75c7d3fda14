"""The encoding of one rule set."""

from __future__ import annotations

import functools
import hashlib
import json
import operator
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Final, Generic, Self, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import NDArray

import climbing_tricks as ct
from climbing_tricks._core.start import start_match
from climbing_tricks.encoding._actions import Actions
from climbing_tricks.encoding._layout import Layout, Segment
from climbing_tricks.encoding._positions.from_view import as_shown
from climbing_tricks.encoding._positions.pen import Pen
from climbing_tricks.encoding._positions.sheet import sheet_for
from climbing_tricks.encoding._steps import EncodingError, Menu, ring_of

M = TypeVar("M", bound=ct.Move)

VERSION: Final = 1
"""The encoding's version. It rises whenever an id or a number of an observation would change."""


class Encoding(Generic[M]):
    """Turns moves into action ids and views into arrays, for one rule set and number of players.

    Most moves are one action. A move with too many possibilities, such as discarding three cards,
    is split into several actions. In the methods below, ``steps`` is the actions that the player
    has already taken towards such a move.

    :param players: By default, as many as ``new_game`` seats.
    :raises SetupError: If the rules do not allow that many players.
    """

    def __init__(self, rules: ct.RuleSet[M], players: int | None = None) -> None:
        self._sample = sample = ct.view(start_match(rules, players, 0), None)
        self._actions = actions = _actions(rules, len(sample.seating))
        self._names = tuple(actions.names)
        self._layout = Layout(sample, actions)

    @property
    def rules(self) -> ct.RuleSet[M]:
        """The rules."""
        return self._sample.rules

    @property
    def players(self) -> int:
        """The number of players."""
        return len(self._sample.seating)

    @property
    def actions(self) -> tuple[str, ...]:
        """Every action's name, by id. An action that is a whole move is named by its notation."""
        return self._names

    @property
    def segments(self) -> Mapping[str, Segment]:
        """The parts of an observation, by name and in order."""
        return MappingProxyType(self._layout.segments)

    @property
    def observation_size(self) -> int:
        """How many numbers an observation has."""
        return self._layout.size

    @property
    def fingerprint(self) -> str:
        """A hash of the version, the actions and the observation's layout.

        Store it with a trained model, to check later that the model fits the encoding.
        """
        layout = [(name, segment.shape) for name, segment in self._layout.segments.items()]
        terms = [VERSION, self._names, layout, self._layout.rules]
        return hashlib.blake2b(json.dumps(terms).encode(), digest_size=8).hexdigest()

    def encode(self, view: ct.View[M], move: M) -> tuple[int, ...]:
        """Return the actions that make a legal move. Each move has exactly one such sequence.

        :raises IllegalMoveError: If the move is not among the view's.
        :raises EncodingError: If a move of this turn cannot be encoded.
        """
        return self._menu(view).steps_of(move)

    def decode(self, view: ct.View[M], steps: Sequence[SupportsIndex]) -> M | None:
        """Return the move that these actions make, or ``None`` if it needs more of them.

        :raises IllegalMoveError: If an action is not legal after the actions before it.
        """
        menu = self._menu(view)
        return menu.move(menu.walk(steps))

    def legal_actions(self, view: ct.View[M], steps: Sequence[SupportsIndex] = ()) -> list[int]:
        """Return the ids of the actions that can come next, in ascending order.

        There are none unless it is the viewer's turn.
        """
        menu = self._menu(view)
        return sorted(menu.choices(menu.walk(steps)))

    def mask(self, view: ct.View[M], steps: Sequence[SupportsIndex] = ()) -> NDArray[np.int8]:
        """Return a 1 for each of :meth:`legal_actions`, and a 0 for every other action."""
        mask = np.zeros(len(self._names), np.int8)
        mask[self.legal_actions(view, steps)] = 1
        return mask

    def observe(self, view: ct.View[M], steps: Sequence[SupportsIndex] = ()) -> NDArray[np.float32]:
        """Return a view as a new flat array of numbers from -1 to 1."""
        self._check(view)
        if len(steps) and self.decode(view, steps) is not None:
            raise EncodingError("These steps finish a move: apply it, and observe the next view")
        array = np.zeros(self._layout.size, np.float32)
        taken = tuple(map(operator.index, steps))
        (position, known), sheet = as_shown(view), sheet_for(self._layout)
        Pen(self._layout, array).write(0, position, sheet, known, view.player, taken)
        return array

    def _menu(self, view: ct.View[M]) -> Menu[M]:
        self._check(view)
        return Menu(self._actions, view.legal_moves, ring_of(view.seating, view.player))

    def _check(self, view: object) -> None:
        if not isinstance(view, ct.View):
            given = type(view).__name__
            raise EncodingError(f"An encoding reads a view(state, player), not a {given}")
        if view.rules is not self.rules and view.rules != self.rules:
            raise EncodingError("The view is of other rules than this encoding")
        if (seats := len(view.seating)) != self.players:
            raise EncodingError(f"The view has {seats} players, and this encoding {self.players}")

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding, (self.rules, self.players)

    def __deepcopy__(self, _: object) -> Self:
        return self

    def __repr__(self) -> str:
        sizes = f"{len(self._names)} actions, {self._layout.size} numbers"
        return f"<Encoding of {self.rules.game} for {self.players} players: {sizes}>"


@functools.lru_cache(maxsize=16)
def _actions(rules: ct.RuleSet[M], players: int) -> Actions:
    return Actions(rules, ct.view(start_match(rules, players, 0), None))
