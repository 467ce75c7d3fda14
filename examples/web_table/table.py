"""A table as an immutable value: its rules, who sits where, and the game."""

import secrets
from collections.abc import Callable, Collection
from typing import Any, Final, Self

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

from .errors import TableError
from .people import Note, People, Person, read_name
from .people import key_of as key_of

NEW_GAME: Final[dict[str, Callable[..., ct.State[Any]]]] = {
    "daifugo": daifugo.new_game,
    "mighty": mighty.new_game,
}


@attrs.frozen
class Table:
    """Everything that outlives a restart. At a deal, a seat's index is its player's number."""

    rules: ct.RuleSet[ct.Move]
    seats: People
    """Who sits where now. A bot plays wherever nobody does."""
    state: ct.State[ct.Move] | None = None
    dealt_to: People = attrs.Factory(lambda self: self.seats, takes_self=True)
    """Who sat where at the deal. The game stays theirs, whoever leaves or sits down."""
    owners: People = attrs.Factory(lambda self: self.seats, takes_self=True)
    """Whose each total is. A leaver's waits for them, until a newcomer needs the seat."""
    away: frozenset[int] = frozenset()
    """The seats whose people have timed out. Nobody waits for them."""
    notes: tuple[Note, ...] = ()
    """Who left, timed out or came back during this game."""

    def __attrs_post_init__(self) -> None:
        players = self.seats if self.state is None else self.state.seating
        if not len(players) == len(self.seats) == len(self.dealt_to) == len(self.owners):
            raise ValueError("The seats are not the game's")

    @classmethod
    def empty(cls, rules: ct.RuleSet[ct.Move], players: int) -> Self:
        """Set a table up, if these rules can seat that many."""
        trial = NEW_GAME[rules.game](rules, players=players)
        return cls(rules, (None,) * len(trial.seating))

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that can move: several for a tax, say, and none between games."""
        return () if self.state is None else ct.waiting_for(self.state)

    @property
    def is_in_play(self) -> bool:
        """Whether a game has been dealt and is not over."""
        return self.state is not None and not self.state.is_over

    @property
    def roster(self) -> list[int | None]:
        """For each seat, the player whose total it carries on; ``None`` for a newcomer."""
        carried = [self.owners.index(p) if p and p in self.owners else None for p in self.seats]
        return [
            carried[seat] if person or seat in carried else seat
            for seat, person in enumerate(self.seats)
        ]

    @property
    def totals(self) -> list[int]:
        """The total that each seat takes into the next game."""
        if self.state is None or self.state.match.is_over:
            return [0] * len(self.seats)
        return [0 if old is None else self.state.match.totals[old] for old in self.roster]

    def seat_of(self, key: str | None) -> int | None:
        """Return the seat that a key opens, if any."""
        return _find(self.seats, key)

    def player_of(self, key: str | None) -> int | None:
        """Return whose cards a key may see. After a game, that need not be its seat's."""
        return None if self.seat_of(key) is None else _find(self.dealt_to, key)

    def sit(
        self, name: str, key: str, former_key: str | None = None, gone: Collection[int] = ()
    ) -> Self:
        """Seat somebody. A leaver, known by their former key or their name, gets their total back.

        :param gone: The seats whose people have closed the page. They give way if they must.
        """
        person = Person(read_name(name), key)
        taken = {seat: p for seat, p in enumerate(self.seats) if p and seat not in gone}
        if any(other.is_called(person.name) for other in taken.values()):
            raise TableError("name-taken")
        free = [seat for seat in range(len(self.seats)) if seat not in taken]
        if not free:
            raise TableError("table-full")
        if self.is_in_play:  # or one could look at a bot's hand and then leave
            raise TableError("in-play")
        absent = [p for p in (*self.owners, *self.seats) if p and p not in taken.values()]
        known = [p for p in absent if p.key == former_key]
        selves = known + [p for p in absent if p.is_called(person.name)]
        seats = tuple(None if p in selves else p for p in self.seats)
        owners = _replaced(self.owners, selves[:1], person)
        seat = min(free, key=lambda n: (bool(seats[n]), owners[n] != person))
        return attrs.evolve(
            self,
            seats=(*seats[:seat], person, *seats[seat + 1 :]),
            dealt_to=_replaced(self.dealt_to, known, person),  # a name alone opens no hand
            owners=owners,
            away=frozenset(n for n in self.away if seats[n] and n != seat),
        )

    def leave(self, seat: int) -> Self:
        """Hand a seat to a bot."""
        seats = _replaced(self.seats, [self.seats[seat]], None)
        return attrs.evolve(self._noting(seat, "left"), seats=seats, away=self.away - {seat})

    def time_out(self, seat: int) -> Self:
        """Stop waiting for somebody."""
        return attrs.evolve(self._noting(seat, "timed-out"), away=self.away | {seat})

    def come_back(self, seat: int) -> Self:
        """Let somebody who timed out play again."""
        return attrs.evolve(self._noting(seat, "back"), away=self.away - {seat})

    def deal(self) -> Self:
        """Deal the match's next game, or the first of a new match."""
        if self.state is None or self.state.match.is_over:
            state = NEW_GAME[self.rules.game](self.rules, players=len(self.seats))
            owners = self.seats
        else:
            state = ct.next_game(self.state, roster=self.roster)
            pairs = zip(self.seats, self.roster, strict=True)
            owners = tuple(person if old is None else self.owners[old] for person, old in pairs)
        notes = tuple(Note(0, seat, "timed-out") for seat in sorted(self.away))
        return attrs.evolve(self, state=state, dealt_to=self.seats, owners=owners, notes=notes)

    def view(self, player: int | None) -> ct.View[ct.Move]:
        """Return what a player may know. All who are asked something see their question at once."""
        return ct.view(self._dealt(), player, at_once=True)

    def play(self, seat: int, text: str, move_number: int) -> Self:
        """Make a move. The library refuses a wrong player, a repeat and an illegal move."""
        move = ct.parse_move(self._dealt(), text, player=seat, at_once=True)
        state = ct.apply(self._dealt(), move, player=seat, move_number=move_number, at_once=True)
        return attrs.evolve(self, state=state)

    def _dealt(self) -> ct.State[ct.Move]:
        if self.state is None:
            raise TableError("not-started")
        return self.state

    def _noting(self, seat: int, what: str) -> Self:
        if not self.is_in_play:
            return self
        return attrs.evolve(self, notes=(*self.notes, Note(self._dealt().move_number, seat, what)))


def _find(people: People, key: str | None) -> int | None:
    for number, person in enumerate(people):
        if person and key and secrets.compare_digest(person.key, key):
            return number
    return None


def _replaced(people: People, old: Collection[Person | None], new: Person | None) -> People:
    return tuple(new if person in old else person for person in people)
