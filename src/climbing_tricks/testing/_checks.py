"""What must hold in every game, whatever its rules."""

from __future__ import annotations

import json
from collections.abc import Sequence
from random import Random
from typing import Final

from climbing_tricks import mighty
from climbing_tricks._core.engine.flow import MAX_MOVES
from climbing_tricks._core.play import (
    apply,
    default_move,
    legal_moves,
    parse_move,
    view,
    why_illegal,
)
from climbing_tricks._core.start import next_game
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import IllegalMoveError
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import LANGUAGES
from climbing_tricks._records.saves import dumps, loads
from climbing_tricks.testing._failures import CheckError, blaming
from climbing_tricks.testing._leaks import check_leaks
from climbing_tricks.testing._playing import some, stray_move

_TWINS: Final = 3
_ORDINARY_TURNS: Final = 12
"""How many turns get a close look, beside those on which a rule asks or offers something."""


def check_states(states: Sequence[State[M]], rng: Random, firings: Sequence[int] = ()) -> None:
    """Check one game, given as its states from the deal on.

    :param firings: The numbers of some moves after which to look closely.
    """
    last = states[-1]
    if last.move_number >= MAX_MOVES:
        raise CheckError("termination", f"only the limit of {MAX_MOVES:,} moves ends it", last)
    for state in states:
        _check_conservation(state)
    for state in _turns_to_try(states, firings, rng):
        _check_agreement(state, rng)
    for state in (states[firings[0]] if firings else rng.choice(states), last):
        _check_save(state, rng)
    # Early on more is hidden; later more has happened.
    for end in [*firings[:1], *(rng.randrange(len(states)) for _ in range(_TWINS))][:_TWINS]:
        part = states[: end + 1]
        check_leaks(part, rng.choice((None, part[-1].turn, rng.choice(last.seating))), rng)
    check_leaks(states, None, rng)


def _check_conservation(state: State[M]) -> None:
    position, seen = state._position, 0
    for cards in (*position.hands(), *position.named_zones().values()):
        if seen & cards:
            raise CheckError("conservation", f"{cards_of(seen & cards)} is in two places", state)
        seen |= cards
    if odd := seen ^ position.engine.deck:
        raise CheckError("conservation", f"{cards_of(odd)} has left or joined the game", state)
    result = state.outcome.result if isinstance(state, mighty.State) and state.is_over else None
    if result is not None and not 0 <= result.points <= result.total:
        reason = f"the declarer's side has {result.points} of {result.total} points"
        raise CheckError("conservation", reason, state)


def _turns_to_try(
    states: Sequence[State[M]], firings: Sequence[int], rng: Random
) -> list[State[M]]:
    turns = [state for state in states if not state.is_over]
    special = [state for state in turns if _has_extras(state)]
    picked = some(turns, _ORDINARY_TURNS // 2, rng) + some(special, _ORDINARY_TURNS // 2, rng)
    picked += [state for state in turns if {state.move_number, state.move_number + 1} & {*firings}]
    by_number = {state.move_number: state for state in picked}
    return [by_number[number] for number in sorted(by_number)]


def _has_extras(state: State[M]) -> bool:
    position = state._position
    return position.question is not None or any(
        hasattr(m, "verb") for m in (position.moves or ())[-1:]
    )


def _check_agreement(state: State[M], rng: Random) -> None:
    def require(condition: object, reason: str) -> None:
        if not condition:
            raise CheckError("agreement", reason, state)

    position = state._position
    with blaming("agreement", "listing the moves", state):
        moves, before = legal_moves(state), (state.zones, view(state, state.turn))
        times = 0 if position.question else 2
        again = [position.engine.game.list_moves(position, state.turn or 0) for _ in range(times)]
    require(moves, "the game is not over, but there is no legal move")
    if (other := next((each for each in again if each != moves), None)) is not None:
        odd = "".join(f", with and without '{m}'" for m in sorted({*moves} ^ {*other}, key=str)[:1])
        reason = f"listing the moves twice gives two answers{odd}, so a hook is not pure"
        raise CheckError("agreement", reason, state)
    if isinstance(moves, tuple):
        require(len(set(moves)) == len(moves), "a move is listed twice")
    for move in some(moves, 2, rng):
        with blaming("agreement", f"'{move}' is listed, but typing or applying it", state):
            typed = parse_move(state, str(move))
            require(typed == move, f"'{move}' is listed, but reads back as '{typed}'")
            apply(state, typed, player=state.turn, move_number=state.move_number)
    with blaming("agreement", "the default move", state):
        require(default_move(before[1]) in moves, "the default move is not listed")
    for move in (stray_move(state, rng) for _ in range(3)):
        with blaming("agreement", f"judging '{move}'", state):
            is_accepted = _accepts(state, move, rng)
            require(is_accepted == (move in moves), f"listing and applying differ on '{move}'")
    require(before == (state.zones, view(state, state.turn)), "a move changed the state before it")


def _accepts(state: State[M], move: M, rng: Random) -> bool:
    try:
        apply(state, move)
    except IllegalMoveError as error:
        json.dumps(error.refusal.to_dict(rng.choice(LANGUAGES)))
        if error.refusal != why_illegal(state, move):
            raise CheckError("agreement", f"'{move}' is refused in two ways", state) from None
        return False
    return True


def _check_save(state: State[M], rng: Random) -> None:
    custom = [type(rule) for rule in state.rules]
    following = next_game(state) if state.is_over and not state.match.is_over else None
    with blaming("saves", "saving and loading", state):
        pairs = [(state, loads(dumps(state), custom=custom))]
        if following is not None:
            pairs.append((following, next_game(pairs[0][1])))
            pairs.append((following, loads(dumps(following), custom=custom)))
    for saved, loaded in pairs:
        same = saved == loaded and saved._position.memory == loaded._position.memory
        if not same or any(view(saved, p) != view(loaded, p) for p in (None, saved.turn)):
            raise CheckError("saves", "the game is not the same once saved and loaded", saved)
    with blaming("saves", "writing a view as JSON", state):
        json.dumps(view(state, state.turn).to_dict(rng.choice(LANGUAGES)))
