"""States, views and events are plain values: for JSON, pickle, threads and other processes."""

import copy
import json
import os
import pickle
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import climbing_tricks as ct
from tests.core.playing import MAIN_PRESETS, finish, new_game, second_game, walk

both_games = pytest.mark.parametrize("rules", MAIN_PRESETS)


def python(code, **environment):
    command = [sys.executable, "-c", code]
    env = os.environ | environment
    return subprocess.run(command, env=env, check=True, capture_output=True, timeout=120).stdout


def is_json(data):
    return repr(json.loads(json.dumps(data))) == repr(data)


@both_games
@pytest.mark.parametrize("lang", ct.LANGUAGES)
def test_views_are_json(rules, lang):
    states = walk(second_game(rules))
    for state in (*states[::25], states[-1]):
        for player in (None, state.turn or 0):
            view = ct.view(state, player)
            data = view.to_dict(lang)
            assert is_json(data)
            assert data["hand"] == [str(card) for card in view.hand]
            assert data["legal_moves"] == [str(move) for move in view.legal_moves]
            assert data["match"]["totals"] == list(state.match.totals)
            assert data["history"] == [event.to_dict(lang) for event in view.history]
            assert ct.RuleSet.from_dict(data["rules"]) == state.rules


@pytest.mark.parametrize("rules", ct.presets())
def test_events_add_up_to_the_history_and_speak_three_languages(rules):
    states = walk(second_game(rules, players=ct.preset_info(rules).players))
    for player in (None, 1):
        events = [event for state in states for event in ct.events(state, player)]
        assert events == list(ct.view(states[-1], player).history)
    ids = {None, *(rule.id for rule in states[0].rules)}
    for event in set(events):
        assert event.rule in ids
        assert is_json(event.to_dict())
        lines = {event.message(lang) for lang in ct.LANGUAGES}
        assert len(lines) == 3
        assert not any("{" in line for line in lines)


@both_games
def test_a_spectator_and_a_repr_show_nothing_of_the_deal_or_the_seed(rules):
    states = [state for seed in range(20) if (state := new_game(rules, seed=seed)).turn == 0]
    views = [ct.view(state, None) for state in states]
    assert len({state.hands for state in states}) > 1
    assert len(set(map(repr, states))) == len(set(map(pickle.dumps, views))) == 1
    assert len({repr(view) + json.dumps(view.to_dict()) for view in views}) == 1


@both_games
def test_everything_pickles_and_hashes_by_value(rules):
    states = walk(second_game(rules))
    assert len(set(states)) == len(states)
    for state in (*states[::15], states[-1]):
        view = ct.view(state, state.turn)
        for value in (state, view, view.legal_moves, ct.events(state, 0), state.match):
            twin = pickle.loads(pickle.dumps(value))
            assert (twin, hash(twin)) == (value, hash(value))
        assert copy.deepcopy(state) is state


@both_games
def test_a_state_cannot_be_changed(rules):
    state = new_game(rules, seed=1)
    with pytest.raises(AttributeError):
        state.turn = 1
    with pytest.raises(TypeError):
        state.zones["hand 0"] = ct.ALL_CARDS
    before = [ct.view(state, player).to_dict() for player in range(len(state.hands))]
    for seed in range(3):
        finish(state, seed)
    assert [ct.view(state, player).to_dict() for player in range(len(state.hands))] == before


@both_games
def test_threads_can_share_a_state(rules):
    def work(start, seed):
        end = finish(start, seed)
        return ct.dumps(end), ct.view(end, 0), end.outcome

    shared, interval = second_game(rules, 77), sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            together = list(pool.map(work, [shared] * 16, range(16)))
    finally:
        sys.setswitchinterval(interval)
    assert together == [work(second_game(rules, 77), seed) for seed in range(16)]


@both_games
def test_chance_is_the_librarys_own(rules):
    before = random.getstate()
    deals = [new_game(rules, seed=seed).hands for seed in (7, -7, "7", b"7", None, None)]
    assert len(set(deals)) == len(deals)
    assert new_game(rules, seed=7).hands == deals[0]
    assert random.getstate() == before


TRANSCRIPT = """
import json, random
import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

rng = random.Random(1)
for game, id in ((daifugo, "daifugo/korean-full"), (mighty, "mighty/standard")):
    state = game.new_game(ct.preset(id), seed="club night")
    for _ in range(2):
        while not state.is_over:
            state = ct.apply(state, rng.choice(ct.legal_moves(state)))
        print(ct.dumps(state), json.dumps(ct.view(state, 0).to_dict()))
        state = ct.next_game(state)
    print(json.dumps([ct.catalogue(state.rules.game), state.rules.describe("ko")]))
"""


def test_a_seed_gives_the_same_match_in_any_process():
    first, second = (python(TRANSCRIPT, PYTHONHASHSEED=seed) for seed in ("1", "2"))
    assert first == second
    assert len(first.splitlines()) == 6


def test_importing_loads_no_game_and_no_extra():
    code = """
import sys
import climbing_tricks as ct
ct.loads, ct.catalogue
print(*sys.modules)
ct.preset("mighty/standard")
print(*sys.modules)
"""
    at_first, later = (set(line.split()) for line in python(code).decode().splitlines())
    heavy = {"cattrs", "numpy", "rich", "hypothesis", "climbing_tricks.daifugo"}
    assert not at_first & {*heavy, "climbing_tricks.mighty"}
    assert not later & heavy
    assert "climbing_tricks.mighty" in later


def test_every_public_name_is_there():
    assert [name for name in ct.__all__ if name not in dir(ct) or not hasattr(ct, name)] == []
    assert not hasattr(ct, "no_such_name")
