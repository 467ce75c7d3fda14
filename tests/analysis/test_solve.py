"""What `solve` takes and gives."""

import pickle
import signal
import threading

import pytest

import climbing_tricks as ct
from climbing_tricks import analysis, mighty, testing
from climbing_tricks._core.cache.engines import USES_CACHES
from climbing_tricks.analysis._mighty import tables

HANDS = ["AH 4S", "KH TS", "QH JS", "5D 6D", "7D 8D"]


def until(phase, seed=1):
    state = mighty.new_game(seed=seed)
    state = ct.apply(state, ct.parse_move(state, "bid 13S"))
    while state.phase != phase:
        state = ct.apply(state, ct.default_move(ct.view(state, state.turn)))
    return state


def test_the_best_move_keeps_the_value_to_the_end():
    state = until("play")
    while len(state.tricks) < 8:
        state = ct.apply(state, ct.default_move(ct.view(state, state.turn)))
    points = analysis.solve(state).points
    while not state.is_over:
        solution = analysis.solve(state)
        assert solution.values[solution.move] == next(iter(solution.values.values())) == points
        state = ct.apply(state, solution.move)
    assert state.outcome.points == points
    assert (analysis.solve(state).points, analysis.solve(state).move) == (points, None)


def test_the_values_are_the_declarers_points_with_the_movers_best_first():
    state = testing.mighty_position(
        ct.preset("mighty/standard"), ["AH 4S", "KH 2H", *HANDS[2:]], contract="2H"
    )
    state = testing.play(state, "AH")
    solution = analysis.solve(state)
    assert [(str(move), value) for move, value in solution.values.items()] == [("2H", 2), ("KH", 3)]
    assert (solution.made, repr(solution)) == (True, "<Solution: value 2 by 2H>")
    worse = [*solution.values][1]
    assert analysis.solve(state, moves=[worse]).values == {worse: 3}
    assert analysis.solve(state, exact=False).points == 2


def test_the_auction_and_the_contract_are_refused():
    for state in (mighty.new_game(seed=1), until("contract")):
        with pytest.raises(ct.SetupError, match="no contract to solve yet"):
            analysis.solve(state)


@pytest.mark.parametrize(
    "wrong",
    [{"seconds": 0}, {"seconds": float("nan")}, {"megabytes": "1"}, {"stop": 1}, {"moves": []}],
    ids=str,
)
def test_a_wrong_argument_is_named(wrong):
    with pytest.raises(ct.SetupError, match=next(iter(wrong))):
        analysis.solve(testing.mighty_position(ct.preset("mighty/standard"), HANDS), **wrong)


def test_a_view_and_an_illegal_move_are_refused():
    state = testing.mighty_position(ct.preset("mighty/standard"), HANDS)
    with pytest.raises(ct.SetupError, match="Expected a state"):
        analysis.solve(ct.view(state, 0))
    with pytest.raises(ct.IllegalMoveError):
        analysis.solve(state, moves=[mighty.Play("KH")])


@pytest.mark.parametrize(("limit", "amount"), [("seconds", 0.01), ("megabytes", 0.1)])
def test_a_search_past_its_budget_says_which_limit_it_met(limit, amount):
    with pytest.raises(analysis.BudgetError, match=f"more than {amount} {limit}") as caught:
        analysis.solve(until("discard"), **{limit: amount})
    assert pickle.loads(pickle.dumps(caught.value)).limit == limit


def test_another_thread_can_stop_a_search():
    stop = threading.Event()
    threading.Timer(0.1, stop.set).start()
    with pytest.raises(analysis.BudgetError, match="stopped"):
        analysis.solve(until("discard"), stop=stop)


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer that sends a signal")
def test_ctrl_c_stops_a_search():
    state = until("discard")
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        # It repeats, since Python drops an interrupt that lands in a garbage collector's callback.
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.2, 0.2)
        with pytest.raises(KeyboardInterrupt):
            analysis.solve(state)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


@pytest.mark.skipif(not USES_CACHES, reason="nothing is kept with the caches off")
def test_the_rules_are_tabled_once_for_all_deals(monkeypatch):
    analysis.solve(testing.mighty_position(ct.preset("mighty/standard"), HANDS))
    monkeypatch.setattr(tables, "Rulings", None)
    other = testing.mighty_position(ct.preset("mighty/standard"), HANDS[::-1], declarer=4)
    assert analysis.solve(other).points == 3
