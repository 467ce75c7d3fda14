"""Naming an event that moves no card, but that hidden cards have decided."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Final

from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.events import (
    Asked,
    CardsMoved,
    CardsShown,
    Event,
    LeadGiven,
    LotsDrawn,
    MoveMade,
)
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.resignation import Resigned
from climbing_tricks._core.values.text import LANGUAGES, Text, is_ours

_SUITS: Final = str.maketrans("♠♥♦♣", "SHDC")


def worth_telling(rules: RuleSet[M], events: Iterable[Event]) -> list[Event]:
    """Return the events that may rest on hidden cards, and that no other kind of fact states."""
    own = {rule.id for rule in rules if not is_ours(type(rule))}
    revealing = {rule.id for rule in rules if rule.reveals()}
    found, has_resigned, is_in_doubt = [], False, False
    for event in events:
        if isinstance(event, MoveMade):
            has_resigned, is_in_doubt = isinstance(event, Resigned), False
        # A game that is given up may be counted with cards that nobody gets to see.
        is_in_doubt |= has_resigned and isinstance(event, CardsMoved) and event.cards is None
        is_revealed = event.rule in revealing and not isinstance(event, Asked)
        if is_tellable(event) and (event.rule in own or is_revealed or is_in_doubt):
            found.append(event)
    return found


def is_tellable(event: Event) -> bool:
    """Say whether an event is no move, and none that the facts about cards and turns state."""
    return not isinstance(event, MoveMade | CardsMoved | CardsShown | LotsDrawn | LeadGiven)


def words_for(event: Event) -> str:
    """Return an event's code and what it mentions, as in ``friend-found P2``.

    Those outlast a rewording. A text that has no code is given in English.
    """
    text = event.prompt if isinstance(event, Asked) else event.text
    words = [text.code, *_mentioned(text)] if text.code else [text.render()]
    if isinstance(event, Asked):
        words.insert(0, f"asked P{event.player}")
    return " ".join(re.sub(r"[^\w=+-]+", " ", " ".join(words).translate(_SUITS)).split())


def is_told(words: str, event: Event, names: Sequence[str] | None = None) -> bool:
    """Say whether some words are an event's: :func:`words_for` it, or its sentence."""
    own = words_for(event)
    forms = [own, *[event.message(lang, each) for lang in LANGUAGES for each in (None, names)]]
    if names is not None:
        forms.append(re.sub(r"\bP([0-9]+)\b", lambda p: "".join(names[int(p[1]) :][:1]), own))
    return _key(words) in map(_key, forms)


def _mentioned(text: Text) -> list[str]:
    words = []
    for name, value in sorted(text.params.items()):
        is_player = name == "player" and isinstance(value, int)
        words.append(f"P{value}" if is_player else _plain(value))
    return words


def _plain(value: object) -> str:
    if isinstance(value, Text):
        return " ".join([value.code, *_mentioned(value)]) if value.code else value.render()
    return " ".join(map(_plain, value)) if isinstance(value, tuple) else str(value)


def _key(words: str) -> list[str]:
    return re.findall(r"\w+", unicodedata.normalize("NFKC", words).translate(_SUITS).casefold())
