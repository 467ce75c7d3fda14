"""A club's standings by name, from its written games.

    python examples/season_ledger.py examples/season.txt

Players may change seats, tables and evenings: only their names count.
"""

import sys
import unicodedata
from collections import Counter
from pathlib import Path

import climbing_tricks as ct


def main(paths: list[str]) -> None:
    """Check every game in some files, and print each player's total."""
    totals, deals, spelt = Counter[str](), Counter[str](), dict[str, str]()
    for path in paths:
        try:
            for game in ct.read_games(Path(path).read_bytes()):
                if not game.state.is_over:
                    sys.exit(f"{path}: The game at line {game.line} is not finished")
                for name, score in zip(game.names, game.state.outcome.scores, strict=True):
                    key = unicodedata.normalize("NFKC", name).casefold()
                    spelt.setdefault(key, name if name.isprintable() else ascii(name))
                    totals[key] += score
                    deals[key] += 1
        except (OSError, ct.RecordError) as error:
            sys.exit(f"{path}: {error}")

    print("Place  Total  Deals  Name")
    for key, total in totals.most_common():
        place = 1 + sum(other > total for other in totals.values())
        encoding = sys.stdout.encoding
        name = spelt[key].encode(encoding, "backslashreplace").decode(encoding)
        print(f"{place:5}  {total:+5}  {deals[key]:5}  {name}")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
