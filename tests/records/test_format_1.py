"""Saves that must load for good. A failure here means that users' saves have broken."""

import json
from pathlib import Path

import pytest

import climbing_tricks as ct

FOLDER = Path(__file__).parent / "format-1"


def what_follows(state):
    """Return what a save means: how its game ended, and the next deal."""
    return {
        "scores": list(state.outcome.scores),
        "totals": list(state.match.totals),
        "next_hands": [str(hand) for hand in ct.next_game(state).hands],
    }


@pytest.mark.parametrize("game", ["daifugo", "mighty"])
def test_a_kept_save_means_what_it_always_did(game):
    text = (FOLDER / f"{game}.json").read_text(encoding="utf-8")
    meaning = json.loads((FOLDER / f"{game}-meaning.json").read_text(encoding="utf-8"))
    assert json.loads(text)["format"] == 1
    assert what_follows(ct.loads(text)) == meaning
