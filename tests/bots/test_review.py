"""A review marks what cost something, and keeps hindsight apart from what could be known."""

import random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import analysis, bots, daifugo, mighty
from climbing_tricks.bots import _review
from climbing_tricks.testing import daifugo_position, mighty_position, play

CUT = daifugo.EightCut()


class Judge:
    """Values the moves that it is told to, and all others at 0, with some noise."""

    def __init__(self, values=(), noise=0.0):
        self.values, self.noise, self.rng, self.views = dict(values), noise, random.Random(0), []

    def evaluate(self, view, moves=None):
        self.views.append(view)
        return {
            move: self.values.get(str(move), 0) + self.rng.gauss(0, self.noise)
            for move in moves or view.legal_moves
        }


def marks(mistakes):
    return [(m.move_number, m.player, str(m.move), str(m.better), m.cost, m.unit) for m in mistakes]


def thrown_away():
    return play(daifugo_position(CUT, ["4S 8H", "KD"]), "4S", "KD")


def unlucky():
    """Either card may be beaten, for all that player 0 knows, but the ace is not."""
    return play(daifugo_position(CUT, ["4S AH", "KD"]), "4S", "KD")


def whole_game():
    state, bot = daifugo.new_game(seed=1), bots.RandomBot(seed=1)
    while not state.is_over:
        state = ct.apply(state, bot.choose(ct.view(state, state.turn)))
    return state


@pytest.mark.parametrize("form", [lambda state: state, ct.dumps, ct.write_game])
def test_a_missed_way_out_is_marked_in_any_form_of_the_game(form):
    review = bots.review(form(thrown_away()), bot=Judge())
    assert marks(review.avoidable) == marks(review.hindsight) == [(0, 0, "4S", "8H", 1, "places")]
    assert [m.missed_way_out for m in (*review.avoidable, *review.hindsight)] == [True, False]
    assert (review.decisions, review.unsolved, review.unjudged) == ((0, 1), (), ())


def test_bad_luck_is_only_hindsight():
    review = bots.review(unlucky(), bot=Judge())
    assert (marks(review.hindsight), review.avoidable) == ([(0, 0, "4S", "AH", 1, "places")], ())


def test_a_way_out_is_missed_once_and_only_if_the_place_is_lost():
    start = daifugo_position(CUT, ["4S 8H 2D", "KD AD", "5C 6C"])
    lost = play(start, "2D", "pass", "pass", "4S", "KD", "pass", "pass", "AD", "pass", "pass", "5C")
    lost = play(lost, "8H")
    assert marks(bots.review(lost, player=0, bot=Judge()).avoidable) == [
        (3, 0, "4S", "8H", 1, "places")
    ]
    lucky = play(start, "2D", "pass", "pass", "4S", "pass", "pass", "8H", "KD", "pass", "AD")
    assert bots.review(lucky, player=0, bot=Judge()).avoidable == ()


def test_a_lasting_gap_is_marked_through_noise_and_the_judge_sees_only_views():
    judge = Judge({"AH": 1}, noise=0.5)
    found = [m for _ in range(20) for m in bots.review(unlucky(), player=0, bot=judge).avoidable]
    assert len(found) >= 15
    assert {(str(mistake.better), mistake.unit) for mistake in found} == {("AH", "score")}
    assert [mistake.cost for mistake in found] == pytest.approx([1] * len(found), abs=0.7)
    assert {(view.player, view.move_number) for view in judge.views} == {(0, 0)}


def test_noise_is_marked_less_than_once_in_a_thousand_times():
    state, judge = daifugo_position(CUT, ["4S AH", "KD"]), Judge(noise=1)
    decision = _review._Decision(state, 0, ct.legal_moves(state)[0])
    assert sum(_review._by_the_view(decision, judge) is not None for _ in range(3000)) < 3


def test_more_than_two_players_are_beyond_the_solver():
    review = bots.review(whole_game(), bot=Judge())
    assert len(review.decisions) > 30
    assert review.unsolved == review.decisions  # these rules end the game at the first finish


def test_the_expert_is_the_usual_judge(monkeypatch):
    monkeypatch.setattr(bots.ExpertBot, "evaluate", Judge({"AH": 2}).evaluate)
    assert marks(bots.review(unlucky()).avoidable) == [(0, 0, "4S", "AH", 2, "score")]


def test_a_real_bot_sees_a_card_that_was_sure_to_be_beaten():
    end = play(daifugo_position(CUT, ["3S AH", "KD"]), "3S", "KD")
    review = bots.review(end, bot=bots.SearchBot(seed=0, iterations=20))
    assert [(str(m.move), str(m.better), m.unit) for m in review.avoidable] == [
        ("3S", "AH", "score")
    ]


def test_a_judge_needs_no_second_argument_and_may_leave_moves_out():
    class Terse:
        def evaluate(self, view):
            return {view.legal_moves[1]: 1.0}

    class Lost:
        def evaluate(self, view):
            raise ct.SamplingError("none")

    assert bots.review(unlucky(), bot=Terse()).unjudged == (0, 1)
    assert bots.review(unlucky(), bot=Lost()).unjudged == (0, 1)


def mighty_ending():
    hands = ["AD 3C", "KD 4D", "5C 6C", "7C 8C", "9C TC"]
    state = mighty_position(ct.preset("mighty/standard"), hands, contract="13H", friend="none")
    return play(state, "AD", "KD", "5C", "7C", "9C", "3C", "4D", "6C", "8C", "TC")


def test_mighty_costs_points_on_either_side():
    review = bots.review(mighty_ending(), bot=Judge())
    assert marks(review.hindsight) == [(1, 1, "KD", "4D", 1, "points")]
    assert str(review.hindsight[0].text) == "♦4 was better by 1 point card"


def test_the_solver_stops_at_the_first_position_that_is_too_hard(monkeypatch):
    solve, asked = analysis.solve, []

    def slow(state, **limits):
        asked.append(state.move_number)
        if state.move_number < 3:
            raise analysis.BudgetError("too slow", "seconds")
        return solve(state, **limits)

    monkeypatch.setattr(analysis, "solve", slow)
    review = bots.review(mighty_ending(), bot=Judge())
    assert (review.unsolved, min(asked), review.hindsight) == ((0, 1, 2), 2, ())


def test_a_resignation_is_no_decision_and_progress_reaches_the_end():
    steps = []
    end = ct.resign(play(daifugo_position(CUT, ["4S AH", "KD 3D"]), "4S"), 1)
    review = bots.review(end, bot=Judge(), progress=lambda *step: steps.append(step))
    assert (review.decisions, steps) == ((0,), [(2, 2)])


def test_a_house_rule_is_read_with_custom():
    @attrs.frozen
    class Ours(daifugo.Rule):
        id = "ours"

    end = play(daifugo_position(Ours(), ["4S AH", "KD"]), "4S", "KD")
    assert bots.review(ct.dumps(end), custom=[Ours], bot=Judge()).hindsight


@pytest.mark.parametrize(
    ("game", "options", "reason"),
    [
        (mighty.new_game(seed=1), {}, "not over"),
        (7, {}, "Expected a state"),
        ("", {}, "(?i)record|game"),
        (thrown_away(), {"bot": bots.HeuristicBot()}, "evaluate"),
        (thrown_away(), {"bot": bots.ExpertBot}, "evaluate"),
        (thrown_away(), {"player": 2}, "0 to 1"),
        (thrown_away(), {"seconds": 0}, "positive"),
    ],
)
def test_bad_arguments_are_refused(game, options, reason):
    with pytest.raises(ct.ClimbingTricksError, match=reason):
        bots.review(game, **options)
