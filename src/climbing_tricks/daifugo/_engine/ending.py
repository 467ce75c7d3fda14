"""Going out, and the end of a game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Final

from climbing_tricks._core.engine import agenda, questions
from climbing_tricks._core.engine.agenda import Effects
from climbing_tricks._core.engine.checks import check_scores
from climbing_tricks._core.rules.hooks import call, collect
from climbing_tricks.daifugo._engine.effects import HANDLERS, land
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.classes import classes_of
from climbing_tricks.daifugo._model.context import EndContext, FinishContext
from climbing_tricks.daifugo._model.events import Ranked, WentOut
from climbing_tricks.daifugo._model.state import Outcome

_IDLE: Final = ("deal", "over")


def perform(position: Position, effects: Effects, player: int | None) -> None:
    """Carry out a stage's effects, give each empty hand its place, and end the game if it is due.

    Every movement of cards comes through here, so no empty hand is ever missed.
    """
    if effects:
        land(position, effects, player)
    if (0 not in position.hands and not position.slow.ending) or position.slow.phase in _IDLE:
        return
    first = position.seating[0] if player is None else player
    while not position.slow.ending and (out := _first_out(position, first)) is not None:
        _record_finish(position, out)
    if position.slow.ending:
        end_game(position, *position.slow.ending)
    elif position.active.bit_count() <= 1:
        end_game(position, None, position.seating)


def end_game(position: Position, rule: str | None, order: Sequence[int]) -> None:
    """Give the open places in that order, and score the game."""
    engine, slow = position.engine, position.slow
    bottom = (*slow.demoted[::-1], *slow.disqualified[::-1])
    settled = slow.finishers + bottom
    places = (*slow.finishers, *[player for player in order if player not in settled], *bottom)
    slow = position.edit()
    slow.phase, slow.next_classes = "over", places
    position.turn = position.question = None
    position.note(partial(Ranked, rule, places, engine.titles[places]))
    end = EndContext(position, places)
    if effects := collect(engine.after_game, end):
        agenda.run_unattended(position, effects, HANDLERS["over"])
    scores = tuple(map(places[::-1].index, range(len(places))))
    for scorer, score in engine.score:
        scores = check_scores(position, scorer, call(scorer, score, scores, end))
    agenda.conclude(position, Outcome(scores, places, classes_of(places, len(places))))


def end_by_lot(position: Position) -> None:
    """End a game in which nobody will lead."""
    active = position.in_turn(position.seating[0], position.active)
    end_game(position, None, [active[at] for at in position.draw_lots(None, len(active))])


def end_by_cards_left(position: Position, due: int) -> None:
    """End a game that has gone on too long. Ties go to whoever is sooner in turn."""
    order = sorted(position.in_turn(due, -1), key=lambda player: position.hands[player].bit_count())
    end_game(position, None, order)


def _first_out(position: Position, first: int) -> int | None:
    """Return the first active player in turn who has no cards, and none on their way."""
    player = first
    while position.hands[player] or not position.active >> player & 1:
        if (player := position.ring[player]) == first:
            return None
    return None if questions.is_passing_cards(position) else player


def _record_finish(position: Position, player: int) -> None:
    slow = position.slow
    position.active &= ~(1 << player)
    if player in slow.demoted:
        position.note(WentOut(None, player, None))
    elif player not in slow.disqualified:
        position.edit().finishers += (player,)
        position.note(partial(WentOut, None, player, len(slow.finishers)))
    if effects := collect(position.engine.after_finish, FinishContext(position, player)):
        land(position, effects, player)
