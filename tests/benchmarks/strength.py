"""How well the bots play: ``python -m tests.benchmarks.strength [--deals N] [CONTEST ...]``.

It exits with 1 if a target is missed. No weight was tuned on the default seed's deals. Where the
expert meets the search, both have the same CPU time for a move, so those figures vary from run to
run, and want the package compiled. All other figures but the times repeat exactly.
"""

import argparse
import functools
import sys
import time
from collections import defaultdict
from unittest import mock

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks.mighty.presets import PRESETS

DAIFUGO, MIGHTY = ct.preset("daifugo/korean"), ct.preset("mighty/standard")
LEAGUE = ct.preset("mighty/league")
INSTANT = functools.partial(bots.ExpertBot, search=False)
EQUAL_TIME = 0.05


class RandomCards:
    """Bids, buries and calls as the heuristic does, and then plays its cards at random."""

    def __init__(self, seed):
        self.before, self.during = bots.HeuristicBot(seed=seed), bots.RandomBot(seed=seed)

    def choose(self, view):
        return (self.during if view.phase == "play" else self.before).choose(view)


class Timed:
    """Notes the CPU time that a bot takes over each move with a choice."""

    def __init__(self, make, times, seed):
        self.bot, self.times = make(seed=seed), times

    def choose(self, view):
        start = time.process_time()
        move = self.bot.choose(view)
        if len(view.legal_moves) > 1:
            self.times.append(time.process_time() - start)
        return move


def duel(rules, challenger, field, deals, seed):
    """Seat one challenger among the field, and say whether it is surely the better."""
    times, makers = defaultdict(list), {"challenger": challenger, "field": field}
    entrants = {name: functools.partial(Timed, make, times[name]) for name, make in makers.items()}
    report = bots.arena(rules, entrants, deals=deals, seed=seed)
    lead = report.lead("challenger", "field")
    ours, theirs = (1000 * sum(times[name]) / len(times[name]) for name in makers)
    return report, f"leads by {lead} a game, at {ours:.2f} CPU ms to {theirs:.2f}", lead.low > 0


def at_equal_time(preset, deals, seed, seconds=EQUAL_TIME):
    """Seat the expert among searchers. They go by CPU time, so a busy machine starves neither."""
    expert, search = (
        functools.partial(bot, seconds=seconds) for bot in (bots.ExpertBot, bots.SearchBot)
    )
    with mock.patch("time.perf_counter", time.process_time):
        return duel(ct.preset(preset), expert, search, deals, seed)


def bidding(preset, deals, seed):
    """Seat only heuristic bots, and say whether they bid neither too much nor too little."""
    info, table = PRESETS[preset], {"heuristic": bots.HeuristicBot}
    report = bots.arena(info.rules, table, players=info.players, deals=deals, seed=f"{seed}/bids")
    made, passed = report.statistics["made"], report.statistics["passed-out"]
    is_met = 0.55 <= made.mean <= 0.8 and passed.high < 0.5
    return report, f"made {made}, passed out {passed}", is_met


CONTESTS = {
    "daifugo-heuristic": (200, lambda *a: duel(DAIFUGO, bots.HeuristicBot, bots.RandomBot, *a)),
    "mighty-heuristic": (100, lambda *a: duel(MIGHTY, bots.HeuristicBot, RandomCards, *a)),
    **{f"bidding-{name[7:]}": (200, functools.partial(bidding, name)) for name in PRESETS},
    "daifugo-search": (75, lambda *a: duel(DAIFUGO, bots.SearchBot, bots.HeuristicBot, *a)),
    "mighty-search": (100, lambda *a: duel(MIGHTY, bots.SearchBot, bots.HeuristicBot, *a)),
    "daifugo-instant": (200, lambda *a: duel(DAIFUGO, INSTANT, bots.HeuristicBot, *a)),
    "korean-expert": (280, functools.partial(at_equal_time, "daifugo/korean")),
    "federation-expert": (
        100,
        functools.partial(at_equal_time, "daifugo/federation", seconds=0.02),
    ),
    "mighty-instant": (200, lambda *a: duel(MIGHTY, INSTANT, bots.HeuristicBot, *a)),
    "league-instant": (300, lambda *a: duel(LEAGUE, INSTANT, bots.HeuristicBot, *a)),
    "standard-expert": (130, functools.partial(at_equal_time, "mighty/standard", seconds=0.02)),
    "league-expert": (130, functools.partial(at_equal_time, "mighty/league", seconds=0.02)),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contests", nargs="*", metavar="CONTEST", help=", ".join(CONTESTS))
    parser.add_argument("--deals", type=int)
    parser.add_argument("--seed", default="strength")
    args = parser.parse_args()
    if unknown := set(args.contests) - set(CONTESTS):
        parser.error(f"no such contest: {', '.join(sorted(unknown))}")
    missed = False
    for name in args.contests or CONTESTS:
        deals, contest = CONTESTS[name]
        report, figures, is_met = contest(args.deals or deals, args.seed)
        is_met = is_met and not report.failures
        print(
            f"{name}: {report.deals} deals, {figures}: {'met' if is_met else 'MISSED'}", flush=True
        )
        missed |= not is_met
    return missed


if __name__ == "__main__":
    sys.exit(main())
