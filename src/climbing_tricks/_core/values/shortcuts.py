"""Two of Python's own methods. Compiled modules get quicker versions from ``shortcuts.pxd``."""

import types
from collections.abc import Callable
from typing import Final

place_of: Final[Callable[[tuple[object, ...], object], int]] = tuple.index
"""Returns the index of an item in a tuple that has each item only once."""
set_slot: Final = types.MemberDescriptorType.__set__
"""Given a slot, an object and a value, fills the object's slot."""
