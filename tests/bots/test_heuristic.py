"""The heuristic plays as a sensible person would."""

import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from climbing_tricks.bots import _mighty_tricks
from climbing_tricks.testing import daifugo_position, mighty_position, play
from tests.benchmarks.strength import RandomCards
from tests.bots.odd_rules import NoLastKing, choice, finish
from tests.core.playing import MIGHTY_DEAL, mighty_at

BASIC, STANDARD = ct.preset("daifugo/basic"), ct.preset("mighty/standard")
FEDERATION = ct.preset("daifugo/federation")
RIVALS = ["4D 6D 9D TD QD AD", "4C 6C 9C TC QC AC", "3C 7C 8C JC KC 2C"]


@pytest.mark.parametrize(
    ("rules", "hand", "lead"),
    [
        (BASIC, "4S 4H 9S JS KH", "4S 4H"),
        (BASIC | daifugo.Sequences(), "4S 5S 6S 9H JS KH", "4S 5S 6S"),
        (BASIC, "5S JK", "5S JK"),
        (BASIC | daifugo.IllegalFinish(), "5S JK", "JK"),
        (FEDERATION, "5S 2S", "2S"),
        (FEDERATION, "5S 8S", "8S"),
        (FEDERATION, "3H 5S 5H 5D 5C", "3H"),
        (BASIC | NoLastKing(), "5S 5H KS", "KS"),
    ],
)
def test_daifugo_leads(rules, hand, lead):
    assert choice(daifugo_position(rules, [hand, *RIVALS])) == lead


def test_it_keeps_a_pair_together():
    state = daifugo_position(BASIC, ["5S 5H 7S JS JH KH", *RIVALS], leader=3)
    assert choice(play(state, "3C")) == "7S"


def test_it_passes_rather_than_foul():
    state = daifugo_position(BASIC | daifugo.IllegalFinish(), ["JK", *RIVALS], leader=3)
    assert choice(play(state, "3C")) == "pass"


def test_it_gives_away_a_weak_single_card():
    state = daifugo_position(BASIC | daifugo.SevenPass(), ["3S 3H 5S 7S KH 2S", *RIVALS])
    assert choice(play(state, "7S")) == "give 5S"


@pytest.mark.parametrize(("rest", "shows"), [("3S 3H 4S 4H 6S", True), ("KS KH AS 2S 2H", False)])
def test_it_shows_a_revolution_only_with_weak_cards(rest, shows):
    state = daifugo_position(BASIC | daifugo.ShowRevolution(), [f"5S 5H 5D 5C {rest}", *RIVALS])
    assert choice(state).startswith("show") == shows


def test_a_view_lists_leads_and_their_effects_out_of_turn():
    view = ct.view(daifugo_position(FEDERATION, ["3H 8S 9S TS", *RIVALS], leader=1), 0)
    leads = {str(lead): lead for lead in view.leads()}
    assert set(leads) == {"3H", "8S", "9S", "TS", "8S 9S TS"}
    assert view.effects_of(leads["8S"]) == {daifugo.ClearTable}
    assert view.effects_of(leads["3H"], is_last=True) == set()
    assert view.effects_of(leads["3H"], is_last=True, is_revolution=True) == {daifugo.Disqualify}
    assert view.effects_of(view.leads(ct.Rank.FIVE.cards)[-1]) == {daifugo.Revolt}


def test_it_bids_what_its_hand_is_worth():
    state = mighty.new_game(hands=MIGHTY_DEAL, seed=0)
    assert choice(state) == "bid 13H"
    for rival, answer in ("bid 14C", "bid 15H"), ("bid 19C", "pass"):
        state = mighty.new_game(hands=MIGHTY_DEAL, seed=0, opener=3)
        assert choice(play(state, rival, "pass")) == answer


def test_it_passes_with_a_flat_hand():
    flat = ct.CardSet("QS 8S 4S JH 7H 3H KD 5D TC 6C")
    rest = list(ct.ALL_CARDS.naturals - flat)[:40]
    hands = [flat, *(ct.CardSet(rest[seat::4]) for seat in range(4))]
    assert choice(mighty.new_game(hands=hands, seed=0)) == "pass"


def test_it_buries_losers_and_calls_the_best_card_that_it_lacks():
    buried = ct.CardSet(choice(mighty_at("discard")).removeprefix("discard"))
    assert not buried & (ct.Suit.HEARTS.cards | ct.CardSet("AS"))
    assert choice(mighty_at("friend")) == "friend JK"


@pytest.mark.parametrize(("friend", "card"), [("player 4", "TD"), ("player 1", "4D")])
def test_it_feeds_its_partner_and_starves_the_other_side(friend, card):
    hands = ["AD 2H 3H", "5D 4C 5C", "6D 6C 7C", "7D 8C 9C", "4D TD 2C"]
    state = mighty_position(STANDARD, hands, friend=friend)
    assert choice(play(state, "AD", "5D", "6D", "7D")) == card


def test_it_takes_a_rich_trick_with_its_cheapest_winner():
    hands = ["AD 2C 3S", "KD 4C 5C", "QD 6C 7C", "JD 8C 9C", "AS 2H 4S"]
    state = mighty_position(STANDARD, hands, friend="player 1")
    assert choice(play(state, "AD", "KD", "QD", "JD")) == "2H"


@pytest.mark.parametrize("preset", ["standard", "network-3", "network-6", "web-gyeonggi"])
def test_playing_on_without_views_knows_no_more_and_no_less_than_the_bot(preset):
    bot, played = bots.HeuristicBot(seed=0), 0
    for seed in range(8):
        state = mighty.new_game(ct.preset(f"mighty/{preset}"), seed=seed)
        while state.phase not in ("play", "over"):
            state = ct.apply(state, bot.choose(ct.view(state, state.turn)))
        played += not state.is_over
        assert _mighty_tricks.play_on(state, {}).moves == finish(state, bot).moves
    assert played


@pytest.mark.parametrize(("rules", "field"), [(BASIC, bots.RandomBot), (STANDARD, RandomCards)])
def test_it_beats_random_play(rules, field):
    report = bots.arena(rules, {"ours": bots.HeuristicBot, "field": field}, deals=25)
    assert report.lead("ours", "field").low > 0


def test_it_buries_point_cards_only_where_they_count_for_it():
    def buried_points(rules):
        bot, points = bots.HeuristicBot(seed=0), 0
        for seed in range(10):
            state = mighty.new_game(rules, seed=seed)
            while state.phase not in ("friend", "over"):
                state = ct.apply(state, bot.choose(ct.view(state, state.turn)))
            points += len(state.zones["discard"] & ct.view(state, None).setup.point_cards)
        return points

    assert buried_points(STANDARD) > 5
    assert buried_points(STANDARD | mighty.DiscardPoints()) == 0
