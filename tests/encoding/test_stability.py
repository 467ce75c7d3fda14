"""Trained models rest on these numbers. If one has to change, raise the version with it."""

import hashlib
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks.encoding import VERSION, Encoding
from tests.encoding import club

ROOT = Path(__file__).parents[2]
PINS = {
    "daifugo/korean": {
        "sizes": (934, 952),
        "ids": {
            "pick 3S": 0,
            "pick JR": 53,
            "give ...": 101,
            "done": 147,
            "decline": 149,
            "pass": 150,
            "3S": 151,
            "7S 7H JK": 470,
            "JK JR": 387,
        },
        "starts": {"hand": 0, "played": 62, "steps": 616, "phase": 764, "classes": 931},
        "digest": "8cf1816ac5d34312 fc1e1ec12bfa93a7",
    },
    "mighty/standard": {
        "sizes": (475, 1601),
        "ids": {
            "pick 3S": 0,
            "done": 147,
            "friend seat +1": 149,
            "pass": 155,
            "AS": 204,
            "JK=H": 214,
            "3C call": 217,
            "friend AS": 266,
            "bid 13S": 335,
            "contract 20NT": 474,
        },
        "starts": {"hand": 0, "played": 64, "steps": 740, "phase": 888, "off_suit": 1526},
        "digest": "c52cff22aff406a1 579c80a3dff88f26",
    },
}


def digest(preset):
    """Sum up every observation and mask of one game."""
    rules, total = ct.preset(preset), hashlib.blake2b(digest_size=8)
    encoding = Encoding(rules)
    for state in club.states(rules):
        view = ct.view(state, state.turn)
        total.update(encoding.observe(view).astype("<f4").tobytes() + encoding.mask(view).tobytes())
    return f"{encoding.fingerprint} {total.hexdigest()}"


@pytest.mark.parametrize("preset", PINS)
def test_ids_and_layout_are_pinned(preset):
    encoding, pins = Encoding(ct.preset(preset)), PINS[preset]
    assert VERSION == 1
    assert (len(encoding.actions), encoding.observation_size) == pins["sizes"]
    assert {name: encoding.actions.index(name) for name in pins["ids"]} == pins["ids"]
    assert {name: encoding.segments[name].start for name in pins["starts"]} == pins["starts"]
    assert digest(preset) == pins["digest"]


def test_another_process_with_another_hash_order_agrees():
    code = "from tests.encoding.test_stability import *; print(*map(digest, PINS), sep='\\n')"
    env = os.environ | {"PYTHONHASHSEED": "123"}
    out = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=env, text=True)
    assert out.splitlines() == [pins["digest"] for pins in PINS.values()]


def test_the_fingerprint_tells_encodings_apart():
    korean = ct.preset("daifugo/korean")
    variants = [(korean, 4), (korean, 5), (korean - "tax", 4), (club.DAIFUGO, 4)]
    assert len({Encoding(*variant).fingerprint for variant in variants}) == 4


@pytest.mark.parametrize(("preset", "heading"), [*zip(PINS, ("Daifugō", "Mighty"), strict=True)])
def test_the_manual_lists_the_segments(preset, heading):
    page = (ROOT / "docs/adapters.md").read_text(encoding="utf-8")
    tables = {part.partition("\n")[0]: part for part in re.split(r"\n#+ ", page)}
    listed = re.findall(
        r"^\| `(\w+)` \| (.+?) \| (.+) \|$", tables["Both games"] + tables[heading], re.MULTILINE
    )
    rules = ct.preset(preset)
    encoding = Encoding(rules, 6 if heading == "Daifugō" else 5)
    sizes = {"seats": encoding.players, "rules": len(rules), "shapes": 1}
    sizes["steps"] = encoding.actions.index("done") + 1
    assert [
        (name, tuple(int(sizes.get(size, size)) for size in shape.split(" × ")), meaning)
        for name, shape, meaning in listed
    ] == [(n, s.shape, s.meaning) for n, s in encoding.segments.items() if ":" not in n]
