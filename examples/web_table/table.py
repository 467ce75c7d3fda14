"""A table as an immutable value: its rules, who sits where, and the game."""

import hashlib
import secrets
from collections.abc import Callable
from typing import Any, Final, Self

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

from .errors import TableError

NEW_GAME: Final[dict[str, Callable[..., ct.State[Any]]]] = {
    "daifugo": daifugo.new_game,
    "mighty": mighty.new_game,
}
_BOT: Final = ct.Text("Bot {number}", "봇 {number}", "ボット{number}")
_JOINER: Final = "\N{ZERO WIDTH JOINER}"  # unprintable, but part of many emoji


def key_of(token: str) -> str:
    """Return what the server keeps of a token, so that a save cannot be used to take a seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@attrs.frozen
class Person:
    """Somebody who has a seat."""

    name: str = attrs.field(validator=attrs.validators.instance_of(str))
    key: str = attrs.field(validator=attrs.validators.matches_re("[0-9a-f]{64}"), repr=False)


@attrs.frozen
class Table:
    """Everything that outlives a restart. A seat's index is its player's number."""

    rules: ct.RuleSet[Any]
    seats: tuple[Person | None, ...]
    """A bot plays wherever nobody sits."""
    state: ct.State[Any] | None = None

    def __attrs_post_init__(self) -> None:
        if self.state is not None and len(self.state.seating) != len(self.seats):
            raise ValueError("The seats are not the game's")

    @classmethod
    def empty(cls, rules: ct.RuleSet[Any], players: int) -> Self:
        """Set a table up, if these rules can seat that many."""
        trial = NEW_GAME[rules.game](rules, players=players)
        return cls(rules, (None,) * len(trial.seating))

    @property
    def turn(self) -> int | None:
        """The seat to move; ``None`` before the first game and between games."""
        return None if self.state is None else self.state.turn

    def names(self, lang: str) -> list[str]:
        """Return what to call each player."""
        return [
            person.name if person else _BOT.fill(number=seat + 1).render(lang)
            for seat, person in enumerate(self.seats)
        ]

    def seat_of(self, key: str | None) -> int | None:
        """Return the seat that a key opens, if any."""
        for seat, person in enumerate(self.seats):
            if person and key and secrets.compare_digest(person.key, key):
                return seat
        return None

    def sit(self, name: str, key: str) -> Self:
        """Give somebody the first free seat."""
        name = " ".join(name.split())
        visible = name.replace(_JOINER, "").strip()
        if not (visible and visible.isprintable() and len(name) <= 20):
            raise TableError("bad-name")
        if any(person and person.name == name for person in self.seats):
            raise TableError("name-taken")
        if None not in self.seats:
            raise TableError("table-full")
        if self.turn is not None:  # or one could look at a bot's hand and then leave
            raise TableError("in-play")
        return self._with_seat(self.seats.index(None), Person(name, key))

    def leave(self, seat: int) -> Self:
        """Hand a seat to a bot."""
        return self._with_seat(seat, None)

    def deal(self) -> Self:
        """Deal the match's next game, or the first of a new match."""
        if self.state is None or self.state.match.is_over:
            state = NEW_GAME[self.rules.game](self.rules, players=len(self.seats))
        else:
            state = ct.next_game(self.state)
        return attrs.evolve(self, state=state)

    def play(self, seat: int, text: str, move_number: int) -> Self:
        """Make a move. The library refuses a wrong player, a double click and an illegal move."""
        if self.state is None:
            raise TableError("not-started")
        move = ct.parse_move(self.state, text, player=seat)
        state = ct.apply(self.state, move, player=seat, move_number=move_number)
        return attrs.evolve(self, state=state)

    def _with_seat(self, seat: int, person: Person | None) -> Self:
        return attrs.evolve(self, seats=(*self.seats[:seat], person, *self.seats[seat + 1 :]))
