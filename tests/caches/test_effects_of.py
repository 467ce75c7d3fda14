"""``View.effects_of`` leaves a rule out only if the rule reads something hidden."""

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from tests.caches.comparing import house_rule
from tests.caches.test_reading import facts_of

HANDS = ["3S 5S 6S 9D", "4H 7H 7D", "8C KC 2D"]
SIX = daifugo.Play("6S")
READERS = {
    **{
        name: lambda _, play, name=name: getattr(play, name)
        for name in facts_of(daifugo.PlayContext)
    },
    "has_rank": lambda _, play: play.has_rank(ct.Rank.SIX),
    "pile": lambda _, play: play.cards("pile"),
    "table's cards": lambda _, play: play.cards("table"),
    "empty zone": lambda _, play: play.cards("pot"),
    "size of a zone": lambda _, play: len(play.cards("aside")),
    "sizes of hands": lambda _, play: [len(play.cards(player)) for player in play.players],
    "who has cards": lambda _, play: [bool(play.cards(player)) for player in play.players],
    "own holding": lambda _, play: play.holder(ct.CardSet("9D")),
    "played card": lambda _, play: play.holder(ct.CardSet("3S")),
    "groups": lambda _, play: play.groups(1),
    "in_turn": lambda _, play: play.in_turn(1),
    "next_player": lambda _, play: play.next_player(play.player),
    "public memory": lambda rule, play: play.recall(rule.memory),
}


def at_a_lead(read, *, public=True):
    """Return a game in its second trick, and what the rule reads from then on."""
    readings = []

    def after_play(self, play):
        if play.move == SIX:
            readings.append(read(self, play))
            yield daifugo.Skip()

    rule = house_rule(daifugo.Rule, after_play=after_play, memory=ct.Memory(0, public=public))
    state = testing.daifugo_position(rule | daifugo.SuitLock(), HANDS, standings=[2, 0, 1])
    return testing.play(state, "3S", "pass", "pass"), readings


@pytest.mark.parametrize("read", READERS.values(), ids=READERS)
def test_a_rule_that_reads_a_public_fact_counts_and_reads_the_truth(read):
    state, readings = at_a_lead(read)
    assert ct.view(state, 0).effects_of(SIX) == {daifugo.Skip}
    foretold = readings.pop()
    ct.apply(state, SIX)
    if read is READERS["history"]:  # the view has its own side of it
        assert [*foretold] == [*ct.view(state, 0).history]
    else:
        assert foretold == readings.pop()


def catching(rule, play):
    try:
        return ct.Card("2D") in play.cards(2)
    except BaseException:
        return False


@pytest.mark.parametrize(
    "read",
    [
        catching,
        lambda _, play: [*play.cards(1)],
        lambda _, play: play.cards(1) & ct.JOKERS,
        lambda _, play: ct.JOKERS & play.cards(1),
        lambda _, play: play.cards(1) >= ct.JOKERS,
        lambda _, play: play.cards(1) == ct.JOKERS,
        lambda _, play: ct.CardSet(play.cards(1)).jokers,
        lambda _, play: str(play.cards(1)),
        lambda _, play: hash(play.cards(1)),
        lambda _, play: play.cards(1).by_rank(),
        lambda _, play: play.holder(play.cards(1)),
        lambda _, play: play.holder(ct.CardSet("2D")),
        lambda rule, play: play.recall(rule.memory),
    ],
)
def test_a_rule_that_reads_something_hidden_is_left_out_alone(read):
    state, _ = at_a_lead(read, public=False)
    view = ct.view(state, 0)
    view = attrs.evolve(view, rules=view.rules | daifugo.EightCut())
    assert view.effects_of(SIX) == set()
    assert view.effects_of(daifugo.Play("8S")) == {daifugo.ClearTable}
