"""Two to eight players."""

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import STANDARD, deal, declare, events, example, lead, play, until, why


def killing(rules, players=6):
    """Player 0 holds ♠K, player 2 ♥A and ♥K, player 3 ♦A, and the kitty ♣2."""
    return declare(deal(rules, "KS", "", "AH KH", "AD", players=players, kitty="2C"))


def sizes(state):
    return [len(hand) for hand in state.hands]


@pytest.mark.parametrize(
    ("players", "deck", "hand", "kitty", "lowest", "caller"),
    [
        (3, 33, 10, 3, 11, "7C"),
        (4, 43, 10, 3, 14, "3C"),
        (5, 53, 10, 3, 13, "3C"),
        (6, 53, 8, 5, 13, "3C"),
        (7, 53, 7, 4, 13, "3C"),
        (8, 53, 10, 3, 13, "3C"),
    ],
)
def test_the_standard_game_goes_by_the_count_alone(players, deck, hand, kitty, lowest, caller):
    view = ct.view(mighty.new_game(players=players, seed=1), 0)
    found = len(view.deck), len(view.hand), view.zone_sizes["kitty"], view.legal_moves[1].number
    assert (*found, str(view.callers)) == (deck, hand, kitty, lowest, caller)


@example(mighty.Draft())
def test_draft(rules):
    state = mighty.new_game(rules, players=2, seed=1, opener=1)
    shown, hidden = state.zones["draft-shown"], state.zones["draft-hidden"]
    assert (ct.view(state, 1).seen, ct.view(state, 0).seen) == ({"draft-shown": shown}, {})
    assert play(state, "keep hidden").hands[1] == hidden
    assert ct.view(play(state, "keep shown"), 1).seen == {}
    state = play(state, "keep shown;" * 26)
    assert (sizes(state), len(state.zones["kitty"]), state.turn) == ([13, 13], 1, 1)
    assert {move.number for move in ct.legal_moves(state)[1:]} == set(range(7, 14))
    state = until(declare(state, "7S"), "over")
    assert len(state.tricks) == state.outcome.result.total == 13
    assert state.outcome.points == [trick.winner for trick in state.tricks].count(1)


def test_two_may_be_given_finished_hands():
    hands = [ct.Suit.SPADES.cards, ct.Suit.HEARTS.cards]
    state = mighty.new_game(ct.preset("mighty/network-2"), hands=hands, seed=1)
    assert (state.phase, len(state.zones["kitty"]), len(state.zones["aside"])) == ("auction", 1, 26)
    assert ct.loads(ct.dumps(state)) == state


@example(mighty.ThreePlayers())
def test_three_have_no_friend_and_no_double(rules):
    state = until(declare(deal(rules, players=3), "11C"), "discard")
    assert ct.view(state, None).callers == ct.CardSet("7S")
    state = ct.apply(state, ct.legal_moves(state)[0])
    assert state.phase == "play"
    assert not until(state, "over").outcome.result.alone


def _low_rank(rank):
    @example(mighty.ThreePlayers(rank))
    def test(rules):
        view = ct.view(mighty.new_game(rules, players=3), None)
        assert (len(view.deck), str(view.callers)) == (33, rank + "C")

    return test


test_twos, test_threes, test_fours, test_fives, test_sixes = map(_low_rank, "23456")


@example(mighty.FourPlayers())
def test_both_callers_survive_among_four(rules):
    def low_cards(rules):
        deck = ct.view(mighty.new_game(rules, players=4), None).deck
        return {str(card) for card in deck if card.rank in ("2", "3", "4")}

    assert low_cards(rules) == low_cards(rules - "joker-call") == {"3C", "3S"}
    assert low_cards(rules | mighty.JokerCall(alternate="3H")) == {"3C", "3H"}


@example(mighty.Kill())
def test_kill(rules):
    before = killing(rules)
    missed = play(before, "kill 2C; kill KS")
    assert [e.text.code for e in events(missed, None, ct.Announced)] == ["kill-missed"]
    assert len(ct.legal_moves(missed)) == 51
    state = play(missed, "kill AH")
    assert (sizes(state), state.active) == ([13, 10, 0, 10, 10, 10], (0, 1, 3, 4, 5))
    assert all(before.hands[player] < state.hands[player] for player in state.active)
    state = until(state, "over")
    assert state.outcome.scores[2] == 0
    assert [len(trick.plays) for trick in state.tricks] == [5] * 10


