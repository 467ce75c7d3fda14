"""What one player may know of a game of Daifugō."""

from __future__ import annotations

from collections.abc import Mapping
from typing import cast

import attrs

from climbing_tricks._core import view
from climbing_tricks._core.engine.game import engine_for
from climbing_tricks._core.values.cards import CardSet, mask_of
from climbing_tricks._core.values.containers import FrozenMap
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo._cache.foresight import kinds_of_effect
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import IS_REVERSED, REVOLUTION, Position
from climbing_tricks.daifugo._model.answers import Lock
from climbing_tricks.daifugo._model.classes import SocialClass, classes_of
from climbing_tricks.daifugo._model.moves import PASS, Move, Play
from climbing_tricks.daifugo._model.state import Outcome


@attrs.frozen(kw_only=True)
class View(view.View[Move]):
    """A game of Daifugō from one seat. Its phases are ``"exchange"``, ``"play"`` and ``"over"``."""

    outcome: Outcome | None
    """How the game ended, once it has."""
    table: Play | None
    """The play to beat; ``None`` on a lead."""
    owner: int | None
    """Who made that play."""
    trick: tuple[Play, ...]
    """This trick's plays, from the lead on."""
    waiting: tuple[int, ...]
    """The players who have yet to answer the table before it clears."""
    sitting_out: tuple[int, ...]
    """The players whose pass holds for the rest of the trick."""
    locks: Mapping[str, Lock]
    """The locks in force, by rule id."""
    is_revolution: bool
    """Whether a revolution is in force."""
    is_reversed: bool
    """Whether low ranks are strong: under a revolution or a temporary reversal, but not both."""
    is_clockwise: bool
    """Whether play follows the seating."""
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

    def leads(self, cards: CardSet | None = None) -> tuple[Play, ...]:
        """Return every play that the hand, or these cards, could make on an empty table.

        It serves to plan ahead, so it ignores whose turn it is and what rules might forbid then.
        """
        held = mask_of(self.hand if cards is None else cards) & self.deck._mask
        return tuple(self._engine().leads(self.is_revolution)(held))

    def effects_of(
        self, play: Play, *, is_last: bool = False, is_revolution: bool | None = None
    ) -> frozenset[type]:
        """Return the kinds of effect that leading a play would have, such as :class:`ClearTable`.

        A rule whose answer rests on more than the play and the order of the ranks is left out.

        :param is_last: Whether the play empties the hand. :class:`Disqualify` then means a foul.
        :param is_revolution: The order to assume; by default the present one.
        """
        revolution = self.is_revolution if is_revolution is None else is_revolution
        return kinds_of_effect(self._engine(), play, REVOLUTION if revolution else 0, is_last)

    def _engine(self) -> Engine:
        return cast(Engine, engine_for(self.rules, len(self.seating)))


def view_of(position: Position, player: int | None) -> View:
    """Build a view from the facts that are allowed."""
    slow, top = position.slow, position.top
    return View(
        **view.shared_fields(position, player),
        phase=slow.phase,
        table=top,
        owner=None if top is None else position.owner,
        trick=position.trick,
        waiting=position.clockwise(position.waiting & position.active),
        sitting_out=position.clockwise(position.sitting_out),
        locks=FrozenMap(dict(position.locks)),
        is_revolution=bool(position.order & REVOLUTION),
        is_reversed=IS_REVERSED[position.order],
        is_clockwise=position.is_clockwise,
        active=position.clockwise(position.active),
        finishers=slow.finishers,
        losers=slow.demoted[::-1] + slow.disqualified[::-1],
        standings=slow.classes,
        classes=classes_of(slow.classes, len(position.hands)),
        titles=position.engine.titles[slow.classes],
    )


def default_move(seen: View) -> Move:
    """Pass, or else part with as little as possible."""
    moves = seen.legal_moves
    if seen.decision is not None:
        return moves[0]
    if PASS in moves:
        return PASS
    direction = -1 if seen.is_reversed else 1
    plays = [move for move in moves if isinstance(move, Play)]
    return min(plays, key=lambda play: (play.jokers, play.size, direction * play.low))
