"""What a server does with either game, and what it is told about bad input."""

import itertools
import json
import pickle

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from tests.core.playing import (
    MAIN_PRESETS,
    MIGHTY_DEAL,
    finish,
    new_game,
    second_game,
    walk,
)

both_games = pytest.mark.parametrize("rules", MAIN_PRESETS)


def refusal_of(state, move, **sender):
    """Return the refusal, having checked that asking and applying agree on it."""
    before = ct.dumps(state)
    with pytest.raises(ct.IllegalMoveError) as caught:
        ct.apply(state, move, **sender)
    assert caught.value.refusal == ct.why_illegal(state, move, **sender)
    assert str(caught.value) == caught.value.refusal.message()
    assert ct.dumps(state) == before
    return caught.value.refusal


@both_games
def test_a_wrong_player_learns_nothing_from_any_move(rules):
    states = walk(second_game(rules))
    tries = [*states[-1].moves[::5], "3S", None]
    for state in states[:-1:10]:
        other = (state.turn + 1) % len(state.hands)
        moves = (*tries, ct.legal_moves(state)[0])
        [refusal] = {refusal_of(state, move, player=other, move_number=-1) for move in moves}
        assert (refusal.code, refusal.rule) == ("not-your-turn", None)
        assert refusal.params == {"player": state.turn}
        for text in ("3S", "nonsense", "4S 5S JK"):
            with pytest.raises(ct.IllegalMoveError) as caught:
                ct.parse_move(state, text, player=other)
            assert caught.value.refusal == refusal


@both_games
@pytest.mark.parametrize("sender", [-1, 99, "0", False, [0]])
def test_what_is_no_player_is_refused(rules, sender):
    state = next(state for state in walk(new_game(rules, seed=1)) if state.turn == 0)
    assert refusal_of(state, ct.legal_moves(state)[0], player=sender).code == "not-your-turn"
    with pytest.raises(ct.SetupError, match="a number from 0 to"):
        ct.view(state, sender)
    with pytest.raises(ct.SetupError, match="a number from 0 to"):
        ct.events(state, sender)


@both_games
def test_a_double_click_is_refused_before_the_move_is_looked_at(rules):
    state = walk(new_game(rules, seed=1))[1]
    legal = ct.legal_moves(state)[0]
    for move in (legal, "nonsense"):
        assert refusal_of(state, move, player=state.turn, move_number=0).code == "stale-move"
    assert ct.apply(state, legal, player=state.turn, move_number=1) == ct.apply(state, legal)


@both_games
def test_nothing_follows_the_end(rules):
    end = finish(new_game(rules, seed=1))
    assert (end.turn, len(ct.legal_moves(end))) == (None, 0)
    assert refusal_of(end, end.moves[-1]).code == "game-over"


@pytest.mark.parametrize(("ours", "theirs"), [MAIN_PRESETS, MAIN_PRESETS[::-1]])
def test_a_move_of_the_other_game_or_of_none_is_refused(ours, theirs):
    state = new_game(ours, seed=1)
    assert refusal_of(state, ct.legal_moves(new_game(theirs, seed=1))[-1]).code == "wrong-game"
    for junk in ("pass", None, 3, [], ct.Card("3S")):
        assert "parse_move()" in refusal_of(state, junk).message()


@both_games
def test_a_refusal_is_data_in_any_language(rules):
    states = walk(second_game(rules))
    names = ["Ann", "Bo", "Cy", "Di", "Ed"]
    refusals = {
        ct.why_illegal(state, move) for state in states[::3] for move in states[-1].moves
    } - {None}
    assert len({refusal.code for refusal in refusals}) > 3
    for refusal in refusals:
        messages = [json.loads(json.dumps(refusal.to_dict(lang, names))) for lang in ct.LANGUAGES]
        assert len({data["message"] for data in messages}) == 3
        assert not any("{" in data["message"] for data in messages)
        assert {(data["code"], data["rule"]) for data in messages} == {(refusal.code, refusal.rule)}


