"""Picking a run card by card, where a hand has too many runs to list."""

from __future__ import annotations

from collections.abc import Sequence

from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.masks import NATURAL_MASK, Mask, indexes
from climbing_tricks._core.values.moves import M
from climbing_tricks.daifugo._engine.bundles import Bundle
from climbing_tricks.daifugo._engine.many import ManyMoves
from climbing_tricks.daifugo._model.moves import Play
from climbing_tricks.encoding._actions import Actions


def split_runs(moves: Sequence[M], actions: Actions) -> tuple[dict[int, list[Bundle]], Sequence[M]]:
    """Return the bundles whose plays all go in steps, by their first step, and the other moves."""
    if not isinstance(moves, ManyMoves):
        return {}, moves
    runs: dict[int, list[Bundle]] = {}
    listed = []
    for part in moves.parts:
        if isinstance(part, Bundle) and _goes_in_steps(part, actions):
            runs.setdefault(actions.shapes[part.frame.shape], []).append(part)
        else:
            listed += [*part]
    return runs, listed


def continue_runs(bundles: Sequence[Bundle], picked: CardSet) -> tuple[CardSet, list[Play]]:
    """Return the natural cards that can be picked next, and the plays that need no more of them."""
    cards, further, plays = picked._mask, 0, []
    for bundle in bundles:
        if cards & ~bundle.pool:
            continue
        if (play := bundle.play_of(cards | bundle.jokers)) is not None:
            plays.append(play)
        if cards.bit_count() + bundle.jokers.bit_count() < bundle.size:
            for index in indexes(bundle.pool & NATURAL_MASK & ~further):
                if 1 << index > cards and _starting_with(bundle, cards | 1 << index):
                    further |= 1 << index
    return cards_of(further), plays


def _goes_in_steps(bundle: Bundle, actions: Actions) -> bool:
    if bundle.frame.shape not in actions.shapes:
        return False
    return not any(bundle.play_of(play._mask) == play for play in actions.also_whole)


def _starting_with(bundle: Bundle, cards: Mask) -> Bundle:
    """Keep the plays whose lowest cards are these."""
    so_far = (1 << cards.bit_length()) - 1
    return bundle.narrowed(lambda rank, some: some & so_far == cards & rank)
