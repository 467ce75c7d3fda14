"""A client's first views of a game, which it writes down as a person would and reads back."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, NamedTuple, cast

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks._core.values.text import phrase
from climbing_tricks.adapters.uecda import _tables as tables
from climbing_tricks.adapters.uecda._tables import PLAYERS, Status
from climbing_tricks.adapters.uecda._wire import ProtocolError, Table

_GAMES_BETWEEN_SEATINGS: Final = 3


class Deal(NamedTuple):
    """What a deal's table shows a player. The rich see the tribute unmarked among their cards."""

    player: int
    hand: ct.CardSet
    status: Status

    @classmethod
    def read(cls, table: Table, player: int) -> Deal:
        """Read a deal's table."""
        hand, status, everybody = tables.read_cards(table), Status.of(table), [*range(PLAYERS)]
        has_classes = sorted(status.classes) == everybody or not any(status.classes)
        if not (hand and status.is_deal and has_classes and sorted(status.seating) == everybody):
            raise ProtocolError(phrase("uecda.unexpected"))
        return cls(player, hand, status)

    @property
    def standings(self) -> Sequence[int]:
        """The players by their places in the last game; none if there are no classes."""
        classes = self.status.classes
        return [*map(classes.index, range(PLAYERS))] if any(classes) else []

    def before_gift(self, match: ct.Match) -> daifugo.View:
        """Return the view of a player who is to give cards back."""
        view = _read([*self._heading(match), *self._exchange(None)])
        if view.decision is None or view.turn != self.player:
            raise tables.other_rules(phrase("uecda.other-deal"))
        return view

    def before_lead(self, match: ct.Match, table: Table) -> daifugo.View:
        """Return the view after the exchange, given the first table that follows it."""
        exchange = self._exchange(tables.read_cards(table) or ct.CardSet())
        return _read([*self._heading(match), *exchange, f"Turn: P{Status.of(table).mover}"])

    def _heading(self, match: ct.Match) -> Iterator[str]:
        sizes, seating = self.status.sizes, self.status.seating
        yield f"Rules: daifugo/uecda\nPlayers: {PLAYERS}\nView: P{self.player}"
        yield f"Game: {match.game_number}\nTotals: {', '.join(map(str, match.totals))}"
        yield f"Seats: {_named(seating)}"
        if self.standings:
            yield f"Classes: {_named(self.standings)}"
        for player, size in enumerate(sizes):
            is_known = player == self.player and not self.status.owed
            yield f"Hand P{player}: {self.hand if is_known else f'{size} cards'}"
        if not self.standings:  # the deal began where the larger hands do
            first = max(range(PLAYERS), key=lambda at: sizes[seating[at]] - sizes[seating[at - 1]])
            yield f"Lots: {_named([*seating[first:], *seating[:first]])}"
        if match.games_played and match.games_played % _GAMES_BETWEEN_SEATINGS == 0:
            yield f"Lots: {_named(seating)}"

    def _exchange(self, outcome: ct.CardSet | None) -> Iterator[str]:
        """Yield the gifts, or without the hand that came of them, those before the player's."""
        standings = self.standings
        pairs = [(standings[at], standings[-1 - at], 2 - at) for at in range(2) if standings]
        kept = self.hand
        for rich, poor, count in pairs:
            if self.player == poor:
                kept -= tables.strongest(self.hand, count)
            yield _gift(poor, self.hand - kept if self.player == poor else None, count)
            if self.player == rich:
                yield f"Seen: P{rich} {self.hand}"
        for rich, poor, count in pairs:
            if outcome is None and self.player == rich:
                return
            given = None if outcome is None else (outcome - kept) | (kept - outcome)
            yield _gift(rich, given if self.player in (rich, poor) else None, count)


def _gift(giver: int, cards: ct.CardSet | None, count: int) -> str:
    return f"Moves: P{giver} give {'? ' * count if cards is None else cards}"


def _named(players: Iterable[int]) -> str:
    return ", ".join(f"P{player}" for player in players)


def _read(lines: Sequence[str]) -> daifugo.View:
    try:
        return cast("daifugo.View", ct.read_view("\n".join(lines)))
    except ct.ClimbingTricksError as error:
        raise tables.other_rules(phrase("uecda.other-deal")) from error
