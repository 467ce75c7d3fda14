"""What the hooks of Daifugō read."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from climbing_tricks._core.rules import context
from climbing_tricks._core.rules.hooks import collect
from climbing_tricks._core.values.cards import Rank
from climbing_tricks.daifugo._engine.position import IS_REVERSED, REVOLUTION, Position

if TYPE_CHECKING:
    from climbing_tricks.daifugo._model.answers import Lock
    from climbing_tricks.daifugo._model.effects import Effect
    from climbing_tricks.daifugo._model.moves import Play


class Context(context.Context):
    """A game of Daifugō as a rule reads it.

    Beside the hands, its zones are ``"table"`` (this trick's cards) and ``"pile"`` (those cleared
    or discarded), both face up, and ``"aside"``, face down.
    """

    __slots__ = ()
    _position: Position

    @property
    def table(self) -> Play | None:
        """The play to beat; ``None`` on a lead."""
        return self._position.top

    @property
    def owner(self) -> int | None:
        """Who made the play on the table."""
        return None if self._position.top is None else self._position.owner

    @property
    def trick(self) -> tuple[Play, ...]:
        """This trick's plays, from the lead to the one on the table."""
        return self._position.trick

    @property
    def is_revolution(self) -> bool:
        """Whether a revolution is in force."""
        return bool(self._position.order & REVOLUTION)

    @property
    def is_reversed(self) -> bool:
        """Whether low ranks are strong: under a revolution or a temporary reversal, not both."""
        return IS_REVERSED[self._position.order]

    @property
    def can_revolt(self) -> bool:
        """Whether a revolution would have any effect."""
        return self._position.slow.can_revolt

    @property
    def will_clear(self) -> bool:
        """Whether an effect that has landed is going to clear the table."""
        return self._position.turn is None and self._position.pending.clear is not None

    @property
    def locks(self) -> Mapping[str, Lock]:
        """The locks in force, by rule id."""
        return dict(self._position.locks)

    @property
    def active(self) -> tuple[int, ...]:
        """The players who are still in the game, clockwise."""
        return self._position.clockwise(self._position.active)

    @property
    def standings(self) -> tuple[int, ...] | None:
        """The players by their current class, best first; ``None`` in a game without classes."""
        return self._position.slow.classes

    def groups(self, size: int) -> tuple[Play, ...]:
        """Return the groups of that size in the hand of ``player``, jokers filling in."""
        position = self._position
        return position.engine.groups[size](position.hands[self.player])

    def in_turn(self, first: int) -> tuple[int, ...]:
        """Return the active players in the current direction, from the seat of ``first`` on."""
        return tuple(self._position.in_turn(self.players[first], self._position.active))

    def next_player(self, player: int) -> int:
        """Return the first active player after this one, in the current direction."""
        return self._position.after(self.players[player], self._position.active or -1)


class PlayContext(Context):
    """A play, with the game around it. Each hook says whether that is before or after the play."""

    __slots__ = ("_effects", "move")

    move: Play
    """The play."""

    def __init__(
        self, position: Position, player: int, move: Play, effects: list[tuple[str, Effect]] | None
    ) -> None:
        self._position = position
        self._player = player
        self._effects = effects
        self.move = move

    def has_rank(self, rank: Rank) -> bool:
        """Say whether the play holds that rank, as a natural card or by a joker."""
        return self.move.count(rank) > 0

    @property
    def effects(self) -> tuple[Effect, ...]:
        """What all rules' ``after_play`` yield for this play. Inside that hook it is empty."""
        if self._effects is None:
            inner = PlayContext(self._position, self.player, self.move, [])
            self._effects = collect(self._position.engine.after_play, inner)
        return tuple([effect for _, effect in self._effects])


class FinishContext(Context):
    """The game just after ``player`` has gone out."""

    __slots__ = ()

    @property
    def is_legal(self) -> bool:
        """Whether they went out without being disqualified."""
        return self.player not in self._position.slow.disqualified

    @property
    def is_first(self) -> bool:
        """Whether this is the game's first legal finish."""
        return self._position.slow.finishers == (self.player,)


class EndContext(Context):
    """A game in which every player has a place. Its scores are not yet in ``match``."""

    __slots__ = ("places",)

    places: tuple[int, ...]
    """The players, best first."""

    def __init__(self, position: Position, places: tuple[int, ...]) -> None:
        super().__init__(position, None)
        self.places = places

    @property
    def resets_classes(self) -> bool:
        """Whether the next game will be without classes. ``after_game`` decides this."""
        return self._position.slow.next_classes is None
