"""Why a move does not answer a question. Every reason rests on what its player can see."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from climbing_tricks._core.rules.ask import CardPick
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import Refusal
from climbing_tricks._core.values.moves import DECLINE, CardChoices, Choice, Move
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks._core.values.zones import name_of

if TYPE_CHECKING:
    from climbing_tricks._core.engine.position import Position
    from climbing_tricks._core.engine.questions import Question

_MOST_LISTED: Final = 4


def refuse(position: Position, question: Question, move: Move) -> Refusal:
    """Say what is wrong with an answer, what is asked, and what would do."""
    like, (least, most) = question.moves[0], question.bounds
    if _is_miscounted(question, move):
        key = "core.pick-exactly" if max(least, 1) == most else "core.pick-between"
        return Refusal(question.rule, phrase(key, least=max(least, 1), most=most))
    own = None if question.explain is None else question.explain(position, move)
    reason = own or _fault(position, question, move)
    asked = question.prompt
    if question.pick is not None and like != DECLINE:
        asked = phrase("answers.and", first=asked, second=cards_wanted(max(least, 1), most))
    if len(question.moves) <= _MOST_LISTED:
        text = phrase("core.answer-with", moves=tuple(question.moves))
    else:
        text = phrase("core.answer-like", move=like)
    text = text.fill(prompt=question.prompt, asked=asked, reason=reason, fault=reason.code)
    return Refusal(question.rule, text.fill(least=least, most=most))


def cards_wanted(least: int, most: int) -> Text:
    """Say how many cards an answer has."""
    if most == 1:
        return phrase("answers.one-card")
    return phrase("answers.cards" if least == most else "answers.some", least=least, most=most)


def _is_miscounted(question: Question, move: Move) -> bool:
    like, (least, most) = question.moves[0], question.bounds
    if not (isinstance(move, Choice) and isinstance(like, Choice)) or move.verb != like.verb:
        return False
    is_about_cards = like.cards and not like.ranks and not move.ranks
    return bool(is_about_cards and most and not max(least, 1) <= len(move.cards) <= most)


def _fault(position: Position, question: Question, move: Move) -> Text:
    moves = question.moves
    if move == DECLINE:
        return phrase("answers.may-not-decline")
    listed = (moves[0], *moves.others) if isinstance(moves, CardChoices) else moves
    alike = [one for one in listed if isinstance(one, Choice) and one.verb == _verb(move)]
    if question.pick is not None and _verb(move) == question.pick.verb and move.cards:
        return _wrong_cards(position, question.player, question.pick, move)
    if alike and isinstance(move, Choice):
        return _wrong_choice(question, alike, move)
    if moves[0] == DECLINE and len(moves) == 1:
        return phrase("answers.can-only-decline")
    if not isinstance(move, Choice) and any(type(one) is type(move) for one in listed):
        return phrase("answers.not-among", named=move)
    return phrase("answers.wrong-verb", move=move)


def _verb(move: Move) -> str | None:
    return move.verb if isinstance(move, Choice) else None


def _wrong_cards(position: Position, player: int, pick: CardPick, move: Move) -> Text:
    if missing := cards_of(move.cards._mask & ~position.cards_in(pick.source)):
        if pick.source == player:
            return phrase("core.not-in-hand", cards=missing)
        return phrase("answers.not-there", cards=missing, source=name_of(pick.source))
    if others := move.cards - pick.among:
        return phrase("answers.not-among", named=others)
    if move != Choice(pick.verb, move.cards):
        return phrase("answers.wrong-verb", move=move)
    return phrase("answers.not-together", cards=move.cards)


def _wrong_choice(question: Question, alike: list[Choice], move: Choice) -> Text:
    """Say what is wrong with an answer that has the right verb."""
    least, most = question.bounds
    numbers = [one.number for one in alike if one.number is not None]
    if numbers and (move.number is None or not min(numbers) <= move.number <= max(numbers)):
        return phrase("answers.out-of-range", least=min(numbers), most=max(numbers))
    if move.player is not None and all(one.player != move.player for one in alike):
        return phrase("answers.not-that-player", player=move.player)
    nameable = {name for one in alike for name in (*one.ranks, *one.cards)}
    named = (*move.ranks, *move.cards)
    if nameable and (others := tuple([name for name in named if name not in nameable])):
        return phrase("answers.not-among", named=others)
    if most and any(one.ranks for one in alike) and not max(least, 1) <= len(named) <= most:
        key = "answers.ranks" if max(least, 1) == most else "answers.some-ranks"
        return phrase(key, least=max(least, 1), most=most)
    return phrase("answers.not-among", named=move)
