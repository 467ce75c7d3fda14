"""One table's series of episodes, which every environment here is made of."""

from __future__ import annotations

import hashlib
import operator
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Final, SupportsIndex, TypeAlias, TypeVar, cast

import numpy as np

import climbing_tricks as ct
from climbing_tricks._core.start import start_match
from climbing_tricks.bots import Bot
from climbing_tricks.encoding import Encoding
from climbing_tricks.encoding._internals import first_game
from climbing_tricks.encoding._positions.table import Table

M = TypeVar("M", bound=ct.Move)
Seed: TypeAlias = SupportsIndex | str | bytes
MakeBot: TypeAlias = Callable[..., object]
Options: TypeAlias = Mapping[str, object]

_MOST_DEALS: Final = 1000
_DEALT_AHEAD: Final = 16
_DEALT_AHEAD_IN_ALL: Final = 1024
"""So many waiting deals, at all the tables of a batch, take a few megabytes."""


def counted(name: str, value: object) -> int:
    """Return a whole number from 1 up, and refuse anything else."""
    if isinstance(value, bool) or not isinstance(value, int | np.integer) or value < 1:
        raise ct.SetupError(f"{name} is a whole number, 1 or more")
    return int(value)


def lineup(bots: MakeBot | Sequence[MakeBot], players: int) -> tuple[MakeBot, ...]:
    """Return what makes the bot of each seat that has one. A single maker leaves one seat free."""
    makers = tuple(bots) if isinstance(bots, Sequence) else (bots,) * (players - 1)
    if not all(map(callable, makers)):
        raise ct.SetupError(
            "Give what makes a bot when called with seed=, such as RandomBot itself"
        )
    if len(makers) >= players:
        raise ct.SetupError(f"{len(makers)} bots leave none of the {players} seats to a learner")
    return makers


