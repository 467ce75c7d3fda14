"""Reading what people type: words and symbols become tokens, and tokens become cards.

A token is canonical ASCII: a suit letter, a rank letter, digits, ``JK``, ``JR``, ``NT``, one of
``= + -``, or a lower-case word. ``_locale/words.toml`` and ``_locale/spellings.toml`` say which
spellings mean which token.
"""

from __future__ import annotations

import functools
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from typing import Final

from climbing_tricks._core.values.cards import CARDS, Card, Rank, Suit, card_at, cards_of
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.masks import JOKER_MASK
from climbing_tricks._core.values.moves import CardChoices, Choice, Move
from climbing_tricks._core.values.text import phrase, phrases, read_locale

MAX_TEXT: Final = 1000
"""The most characters in a typed move or hand. A whole deck in words takes under 700."""

_RANKS: Final = {rank.value: rank for rank in Rank} | {
    "1": Rank.ACE,
    "10": Rank.TEN,
    "11": Rank.JACK,
    "12": Rank.QUEEN,
    "13": Rank.KING,
}
_SUITS: Final = {suit.value: suit for suit in Suit}
_JOKERS: Final = {"JK": CARDS[52], "JR": CARDS[53]}
_INVISIBLE = re.compile("[\ufe0e\ufe0f\ufeff\u200b-\u200d]")
_SEPARATORS = r"[\s,;:、・·/()\[\]]+"
_LETTERS = re.compile("jk|jr|nt|[tjqkashdc]")
_RUN_OF_CARDS = re.compile("nt|[tjqka]|[shdc]{1,2}|(jk|jr|[tjqka][shdc]|[shdc][tjqka])+")


class Reader:
    """The tokens of one typed text, taken from the left."""

    def __init__(self, text: str, words: Collection[str] = (), held: int = 0) -> None:
        """``words`` are kept as they are, even if they look like cards or have a synonym.

        A "joker" of no stated colour is ``JK``, unless the red one is the only one ``held``.
        """
        if not isinstance(text, str):
            raise NotationError(f"Expected text such as '3S 4H', not {quote(text)}")
        if len(text) > MAX_TEXT:
            raise NotationError(phrase("core.too-long", limit=MAX_TEXT))
        self.text = text
        joker = "JR" if held & JOKER_MASK == 1 << 53 else "JK"
        self.tokens = [joker if token == "JOKER" else token for token in _tokens(text, words)]

    def take(self, *wanted: str) -> str | None:
        """Take the next token if it is one of these."""
        return self.tokens.pop(0) if self.tokens and self.tokens[0] in wanted else None

    def remove(self, word: str) -> bool:
        """Take a word from wherever it stands, since Korean and Japanese put the verb last."""
        found = word in self.tokens
        if found:
            self.tokens.remove(word)
        return found

    def number(self) -> int | None:
        """Take a whole number."""
        if self.tokens and self.tokens[0].isdigit() and len(self.tokens[0]) <= 9:
            return int(self.tokens.pop(0))
        return None

    def rank(self) -> Rank | None:
        """Take a rank."""
        return _RANKS.get(self.take(*_RANKS) or "")

    def suit(self) -> Suit | None:
        """Take a suit."""
        return _SUITS.get(self.take(*_SUITS) or "")

    def card(self) -> Card | None:
        """Take a joker, or a rank and a suit in either order."""
        if joker := self.take(*_JOKERS):
            return _JOKERS[joker]
        pair = self.tokens[:2]
        for rank, suit in (pair, pair[::-1]) if len(pair) == 2 else ():
            if rank in _RANKS and suit in _SUITS:
                del self.tokens[:2]
                return card_at(_RANKS[rank], _SUITS[suit])
        return None

    def cards(self) -> int:
        """Take cards for as long as they come, and return their mask."""
        mask = 0
        while card := self.card():
            mask = add_card(mask, card)
        return mask

    def finish(self, key: str = "core.unreadable") -> None:
        """Refuse whatever is left over."""
        if self.tokens:
            raise self.error(key)

    def error(self, key: str = "core.unreadable") -> NotationError:
        """Return the error for this text, worded by an entry of the locale folder."""
        return NotationError(phrase(key, text=quote(self.text)))


def add_card(mask: int, card: Card) -> int:
    """Add a typed card to a mask. The word "joker" typed twice means both."""
    bit = 1 << card._index
    if mask & JOKER_MASK == bit == 1 << 52:
        return mask | JOKER_MASK
    if mask & bit:
        raise NotationError(phrase("core.card-twice", card=card))
    return mask | bit


