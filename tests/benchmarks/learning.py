"""The learning environments beside OpenSpiel: python -m tests.benchmarks.learning [PRESET ...]

A step is an observation, the legal actions, a random choice among them, and taking it. Our deals
are timed and OpenSpiel's are not.
"""

import random
import sys

import numpy as np

import climbing_tricks as ct
from climbing_tricks.adapters.batch import Batch
from climbing_tricks.adapters.pettingzoo import env
from tests.benchmarks.speed import open_spiel
from tests.benchmarks.timing import Load, compare, ours, rate

TABLES = 64


def dou_dizhu():
    def play(state, chance=random.random):
        dealt = state.move_number()
        while actions := state.legal_actions():
            state.observation_tensor()
            state.apply_action(actions[int(chance() * len(actions))])
        return state.move_number() - dealt

    return Load(open_spiel("dou_dizhu").deal, play)


def petting_zoo(rules):
    table = env(rules)
    table.reset(seed=0)

    def play(_, chance=random.random):
        steps = 0
        table.reset()
        for _ in table.agent_iter():
            seen, _, terminated, _, _ = table.last()
            if terminated:
                table.step(None)
            else:
                (actions,) = seen["action_mask"].view(bool).nonzero()
                table.step(actions[int(chance() * len(actions))])
                steps += 1
        return steps

    return Load(tuple, play)


def batched(rules):
    batch, rng = Batch(rules, TABLES), np.random.default_rng(0)
    step, width = batch.reset(seed=0), len(batch.encoding.actions)
    rows = np.arange(TABLES + 1) * width

    def play(_):
        nonlocal step
        for chances in rng.integers(1 << 30, size=(20, TABLES)):
            (legal,) = step.masks.view(bool).ravel().nonzero()
            firsts = legal.searchsorted(rows)
            chosen = firsts[:-1] + chances % (firsts[1:] - firsts[:-1])
            step = batch.step(legal[chosen] % width)
        return 20 * TABLES

    return Load(tuple, play)


def engine_alone(rules):
    """Deal and play, with no observation and no mask."""
    game = ours(rules)
    return Load(tuple, lambda _: game.play(game.deal()))


def main(names):
    random.seed(0)
    yardstick = dou_dizhu()
    for name in names or ["daifugo/korean", "mighty/standard"]:
        rate(ours(ct.preset(name)), 2)  # fills the caches, as the first moments of training do
        for load in (engine_alone, petting_zoo, batched):
            speed, ratio = compare(load(ct.preset(name)), yardstick)
            print(f"{name:20} {load.__name__:13} {speed:8,.0f} steps/s  {ratio:.2f} of Dou Dizhu")


if __name__ == "__main__":
    main(sys.argv[1:])
