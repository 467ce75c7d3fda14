"""Saves that must load for good, with their checks. A failure means that users' saves have broken.

Until format 2 is released, ``python -m tests.records.test_format_2`` writes them afresh.
"""

import hashlib
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position
from tests.core.playing import MAIN_PRESETS, mighty_at, second_game, walk
from tests.records.house_rules import CUSTOM, HOUSE

SAVES = Path(__file__).parent / "format-2" / "saves.jsonl"


def test_kept_saves_load_and_still_get_the_same_check():
    lines = SAVES.read_text(encoding="utf-8").splitlines()
    assert len(lines) > 10
    for line in lines:
        old, new = json.loads(line), json.loads(ct.dumps(ct.loads(line, custom=CUSTOM)))
        assert old["format"] == 2
        assert old["check"].items() <= new["check"].items()


@pytest.mark.parametrize(
    "setting", ["PYTHONHASHSEED=1", "PYTHONHASHSEED=2 CLIMBING_TRICKS_NO_CACHE=1"]
)
def test_they_do_so_in_any_process(setting):
    test = test_kept_saves_load_and_still_get_the_same_check.__name__
    code = f"from tests.records.test_format_2 import {test}; {test}()"
    environment = os.environ | dict(pair.split("=") for pair in setting.split())
    subprocess.run([sys.executable, "-c", code], env=environment, cwd=SAVES.parents[3], check=True)


def test_each_part_is_the_digest_of_plain_facts():
    state = daifugo_position(daifugo.Jokers(count=0), ["3S 4S", "3H"])
    facts = {
        "cards": '[[17,2],{"aside":4503599627370476}]',
        "turn": '[0,0,"play",[0,1],[0,1],null]',
        "table": "[[null,null,[],[0,1],[],{},false,false,true,[],[],null],[]]",
        "score": "[[[0,0],1,0,false],null]",
        "moves": '[2,"3S,4S"]',
    }
    assert json.loads(ct.dumps(state))["check"] == {
        part: hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
        for part, text in facts.items()
    }


def _moments():
    for rules in (*MAIN_PRESETS, HOUSE):
        states = walk(second_game(rules, seed=1))
        yield from (states[at * (len(states) - 1) // 3] for at in range(4))
    yield from map(mighty_at, ("discard", "friend"))
    locking = ct.preset("daifugo/basic") | daifugo.SuitLock()
    yield next(s for s in walk(daifugo.new_game(locking, seed=1)) if ct.view(s, None).locks)


if __name__ == "__main__":
    SAVES.parent.mkdir(exist_ok=True)
    SAVES.write_text("".join(ct.dumps(state) + "\n" for state in _moments()), encoding="utf-8")
