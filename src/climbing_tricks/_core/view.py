"""What one player may know."""

from __future__ import annotations

import contextlib
import functools
import operator
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic

import attrs

from climbing_tricks._core.cache.engines import engine_in_use
from climbing_tricks._core.engine.flow import moves_at
from climbing_tricks._core.engine.log import History, secrets_of
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.rules.ask import Decision
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import NO_CARDS, Card, CardSet, cards_of, mask_of
from climbing_tricks._core.values.containers import FrozenMap, JsonObject
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.events import Event
from climbing_tricks._core.values.match import Carry, Match, Outcome
from climbing_tricks._core.values.moves import M, moves_with, reach_of
from climbing_tricks._core.values.text import Text
from climbing_tricks._core.values.zones import name_of


@attrs.frozen(kw_only=True)
class View(Generic[M]):
    """A game as one player or a spectator may see it. It is safe to send to that player."""

    rules: RuleSet[M] = attrs.field(repr=False)
    """The rules in force."""
    player: int | None
    """Whose view this is; ``None`` for a spectator."""
    turn: int | None
    """The player to move, or ``None`` once the game is over."""
    move_number: int
    """How many moves this game has had. Send it back with a move, to catch a double click."""
    phase: str
    """The stage that the game is in, such as ``"play"``. It is ``"over"`` at the end."""
    hand: CardSet
    """The player's own cards. A spectator's hand is empty."""
    hand_sizes: tuple[int, ...]
    """How many cards each player holds."""
    seating: tuple[int, ...]
    """The players' numbers, in clockwise order round the table."""
    deck: CardSet = attrs.field(repr=False)
    """Every card that these rules use."""
    zone_sizes: Mapping[str, int]
    """How many cards are in each zone other than the hands, such as ``"pile"`` or ``"kitty"``."""
    face_up: Mapping[str, CardSet]
    """The cards in the zones that lie face up, by the zone's name."""
    open_hands: Mapping[int, CardSet] = FrozenMap({})
    """The hands that a rule keeps face up, by player."""
    legal_moves: Sequence[M] = attrs.field(repr=False)
    """The player's legal moves. It is empty unless it is their turn."""
    decision: Decision | None
    """The question that a rule has asked and that is waiting for an answer, or ``None``."""
    facts: Mapping[str, object]
    """The value of each rule's public :class:`Memory`, by the rule's id."""
    match: Match
    """The totals and the game number of the match that this game belongs to."""
    outcome: Outcome | None
    """How the game ended; ``None`` until it is over."""
    history: Sequence[Event] = attrs.field(repr=False)
    """This game's events, as this player saw them."""
    _carry: Carry = attrs.field(repr=False)
    _arranged: tuple[str, ...] | None = attrs.field(repr=False)

    _PAST: ClassVar[tuple[str, ...]] = ("move_number", "history", "_carry", "_arranged")
    """The fields that :attr:`key` leaves out."""

    @property
    def is_over(self) -> bool:
        """Whether this game has ended."""
        return self.turn is None

    @property
    def key(self) -> Hashable:
        """A hashable summary of the hand and the public position, for a transposition table.

        Two views that reached the same position by different moves have equal keys. So a key leaves
        out what only the history shows, such as a player having run out of a suit.
        """
        return _key_fields(type(self))(self)  # type: ignore[arg-type]

    @property
    def zone_labels(self) -> Mapping[str, Text]:
        """What players call each place in :attr:`zone_sizes`."""
        return {zone: name_of(zone) for zone in self.zone_sizes}

    def moves_for(self, selection: str | Iterable[Card | str]) -> tuple[M, ...]:
        """Return the legal moves that use exactly the selected cards, such as ``"7S 7H"``.

        There can be several, as when a joker may stand for different cards.
        """
        return moves_with(self.legal_moves, mask_of(selection))

    def can_add(self, selection: str | Iterable[Card | str] = ()) -> CardSet:
        """Return the cards that can be added to a selection so that it can still become a move.

        With no selection, these are all the cards that some legal move uses. A user interface can
        grey out the others.
        """
        picked = mask_of(selection)
        return cards_of(reach_of(self.legal_moves, picked) & ~picked)

    def to_dict(self, lang: str = "en", names: Sequence[str] | None = None) -> JsonObject:
        """Return the view as data that is ready for JSON, with its sentences in ``lang``.

        ``"move_labels"`` has each legal move in a player's words. With more than 2,000 legal moves,
        as in giving away six cards of a big hand, both ``"legal_moves"`` and ``"move_labels"`` are
        ``None``: use :meth:`moves_for` and :meth:`can_add` instead.
        """
        from climbing_tricks._core.values.data import Writer

        if len(self.legal_moves) > 2000:
            unlisted = attrs.evolve(self, legal_moves=())
            return unlisted.to_dict(lang, names) | {"legal_moves": None, "move_labels": None}
        writer = Writer(lang, names)
        labels = writer.labels(self.legal_moves)
        fields = writer.fields(self)
        return {"game": self.rules.game, **fields, "move_labels": labels, "start": self._start()}

    @staticmethod
    def from_dict(data: Mapping[str, Any], *, custom: Iterable[type[Rule[Any]]] = ()) -> View[Any]:
        """Rebuild a view from what :meth:`to_dict` gave, as a client gets it from a server.

        :param custom: Your own rule classes.
        :raises RecordError: If the data is damaged, or its history does not match its position.
        """
        from climbing_tricks._records.one_hand.from_json import from_dict

        return from_dict(data, custom)

    def _start(self) -> dict[str, Any]:
        """Return what the game inherited, in the words of a save."""
        carry, memory = self._carry, {}
        if carry.memory:
            from climbing_tricks._records.memories import write_memory

            declared = engine_in_use(self.rules, len(self.seating)).memories
            for rule, value in carry.memory:
                # A rule whose memory no save can hold may still be shown.
                with contextlib.suppress(RuleError):
                    memory[rule] = write_memory(declared[rule], value)
        return {
            "game_number": carry.match.game_number,
            "games_played": carry.match.games_played,
            "totals": [*carry.match.totals],
            "seating": [*carry.seating],
            "standings": carry.standings and [*carry.standings],
            "opener": carry.opener,
            "resting": [*carry.resting],
            "memory": memory,
            "staged": self._arranged and [*self._arranged],
        }

    def __str__(self) -> str:
        from climbing_tricks._render.printout import print_view

        return print_view(self)

    def _repr_svg_(self) -> str:
        from climbing_tricks._render.table import draw_view

        return draw_view(self)


