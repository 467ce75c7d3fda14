import subprocess
import sys

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing

BASIC, STANDARD = ct.preset("daifugo/basic"), ct.preset("mighty/standard")


def test_a_daifugo_position_has_its_hands_leader_and_classes_and_no_tax():
    rules = ct.preset("daifugo/korean")
    state = testing.daifugo_position(rules, ["3S", "4S JK", "5S"], leader=1, standings=[2, 0, 1])
    assert [*map(str, state.hands)] == ["3S", "4S JK", "5S"]
    assert (state.turn, state.table, state.seating) == (1, None, (0, 1, 2))
    assert ct.view(state, 0).standings == (2, 0, 1)
    testing.check_game(testing.play(state, "4S", "5S"))


def test_a_mighty_position_plays_out_to_a_score():
    state = testing.mighty_position(
        STANDARD,
        ["2H", "AS", "KD", "QD", "3C"],
        declarer=1,
        contract="14H",
        friend="2H",
        leader=2,
        taken=["TS JS QS KS", "TH JH QH KH AH TC JC QC", "", "", ""],
    )
    assert (state.turn, state.trick.number, state.friends) == (2, 10, (0,))
    state = testing.play(state, "KD", "QD", "3C", "2H", "AS")
    assert (state.outcome.points, state.outcome.result.made) == (15, True)
    testing.check_game(state)


def test_a_script_takes_text_moves_and_named_players():
    state = testing.daifugo_position(BASIC, ["3S 4S", "5S 6S", "7S 8S"])
    after = testing.play(state, "♠3", daifugo.PASS, "2: 7S")
    assert [*map(str, after.moves)] == ["3S", "pass", "7S"]
    assert testing.play(state) is state


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("2: 5S", ct.IllegalMoveError),
        ("7S", ct.IllegalMoveError),
        (mighty.PASS, ct.IllegalMoveError),
        (["5S"], ct.IllegalMoveError),
        ("fiver", ct.NotationError),
    ],
)
def test_a_bad_move_is_named_by_its_place_in_the_script(move, error):
    state = testing.daifugo_position(BASIC, ["3S 4S", "5S 6S", "7S 8S"])
    with pytest.raises(error) as caught:
        testing.play(state, "3S", move)
    assert "move 2 of the script" in caught.value.__notes__[0]


def test_only_the_strategies_need_hypothesis():
    code = """
import sys
sys.modules["hypothesis"] = None
from climbing_tricks import daifugo, testing
testing.check_game(testing.play(testing.daifugo_position(daifugo.EightCut(), ["3S", "4S"]), "3S"))
print("checked")
from climbing_tricks.testing import strategies
"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=120)
    assert run.stdout == "checked\n"
    last = run.stderr.splitlines()[-1]
    assert 'pip install "climbing-tricks[testing]"' in last
    assert 'pip install ".[testing]"' in last
