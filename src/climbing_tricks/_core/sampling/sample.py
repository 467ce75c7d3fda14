"""From a view to a state that it could have come from."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from itertools import islice
from operator import or_
from random import Random
from typing import TYPE_CHECKING, Any, Final, overload

from climbing_tricks._core.cache.engines import engine_in_use
from climbing_tricks._core.engine.at_once import answered, turns_at
from climbing_tricks._core.engine.chance import SECRET_BYTES, Recorded
from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.engine.flow import is_legal, moves_at
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import advance_or_resign, why_not_resign
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.sampling.placing import Ban, Placing, deal_out, possibilities, undo_steps
from climbing_tricks._core.sampling.trail import Step, Trail, read_trail
from climbing_tricks._core.sampling.unmarked import seen_like
from climbing_tricks._core.state import State
from climbing_tricks._core.values.errors import ClimbingTricksError, SamplingError, quote
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import M, Move, moves_with
from climbing_tricks._core.values.resignation import Resignation
from climbing_tricks._core.view import View

if TYPE_CHECKING:
    from climbing_tricks import daifugo, mighty

_BUDGET: Final = 200_000
"""The most steps and moves to go through, over all attempts: about a second's work."""
_OVERHEAD: Final = 20
_MOST_BANS: Final = 100
_FAIR_ATTEMPTS: Final = 6
"""Guesses skew the sample, so there are this many attempts without."""


@overload
def sample_state(view: daifugo.View, rng: Random) -> daifugo.State: ...
@overload
def sample_state(view: mighty.View, rng: Random) -> mighty.State: ...
@overload
def sample_state(view: View[M], rng: Random) -> State[M]: ...
def sample_state(view: View[Any], rng: Random) -> State[Any]:
    """Guess the hidden cards at random, and return a full state that fits a player's view.

    A bot can search such a state without cheating. The state gives the same view, and every move in
    its history is legal. The guess respects all that the view shows: cards that were played, given
    or shown, suits that a player has run out of, and what each rule's ``clues`` hook deduces, such
    as a tax having been the payer's strongest cards. Nothing is inferred from a free choice, such
    as a pass or a bid. Later shuffles come from ``rng``, and have nothing to do with the real
    game's.

    While nothing is known about the hidden cards, every way to deal them is equally likely. Once a
    player has run out of a suit, or cards have changed hands unseen, that is only roughly so. A
    rule's secret match memory is set to its initial value, and answers that other players have sent
    with ``at_once=True`` are not in the state.

    :raises SamplingError: If no state is found within about a second's work. This happens only
        under a rule that reveals something unlikely about hidden cards, and gives no clue for it.
    """
    if not isinstance(view, View) or not isinstance(rng, Random):
        raise SamplingError(
            f"sample_state takes a view and a random.Random, not {quote(view)} and {quote(rng)}"
        )
    engine = engine_in_use(view.rules, len(view.seating))
    if state := find_state(view, engine, read_trail(view, engine), rng):
        return state
    raise SamplingError(
        "No placing of the hidden cards was found that fits this view. If a rule of your own shows"
        " something about hidden cards, say what in its hook clues()"
    )


def find_state(
    view: View[M], engine: Engine, trail: Trail, rng: Random, budget: int = _BUDGET
) -> State[M] | None:
    """Return a state that gives a view and fits a trail, if one turns up within the budget."""
    certain = possible = possibilities(trail, engine.deck, ())
    bans: list[Ban] = []
    spent = attempts = 0
    while certain is not None and spent < budget:
        spent += _OVERHEAD + len(trail.steps)
        attempts += 1
        placed = possible and deal_out(possible, engine.deck, rng)
        if possible and placed:
            found = undo_steps(trail, possible, placed, rng)
            if isinstance(found, Placing):
                spent += _OVERHEAD + len(trail.moves)
                position = _replay(view, engine, trail, found, rng)
                if isinstance(position, Position) and _gives(position, view):
                    return hold(position)
                if not isinstance(position, list):
                    bans = bans[::2] if rng.random() < 0.5 else []
                elif attempts >= _FAIR_ATTEMPTS:
                    bans += position
            elif attempts >= _FAIR_ATTEMPTS:
                bans.append(found)
        elif bans:
            bans = [ban for ban in bans[:-1] if rng.random() < 0.9]
        else:
            break
        possible = possibilities(trail, engine.deck, bans) if bans else certain
    return None


def _gives(position: Position, view: View[M]) -> bool:
    """Say whether a position gives a view, which may be of a question that was put at once."""
    if view.turn is not None and view.turn != position.turn:
        position = turns_at(position).get(view.turn, position)
    if view.turn == view.player and not view.legal_moves:  # the viewer has answered already
        position = answered(position)
    return seen_like(view, position) == view


def _replay(
    view: View[M], engine: Engine, trail: Trail, placing: Placing, rng: Random
) -> Position | list[Ban] | None:
    """Play the history on a sampled deal. If a move does not fit, return any guesses at why."""
    game, moved = engine.game, placing.moved
    hands = tuple([placing.deal[player] for player in range(engine.players)])
    draws = [tuple(indexes(moved[d])) if isinstance(d, Step) else d for d in trail.draws]
    origin = Origin(view._carry, rng.randbytes(SECRET_BYTES), hands, view._arranged)
    chance = Recorded(tuple(draws))
    try:
        position: Position = game.start(engine, origin, chance)
        for (event, caused), latest in zip(trail.moves, trail.latest, strict=True):
            move = event.move
            if isinstance(move, Resignation):
                if why_not_resign(position, move.player):
                    return None
            elif position.turn != event.player:
                return None
            elif move is None:
                move = _guess(moves_at(position), [moved[step] for step in caused], rng)
            elif not is_legal(position, move):
                return _in_the_way(position, latest, move, _seen(trail), rng) or None
            position = advance_or_resign(position, move, chance)
    except ClimbingTricksError:  # the deal or a draw is not one that these rules could give
        return None
    return position


def _in_the_way(position: Position, step: Step, move: Move, seen: Mask, rng: Random) -> list[Ban]:
    """Guess that a move was legal because its player could make none of the other moves.

    That is so under any rule that forces a play. One hidden card of each such move is banned.
    """
    banned = 0
    for other in islice(moves_at(position), _MOST_BANS):
        hidden = other.cards._mask & ~move.cards._mask & ~seen
        if hidden and not hidden & banned:
            banned |= 1 << rng.choice(indexes(hidden))
    assert position.turn is not None
    return [Ban(step, position.turn, 1 << index) for index in indexes(banned)]


def _seen(trail: Trail) -> Mask:
    """Return the cards that the history shows in some place or other."""
    return reduce(or_, [step.cards or 0 for step in trail.steps if step.kind != "lacks"])


def _guess(legal: Sequence[Move], movements: list[int], rng: Random) -> Move:
    """Return an unseen move: the one that names the cards that then moved, if there is one."""
    for cards in movements:
        if fitting := moves_with(legal, cards):
            return rng.choice(fitting)
    return rng.choice(legal)
