"""Best play, worked out exactly."""

from climbing_tricks._core.published import publish as _publish
from climbing_tricks.analysis._budget import BudgetError
from climbing_tricks.analysis._solve import Solution, solve
from climbing_tricks.analysis._way_out import sure_way_out

__all__ = ["BudgetError", "Solution", "solve", "sure_way_out"]
_publish(__name__, __all__)
