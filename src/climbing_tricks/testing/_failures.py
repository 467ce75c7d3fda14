"""A failed check, and the game that shows it."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any, Final, Literal, TypeAlias

from climbing_tricks._core.rules.options import options_of, plain
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.events import MoveMade
from climbing_tricks._core.values.moves import M

Check: TypeAlias = Literal["conservation", "termination", "agreement", "saves", "leaks", "caches"]

_MOVES_SHOWN: Final = 200


class CheckError(AssertionError):
    """A game failed a check. The message shows the whole game, including its hidden cards."""

    check: Literal["conservation", "termination", "agreement", "saves", "leaks", "caches"]
    """The name of the check that failed."""
    state: State[Any]
    """The game at the point of failure, to look into or to save."""

    def __init__(self, check: Check, reason: str, state: State[M]) -> None:
        super().__init__(check, reason, state)
        self.check = check
        self.state = state

    def __str__(self) -> str:
        return f"The {self.check} check fails: {self.args[1]}\n\n{describe(self.state)}"


class CheckWarning(UserWarning):
    """A rule passes the checks, but probably does not do what its author meant."""


@contextlib.contextmanager
def blaming(check: Check, doing: str, state: State[M]) -> Iterator[None]:
    """Turn any exception into a failure that shows its game."""
    try:
        yield
    except CheckError:
        raise
    except Exception as error:
        raise CheckError(check, f"{doing} raises {type(error).__name__}: {error}", state) from error


def moves_made(state: State[M]) -> list[MoveMade]:
    """Return a game's moves with their players, hidden ones included."""
    history = state._position.history()
    return [event for event in history if isinstance(event, MoveMade)]


def dealt(state: State[M]) -> str:
    """Return the hands as they were dealt, one a line."""
    hands = enumerate(state._position.origin.hands or ())
    return "\n".join(f"  {player}: {cards_of(hand)}" for player, hand in hands)


def written(rules: RuleSet[M]) -> str:
    """Return a rule set as a short expression."""
    return " | ".join(map(_name, rules)) or "none"


def describe(state: State[M]) -> str:
    """Return a game as its rules, its deal and its moves."""
    carry = state._position.origin.carry
    moves = [f'"{made.player}: {made.move}"' for made in moves_made(state)]
    if len(moves) > _MOVES_SHOWN:
        moves[_MOVES_SHOWN // 4 :] = [f"and {len(moves) - _MOVES_SHOWN // 4:,} more"]
    standings = "" if carry.standings is None else f", after the standings {carry.standings}"
    return "\n".join(
        [
            f"Rules: {written(state.rules)}",
            f"Game {carry.match.game_number} of the match{standings}, dealt as",
            dealt(state),
            f"Moves ({state.move_number:,}):" if moves else "No move has been made.",
            *("  " + ", ".join(moves[at : at + 6]) + "," for at in range(0, len(moves), 6)),
        ]
    ).removesuffix(",")


def _name(rule: Rule[M]) -> str:
    """Write a rule as its class, with the options that are not at their default."""
    values = ((option, getattr(rule, option.name)) for option in options_of(type(rule)))
    changed = (f"{o.name}={plain(value)!r}" for o, value in values if value != o.default)
    return f"{type(rule).__name__}({', '.join(changed)})"
