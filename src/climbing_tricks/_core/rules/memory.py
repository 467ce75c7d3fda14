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
    """A value that a rule remembers between moves. Assign it to the class attribute ``memory``.

    Read the value with :meth:`Context.recall`, and change it by yielding :class:`Remember`. It must
    be immutable: a number, text, cards, a tuple, a frozenset or a frozen attrs class. A memory that
    lasts the match is written into saves, so name its type if the initial value does not show the
    type in full: ``Memory[tuple[int, ...]]((), lasts="match")``.

    :param initial: The value to start with.
    :param lasts: The value returns to ``initial`` after each ``"trick"``, ``"game"`` or
        ``"match"``.
    :param public: Whether views show the value, in :attr:`View.facts`.
    :param renumber: For a memory that lasts the match, when :func:`next_game` is given a ``roster``
        that changes the players. It is called as ``renumber(value, roster)``, and returns the value
        for the next game. Without it, a ``bool`` is kept, and any other value returns to
        ``initial``, since it might hold a player's old number.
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
