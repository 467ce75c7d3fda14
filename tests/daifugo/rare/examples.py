"""Reads the example in a rare rule's docstring, as a case for tests/daifugo/script.py.

The example is the literal block after the paragraph that begins "Example:". These lines may open
it, and the rest is the script:

    hands 9S 3D | 5H | 7C           play starts at once, player 0 leading; or else
    deal by-suit                    a whole deal, with its tax; or else
    players 4                       a shuffle
    with eight-cut jokers.count=2   further rules and options, beside daifugo/basic
    without tax                     rules to remove
    previous 0 1 2                  the standings of the game before
    seed 3
"""

import inspect
import re
import tomllib
from pathlib import Path

from tests.daifugo.script import value_of


def example_of(rule):
    found = re.search(r"(?ms)^Example: (.*?)\n\n::\n\n(.*?)\n\n", inspect.getdoc(rule))
    assert found, f"{rule.id} has no paragraph 'Example:' with a literal block after it"
    case, steps = {"name": f"the example of {rule.id}", "rule": rule.id}, []
    for line in found[2].splitlines():
        head, _, rest = line.strip().partition(" ")
        if head in OPENINGS and not steps:
            key, read = OPENINGS[head]
            case[key] = read(rest)
        else:
            steps.append(line.strip())
    return case | {"script": "\n".join(steps)}


def rules_in(text):
    rules = {}
    for word in text.split():
        rule, _, option = word.partition(".")
        options = rules.setdefault(rule, {})
        if option:
            name, _, value = option.partition("=")
            options[name] = value_of(value)
    return rules


OPENINGS = {
    "hands": ("hands", lambda text: [hand.strip() for hand in text.split("|")]),
    "deal": ("deal", str),
    "players": ("players", int),
    "with": ("rules", rules_in),
    "without": ("remove", str.split),
    "previous": ("standings", lambda text: [*map(int, text.split())]),
    "seed": ("seed", int),
}


def written_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml")):
        yield from tomllib.loads(path.read_text(encoding="utf-8"))["case"]
