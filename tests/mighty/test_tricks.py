"""Following suit, the special cards, and who takes a trick."""

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import (
    STANDARD,
    deal,
    declare,
    events,
    example,
    lead,
    legal,
    play,
    why,
    winner,
)

REST = "|4D 5D|6D 7D|8D 9D"
REST3 = "|4D 5D 4S|6D 7D 5S|8D 9D 6S"
TWO_JOKERS = STANDARD | mighty.Jokers()
BANNED = mighty.FirstAndLastTrick(joker_last="not-played", mighty_last="not-played")


@pytest.mark.parametrize(
    ("plays", "contract", "taker"),
    [
        ("2C; AC; KC; AD; KS", "13H", 1),
        ("2C; 3C; 4D; 5D; 6D", "13H", 1),
        ("AC; 2H; 3H; KC; KS", "13H", 2),
        ("AC; AH; JK; KC; KS", "13H", 2),
        ("AC; AH; JK; AS; KS", "13H", 3),
        ("KS; AS; AD; JK; 2S", "13S", 2),
        ("KS; AS; 2D; 3D; 2S", "13S", 1),
        ("2C; AH; 4C; AD; KS", "13NT", 2),
        ("JK=D; AH; 4C; AD; KS", "13H", 0),
    ],
)
def test_the_order_of_strength(plays, contract, taker):
    assert winner(STANDARD, plays, contract=contract) == taker


@pytest.mark.parametrize(
    ("led", "hand", "allowed"),
    [
        ("2C", "5C 2H 2D", "5C"),
        ("2C", "5C AS JK", "5C AS JK"),
        ("2C", "2S 2H 2D", "2S 2H 2D"),
        ("2S", "AS 2H 2D", "AS"),
        ("2S", "AS JK 2D", "AS JK"),
        ("AS", "2S 2H 2D", "2S"),
        ("JK=D", "2S 2H 2D", "2D"),
    ],
)
def test_following(led, hand, allowed):
    state = play(lead(STANDARD, f"{led[:2]} 8C 9C|{hand}{REST3}"), led)
    assert legal(state) == set(allowed.split())


@example(mighty.MightyCard())
def test_the_club_ace_as_alternate_mighty(rules):
    assert winner(rules, "KS; AS; AD; AC; 2S", contract="13S") == 3


@example(mighty.MightyCard("AH", "KH"))
def test_any_pair_as_the_mighty(rules):
    assert winner(rules, "KS; AS; AH; JK; KH", contract="13C") == 2
    assert winner(rules, "KS; AS; AH; JK; KH") == 4


@example(mighty.Jokers())
def test_two_jokers(rules):
    assert len(declare(deal(rules)).hands[0]) == 14
    assert winner(rules, "KS; JK; AH; JR; 2S") == 3
    assert winner(rules, "KS; JK; 2H; 3S; 2S") == 2
    assert winner(rules, "KS; JK; 4S; 3S; 2S") == 1
    assert winner(rules, "KD; JK; 4D; 3S; 2S") == 0
    assert winner(rules, "KS; JR; JK; 3S; 2S", contract="13NT") == 2
    assert legal(lead(rules, f"JK JR|2C 3C{REST}")) == {"JK=S", "JK=C", "JR=H", "JR=D"}


@example(mighty.Jokers(other_needs_colour=False))
def test_the_weaker_joker_in_any_colour(rules):
    assert winner(rules, "KD; JK; 4D; 3S; 2S") == 1


@example(mighty.Jokers(0))
def test_no_joker(rules):
    assert len(deal(rules).zones["kitty"]) == 2


@example(mighty.JokerCall())
def test_joker_call(rules):
    state = lead(rules, f"3C 2D|JK KC{REST}")
    assert legal(state) == {"2D", "3C", "3C call"}
    assert legal(play(state, "3C")) == {"JK", "KC"}
    assert why(play(state, "3C call"), "KC") == ("joker-call", "joker-called")
    assert winner(rules, "3C call; JK; 4C; 2D; 3D") == 2


