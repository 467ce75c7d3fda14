"""Cases for the options that all rank-triggered rules share, made from one table."""

from tests.daifugo.script import RANKS

# A rule, its rank, the size of group that it is tried with, and the event that shows it at work.
TRIGGERS = [
    ("eight-cut", "8", 2, "table-cleared"),
    ("twos-clear", "2", 2, "table-cleared"),
    ("eleven-back", "J", 2, "order-reversed"),
    ("five-skip", "5", 2, "skipped"),
    ("nine-reverse", "9", 2, "direction-changed"),
    ("seven-pass", "7", 2, "asked"),
    ("ten-discard", "T", 2, "asked"),
    ("queen-bomber", "Q", 2, "asked"),
    ("ambulance", "9", 2, "table-cleared"),
    ("rokurokubi", "6", 2, "table-cleared"),
    ("coup", "9", 3, "revolted"),
    ("omen", "6", 3, "revolted"),
    ("sandstorm", "3", 3, "table-cleared"),
]
GROUPS_ONLY = {"ambulance", "rokurokubi", "coup", "omen", "sandstorm"}


def group(rank, size):
    return " ".join(rank + suit for suit in "SHDC"[:size])


def leading(cards, move=None):
    return {"hands": [f"{cards} 4C", "3C 5C", "6C 7C", "8C 9C"], "script": f"0: {move or cards}"}


def trigger_cases():
    for rule, rank, size, kind in TRIGGERS:
        fires, rests = f"event {kind} {rule}", f"no-event {kind} {rule}"
        yield leading(group("K", size)) | {
            "name": f"{rule} moves to other ranks",
            "option": f"{rule}.ranks",
            "when": {f'["{rank}"]': rests, f'["{rank}", "K"]': fires},
        }
        yield leading("JK JR") | {
            "name": f"jokers on their own do not trigger {rule}",
            "rules": {rule: {}, "jokers": {"count": 2}},
            "script": f"0: JK JR; {rests}",
        }
        counts = {"option": f"{rule}.jokers_count", "when": {"true": fires, "false": rests}}
        counts["name"] = f"a joker counts for {rule}"
        if rule in GROUPS_ONLY:
            yield leading(f"{group(rank, size - 1)} JK") | counts
            continue
        below = " ".join(r + "S" for r in RANKS[RANKS.index(rank) - 2 :][:2])
        rules = {"sequences": {}, rule: {"in_sequences": True}}
        yield leading(f"{below} JK", f"{below} JK={rank}S") | counts | {"rules": rules}
        yield leading(f"{below} {rank}S") | {
            "name": f"{rule} inside a sequence",
            "rules": {"sequences": {}},
            "option": f"{rule}.in_sequences",
            "when": {"true": fires, "false": rests},
        }
