"""Saves that must load for good. A failure here means that users' saves have broken."""

import json
from pathlib import Path

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo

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


@attrs.frozen
class RedAndBlackSevens(daifugo.Rule):
    """The example of 0.1.0, with which that release wrote strong-sevens.json."""

    id = "my-club/red-and-black-sevens"

    def strength(self, card, game):
        return 12.5 if card.rank == "7" and card.is_red != game.is_revolution else None


def test_the_tax_of_a_kept_save_ignores_the_strengths_that_a_rule_gives():
    text = (FOLDER / "strong-sevens.json").read_text(encoding="utf-8")
    state = ct.loads(text, custom=[RedAndBlackSevens])
    assert "7H" in json.loads(text)["hands"][3]
    assert json.loads(text)["moves"][0].startswith("give A")
    assert state.outcome.standings == (0, 2, 3, 1)
    assert ct.loads(ct.dumps(state), custom=[RedAndBlackSevens]) == state


def test_other_kept_saves_have_the_usual_tax():
    state = ct.loads((FOLDER / "daifugo.json").read_text(encoding="utf-8"))
    assert "printed-order" not in state.rules
