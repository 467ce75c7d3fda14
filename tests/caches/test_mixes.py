"""With the caches and without them, every mix of rules plays alike."""

import os
import subprocess
import sys

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks.testing import strategies
from tests.caches.comparing import compare, faults
from tests.examples.test_house_rules import FILES, rule_in
from tests.properties.support import GAMES, examples

EXAMPLES = [*map(rule_in, FILES)]
PLAYERS = {"daifugo": st.integers(3, 8), "mighty": st.integers(2, 8)}


@pytest.mark.parametrize("game", GAMES)
@examples(12)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_random_mix_with_the_examples_plays_alike(game, data, seed):
    players = data.draw(PLAYERS[game])
    own = st.sampled_from([rule for rule in EXAMPLES if rule.game == game])
    first, *others = data.draw(st.lists(own, min_size=1, max_size=5, unique=True))
    try:
        for rule in others:
            first |= rule
        mixes = strategies.rule_sets(game, players=players, including=first)
    except (ct.RuleSetError, ct.SetupError):
        reject()
    assert not faults(compare(data.draw(mixes), players, [seed], games=2))


@pytest.mark.parametrize("preset", ct.presets())
def test_a_preset_plays_alike(preset):
    assert not faults(compare(ct.preset(preset), ct.preset_info(preset).players, games=2))


COUNTING = """
import collections, attrs
import climbing_tricks as ct
from tests.core.playing import GAMES, new_game, walk

for name, preset in (("daifugo", "daifugo/korean"), ("mighty", "mighty/standard")):
    game, calls = GAMES[name], collections.Counter()

    def silent(hook):
        usual = getattr(game.Rule, hook)
        def count(self, *given):
            calls[hook] += 1
            return usual(self, *given)
        return count

    hooks = {h for h in vars(game.Rule) if h[0] != "_"} - {"configure", "shapes", "clues"}
    members = {"id": "club/silent", **{hook: silent(hook) for hook in hooks}}
    rules = ct.preset(preset) | attrs.frozen(type("Silent", (game.Rule,), members))()
    new_game(rules, seed=3)  # the engine is made once
    rounds = []
    for _ in range(2):
        calls.clear()
        end = walk(new_game(rules, seed=3))[-1]
        rounds.append(dict(calls))
    plays = sum(isinstance(move, game.Play) for move in end.moves)
    print(plays > 0, rounds[0] == rounds[1] and rounds[1].get("after_play") == plays)
"""


@pytest.mark.parametrize(("switch", "answer"), [("1", "True True"), ("", "True False")])
def test_the_switch_has_every_hook_called_every_time(switch, answer, pytestconfig):
    """The same game is played twice, by a rule that only counts its calls."""
    printed = subprocess.check_output(
        [sys.executable, "-c", COUNTING],
        env=os.environ | {"CLIMBING_TRICKS_NO_CACHE": switch},
        cwd=pytestconfig.rootpath,
        text=True,
    )
    assert printed.splitlines() == [answer] * 2