def test_when_the_call_is_offered():
    hands = f"3C 2D|2S 3S{REST}"
    assert "3C call" in legal(lead(STANDARD, hands))  # the joker may be anywhere unplayed
    assert why(lead(STANDARD, hands, 1), "3C call") == ("joker-call", "no-call-now")
    assert why(lead(STANDARD, "3C|2S|4D|5D|6D", 10), "3C call") == ("joker-call", "no-call-now")
    gone = lead(STANDARD, hands, taken=["JK", "", "", "", ""])
    assert why(gone, "3C call") == ("joker-call", "joker-gone")


@example(mighty.JokerCall(after_joker=True))
def test_a_call_after_the_joker_has_gone_is_a_plain_lead(rules):
    gone = ["JK", "", "", "", ""]
    called = play(lead(rules, f"3C 2D|KC AS{REST}", taken=gone), "3C call")
    assert legal(called) == {"KC", "AS"}
    assert not ct.view(called, None).trick.called
    last = lead(rules, "3C|2S|4D|5D|6D", 10, taken=gone)
    assert why(last, "3C call") == ("joker-call", "no-call-now")


@example(mighty.Jokers(names_colour=True))
def test_a_led_joker_may_name_only_its_colour(rules):
    state = lead(rules, "JK 2D|2S 3C|4C 5D|6D 7D|KS 9H")
    assert legal(state) == {"2D", "JK=S", "JK=C", "JK=black"}
    assert ct.parse_move(state, "흑조 검정") == ct.parse_move(state, "joker 黒")
    state = play(state, "JK=black")
    assert legal(state) == {"2S", "3C"}
    state = play(state, "2S")  # the second card sets no suit
    assert ct.view(state, None).trick.suits == (ct.Suit.SPADES, ct.Suit.CLUBS)
    assert why(state, "5D") == (None, "follow-suit")
    assert ct.loads(ct.dumps(state)) == state
    assert winner(rules, "JK=black; 2S; KC; 2D; 3D") == 0
    assert winner(rules, "JK=black; 2S; KC; 2H; 3D") == 3
    assert winner(rules, "JK=black; 2S; KC; KS; AD", trick=10) == 2
    assert winner(rules, "JK=black; JR; KC; KS; AD", contract="13NT") == 0


def test_a_colour_cannot_bring_trumps_into_the_first_trick():
    rules = STANDARD | mighty.Jokers(names_colour=True)
    state = lead(rules | mighty.FirstTrickTrumps(joker_names_trump=False), f"JK JR|2S 3S{REST}", 1)
    assert legal(state) == {"JK=S", "JK=C", "JK=black", "JR=D"}
    assert why(state, "JR=red") == ("first-trick-trumps", "joker-names-trump")


@pytest.mark.parametrize("answer", [False, "", 0, None])
def test_a_falsy_answer_from_forbids_allows_the_move(answer):
    @attrs.frozen
    class Lenient(mighty.Rule):
        id = "club/lenient"

        def forbids(self, game, move):
            return "No hearts" if move == mighty.Play("JK", "H") else answer

    assert legal(lead(STANDARD | Lenient(), f"JK 2D|2S 3S{REST}")) == {"2D", "JK=S", "JK=D", "JK=C"}


@example(mighty.JokerCall("2C", "3H"))
def test_other_callers(rules):
    assert "2C call" in legal(lead(rules, f"2C 3H|JK KC{REST}"))
    assert "3H call" in legal(lead(rules, f"2C 3H|JK KC{REST}", contract="13C"))


def test_each_joker_has_its_own_caller():
    state = lead(TWO_JOKERS, f"3C 3D|JK JR{REST}")
    assert legal(play(state, "3C call")) == {"JK"}
    assert legal(play(state, "3D call")) == {"JR"}


@example(mighty.JokerCall(red_card="2H", red_alternate="2D"), TWO_JOKERS)
def test_other_callers_of_the_red_joker(rules):
    assert "2D call" in legal(lead(rules, f"2H 2D|JK JR{REST}"))
    assert "2H call" in legal(lead(rules, f"2H 2D|JK JR{REST}", contract="13S"))


