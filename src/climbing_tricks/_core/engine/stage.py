"""A stage is a point in a game at which the engine calls one hook of every rule."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from climbing_tricks._core.rules.hooks import Answers, Hook

if TYPE_CHECKING:
    from climbing_tricks._core.engine.position import Position
    from climbing_tricks._core.values.moves import Move

MakeContext: TypeAlias = Callable[..., object]
"""Given a position, a player and a move, returns the context that a stage's hooks get."""
Reader: TypeAlias = Callable[..., Answers]
"""Given a rule's id, its hook and a context, calls the hook and returns its answers."""


class Stage:
    """The hooks of one stage, with the way to call them."""

    __slots__ = ("hooks", "make_context", "read")

    def __init__(self, hooks: tuple[Hook, ...], make_context: MakeContext, read: Reader) -> None:
        self.hooks = hooks
        """A cache takes out those that it knows never have anything to say."""
        self.make_context = make_context
        self.read = read

    def answers(self, position: Position, player: int | None, move: Move | None = None) -> Answers:
        """Return what all the hooks say. The stage is about ``player``, and perhaps a move."""
        context = self.make_context(position, player, move)
        answers: list[tuple[str, object]] = []
        for hook in self.hooks:
            answers += self.read(hook.rule, hook.function, context)
        return answers

    def hooks_for(
        self, position: Position, player: int | None, move: Move | None = None
    ) -> tuple[Hook, ...]:
        """Return the hooks that may have something to say, for the caller to call itself."""
        return self.hooks
