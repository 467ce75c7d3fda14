"""Best play, worked out exactly."""

from climbing_tricks._core.published import publish as _publish
from climbing_tricks.analysis._budget import BudgetError
from climbing_tricks.analysis._solve import Solution, solve

__all__ = ["BudgetError", "Solution", "solve"]
_publish(__name__, __all__)
