"""What holds in both games, over random mixes of each catalogue."""

import os
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import testing
from climbing_tricks.testing import strategies
from tests.properties.support import GAMES, START, TABLES, examples


@pytest.mark.parametrize(("game", "players"), TABLES)
@examples(3)
@given(data=st.data())
def test_every_check_of_the_kit_passes(game, players, data):
    """Conservation, termination, agreement on legal and stray moves, saves and leaks."""
    state = data.draw(strategies.states(game, players=players, over=True))
    testing.check_game(state, seed=state.move_number)


@pytest.mark.parametrize("game", GAMES)
@examples(12)
@given(data=st.data())
def test_playing_on_changes_no_earlier_state(game, data):
    def photograph(state):
        views = [ct.view(state, player) for player in (None, state.turn)]
        return ct.dumps(state), hash(state), dict(state.zones), views, [*views[0].history]

    start = data.draw(strategies.states(game, over=False))
    before, rng = photograph(start), Random(0)
    for _ in range(2):
        state = start
        while not state.is_over:
            state = ct.apply(state, rng.choice(ct.legal_moves(state)))
        assert not ct.legal_moves(state)
        assert ct.why_illegal(state, ct.legal_moves(start)[0]).code == "game-over"
        gains = zip(start.match.totals, state.outcome.scores, strict=True)
        assert state.match.totals == tuple(map(sum, gains))
        if not state.match.is_over:
            assert ct.next_game(state).match.game_number == start.match.game_number + 1
    assert photograph(start) == before


@pytest.mark.parametrize("game", GAMES)
@examples(25)
@given(data=st.data())
def test_a_mix_plays_or_is_refused_by_the_names_of_two_rules(game, data):
    ids = [entry["id"] for entry in ct.catalogue(game)]
    rules = data.draw(strategies.rule_sets(game, players=5))
    rules |= data.draw(strategies.rule_sets(game, players=5))
    if rules:
        rules -= data.draw(st.sampled_from([*rules]))
    try:
        state = START[game](rules, players=5, seed=1)
    except ct.RuleSetError as error:
        named = [id for id in ids if repr(id) in str(error)]
    except ct.SetupError as error:  # the mix is sound, but not for five
        named = None if "players, not 5" in str(error) or "See rule" in str(error) else []
    else:
        named = None if ct.legal_moves(state) else []
    assert named is None or len(named) == 2


@pytest.mark.slow
def test_a_seed_gives_the_same_matches_in_another_process():
    code = """
from random import Random
import climbing_tricks as ct
from climbing_tricks._core.start import start_match
from climbing_tricks.testing import _mixing
from climbing_tricks.testing import _playing
for game in ("daifugo", "mighty"):
    for players in range(2, 9):
        rng = Random(players)
        state = start_match(_mixing.mix(_mixing.no_rules(game), players, rng), players, 7)
        for style in _playing.STYLES:
            *_, state = _playing.play_out(state, style, rng)
            print(ct.dumps(state))
            if not state.match.is_over:
                state = ct.next_game(state)
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": salt}, timeout=120
        )
        for salt in "12"
    )
    assert len(first.splitlines()) == 42
    assert first == second
