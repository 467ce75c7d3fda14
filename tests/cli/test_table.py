from pathlib import Path
from random import Random

import pytest

import climbing_tricks as ct
from climbing_tricks._core.start import start_match
from tests.following.watching import game_from, move_seen

HAND = "AS KS 9S 4S 7S QD 2D 5C 8C JC"


def test_a_declarer_is_asked_for_the_kitty_and_gets_hints(run):
    lines = ["", "AS", "", HAND, "14S", *["pass"] * 4, "Kitty: 3S 4D 5H", "hint", "auto", "undo"]
    result = run("play mighty --table Ann,Bo,Cy,Di,Ed", *lines, "discard 3S", "moves", "help")
    assert (result.status, result.err) == (0, "")
    for said in ("has 1 cards", "What does Bo do?", "'Seen: kitty > P0 ? ? ?'", "taken back"):
        assert said in result.out
    view = ct.read_view(result.out.partition("The record of what you saw:\n")[2])
    assert (view.phase, len(view.hand)) == ("contract", 13)


@pytest.mark.parametrize("lang", ct.LANGUAGES)
def test_a_whole_game_is_typed_without_its_declines(run, lang):
    rules = ct.preset("daifugo/korean")
    states = game_from(start_match(rules, 4, 3), Random(1))
    sizes = " ".join(str(len(hand)) for hand in states[0].hands[1:])
    moves = [move_seen(state, 0) for state in states[1:]]
    said = [
        move
        for move, state in zip(moves, states, strict=False)
        if move != "decline" or (state.turn == 0 and len(ct.legal_moves(state)) > 1)
    ]
    opening = ["", str(states[0].hands[0]), sizes]
    opening += [f"P{states[0].turn}"] * (states[0].turn != 0)
    result = run(f"play --table --save seen.txt --lang {lang}", *opening, *said, "")
    assert (result.status, result.err) == (0, "")
    assert ct.read_view(Path("seen.txt").read_bytes()) == ct.view(states[-1], 0)


@pytest.mark.parametrize("flags", ["--table --resume", "--table A,B,C --players 4"])
def test_flags_that_do_not_go_together(run, flags):
    assert run(f"play {flags}").status == 2
