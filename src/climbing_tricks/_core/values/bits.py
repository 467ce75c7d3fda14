"""Counting and finding a mask's cards. Compiled modules get the versions in ``bits.pxd``."""

from typing import Final

count: Final = int.bit_count


def lowest_index(cards: int) -> int:
    """Return the index of the lowest card of a mask that has one."""
    return (cards & -cards).bit_length() - 1
