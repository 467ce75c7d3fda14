"""From what a person types to the legal moves that it can mean."""

from __future__ import annotations

import re
from collections.abc import Sequence

import climbing_tricks as ct


def read_moves(
    state: ct.State[ct.Move] | ct.View[ct.Move], text: str, names: Sequence[str]
) -> tuple[ct.Move, ...]:
    """Return the legal moves that a line can mean, of which there is at least one.

    :raises ClimbingTricksError: With the reason, if it means none.
    """
    for seat in range(len(names) - 1, 0, -1):
        name = r"\s*".join(map(re.escape, re.findall(r"\d+|[^\d\s]+", names[seat])))
        text = re.sub(name, f" player {seat} ", text, flags=re.IGNORECASE).strip()
    try:
        move = ct.parse_move(state, text)
    except ct.AmbiguousMoveError as error:
        return error.readings
    except ct.NotationError as error:
        if isinstance(error.__cause__, ct.IllegalMoveError):  # which names its rule
            raise error.__cause__ from None
        raise
    if refusal := ct.why_illegal(state, move):
        raise ct.IllegalMoveError(refusal)
    return (move,)
