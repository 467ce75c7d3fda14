"""Peak memory over many games and many rule sets: python -m tests.benchmarks.memory"""

import random
import resource

import climbing_tricks as ct
from climbing_tricks.testing import _mixing
from tests.benchmarks.timing import finish, new_game


def peak():
    return f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB"


def games(count=100_000):
    presets = [ct.preset("daifugo/korean-full"), ct.preset("mighty/standard")]
    for seed in range(1, count + 1):
        finish(new_game(presets[seed % 2], seed))
        if seed % (count // 5) == 0:
            print(f"{seed:7,} games: {peak()}", flush=True)


def rule_sets(count=10_000):
    rng, seen = random.Random(0), set()
    while len(seen) < count:
        game, players = rng.choice([("daifugo", 4), ("mighty", 5)])
        rules = _mixing.mix(_mixing.no_rules(game), players, rng)
        if hash(rules) not in seen:
            seen.add(hash(rules))
            finish(new_game(rules, len(seen), players))
            if len(seen) % (count // 5) == 0:
                print(f"{len(seen):7,} rule sets: {peak()}", flush=True)


if __name__ == "__main__":
    random.seed(0)
    games()
    rule_sets()
