"""From a typed line to one move: the legal moves settle whatever the line leaves out."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final, Generic, cast

import attrs

from climbing_tricks._core.values.chat import Line, Wish, wishes_in
from climbing_tricks._core.values.errors import IllegalMoveError, NotationError, Refusal, quote
from climbing_tricks._core.values.moves import DECLINE, Choice, LazyMoves, M, Move, as_listed
from climbing_tricks._core.values.notation import Reader, answer_verbs, open_choices, read_named
from climbing_tricks._core.values.text import phrase

_MOST_PICKS: Final = 24
"""How many ways to fill in the suits are tried and listed. A big hand may have thousands."""


class AmbiguousMoveError(NotationError):
    """Text can mean several legal moves."""

    readings: tuple[Move, ...]
    """The moves that the text can mean, for the player to pick from. A long list is cut short."""

    def __init__(self, text: str, readings: Iterable[Move], has_more: bool = False) -> None:
        self.readings = tuple(readings)
        listed = (*map(str, self.readings), *["…"] * has_more)
        super().__init__(phrase("core.ambiguous", text=quote(text), readings=listed))
        self.args = (text, self.readings, has_more)

    def __str__(self) -> str:
        return self.message()


@attrs.frozen(repr=False)
class Turn(Generic[M]):
    """All that reading a move needs to know of a game."""

    legal: Sequence[M]
    hand: int
    """The player's cards, or 0 in a phase whose moves are not made from the hand."""
    is_question: bool
    read: Callable[[Reader], M]
    """The game's own reader, which wants every card in full."""
    why_illegal: Callable[[M], Refusal | None]
    suits_matter: bool = True


def read_move(line: Line, turn: Turn[M]) -> M:
    """Read a line as it stands. If that gives no legal move, try the suits that it may lack."""
    return as_listed(turn.legal, _read_move(line, turn))


def _read_move(line: Line, turn: Turn[M]) -> M:
    try:
        move = _in_full(line.text, line.names, turn)
    except AmbiguousMoveError:
        raise
    except NotationError:
        wishes = wishes_in(line)
        if found := _by_rank(line.text, wishes, turn):
            return found
        if wishes and turn.hand:
            return _unmet(line.text, wishes[0], turn)
        raise
    has_ranks = isinstance(move, Choice) and (move.ranks or move.number is not None)
    if has_ranks and move not in turn.legal:
        return _by_rank(line.text, wishes_in(line), turn) or move
    return move


def only(text: str, readings: Sequence[M], has_more: bool = False) -> M | None:
    """Return a text's one reading, if it has any.

    :raises AmbiguousMoveError: If it has several.
    """
    if len(readings) > 1 or (readings and has_more):
        raise AmbiguousMoveError(text, readings, has_more)
    return readings[0] if readings else None


def _in_full(text: str, names: Sequence[str], turn: Turn[M]) -> M:
    """Read tokens that leave no suit out. An answer to a question may leave its verb out."""
    if not turn.is_question:
        return turn.read(Reader(text, names))
    with contextlib.suppress(NotationError):
        if (move := turn.read(Reader(text, names))) in turn.legal:
            return move
    answers = cast("list[M]", _bare_answers(text, names, turn.legal))
    if answer := only(text, [answer for answer in answers if answer in turn.legal]):
        return answer
    cards = Reader(text, names)
    if answers and cards.cards() and not cards.tokens:
        return answers[0]  # so that the refusal is about the cards, and not the missing verb
    return turn.read(Reader(text, names))


def _bare_answers(text: str, names: Sequence[str], legal: Sequence[Move]) -> list[Choice]:
    """Return what some tokens say after each of a question's verbs."""
    choices, answers = open_choices(legal), []
    if names == ["pass"] and DECLINE in choices:
        return [DECLINE]
    for verb in answer_verbs(choices) if names else ():
        with contextlib.suppress(NotationError):
            like = [choice for choice in choices if choice.verb == verb]
            answers.append(read_named(Reader(text, names), verb, like))
    return answers


def _by_rank(text: str, wishes: Sequence[Wish], turn: Turn[M]) -> M | None:
    """Return the legal move that has such cards as a line asks for."""
    readings: list[Move] = []
    has_more = False
    for wish in wishes:
        picks = [*itertools.islice(legal_picks(turn.legal, wish), _MOST_PICKS + 1)]
        has_more |= turn.suits_matter and len(picks) > _MOST_PICKS
        for pick in picks[: _MOST_PICKS if turn.suits_matter else 1]:
            try:
                move = _in_full(text, wish.in_full(pick), turn)
            except AmbiguousMoveError as error:
                readings += error.readings
            except NotationError:  # such as a verb that these cards do not go with
                continue
            else:
                readings += [move] * (move in turn.legal)
    return cast("M | None", only(text, readings, has_more))


def _unmet(text: str, wish: Wish, turn: Turn[M]) -> M:
    """Return the illegal move that a wish names in full, or say why no suits make it legal."""
    pick = next(iter(wish.picks(turn.hand)), None) if wish.ranks else wish.cards
    if pick is None:
        raise NotationError(phrase("core.not-held", text=quote(text).strip("'\""))) from None
    move = _in_full(text, wish.in_full(pick), turn)
    if wish.ranks and (refusal := turn.why_illegal(move)):
        raise NotationError(refusal.text) from IllegalMoveError(refusal)
    return move


def legal_picks(legal: Sequence[Move], wish: Wish) -> Iterator[int]:
    """Yield the cards of the legal moves that meet a wish, each set of cards once."""
    seen, size = set(), wish.size
    for move in legal.like(wish.cards, wish.ranks) if isinstance(legal, LazyMoves) else legal:
        pick = move.cards._mask
        if pick.bit_count() == size and pick not in seen and wish.is_met_by(pick):
            seen.add(pick)
            yield pick
