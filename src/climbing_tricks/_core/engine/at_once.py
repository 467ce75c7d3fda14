"""Questions that can be put to several players at the same time.

The answers are held, unseen, until all are in. Then they are made as moves in the usual order, so
the game is the same as if each player had been asked in turn, and nobody gains by being quick.
"""

from __future__ import annotations

from climbing_tricks._core.engine.chance import Chance
from climbing_tricks._core.engine.flow import advance, is_legal
from climbing_tricks._core.engine.position import P
from climbing_tricks._core.engine.questions import Query
from climbing_tricks._core.values.moves import Move


def turns_at(position: P) -> dict[int, P]:
    """Return each player who can be asked now, with the position as it is when they are."""
    if position.turn is None:
        return {}
    turns = {position.turn: position}
    if position.question is None:
        return turns
    earlier = [position.question.query]
    for task in position.agenda:
        if not isinstance(task, Query) or not task.can_join(position, earlier):
            break
        asked = position.copy()
        asked.turn = asked.question = None
        asked.agenda = ()
        task(asked)
        if asked.turn in turns:
            break
        if asked.turn is not None:
            turns[asked.turn] = asked
        earlier.append(task)
    return turns


def awaited(position: P) -> dict[int, P]:
    """Return the players who have yet to answer, each with their position."""
    held = dict(position.held)
    return {player: asked for player, asked in turns_at(position).items() if player not in held}


def answered(asked: P) -> P:
    """Return a player's position once their answer is held: still their turn, but with no moves."""
    asked = asked.copy()
    asked.moves = ()
    return asked


def with_answers(position: P, answers: dict[int, Move], chance: Chance) -> P:
    """Hold the answers that fit the open questions, and make them all once none is missing."""
    turns = turns_at(position)
    given = dict(position.held) | answers
    held = {p: given[p] for p, turn in turns.items() if p in given and is_legal(turn, given[p])}
    if len(held) < len(turns):
        position = position.copy()
        position.held = tuple(held.items())
        return position
    for player, move in held.items():
        # An earlier answer, such as a reaction, may have done away with the later questions.
        if _query_at(position) is not _query_at(turns[player]) or not is_legal(position, move):
            break
        position = advance(position, move, chance)
    return position


def keeping_answers(before: P, after: P, chance: Chance) -> P:
    """Carry the held answers over a move or a resignation, where their questions are still open."""
    asked, still_asked = turns_at(before), turns_at(after)
    answers = {
        player: move
        for player, move in before.held
        if player in still_asked and _query_at(still_asked[player]) is _query_at(asked[player])
    }
    return with_answers(after, answers, chance) if answers else after


def _query_at(position: P) -> Query | None:
    return None if position.question is None else position.question.query
