"""From one game to the next."""

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import BLANK, STANDARD, deal, declare, example, lead, play, scored, until


def finish(state):
    return until(declare(state, "20S"), "over")


def next_opener(rules, friend):
    state = lead(rules, "2C|3C|4C|5C|6C", 10, declarer=2, friend=friend)
    return ct.next_game(until(state, "over")).turn


@example(mighty.NextOpener())
def test_the_friend_opens_or_else_the_declarer(rules):
    assert (next_opener(rules, "6C"), next_opener(rules, "none")) == (4, 2)


@example(mighty.NextOpener("declarer"))
def test_the_declarer_opens(rules):
    assert next_opener(rules, "6C") == 2


@example(mighty.NextOpener("next-seat", "next-seat"))
def test_the_next_seat_opens(rules):
    assert next_opener(rules, "6C") == 1
    assert ct.next_game(play(deal(rules, opener=4), "pass;" * 5)).turn == 0


@example(mighty.NextOpener("random"))
def test_a_random_opener(rules):
    games = (lead(rules, "2C|3C|4C|5C|6C", 10, seed=seed) for seed in range(30))
    assert {ct.next_game(until(game, "over")).turn for game in games} == set(range(5))


@example(mighty.NextOpener(claimant_opens=True), STANDARD | mighty.ClaimedMisdeal())
def test_the_claimant_opens(rules):
    assert ct.next_game(play(deal(rules, "", BLANK + " 3D"), "pass; misdeal")).turn == 1


@example(mighty.MatchLength(games=2), without=True)
def test_redeals_do_not_count_towards_the_length(rules):
    first = finish(mighty.new_game(rules, seed=1))
    redealt = play(ct.next_game(first), "pass;" * 5)
    last = finish(ct.next_game(redealt))
    assert (last.match.is_over, last.match.game_number) == (True, 3)
    assert last.match.totals == tuple(map(int.__add__, first.outcome.scores, last.outcome.scores))
    with pytest.raises(ct.SetupError, match="match is over"):
        ct.next_game(last)


def test_a_match_length_is_three_games_unless_it_says_otherwise():
    state = finish(mighty.new_game(STANDARD | mighty.MatchLength(), seed=1))
    while not state.match.is_over and state.match.game_number < 10:
        state = finish(ct.next_game(state))
    assert state.match.games_played == 3


@example(mighty.MatchLength(target=12))
def test_first_to_a_target(rules):
    assert scored(rules, "15H", 17).match.winners == (0,)
    assert not scored(rules, "15H", 16).match.is_over


@example(mighty.Bankroll())
def test_the_match_ends_when_somebody_is_broke(rules):
    assert scored(rules, "20H", 7, "none").match.is_over
    assert not scored(rules, "20H", 8, "none").match.is_over


@example(mighty.Bankroll(4, ends_when_broke=False, no_debt=True))
def test_the_winners_absorb_what_cannot_be_paid(rules):
    state = scored(rules, "15H", 17)
    assert (state.outcome.scores, state.match.is_over) == ((8, 4, -4, -4, -4), False)


@example(mighty.Reseat())
def test_reseating_changes_the_playing_order(rules):
    state = until(declare(mighty.new_game(rules, seed=3)), "over")
    assert len({(0, 1, 2, 3, 4), state.seating, ct.next_game(state).seating}) == 3
    at = state.seating.index(0)
    assert state.tricks[0].players == state.seating[at:] + state.seating[:at]


def test_people_join_and_leave_between_games():
    state = ct.next_game(finish(mighty.new_game(seed=1)), players=4)
    assert (state.match.totals, len(ct.view(state, 0).deck)) == ((0, 0, 0, 0), 43)
