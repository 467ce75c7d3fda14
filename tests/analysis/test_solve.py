"""What `solve` takes and gives."""

import climbing_tricks as ct
from climbing_tricks import analysis, mighty


def test_the_best_move_keeps_the_value_to_the_end():
    state = mighty.new_game(seed=1)
    state = ct.apply(state, ct.parse_move(state, "bid 13S"))
    while len(state.tricks) < 8:
        state = ct.apply(state, ct.default_move(ct.view(state, state.turn)))
    points = analysis.solve(state).points
    while not state.is_over:
        solution = analysis.solve(state)
        assert solution.values[solution.move] == next(iter(solution.values.values())) == points
        state = ct.apply(state, solution.move)
    assert state.outcome.points == points
