"""What each player is shown, and what stays hidden."""

import json
import pickle

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import (
    BLANK,
    STANDARD,
    deal,
    declare,
    events,
    lead,
    play,
    until,
)

REST = "|4D 5D|6D 7D|8D 9D"


def shown(state, player):
    view = ct.view(state, player)
    return view, view.to_dict(), ct.events(state, player), repr(state)


def twins(rules, one, other, *given, **options):
    """Return two games whose deals differ in the places of two cards, and in the seed."""
    first = deal(rules, *given, **options)
    swap = {ct.Card(one): ct.Card(other), ct.Card(other): ct.Card(one)}
    hands = [[swap.get(card, card) for card in hand] for hand in first.hands]
    return first, mighty.new_game(rules, hands=hands, seed=99)


def assert_alike(states, viewers, script):
    for text in ("", *script.split(";")):
        states = [play(state, text) for state in states]
        for viewer in viewers:
            assert shown(states[0], viewer) == shown(states[1], viewer), (viewer, text)


OPENING = "14H; pass; pass; pass; pass; 14H; 2C 3C 4C; friend AS; 5C"


def test_who_holds_the_called_card_is_hidden():
    states = twins(STANDARD, "AS", "KS", "2C 3C 4C 5C", "", "AS", "KS")
    assert_alike(states, [0, 1, 4, None], OPENING)
    assert ct.view(play(states[0], OPENING), 2).sides != ct.view(play(states[1], OPENING), 2).sides


def test_a_self_call_looks_like_any_other():
    assert_alike(twins(STANDARD, "AS", "KS", "2C 3C 4C 5C KS", "", "AS"), [1, 3, 4, None], OPENING)


def test_buried_points_are_hidden():
    state = play(declare(deal(STANDARD, "2C 3C 4C 5C KS KD")), "14H")
    states = [play(state, f"discard 2C {cards}") for cards in ("3C 4C", "KS KD")]
    assert_alike(states, [1, 2, None], "friend AS; 5C")
    assert ct.view(states[1], 0).discard == ct.CardSet("2C KS KD")


def test_a_misdeal_round_does_not_tell_who_could_claim():
    rules = STANDARD | mighty.ClaimedMisdeal("before-bids")
    states = twins(rules, "3D", "KC", "", BLANK + " 3D", "KC")
    assert_alike(states, [0, 3, None], "decline;" * 5 + "pass")


def test_a_miss_does_not_tell_where_the_card_is():
    states = twins(STANDARD, "2C", "3C", "3C", players=6, kitty="2C")
    assert_alike(states, [1, None], "14H; pass; pass; pass; pass; pass; kill 2C")


def test_each_survivor_sees_only_their_own_new_cards():
    before = declare(deal(STANDARD, "", "", "AH", players=6))
    state = play(before, "kill AH")
    seen = [event.cards for event in events(state, 1, ct.CardsMoved) if event.cards]
    assert seen == [state.hands[1] - before.hands[1]]
    assert not any(event.cards for event in events(state, None, ct.CardsMoved))


def test_a_turned_up_kitty_is_not_taken_for_the_discard():
    state = play(deal(STANDARD | mighty.AllPass(), "2D 3D 4D", kitty="2C 3C 4C"), "pass;" * 5)
    state = play(declare(state), "14H; 2D 3D 4D")
    assert ct.view(state, 1).seen == {}
    assert ct.view(state, 0).seen == {"discard": ct.CardSet("2D 3D 4D")}


def test_a_refusal_does_not_tell_where_a_card_is():
    states = [
        play(state, OPENING) for state in twins(STANDARD, "KS", "2D", "2C 3C 4C 5C", "", "KS", "2D")
    ]
    for card in ct.ALL_CARDS:
        one, other = (ct.why_illegal(state, mighty.Play(card)) for state in states)
        assert one == other


def test_the_public_facts():
    state = play(
        deal(STANDARD, "2C 3C 4C AC", "KC", "5C", "6C", "7C"),
        "13S; 14D; pass; pass; pass; 15H; pass",
    )
    state = play(state, "15H; 2C 3C 4C; friend JK; AC; KC; 5C; 6C; 7C")
    view = ct.view(state, 3)
    assert [f"{player} {move}" for player, move in view.auction[:2]] == ["0 bid 13S", "1 bid 14D"]
    assert (view.declarer, str(view.contract), str(view.friend_call)) == (
        0,
        "contract 15H",
        "friend JK",
    )
    assert (view.points, view.trick.number, view.tricks[0].winner) == ((2, 0, 0, 0, 0), 2, 0)
    assert view.played == view.face_up["taken 0"] == ct.CardSet("AC KC 5C 6C 7C")
    data = json.loads(json.dumps(view.to_dict()))
    assert (data["tricks"][0]["plays"][:2], data["trick"]["trump"], data["discard"]) == (
        ["AC", "KC"],
        "H",
        [],
    )
    assert pickle.loads(pickle.dumps(view)) == view


def test_the_events_of_an_auctions_end():
    state = declare(deal(STANDARD, kitty="2C 3C 4C"))
    assert [event.message(names="ABCDE") for event in ct.events(state, 1)] == [
        "E: pass",
        "A is the declarer, with 14 hearts",
        "From the kitty to A: 3 cards",
    ]
    assert ct.events(state, 0)[-1].cards == ct.CardSet("2C 3C 4C")


def test_the_events_of_a_games_end():
    state = until(lead(STANDARD, "2C|3C|4C|5C|KC", 10, friend="KC"), "over")
    kinds = [event.kind for event in ct.events(state, None)]
    assert kinds == ["move-made", "friend-found", "trick-won", "points-counted", "game-ended"]


def test_a_view_says_which_card_would_win():
    state = lead(STANDARD, f"3C 2D|JK KC{REST}", leader=0)
    view, card = ct.view(state, None), ct.Card
    assert view.winner_after() is None
    assert view.winner_after(card("3C"), card("JK")) == 1
    assert view.winner_after(mighty.Play("3C", call=True), card("JK")) == 0
    view = ct.view(play(state, "3C; KC"), 2)
    assert [view.winner_after(*map(card, more)) for more in ([], ["4D"], ["2H"], ["2H", "AS"])] == [
        1,
        1,
        2,
        3,
    ]
    assert view.ranking() == (
        ct.CardSet("AS"),
        ct.CardSet("JK"),
        ct.Suit.HEARTS.cards,
        ct.Suit.CLUBS.cards,
    )
    with pytest.raises(ct.SetupError, match="room for 3"):
        view.winner_after(*map(card, ["2H", "3H", "4H", "5H"]))
    with pytest.raises(ct.SetupError, match="No trick"):
        ct.view(deal(STANDARD), 0).ranking()
