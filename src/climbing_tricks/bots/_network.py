# distutils: extra_compile_args = -O3 -funroll-loops
"""A small neural network, worked out without NumPy.

Its inputs are bytes, most of them zero, in which :data:`ONE` stands for 1. They come in two parts.
The position's part is added up once, and each move's part is then added to a copy of those sums.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

ONE: Final = 32
WIDEST: Final = 128
_MOST_INPUTS: Final = 2048
_ONE: Final = ONE  # compiled, this one is a machine word


class Pen:
    """Writes a network's inputs, one after another."""

    __slots__ = ("_at", "_inputs")

    def __init__(self) -> None:
        self._inputs, self._at = bytearray(_MOST_INPUTS), 0

    def number(self, value: float) -> None:
        """Write a number, which is cut to between 0 and 8."""
        self.add(self.space(1), value)

    def flag(self, is_set: bool) -> None:
        """Write 1 or 0."""
        self.add(self.space(1), is_set)

    def one_of(self, value: int, count: int) -> None:
        """Write some inputs and set one: the last for a higher value, and none for a negative."""
        first = self.space(count)
        if value >= 0:
            self.add(first + min(value, count - 1), 1)

    def space(self, count: int) -> int:
        """Leave some inputs at 0, and return the index of the first."""
        self._at += count
        return self._at - count

    def add(self, index: int, value: float) -> None:
        """Add to an input that has been written or left."""
        if value > 0:
            before = self._inputs[index]
            total = int(min(before + value * _ONE + 0.5, 255))
            self._inputs[index] = total

    def take(self) -> bytearray:
        """Return what has been written, and start afresh."""
        written = self._inputs[: self._at]
        self._inputs[: self._at], self._at = bytearray(self._at), 0
        return written


class Row:
    """A number for each unit of a layer."""

    __slots__ = ("size", "values")

    def __init__(self, values: Sequence[float]) -> None:
        if len(values) > WIDEST:  # compiled, nothing else guards the array
            raise ValueError(f"a layer has at most {WIDEST} units")
        self.size = len(values)
        self.values = [*values, *[0.0] * (WIDEST - self.size)]

    def copy(self) -> Row:
        """Return an equal row."""
        same = Row.__new__(Row)
        same.size, same.values = self.size, self.values[:]
        return same

    def add(self, other: Row, times: float) -> None:
        """Add a multiple of another row."""
        for unit in range(self.size):
            # With +=, the compiler would not add several units at a time.
            self.values[unit] = self.values[unit] + other.values[unit] * times


class Network:
    """Layers with a rectifier between each and the next. Threads may share a network.

    :param matrices: The weights of the position's inputs, those of the move's, and then those of
        each further layer. Each has a row for each input, and last a row of biases.
    """

    __slots__ = ("_layers", "_of_move", "_of_position")

    def __init__(self, matrices: Sequence[Sequence[Sequence[float]]]) -> None:
        layers = [[Row(row) for row in matrix] for matrix in matrices]
        self._of_position, self._of_move, self._layers = layers[0], layers[1], layers[2:]

    def outputs(self, position: bytearray) -> list[float]:
        """Return every output, for a network that takes no move."""
        last = self._finish(self._look(position), bytearray())
        return [last.values[unit] for unit in range(last.size)]

    def rate(self, position: bytearray, moves: list[bytearray]) -> list[float]:
        """Return the first output for each of a position's moves."""
        sums = self._look(position)
        return [self._finish(sums.copy(), move).values[0] for move in moves]

    def _look(self, position: bytearray) -> Row:
        sums: Row = self._of_position[-1]
        sums = sums.copy()
        sums.add(self._of_move[-1], 1)
        _take_in(sums, self._of_position, position)
        return sums

    def _finish(self, sums: Row, move: bytearray) -> Row:
        _take_in(sums, self._of_move, move)
        for rows in self._layers:
            below, sums = sums, rows[-1]
            sums = sums.copy()
            for unit in range(below.size):
                if below.values[unit] > 0:
                    sums.add(rows[unit], below.values[unit])
        return sums


def _take_in(sums: Row, rows: list[Row], inputs: bytearray) -> None:
    if len(inputs) != len(rows) - 1:
        raise ValueError(f"the weights are for {len(rows) - 1} inputs, not {len(inputs)}")
    step = 1.0 / _ONE
    for index in range(len(inputs)):
        value = inputs[index]
        if value:
            sums.add(rows[index], value * step)
