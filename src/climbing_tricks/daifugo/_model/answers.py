"""How a rule widens or narrows what can be played: shapes, permissions, locks and reactions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, ClassVar, Literal

import attrs
from attrs import validators

from climbing_tricks._core.values.cards import CardSet
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo._model.moves import GROUP, Play

if TYPE_CHECKING:
    from climbing_tricks.daifugo._model.context import Context
    from climbing_tricks.daifugo._model.effects import Effect

_CARDS = validators.instance_of(CardSet)
_SIZE = validators.and_(validators.instance_of(int), validators.ge(1))


@attrs.frozen
class Shape:
    """A way to combine cards other than a group. Subclass it, and yield it from ``shapes``.

    :meth:`plays` serves listing, judging and parsing alike, so they cannot disagree. Cards of one
    rank are a group wherever the setup allows a group of that size, and otherwise can be a shape.
    """

    name: ClassVar[str]
    """What :attr:`Play.shape` says for these plays."""

    @property
    def is_one_suit(self) -> bool:
        """Whether natural cards must share a suit. :meth:`plays` then gets one suit at a time."""
        return False

    @property
    def ignores_other_cards(self) -> bool:
        """Whether a hand that holds a play's cards can make the play, whatever else it holds.

        That is not so if, say, a joker may only replace a card that the hand lacks. Where it is so,
        the engine lists the plays of a one-suit shape much faster.
        """
        return False

    @property
    def joins(self) -> bool:
        """Whether these plays join another rule's shape of the same name, as A-2-3 joins sequences.

        That shape's :meth:`beats` then compares them all.
        """
        return False

    def when_reversed(self) -> Shape:
        """Return the shape that makes the plays while low ranks are strong: by default this one."""
        return self

    def plays(self, cards: CardSet) -> Iterable[Play]:
        """Yield every play of this shape that some of these cards make, in any order."""
        raise NotImplementedError

    def beats(self, play: Play, table: Play, is_reversed: bool) -> bool:
        """Say whether a play beats another of this shape and size. By default, by being higher."""
        return play.low < table.low if is_reversed else play.low > table.low


@attrs.frozen(repr=False)
class Allow:
    """Plays that may answer the table although they do not beat it in the ordinary way."""

    cards: CardSet = attrs.field(validator=_CARDS)
    """The cards that such a play is made from, jokers included."""
    size: int | None = attrs.field(default=None, validator=validators.optional(_SIZE))
    """How many cards it has; by default any number."""
    shape: str = attrs.field(default=GROUP, validator=validators.instance_of(str), kw_only=True)
    """Its shape."""
    where: Callable[[Play], bool] | None = attrs.field(default=None, kw_only=True)
    """A further test that it must pass."""
    through_locks: bool = attrs.field(default=False, kw_only=True)
    """Whether it ignores locks."""


@attrs.frozen
class Lock:
    """An effect that restricts plays until the table clears. Subclass it as a frozen class.

    A rule has one lock at a time, so its new lock replaces its old one. Locks are public.
    One that would leave a leader no play is ignored for that lead.
    """

    text: Text = attrs.field(validator=validators.instance_of(Text))
    """What the lock demands. It is both the announcement and the refusal."""

    def admits(self, play: Play, game: Context) -> bool:
        """Say whether a play that could answer the table gets past this lock."""
        raise NotImplementedError


@attrs.frozen(repr=False)
class Reaction:
    """A group that may be put down out of turn, before the table clears or the turn moves on.

    Each active player who is not sitting out and holds enough cards is asked in turn, able or not.
    The first to react closes the window, and their play becomes the one on the table. It ignores
    locks and triggers no ``after_play``, but ``forbids`` applies to it, and it can be a finish or
    a foul. With ``to``, its cards are only discarded.
    """

    prompt: Text | str
    """The question."""
    cards: CardSet = attrs.field(validator=_CARDS)
    """The cards that the group is made from, jokers included."""
    size: int = attrs.field(validator=_SIZE)
    """How many cards it has."""
    effects: Sequence[Effect] = attrs.field(validator=validators.instance_of((list, tuple)))
    """What it causes, in place of the clear or the skips that were due."""
    where: Callable[[Play], bool] | None = attrs.field(default=None, kw_only=True)
    """A further test that it must pass."""
    owner_too: bool = attrs.field(default=False, kw_only=True)
    """Whether the player who has just played is asked too, last of all."""
    players: Sequence[int] | None = attrs.field(default=None, kw_only=True)
    """The only players who are asked, even if they sit out. Choose them by public facts."""
    to: Literal["pile", "table"] | None = attrs.field(
        default=None, validator=validators.in_(("pile", "table", None)), kw_only=True
    )
    """Where the cards go if they do not become the play to beat.

    That play, its owner and the clear or skips that are due all stay, and the window opens again.
    """