class Episodes:
    """Deals each episode, lets the bots move, and keeps the scores until they are collected."""

    def __init__(
        self,
        encoding: Encoding[M],
        games: int,
        bots: Sequence[MakeBot] = (),
        row: int = 0,
        rows: int = 1,
    ) -> None:
        self.encoding = cast("Encoding[ct.Move]", encoding)
        self.games = counted("games", games)
        self.is_over = False
        self.first_learner = 0
        """The first of the players, clockwise, who are no bots."""
        self.on_deal: Callable[[], None] | None = None
        """Is called when a game has been dealt after the episode's first."""
        self._table: Table | None = None
        self._makers, self._row = bots, row
        self._bots: dict[int | None, Bot] = {}
        self._seed: Seed | None = None
        self._deals = self._last_game = 0
        self._ahead: dict[int, ct.State[ct.Move]] = {}
        self._most_ahead = max(min(_DEALT_AHEAD, _DEALT_AHEAD_IN_ALL // rows), 1)
        self._owed = [0] * encoding.players

    @property
    def table(self) -> Table:
        """The game that is being played."""
        if self._table is None:
            raise ct.SetupError("Nothing has been dealt yet: call reset() first")
        return self._table

    def start(self, seed: Seed | None = None, options: Options | None = None) -> None:
        """Start the next episode in which a learner moves. A seed restarts the series."""
        hands, given = self._read(options) if options else (None, None)
        before = dict(vars(self))
        try:
            if seed is not None:
                self._seed, self._deals, self._ahead = seed, 0, {}
            for _ in range(_MOST_DEALS):
                state = given or self._deal(hands)
                if not state.is_over:
                    self._sit_down(state)
                elif hands is not None or given is not None:
                    raise ct.SetupError("That game is over, so no episode can start from it")
                self._deals += 1
                if not state.is_over and not self.is_over:
                    return
            whose = "a learner's" if self._makers else "its"
            raise ct.SetupError(f"These rules end every game before {whose} first move")
        except BaseException:
            vars(self).update(before)
            raise

    def settle(self) -> None:
        """Go on until a learner is to move, or the episode is over."""
        while True:
            state = self.table.state
            if state.turn in self._bots:
                moves = ct.legal_moves(state)
                bot = self._bots[state.turn]
                self.table.make(
                    bot.choose(ct.view(state, state.turn)) if len(moves) > 1 else moves[0]
                )
                continue
            if not state.is_over:
                return
            self._owed = [*map(operator.add, self._owed, state.outcome.scores)]
            if state.match.is_over or state.match.game_number >= self._last_game:
                self.is_over = True
                return
            self._table = Table(self.encoding, ct.next_game(state))
            if self.on_deal is not None:
                self.on_deal()

    def collect(self) -> list[int]:
        """Return what each player has scored since the last call."""
        owed, self._owed = self._owed, [0] * len(self._owed)
        return owed

    def _key(self, number: int) -> Seed | None:
        """Return the seed of one deal in the series."""
        if self._seed is None:
            return None
        key = f"{self._seed!s}:{self._row}" if self._row else self._seed
        return f"{key!s}/{number}" if number else key

    def _deal(self, hands: Sequence[str] | None) -> ct.State[ct.Move]:
        """Return the next deal. Several in a row keep the dealer in the processor's cache."""
        encoding, number = self.encoding, self._deals
        if hands is not None:
            return start_match(encoding.rules, encoding.players, self._key(number), hands)
        if number not in self._ahead:
            # Few in a short series, and each table at another time, so that no step is slow.
            ahead = min(number + 1, self._most_ahead - (number + self._row) % self._most_ahead)
            numbers = range(number, number + ahead)
            self._ahead = {n: first_game(encoding._sample, self._key(n)) for n in numbers}
        return self._ahead[number]

    def _sit_down(self, state: ct.State[ct.Move]) -> None:
        """Seat new bots, one seat further on for each deal, and let them open the game."""
        players, key = len(self._owed), self._key(self._deals)
        self._table, self.is_over, self._owed = Table(self.encoding, state), False, [0] * players
        self._last_game = state.match.game_number + self.games - 1
        self.first_learner = (self._row + self._deals) % players if self._makers else 0
        self._bots = {}
        for seat, make in enumerate(self._makers, players - len(self._makers)):
            # A digest, since a bot that was given the deal's own seed could work out every hand.
            digest = hashlib.blake2b(
                f"bot {seat} of {key!s}".encode(errors="surrogatepass")
            ).digest()
            bot = make(seed=None if key is None else int.from_bytes(digest[:4]))
            if not callable(getattr(bot, "choose", None)):
                raise ct.SetupError(f"A {type(bot).__name__} is no bot: it has no choose(view)")
            self._bots[(self.first_learner + seat) % players] = cast(Bot, bot)
        if self._bots:
            self.settle()

    def _read(self, options: Options) -> tuple[Sequence[str] | None, ct.State[ct.Move] | None]:
        """Return the hands or the state that the options of a reset give."""
        if not isinstance(options, Mapping):
            raise ct.SetupError(f"options is a dict, not a {type(options).__name__}")
        if unknown := [name for name in options if name not in ("hands", "state")]:
            # Not an error, since PettingZoo's own test passes an option that nobody knows.
            warnings.warn(f"reset() knows 'hands' and 'state', and ignores {unknown}", stacklevel=3)
        hands, state, rules = options.get("hands"), options.get("state"), self.encoding.rules
        if state is None:
            return cast("Sequence[str] | None", hands), None
        if hands is not None:
            raise ct.SetupError("Give reset() either 'hands' or 'state', which has its own hands")
        if isinstance(state, str | bytes):
            built_in = {entry["id"] for entry in ct.catalogue(rules.game)}
            state = ct.loads(state, custom=[type(r) for r in rules if r.id not in built_in])
        if not isinstance(state, ct.State):
            raise ct.SetupError(f"'state' is a State or its save, not a {type(state).__name__}")
        if state.rules != rules:
            raise ct.SetupError("The state is of other rules than this environment")
        if (seats := len(state.seating)) != (ours := self.encoding.players):
            raise ct.SetupError(f"The state has {seats} players, and this environment {ours}")
        return None, state
