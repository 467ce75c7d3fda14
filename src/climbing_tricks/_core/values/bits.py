"""Counting a mask's cards. Compiled modules get the version in ``bits.pxd`` instead."""

from typing import Final

count: Final = int.bit_count
