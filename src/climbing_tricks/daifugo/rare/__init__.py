"""The rules of Daifugō that few tables play. They load on first use, as ``daifugo.rare``."""

from typing import Final

from climbing_tricks._core.published import publish as _publish
from climbing_tricks.daifugo import Rule

RULES: Final[tuple[type[Rule], ...]] = ()
"""Every rare rule, in the order of the catalogue."""

__all__ = [
    "RULES",
]
_publish(__name__, __all__)
