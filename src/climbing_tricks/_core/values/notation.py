"""Reading cards and rules' moves from the tokens of a typed text."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Final

from climbing_tricks._core.values.cards import CARDS, Card, Rank, Suit, card_at, cards_of
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.masks import JOKER_MASK
from climbing_tricks._core.values.moves import Choice, LazyMoves, Move
from climbing_tricks._core.values.text import phrase, phrases
from climbing_tricks._core.values.tokens import tokens_of

_RANKS: Final = {rank.value: rank for rank in Rank} | {
    "1": Rank.ACE,
    "10": Rank.TEN,
    "11": Rank.JACK,
    "12": Rank.QUEEN,
    "13": Rank.KING,
}
SUITS: Final = {suit.value: suit for suit in Suit}
JOKERS: Final = {"JK": CARDS[52], "JR": CARDS[53]}
_RANK_DIGITS = re.compile("1[0-3]|[2-9]")


class Reader:
    """The tokens of one typed text, taken from the left."""

    def __init__(self, text: str, tokens: Sequence[str] | None = None) -> None:
        """Without ``tokens`` the text is cut up here, and a "joker" of no colour is ``JK``."""
        if tokens is None:
            tokens = ["JK" if name == "JOKER" else name for name, _ in tokens_of(text)]
        self.text = text
        self.tokens = list(tokens)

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
        return SUITS.get(self.take(*SUITS) or "")

    def card(self) -> Card | None:
        """Take a joker, or a rank and a suit in either order."""
        if joker := self.take(*JOKERS):
            return JOKERS[joker]
        pair = self.tokens[:2]
        for rank, suit in (pair, pair[::-1]) if len(pair) == 2 else ():
            if rank in _RANKS and suit in SUITS:
                del self.tokens[:2]
                return card_at(_RANKS[rank], SUITS[suit])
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


def ranks_in(token: str) -> list[Rank]:
    """Return a token's rank, or those of digits such as ``99`` or ``8910``. ``11`` is a jack."""
    parts = [token] if token in _RANKS else _RANK_DIGITS.findall(token)
    return [_RANKS[part] for part in parts] if "".join(parts) == token else []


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
    few = (*moves[:1], *moves.others) if isinstance(moves, LazyMoves) else moves
    return [move for move in few if isinstance(move, Choice)]


def vocabulary(choices: Sequence[Choice]) -> set[str]:
    """Return the words that these choices are written with, the minus sign among them."""
    signs = {"-" for choice in choices if (choice.number or 0) < 0}
    return signs | {word for choice in choices for word in (choice.verb, choice.word) if word}


def answer_verbs(choices: Sequence[Choice]) -> list[str]:
    """Return the verbs of these choices, but for yes and no."""
    return sorted({choice.verb for choice in choices} - {"accept", "decline"})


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
    wants_ranks = not wants_number and any(choice.ranks for choice in like)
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
        elif wants_ranks and ranks_in(reader.tokens[0]):
            ranks += ranks_in(reader.tokens.pop(0))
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
            word = SUITS[word].name.lower() if word in SUITS else word
            if not re.fullmatch("[a-z]{2,}(-[a-z]+)*", word):
                raise reader.error()
    return Choice(verb, cards_of(mask), ranks=ranks, player=player, number=number, word=word)
