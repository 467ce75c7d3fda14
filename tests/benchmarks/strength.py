"""How well the bots play: ``python -m tests.benchmarks.strength [--deals N] [CONTEST ...]``.

Budgets are in iterations, so every figure but the time repeats exactly. It exits with 1 if a
target is missed. No weight was tuned on the default seed's deals.
"""

import argparse
import functools
import sys
import time

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks.mighty.presets import PRESETS

DAIFUGO, MIGHTY = ct.preset("daifugo/korean"), ct.preset("mighty/standard")
THINKING = []


class RandomCards:
    """Bids, buries and calls as the heuristic does, and then plays its cards at random."""

    def __init__(self, seed):
        self.before, self.during = bots.HeuristicBot(seed=seed), bots.RandomBot(seed=seed)

    def choose(self, view):
        return (self.during if view.phase == "play" else self.before).choose(view)


class TimedSearch(bots.SearchBot):
    def choose(self, view):
        start = time.process_time()
        move = super().choose(view)
        if len(view.legal_moves) > 1:
            THINKING.append(time.process_time() - start)
        return move


def duel(rules, challenger, field, deals, seed):
    """Seat one challenger among the field, and say whether it is surely the better."""
    THINKING.clear()
    report = bots.arena(rules, {"challenger": challenger, "field": field}, deals=deals, seed=seed)
    lead = report.lead("challenger", "field")
    figures = f"leads by {lead} a game"
    if THINKING:
        figures += f", at {sum(THINKING) / len(THINKING):.3f} CPU-seconds a choice"
    return report, figures, lead.low > 0


def bidding(preset, deals, seed):
    """Seat only heuristic bots, and say whether they bid neither too much nor too little."""
    info, table = PRESETS[preset], {"heuristic": bots.HeuristicBot}
    report = bots.arena(info.rules, table, players=info.players, deals=deals, seed=f"{seed}/bids")
    made, passed = report.statistics["made"], report.statistics["passed-out"]
    is_met = 0.55 <= made.mean <= 0.8 and passed.high < 0.5
    return report, f"made {made}, passed out {passed}", is_met


CONTESTS = {
    "daifugo-heuristic": (200, lambda *a: duel(DAIFUGO, bots.HeuristicBot, bots.RandomBot, *a)),
    "mighty-heuristic": (200, lambda *a: duel(MIGHTY, bots.HeuristicBot, RandomCards, *a)),
    **{f"bidding-{name[7:]}": (400, functools.partial(bidding, name)) for name in PRESETS},
    "daifugo-search": (75, lambda *a: duel(DAIFUGO, TimedSearch, bots.HeuristicBot, *a)),
    "mighty-search": (100, lambda *a: duel(MIGHTY, TimedSearch, bots.HeuristicBot, *a)),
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