@example(mighty.JokerCall(first_trick=True, shield=False))
def test_a_call_on_the_first_trick_with_no_shield(rules):
    assert legal(play(lead(rules, f"3C 2D|JK AS{REST}", 1), "3C call")) == {"JK"}


def test_the_mighty_shields_a_called_joker_where_it_is_otherwise_barred():
    rules = STANDARD | mighty.JokerCall(first_trick=True)
    state = lead(
        rules | mighty.FirstAndLastTrick(mighty_first="not-played"), f"3C 2D|JK AS{REST}", 1
    )
    assert legal(play(state, "3C")) == {"JK"}
    assert legal(play(state, "3C call")) == {"JK", "AS"}
    assert play(state, "3C call; AS; 4D; 6D; 8D").tricks[-1].winner == 0


@example(mighty.JokerCall(keeps_power=True))
def test_a_called_joker_keeps_its_power(rules):
    assert winner(rules, "3C call; JK; 4C; 2H; 3D") == 1


@example(mighty.FirstTrickTrumps())
def test_no_trump_lead_on_the_first_trick(rules):
    state = lead(rules, f"2H AS|3H 2C{REST}", 1)
    assert why(state, "2H") == ("first-trick-trumps", "first-trick-trump-lead")
    assert legal(play(state, "AS")) == {"3H", "2C"}
    assert "2H" in legal(lead(rules, f"2H AS|3H 2C{REST}", 2))
    assert "2H" not in legal(lead(rules, f"2H JK|3H 2C{REST}", 1))


@example(mighty.FirstTrickTrumps("not-played"))
def test_no_trumping_on_the_first_trick(rules):
    state = lead(rules, f"2S JK|3H 2C{REST}", 1)
    assert legal(play(state, "2S")) == {"2C"}
    assert legal(play(state, "JK=H")) == {"3H"}


@example(mighty.FirstTrickTrumps(unless_only="trumps-and-jokers", joker_names_trump=False))
def test_trumps_with_only_the_joker_beside_them(rules):
    assert legal(lead(rules, f"2H JK|3H 2C{REST}", 1)) == {"2H", "JK=S", "JK=D", "JK=C"}
    assert legal(lead(rules, f"2H AS|3H 2C{REST}", 1)) == {"AS"}


@example(mighty.FirstTrickTrumps(unless_only="trumps-jokers-and-mighty"))
def test_trumps_with_only_the_mighty_beside_them(rules):
    assert legal(lead(rules, f"2H AS|3H 2C{REST}", 1)) == {"2H", "AS"}


@example(mighty.FirstAndLastTrick())
def test_the_joker_has_no_power_first_and_last(rules):
    assert [winner(rules, "2C; JK; 4C; 2D; 3D", trick) for trick in (1, 2, 9, 10)] == [2, 1, 1, 2]
    assert winner(rules, "2C; AS; 4C; 2D; 3D", 1) == 1


@example(mighty.FirstAndLastTrick("full-power", "full-power", "powerless", "powerless"))
def test_a_powerless_mighty_is_a_plain_ace(rules):
    for trick in 1, 10:
        assert winner(rules, "2C; JK; 4C; AS; 3D", trick) == 1
        assert winner(rules, "2S; KS; 4C; AS; 3D", trick) == 3
    assert "AS" in legal(play(lead(rules, f"2C 3C|AS 4C{REST}", 1), "2C"))


@example(mighty.FirstAndLastTrick(joker_first="not-led", mighty_first="not-led"))
def test_not_led_to_the_first_trick(rules):
    assert legal(lead(rules, f"JK AS 2C|2S 3S 3C{REST3}", 1)) == {"2C"}
    assert legal(play(lead(rules, f"2C 3C|AS JK{REST}", 1), "2C")) == {"AS", "JK"}


@example(mighty.FirstAndLastTrick(joker_first="not-played", mighty_first="not-played"))
def test_not_played_to_the_first_trick(rules):
    state = play(lead(rules, f"3C 2S 3S|AS JK 2D{REST3}", 1), "3C")
    assert legal(state) == {"2D"}
    assert why(state, "JK") == ("first-and-last-trick", "card-not-played")


