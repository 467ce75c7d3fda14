"""Reading another player's move, whose hand is only a guess."""

from __future__ import annotations

import contextlib
from random import Random
from typing import Final, NamedTuple

from climbing_tricks._core.engine.flow import moves_at
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.following.stand_ins import hidden_places, swapped_into, with_places
from climbing_tricks._core.values.cards import CARDS, cards_of
from climbing_tricks._core.values.chat import Line, wishes_in
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.masks import JOKER_MASK, Mask, indexes
from climbing_tricks._core.values.moves import DECLINE, CardChoices, Move
from climbing_tricks._core.values.notation import Reader, add_card, open_choices, vocabulary
from climbing_tricks._core.values.text import phrase, phrases
from climbing_tricks._core.values.zones import Zone

_CARDS: Final = {str(card): card for card in CARDS}


class Unseen(NamedTuple):
    """A move of which the viewer saw at most the verb, the number of cards and some of them."""

    verbs: frozenset[str]
    known: Mask
    size: int | None

    def guess(self, position: Position, rng: Random) -> Move | None:
        """Return a legal move that it could be."""
        legal = moves_at(position)
        if isinstance(legal, CardChoices):
            size, spare = self.size or rng.choice(legal.sizes or [0]), legal.pool & ~self.known
            more = size - self.known.bit_count()
            if size not in legal.sizes or self.known & ~legal.pool:
                return None
            picked = sum([1 << index for index in rng.sample(indexes(spare), more)])
            legal = (legal.make(cards_of(self.known | picked)),)
        elif position.question is None:  # everybody sees any other move of an ordinary turn
            return None
        fitting = [move for move in legal if self._could_be(move)]
        return rng.choice(fitting) if fitting else None

    def _could_be(self, move: Move) -> bool:
        has_cards = self.size in (None, len(move.cards)) and not self.known & ~move.cards._mask
        return has_cards and self.verbs <= {*str(move).split()}


def source_of(position: Position) -> Zone:
    """Return where the cards of the next move come from."""
    assert position.turn is not None
    pick = position.question and position.question.pick
    return pick.source if pick else position.turn


def takes_cards(position: Position, move: Move) -> bool:
    """Say whether a move's cards must be in their source, and are not merely named."""
    question = position.question
    if isinstance(move, position.engine.game.play_type):
        return True
    return isinstance(moves_at(position), CardChoices) if question is None else bool(question.pick)


def read_unseen(position: Position, text: str) -> Unseen:
    """Read ``unseen``, or a move with a ``?`` for each unseen card."""
    if text == "unseen":
        return Unseen(frozenset(), 0, None)
    rest = text.replace("?", " ").strip()
    words = vocabulary(open_choices(position.question.moves)) if position.question else set()
    names = Line.of(rest, words, 0).names if rest else []
    verbs = {name for name in names if name in words or name in phrases("words")}
    reader = Reader(text, [name for name in names if name not in verbs])
    known = reader.cards()
    reader.finish()
    return Unseen(frozenset(verbs), known, known.bit_count() + text.count("?"))


def read_seen(position: Position, viewer: int | None, text: str) -> Move:
    """Read a move that is given in full. No guessed card may settle what it means."""
    parse, places = position.engine.game.parse, hidden_places(position, viewer)
    source = source_of(position)
    if text in ("pass", "decline") or source not in places:
        moves_at(position)
        return _parsed(position, text)
    named, ranks = _cards_in(position, text, sum(places.values()))
    hand = swapped_into(places, source, named)[source] & ~ranks | named
    holding = with_places(position, {source: hand})
    moves_at(holding)
    try:
        move: Move = parse(holding, text)
    except NotationError as error:
        if error._text.code == "not-held":
            raise NotationError(phrase("following.name-suits", text=quote(text))) from None
        raise
    if guessed := move.cards._mask & hand & ~named:  # a word such as "call" may stand for a card
        holding = with_places(position, {source: hand & ~guessed})
        moves_at(holding)
        if parse(holding, text).cards != move.cards:
            raise NotationError(phrase("following.name-suits", text=quote(text)))
    return move


def _parsed(position: Position, text: str) -> Move:
    if text == "decline":  # a guessed hand may have no such answer
        return DECLINE
    move: Move = position.engine.game.parse(position, text)
    return move


def _cards_in(position: Position, text: str, hidden: Mask) -> tuple[Mask, Mask]:
    """Return the cards that a text names in full, and all those of the ranks that it names."""
    if position.question is None and (card := _CARDS.get(text)):
        return 1 << card._index & position.engine.deck, 0
    words = vocabulary(open_choices(position.question.moves)) if position.question else set()
    line = Line.of(text, words, hidden)
    with contextlib.suppress(NotationError):  # the bid 22D is no pair of twos
        for wish in wishes_in(line)[:1]:
            ranks = sum({rank.cards._mask for rank in wish.ranks})
            return wish.cards & position.engine.deck, ranks | JOKER_MASK
    reader, named = line.reader(), 0
    while reader.tokens:
        if card := reader.card():
            named = add_card(named, card) if card.is_joker else named | 1 << card._index
        elif reader.tokens.pop(0) == "=":
            reader.card()
    return named & position.engine.deck, JOKER_MASK
