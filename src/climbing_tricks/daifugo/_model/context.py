"""What the hooks of Daifugō read."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, cast

from climbing_tricks._core.engine.position import EVERYBODY
from climbing_tricks._core.rules import context
from climbing_tricks._core.rules.hooks import Answers, call, collect
from climbing_tricks._core.values.cards import NO_CARDS, Card, CardSet, Rank
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.daifugo._model.amending import standing

if TYPE_CHECKING:
    from climbing_tricks.daifugo._engine.position import Position
    from climbing_tricks.daifugo._model.answers import Lock
    from climbing_tricks.daifugo._model.effects import Effect
    from climbing_tricks.daifugo._model.moves import Play
    from climbing_tricks.daifugo._model.setup import Setup


class Context(context.Context["Position"]):
    """A game of Daifugō as a rule reads it.

    Beside the hands, its zones are ``"table"`` (this trick's cards) and ``"pile"`` (those cleared
    or discarded), both face up, and ``"aside"``, face down.
    """

    __slots__ = ()

    @property
    def setup(self) -> Setup:
        """The deck and the other settings that the rules fixed before the match began."""
        return self._position.engine.setup

    @property
    def phase(self) -> str:
        """``"deal"`` before the cards are dealt, then ``"exchange"``, ``"play"`` and ``"over"``."""
        return self._position.phase

    @property
    def table(self) -> Play | None:
        """The play to beat, as changed by any :class:`CountAs`; ``None`` on a lead."""
        return self._position.top

    @property
    def owner(self) -> int | None:
        """Who made the play on the table; ``None`` on a lead."""
        return None if self._position.top is None else self._position.owner

    @property
    def trick(self) -> tuple[Play, ...]:
        """This trick's plays as they were put down, from the lead to the one on the table."""
        return self._position.trick

    @property
    def is_revolution(self) -> bool:
        """Whether a revolution is in force."""
        return self._position.is_revolution

    @property
    def is_reversed(self) -> bool:
        """Whether low ranks are strong, through a revolution or a :class:`ReverseOrder`.

        The two cancel out, so this is false while both are in force.
        """
        return self._position.is_reversed

    @property
    def can_revolt(self) -> bool:
        """Whether a revolution can still happen in this game: see :class:`BlockRevolutions`."""
        return self._position.can_revolt

    @property
    def will_clear(self) -> bool:
        """Whether the table is about to clear, by a :class:`ClearTable` already carried out."""
        return self._position.will_clear()

    @property
    def will_skip(self) -> tuple[int, ...]:
        """The players who are about to lose a turn to a :class:`Skip` already carried out."""
        return () if self._position.turn is not None else tuple(self._position.to_be_skipped())

    @property
    def waiting(self) -> tuple[int, ...]:
        """The players who still get a turn before the table clears, if nobody plays; clockwise."""
        return self._position.clockwise(self._position.waiting & self._position.active)

    @property
    def sitting_out(self) -> tuple[int, ...]:
        """The players who have no more turns in this trick, clockwise."""
        return self._position.clockwise(self._position.sitting_out)

    @property
    def locks(self) -> Mapping[str, Lock]:
        """The locks in force, by rule id."""
        return {held.rule: held.lock for held in self._position.locks}

    @property
    def active(self) -> tuple[int, ...]:
        """The players who are still in the game, clockwise."""
        return self._position.clockwise(self._position.active)

    @property
    def standings(self) -> tuple[int, ...] | None:
        """The players by their current class, best first; ``None`` in a game without classes."""
        return self._position.classes

    def strength(self, card: Card) -> float:
        """Return a card's strength as all rules have set it: see :meth:`Rule.strength`."""
        for rule, strength in self._position.engine.strength:
            if (answer := call(rule, strength, card, self)) is not None:
                if not isinstance(answer, int | float):
                    raise RuleError(
                        rule, f"gave a {type(answer).__name__} where a strength belongs"
                    )
                return answer
        return usual_strength(card, not card.is_joker and self.is_reversed)

    def by_strength(
        self, cards: CardSet, *, is_revolution: bool | None = None
    ) -> tuple[CardSet, ...]:
        """Sort cards into sets of equal strength, from the strongest down.

        :param is_revolution: ``True`` sorts as in a revolution and ``False`` as outside one, both
            ignoring any :class:`ReverseOrder`. By default the order now in force is used.
        """
        if is_revolution is None:
            return tiers(cards, self.strength)
        return tiers(cards, Context(self._position.in_order(is_revolution), self._player).strength)

    def groups(self, size: int) -> tuple[Play, ...]:
        """Return every group of that size that ``player`` holds, including those with jokers."""
        return self._position.groups(self.player, size)

    def in_turn(self, first: int) -> tuple[int, ...]:
        """Return the active players in the current direction, from the seat of ``first`` on."""
        return tuple(self._position.in_turn(self.players[first], self._position.active))

    def next_player(self, player: int) -> int:
        """Return the first active player after this one, in the current direction."""
        return self._position.after(self.players[player], self._position.active or EVERYBODY)


