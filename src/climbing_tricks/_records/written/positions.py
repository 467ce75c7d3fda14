"""A test position as the lines ``Position`` and ``Taken``. The engine keeps it as a few notes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import quote
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.outline import Outline
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.quoting import items

_NOTES: Final = {
    "daifugo": ("leader",),
    "mighty": ("declarer", "contract", "friend", "leader", "trick"),
}
"""Each game's notes in their order. Mighty's are followed by each player's pile."""
_PLAYERS: Final = ("declarer", "leader")
_MOVES: Final = ("contract", "friend")


def read_position(outline: Outline, game: str) -> tuple[str, ...] | None:
    """Return the notes on a position, or ``None`` for a game that begins with its deal."""
    players, entry = Players(outline.names), outline.facts.get("position")
    for pile in outline.taken.values():
        if entry is None or game != "mighty":
            with at_line(pile.line):
                raise fault("taken")
    if entry is None:
        return None
    notes: dict[str, str] = {}
    with at_line(entry.line, players.names):
        for item in items(entry.value):
            key, _, value = item.partition(" ")
            if (key := key.lower()) not in _NOTES[game]:
                raise fault("not-a-position", text=quote(item), known=_NOTES[game])
            if key in _PLAYERS:
                value = str(players.named(value))
            notes[key] = f"{key} {players.in_move(value)}" if key in _MOVES else value
    notes.setdefault("leader", notes.get("declarer", "0"))
    taken = [outline.taken.get(player) for player in range(len(players.names))]
    piles = [str(cards_of(pile.cards.known if pile else 0)) for pile in taken]
    return (*(notes.get(key, "") for key in _NOTES[game]), *(piles if game == "mighty" else ()))


def write_position(notes: tuple[str, ...], game: str, players: Players) -> Iterator[str]:
    """Yield the lines for the notes on a position."""
    said = [
        note if key in _MOVES else f"{key} {players.label(int(note)) if key in _PLAYERS else note}"
        for key, note in zip(_NOTES[game], notes, strict=False)
        if note
    ]
    yield f"Position: {', '.join(said)}"
    for player, pile in enumerate(notes[len(_NOTES[game]) :]):
        if pile:
            yield f"Taken {players.label(player)}: {pile}"
