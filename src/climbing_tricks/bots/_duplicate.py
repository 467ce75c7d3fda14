"""The arena: the same deals, played once from each seat."""

from __future__ import annotations

import functools
import hashlib
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor, as_completed
from typing import Generic, TypeVar, cast

import attrs

import climbing_tricks as ct
from climbing_tricks._core.start import start_match
from climbing_tricks.bots import _tally
from climbing_tricks.bots._basic import Bot, Seed, check_count, generator
from climbing_tricks.bots._comparison import Comparison, comparison_of
from climbing_tricks.bots._report import Failure, Report, report_of
from climbing_tricks.bots._tally import Sum, Tally

M = TypeVar("M", bound=ct.Move)


def arena(
    rules: ct.RuleSet[M],
    bots: Mapping[str, Callable[..., object]],
    *,
    players: int | Sequence[str] | None = None,
    deals: int = 100,
    games: int = 1,
    seed: Seed | None = 0,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Report:
    """Play duplicate deals, moving the bots round the table so that each holds every hand.

    :param bots: The bots by name, as in ``{"random": RandomBot}``. Each value is called with
        ``seed=`` to make a bot, so it can be a class or a :func:`functools.partial`. Every seat
        gets a new bot each time a deal is played.
    :param players: Either a bot's name for each seat, or the number of seats, which is by default
        the game's usual number. Given a number, each bot takes one seat and the last bot takes the
        rest.
    :param deals: How many deals to play. Each is one observation for the intervals.
    :param games: How many consecutive games of a match are played from each deal, unless the match
        ends sooner. Classes and the tax come into play from the second game.
    :param seed: Decides the cards and the bots' seeds, and with them the whole report.
    :param executor: An executor that plays the deals in parallel. By default they are played one
        after another. For a process pool, the rules and ``bots`` must be picklable.
    :param progress: Called as ``progress(done, deals)`` after each deal, in the calling thread.
    :raises SetupError: If the bots, the players and the rules do not fit together, or another
        argument is unusable.
    """
    plan = _plan(rules, bots, players, games, seed)
    (results,) = _play_all([plan], deals, executor, progress)
    return plan.report(results)


def compare(
    first: ct.RuleSet[M],
    second: ct.RuleSet[M],
    bots: Mapping[str, Callable[..., object]],
    *,
    players: int | Sequence[str] | None = None,
    deals: int = 100,
    games: int = 1,
    seed: Seed | None = 0,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Comparison:
    """Run the same :func:`arena` under two sets of rules, to see what the second changes.

    The other arguments are the arena's. Name a stronger bot before a weaker one to measure skill,
    and play two ``games`` or more to measure how classes change.

    :param players: By default, the usual number for ``first``.
    :raises SetupError: If the rules are for different games, or for any reason that :func:`arena`
        has.
    """
    plan = _plan(first, bots, players, games, seed)
    if isinstance(second, ct.RuleSet) and second.game != first.game:
        raise ct.SetupError(f"Rules of {first.game} cannot be compared with {second.game}'s")
    _lineup(second, bots, plan.lineup)  # refuses rules that do not seat these players
    plans = [plan, attrs.evolve(plan, rules=second)]
    results = _play_all(plans, deals, executor, progress)
    failed = {each.deal for side in results for each in side if isinstance(each, Failure)}
    reports = [
        plan.report([each for each in side if isinstance(each, Failure) or each.deal not in failed])
        for plan, side in zip(plans, results, strict=True)
    ]
    return comparison_of(*reports)


@attrs.frozen
class _Plan(Generic[M]):
    rules: ct.RuleSet[M]
    bots: dict[str, Callable[..., object]]
    lineup: tuple[str, ...]
    games: int
    key: str

    def seed(self, *use: object) -> int:
        """Return a seed that tells nothing of those for other uses, and that NumPy accepts."""
        return int.from_bytes(hashlib.sha256(repr((self.key, *use)).encode()).digest()[:4])

    def report(self, results: Sequence[Tally | Failure]) -> Report:
        """Sum up some of this plan's deals."""
        return report_of(results, [*self.bots], [rule.id for rule in self.rules])


def _plan(
    rules: ct.RuleSet[M],
    bots: Mapping[str, Callable[..., object]],
    players: int | Sequence[str] | None,
    games: int,
    seed: Seed | None,
) -> _Plan[M]:
    check_count("games", games)
    lineup = _lineup(rules, bots, players)
    return _Plan(rules, dict(bots), lineup, games, generator(seed).random().hex())


def _lineup(
    rules: ct.RuleSet[M], bots: Mapping[str, object], players: int | Sequence[str] | None
) -> tuple[str, ...]:
    if not isinstance(bots, Mapping) or not bots or not all(isinstance(n, str) for n in bots):
        raise ct.SetupError("Bots are given by name, as in {'random': RandomBot}")
    for name, make in bots.items():
        if not callable(make):
            raise ct.SetupError(f"Give the class of {name!r}, or a partial of it, not a made bot")
    names = list(bots)
    if isinstance(players, Sequence):
        if isinstance(players, str) or set(players) != set(names):
            raise ct.SetupError(f"The players must name each of {names}, and nothing else")
        names, players = list(players), len(players)
    if not isinstance(rules, ct.RuleSet):
        raise ct.SetupError(f"Rules are a RuleSet, as from preset(), not a {type(rules).__name__}")
    seats = len(start_match(rules, players, "").seating)
    if len(names) > seats:
        raise ct.SetupError(f"{len(names)} bots cannot share {seats} seats")
    return (*names, *names[-1:] * (seats - len(names)))


def _play_all(
    plans: Sequence[_Plan[M]],
    deals: int,
    executor: Executor | None,
    progress: Callable[[int, int], object] | None,
) -> list[tuple[Tally | Failure, ...]]:
    """Return each plan's results, in the order of the deals."""
    check_count("deals", deals)
    if isinstance(executor, type) or not (executor is None or hasattr(executor, "submit")):
        raise ct.SetupError("executor is a running Executor, such as ProcessPoolExecutor()")
    if progress is not None and not callable(progress):
        raise ct.SetupError("progress is a function, which takes the deals done and their total")
    results, play = [], functools.partial(_play_each, plans)
    futures = [] if executor is None else [executor.submit(play, n) for n in range(deals)]
    try:
        here = map(play, range(deals))
        for result in (done.result() for done in as_completed(futures)) if futures else here:
            results.append(result)
            if progress is not None:
                progress(len(results), deals)
    finally:
        for future in futures:
            future.cancel()
    return [*zip(*sorted(results, key=lambda result: result[0].deal), strict=True)]


def _play_each(plans: Sequence[_Plan[M]], deal: int) -> list[Tally | Failure]:
    return [_play(plan, deal) for plan in plans]


def _play(plan: _Plan[M], deal: int) -> Tally | Failure:
    """Play one deal with the bots in each of their distinct rotations."""
    games, seats, firings = 0, len(plan.lineup), Counter[str]()
    scores, statistics = defaultdict[str, list[float]](list), defaultdict[str, list[float]](list)
    seeds = [plan.seed(deal, player) for player in range(seats)]
    for lineup in dict.fromkeys(plan.lineup[-n:] + plan.lineup[:-n] for n in range(seats)):
        state, before, bots = start_match(plan.rules, seats, f"{plan.key}/{deal}"), None, []
        for seat, (name, seed) in enumerate(zip(lineup, seeds, strict=True)):
            try:
                bots.append(cast(Bot, plan.bots[name](seed=seed)))
            except Exception as error:
                what = f"raised {error!r} when made with seed="
                return Failure(
                    name, deal, seat, seed, what, traceback.format_exc(), ct.dumps(state)
                )
        for game in range(plan.games):
            if game:
                state, before = ct.next_game(state), state.outcome
            while (player := state.turn) is not None:
                after = _move(state, bots[player], player)
                if isinstance(after, tuple):
                    name, record = lineup[player], ct.dumps(state)
                    return Failure(name, deal, player, seeds[player], *after, record)
                state = after
            games += 1
            firings += _tally.firings(state)
            for name, score in zip(lineup, state.outcome.scores, strict=True):
                scores[name].append(score)
            for name, value in _tally.statistics(state, before):
                statistics[name].append(value)
            places = [[*plan.bots].index(name) for name in lineup]
            statistics["skill"] += _tally.meetings(places, state.outcome.scores)
            if state.match.is_over:
                break
    return Tally(deal, games, _sums(scores), _sums(statistics), firings)


def _sums(figures: Mapping[str, Sequence[float]]) -> dict[str, Sum]:
    return {name: Sum.of(values) for name, values in figures.items() if values}


def _move(state: ct.State[M], bot: Bot, player: int) -> ct.State[M] | tuple[str, str]:
    """Return the state after the bot's move, or else the error and its traceback."""
    view = ct.view(state, player)
    try:
        move = bot.choose(view)
    except Exception as error:
        return f"raised {error!r}", traceback.format_exc()
    try:
        return ct.apply(state, move)
    except ct.IllegalMoveError as error:
        return f"chose {move!r:.80}: {error}", ""