def read_cards(text: str) -> int:
    """Return the mask of a text that holds only cards."""
    reader = Reader(text)
    mask = reader.cards()
    reader.finish("core.not-cards")
    return mask


def open_choices(moves: Sequence[Move]) -> list[Choice]:
    """Return the choices among some legal moves, or one of each kind where they are many."""
    few = (*moves[:1], *moves.others) if isinstance(moves, CardChoices) else moves
    return [move for move in few if isinstance(move, Choice)]


def vocabulary(choices: Sequence[Choice]) -> set[str]:
    """Return the words that these choices are written with."""
    return {word for choice in choices for word in (choice.verb, choice.word) if word}


def read_choice(reader: Reader, choices: Sequence[Choice]) -> Choice | None:
    """Read a rule's move, given the choices that are open. Return ``None`` if it has no verb."""
    verbs = [choice.verb for choice in choices]
    words = [token for token in reader.tokens if token.islower() and token != "player"]
    known = [word for word in words if word in verbs] or [w for w in words if w in phrases("words")]
    if not known:
        return None
    verb = known[0]
    reader.remove(verb)
    return read_named(reader, verb, [choice for choice in choices if choice.verb == verb])


def read_named(reader: Reader, verb: str, like: Sequence[Choice]) -> Choice:
    """Read what a choice names. The open choices tell the number 12 from a queen."""
    wants_number = any(choice.number is not None for choice in like)
    wants_player = any(choice.player is not None for choice in like)
    mask, ranks, player, number, word = 0, [], None, None, None
    while reader.tokens:
        left = len(reader.tokens)
        if player is None and reader.take("player"):
            if (player := reader.number()) is None:
                raise reader.error()
        elif card := reader.card():
            mask = add_card(mask, card)
        elif wants_player and not wants_number and player is None:
            player = reader.number()
        elif not (wants_number and reader.tokens[0].isdigit()) and (rank := reader.rank()):
            ranks.append(rank)
        elif number is None and reader.tokens[0][-1].isdigit():
            number = reader.number()
        elif number is None and reader.take("-"):
            if (number := reader.number()) is None:
                raise reader.error()
            number = -number
        if len(reader.tokens) == left:
            if word is not None:
                raise reader.error()
            word = reader.tokens.pop(0)
            word = _SUITS[word].name.lower() if word in _SUITS else word
            if not re.fullmatch("[a-z]{2,}(-[a-z]+)*", word):
                raise reader.error()
    return Choice(verb, cards_of(mask), ranks=ranks, player=player, number=number, word=word)


def _tokens(text: str, words: Collection[str]) -> list[str]:
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text)).lower()
    spellings, pattern = _lexicon()
    tokens: list[str] = []
    for match in pattern.finditer(plain):
        found = " ".join(match.group().split())
        if found in words:
            tokens.append(found)
        elif found in spellings:
            tokens += spellings[found].split()
        elif _RUN_OF_CARDS.fullmatch(found):
            tokens += map(str.upper, _LETTERS.findall(found))
        elif found.isascii() and (found[:1].isalnum() or found in ("=", "+", "-")):
            tokens.append(found)
        elif not re.fullmatch(_SEPARATORS, match.group()):
            raise NotationError(phrase("core.unreadable", text=quote(text)))
    return tokens


@functools.cache
def _lexicon() -> tuple[Mapping[str, str], re.Pattern[str]]:
    """Return every known spelling with its tokens, and the pattern that cuts a text up."""
    spellings = {
        spelling: word
        for word, text in phrases("words").items()
        for spelling in (text.ko, text.ja)
        if spelling
    }
    for tokens, others in read_locale("spellings").items():
        spellings |= dict.fromkeys(others, tokens)
    known = [
        re.escape(spelling).replace(r"\ ", r"\s+") + ("(?![a-z]|-[a-z])" * spelling.isascii())
        for spelling in sorted(spellings, key=len, reverse=True)
    ]
    # A hyphen joins words, but between cards ("as-ks") it is no part of one.
    rest = [
        "[a-z]{3,}(?:-[a-z]+)+",
        "[a-z]{2}(?:-[a-z]{3,})+",
        "[a-z]+",
        "[0-9]+",
        _SEPARATORS,
        ".",
    ]
    return spellings, re.compile("|".join(known + rest), re.DOTALL)
