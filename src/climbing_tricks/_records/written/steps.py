"""Reading the lines that say what happened after the deal."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final, Literal

from climbing_tricks._core.values.errors import quote
from climbing_tricks._records.written.cards import plays_in, read_some, words_in
from climbing_tricks._records.written.entries import word_of
from climbing_tricks._records.written.errors import fault
from climbing_tricks._records.written.outline import (
    Draw,
    Due,
    Entry,
    Lots,
    Out,
    Resigning,
    Seen,
    Step,
    Told,
    Turn,
)
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.quoting import items, split

_OF_A_PLAYER: Final[dict[str, type[Out | Due | Resigning]]] = {
    "out": Out,
    "turn": Due,
    "resign": Resigning,
}
_PARTS: Final[dict[str, Literal["auction", "trick"]]] = {"auction": "auction", "trick": "trick"}


def steps_of(entry: Entry, players: Players, one_card_each: bool) -> Iterator[Step]:
    """Yield what a line says.

    :param one_card_each: Whether a play is always one card, so that spaces can part a trick's.
    """
    line, heading, subject, value = entry
    if heading in _OF_A_PLAYER:
        yield from (_OF_A_PLAYER[heading](line, player) for player in players.all_named(value))
    elif heading == "hand":
        yield Draw(line, players.named(subject), read_some(value))
    elif heading == "draw":
        for target, cards in map(players.leading_place, items(value)):
            yield Draw(line, target, read_some(cards))
    elif heading == "lots":
        is_numbers = re.fullmatch(r"(?:[0-9]{1,3}(?:[\s,]+|$))*+", value)
        numbers = map(int, re.findall("[0-9]+", value))
        yield Lots(line, tuple(numbers) if is_numbers else players.all_named(value))
    elif heading == "told":
        yield Told(line, value)
    elif heading == "seen":
        yield from (_seen(line, item, players) for item in items(value))
    elif heading in ("contract", "discard", "friend"):
        yield _with_verb(entry, players)
    else:
        yield from _moves(entry, players, one_card_each and heading == "trick")


def move_text(text: str, players: Players) -> str:
    """Return a move's text as a :class:`Turn` holds it. ``pass?`` has no unseen card."""
    if (word := word_of(text)) in ("unseen", "all pass"):
        return str(word)
    spread = re.sub(r"(?<!\S)\?+(?!\S)", lambda marks: " ".join(marks[0]), text)
    return players.in_move(spread)


def _with_verb(entry: Entry, players: Players) -> Turn:
    line, verb, _, value = entry
    player, text = (None, players.friend(value)) if verb == "friend" else players.leading(value)
    # The reader of moves takes a verb once, and a word such as 노프 has it already.
    has_verb = verb in words_in(text)
    return Turn(line, player, move_text(text if has_verb else f"{verb} {text}", players))


def _moves(entry: Entry, players: Players, cuts_at_spaces: bool) -> Iterator[Step]:
    part, is_first = _PARTS.get(entry.heading), entry.heading in _PARTS
    for player, rest in map(players.leading, items(entry.value)):
        if word_of(rest) == "resign" and player is not None:
            yield Resigning(entry.line, player)
            continue
        rest = move_text(rest, players)
        for at, text in enumerate(plays_in(rest) if cuts_at_spaces and rest else [rest]):
            yield Turn(entry.line, None if at else player, text, part, is_first)
            is_first = False


def _seen(line: int, item: str, players: Players) -> Seen:
    *source, rest = split(item, ">", 1)
    place, cards = players.leading_place(rest)
    if place is None:
        raise fault("no-place", text=quote(item))
    return Seen(line, players.place(source[0]) if source else None, place, read_some(cards))
