"""Rules that change who leads, or move a called card."""

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import mighty, testing
from tests.mighty.table import STANDARD

HANDS = ["KD 4H 5H", "4D 4C 5C", "5D 6C 7C", "6D 8C 9C", "7D TC JC"]


@attrs.frozen
class LastCardLeads(mighty.Rule):
    """Whoever plays last to a trick leads the next."""

    id = "club/last-card-leads"

    def after_play(self, play):
        yield mighty.GiveTurn(play.player)


@attrs.frozen
class Levy(mighty.Rule):
    """After the first card, the declarer swaps the four of hearts for player 1's four of clubs."""

    id = "club/levy"

    def after_play(self, play):
        if len(play.played) == 1:
            yield ct.MoveCards(1, 0, ct.CardSet("4C"))
            yield ct.MoveCards(0, 1, ct.CardSet("4H"))


def test_a_rule_gives_the_lead_away():
    trick = ("KD", "4D", "5D", "6D", "7D")
    assert testing.play(testing.mighty_position(STANDARD, HANDS), *trick).turn == 0
    state = testing.play(testing.mighty_position(STANDARD | LastCardLeads(), HANDS), *trick)
    assert (state.turn, state.tricks[-1].winner) == (4, 0)
    assert ct.events(state, None)[-1] == ct.LeadGiven("club/last-card-leads", 4)
    testing.check_rule(LastCardLeads(), matches=3)


def test_receiving_the_called_card_does_not_tell_the_declarer_that_they_are_alone():
    state = testing.play(testing.mighty_position(STANDARD | Levy(), HANDS, friend="4C"), "KD")
    assert state.friends == (1,)
    assert ct.view(state, 0).sides == ("declarer", *["unknown"] * 4)


def test_two_cards_are_refused_as_such():
    state = testing.mighty_position(STANDARD, HANDS)
    with pytest.raises(ct.NotationError, match="more than one card"):
        ct.parse_move(state, "4H 5H")


@attrs.frozen
class Toast(mighty.Rule):
    """The table drinks to the five of diamonds."""

    id = "club/toast"

    def after_play(self, play):
        if play.move.card == ct.Card("5D"):
            yield ct.Announce(f"Card {len(play.trick.plays)} of the trick")


def test_a_rule_sees_each_card_as_it_is_played():
    state = testing.mighty_position(STANDARD | Toast(), HANDS)
    history = ct.view(testing.play(state, "KD", "4D", "5D", "6D", "7D"), None).history
    assert [event.message() for event in history if event.rule] == ["Card 3 of the trick"]
