"""What a game inherits from its match, as the lines ``Game``, ``Totals``, ``Seats`` and so on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

import attrs

from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.roster import renumber
from climbing_tricks._core.start import _carry_on
from climbing_tricks._core.values.errors import RecordError, quote
from climbing_tricks._core.values.match import Carry
from climbing_tricks._records import files
from climbing_tricks._records.save_format import MAX_GAMES
from climbing_tricks._records.written.entries import word_of
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.outline import Entry, Outline, Turn
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.quoting import escaped, items, unquoted

_HEADINGS: Final = ("game", "played", "totals", "seats", "classes", "opener", "resting")
_NUMBER: Final = re.compile(r"[+-]?[0-9]{1,600}")


def read_carry(
    outline: Outline, engine: Engine, before: tuple[Position, Players] | None = None
) -> Carry:
    """Return what a game inherits. ``before`` is the end of the game above it in the record."""
    players, game = Players(outline.names), outline.facts.get("game")
    if game and word_of(game.value) == "next":
        with at_line(game.line, players.names):
            carry = _following(before, engine, players)
    else:
        carry = attrs.evolve(Carry.fresh(engine.players), opener=_usual_opener(outline, engine))
    for heading in _HEADINGS:
        if entry := outline.facts.get(heading):
            with at_line(entry.line, players.names):
                carry = _amended(carry, entry, players, engine.game.name)
    memory = dict(carry.memory)
    for entry in outline.memories:
        with at_line(entry.line):
            memory[unquoted(entry.subject)] = _memory(entry, engine)
    in_order = tuple((id, memory[id]) for id in engine.memories if id in memory)
    return attrs.evolve(carry, memory=in_order)


def write_carry(
    carry: Carry, engine: Engine, players: Players, usual_opener: int | None
) -> Iterator[str]:
    """Yield the lines for all that differs from the start of a match."""

    def listed(some: tuple[int, ...]) -> str:
        return ", ".join(map(players.label, some))

    match = carry.match
    if match.game_number > 1:
        yield f"Game: {match.game_number}"
    if match.games_played != match.game_number - 1:
        yield f"Played: {match.games_played}"
    if any(match.totals):
        yield f"Totals: {write_numbers(match.totals, players)}"
    if carry.seating != tuple(sorted(carry.seating)):
        yield f"Seats: {listed(carry.seating)}"
    if carry.standings is not None:
        yield f"Classes: {listed(carry.standings)}"
    if carry.opener != usual_opener:
        yield f"Opener: {'none' if carry.opener is None else players.label(carry.opener)}"
    if carry.resting:
        yield f"Resting: {listed(carry.resting)}"
    for id, value in carry.memory:
        from climbing_tricks._records.memories import write_memory

        yield f"Memory {id}: {escaped(write_memory(engine.memories[id], value))}"


def read_numbers(text: str, players: Players) -> dict[int, int]:
    """Read ``Ann +2, Bo -2``, or a number for each player in order."""
    text = text.replace("−", "-").replace("–", "-")
    bare = text.replace(",", " ").split()
    if len(bare) == len(players.names) and all(map(_NUMBER.fullmatch, bare)):
        return dict(enumerate(map(int, bare)))
    numbers = {}
    for item in items(text):
        player, number = players.leading(item)
        if player is None or player in numbers or not _NUMBER.fullmatch(number):
            raise fault("not-scores", text=quote(item))
        numbers[player] = int(number)
    return numbers


def write_numbers(numbers: tuple[int, ...], players: Players) -> str:
    """Return each player with their score."""
    return ", ".join(f"{players.label(p)} {n:{'+' if n else ''}}" for p, n in enumerate(numbers))


def _usual_opener(outline: Outline, engine: Engine) -> int | None:
    """Return who is first in the auction, for a game that has an opener."""
    usual = engine.game.first_carry(engine.players).opener
    if usual is None or "position" in outline.facts:
        return None
    first = next((s for s in outline.steps if isinstance(s, Turn) and s.part == "auction"), None)
    return usual if first is None or first.player is None else first.player


def _following(before: tuple[Position, Players] | None, engine: Engine, now: Players) -> Carry:
    """Go on with a match. A player is known by their name, or without one by their number."""
    if before is None:
        raise fault("nothing-before")
    last, then = before
    if last.outcome is None or last.match.is_over or last.engine.rules != engine.rules:
        raise fault("nothing-before")
    roster = [then.find(escaped(name) if name else f"P{p}") for p, name in enumerate(now.names)]
    if now.names == then.names:
        roster = [*range(engine.players)]
    once = [None if old in roster[:at] else old for at, old in enumerate(roster)]
    return renumber(_carry_on(last), tuple(once), last.engine)


def _amended(carry: Carry, entry: Entry, players: Players, game: str) -> Carry:
    _, heading, _, text = entry
    match = carry.match
    if heading in {"daifugo": ("opener", "resting"), "mighty": ("classes",)}[game]:
        raise fault("other-game", game=game)
    if heading == "seats":
        return attrs.evolve(carry, seating=_everybody(text, players))
    if heading == "classes":
        return attrs.evolve(carry, standings=_everybody(text, players))
    if heading == "opener":
        return attrs.evolve(carry, opener=None if text == "none" else players.named(text))
    if heading == "resting":
        return attrs.evolve(carry, resting=tuple(sorted({*players.all_named(text)})))
    if heading == "totals":
        totals = dict(enumerate(match.totals)) | read_numbers(text, players)
        match = attrs.evolve(match, totals=tuple(totals.values()))
    elif heading == "played":
        match = attrs.evolve(match, games_played=_within(text, 0, match.game_number - 1))
    elif word_of(text) != "next":
        number = _within(text, 1, MAX_GAMES)
        match = attrs.evolve(match, game_number=number, games_played=number - 1)
    return attrs.evolve(carry, match=match)


def _everybody(text: str, players: Players) -> tuple[int, ...]:
    order = players.all_named(text)
    if sorted(order) != [*range(len(players.names))]:
        raise fault("everybody-once")
    return order


def _within(text: str, low: int, high: int) -> int:
    if not _NUMBER.fullmatch(text) or not low <= int(text) <= high:
        raise fault("not-within", text=quote(text), low=low, high=high)
    return int(text)


def _memory(entry: Entry, engine: Engine) -> object:
    from climbing_tricks._records.memories import read_memory

    memory = engine.memories.get(unquoted(entry.subject))
    try:
        if memory is not None and memory._lasts == "match":
            return read_memory(memory, files.read_json(entry.value))
    except (files.FileError, RecordError):
        pass
    raise fault("bad-memory", text=quote(entry.subject))
