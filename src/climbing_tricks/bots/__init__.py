"""Players that see only a view, and an arena to compare them in."""

from climbing_tricks._core.published import publish as _publish
from climbing_tricks.bots._basic import Bot, HeuristicBot, RandomBot
from climbing_tricks.bots._comparison import Comparison
from climbing_tricks.bots._duplicate import arena, compare
from climbing_tricks.bots._expert import ExpertBot
from climbing_tricks.bots._policy import PolicyBot
from climbing_tricks.bots._report import Estimate, Failure, Report
from climbing_tricks.bots._review import Mistake, Review, review
from climbing_tricks.bots._search import SearchBot

__all__ = [
    "Bot",
    "Comparison",
    "Estimate",
    "ExpertBot",
    "Failure",
    "HeuristicBot",
    "Mistake",
    "PolicyBot",
    "RandomBot",
    "Report",
    "Review",
    "SearchBot",
    "arena",
    "compare",
    "review",
]
_publish(__name__, __all__)
