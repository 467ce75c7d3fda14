"""Ending a game: counting the points, working out the stake and sharing it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Final

import attrs

from climbing_tricks._core.engine.agenda import conclude, perform_unattended, run_stage
from climbing_tricks._core.engine.checks import check_player, check_scores
from climbing_tricks._core.rules.hooks import expect, fold
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.events import CardsShown
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks.mighty._engine import sides
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._model.context import Context, known
from climbing_tricks.mighty._model.events import PointsCounted, Redealt
from climbing_tricks.mighty._model.names import DISCARD
from climbing_tricks.mighty._model.outcome import Outcome, Result
from climbing_tricks.mighty._model.workings import Workings

_RESULT_FIELDS: Final = tuple(attrs.fields_dict(Result))
_result: Final = maker_of(Result)
_workings: Final = maker_of(Workings)
_outcome: Final[Callable[..., Outcome]] = maker_of(Outcome)


def finish(position: Position) -> None:
    """Score a game whose tricks are all taken."""
    position.phase = "score"
    run_stage(position, position.engine.before_score, None, _score)


def redeal(position: Position, rule: str | None = None, claimant: int | None = None) -> None:
    """End a game unscored."""
    position.note(Redealt(rule, claimant))
    _conclude(position, Outcome((0,) * position.engine.players, redeal=True, claimant=claimant))


def cut_short(position: Position, due: int) -> None:
    """End a game that has gone on too long."""
    position.turn = position.question = None
    redeal(position)


def settle(position: Position, result: Result, buried: int = 0, counts: bool = True) -> Outcome:
    """Work out the stake of a result, and share it in the usual way.

    :param buried: The points in the discard, and ``counts`` whether the result includes them.
    """
    engine = position.engine
    base, multipliers, stake, workings = engine.stake_of(position, result)
    sign, shares = 1 if result.made else -1, [0] * engine.players
    for friend in result.friends:
        shares[friend] = sign
    for defender in result.defenders:
        shares[defender] = -sign
    shares[result.declarer] -= sum(shares)
    scores = tuple([share * stake for share in shares])
    workings = _workings(workings.base, workings.limits, buried, counts)
    return _outcome(
        scores,
        result,
        base,
        multipliers,
        stake,
        tuple(shares),
        result.points,
        False,
        None,
        workings,
    )


def _score(position: Position) -> None:
    engine, buried = position.engine, position.cards_in(DISCARD)
    if buried and engine.setup.shows_discard:
        rule = engine.set_by["shows_discard"]
        position.note(partial(CardsShown, rule, DISCARD, count(buried), cards_of(buried)))
    sides.disclose(position)
    score_points(position, points_of_side(position))


def score_points(position: Position, points: int) -> None:
    """End a game in which the declarer's side has that many points, before rules tally them."""
    engine, result = position.engine, result_of(position, points)
    for hook in engine.tally:
        before, result = result, fold([hook], result, Context(position, None))
        for name in _RESULT_FIELDS:
            expect(hook.rule, getattr(result, name), type(getattr(before, name)))
        for player in (result.declarer, *result.friends, *result.defenders):
            check_player(position, hook.rule, player)
    position.note(partial(PointsCounted, None, result))
    in_discard = position.cards_in(DISCARD) & engine.point_cards
    buried = 0 if engine.counts_tricks else count(in_discard)
    counts = engine.setup.discard_counts and result.points != points - buried
    _conclude(position, settle(position, result, buried, counts))


def points_of_side(position: Position) -> int:
    """Return the points that the declarer's side has so far."""
    engine = position.engine
    side = (known(position.declarer, "declarer"), *position.sides.friends)
    if engine.counts_tricks:
        return sum(map(position.winners().count, side))
    cards = position.cards_in(DISCARD) if engine.setup.discard_counts else 0
    for player in side:
        cards |= position.taken[player]
    return count(cards & engine.point_cards)


def result_of(position: Position, points: int) -> Result:
    """Return the result of so many points, before rules tally them."""
    engine = position.engine
    declarer, contract = known(position.declarer, "declarer"), known(position.contract, "contract")
    friends = position.sides.friends
    defenders = tuple(sorted([p for p in position.active if p != declarer and p not in friends]))
    minimum = engine.setup.lowest_bid if engine.setup.par is None else engine.setup.par
    alone, total = position.sides.alone, engine.total
    return _result(
        contract, declarer, friends, defenders, alone, points, total, contract.number, minimum
    )


def _conclude(position: Position, outcome: Outcome) -> None:
    engine, game = position.engine, Context(position, None)
    position.phase, position.outcome, position.agenda = "over", outcome, ()
    position.abandon_trick()
    scores = outcome.scores
    for hook in engine.score:
        scores = check_scores(position, hook.rule, fold([hook], scores, game))
    if scores != outcome.scores:
        position.outcome = outcome = attrs.evolve(outcome, scores=scores)
    perform_unattended(position, engine.after_game.answers(position, None))
    conclude(position, outcome, not outcome.redeal)
