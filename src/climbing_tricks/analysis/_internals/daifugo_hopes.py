"""A quick guess at which moves could start a sure way out. It only spares searches."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from itertools import islice
from typing import Final

from climbing_tricks._core.engine.chance import BY_SECRET
from climbing_tricks._core.rules.ask import Ask
from climbing_tricks._core.rules.effects import Later, MoveCards
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks.analysis._internals.daifugo_unseen import Unseen
from climbing_tricks.daifugo._cache.from_view import kinds_of_effect
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.effects import GoOut, Revolt
from climbing_tricks.daifugo._model.moves import Move, Play
from climbing_tricks.daifugo._model.view import View, view_of

_MOST_MOVES: Final = 300
_SHEDDING: Final = frozenset([Ask, GoOut, Later, MoveCards])
"""A play with one of these effects may rid the hand of further cards."""


def hopes_in(view: View) -> list[Move]:
    """Return the viewer's hopeful moves."""
    hand = view.hand._mask
    unplayed = view.deck._mask & ~sum([cards._mask for cards in view.face_up.values()])
    longest = max([size for at, size in enumerate(view.hand_sizes) if at != view.player])
    rivals = unplayed & ~hand
    return _hopes(view._engine(), view.legal_moves, hand, rivals, longest, view.is_revolution)


def hopes_at(position: Unseen, moves: Sequence[Move]) -> list[Move]:
    """Return the hopeful ones among the viewer's moves."""
    hands = [*position.hands()]
    hand = hands.pop(position.viewer)
    rivals = functools.reduce(int.__or__, hands, position.hidden)
    longest = max(map(int.bit_count, hands))
    return _hopes(position.engine, moves, hand, rivals, longest, position.is_revolution)


def _hopes(
    engine: Engine, moves: Sequence[Move], hand: Mask, rivals: Mask, longest: int, is_reversed: bool
) -> list[Move]:
    """Return the moves after which all the weak cards that are left would make one last play.

    A card is weak unless it is part of a lead that has some effect, or that nobody could beat.
    """
    leads = engine.beaters(None, is_reversed)(hand)
    if type(leads) is not tuple:
        return []
    effects_of, orders = _effects(engine, is_reversed), {is_reversed}
    weak, largest = 0 if engine.strength else hand, 0
    for play in leads:
        largest = max(largest, play.size)
        if effects := effects_of[play]:
            weak &= ~play._mask if _SHEDDING.isdisjoint(effects) else 0
            orders |= {not is_reversed} if Revolt in effects else set()
    # Other shapes are slow to list, so they are taken to hold unless that leaves hope.
    for shapes_hold in True, False:
        left = weak
        for play in reversed(leads):
            if play._mask & left:
                holds = play.size > longest or (shapes_hold and not play.is_group)
                if holds or not all(_beaten(engine, play, order, rivals) for order in orders):
                    left &= ~play._mask
        if left.bit_count() > 2 * largest:
            return []
        masks = [play._mask for play in leads if play._mask & left]
        hopeful = [move for move in islice(moves, _MOST_MOVES) if _ends(left, move, masks)]
        if not hopeful or all(play.is_group for play in leads):
            break
    return sorted(hopeful, key=lambda move: _priority(move.cards._mask, hand, left))


def _beaten(engine: Engine, play: Play, is_reversed: bool, rivals: Mask) -> bool:
    return bool(engine.beaters(play, is_reversed)(rivals))


def _ends(weak: Mask, move: Move, leads: list[Mask]) -> bool:
    """Say whether one lead takes in all the weak cards that a move leaves."""
    played = move.cards._mask
    weak &= ~played
    return not weak or any(not (weak & ~lead or lead & played) for lead in leads)


def _priority(played: Mask, hand: Mask, weak: Mask) -> tuple[bool, bool, int]:
    return played != hand, bool(played & weak), -played.bit_count()


@functools.lru_cache(maxsize=64)
def _effects(engine: Engine, is_revolution: bool) -> Memo[Play, frozenset[type]]:
    """Return the kinds of effect that each lead has, in a game where nothing has happened yet."""
    blank = view_of(Position(engine, Origin(Carry.fresh(engine.players), b""), BY_SECRET), 0)
    return Memo(lambda play: kinds_of_effect(engine, blank, play, is_revolution, False))
