"""Timing a server's work for one message, under any release of the library.

One process plays the games and another loads them, so that no cache has seen the timed positions.
"""

import json
import os
import random
import subprocess
import sys
from contextlib import ExitStack
from statistics import median
from time import process_time

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

GAMES = 900
WARM_UP = 300
"""The first games are not counted: a server has been running for a while."""
BATCH = 20
MOVE = 40


def message_costs(preset, folders):
    """Return the median milliseconds of each call, for each source folder. They take turns."""
    with ExitStack() as stack:
        saves = [list(stack.enter_context(_start(each, preset)).stdout) for each in folders]
        servers = [stack.enter_context(_start(each)) for each in folders]
        times = [[] for _ in folders]
        for at in range(0, GAMES, BATCH):
            for server, texts, spent in zip(servers, saves, times, strict=True):
                print(json.dumps(texts[at : at + BATCH]), file=server.stdin, flush=True)
                spent.extend(json.loads(server.stdout.readline()))
    return [
        {what: median(t[what] for t in spent[WARM_UP:]) for what in spent[0]} for spent in times
    ]


def _start(folder, *arguments):
    return subprocess.Popen(
        [sys.executable, __file__, *arguments],
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def _print_saves(preset):
    rules, rng, count = ct.preset(preset), random.Random(0), 0
    while count < GAMES:
        game = daifugo if rules.game == "daifugo" else mighty
        state = game.new_game(rules, seed=rng.getrandbits(32))
        while state.move_number < MOVE and not state.is_over:
            state = ct.apply(state, rng.choice(ct.legal_moves(state)))
        if not state.is_over:
            print(ct.dumps(state))
            count += 1


def _serve(save):
    began = process_time()
    state = ct.loads(save)
    loaded = process_time()
    view = ct.view(state, state.turn)
    viewed = process_time()
    view.to_dict()
    return {"loads": 1000 * (loaded - began), "view.to_dict": 1000 * (process_time() - viewed)}


if __name__ == "__main__":
    if sys.argv[1:]:
        _print_saves(sys.argv[1])
    else:
        for line in sys.stdin:
            print(json.dumps([_serve(save) for save in json.loads(line)]), flush=True)
