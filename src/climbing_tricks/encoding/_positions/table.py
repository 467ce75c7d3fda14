"""A game that is played an action at a time, and observed without making views."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from climbing_tricks._core.engine.flow import moves_at
from climbing_tricks._core.play import apply, position_of
from climbing_tricks.encoding._positions.knowledge import Knowledge
from climbing_tricks.encoding._steps import Menu, checked, ring_of

if TYPE_CHECKING:
    from climbing_tricks._core.state import State
    from climbing_tricks._core.values.moves import Move
    from climbing_tricks.encoding import Encoding
    from climbing_tricks.encoding._actions import Path
    from climbing_tricks.encoding._positions.pen import Pen

_MOST_REMEMBERED: Final = 20_000


class Table:
    """One game, with the steps that the mover has taken so far."""

    __slots__ = (
        "_at", "_by_identity", "_choices", "_encoding", "_known", "_menu", "_position", "state",
        "steps",
    )  # fmt: skip

    if TYPE_CHECKING:
        steps: Path
        _at: Path
        _choices: list[int] | None
        _menu: Menu[Move] | None

    def __init__(self, encoding: Encoding[Move], state: State[Move], steps: Path = ()) -> None:
        self._encoding = encoding
        self._by_identity = encoding._actions.by_identity
        self._known = []
        for player in range(len(state.seating)):
            self._known.append(Knowledge(player, len(state.seating)))
        self._arrive(state)
        for step in steps:
            self.take(self.check(step))

    def choices(self) -> list[int]:
        """Return the legal actions. Where there is no menu, they match the legal moves in order."""
        if self._choices is None:
            self._choices = self._whole_moves()
        if self._choices is None:
            position = self._position
            ring = ring_of(position.seating, position.turn)
            self._menu = Menu(self._encoding._actions, moves_at(position), ring)
            self._at = self._menu.walk(())
            self._choices = list(self._menu.choices(self._at))
        return self._choices

    def check(self, action: object) -> int:
        """Return a legal action as an int, and refuse anything else."""
        if type(action) is int and action in self.choices():
            return action
        return checked(action, self.choices(), self._encoding._actions)

    def take(self, action: int) -> None:
        """Take an action that :meth:`check` has passed."""
        if self._menu is None:
            self.make(moves_at(self._position)[self.choices().index(action)])
            return
        at = self._menu.after(self._at, action)
        move = self._menu.move(at)
        if move is None:
            self._at, self._choices = at, list(self._menu.choices(at))
            self.steps += (action,)
        else:
            self.make(move)

    def make(self, move: Move) -> None:
        """Make a whole move."""
        self._arrive(apply(self.state, move))

    def observe(self, pen: Pen, player: int) -> None:
        """Write a player's observation. Only the mover's has the steps of a move."""
        known = self._known[player]
        known.catch_up(self._position)
        pen.write(self._position, known, self.steps if player == self._position.turn else ())

    def _arrive(self, state: State[Move]) -> None:
        self.state, self._position = state, position_of(state)
        self.steps = self._at = ()
        self._choices = self._menu = None

    def _whole_moves(self) -> list[int] | None:
        """Return the id of each legal move, if all have one."""
        moves, found = moves_at(self._position), []
        if type(moves) is not tuple:
            return None
        for move in moves:
            # The engine lists the same objects again and again, and hashing a move is slow.
            known = self._by_identity.get(id(move))
            if known is None:
                if len(self._by_identity) >= _MOST_REMEMBERED:
                    self._by_identity.clear()
                known = self._by_identity[id(move)] = self._encoding._actions.ids.get(move), move
            if known[0] is None:
                return None
            found.append(known[0])
        return found

    def __reduce__(self) -> tuple[object, ...]:
        return Table, (self._encoding, self.state, self.steps)


def check_all(tables: list[Table], actions: list[int]) -> int | None:
    """Return the first table whose action is not a legal one, if there is any."""
    for row in range(len(tables)):
        table = tables[row]
        if actions[row] not in table.choices():
            return row
    return None


def take_all(tables: list[Table], actions: list[int]) -> list[int]:
    """Take an action at each table, and return those whose game it ends."""
    ended = []
    for row in range(len(tables)):
        table = tables[row]
        table.take(actions[row])
        if table._position.turn is None:
            ended.append(row)
    return ended


def observe_all(tables: list[Table], pen: Pen, masks: bytearray) -> bytearray:
    """Write each mover's observation and mask, and return the movers."""
    movers, width = bytearray(len(tables)), len(masks) // len(tables)
    for row in range(len(tables)):
        table = tables[row]
        assert table._position.turn is not None
        movers[row] = table._position.turn
        table.observe(pen, table._position.turn)
        for action in table.choices():
            masks[row * width + action] = 1
    return movers
