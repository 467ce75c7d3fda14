"""Going through a finished game for the moves that cost something."""

from __future__ import annotations

import inspect
import math
import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final, Generic, Literal, NamedTuple, Protocol, cast

import attrs

import climbing_tricks as ct
from climbing_tricks import analysis, daifugo
from climbing_tricks._core.values.text import phrase
from climbing_tricks.bots._basic import M, check_budget
from climbing_tricks.bots._expert import ExpertBot

_LEAST: Final = 0.05
"""A smaller loss of score is not worth a mark."""
_EVIDENCE: Final = {6: (1.0, 8.4), 12: (1.8, 5.0), 24: (4.2, 4.2)}
"""After so many estimates of a gain, the Student's t below which it is dropped, and that from which
it is marked. Equal moves reach each of the marks once in five thousand times."""


class Judge(Protocol):
    """A bot that can give its value for each move."""

    def evaluate(self, view: ct.View[M]) -> Mapping[M, float]:
        """Estimate the viewer's score for this game after some of the legal moves."""


@attrs.frozen
class Mistake(Generic[M]):
    """A move that cost its player something."""

    move_number: int
    """The ``move_number`` of the state in which the move was made."""
    player: int
    """Who made it."""
    move: M
    """What they did."""
    better: M
    """What they should have done."""
    cost: float
    """How much worse the move was than the better move, measured in :attr:`unit`."""
    unit: Literal["points", "places", "score"]
    """What :attr:`cost` counts: Mighty's points, Daifugō's places, or a bot's estimate of score."""
    missed_way_out: bool = False
    """Whether the better move was a :func:`~climbing_tricks.analysis.sure_way_out`."""

    @property
    def text(self) -> ct.Text:
        """The better move and the cost, in a player's words."""
        kind: str = "way-out" if self.missed_way_out else self.unit
        kind += "-one" if self.cost == 1 and kind in ("points", "places") else ""
        return phrase(f"review.{kind}", move=self.better, cost=f"{round(self.cost, 1):g}")


@attrs.frozen(kw_only=True)
class Review(Generic[M]):
    """The results of :func:`review`. Each field lists its moves in the order of the game."""

    decisions: tuple[int, ...]
    """The numbers of the moves that were looked at: those at which the player had a choice."""
    avoidable: tuple[Mistake[M], ...]
    """The mistakes that the player could have seen, judged from their own view alone."""
    unjudged: tuple[int, ...]
    """The numbers of the moves that the bot could not evaluate."""
    hindsight: tuple[Mistake[M], ...]
    """The moves that were wrong with all cards known, however sensible they were at the table."""
    unsolved: tuple[int, ...]
    """The numbers of the moves that the solver could not judge, even with all cards known."""


class _Decision(NamedTuple, Generic[M]):
    state: ct.State[M]
    player: int
    move: M

    @property
    def view(self) -> ct.View[M]:
        return ct.view(self.state, self.player)

    def mistake(
        self, better: M, cost: float, unit: Literal["points", "places", "score"]
    ) -> Mistake[M]:
        return Mistake(self.state.move_number, self.player, self.move, better, cost, unit)


def review(
    game: ct.State[M] | str,
    *,
    player: int | None = None,
    bot: Judge | None = None,
    seconds: float = 5,
    custom: Iterable[type[ct.Rule[M]]] = (),
    progress: Callable[[int, int], object] | None = None,
) -> Review[M]:
    """Find the moves of a finished game that cost something, and what would have been better.

    :param game: The game's last state, or the text of its save or its written record.
    :param player: Look only at this player's moves.
    :param bot: Any bot with a method ``evaluate``; by default an :class:`ExpertBot`. It judges each
        move from the view of its player.
    :param seconds: How long the solver may take over one position. It works back from the end of
        the game, and stops at the first position that takes longer.
    :param custom: Your own rule classes, for reading a text.
    :param progress: Called with how many of the game's moves are done, and how many it has.
    :raises SetupError: If the game is not over, or the bot has no ``evaluate``.
    :raises RecordError: If the text is no record of one game.
    """
    check_budget(None, seconds)
    judge = ExpertBot(seed=0) if bot is None else bot
    if isinstance(judge, type) or not callable(getattr(judge, "evaluate", None)):
        raise ct.SetupError("A review needs a bot with a method evaluate(view), as ExpertBot() has")
    end = _finished(game, custom)
    ct.view(end, player)  # refuses a wrong seat
    turns = [
        _Decision(state, state.turn, move)
        for state, move in zip(ct.replay(end), end.moves, strict=False)
        if state.turn is not None and player in (None, state.turn)
        if not isinstance(move, ct.Resignation)
    ]
    decisions = [turn for turn in turns if len(ct.legal_moves(turn.state)) > 1]
    missed = _missed_ways_out(turns, end)
    avoidable: list[Mistake[M] | None] = []
    hindsight: list[Mistake[M] | None] = []
    unjudged, unsolved, has_time = [], [], True
    for decision in reversed(decisions):
        number = decision.state.move_number
        try:
            avoidable.append(missed.get(number) or _by_the_view(decision, judge))
        except (ct.SamplingError, _NoValueError):
            unjudged.append(number)
        try:
            if has_time:
                hindsight.append(_with_all_cards(decision, seconds))
            else:
                unsolved.append(number)
        except (analysis.BudgetError, ct.SetupError) as error:
            unsolved.append(number)
            has_time = not isinstance(error, analysis.BudgetError)
        if progress is not None:
            progress(end.move_number - number, end.move_number)
    return Review(
        decisions=tuple([decision.state.move_number for decision in decisions]),
        avoidable=tuple(filter(None, reversed(avoidable))),
        unjudged=tuple(reversed(unjudged)),
        hindsight=tuple(filter(None, reversed(hindsight))),
        unsolved=tuple(reversed(unsolved)),
    )


