# cython: overflowcheck=False
"""A game that is played an action at a time, and observed without making views."""

from __future__ import annotations

from operator import index
from typing import TYPE_CHECKING, Final, SupportsIndex

import numpy as np

from climbing_tricks._core.engine.chance import BY_SECRET
from climbing_tricks._core.engine.flow import advance, moves_at
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.play import apply, position_of
from climbing_tricks.encoding._positions.choices import Choices, FreePick, cards_at, split_picks
from climbing_tricks.encoding._positions.knowledge import Knowledge
from climbing_tricks.encoding._positions.pen import Pen
from climbing_tricks.encoding._positions.sheet import sheet_for
from climbing_tricks.encoding._steps import Menu, checked, ring_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from climbing_tricks._core.engine.position import Position
    from climbing_tricks._core.state import State
    from climbing_tricks._core.values.moves import Move
    from climbing_tricks.encoding import Encoding
    from climbing_tricks.encoding._actions import Path

_USUAL_ACTIONS: Final = frozenset([int, np.int32, np.int64])


class Table:
    """One game, with the steps that the mover has taken so far."""

    __slots__ = (
        "_at", "_choices", "_encoding", "_is_listed", "_known", "_menu", "_met", "_pick",
        "_position", "_sheet", "steps", "turn",
    )  # fmt: skip

    if TYPE_CHECKING:
        steps: Path
        _at: Path
        _is_listed: bool
        _menu: Menu[Move] | None
        _pick: FreePick | None

    def __init__(self, encoding: Encoding[Move], state: State[Move], steps: Path = ()) -> None:
        self._encoding = encoding
        self._met, self._choices = encoding._actions.met, Choices()
        self._arrive(position_of(state))
        self._known = Knowledge(len(self._position.seating))
        self._sheet = sheet_for(encoding._layout)
        for step in steps:
            self.act(step)

    @property
    def state(self) -> State[Move]:
        """The game as users hold it."""
        return hold(self._position)

    def choices(self) -> Choices:
        """Return the legal actions. Those of whole moves match the legal moves in order."""
        if not self._is_listed:
            moves = moves_at(self._position)
            if type(moves) is not tuple or not self._choices.list_moves(moves, self._met):
                self._choices.list_steps(self._first_steps())
            self._is_listed = True
        return self._choices

    def act(self, action: SupportsIndex | None) -> None:
        """Take an action, or raise if it is not a legal one."""
        number = index(action) if type(action) in _USUAL_ACTIONS else -1  # type: ignore[arg-type]
        if self.choices().find(number) < 0:
            number = checked(action, self.choices(), self._encoding._actions)
        self.take(number)

    def take(self, action: int) -> None:
        """Take an action that is known to be legal."""
        if self._pick is not None:
            self._take_card(self._pick, action)
        elif self._menu is not None:
            self._take_step(self._menu, action)
        else:
            self._make(moves_at(self._position)[self._choices.find(action)])

    def make(self, move: Move) -> None:
        """Make a whole move, if it is legal."""
        self._arrive(position_of(apply(self.state, move)))

    def observe(self, pen: Pen, row: int, player: int) -> None:
        """Write a player's observation. Only the mover's has the steps of a move."""
        self._known.catch_up(self._position, player)
        steps = self.steps if player == self.turn else ()
        pen.write(row, self._position, self._sheet, self._known, player, steps)

    def _make(self, legal: Move) -> None:
        if self._position.held:  # only apply() knows what becomes of answers that were given early
            self.make(legal)
        else:
            self._arrive(advance(self._position, legal, BY_SECRET))

    def _arrive(self, position: Position) -> None:
        self._position, self.turn = position, position.turn
        self.steps = self._at = ()
        self._is_listed, self._menu, self._pick = False, None, None

    def _first_steps(self) -> list[int]:
        """Begin a turn whose moves go in steps. A pick of cards alone needs no menu."""
        position, actions = self._position, self._encoding._actions
        pick, others = split_picks(moves_at(position))
        if pick is not None and not others:
            self._pick = pick
            return pick.after((), actions.done)
        self._menu = Menu(actions, moves_at(position), ring_of(position.seating, position.turn))
        self._at = self._menu.walk(())
        return list(self._menu.choices(self._at))

    def _take_card(self, pick: FreePick, action: int) -> None:
        steps, done = (*self.steps, action), self._encoding._actions.done
        choices = [done] if action == done else pick.after(steps, done)
        if choices == [done]:
            self._make(pick.make(cards_at(steps)))
        else:
            self.steps = steps
            self._choices.list_steps(choices)

    def _take_step(self, menu: Menu[Move], action: int) -> None:
        at = menu.after(self._at, action)
        move = menu.move(at)
        if move is None:
            self._at, self.steps = at, (*self.steps, action)
            self._choices.list_steps(list(menu.choices(at)))
        else:
            self._make(move)

    def __reduce__(self) -> tuple[object, ...]:
        return Table, (self._encoding, self.state, self.steps)


class Desk:
    """Writes one observation and mask at a time. Copying an array costs less than opening one."""

    __slots__ = ("_blank", "_bytes", "_encoding", "_mask", "_numbers", "_pen")

    def __init__(self, encoding: Encoding[Move]) -> None:
        self._encoding = encoding
        size, actions = 4 * encoding.observation_size, len(encoding.actions)
        self._bytes, self._blank = bytearray(size + actions), bytearray(size + actions)
        self._numbers = np.frombuffer(self._bytes, np.float32, encoding.observation_size)
        self._mask = np.frombuffer(self._bytes, np.int8, actions, size)
        self._pen = Pen(encoding._layout, self._numbers)

    def show(self, table: Table, player: int) -> tuple[NDArray[np.float32], NDArray[np.int8]]:
        """Return a player's observation, and their mask, which is all zero unless they move."""
        self._bytes[:] = self._blank
        table.observe(self._pen, 0, player)
        if player == table.turn:
            table.choices().mark(self._bytes, len(self._bytes) - len(self._mask))
        return self._numbers.__copy__(), self._mask.__copy__()  # copy() first reads its options

    def __reduce__(self) -> tuple[object, ...]:
        return Desk, (self._encoding,)


def check_all(tables: list[Table], actions: list[int]) -> int | None:
    """Return the first table whose action is not a legal one, if there is any."""
    for row in range(len(tables)):
        table = tables[row]
        if table.choices().find(actions[row]) < 0:
            return row
    return None


def take_all(tables: list[Table], actions: list[int]) -> list[int]:
    """Take an action at each table, and return those whose game it ends."""
    ended = []
    for row in range(len(tables)):
        table = tables[row]
        table.take(actions[row])
        if table.turn is None:
            ended.append(row)
    return ended


def observe_all(tables: list[Table], pen: Pen, masks: bytearray) -> bytearray:
    """Write each mover's observation and mask, and return the movers."""
    movers, width = bytearray(len(tables)), len(masks) // len(tables)
    for row in range(len(tables)):  # one job at a time keeps its code in the processor's cache
        table = tables[row]
        table.choices().mark(masks, row * width)
    for row in range(len(tables)):
        table = tables[row]
        assert table.turn is not None
        movers[row] = table.turn
        table.observe(pen, row, table.turn)
    return movers