@functools.cache
def _key_fields(view: type[View[M]]) -> Callable[[object], tuple[Hashable, ...]]:
    return operator.attrgetter(*(f.name for f in attrs.fields(view) if f.name not in view._PAST))


def shared_fields(position: Position, player: int | None) -> dict[str, Any]:
    """Return the fields of :class:`View` that both games fill alike: all but ``phase``."""
    engine, question, carry = position.engine, position.question, position.origin.carry
    to_move = player is not None and player == position.turn
    if carry.memory:
        known = tuple(item for item in carry.memory if item[0] in engine.public_memory)
        carry = attrs.evolve(carry, memory=known)
    zones = position.named_zones()
    open_hands = sorted([zone for zone in position.turned_up if isinstance(zone, int)])
    return {
        "rules": engine.rules,
        "player": player,
        "turn": position.turn,
        "move_number": position.number,
        "hand": NO_CARDS if player is None else cards_of(position.hand(player)),
        "hand_sizes": tuple(map(int.bit_count, position.hands())),
        "seating": position.seating,
        "deck": cards_of(engine.deck),
        "zone_sizes": FrozenMap({zone: mask.bit_count() for zone, mask in zones.items()}),
        "face_up": FrozenMap({z: cards_of(m) for z, m in zones.items() if position.is_face_up(z)}),
        "open_hands": FrozenMap({p: position.card_set(p) for p in open_hands}),
        "legal_moves": moves_at(position) if to_move else (),
        "decision": question and question.as_seen_by(player),
        "facts": FrozenMap({rule: position.memory[rule] for rule in engine.public_memory}),
        "match": position.match,
        "outcome": position.outcome,
        "history": History(position.log, secrets_of(position.secrets, player)),
        "carry": carry,
        "arranged": position.origin.arranged,
    }