@both_games
def test_an_illegal_move_error_crosses_processes(rules):
    with pytest.raises(ct.IllegalMoveError) as caught:
        ct.apply(new_game(rules, seed=1), "3S")
    assert pickle.loads(pickle.dumps(caught.value)).refusal == caught.value.refusal


@both_games
def test_undo_gives_the_state_before(rules):
    states = walk(second_game(rules))
    for before, after in list(itertools.pairwise(states))[::4]:
        undone = ct.undo(after)
        assert undone == before != after
        assert ct.view(undone, before.turn) == ct.view(before, before.turn)
        assert ct.apply(undone, after.moves[-1]).zones == after.zones
    assert ct.undo(states[-1]).match == states[0].match
    with pytest.raises(ct.SetupError, match="no move to undo"):
        ct.undo(states[0])


@pytest.mark.parametrize("rules", ct.presets())
def test_a_default_move_is_always_legal(rules):
    states = walk(second_game(rules, players=ct.preset_info(rules).players))
    for state in states[:-1]:
        assert ct.why_illegal(state, ct.default_move(ct.view(state, state.turn))) is None
    for view in (ct.view(states[0], None), ct.view(states[-1], 0)):
        with pytest.raises(ct.IllegalMoveError):
            ct.default_move(view)


@both_games
def test_the_default_move_passes_where_it_can(rules):
    views = [ct.view(state, state.turn) for state in walk(new_game(rules, seed=2))[:-1]]
    passable = [view for view in views if "pass" in map(str, view.legal_moves)]
    assert {str(ct.default_move(view)) for view in passable} == {"pass"}


def test_people_join_and_leave_between_games():
    end = finish(daifugo.new_game(players=4, seed=3))
    assert ct.next_game(end, players=4) == ct.next_game(end)
    assert ct.next_game(end).match.totals == end.outcome.scores
    for players in (3, 5):
        state = ct.next_game(end, players=players)
        assert (state.match.totals, state.match.game_number) == ((0,) * players, 2)
        assert ct.CardSet("3D") <= state.hands[state.turn]
        assert ct.loads(ct.dumps(state)) == state


def test_the_next_game_waits_for_this_one():
    state = daifugo.new_game(seed=1)
    with pytest.raises(ct.SetupError, match="not over"):
        ct.next_game(state)
    with pytest.raises(ct.SetupError, match="not over"):
        _ = state.outcome


@pytest.mark.parametrize(
    ("start", "words"),
    [
        (lambda: daifugo.new_game(players=1), "2 to 12 players, not 1"),
        (lambda: daifugo.new_game(players=13), "2 to 12 players, not 13"),
        (lambda: daifugo.new_game(players="4"), "whole number"),
        (lambda: daifugo.new_game(players=10**30), "not a huge number"),
        (lambda: daifugo.new_game(players=0), "not 0"),
        (lambda: daifugo.new_game(players=4, standings=[0, 1, 1, 2]), "once"),
        (lambda: daifugo.new_game(seed=1.5), "A seed is"),
        (lambda: daifugo.new_game(hands="3S 4S"), "one hand a player"),
        (lambda: daifugo.new_game(hands=["3S", "4S", "5S"]), "cards"),
        (lambda: mighty.new_game(players=9), "3 to 8 players, not 9"),
        (lambda: mighty.new_game(opener=5), "from 0 to 4"),
        (lambda: mighty.new_game(hands=MIGHTY_DEAL, players=4), "5 hands for 4"),
        (lambda: mighty.new_game(hands=[*MIGHTY_DEAL[:4], "2S"]), "10"),
        (lambda: mighty.new_game(hands=swapped("2S", "AS")), "AS is dealt twice"),
        (lambda: mighty.new_game(hands=swapped("2S", "JR")), "JR is not in the 53-card deck"),
        (lambda: mighty.new_game(hands=swapped("2S", "2X")), "Player 4's hand cannot be read"),
        (lambda: ct.next_game(finish(daifugo.new_game(seed=1)), players=13), "2 to 12"),
    ],
)
def test_a_bad_start_is_told_what_would_be_right(start, words):
    with pytest.raises(ct.SetupError, match=words):
        start()


def swapped(old, new):
    return [hand.replace(old, new) for hand in MIGHTY_DEAL]
