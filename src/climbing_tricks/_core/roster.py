"""What a match keeps when players join or leave between two games."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TypeAlias

import attrs

from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.rules.frozen import check_frozen
from climbing_tricks._core.rules.hooks import call
from climbing_tricks._core.values.arguments import check_seat
from climbing_tricks._core.values.errors import SetupError, quote
from climbing_tricks._core.values.match import Carry

Roster: TypeAlias = tuple[int | None, ...]
"""For each player of the next game, their number in the last one, or ``None`` for a newcomer."""


def read_roster(roster: object, players: int) -> Roster:
    """Check a caller's roster against the number of players in the last game."""
    if not isinstance(roster, list | tuple | range):
        raise SetupError(f"roster is a list such as [0, 2, None, 3], not {quote(roster)}")
    checked = [
        None if old is None else check_seat(old, players, "roster's entry") for old in roster
    ]
    for old in range(players):
        if checked.count(old) > 1:
            raise SetupError(f"The roster names player {old} twice")
    return tuple(checked)


def read_resting(resting: object, players: int) -> tuple[int, ...]:
    """Check a caller's choice of who rests."""
    if isinstance(resting, str | bytes) or not isinstance(resting, Iterable):
        raise SetupError(f"resting is a list of players, such as [5], not {quote(resting)}")
    return tuple(sorted({check_seat(player, players, "resting player") for player in resting}))


def renumber(carry: Carry, roster: Roster, engine: Engine) -> Carry:
    """Return what the next game inherits, in the numbers that its players have."""
    if roster == tuple(range(len(carry.seating))):
        return carry
    new = {old: player for player, old in enumerate(roster) if old is not None}
    newcomers = [player for player, old in enumerate(roster) if old is None]
    totals = tuple([0 if old is None else carry.match.totals[old] for old in roster])
    seats = _seats(carry.seating, new, newcomers)
    seating = (*seats.values(), *[p for p in newcomers if p not in seats.values()])
    return Carry(
        attrs.evolve(carry.match, totals=totals),
        seating,
        _standings(carry.standings, new, newcomers),
        None if carry.opener is None else _opener(carry.seating, carry.opener, seats),
        _memory(carry, roster, engine),
    )


def _seats(seating: tuple[int, ...], new: dict[int, int], newcomers: list[int]) -> dict[int, int]:
    """Return who sits in each former player's seat. A newcomer takes that of their own number."""
    taken = new | {
        player: player for player in newcomers if player in seating and player not in new
    }
    unseated = [player for player in newcomers if player not in taken.values()]
    free = [old for old in seating if old not in taken]
    taken |= dict(zip(free, unseated, strict=False))
    return {old: taken[old] for old in seating if old in taken}


def _standings(
    standings: tuple[int, ...] | None, new: dict[int, int], newcomers: list[int]
) -> tuple[int, ...] | None:
    """Put newcomers in the middle, as commoners. If fewer than two stay, there are no classes."""
    staying = [new[old] for old in standings or () if old in new]
    middle = (len(staying) + 1) // 2
    return (*staying[:middle], *newcomers, *staying[middle:]) if len(staying) > 1 else None


def _opener(seating: tuple[int, ...], opener: int, seats: dict[int, int]) -> int:
    """Return whoever is now in the opener's seat, or else in the next seat that is taken."""
    at = seating.index(opener)
    return next(seats[old] for old in seating[at:] + seating[:at] if old in seats)


def _memory(carry: Carry, roster: Roster, engine: Engine) -> tuple[tuple[str, object], ...]:
    kept = []
    for rule, value in carry.memory:
        memory = engine.memories[rule]
        if memory._renumber is not None:
            value = call(rule, memory._renumber, value, roster)
            check_frozen(rule, value)
        elif not isinstance(value, bool):  # it might name a player, who is now somebody else
            continue
        if value != memory._initial:
            kept.append((rule, value))
    return tuple(kept)
