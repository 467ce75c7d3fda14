"""Questions that a server puts to several players at the same time."""

import json
import pickle
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.bots import SearchBot
from climbing_tricks.testing import daifugo_position, play, strategies
from tests.properties.support import examples

BASIC = ct.preset("daifugo/basic")


def taxed(rules=BASIC):
    return daifugo.new_game(rules, seed=1, standings=[0, 1, 2, 3])


def answer(state, player, text=None):
    if text is None:
        move = ct.view(state, player, at_once=True).legal_moves[0]
    else:
        move = ct.parse_move(state, text, player=player, at_once=True)
    return ct.apply(state, move, player=player, move_number=state.move_number, at_once=True)


def window():
    hands = ["8S 9S 9H", "5S 6S", "4S 4H TS", "4D 4C JS"]
    return play(daifugo_position(daifugo.EightCut() | daifugo.FourStop(), hands), "8S")


def test_tributes_come_together_and_then_the_returns():
    state = taxed()
    assert ct.waiting_for(state) == (3, 2)
    assert ct.waiting_for(answer(state, 2)) == (3,)
    assert ct.waiting_for(answer(answer(state, 2), 3)) == (0, 1)
    assert answer(answer(state, 2), 3) == answer(answer(state, 3), 2)


def test_a_simultaneous_tax_asks_all_four():
    assert ct.waiting_for(taxed(BASIC | daifugo.Tax(timing="simultaneous"))) == (3, 2, 0, 1)


def test_a_misdeal_round_asks_everybody():
    rules = ct.preset("mighty/standard") | mighty.ClaimedMisdeal(when="before-bids")
    assert ct.waiting_for(mighty.new_game(rules, seed=1)) == (0, 1, 2, 3, 4)


def test_of_two_reactions_the_one_sooner_in_turn_wins():
    state = answer(answer(answer(window(), 3, "4D 4C"), 2, "4S 4H"), 1, "decline")
    assert (state.turn, len(state.hands[3]), state.move_number) == (2, 3, 3)
    kinds = [event.kind for event in ct.events(state, None, since=1)]
    assert kinds[:3] == ["move-made", "asked", "move-made"]


@pytest.mark.parametrize("text", ["decline", "4S 4H"])
@pytest.mark.parametrize("at_once", [False, True])
def test_a_held_answer_shows_to_nobody_else(text, at_once):
    state, held = window(), answer(window(), 2, text)
    for viewer in (None, 0, 1, 3):
        assert ct.view(held, viewer, at_once=at_once) == ct.view(state, viewer, at_once=at_once)
        assert ct.events(held, viewer, since=state.move_number) == ()
    assert (held.turn, ct.legal_moves(held)) == (state.turn, ct.legal_moves(state))


def test_each_answers_once_and_is_judged_by_their_own_question():
    held = answer(window(), 2, "decline")
    assert not ct.view(held, 2, at_once=True).legal_moves
    assert ct.why_illegal(held, ct.DECLINE, player=2, at_once=True).code == "already-answered"
    assert ct.why_illegal(held, ct.DECLINE, player=0, at_once=True).code == "not-your-turn"
    assert ct.why_illegal(held, ct.DECLINE, player=3).code == "not-your-turn"
    assert ct.why_illegal(held, ct.DECLINE, player=3, at_once=True) is None
    with pytest.raises(ct.IllegalMoveError):
        answer(held, 3, "4S 4H")


def test_a_move_in_turn_keeps_the_answers_of_the_others():
    state = ct.apply(answer(window(), 3, "4D 4C"), ct.DECLINE)
    assert ct.waiting_for(state) == (2,)
    assert len(ct.apply(state, ct.DECLINE).hands[3]) == 1


def test_held_answers_are_saved():
    held = answer(window(), 3, "4D 4C")
    assert ct.loads(ct.dumps(held)) == pickle.loads(pickle.dumps(held)) == held != window()


@pytest.mark.parametrize(
    "answers",
    [
        [[0, "decline"]],
        [[1, "4D 4C"]],
        [[1, "resign 1"]],
        [[1, "decline"], [1, "decline"]],
        [[1, "decline"], [2, "decline"], [3, "decline"]],
        [["1", "decline"]],
        {"1": "decline"},
    ],
)
def test_a_save_with_wrong_answers_is_refused(answers):
    with pytest.raises(ct.RecordError):
        ct.loads(json.dumps(json.loads(ct.dumps(window())) | {"answers": answers}))


@pytest.mark.parametrize("leaver", [1, 2])
def test_a_resignation_keeps_the_answers_of_the_others(leaver):
    state = answer(answer(window(), 3, "4D 4C"), 3 - leaver, "decline")
    assert ct.resign(state, leaver).turn == 3
    assert len(ct.resign(state, leaver).hands[3]) == 1


@attrs.frozen
class Poll(daifugo.Rule):
    """Everybody is asked something after the deal."""

    id = "my/poll"
    kind: str = "plain"

    def after_deal(self, game):
        for player in game.players:
            ask = ct.Ask.yes_or_no(player, "Ready?", then=lambda game, answer: ())
            if "pass" in self.kind:
                together = self.kind == "pass-together"
                ask = ct.Ask.cards(player, "Pass", to=game.next_player(player), together=together)
            yield ask.at_once() if self.kind == "marked" else ask


@pytest.mark.parametrize(
    ("kind", "count"), [("plain", 1), ("marked", 4), ("pass-on", 1), ("pass-together", 4)]
)
def test_questions_that_may_depend_on_each_other_stay_in_turn(kind, count):
    assert len(ct.waiting_for(daifugo.new_game(Poll(kind), seed=1))) == count


def test_a_bot_answers_at_once():
    view = ct.view(window(), 3, at_once=True)
    assert ct.view(ct.sample_state(view, Random(0)), 3, at_once=True) == view
    assert SearchBot(seed=0).choose(view) in view.legal_moves


@pytest.mark.parametrize("since", [-1, 2, "0"])
def test_events_since_a_move_that_was_not_made(since):
    with pytest.raises(ct.SetupError, match="from 0 to 1"):
        ct.events(window(), 0, since=since)


@pytest.mark.parametrize("game", ["daifugo", "mighty"])
@examples(12)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_a_game_played_at_once_is_the_game_played_in_turn(game, data, seed):
    state, rng = data.draw(strategies.states(strategies.rule_sets(game))), Random(seed)
    for _ in range(150):
        if state.is_over:
            if state.match.is_over:
                break
            state = ct.next_game(state)
            continue
        in_turn, menus, answers = state, {}, {}
        for player in rng.sample(ct.waiting_for(state), len(ct.waiting_for(state))):
            menus[player] = ct.view(state, player, at_once=True).legal_moves
            answers[player] = rng.choice(menus[player])
            state = ct.apply(state, answers[player], player=player, at_once=True)
        while in_turn.move_number < state.move_number:
            assert ct.legal_moves(in_turn) == menus[in_turn.turn]
            in_turn = ct.apply(in_turn, answers.pop(in_turn.turn))
        assert in_turn == state
