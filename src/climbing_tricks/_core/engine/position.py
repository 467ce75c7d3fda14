"""The engine's working record of a game.

A position changes only while one move is being resolved, on a private copy. Once it is wrapped in a
state, nothing but its list of legal moves is filled in. The copy can be shallow, because every
field but the hands holds a value that is replaced rather than changed.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Final, Literal, Self, TypeVar

from climbing_tricks._core.engine.log import START, Entry, History, Link, Secret
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.events import CardsMoved, Dealt, LotsDrawn, Zone
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.masks import Mask, card_mask
from climbing_tricks._core.values.match import Origin

if TYPE_CHECKING:
    import typing_extensions

    from climbing_tricks._core.engine.chance import Chance, Draw
    from climbing_tricks._core.engine.engine import Engine
    from climbing_tricks._core.engine.questions import Question
    from climbing_tricks._core.values.match import Outcome
    from climbing_tricks._core.values.moves import Move

    # With a default, users can go on writing State[Move] and Context.
    P_co = typing_extensions.TypeVar("P_co", bound="Position", default="Position", covariant=True)
else:
    P_co = TypeVar("P_co", covariant=True)

P = TypeVar("P", bound="Position")

MOST_PLAYERS: Final = 12
EVERYBODY: Final = -1
"""An audience is a number with a bit for each player. This one takes in spectators too."""
_origin: Final = maker_of(Origin)
_secret: Final = maker_of(Secret)


class Position:
    """What both games keep track of. Each adds fields of its own."""

    __slots__ = (
        "_hands", "agenda", "chance", "draws", "engine", "held", "log", "match", "memory", "moves",
        "number", "origin", "outcome", "question", "resigned", "seating", "secrets", "turn",
        "turned_up", "zones",
    )  # fmt: skip

    def __init__(self, engine: Engine, origin: Origin, chance: Chance) -> None:
        self.engine = engine
        self.origin = origin
        self.match = origin.carry.match
        self.seating = origin.carry.seating
        self._hands: list[Mask] = [0] * 12  # MOST_PLAYERS: the compiler needs the number itself
        self.zones: Mapping[str, Mask] = {}
        """The named zones that have no field of their own."""
        self.turned_up: frozenset[Zone] = frozenset()
        """The hands and zones that rules keep face up."""
        self.memory: Mapping[str, object] = {**engine.initial_memory, **dict(origin.carry.memory)}
        self.log: Link = START
        self.secrets: tuple[Secret, ...] = ()
        self.draws: tuple[Draw, ...] = ()
        self.agenda: tuple[Callable[[Self], None], ...] = ()
        """What is left to do before the next ordinary turn."""
        self.outcome: Outcome | None = None
        self.resigned = 0
        """A bit for each player who has given up."""
        self.number = 0
        """How many moves the game has had."""
        self.chance = chance
        """The source of luck while this position is being worked out."""
        self.turn: int | None = None
        """``None`` while a move is being resolved, and once the game is over."""
        self.question: Question | None = None
        self.moves: Sequence[Move] | None = None
        """The legal moves, once somebody has asked for them."""
        self.held: tuple[tuple[int, Move], ...] = ()
        """Players' answers to questions that were put at once, until all of them are in."""

    def successor(self) -> Self:
        """Return a copy for the next move to work on, in which it is nobody's turn."""
        raise NotImplementedError

    def copy(self) -> Self:
        """Return a copy of the same moment."""
        same = self.successor()
        same.number, same.held = self.number, self.held
        same.turn, same.question, same.moves = self.turn, self.question, self.moves
        return same

    def hand_on_to(self, after: Self) -> None:
        """Fill in the fields of a successor that both games have."""
        after.engine = self.engine
        after.origin = self.origin
        after.match = self.match
        after.seating = self.seating
        after._hands = self._hands[:]
        after.zones = self.zones
        after.turned_up = self.turned_up
        after.memory = self.memory
        after.log = self.log
        after.secrets = self.secrets
        after.draws = self.draws
        after.agenda = self.agenda
        after.outcome = self.outcome
        after.resigned = self.resigned
        after.number = self.number + 1
        after.chance = self.chance
        after.turn = after.question = after.moves = None
        after.held = ()

    def still_playing(self) -> tuple[int, ...]:
        """Return the players who are in the game, clockwise."""
        raise NotImplementedError

    # Where the cards are

    def hand(self, player: int) -> Mask:
        """Return a player's cards."""
        if not 0 <= player < self.engine.players:  # compiled, nothing else guards the array
            raise IndexError("there is no such player")
        return self._hands[player]

    def take_from_hand(self, player: int, cards: Mask) -> None:
        """Remove some of a player's cards."""
        self._hands[player] = self.hand(player) & ~cards

    def set_hand(self, player: int, cards: Mask) -> None:
        """Replace a player's cards."""
        self.hand(player)  # checks the player
        self._hands[player] = cards

    def hands(self) -> tuple[Mask, ...]:
        """Return each player's cards."""
        return tuple([self.hand(player) for player in range(self.engine.players)])

    def holder(self, cards: Mask) -> int | None:
        """Return the first player who holds any of these cards."""
        for player in range(self.engine.players):
            if self.hand(player) & cards:
                return player
        return None

    def cards_in(self, zone: Zone) -> Mask:
        """Return the cards in a hand or a named zone."""
        return self.hand(zone) if isinstance(zone, int) else self.zones.get(zone, 0)

    def card_set(self, zone: Zone) -> CardSet:
        """Return the cards in a zone, as a rule reads them."""
        return cards_of(self.cards_in(zone))

    def put(self, zone: Zone, cards: Mask) -> None:
        """Replace the cards in a zone."""
        if isinstance(zone, int):
            self.set_hand(zone, cards)
        else:
            self.zones = {**self.zones, zone: cards}

    def named_zones(self) -> dict[str, Mask]:
        """Return every zone that is not a hand."""
        return dict(self.zones)

    def is_face_up(self, zone: Zone) -> bool:
        """Say whether everybody sees the cards in a zone."""
        return zone in self.turned_up

    def witnesses(self, zone: Zone) -> int:
        """Return the audience of cards that enter or leave a zone."""
        if self.is_face_up(zone):
            return EVERYBODY
        return 1 << zone if isinstance(zone, int) else 0

    # Moving cards

    def deal(self, hands: tuple[Mask, ...], rest: str) -> None:
        """Hand out the deal, and put the rest of the deck in the zone ``rest``."""
        origin = self.origin
        if origin.hands is None:
            self.origin = _origin(origin.carry, origin.secret, hands, origin.arranged)
        self.lay_out(hands, rest)
        sizes = tuple([count(hand) for hand in hands])
        self.note(partial(Dealt, None, sizes, None))
        for player, hand in enumerate(hands):
            seen = partial(Dealt, None, sizes, cards_of(hand))
            self.secrets += (_secret(self.log, 1 << player, seen, True),)

    def lay_out(self, hands: tuple[Mask, ...], rest: str) -> None:
        """Put the cards where a deal would, without telling anybody."""
        for player, hand in enumerate(hands):
            self.set_hand(player, hand)
        self.put(rest, self.engine.deck & ~sum(hands))

    def transfer(
        self,
        rule: str | None,
        source: Zone,
        target: Zone,
        cards: Mask,
        seen_by: int = 0,
        picked_by: Literal["player", "chance", "rule"] = "rule",
    ) -> None:
        """Move cards that are in ``source``, and tell each player what they may know of it."""
        if not cards:
            return
        self.put(source, self.cards_in(source) ^ cards)
        self.put(target, self.cards_in(target) | cards)
        self.confide(
            self.witnesses(source) | self.witnesses(target) | seen_by,
            partial(CardsMoved, rule, source, target, count(cards), cards_of(cards), picked_by),
            partial(CardsMoved, rule, source, target, count(cards), None, picked_by),
        )

    # Chance

    def draw_cards(self, cards: Mask, number: int) -> Mask:
        """Pick some of these cards by chance."""
        drawn = tuple(sorted(self.chance.draw_cards(self, cards, number)))
        self.draws += (drawn,)
        return sum([card_mask(index) for index in drawn])

    def draw_lots(self, rule: str | None, number: int) -> Draw:
        """Put ``range(number)`` in a random order, in public."""
        order = self.chance.draw_lots(self, number)
        self.draws += (order,)
        self.note(LotsDrawn(rule, order))
        return order

    # The history

    def note_move(self, player: int, move: Move) -> None:
        """Log a move of the base game that everybody sees."""
        self.log = (self.log, player, move)

    def note(self, event: Entry) -> None:
        """Log an event that everybody sees."""
        self.log = (self.log, None, event)

    def confide(self, audience: int, event: Entry, masked: Entry | None = None) -> None:
        """Log an event for some players. The others see ``masked``, or nothing at all."""
        if audience == EVERYBODY:
            self.note(event)
            return
        if masked is not None:
            self.note(masked)
        self.secrets += (_secret(self.log, audience, event, masked is not None),)

    def history(self) -> History:
        """Return the events so far, with nothing hidden."""
        return History(self.log, self.secrets)

    # What rules remember

    def recall(self, rule: str) -> object:
        """Return a rule's memory."""
        return self.memory[rule]

    def forget_trick(self) -> None:
        """Reset the memory that lasts one trick."""
        for rule, initial in self.engine.trick_memory.items():
            if self.memory[rule] is not initial:
                self.memory = {**self.memory, rule: initial}

    def lacking(self, what: str) -> LookupError:
        """Return the error for a hook that reads its ``"player"`` or ``"move"`` and has none."""
        return LookupError(f"this stage is about no {what} in particular")


def audience_of(players: Iterable[int]) -> int:
    """Return a number with a bit for each of these players."""
    return sum([1 << player for player in set(players)])
