"""From what a person types to the legal moves that it can mean."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Any, Final

import climbing_tricks as ct
from climbing_tricks._core.values.text import phrase

_RANK: Final = "1[0-3]?|[2-9TJQKA]"
_LONGEST_RANKS: Final = 100
_MOST_PICKS: Final = 300


def read_moves(
    state: ct.State[Any], view: ct.View[Any], text: str, names: Sequence[str]
) -> tuple[ct.Move, ...]:
    """Return the legal moves that a line can mean, of which there is at least one.

    :raises ClimbingTricksError: With the reason, if it means none.
    """
    for seat in range(len(names) - 1, 0, -1):
        name = r"\s*".join(map(re.escape, re.findall(r"\d+|[^\d\s]+", names[seat])))
        text = re.sub(name, f" player {seat} ", text, flags=re.IGNORECASE).strip()
    try:
        return _read(state, view, text)
    except ct.ClimbingTricksError:
        picks = _picks_by_rank(view, text)
        if picks is None:
            raise
    if not picks:
        raise ct.NotationError(phrase("cli.not-held", text=text))
    found = tuple(move for pick in picks for move in view.moves_for(pick))
    return found or _read(state, view, str(picks[0]))


def _read(state: ct.State[Any], view: ct.View[Any], text: str) -> tuple[ct.Move, ...]:
    cards = _cards(view, text)
    if view.decision is not None and cards and (answers := view.moves_for(cards)):
        return answers
    try:
        move = _parse(state, view, text, is_bare=bool(cards))
    except ct.NotationError:
        if cards and view.phase == "play" and (readings := view.moves_for(cards)):
            return readings
        raise
    if str(move) == "pass" and ct.DECLINE in view.legal_moves:
        return (ct.DECLINE,)
    if refusal := ct.why_illegal(state, move):
        raise ct.IllegalMoveError(refusal)
    return (move,)


def _parse(state: ct.State[ct.Move], view: ct.View[Any], text: str, *, is_bare: bool) -> ct.Move:
    """Read a move, supplying the verb that an answer to a question may leave out."""
    like = view.legal_moves[0]
    if view.decision is None or not isinstance(like, ct.Choice) or like in (ct.ACCEPT, ct.DECLINE):
        return ct.parse_move(state, text)
    try:
        return ct.parse_move(state, f"{like.verb} {text}" if is_bare else text)
    except ct.NotationError as error:
        try:
            return ct.parse_move(state, f"{like.verb} {text}")
        except ct.NotationError:
            raise error from None


def _cards(view: ct.View[Any], text: str) -> ct.CardSet | None:
    """Read a text that is only cards. One joker is the one in the hand."""
    try:
        cards = ct.CardSet(text)
    except ct.NotationError:
        return None
    is_red = cards.jokers == ct.CardSet("JK") and view.hand.jokers == ct.CardSet("JR")
    return cards.naturals | view.hand.jokers if is_red and "jk" not in text.lower() else cards


def _picks_by_rank(view: ct.View[Any], text: str) -> list[ct.CardSet] | None:
    """Return the cards in the hand that ``7 7`` or ``jj`` can be, if the text leaves suits out."""
    like = view.legal_moves[0]
    if len(text) > _LONGEST_RANKS:
        return None
    if view.phase not in ("exchange", "discard", "play") or (view.decision and not like.cards):
        return None
    named, ranks = ct.CardSet(), Counter[ct.Rank | None]()
    for word in re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text).upper()):
        if cards := _cards(view, word):
            named |= cards
        elif re.fullmatch(f"({_RANK})++", word):
            ranks.update(ct.Card(f"{rank} of spades").rank for rank in re.findall(_RANK, word))
        else:
            return None
    if not ranks:
        return None
    free = view.hand - named
    each = ((free & rank.cards).combinations(count) for rank, count in ranks.items() if rank)
    picks = itertools.islice(itertools.product(*each), _MOST_PICKS)
    return [ct.CardSet(itertools.chain(named, *pick)) for pick in picks]
