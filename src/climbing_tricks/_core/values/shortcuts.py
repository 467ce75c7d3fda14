"""Things that Python does itself. Compiled modules get quicker versions from ``shortcuts.pxd``."""

import types
from collections.abc import Callable
from typing import Final

address_of: Final = id
"""Returns a number that no other living object has."""
new_tuple: Final = tuple.__new__
"""Given a named tuple's class and a tuple of its fields, makes the named tuple."""
place_of: Final[Callable[[tuple[object, ...], object], int]] = tuple.index
"""Returns the index of an item in a tuple that has each item only once."""
set_slot: Final = types.MemberDescriptorType.__set__
"""Given a slot, an object and a value, fills the object's slot."""


def below(index: int, size: int) -> int:
    """Return an index if it lies within a size. Compiled, nothing else guards a native array."""
    if not 0 <= index < size:
        raise IndexError("index out of range")
    return index
