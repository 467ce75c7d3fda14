"""Train a Daifugō agent with MaskablePPO, and enter it in the arena against the random bot.

Install ``sb3-contrib``, which brings PyTorch, and run ``python examples/train_agent.py [STEPS]``.
"""

import functools
import sys

import numpy as np
import torch
from numpy.typing import NDArray
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks.adapters.gymnasium import Env
from climbing_tricks.encoding import Encoding

RULES = ct.preset("daifugo/korean")


def train(steps: int) -> MaskablePPO:
    """Learn at 32 tables, each with three random bots."""
    tables = make_vec_env(lambda: Env(RULES, opponents=bots.RandomBot), n_envs=32)
    model = MaskablePPO(
        "MlpPolicy",
        tables,
        n_steps=64,
        batch_size=256,
        n_epochs=3,
        learning_rate=1e-3,
        gamma=1,  # the only reward is the score, and a quick win is worth no more than a slow one
        seed=0,
        device="cpu",
        verbose=1,
    )
    return model.learn(steps, log_interval=10)


def main(steps: int = 150_000) -> None:
    """Train, and then play deals that the agent has not seen."""
    torch.set_num_threads(1)  # so small a network gains nothing from more
    model = train(steps)

    def act(observation: NDArray[np.float32], mask: NDArray[np.int8]) -> int:
        action, _ = model.predict(observation, action_masks=mask, deterministic=True)
        return int(action)

    agent = functools.partial(bots.PolicyBot, Encoding(RULES), act)
    report = bots.arena(RULES, {"agent": agent, "random": bots.RandomBot}, deals=100)
    print(report)
    print(f"Lead over random: {report.lead('agent', 'random')}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