def test_the_reshuffle_comes_from_the_secret_and_is_saved():
    hands = deal(STANDARD, "", "", "AH", players=6).hands
    games = [mighty.new_game(hands=hands, seed=seed) for seed in (1, 1, 2)]
    one, same, other = (play(declare(game), "kill AH") for game in games)
    assert one.hands == same.hands != other.hands
    assert ct.loads(ct.dumps(one)).hands == one.hands


def test_among_seven_no_card_moves_until_the_second_kill():
    state = play(killing(STANDARD, 7), "kill AH; kill KH")
    assert (sizes(state), len(state.active)) == ([7] * 7, 6)
    assert sizes(play(state, "kill AD")) == [13, 10, 0, 0, 10, 10, 10]


@example(mighty.Kill("suicide", own_card=False, bids_higher=1), STANDARD | mighty.AllPass())
def test_suicide(rules):
    assert why(deal(rules, players=6), "13S") == ("kill", "bid-too-low")
    assert why(killing(rules), "kill KS")
    state = play(killing(rules), "kill 2C")
    assert (state.turn, state.declarer, sizes(state)) == (1, None, [0, 10, 10, 10, 10, 10])
    assert play(state, "pass;" * 5).outcome.redeal
    state = declare(state, "13S")
    assert state.phase == "contract"
    assert until(state, "over").outcome.result.minimum == 13


def test_a_suicide_among_seven_leaves_one_kill_to_the_next_declarer():
    state = declare(play(killing(STANDARD | mighty.Kill("suicide"), 7), "kill 2C"))
    assert sizes(play(state, "kill AH")) == [0, 13, 0, 10, 10, 10, 10]


@example(mighty.NoKill())
def test_seven_with_two_friends(rules):
    state = until(killing(rules, 7), "friend")
    assert why(state, "friend AH") == ("no-kill", "friend-cards")
    shares = {}
    for call in "AH AD", "AH KH", "AH KS":
        end = until(play(state, f"friend {call}"), "over")
        assert len(end.tricks) == 7
        shares[call] = (end.friends, abs(end.outcome.shares[0]))
    assert shares == {"AH AD": ((2, 3), 2), "AH KH": ((2,), 4), "AH KS": ((2,), 4)}


def test_one_of_two_friends_does_not_know_the_other():
    state = lead(STANDARD | mighty.NoKill(), "2C|3C|4C|5C|6C|7C|8C", friend="3C 5C")
    assert ct.view(state, 1).sides[1:4] == ("friend", "unknown", "unknown")
    assert ct.view(play(state, "2C; 3C"), 3).sides[1:5] == (
        "friend",
        "defender",
        "friend",
        "defender",
    )


@example(mighty.NoKill(2, 1))
def test_other_numbers_of_friends(rules):
    assert (
        abs(until(play(until(killing(rules), "friend"), "friend AH AD"), "over").outcome.shares[0])
        == 1
    )
    assert not why(until(killing(rules, 7), "friend"), "friend AH")


@example(mighty.RestingPlayers())
def test_resting_replaces_the_kill(rules):
    assert sizes(mighty.new_game(rules, players=6)) == [10] * 5 + [0]


@example(mighty.RestingPlayers(8))
def test_the_resting_block_moves_up_after_a_played_game(rules):
    assert len(mighty.new_game(rules, players=7).active) == 7
    state, rested = mighty.new_game(rules, players=8, seed=1), []
    for _ in range(3):
        state = ct.next_game(play(state, "pass;" * 5))
        rested.append(set(range(8)) - set(state.active))
        assert state.turn in state.active
        state = until(declare(state), "over")
        assert not any(state.outcome.scores[player] for player in rested[-1])
        state = ct.next_game(ct.loads(ct.dumps(state)))
    assert rested == [{5, 6, 7}, {6, 7, 0}, {7, 0, 1}]


def test_a_resting_opener_hands_on_to_the_next_seat():
    assert mighty.new_game(players=8, opener=6).turn == 0


@example(mighty.TableSize())
def test_table_size(rules):
    assert rules.player_counts == (5, 8)


@example(mighty.TableSize([4, 6]))
def test_other_table_sizes(rules):
    assert rules.player_counts == (4, 6)
