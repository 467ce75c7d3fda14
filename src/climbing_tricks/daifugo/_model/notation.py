"""Reading a typed move of Daifugō."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Final

from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.moves import CardChoices
from climbing_tricks._core.values.notation import (
    Reader,
    add_card,
    open_choices,
    read_choice,
    vocabulary,
)
from climbing_tricks._core.values.text import phrase
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.moves import GROUP, ORDER, PASS, Move, Play, StandIn

_MAX_READ: Final = 15
"""More cards than this are matched against the legal plays only: some shapes grow exponentially."""


def parse(position: Position, text: str) -> Move:
    """Read a move. The position's legal moves have been listed."""
    legal, player = position.moves, position.turn
    assert legal is not None
    assert player is not None
    choices = open_choices(legal)
    reader = Reader(text, vocabulary(choices), held=position.hand(player))
    if reader.tokens == ["pass"]:
        return PASS
    if "pass" not in reader.tokens and (choice := read_choice(reader, choices)):
        return choice
    try:
        mask, declared = _read_cards(reader)
    except NotationError:
        if position.question is None or not reader.tokens:
            raise
        like = phrase("daifugo.not-an-answer", text=quote(text), move=str(legal[0]))
        raise NotationError(like) from None
    plays = [] if isinstance(legal, CardChoices) else [m for m in legal if isinstance(m, Play)]
    readings = _fitting(plays, mask, declared)
    if len(readings) > 1:
        ambiguous = phrase("core.ambiguous", text=quote(text), readings=tuple(map(str, readings)))
        raise NotationError(ambiguous)
    if not readings and mask.bit_count() <= _MAX_READ:
        plays = [*position.engine.beaters(None, position.is_reversed)(mask)]
        readings = _fitting(plays, mask, declared)
    if readings:
        return readings[0]
    play = Play(cards_of(mask), GROUP, declared)
    return play if play.low == play.high else Play(play.cards, "", declared)


def _read_cards(reader: Reader) -> tuple[int, list[StandIn]]:
    mask, declared = 0, []
    while card := reader.card():
        mask = add_card(mask, card)
        if card.is_joker and reader.take("="):
            declared.append(_read_stand_in(reader))
    if reader.tokens or not mask:
        raise reader.error("daifugo.unreadable")
    return mask, declared


def _read_stand_in(reader: Reader) -> StandIn:
    if (card := reader.card()) is not None:
        if card.rank is not None and card.suit is not None:
            return StandIn(ORDER.index(card.rank), card.suit)
    else:
        suit = reader.suit()
        end = reader.take("+", "-")
        if end and (suit := suit or reader.suit()):
            return StandIn(13 if end == "+" else -1, suit)
    raise reader.error("daifugo.unreadable")


def _fitting(plays: Sequence[Play], mask: int, declared: list[StandIn]) -> list[Play]:
    """Return the plays that typed cards can mean. They are a group if they can be one."""
    wanted = Counter(declared)
    found = [play for play in plays if play._mask == mask and wanted <= Counter(play.stand_ins)]
    exact = [play for play in found if len(play.stand_ins) == len(declared)]
    return exact or [play for play in found if play.is_group] or found
