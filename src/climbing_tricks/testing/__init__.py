"""Tools for testing house rules, and programs that use the library.

Only :mod:`climbing_tricks.testing.strategies` needs Hypothesis.
"""

from climbing_tricks._core.published import publish as _publish
from climbing_tricks.testing._checker import check_game, check_rule
from climbing_tricks.testing._failures import CheckError, CheckWarning
from climbing_tricks.testing._scripts import daifugo_position, mighty_position, play

__all__ = [
    "CheckError",
    "CheckWarning",
    "check_game",
    "check_rule",
    "daifugo_position",
    "mighty_position",
    "play",
]
_publish(__name__, __all__)
