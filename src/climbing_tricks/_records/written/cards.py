"""Reading the cards of a hand, and telling the cards of a trick apart."""

from __future__ import annotations

import re
from typing import Final

from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.chat import Line, wishes_in
from climbing_tricks._core.values.errors import NotationError
from climbing_tricks._core.values.notation import SUITS, ranks_in, read_cards
from climbing_tricks._core.values.tokens import plain, tokens_of
from climbing_tricks._records.written.outline import Cards

_BY_SIZE: Final = re.compile(r"\+?\s*\b([0-9]{1,2}) ?(?:cards?|장|枚)$")
# A suit and its ranks, as in ♠AQ92.
_BY_SUIT: Final = re.compile(r"(?<![a-z0-9=])([♠♥♦♣♤♡♢♧◆◇shdc])((?:10|[2-9tjqka]){2,})(?![a-z0-9])")
_KINDS: Final = {
    **dict.fromkeys(["JK", "JR", "JOKER"], "j"),
    **dict.fromkeys([*SUITS, "TRUMP"], "s"),
    **dict.fromkeys(["red", "black"], "k"),
    **dict.fromkeys(["call", "!"], "c"),
    **dict.fromkeys(["-", "END"], ""),
    "=": "=",
    "mighty": "m",
}
"""A letter for each kind of token: joker, suit, colour, call and mighty. A rank is ``r``."""
_ONE_PLAY: Final = re.compile(r"(?:rs|sr|m)c?|c|j(?:=?[sk])?|sj|\?")
_LONGEST_PLAY: Final = 4
"""In words, as in ``three of clubs call``."""


def read_some(text: str) -> Cards:
    """Read cards, with a ``?`` for each unseen one, or a number of them as in ``10 cards``."""
    text = plain(text).strip()
    unseen, rest = text.count("?"), text.replace("?", " ").strip()
    if size := _BY_SIZE.search(rest):
        unseen, rest = unseen + int(size[1]), rest[: size.start()]
    if rest.strip() in ("", "-", "none"):
        return Cards(0, unseen)
    rest = _BY_SUIT.sub(_spread, rest)
    try:
        return Cards(read_cards(rest), unseen)
    except NotationError:
        wishes = wishes_in(Line.of(rest, (), 0))
        if len(wishes) != 1 or wishes[0].ranks or {*wishes[0].others} - {"JK", "JR"}:
            raise
        return Cards(wishes[0].cards, unseen)


def write_some(cards: Cards) -> str:
    """Return cards as :func:`read_some` reads them."""
    return " ".join([*map(str, cards_of(cards.known)), *"?" * cards.unseen]) or "none"


def plays_in(text: str) -> list[str]:
    """Cut ``AH 2H JK=S 3C call`` into one text a card. Any other move stays whole."""
    words = text.split()
    try:
        kinds = [_kinds(word) for word in words]
    except NotationError:
        return [text]
    cuts: dict[int, list[str]] = {len(words): []}
    for start in reversed(range(len(words))):
        # The longest reading goes first, so that "call" stays with its card.
        for end in range(min(start + _LONGEST_PLAY, len(words)), start, -1):
            if end in cuts and _ONE_PLAY.fullmatch("".join(kinds[start:end])):
                cuts[start] = [" ".join(words[start:end]), *cuts[end]]
                break
    return cuts.get(0, [text])


def words_in(text: str) -> list[str]:
    """Return a text's tokens, or none if it cannot be read."""
    try:
        return [token.name for token in tokens_of(text)]
    except NotationError:
        return []


def _spread(found: re.Match[str]) -> str:
    return " ".join(found[1] + rank for rank in re.findall("10|.", found[2]))


def _kinds(word: str) -> str:
    if word == "?":
        return word
    names = [token.name for token in tokens_of(word)]
    return "".join(_KINDS.get(name, "r" if len(ranks_in(name)) == 1 else "x") for name in names)
