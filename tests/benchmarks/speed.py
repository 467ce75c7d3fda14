"""Random games beside other engines: python -m tests.benchmarks.speed [NAME ...]

It needs OpenSpiel. For the other two: pip install rlcard && pip install --no-deps mighty
"""

import copy
import random
import sys

import pyspiel

import climbing_tricks as ct
from tests.benchmarks.timing import Load, compare, ours

PRESETS = [
    "mighty/standard",
    "daifugo/korean",
    "daifugo/uecda",
    "daifugo/federation",
    "daifugo/korean-full",
]


def open_spiel(name):
    game = pyspiel.load_game(name)

    def deal():
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(random.choice(state.legal_actions()))
        return state

    def play(state, chance=random.random):
        dealt = state.move_number()
        while actions := state.legal_actions():
            state = state.child(actions[int(chance() * len(actions))])
        return state.move_number() - dealt

    return Load(deal, play)


def rlcard_dou_dizhu():
    from rlcard.games.doudizhu import Game

    def deal():
        game = Game()
        game.init_game()
        return game

    def play(game):
        decisions = 0
        while not game.is_over():
            action = random.choice(game.state["actions"])
            game = copy.deepcopy(game)
            game.step(action)
            decisions += 1
        return decisions

    return Load(deal, play)


def pypi_mighty():
    """Time its card play only, since its phases have no common interface."""
    from mighty.card import Shape
    from mighty.game import PlayPhase, PledgePhase

    def deal():
        auction = PledgePhase()
        return PlayPhase(0, next(iter(Shape)), 13, [auction.hand(p)[:10] for p in range(5)], [])

    def play(game):
        for _ in range(50):
            checked = [game.check_submit(at) for at in range(len(game.hand(game.turn_player())))]
            legal = [(at, ways) for at, (ok, ways) in enumerate(checked) if ok]
            at, ways = random.choice(legal or [(0, [])])  # it can leave a player with no card
            game = copy.deepcopy(game)
            game.submit(at, random.choice(ways or [None]))
        return 50

    return Load(deal, play)


PEERS = {
    "OpenSpiel Dou Dizhu": lambda: open_spiel("dou_dizhu"),
    "RLCard Dou Dizhu": rlcard_dou_dizhu,
    "PyPI mighty": pypi_mighty,
}


def main(names):
    random.seed(0)
    hearts = open_spiel("hearts")
    for name in names or [*PRESETS, *PEERS]:
        try:
            load = (
                PEERS[name]()
                if name in PEERS
                else ours(ct.preset(name), ct.preset_info(name).players)
            )
        except ImportError as error:
            print(f"{name:22} not measured: {error}")
            continue
        speed, ratio = compare(load, hearts)
        places = 2 if ratio > 0.05 else 4
        print(f"{name:22} {speed:9,.0f} decisions/s  {ratio:.{places}f} of OpenSpiel Hearts")


if __name__ == "__main__":
    main(sys.argv[1:])
