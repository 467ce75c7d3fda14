"""Which moves of Daifugō the expert's network judges, and what it is shown of a view."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Final

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.bots._daifugo_sight import Sight
from climbing_tricks.bots._daifugo_terms import Terms
from climbing_tricks.bots._internals import mask_of

_TOO_MANY: Final = 250
_MOST_GIFTS: Final = 28
"""Enough for any two of the eight weakest cards."""


def judged(moves: Sequence[daifugo.Move], phase: str) -> Sequence[daifugo.Move]:
    """Return the legal moves that the network can compare: plays and the pass, or the tax."""
    if len(moves) > _TOO_MANY:
        return ()
    if not isinstance(moves[-1], ct.Choice):
        return moves
    if phase != "exchange":
        return [move for move in moves if not isinstance(move, ct.Choice)]
    gifts = [move for move in moves if isinstance(move, ct.Choice) and move.verb == "give"]
    if len(gifts) < len(moves) or not gifts[0].cards:
        return ()
    return sorted(gifts, key=lambda gift: mask_of(gift.cards))[:_MOST_GIFTS]


def sight_of(view: daifugo.View, terms: Terms) -> Sight:
    """Return what the network is shown of the view of the player to move."""
    assert view.player is not None
    seating = view.seating if view.is_clockwise else view.seating[::-1]
    at = seating.index(view.player)
    order = [view.player, *[p for p in seating[at + 1 :] + seating[:at] if p in view.active]]
    return Sight(
        terms,
        order,
        [view.hand_sizes[player] for player in order],
        mask_of(view.hand),
        terms.deck & ~sum(map(mask_of, view.face_up.values())),
        view.table,
        view.owner,
        _bits(view.waiting),
        _bits(view.sitting_out),
        bool(view.locks),
        view.is_revolution,
        view.is_reversed,
        view.standings,
        len(view.finishers),
    )


def _bits(players: Iterable[int]) -> int:
    return sum([1 << player for player in players])
