import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.testing import daifugo_position as position
from examples.house_rules.bombs import Bombs
from examples.house_rules.growing_hands import GrowingHands
from examples.house_rules.market import Market
from examples.house_rules.no_cheap_cuts import NoCheapCuts
from examples.house_rules.objection import Objection
from examples.house_rules.pile_on import PileOn
from examples.house_rules.slow_revolution import SlowRevolution
from examples.house_rules.suit_ban import SuitBan
from examples.house_rules.top_card_skip import TopCardSkip

BY_COLOUR = [ct.Suit(one).cards | ct.Suit(other).cards for one, other in ("SC", "HD")]


def play(state, *moves):
    """Play a script, and go on from a save of it. Random matches seldom reach these moments."""
    state = testing.play(state, *moves)
    testing.check_game(state)
    return ct.loads(ct.dumps(state), custom=map(type, state.rules))


def legal(state):
    return [str(move) for move in ct.legal_moves(state)]


def heard(state, player, kind):
    return [event for event in ct.events(state, player) if isinstance(event, kind)]


def test_an_eight_cuts_as_an_answer_but_not_as_a_lead():
    state = position(NoCheapCuts() | daifugo.EightCut(), ["8S 3S 4S", "8H 9S"])
    assert play(state, "3S", "8H").table is None
    state = play(state, "8S")
    assert (state.turn, str(state.table)) == (1, "8S")
    assert heard(state, None, ct.Announced)[0].message() == "A lead does not cut"


def test_a_coup_waits_until_the_table_has_cleared():
    state = position(SlowRevolution() | daifugo.Coup(), ["9S 9H 9D 5S 6S", "4S 4H 4D KS KH KD"])
    state = play(state, "9S 9H 9D")
    assert legal(state) == ["KS KH KD", "pass"]
    assert legal(play(state, "pass", "5S")) == ["4S", "4H", "4D", "pass"]


def test_a_black_jack_cancels_a_gift_and_everybody_is_asked():
    state = position(Objection() | daifugo.SevenPass(), ["7S 3S", "4S 5S", "JC 6S"])
    assert play(state, "3S").turn == 1
    state = play(state, "7S")
    assert (state.turn, legal(state)) == (1, ["decline"])
    assert legal(play(state, "decline", "decline")) == ["give 3S", "decline"]
    state = play(state, "decline", "2: JC")
    assert (state.turn, str(state.table), legal(state)) == (1, "7S", ["pass"])


def test_a_card_that_is_piled_on_makes_the_group_larger():
    state = position(PileOn(), ["9S 9H 3S", "9D KS", "TS TH TD 4S"])
    state = play(state, "9S 9H")
    assert ct.why_illegal(state, daifugo.Play("KS")).message() == "Only a 9 can go on ♠9 ♥9 alone"
    assert legal(play(state, "9D")) == ["TS TH TD", "pass"]


def test_the_top_card_follows_the_order():
    state = position(TopCardSkip() | daifugo.ElevenBack(), ["2S JS 4S", "3H 5S", "6S", "7S"])
    assert play(state, "2S").turn == 2
    assert play(state, "JS").turn == 1
    assert play(state, "JS", "3H").turn == 3


def test_a_cleared_five_can_be_bought_once():
    state = daifugo.new_game(Market(), hands=BY_COLOUR)
    state = play(state, "5S 5C", "pass")
    view = ct.view(state, 1)
    assert (str(view.face_up["market"]), view.zone_labels["market"].render("ko")) == (
        "5S 5C",
        "시장",
    )
    state = play(state, "3S", "買い物", "take 5C")
    assert ct.Card("5C") in state.hands[1]
    assert (state.turn, "shop" in legal(state)) == (1, False)


def test_a_winner_is_dealt_one_card_more():
    state = daifugo.new_game(GrowingHands(4), players=3, seed=1)
    assert [*map(len, state.hands)] == [4, 4, 4]
    while not state.is_over:
        state = ct.apply(state, ct.legal_moves(state)[0])
    winner = state.outcome.standings[0]
    assert [*map(len, play(ct.next_game(state)).hands)] == [4 + (p == winner) for p in range(3)]


def test_a_bomb_goes_on_anything_but_a_stronger_bomb():
    state = position(Bombs(), ["2S 4S 4H 4D 4C", "5S 5H 5D 5C 3S", "6S 6H 6D 6C 3H"])
    state = play(state, "2S", "5S 5H 5D 5C")
    assert (state.table.shape, legal(state)) == ("bomb", ["6S 6H 6D 6C", "pass"])
    assert legal(play(state, "pass")) == ["pass"]


def test_a_six_bans_its_suit():
    state = play(position(SuitBan(), ["6H 3S", "7H 7S"]), "6H")
    assert legal(state) == ["7S", "pass"]
    refusal = ct.why_illegal(state, ct.parse_move(state, "7H"))
    assert refusal.message() == "No more hearts until the table clears"