def _finished(game: ct.State[M] | str, custom: Iterable[type[ct.Rule[M]]]) -> ct.State[M]:
    if isinstance(game, str):
        is_save = game.lstrip("\ufeff \t\r\n").startswith("{")
        game = ct.loads(game, custom=custom) if is_save else ct.read_game(game, custom=custom)
    ct.legal_moves(game)  # refuses whatever is not a state
    if not game.is_over:
        raise ct.SetupError("This game is not over, and a review would give its hidden cards away")
    return game


def _with_all_cards(decision: _Decision[M], seconds: float) -> Mistake[M] | None:
    best = analysis.solve(decision.state, seconds=seconds)
    if best.move is None or best.move == decision.move:
        return None
    made = analysis.solve(decision.state, moves=[decision.move], seconds=seconds)
    cost, is_daifugo = abs(best.value - made.value), isinstance(decision.state, daifugo.State)
    return decision.mistake(best.move, cost, "places" if is_daifugo else "points") if cost else None


def _missed_ways_out(turns: Sequence[_Decision[M]], end: ct.State[M]) -> dict[int, Mistake[M]]:
    """Find, for each place that a player was sure of and did not get, their last chance of it.

    A move that is not proved may be sure all the same, so only its result can count against it.
    """
    last: dict[tuple[int, int], Mistake[M]] = {}
    for turn in turns if isinstance(end, daifugo.State) else ():
        view = cast(daifugo.View, turn.view)
        place = len(view.finishers)
        cost = cast(daifugo.State, end).outcome.standings.index(turn.player) - place
        if cost > 0 and (way := analysis.sure_way_out(view)) is not None:
            last.pop((turn.player, place), None)
            if analysis.sure_way_out(view, moves=[cast(daifugo.Move, turn.move)]) is None:
                mistake = turn.mistake(cast("M", way), cost, "places")
                last[turn.player, place] = attrs.evolve(mistake, missed_way_out=True)
    return {mistake.move_number: mistake for mistake in last.values()}


class _NoValueError(Exception):
    """The bot has left a move out of its values."""


def _by_the_view(decision: _Decision[M], bot: Judge) -> Mistake[M] | None:
    """Take the bot's favourite, and see whether it goes on beating the move that was made.

    The estimate that picked the favourite flatters it, so only fresh estimates count.
    """
    view, made = decision.view, decision.move
    if not (values := bot.evaluate(view)):
        raise _NoValueError
    better = max(values, key=values.__getitem__)
    if values[better] - values.get(made, -math.inf) < _LEAST:
        return None
    evaluate: Callable[..., Mapping[M, float]] = bot.evaluate
    pair = {"moves": [made, better]} if "moves" in inspect.signature(evaluate).parameters else {}
    gains: list[float] = []
    for rounds, (hopeless, proved) in _EVIDENCE.items():
        while len(gains) < rounds:
            values = evaluate(view, **pair)
            if made not in values or better not in values:
                raise _NoValueError
            gains.append(values[better] - values[made])
            if len(gains) > 2 and statistics.fmean(gains) < _LEAST:
                return None
        gain, error = statistics.fmean(gains), statistics.stdev(gains) / math.sqrt(rounds)
        if gain >= proved * error:
            return decision.mistake(better, gain, "score")
        if gain < hopeless * error:
            break
    return None
