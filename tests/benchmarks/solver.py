"""How long it takes to solve Mighty: python -m tests.benchmarks.solver

The heuristic bot bids each deal, and plays until so many tricks are left. The times are CPU
milliseconds for one call, once the rules have been tabled. Run it on the compiled engine.
"""

import argparse
import contextlib
import itertools
from statistics import median, quantiles
from time import process_time

import climbing_tricks as ct
from climbing_tricks import analysis, bots, mighty

QUESTIONS = {
    "points": lambda state: analysis.solve(state, seconds=None).points,
    "made": lambda state: analysis.solve(state, exact=False, seconds=None).made,
    "values": lambda state: analysis.solve(state, moves=ct.legal_moves(state), seconds=None),
}
TARGETS = {("points", 7): 10, ("points", 10): 1000}


def positions(preset, tricks):
    """Yield the lead to a trick, in each deal that gets so far."""
    for seed in itertools.count():
        state = mighty.new_game(
            ct.preset(preset), players=ct.preset_info(preset).players, seed=seed
        )
        bot = bots.HeuristicBot(seed=seed)
        while not state.is_over:
            if state.trick is not None and state.trick.remaining < tricks:
                yield state
                break
            state = ct.apply(state, bot.choose(ct.view(state, state.turn)))


def milliseconds(question, state):
    with contextlib.suppress(analysis.BudgetError):  # this tables the rules, and stops soon after
        analysis.solve(state, megabytes=0.001)
    began = process_time()
    question(state)
    return 1000 * (process_time() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", default="mighty/standard")
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--tricks", type=int, nargs="+", default=[5, 7, 10])
    parser.add_argument("--ask", choices=QUESTIONS, nargs="+", default=[*QUESTIONS])
    args = parser.parse_args()
    print(f"{args.preset}, {args.deals} deals, {'compiled' if ct.COMPILED else 'pure Python'}")
    for tricks in args.tricks:
        states = [*itertools.islice(positions(args.preset, tricks), args.deals)]
        for name in args.ask:
            times = [milliseconds(QUESTIONS[name], state) for state in states]
            target = f" (target {TARGETS[name, tricks]})" if (name, tricks) in TARGETS else ""
            print(
                f"{tricks:2} tricks, {name:6}: median {median(times):.1f}{target},"
                f" nine in ten within {quantiles(times, n=10)[-1]:.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
