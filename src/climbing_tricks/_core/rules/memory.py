"""What a rule remembers."""

from __future__ import annotations

import copy
import typing
from collections.abc import Callable
from typing import Generic, Literal, TypeVar

from climbing_tricks._core.rules.frozen import check_frozen
from climbing_tricks._core.values.errors import RuleError

T = TypeVar("T")


class Memory(Generic[T]):
    """A rule's one remembered value. Assign it to the class attribute ``memory``.

    Read it with :meth:`Context.recall` and change it by yielding :class:`Remember`. The value must
    be immutable: numbers, text, cards, tuples, frozensets and frozen attrs classes. Match memory
    is saved, so name its type where the initial value does not show it:
    ``Memory[tuple[int, ...]]((), lasts="match")``.

    :param initial: The value at the start of each trick, game or match.
    :param lasts: When the value returns to ``initial``.
    :param public: Whether views show the value, in :attr:`View.facts`.
    :param renumber: For match memory, when :func:`next_game` has a ``roster`` that changes: given
        the value and the roster, returns the value for the next game. Without it a flag is kept,
        and any other value starts afresh, since it might name a player.
    """

    def __init__(
        self,
        initial: T,
        *,
        lasts: Literal["trick", "game", "match"] = "game",
        public: bool = False,
        renumber: Callable[[T, tuple[int | None, ...]], T] | None = None,
    ) -> None:
        self._initial = initial
        self._lasts = lasts
        self._public = public
        self._renumber = renumber
        self._rule = ""

    @property
    def _type(self) -> type:
        named = typing.get_args(getattr(self, "__orig_class__", None))
        return named[0] if named else type(self._initial)

    def _owned_by(self, rule: str) -> Memory[T]:
        """Return a checked copy for one rule, since subclasses inherit the declaration."""
        if self._lasts not in ("trick", "game", "match"):
            raise RuleError(rule, "needs its memory to last a 'trick', a 'game' or a 'match'")
        check_frozen(rule, self._initial)
        if self._lasts == "match" and self._type in (tuple, frozenset, type(None)):
            raise RuleError(
                rule, "must name the type of its match memory, as in Memory[tuple[int, ...]](...)"
            )
        owned = copy.copy(self)
        owned._rule = rule
        return owned
