import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.testing import daifugo_position as position
from examples.house_rules.colour_lock import ColourLock
from examples.house_rules.counter_cut import CounterCut
from examples.house_rules.deadly_pass import DeadlyPass
from examples.house_rules.double_run import DoubleRun
from examples.house_rules.dr_king import DrKing
from examples.house_rules.forced_draws import ForcedDraws
from examples.house_rules.lucky_seven import LuckySeven
from examples.house_rules.peeks import Peeks
from examples.house_rules.pick_up import PickUp
from examples.house_rules.red_and_black_sevens import RedAndBlackSevens
from examples.house_rules.relief import Relief
from examples.house_rules.rising_tax import RisingTax


def play(state, *moves):
    """Play a script, and go on from a save of it. Random matches seldom reach these moments."""
    state = testing.play(state, *moves)
    testing.check_game(state)
    return ct.loads(ct.dumps(state), custom=map(type, state.rules))


def legal(state):
    return [str(move) for move in ct.legal_moves(state)]


def heard(state, player, kind):
    return [event for event in ct.events(state, player) if isinstance(event, kind)]


def test_a_double_run_is_beaten_by_a_higher_one_as_long():
    hands = ["4S 4H 5S 5H 6S 6H KS", "3S 3H 4D 4C 5D 5C 6D 6C 7S 7H 8S JK"]
    state = position(DoubleRun() | daifugo.Jokers(), hands)
    assert "4S 4H 5S 5H" not in legal(state)
    assert "4S 4H 5S 5H" in legal(position(DoubleRun(shortest=2) | daifugo.Jokers(), hands))
    state = play(state, "6S 6H 5S 5H 4S 4H")
    assert ct.view(state, None).table.shape == "double-run"
    assert legal(state) == ["5D 5C 6D 6C 7S 7H", "pass"]


def test_red_sevens_are_under_the_joker_and_black_ones_in_a_revolution():
    rules = RedAndBlackSevens() | daifugo.Jokers() | daifugo.Revolution()
    state = position(rules, ["2S 3S 9S 9H 9D 9C JK", "7S 7H KS"])
    assert legal(play(state, "2S")) == ["7H", "pass"]
    assert legal(play(state, "2S", "7H")) == ["JK", "pass"]
    assert legal(play(state, "9S 9H 9D 9C", "pass", "3S")) == ["7S", "pass"]


def test_two_red_plays_lock_the_trick_to_red():
    state = play(position(ColourLock() | daifugo.Jokers(), ["3H 6S 7H JK", "4D 5S"]), "3H")
    assert not ct.view(play(state, "5S"), None).locks
    state = play(state, "4D")
    assert legal(state) == ["7H", "JK", "pass"]
    refusal = ct.why_illegal(state, ct.parse_move(state, "6S"))
    assert refusal.message() == "The colours are locked: play 1 red and 0 black, or pass"
    assert [event.rule for event in heard(state, None, daifugo.Locked)] == [ColourLock.id]


def test_a_nine_picks_up_any_other_rank_from_the_pile():
    state = position(PickUp(), ["3S 9S 9H 9D AS", "4S 5S"])
    state = play(state, "9S", "pass", "3S", "4S", "AS", "pass", "9H")
    assert legal(state) == ["take 3S", "take 4S", "take AS"]
    assert ct.view(state, 1).decision.rule == PickUp.id
    state = play(state, "take AS")
    assert str(state.hands[0]) == "9D AS"
    assert heard(state, None, ct.CardsMoved)[0].cards == ct.CardSet("AS")


def test_a_last_nine_picks_up_nothing():
    state = play(position(PickUp(), ["3S 9S", "4S", "5S"]), "3S", "pass", "pass", "9S")
    assert (state.turn, ct.view(state, None).finishers) == (1, (0,))


def test_on_a_king_everybody_passes_a_card_before_seeing_the_one_that_comes():
    state = play(position(DrKing(), ["KS 3S 4S", "5S", "6S 7S"]), "KS", "0: give 3S", "1: give 5S")
    assert legal(state) == ["give 6S", "give 7S"]
    state = play(state, "give 7S")
    assert [*map(str, state.hands)] == ["4S 5S", "7S", "3S 6S"]
    assert ct.view(state, None).active == (0, 1, 2)
    assert {event.cards for event in heard(state, None, ct.CardsMoved)} == {None}


def test_a_player_who_goes_out_on_a_king_passes_and_gets_nothing():
    state = play(position(DrKing(), ["KS", "5S", "6S"]), "KS", "1: give 5S", "2: give 6S")
    assert [*map(str, state.hands)] == ["", "6S", "5S"]


