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
    """A kind of play other than a group of one rank, such as a sequence.

    Subclass it, define :meth:`plays`, and yield an instance from the hook :meth:`Rule.shapes`. The
    engine uses :meth:`plays` to list, judge and parse moves alike. Cards of one rank always count
    as a group, unless they are more than :attr:`Setup.largest_group`.
    """

    name: ClassVar[str]
    """The shape's name, such as ``"sequence"``. Its plays have this as :attr:`Play.shape`."""

    @property
    def is_one_suit(self) -> bool:
        """Whether a play's cards must share a suit. :meth:`plays` then gets one suit at a time."""
        return False

    @property
    def ignores_other_cards(self) -> bool:
        """Whether a play depends only on its own cards, and not on the rest of the hand.

        It is false if, say, a joker may only replace a card that the hand lacks. Return ``True`` if
        you can, since the engine then lists the plays of a one-suit shape much faster.
        """
        return False

    @property
    def joins(self) -> bool:
        """Whether this shape adds plays to another rule's shape that has the same name.

        For example, a rule can add A-2-3 to the sequences. The other shape's :meth:`beats` then
        compares the plays of both.
        """
        return False

    def when_reversed(self) -> Shape:
        """Return the shape to use while low ranks are strong. By default it is this shape."""
        return self

    def plays(self, cards: CardSet) -> Iterable[Play]:
        """Yield every play of this shape that some of these cards make, in any order."""
        raise NotImplementedError

    def beats(self, play: Play, table: Play, is_reversed: bool) -> bool:
        """Say whether a play beats the ``table``, which has the same shape and size.

        By default the play whose lowest card is higher wins, or lower if ``is_reversed``.
        """
        return play.low < table.low if is_reversed else play.low > table.low


@attrs.frozen(repr=False)
class Allow:
    """Plays that may go on the table without beating it, such as ♠3 on a lone joker.

    Yield it from the hook :meth:`Rule.allows`.
    """

    cards: CardSet = attrs.field(validator=_CARDS)
    """The cards that such a play is made from, jokers included."""
    size: int | None = attrs.field(default=None, validator=validators.optional(_SIZE))
    """How many cards the play has; by default any number."""
    shape: str = attrs.field(default=GROUP, validator=validators.instance_of(str), kw_only=True)
    """The name of the play's shape; by default a group."""
    where: Callable[[Play], bool] | None = attrs.field(default=None, kw_only=True)
    """A further test that the play must pass."""
    through_locks: bool = attrs.field(default=False, kw_only=True)
    """Whether the play is allowed even where a :class:`Lock` would refuse it."""


@attrs.frozen
class Lock:
    """An effect that restricts what may be played until the table clears, as a suit lock does.

    Subclass it with ``@attrs.frozen``, and define :meth:`admits`. Each rule has one lock at a time,
    so a rule's new lock replaces its old lock. Every player can see the locks. If a lock would
    leave the leader nothing to play, it is ignored for that lead.
    """

    text: Text = attrs.field(validator=validators.instance_of(Text))
    """What the lock demands. Players read it when the lock begins, and when it refuses a play."""

    def admits(self, play: Play, game: Context) -> bool:
        """Say whether a play that could answer the table gets past this lock."""
        raise NotImplementedError


@attrs.frozen(repr=False)
class Reaction:
    """A group that players may put down out of turn, such as two fours that stop an eight cut.

    Yield it from :meth:`Rule.reactions` or :meth:`Rule.interruptions`. The engine asks, in turn,
    each player who is still in the trick and holds at least ``size`` cards. It asks even those who
    lack the right cards, so that being asked gives nothing away.

    Once a player reacts, the others are not asked, and the reaction becomes the play to beat (but
    see :attr:`to`). A reaction ignores locks, and the hook ``after_play`` is not called for it. The
    hook ``forbids`` does apply, and a player can go out, or foul, by reacting.
    """

    prompt: Text | str
    """The question that the players are asked."""
    cards: CardSet = attrs.field(validator=_CARDS)
    """The cards that the group is made from, jokers included."""
    size: int = attrs.field(validator=_SIZE)
    """How many cards the group has."""
    effects: Sequence[Effect] = attrs.field(validator=validators.instance_of((list, tuple)))
    """What the reaction causes. These replace any clear or skips that the earlier play caused."""
    where: Callable[[Play], bool] | None = attrs.field(default=None, kw_only=True)
    """A further test that the group must pass."""
    owner_too: bool = attrs.field(default=False, kw_only=True)
    """Whether the player who has just played is asked too, last of all."""
    players: Sequence[int] | None = attrs.field(default=None, kw_only=True)
    """If given, exactly who may be asked, even if they sit out. Choose them by public facts."""
    to: Literal["pile", "table"] | None = attrs.field(
        default=None, validator=validators.in_(("pile", "table", None)), kw_only=True
    )
    """If given, the cards are only discarded to this zone, and do not become the play to beat.

    The earlier play then stays the play to beat, any clear or skips that it caused still happen,
    and the players are asked again whether they react.
    """
