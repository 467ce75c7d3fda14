"""An engine is a rule set made ready for one number of players."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from climbing_tricks._core.engine.stage import MakeContext, Reader, Stage
from climbing_tricks._core.rules.hooks import gather, yielded

if TYPE_CHECKING:
    from climbing_tricks._core.engine.game import AnyGame
    from climbing_tricks._core.rules.memory import Memory
    from climbing_tricks._core.rules.ruleset import RuleSet
    from climbing_tricks._core.values.masks import Mask


class Engine:
    """What the engines of both games have. Each game adds its setup and its stages.

    This class calls every hook every time. Each game's ``_cache`` has a subclass that remembers.
    """

    def __init__(self, game: AnyGame, rules: RuleSet[Any], players: int) -> None:
        self.game = game
        # Every move needs these three, and they are quicker to reach here than in ``game``.
        self.list_moves, self.make_move, self.state = game.list_moves, game.make_move, game.state
        self.rules = rules
        self.players = players
        self.deck: Mask = 0
        self.ends_match = gather(rules, "ends_match")
        self.clues = gather(rules, "clues")
        self.memories = {
            rule.id: cast("Memory[object]", rule.memory)
            for rule in rules
            if hasattr(rule, "memory")
        }
        self.initial_memory = {rule: memory._initial for rule, memory in self.memories.items()}
        self.trick_memory = {
            rule: memory._initial
            for rule, memory in self.memories.items()
            if memory._lasts == "trick"
        }
        self.public_memory = tuple(rule for rule, memory in self.memories.items() if memory._public)

    def stage(self, name: str, make_context: MakeContext, read: Reader = yielded) -> Stage:
        """Return the stage at which the hooks of that name are called."""
        return Stage(gather(self.rules, name), make_context, read)
