"""Coping with turns that have too many legal moves to look at each."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import Final, TypeVar

import climbing_tricks as ct

M = TypeVar("M", bound=ct.Move)
_FEW: Final = 100
_MANY_CARDS: Final = 27


def some_of(moves: Sequence[M], rng: random.Random) -> list[M]:
    """Return the moves, or some of them if they are many, in an order that favours none."""
    if len(moves) <= _FEW:
        return list(moves) if moves[0].cards else rng.sample(moves, len(moves))
    # The smallest answers are listed first, and `decline` last.
    return [*moves[:14], *rng.sample(moves, 10), moves[-1]]


def spread(moves: Sequence[M], count: int) -> list[M]:
    """Return some of many moves at even distances, from the first to the last."""
    return [moves[at * (len(moves) - 1) // (count - 1)] for at in range(count)]


def pick_cards(view: ct.View[M], worth: Callable[[ct.CardSet], float]) -> list[M]:
    """Return the moves met while adding the best card to a selection, if there are many moves."""
    found: list[M] = []
    picked = ct.CardSet()
    while len(view.legal_moves) > _FEW and (more := view.can_add(picked)):
        if len(more) > _MANY_CARDS:  # then one card of each rank is choice enough
            more = ct.CardSet([min(some) for some in more.by_rank().values()]) | more.jokers
        picked = max((picked | ct.CardSet(card) for card in more), key=worth)
        found += view.moves_for(picked)
    return found
