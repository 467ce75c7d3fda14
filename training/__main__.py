"""Train ExpertBot by self-play, and write its weights into the source tree.

It needs NumPy, and is only practical with the package compiled. The same seed gives the same
weights, on the same processor and with the same NumPy.
"""

import argparse
import importlib
import os
from pathlib import Path

GAMES = ("daifugo", "mighty")
BOTS = Path(__file__).parents[1] / "src" / "climbing_tricks" / "bots"


def main() -> None:
    """Run the command."""
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="by default, each in turn")
    parser.add_argument("--seed", default="training")
    parser.add_argument("--rounds", type=int, help="a shorter or longer course")
    parser.add_argument("--folder", type=Path, default=BOTS, help="where to write")
    args = parser.parse_args()
    # Threads would add up in another order. NumPy reads these when it is first imported.
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from training import mighty_deals
    from training.learning import train

    for game in [args.game] if args.game else GAMES:
        course = importlib.import_module(f"training.{game}").COURSE
        for line, weights in train(course._replace(rounds=args.rounds or course.rounds), args.seed):
            print(f"{game}: {line}", flush=True)
            (args.folder / f"{game}.weights").write_bytes(weights)
        if game == "mighty":
            line, weights = mighty_deals.train(weights, args.seed)
            print(f"{game}: {line}", flush=True)
            (args.folder / "mighty-deals.weights").write_bytes(weights)


if __name__ == "__main__":
    main()