def usual_strength(card: Card, is_reversed: bool) -> int:
    """Return a card's strength where no rule changes it."""
    step = card._index // 4
    return 12 - step if is_reversed and not card.is_joker else step


def tiers(cards: CardSet, strength_of: Callable[[Card], float]) -> tuple[CardSet, ...]:
    """Sort cards into sets of equal strength, from the strongest down."""
    equals: dict[float, CardSet] = {}
    for card in cards:
        strength = strength_of(card)
        equals[strength] = equals.get(strength, NO_CARDS) | CardSet(card)
    return tuple([equals[strength] for strength in sorted(equals, reverse=True)])


class PlayContext(Context):
    """A :class:`Context` for a hook that is about one play, which is :attr:`move`.

    Each hook says whether its context shows the game before or after that play.
    """

    __slots__ = ("_effects", "_move")

    def __init__(
        self,
        position: Position,
        player: int | None,
        move: Play | None,
        effects: Iterable[tuple[str, object]] | None = None,
    ) -> None:
        Context.__init__(self, position, player)
        self._move = move
        self._effects = effects

    @property
    def move(self) -> Play:
        """The play."""
        if self._move is None:
            raise self._position.lacking("move")
        return self._move

    def has_rank(self, rank: Rank) -> bool:
        """Say whether the play has a card of that rank, or a joker that stands for that rank."""
        return self.move.count(rank) > 0

    @property
    def effects(self) -> tuple[Effect, ...]:
        """The effects that all rules have yielded for the play, except cancelled or delayed ones.

        In the hook ``after_play`` this is still empty.
        """
        return tuple([effect for _, effect in self._standing()])

    @property
    def effects_by_rule(self) -> Mapping[str, tuple[Effect, ...]]:
        """The :attr:`effects`, grouped by the id of the rule that yielded them."""
        found: dict[str, tuple[Effect, ...]] = {}
        for rule, effect in self._standing():
            found[rule] = (*found.get(rule, ()), effect)
        return found

    def _standing(self) -> Iterable[tuple[str, Effect]]:
        if self._effects is None:
            raise self._position.lacking("effects")
        return cast("Iterable[tuple[str, Effect]]", standing([*self._effects]))


def before_play(position: Position, player: int | None, play: Play | None) -> PlayContext:
    """Return the context of a play that has not been made, with the effects that it would have."""
    return PlayContext(position, player, play, _Foretold(_all_effects, position, player, play))


def before_effects(position: Position, player: int | None, play: Play | None) -> PlayContext:
    """Return the context of a play with what ``after_play`` yields for it."""
    return PlayContext(position, player, play, _Foretold(_first_effects, position, player, play))


def _first_effects(position: Position, player: int | None, play: Play | None) -> Answers:
    return collect(position.engine.after_play.hooks, PlayContext(position, player, play, ()))


def _all_effects(position: Position, player: int | None, play: Play | None) -> Answers:
    first, hooks = _first_effects(position, player, play), position.engine.before_effects.hooks
    return [*first, *collect(hooks, PlayContext(position, player, play, first))]


class _Foretold:
    """A play's effects, which are worked out only if a hook reads them."""

    __slots__ = ("_arguments", "_work_out")

    def __init__(self, work_out: Callable[..., Answers], *arguments: object) -> None:
        self._work_out, self._arguments = work_out, arguments

    def __iter__(self) -> Iterator[tuple[str, object]]:
        return iter(self._work_out(*self._arguments))


class FinishContext(Context):
    """The game just after ``player`` has gone out."""

    __slots__ = ()

    @property
    def is_legal(self) -> bool:
        """Whether the player went out without being disqualified."""
        return self.player not in self._position.disqualified

    @property
    def is_first(self) -> bool:
        """Whether the player is the first in this game to go out without being disqualified."""
        return self._position.finishers == (self.player,)


class EndContext(Context):
    """The game once every player has a place. ``match`` does not include this game's scores yet."""

    __slots__ = ("places",)

    places: tuple[int, ...]
    """The players, best first."""

    def __init__(self, position: Position, places: tuple[int, ...]) -> None:
        super().__init__(position, None)
        self.places = places

    @property
    def resets_classes(self) -> bool:
        """Whether the next game will be without classes. ``after_game`` decides this."""
        return self._position.next_classes is None
