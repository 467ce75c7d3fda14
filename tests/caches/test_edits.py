"""A rule that is edited while the program runs takes effect, whatever the caches hold."""

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from tests.caches.comparing import house_rule


def test_a_hook_that_a_test_patches_takes_effect_in_the_next_game(monkeypatch):
    def table():
        return testing.play(testing.daifugo_position(rule, ["3S 4S", "5S 6S"]), "3S").table

    rule = house_rule(daifugo.Rule, after_play=lambda self, play: ())
    assert table().cards == ct.CardSet("3S")
    with monkeypatch.context() as patch:
        patch.setattr(type(rule), "after_play", lambda self, play: [daifugo.ClearTable()])
        assert table() is None
    assert table() is not None
