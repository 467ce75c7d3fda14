"""The end of a game: the places and the scores."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Final

from climbing_tricks._core.engine.agenda import conclude, perform_unattended
from climbing_tricks._core.engine.checks import check_scores
from climbing_tricks._core.engine.position import EVERYBODY
from climbing_tricks._core.rules.hooks import call, collect
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.classes import classes_of
from climbing_tricks.daifugo._model.context import EndContext
from climbing_tricks.daifugo._model.events import Ranked
from climbing_tricks.daifugo._model.state import Outcome

_outcome: Final = maker_of(Outcome)


def end_game(position: Position, rule: str | None, order: Sequence[int]) -> None:
    """Give the open places in that order, and score the game."""
    engine = position.engine
    bottom = position.demoted[::-1] + position.disqualified[::-1]
    settled = position.finishers + bottom
    places = (*position.finishers, *[player for player in order if player not in settled], *bottom)
    position.phase, position.next_classes = "over", places
    position.turn = position.question = None
    position.note(partial(Ranked, rule, places, engine.titles(places)))
    end = EndContext(position, places)
    perform_unattended(position, collect(engine.after_game, end))
    scores = tuple(map(places[::-1].index, range(len(places))))  # one for each player below
    for hook in engine.score:
        scores = check_scores(position, hook.rule, call(hook.rule, hook.function, scores, end))
    conclude(position, _outcome(scores, places, classes_of(places, len(places))))


def end_by_lot(position: Position) -> None:
    """End a game in which nobody will lead."""
    active = position.in_turn(position.seating[0], position.active)
    end_game(position, None, [active[at] for at in position.draw_lots(None, len(active))])


def end_by_cards_left(position: Position, due: int) -> None:
    """End a game that has gone on too long. Ties go to whoever is sooner in turn."""
    sizes = [hand.bit_count() for hand in position.hands()]
    end_game(position, None, sorted(position.in_turn(due, EVERYBODY), key=sizes.__getitem__))
