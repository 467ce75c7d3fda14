"""The inside of a state, which is one position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from climbing_tricks._core.engine.position import Position
    from climbing_tricks._core.state import State


class Holder:
    """The base of :class:`State`, through which compiled code reaches the position directly."""

    __slots__ = ("_position",)

    _position: Position


def hold(position: Position) -> State[Any, Any]:
    """Return the state of a position, which must not change from here on."""
    kind = position.engine.state
    state = kind.__new__(kind)
    holder: Holder = state
    holder._position = position
    return state