def test_everybody_is_asked_to_counter_a_cut_and_an_eight_takes_the_lead():
    state = play(position(CounterCut() | daifugo.EightCut(), ["8S 3S", "4S", "8H 5S"]), "8S")
    assert (state.turn, legal(state)) == (1, ["decline"])
    assert play(state, "decline", "decline").turn == 0
    state = play(state, "decline", "2: 8H")
    assert (state.turn, state.table) == (2, None)
    assert heard(state, None, daifugo.TableCleared)[0].rule == CounterCut.id


def test_each_five_shows_one_hand_to_its_player_alone():
    state = position(Peeks(), ["5S 5H 3S", "6S", "7S 8S", "9S"])
    state = play(state, "5S 5H", "choose player 2")
    assert heard(state, 0, ct.CardsShown)[0].cards == ct.CardSet("7S 8S")
    assert heard(state, 1, ct.CardsShown)[0].cards is None
    assert legal(state) == ["choose player 1", "choose player 3"]
    assert play(state, "choose player 3").turn == 1


def test_a_black_seven_draws_by_the_games_own_chance():
    def drawn(seed, seven):
        state = position(ForcedDraws(), [f"3S 6S {seven}", "4S 5S"], seed=seed)
        return str(testing.play(state, "3S", "4S", "6S", "pass", seven).hands[0])

    assert {drawn(seed, "7S") for seed in range(20)} == {"3S", "4S", "6S"}
    assert drawn(0, "7H") == ""
    state = play(position(ForcedDraws(), ["3S 5S 7C", "4S 6H"]), "3S", "4S", "5S", "pass", "7C")
    assert heard(state, 1, ct.CardsMoved)[0].picked_by == "chance"


def test_three_sevens_go_out_only_if_they_win_the_trick():
    state = position(LuckySeven(), ["7S 7H 7D 3S", "8S 8H 8D 4S", "5S"])
    assert not ct.view(play(state, "7S 7H 7D", "8S 8H 8D", "pass", "pass"), 0).finishers
    state = play(state, "7S 7H 7D", "pass", "pass")
    assert (state.turn, ct.view(state, None).finishers) == (1, (0,))
    [news] = heard(state, None, ct.Announced)
    assert news.message(names=["Ann", "Bo", "Cy"]) == "Lucky seven! Ann goes out"


def test_a_pass_after_three_sixes_loses_until_the_table_clears():
    state = play(position(DeadlyPass(), ["6S 6H 6D 3S", "4S", "9S 9H 9D 5S"]), "6S 6H 6D")
    assert ct.view(state, None).facts == {DeadlyPass.id: True}
    assert play(state, "pass", "9S 9H 9D", "pass").outcome.standings == (2, 0, 1)
    state = position(DeadlyPass(), ["6S 6H 6D 3S", "4S", "9S 9H 9D", "TS TH TD 5S"])
    assert not ct.view(play(state, "3S", "pass"), None).losers
    state = position(DeadlyPass() | daifugo.EightCut(), ["6S 6H 6D 3S", "8S 8H 8D 4S 5S", "9S"])
    seen = ct.view(play(state, "6S 6H 6D", "8S 8H 8D", "4S", "pass"), None)
    assert (seen.facts, seen.losers) == ({DeadlyPass.id: False}, ())


@pytest.mark.parametrize(("winner", "extra"), [(0, 1), (1, 0)])
def test_a_daifugo_who_keeps_the_title_gets_one_more_card(winner, extra):
    state = position(RisingTax() | daifugo.Tax(), ["3S", "4S"], leader=winner, standings=[0, 1])
    state = play(ct.next_game(play(state, ["3S", "4S"][winner])))
    assert ct.view(state, None).facts == {RisingTax.id: extra}
    while ct.view(state, None).phase == "exchange":
        state = play(state, ct.legal_moves(state)[0])
    moved = [event for event in ct.view(state, winner).history if isinstance(event, ct.CardsMoved)]
    tribute = [event for event in moved if event.target == winner]
    assert sum(event.count for event in tribute) == 2 + extra
    assert [len(hand) for hand in state.hands] == [26, 26]
    if extra:
        kept = state.hands[1] - moved[-1].cards
        assert max(kept) < min(tribute[-1].cards)


def test_the_daihinmin_may_take_the_table_once_a_game():
    state = play(position(Relief(), ["AS 5S 6S", "2S 4S", "3S"], standings=[0, 1, 2]), "AS")
    assert "relief" not in legal(state)
    state = play(state, "2S", "relief")
    assert (state.turn, state.table, str(state.hands[2])) == (2, None, "3S AS 2S")
    assert ct.events(state, 0)[0].message() == "Player 2: relief"
    assert legal(play(state, "3S", "5S", "pass")) == ["AS", "2S", "pass"]
