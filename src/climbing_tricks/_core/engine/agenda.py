"""The agenda is the queue of what is left to do before somebody must move.

Questions, the later steps of rules and the engine's own next step all wait there as *tasks*:
functions that take the position.
"""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

import attrs

from climbing_tricks._core.rules.hooks import Answers, Code, call, yielded
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.events import GameEnded, MatchEnded
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.match import Match, Outcome

if TYPE_CHECKING:
    from climbing_tricks._core.engine.position import P, Position
    from climbing_tricks._core.engine.stage import Stage

_MOST_TASKS: Final = 10_000
_match: Final = maker_of(Match)


def run_agenda(position: Position) -> None:
    """Work through the agenda until it is somebody's turn, or nothing is left."""
    done = 0
    while position.turn is None and position.agenda:
        task = position.agenda[0]
        position.agenda = position.agenda[1:]
        task(position)
        done += 1
        if done > _MOST_TASKS and isinstance(task, partial):  # a rule's task, with its id first
            raise RuleError(task.args[0], "keeps queueing steps, so no player ever moves")


def run_stage(position: P, stage: Stage, player: int | None, then: Callable[[P], None]) -> None:
    """Call a stage's hooks, and go on with ``then`` once their effects are through."""
    effects = stage.answers(position, player)
    if effects:
        perform_then(position, effects, player, then)
    else:
        then(position)


def perform_then(
    position: P, effects: Answers, player: int | None, then: Callable[[P], None]
) -> None:
    """Carry out effects, and queue ``then`` behind the questions and steps that they queue."""
    position.agenda = (then, *position.agenda)
    position.engine.game.perform(position, effects, player)


def perform_unattended(position: Position, effects: Answers) -> None:
    """Carry out effects and their later steps now, at a stage where nobody can be asked."""
    if effects:
        waiting, position.agenda = position.agenda, ()
        position.engine.game.perform(position, effects, None)
        run_agenda(position)
        if position.question is not None:
            raise RuleError(position.question.rule, "asks before the deal or after the game's end")
        position.agenda = waiting


def call_back(position: Position, rule: str, step: Code, player: int | None, *args: object) -> None:
    """Call a rule's later step with a fresh context, and carry out what it yields."""
    game = position.engine.game
    game.perform(position, yielded(rule, step, game.context(position, player), *args), player)


def conclude(position: Position, outcome: Outcome, counts: bool = True) -> None:
    """End the game, and the match too if a rule says so. A redeal is no game that ``counts``."""
    old = position.match
    totals = tuple(map(operator.add, old.totals, outcome.scores))
    position.match = match = _match(totals, old.game_number, old.games_played + counts, False)
    position.outcome, position.turn, position.question = outcome, None, None
    position.agenda = position.moves = ()
    position.note(partial(GameEnded, None, outcome.scores))
    for hook in position.engine.ends_match:
        if call(hook.rule, hook.function, match):
            position.match = attrs.evolve(match, is_over=True)
            position.note(MatchEnded(hook.rule, position.match.winners))
            break
