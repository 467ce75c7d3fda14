"""Reading a typed move of Daifugō."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Final, cast

from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.play import why_illegal
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.chat import Line
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.moves import Choice, moves_with
from climbing_tricks._core.values.notation import (
    Reader,
    add_card,
    open_choices,
    read_choice,
    vocabulary,
)
from climbing_tricks._core.values.reading import Turn, only, read_move
from climbing_tricks._core.values.text import phrase
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.moves import GROUP, ORDER, PASS, Move, Play, StandIn
from climbing_tricks.daifugo.rules.suits import suits_matter

_MAX_READ: Final = 15
"""More cards than this are matched against the legal plays only: some shapes grow exponentially."""


def parse(position: Position, text: str) -> Move:
    """Read a move. The position's legal moves have been listed."""
    assert position.turn is not None
    legal, hand = cast("Sequence[Move]", position.moves), position.hand(position.turn)
    is_question, rules = position.question is not None, position.engine.rules
    leads = position.engine.beaters(None, position.is_reversed)
    refuse = functools.partial(why_illegal, hold(position))

    choices = open_choices(legal)
    read = functools.partial(_read, legal, choices, leads, is_question)
    turn = Turn(legal, hand, is_question, read, refuse, suits_matter(rules, is_question))
    return read_move(Line.of(text, vocabulary(choices), hand), turn)


def _read(
    legal: Sequence[Move],
    choices: Sequence[Choice],
    leads: Callable[[int], Sequence[Play]],
    is_question: bool,
    reader: Reader,
) -> Move:
    if reader.tokens == ["pass"]:
        return PASS
    if "pass" not in reader.tokens and (choice := read_choice(reader, choices)):
        return choice
    is_run = reader.remove("RUN")
    try:
        mask, declared = _read_cards(reader)
    except NotationError:
        if not is_question or not reader.tokens:
            raise
        like = phrase("daifugo.not-an-answer", text=quote(reader.text), move=str(legal[0]))
        raise NotationError(like) from None
    if play := only(reader.text, _fitting(legal, mask, declared, is_run)):
        return play
    if mask.bit_count() <= _MAX_READ and (illegal := _fitting(leads(mask), mask, declared, is_run)):
        return illegal[0]
    play = Play(cards_of(mask), GROUP, declared)
    if play.low < play.high:
        return Play(play.cards, "", declared)
    if is_run:
        raise reader.error("daifugo.unreadable")
    return play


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


def _fitting(moves: Sequence[Move], mask: int, declared: list[StandIn], is_run: bool) -> list[Play]:
    """Return the plays that typed cards can mean: a group if they can be one, unless ``is_run``."""
    wanted = Counter(declared)
    plays = [move for move in moves_with(moves, mask) if isinstance(move, Play)]
    plays = [play for play in plays if not (is_run and play.is_group)]
    found = [play for play in plays if wanted <= Counter(play.stand_ins)]
    exact = [play for play in found if len(play.stand_ins) == len(declared)]
    return exact or [play for play in found if play.is_group] or found
