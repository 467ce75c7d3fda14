"""From a record's text to an outline of each game. Nothing is played here."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, Literal

from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._records.written.cards import read_some
from climbing_tricks._records.written.decoding import text_of
from climbing_tricks._records.written.entries import NOTES, PLAY, games_in, word_of
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.outline import FORMAT, Entry, Hand, Outline, Step
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.quoting import split
from climbing_tricks._records.written.steps import steps_of

_RULES: Final = ("rules", "with", "without")
_SMALLEST_HAND: Final = 4
_MAY_REPEAT: Final = (*PLAY, "with", "without", "hand", "taken", "memory", "note")


def outlines_of(source: object) -> Iterator[Outline]:
    """Yield the outline of each game in a text or a file's bytes.

    A game that names no rules, or no players, has those of the game before it.

    :raises RecordError: If a line cannot be read.
    """
    games = [*map(_with_bare_hands, games_in(text_of(source)))]
    rules: tuple[Entry, ...] = ()
    players: Players | None = None
    for entries in games:
        facts = _facts(entries)
        changes = [entry for entry in entries if entry.heading in _RULES[1:]]
        rules = (*([facts["rules"]] if "rules" in facts else rules), *changes)
        if not rules or rules[0].heading != "rules":
            with at_line(entries[0].line):
                raise fault("no-rules")
        is_preamble = all(e.heading in (*_RULES, *NOTES, "format", "players") for e in entries)
        if is_preamble and entries is not games[-1]:
            players = _players(entries, facts, players) if "players" in facts else players
        else:
            players = _players(entries, facts, players)
            yield _outline(entries, facts, rules, players)


def _with_bare_hands(entries: list[Entry]) -> list[Entry]:
    """In a game with no line ``Hand``, take ``Ann:`` and many cards for one, until a move comes."""
    if any(entry.heading == "hand" for entry in entries):
        return entries
    marked = [*entries]
    for at, (line, heading, _, value) in enumerate(entries):
        owner, *cards = split(value, ":", 1)
        if heading == "moves" and cards and _is_a_hand(cards[0]):
            marked[at] = Entry(line, "hand", owner, cards[0])
        elif heading in PLAY:
            break
    return marked


def _is_a_hand(text: str) -> bool:
    try:
        known, unseen = read_some(text)
    except NotationError:
        return False
    return known.bit_count() + unseen >= _SMALLEST_HAND


def _facts(entries: Sequence[Entry]) -> dict[str, Entry]:
    """Return the lines that may stand only once, having checked the format's version."""
    facts: dict[str, Entry] = {}
    for entry in entries:
        with at_line(entry.line):
            if entry.heading == "format" and entry.value != str(FORMAT):
                key = "newer" if entry.value.isdecimal() and entry.value != "0" else "format"
                raise fault(key, text=quote(entry.value), format=FORMAT)
            if entry.heading == "note":
                first = facts.get("note", entry._replace(value=""))
                facts["note"] = first._replace(value=f"{first.value} {entry.value}".strip())
            if entry.heading in _MAY_REPEAT:
                continue
            if (first := facts.setdefault(entry.heading, entry)) is not entry:
                raise fault("twice", line=first.line)
    return facts


def _players(entries: Sequence[Entry], facts: dict[str, Entry], before: Players | None) -> Players:
    if "players" in facts:
        with at_line(facts["players"].line):
            return Players.of(facts["players"].value)
    owners = [*dict.fromkeys(entry.subject for entry in entries if entry.heading == "hand")]
    with at_line(entries[0].line):
        if before is not None and None not in map(before.find, owners):
            return before
        if len(owners) < 2:
            raise fault("no-players")
        return Players.listed(owners)


def _outline(
    entries: Sequence[Entry], facts: dict[str, Entry], rules: tuple[Entry, ...], players: Players
) -> Outline:
    one_card_each = rules[0].value.lower().startswith("mighty")
    held: dict[str, dict[int, Hand]] = {"hand": {}, "taken": {}}
    steps: list[Step] = []
    rest, viewer, has_moves = None, None, False
    for entry in entries:
        with at_line(entry.line, players.names):
            if entry.heading in PLAY or (entry.heading == "hand" and has_moves):
                steps += steps_of(entry, players, one_card_each)
                has_moves |= entry.heading not in ("lots", "draw")
            elif entry.heading in held:
                hand = Hand(entry.line, read_some(entry.value))
                first = held[entry.heading].setdefault(players.named(entry.subject), hand)
                if first is not hand:
                    raise fault("twice", line=first.line)
            elif entry.heading == "kitty":
                rest = Hand(entry.line, read_some(entry.value))
            elif entry.heading == "view":
                viewer = _viewer(entry.value, players)
    return Outline(
        line=entries[0].line,
        names=players.names,
        viewer=viewer,
        rules=rules,
        facts=facts,
        memories=tuple(entry for entry in entries if entry.heading == "memory"),
        hands=held["hand"],
        rest=rest,
        taken=held["taken"],
        steps=tuple(steps),
    )


def _viewer(text: str, players: Players) -> int | Literal["spectator"]:
    return "spectator" if word_of(text) == "spectator" else players.named(text)
