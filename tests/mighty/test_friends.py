"""The kinds of friend, and when each is known."""

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import STANDARD, deal, events, example, lead, legal, play, until, why


def calling(rules, script="bid 14H; pass; pass; pass; pass"):
    """The declarer holds ♥K and has buried ♦K. Player 2 holds the mighty."""
    return play(deal(rules, "KH KD 2C 3C", "", "AS"), script + "; 14H; KD 2C 3C")


def sides(state, player):
    return "".join(side[:3].title() for side in ct.view(state, player).sides)


@example(mighty.FriendByCard())
def test_only_the_holder_knows_until_the_card_is_played(rules):
    assert sum(bool(move.cards) for move in ct.legal_moves(calling(rules))) == 53
    state = play(calling(rules), "friend AS")
    assert state.friends == (2,)
    assert [len(events(state, p, mighty.FriendFound)) for p in range(5)] == [0, 0, 1, 0, 0]
    assert sides(state, 2) == "DecDefFriDefDef"
    assert sides(state, 1) == "DecDefUnkUnkUnk"
    assert sides(state, 0) == sides(state, None) == "DecUnkUnkUnkUnk"


def test_the_friend_is_known_in_mid_trick():
    state = play(lead(STANDARD, "2C|AS|4C|5C|6C", friend="AS"), "2C; AS")
    assert events(state, None, mighty.FriendFound) == [mighty.FriendFound(None, 1)]
    assert sides(state, None) == "DecFriDefDefDef"


@pytest.mark.parametrize("card", ["KH", "KD"])
def test_an_own_or_buried_card_is_a_secret_solo(card):
    state = play(calling(STANDARD), f"friend {card}")
    assert (sides(state, 0), sides(state, None)) == ("DecDefDefDefDef", "DecUnkUnkUnkUnk")
    outcome = until(state, "over").outcome
    assert (outcome.result.friends, outcome.result.alone) == ((), False)
    assert sorted(map(abs, outcome.shares)) == [1, 1, 1, 1, 4]


def test_points_won_while_hidden_count_for_the_declarer():
    state = lead(STANDARD, "2C 2D|AC 3D|KC 4D|4C 5D|5C 6D", friend="3D")
    assert play(state, "2C; AC; KC; 4C; 5C; 3D; 4D; 5D; 6D; 2D").outcome.points == 2


@example(mighty.FriendByCard(joker=False, discarded=False))
def test_no_joker_and_no_buried_card(rules):
    assert why(calling(rules), "friend JK") == ("friend-by-card", "no-joker-friend")
    assert why(calling(rules), "friend KD") == ("friend-by-card", "discarded-card")
    assert not why(calling(rules), "friend KH")


@example(mighty.FriendByCard(own_card="forbidden"))
def test_no_own_card(rules):
    assert why(calling(rules), "friend KH") == ("friend-by-card", "own-card")
    assert why(calling(rules), "friend KD")


@example(mighty.FriendByCard(own_card="open-solo"))
def test_an_own_card_is_an_announced_solo(rules):
    for card in "KH", "KD":
        state = play(calling(rules), f"friend {card}")
        assert sides(state, None) == "DecDefDefDefDef"
        assert until(state, "over").outcome.result.alone


@example(mighty.FirstTrickFriend())
def test_first_trick_friend(rules):
    assert "friend first-trick" in legal(calling(rules))
    state = lead(rules, "2C 9C|3C 2D|8C 3D|4C 4D|5C 5D", 1, friend="first-trick")
    assert sides(state, 2) == "DecUnkUnkUnkUnk"
    assert sides(play(state, "2C; 3C; 8C; 4C; 5C"), None) == "DecDefFriDefDef"
    alone = play(state, "9C; 3C; 8C; 4C; 5C")
    assert events(alone, None, mighty.LeftAlone)
    assert not until(alone, "over").outcome.result.alone


@example(mighty.LastTrickFriend())
def test_last_trick_friend(rules):
    assert "friend last-trick" in legal(calling(rules))
    state = lead(rules, "2C|3C|4C|9C|5C", 10, friend="last-trick")
    assert until(state, "over").outcome.result.friends == (3,)


@example(mighty.FriendBySeat())
def test_friend_by_seat(rules):
    assert why(calling(rules), "friend player 0")
    assert sides(play(calling(rules), "friend player 3"), None) == "DecDefDefFriDef"


@example(mighty.FriendBySeat(bidders_only=True))
def test_only_a_bidder_by_seat(rules):
    state = calling(rules, "13S; pass; 13NT; pass; pass; 14H; pass")
    assert {move for move in legal(state) if "player" in move} == {"friend player 2"}


@example(mighty.NoFriend())
def test_no_friend(rules):
    state = play(calling(rules), "friend none")
    assert events(state, None, mighty.LeftAlone) == [mighty.LeftAlone("no-friend", 0)]
    assert until(state, "over").outcome.result.alone


@example(mighty.FriendReveal())
def test_a_scoring_friend_is_revealed(rules):
    state = lead(rules, "2C 2D|9C AS|TC 4C|5C 5D|6C 6D", friend="AS")
    assert sides(play(state, "2C; 9C; 4C; 5C; 6C"), None) == "DecUnkUnkUnkUnk"
    state = lead(rules, "2C 2D|KC AS|TC 4C|5C 5D|6C 6D", friend="AS")
    assert sides(play(state, "2C; KC; 4C; 5C; 6C"), None) == "DecFriDefDefDef"


@example(mighty.FriendReveal(on_card=False, on_joker=True))
def test_only_winning_reveals(rules):
    state = lead(rules, "2C 2D|JK 7C|9C 4C|5C 5D|6C 6D", friend="7C")
    assert sides(play(state, "2C; 7C; 9C; 5C; 6C"), None) == "DecUnkUnkUnkUnk"
    assert sides(play(state, "2C; JK; 9C; 5C; 6C"), None) == "DecFriDefDefDef"
