"""Saves to start from, and to look into."""

from pathlib import Path

import climbing_tricks as ct

FILE = "match.jsonl"
RESUME = f"play --resume {FILE}"
NEW = f"--seed 1 --save {FILE}"


def keep(state, *moves):
    for move in moves:
        state = ct.apply(state, ct.parse_move(state, move))
    Path(FILE).write_text(ct.dumps(state) + "\n")
    return state


def kept(path=FILE):
    return ct.loads(Path(path).read_text().splitlines()[-1])


def own_moves(path=FILE):
    events = ct.view(kept(path), 0).history
    return [str(e.move) for e in events if isinstance(e, ct.MoveMade) and e.player == 0]
