"""A Daifugō bot of one's own, and an arena run against the library's.

Run it as ``python examples/own_bot.py [DEALS]``.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor

import climbing_tricks as ct
from climbing_tricks import bots, daifugo


class Thrifty:
    """Sheds its weakest cards first, as many at once as it can, and saves its jokers."""

    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)

    def choose(self, view: daifugo.View) -> daifugo.Move:
        if view.decision is not None:  # the tax, or a house rule's question
            return ct.default_move(view)
        plays = [move for move in view.legal_moves if isinstance(move, daifugo.Play)]
        self.rng.shuffle(plays)
        up = -1 if view.is_reversed else 1
        return min(plays, key=lambda p: (p.jokers, up * p.low, -p.size), default=daifugo.PASS)


def main(deals: int = 100) -> None:
    """Seat Thrifty with a random bot and two heuristic ones, for three games running."""
    entrants = {"thrifty": Thrifty, "random": bots.RandomBot, "heuristic": bots.HeuristicBot}
    with ProcessPoolExecutor() as pool:
        report = bots.arena(
            ct.preset("daifugo/korean") | daifugo.EightCut(),
            entrants,
            deals=deals,
            games=3,
            executor=pool,
            progress=lambda done, total: print(f"\r{done}/{total}", end="", file=sys.stderr),
        )
    print(file=sys.stderr)
    print(report)
    for rival in "random", "heuristic":
        print(f"Lead over {rival}: {report.lead('thrifty', rival)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
