"""What one player may know of a game of Daifugō."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

import attrs

from climbing_tricks._core import view
from climbing_tricks._core.cache.engines import engine_in_use
from climbing_tricks._core.values.cards import Card, CardSet, mask_of
from climbing_tricks._core.values.containers import FrozenMap
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo._cache.from_view import kinds_of_effect, known_strengths
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.answers import Lock
from climbing_tricks.daifugo._model.classes import SocialClass, classes_of
from climbing_tricks.daifugo._model.context import tiers
from climbing_tricks.daifugo._model.moves import Move, Play
from climbing_tricks.daifugo._model.state import Outcome


@attrs.frozen(kw_only=True)
class View(view.View[Move]):
    """A game of Daifugō from one seat. Its phases are ``"exchange"``, ``"play"`` and ``"over"``."""

    outcome: Outcome | None
    """How the game ended; ``None`` until it is over."""
    table: Play | None
    """The play to beat, as changed by any :class:`CountAs`; ``None`` on a lead."""
    owner: int | None
    """Who made the play on the table; ``None`` on a lead."""
    trick: tuple[Play, ...]
    """This trick's plays, from the lead on."""
    waiting: tuple[int, ...]
    """The players who still get a turn before the table clears, if nobody plays."""
    sitting_out: tuple[int, ...]
    """The players who have no more turns in this trick, as after a pass under ``pass-lock``."""
    locks: Mapping[str, Lock]
    """The locks in force, by rule id."""
    is_revolution: bool
    """Whether a revolution is in force."""
    is_reversed: bool
    """Whether low ranks are strong, through a revolution or a :class:`ReverseOrder`.

    The two cancel out, so this is false while both are in force.
    """
    is_clockwise: bool
    """Whether play goes clockwise, in the order of ``seating``."""
    active: tuple[int, ...]
    """The players who are still in the game, clockwise."""
    finishers: tuple[int, ...]
    """The players who have gone out legally, in order."""
    losers: tuple[int, ...]
    """The players who have been demoted or disqualified, from better to worse."""
    standings: tuple[int, ...] | None
    """The players by their current class, best first; ``None`` in a game without classes."""
    classes: tuple[SocialClass, ...]
    """Each player's current class."""
    titles: tuple[Text, ...] = attrs.field(repr=False)
    """The name that this table gives to each player's current class."""

    def leads(self, cards: CardSet | None = None) -> Sequence[Play]:
        """Return every play that the hand, or these cards, could make on an empty table.

        This is for planning ahead, so it ignores whose turn it is and what the rules might forbid
        by then. The result is usually a tuple. If the cards make hundreds of runs, it is a sequence
        that builds each play when you read it.
        """
        held = mask_of(self.hand if cards is None else cards) & self.deck._mask
        return self._engine().beaters(None, self.is_revolution)(held)

    def effects_of(
        self, play: Play, *, is_last: bool = False, is_revolution: bool | None = None
    ) -> frozenset[type]:
        """Return the kinds of effect that leading a play would have, such as :class:`ClearTable`.

        The answer uses only what this view knows. A rule that depends on something hidden, such as
        the cards in another hand, is left out.

        :param is_last: Whether the play empties the hand. :class:`Disqualify` then means a foul.
        :param is_revolution: Whether to assume a revolution; by default as the game is now.
        """
        revolution = self.is_revolution if is_revolution is None else is_revolution
        return kinds_of_effect(self._engine(), self, play, revolution, is_last)

    def strength(self, card: Card) -> float:
        """Return a card's strength now, as the rules have set it: see :meth:`Rule.strength`.

        A rule that reads something which this view hides is left out.
        """
        return known_strengths(self._engine(), self)(card)

    def by_strength(self, cards: CardSet) -> tuple[CardSet, ...]:
        """Sort cards into sets of equal :meth:`strength`, from the strongest down."""
        return tiers(cards, known_strengths(self._engine(), self))

    def _engine(self) -> Engine:
        return cast(Engine, engine_in_use(self.rules, len(self.seating)))


def view_of(position: Position, player: int | None) -> View:
    """Build a view from the facts that are allowed."""
    top = position.top
    return View(
        **view.shared_fields(position, player),
        phase=position.phase,
        table=top,
        owner=None if top is None else position.owner,
        trick=position.trick,
        waiting=position.clockwise(position.waiting & position.active),
        sitting_out=position.clockwise(position.sitting_out),
        locks=FrozenMap({held.rule: held.lock for held in position.locks}),
        is_revolution=position.is_revolution,
        is_reversed=position.is_reversed,
        is_clockwise=position.is_clockwise,
        active=position.clockwise(position.active),
        finishers=position.finishers,
        losers=position.demoted[::-1] + position.disqualified[::-1],
        standings=position.classes,
        classes=classes_of(position.classes, position.engine.players),
        titles=position.engine.titles(position.classes),
    )
