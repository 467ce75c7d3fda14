"""What rules, views, saves, samples and kept states cost: python -m tests.benchmarks.costs

With ``--against FOLDER``, it compares only a server's costs with another release's ``src``.
"""

import argparse
import gc
import random
import subprocess
import sys
import tracemalloc
from pathlib import Path
from statistics import mean, median
from time import process_time

import climbing_tricks as ct
from climbing_tricks import daifugo
from tests.benchmarks.messages import message_costs
from tests.benchmarks.timing import Load, compare, count_moves, finish, new_game, ours
from tests.following.watching import facts_seen, game_from, move_seen

DEFAULTS = ["daifugo/korean", "mighty/standard"]
FIVE = "jokers opening-card tax revolution miyako-ochi"
RARE = """reseat points match-length titles royal-command blind-cards deal-start two-player-deck
    cataclysm gekokujo illegal-finish spade-three-return unbeatable-clear coup omen ambulance
    rokurokubi clear-on-finish eight-cut eleven-back nine-reverse five-skip twos-clear suit-lock
    full-lock"""
BUSY = """reseat points match-length gekokujo illegal-finish spade-three-return coup omen ambulance
    eight-cut eleven-back nine-reverse five-skip suit-lock number-lock partial-lock sequences
    sequence-revolution seven-pass ten-discard queen-bomber four-stop sandstorm down-number
    equal-play"""


def named(ids):
    return ct.RuleSet.from_dict({"game": "daifugo", "rules": {rule: {} for rule in ids.split()}})


def many_rules():
    for kind, more in (("that seldom fire", RARE), ("that fire often", BUSY)):
        rules = named(f"{FIVE} {more}")
        _, ratio = compare(ours(rules), ours(named(FIVE)))
        print(f"{len(rules)} rules {kind}: {ratio:.2f} of the speed of 5")


def game_states(rules, seed, **more):
    states = [daifugo.new_game(rules, seed=seed, **more) if more else new_game(rules, seed)]
    while moves := ct.legal_moves(states[-1]):
        states.append(ct.apply(states[-1], random.choice(moves)))
    return states


def views(name):
    rules = ct.preset(name)
    states = [state for seed in range(8) for state in game_states(rules, seed)]

    def look(_):
        for state in states:
            ct.view(state, state.turn)
        return len(states)

    _, ratio = compare(Load(list, look), ours(rules))
    print(f"{name}: a view costs {1 / ratio:.1f} decisions")


def messages(name, releases=()):
    """Time what a server does for each message, here and in other releases' source folders."""
    *others, here = message_costs(name, [*releases, Path(ct.__file__).parent.parent])
    for what, cost in here.items():
        gains = "".join(
            f"; {other[what]:.2f} ms in {folder}, so {other[what] / cost:.1f} times as fast"
            for folder, other in zip(releases, others, strict=True)
        )
        print(f"{name}: {what} at move 40 takes {cost:.2f} ms{gains}")


def long_match(name):
    rules = ct.preset(name)
    late = new_game(rules, 0)
    for _ in range(1000):
        late = ct.next_game(finish(late))
    early = ct.next_game(finish(new_game(rules, 0)))
    _, ratio = compare(*(dealing_on(state) for state in (late, early)))
    print(f"{name}: from game 1,000 on, play runs at {ratio:.2f} of the speed from game 2 on")


def dealing_on(state):
    latest = [state]

    def deal():
        latest[0] = ct.next_game(finish(latest[0]))
        return latest[0]

    return Load(deal, count_moves)


def kept_states(name):
    rules = ct.preset(name)
    for _ in range(2):  # the first round fills the caches
        random.seed(0)
        gc.collect()
        tracemalloc.start()
        kept = [state for seed in range(100) for state in game_states(rules, seed)]
        size = tracemalloc.get_traced_memory()[0] / len(kept)
        tracemalloc.stop()
    print(f"{name}: a kept state takes {size:.0f} bytes")


def sampling(name, label="", **more):
    rng, times = random.Random(0), []
    for seed in range(400):
        states = game_states(ct.preset(name), seed, **more)
        middle = states[len(states) // 2]
        view, began = ct.view(middle, middle.turn), process_time()
        ct.sample_state(view, rng)
        times.append(1000 * (process_time() - began))
    print(
        f"{name}{label}: a mid-game sample takes {median(times):.2f} ms, at most {max(times):.1f}"
    )


def following(name):
    times = []
    for seed in range(40):
        states = game_from(new_game(ct.preset(name), seed), random.Random(seed))
        view = ct.view(states[0], 1)
        for state in states[1:]:
            text, began = move_seen(state, 1), process_time()
            try:
                view = ct.follow(view, text)
            except ct.MissingFactError:
                text, began = "\n".join([text, *facts_seen(state, 1)]), process_time()
                view = ct.follow(view, text)
            times += [1000 * (process_time() - began)] * (seed > 0)  # the first loads the code
    print(
        f"{name}: following a move takes {median(times):.2f} ms,"
        f" {mean(times):.2f} on average and at most {max(times):.0f}"
    )


def large_hands():
    rules, times = daifugo.Jokers(count=2) | daifugo.Sequences(past_the_ends="both"), []
    for seed in range(100):
        state = daifugo.new_game(rules, players=2, seed=seed)
        if len(state.hands[state.turn].jokers) == 2:
            began = process_time()
            ct.legal_moves(state)
            times.append(1000 * (process_time() - began))
    print(f"27 cards with two jokers list in {median(times):.1f} ms, at most {max(times):.1f}")


def importing():
    code = "import time; t = time.process_time(); import {}; print(time.process_time() - t)"
    for module in ("climbing_tricks", "climbing_tricks.daifugo", "climbing_tricks.mighty"):
        runs = [
            subprocess.check_output([sys.executable, "-c", code.format(module)]) for _ in range(5)
        ]
        print(f"import {module}: {1000 * median(map(float, runs)):.0f} ms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="FOLDER", type=Path)
    if release := parser.parse_args().against:
        for preset in DEFAULTS:
            messages(preset, [release])
        sys.exit()
    random.seed(0)
    large_hands()
    many_rules()
    for measure in (views, messages, long_match, kept_states, sampling, following):
        for preset in DEFAULTS:
            measure(preset)
    sampling("daifugo/korean", " after tax", standings=range(4))
    importing()
