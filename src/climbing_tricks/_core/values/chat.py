"""A move as people type it in a chat: with endings, with hyphens, and with suits left out."""

from __future__ import annotations

import itertools
import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Final

import attrs

from climbing_tricks._core.values.cards import Rank, Suit, card_at, cards_of
from climbing_tricks._core.values.masks import JOKER_MASK
from climbing_tricks._core.values.moves import picks_like
from climbing_tricks._core.values.notation import JOKERS, SUITS, Reader, add_card, ranks_in
from climbing_tricks._core.values.text import phrases
from climbing_tricks._core.values.tokens import Token, tokens_of

_ENDINGS: Final = ("END", "!")
_ARTICLE = re.compile(r"\b[Aa] (two|deuce|three|four|five|six|seven|nine|ten|jack|queen|king)\b")


@attrs.frozen
class Line:
    """The tokens of a typed move that carry its meaning."""

    text: str
    words: Collection[str]
    """The words that the legal moves are written with."""
    tokens: tuple[Token, ...]
    is_exclaimed: bool
    """Whether an exclamation mark was among its endings."""

    @classmethod
    def of(cls, text: str, words: Collection[str], held: int) -> Line:
        """Cut a text up. A "joker" is ``JK``, unless the red one is the only one ``held``."""
        tokens, is_exclaimed = tokens_of(text, words), False
        while tokens and tokens[-1].name in _ENDINGS:
            is_exclaimed |= tokens.pop().name == "!"
        if "-" not in words:
            tokens = [token for at, token in enumerate(tokens) if not _joins(tokens, at)]
        joker = "JR" if held & JOKER_MASK == 1 << 53 else "JK"
        return cls(text, words, tuple(tokens), is_exclaimed).replace("JOKER", [joker])

    @property
    def names(self) -> list[str]:
        """The tokens without their places."""
        return [token.name for token in self.tokens]

    def reader(self) -> Reader:
        """Return a reader at the line's start."""
        return Reader(self.text, self.names)

    def replace(self, name: str, meaning: Sequence[str]) -> Line:
        """Return the line with what a token stands for in its place."""
        tokens = [
            Token(new, token.chunk)
            for token in self.tokens
            for new in (meaning if token.name == name else [token.name])
        ]
        return attrs.evolve(self, tokens=tuple(tokens))


def _joins(tokens: Sequence[Token], at: int) -> bool:
    """Say whether a token only joins its neighbours, as in ``S-3`` but not in ``JK=S- 3S 4S``."""
    if tokens[at].name not in ("-", "+") or not 0 < at < len(tokens) - 1:
        return False
    before, after = tokens[at - 1].name, tokens[at + 1].name
    if before in SUITS and at > 1 and tokens[at - 2].name == "=":
        return False
    return all(name.isupper() or name.isdigit() for name in (before, after))


@attrs.frozen
class Wish:
    """Cards that a line asks for, some of them perhaps by rank alone."""

    cards: int
    """The mask of the cards that it names in full."""
    ranks: Sequence[Rank]
    """A rank for each further card."""
    others: Sequence[str]
    """The tokens that name no natural card: a verb, and jokers with what they stand for."""

    @property
    def size(self) -> int:
        """How many cards it asks for."""
        return self.cards.bit_count() + len(self.ranks)

    def picks(self, pool: int) -> Iterable[int]:
        """Yield each way to meet the wish from some cards."""
        return picks_like(pool, self.cards, self.ranks)

    def is_met_by(self, pick: int) -> bool:
        """Say whether these are such cards as it asks for."""
        further = Counter(card.rank for card in cards_of(pick & ~self.cards))
        return not self.cards & ~pick and further == Counter(self.ranks)

    def in_full(self, pick: int) -> list[str]:
        """Return the tokens that the line would have had, had it named these cards."""
        return [*self.others, *(letter for card in cards_of(pick).naturals for letter in str(card))]


def wishes_in(line: Line) -> list[Wish]:
    """Return what a line of cards asks for: one wish, or for "nines" one for each number of them.

    A line that is not about cards, or whose suits might belong to several ranks, has none.
    """
    if (sorted_out := _sort_out(line)) is None:
        return []
    naturals, others, counts = sorted_out
    if naturals and naturals[0].name == "A" and _ARTICLE.search(line.text):
        del naturals[0]  # "a king" has no ace in it
    if (named := _with_suits(naturals)) is None:
        return []
    mask, ranks = 0, [rank for rank, suit in named if suit is None]
    for rank, suit in named:
        mask = add_card(mask, card_at(rank, suit)) if suit else mask
    for name in others:
        mask = add_card(mask, JOKERS[name]) if name in JOKERS else mask
    wish = Wish(mask, ranks, others)
    if counts and len(ranks) == wish.size == 1:
        return [Wish(mask, ranks * count, others) for count in counts if 0 < count <= len(Suit)]
    return [wish] if wish.size and (not counts or wish.size in counts) else []


def _sort_out(line: Line) -> tuple[list[Token], list[str], Sequence[int]] | None:
    """Part the ranks and suits from the other tokens, and from how many cards there may be."""
    tokens, naturals, others, counts = [*line.tokens], [], list[str](), list[int]()
    verbs = {*line.words, *phrases("words"), "call"}
    while tokens:
        ahead = [token.name for token in tokens[:3]]
        name, taken = ahead[0], 1
        if name.isdigit() and (ahead[1:2] == ["TIMES"] or ahead[2:] == ["PLURAL"]):
            if counts:
                return None
            counts, taken = [int(name[:3])], 1 + (ahead[1] == "TIMES")
        elif name == "PLURAL":
            counts = counts or [2, 3, 4]
        elif name == "=":
            others, taken = others + ahead, 3
        elif name in SUITS or ranks_in(name):
            naturals.append(tokens[0])
        elif name in verbs or name in (*JOKERS, "RUN"):
            others.append(name)
        else:
            return None
        del tokens[:taken]
    return naturals, others, counts


def _with_suits(tokens: Sequence[Token]) -> list[tuple[Rank, Suit | None]] | None:
    """Give the ranks their suits, first within chunks such as ``♠678`` and then across the rest."""
    chunks = [
        [token.name for token in chunk]
        for _, chunk in itertools.groupby(tokens, lambda token: token.chunk)
    ]
    named = []
    for is_whole, some in itertools.groupby(chunks, lambda c: len({n in SUITS for n in c}) == 2):
        for names in some if is_whole else [[name for chunk in some for name in chunk]]:
            if (found := _share_suits(names)) is None:
                return None
            named += found
    return named


def _share_suits(names: Sequence[str]) -> list[tuple[Rank, Suit | None]] | None:
    """Read ranks with no suits, or with each suit before its ranks, or with each suit after."""
    if names[-1] in SUITS:
        names = names[::-1]
    named: list[tuple[Rank, Suit | None]] = []
    suit = None
    for name, following in itertools.zip_longest(names, names[1:]):
        if name not in SUITS:
            named += [(rank, suit) for rank in ranks_in(name)]
        elif names[0] not in SUITS or following is None or following in SUITS:
            return None
        else:
            suit = SUITS[name]
    return named