def test_a_call_beats_the_ban_and_bans_that_leave_nothing_are_lifted():
    rules = ct.preset("mighty/network-daegu")
    assert legal(play(lead(rules, f"3C 2S 3S|AS JK 2C{REST3}", 1), "3C call")) == {"JK", "AS"}
    assert {"2H", "JK=S"} < legal(lead(rules, f"2H JK|2S 3S{REST}", 1))


@example(BANNED)
def test_cards_barred_from_the_last_trick_go_early(rules):
    assert legal(play(lead(rules, f"2C 3C 4C|AS JK 5C{REST3}", 8), "2C")) == {"AS", "JK"}
    assert legal(play(lead(rules, f"2C 3C 4C|JK 6C 5C{REST3}", 8), "2C")) == {"JK", "5C", "6C"}
    state = play(lead(rules, f"2C 3C|JK 5C{REST}", 9), "2C")
    assert why(state, "5C") == ("first-and-last-trick", "play-early")


@example(mighty.FirstAndLastTrick(mighty_last="not-played", play_early=False))
def test_a_barred_card_that_is_kept_is_played_without_power(rules):
    assert legal(play(lead(rules, f"2C 3C|AS 5C{REST}", 9), "2C")) == {"AS", "5C"}
    assert winner(rules, "2C; AS; 4C; 2D; 3D", 10) == 2


@example(mighty.PowerlessJokerLead())
def test_the_second_player_takes_an_unfollowed_joker(rules):
    assert winner(rules, "JK=S; 2D; KD; 5C; 4C", 10) == 1
    assert winner(rules, "JK=S; 2D; KD; 2S; 4C", 10) == 3
    assert winner(rules, "JK=S; 2D; KD; 5C; 4C", 9) == 0


@example(mighty.PowerlessJokerLead("sets-suit"))
def test_the_second_card_sets_the_suit(rules):
    state = lead(rules, "JK 2C|2D 3C|KD 4C|5C 6C|7C 8C", 1)
    assert legal(state) == {"JK", "2C"}
    assert legal(play(state, "JK; 2D")) == {"KD"}
    assert play(state, "JK; 2D; KD; 5C; 7C").turn == 2


@example(mighty.PowerlessJokerLead("sets-winning-suit"))
def test_the_second_card_sets_only_the_winning_suit(rules):
    assert winner(rules, "JK=S; 2D; KD; KS; 4C", 10) == 2


def claiming(rules, hand, gone="AS JK", **options):
    return lead(rules, f"{hand}|2C KC{REST}", 9, taken=[gone, "", "", "", ""], **options)


@example(mighty.Claim())
def test_claim(rules):
    state = play(claiming(rules, "AH KH"), "claim")
    assert state.outcome.points == 4
    assert events(state, None, ct.CardsShown)[0].cards == ct.CardSet("AH KH")
    assert "claim" in legal(claiming(rules, "AH KH", declarer=1, leader=0))


@pytest.mark.parametrize(
    ("hand", "gone", "contract", "sure"),
    [
        ("AS JK", "", "13H", True),
        ("AH JK", "", "13H", False),
        ("AH KH", "AS", "13H", False),
        ("AH QH", "AS JK", "13H", False),
        ("AH QH", "AS JK KH", "13H", True),
        ("AH AD", "AS JK", "13H", False),
        ("AH AD", "AS JK", "13NT", True),
    ],
)
def test_a_claim_is_judged_against_all_unseen_cards(hand, gone, contract, sure):
    state = claiming(STANDARD | mighty.Claim(), hand, gone, contract=contract)
    assert ("claim" in legal(state)) == sure


@example(mighty.Claim(declarer_only=True))
def test_only_the_declarer_claims(rules):
    assert "claim" not in legal(claiming(rules, "AH KH", declarer=1, leader=0))


@example(mighty.HiddenPiles())
def test_hidden_piles(rules):
    view = ct.view(play(lead(rules, f"KC AC|2C 3C{REST}"), "KC; 2C; 4D; 6D; 8D"), 1)
    assert (list(view.face_up), view.points) == (["table"], (1, 0, 0, 0, 0))
