"""What holds for all the bots, under any rules."""

import functools
import pickle
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from climbing_tricks._core.values.moves import CardChoices
from climbing_tricks.testing import strategies
from tests.bots.odd_rules import BigGift, Swap, finish
from tests.core.playing import MAIN_PRESETS, new_game, walk
from tests.properties.support import examples
from tests.records.house_rules import HOUSE

QUICK_SEARCH = functools.partial(bots.SearchBot, iterations=8)
INSTANT_EXPERT = functools.partial(bots.ExpertBot, search=False)
every_bot = pytest.mark.parametrize(
    "make",
    [bots.RandomBot, bots.HeuristicBot, QUICK_SEARCH, INSTANT_EXPERT],
    ids=["random", "heuristic", "search", "expert"],
)


@pytest.mark.slow
@pytest.mark.parametrize("preset", ct.presets())
def test_the_heuristic_plays_every_preset_at_every_table(preset):
    rules, bot = ct.preset(preset), bots.HeuristicBot(seed=0)
    for players in rules.player_counts:
        state = finish(new_game(rules, players=players, seed=players), bot)
        assert finish(ct.next_game(state), bot).move_number < 1000


@pytest.mark.slow
@pytest.mark.parametrize("game", ["daifugo", "mighty"])
@examples(15)
@given(data=st.data())
def test_bots_take_over_any_game_under_any_mix(game, data):
    state = data.draw(strategies.states(game, over=False))
    view = ct.view(state, state.turn)
    assert QUICK_SEARCH(seed=0).choose(view) in view.legal_moves
    assert finish(state, bots.HeuristicBot(seed=0)).is_over


@pytest.mark.parametrize("rules", [HOUSE, ct.preset("mighty/standard") | Swap()], ids=["d", "m"])
def test_bots_answer_the_questions_of_house_rules(rules):
    views = [ct.view(state, state.turn) for state in walk(new_game(rules, seed=1), 1)]
    asked = {view.decision.prompt: view for view in views if view.decision}
    assert len(asked) >= 2
    for view in asked.values():
        for bot in bots.HeuristicBot(seed=0), QUICK_SEARCH(seed=0):
            assert bot.choose(view) in view.legal_moves


@every_bot
def test_millions_of_answers_are_not_listed(make, monkeypatch):
    view = ct.view(daifugo.new_game(ct.preset("daifugo/basic") | BigGift(), players=2, seed=0), 0)
    assert len(view.legal_moves) > 10**7
    listed = CardChoices.__iter__

    def few_only(moves):
        assert len(moves) < 1000
        return listed(moves)

    monkeypatch.setattr(CardChoices, "__iter__", few_only)
    assert make(seed=0).choose(view) in view.legal_moves


@every_bot
@pytest.mark.parametrize("preset", MAIN_PRESETS)
def test_a_seed_or_a_pickle_gives_the_same_moves_and_spares_the_global_random(make, preset):
    views = [ct.view(state, state.turn) for state in walk(new_game(preset, seed=2))[:-1:6]]
    before, bot = random.getstate(), make(seed=5)
    twins = make(seed=5), pickle.loads(pickle.dumps(bot))
    moves = [bot.choose(view) for view in views]
    for twin in twins:
        assert [twin.choose(view) for view in views] == moves
    assert random.getstate() == before
    assert isinstance(bot, bots.Bot)


def test_the_random_bot_reaches_every_move_and_differs_by_seed():
    view = ct.view(mighty.new_game(seed=0), 0)

    def draws(seed):
        bot = bots.RandomBot(seed=seed)
        return tuple(bot.choose(view) for _ in range(500))

    assert set(draws(1)) == set(view.legal_moves)
    assert len({draws(seed) for seed in (1, -1, 2, "one", b"two", None)}) == 6


@every_bot
def test_a_bot_refuses_what_is_no_turn_of_its_own(make):
    state = mighty.new_game(seed=0)
    for view in ct.view(state, 1), ct.view(state, None), ct.view(walk(state)[-1], 0):
        with pytest.raises(ct.IllegalMoveError):
            make().choose(view)
    with pytest.raises(ct.SetupError, match="takes view"):
        make().choose(state)
    with pytest.raises(ct.SetupError, match="seed"):
        make(seed=1.5)
