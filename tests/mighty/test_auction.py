"""The auction and its house rules."""

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import STANDARD, deal, declare, example, legal, play, scored, stake, why

ALL_PASS = "pass;" * 5


def test_there_are_forty_opening_bids_and_a_pass():
    moves = ct.legal_moves(deal(STANDARD))
    assert len(moves) == 41
    assert [str(move) for move in moves[:3]] == ["pass", "bid 13S", "bid 13H"]


def test_no_trump_wins_ties_and_suits_are_not_ranked():
    state = play(deal(STANDARD), "15C")
    assert why(state, "15S") == (None, "bid-not-higher")
    assert min(legal(play(state, "15NT"))) == "bid 16C"


def test_only_twenty_no_trump_ends_the_auction():
    state = play(deal(STANDARD), "20S")
    assert legal(state) == {"pass", "bid 20NT"}
    state = play(state, "20NT")
    assert (state.phase, state.declarer, len(state.hands[1])) == ("contract", 1, 13)


def test_the_opener_speaks_first_and_again_after_a_redeal():
    state = deal(STANDARD, opener=3)
    assert state.turn == 3
    state = play(state, ALL_PASS)
    assert (state.match.games_played, ct.next_game(state).turn) == (0, 3)


@example(mighty.MinimumBid())
def test_minimum_bid(rules):
    assert why(deal(rules), "13NT") == ("minimum-bid", "bid-too-low")
    assert stake(rules, "15H", 15) == 2


@example(mighty.MinimumBid(12, scored_as=14))
def test_a_lower_minimum_scored_from_another(rules):
    assert "bid 12S" in legal(deal(rules))
    assert stake(rules, "15H", 15) == 2


@example(mighty.MaximumBid())
def test_a_run_makes_a_bid_above_twenty(rules):
    assert declare(deal(rules), "25S").contract == mighty.Contract(25, "S")
    assert scored(rules, "22S", 20).outcome.result.made


@example(mighty.MaximumBid(23, made_by_run=False))
def test_a_bid_above_twenty_that_cannot_be_made(rules):
    assert why(deal(rules), "24S") == ("maximum-bid", "bid-too-high")
    assert scored(rules, "22S", 20).outcome.scores == (-4, -2, 2, 2, 2)


@example(mighty.NoTrump(allowed=False), without=True)
def test_without_no_trump(rules):
    assert why(deal(rules), "13NT") == ("no-trump", "no-no-trump")
    state = play(deal(rules), "20S")
    assert legal(state) == {"contract 20S"}


@example(mighty.NoTrump(rank="no-edge"))
def test_no_trump_with_no_edge(rules):
    assert why(play(deal(rules), "15S"), "15NT")
    assert not why(play(deal(rules), "15NT"), "16S")


@example(mighty.NoTrump(rank="one-more"))
def test_no_trump_counts_one_more(rules):
    assert why(play(deal(rules), "14NT"), "15S")
    assert why(play(deal(rules), "15S"), "14NT")
    assert why(play(deal(rules), "19NT"), "20S")


@example(mighty.NoTrump(rank="one-more-under-top", scored_lower=True))
def test_a_suit_twenty_still_beats_nineteen_no_trump(rules):
    assert why(play(deal(rules), "14NT"), "15S")
    assert not why(play(deal(rules), "19NT"), "20S")
    assert scored(rules, "15NT", 15).outcome.base == 6


@example(mighty.NoTrump(opens_lower=True, scored_lower=True))
def test_no_trump_opens_lower(rules):
    assert {"bid 12NT", "bid 12S"} & legal(deal(rules)) == {"bid 12NT"}
    assert "bid 12NT" not in legal(play(deal(rules), "13S"))
    assert [scored(rules, f"{n}NT", 15).outcome.result.minimum for n in (12, 13, 14)] == [
        13,
        12,
        13,
    ]


@example(mighty.ReEntry())
def test_re_entry(rules):
    state = play(deal(rules), "pass; 13H; pass; pass; pass")
    assert (state.phase, state.turn) == ("auction", 0)
    assert play(state, "pass").declarer == 1
    assert play(state, "14S; pass").turn == 2


@example(mighty.OpenerMustBid())
def test_opener_must_bid(rules):
    assert why(deal(rules), "pass") == ("opener-must-bid", "opener-must-bid")
    assert "pass" in legal(play(deal(rules), "13S"))


@example(mighty.AuctionEnd())
def test_any_twenty_ends_the_auction(rules):
    assert play(deal(rules), "20C").declarer == 0


@example(mighty.AuctionEnd(None), without=True)
def test_only_passes_end_the_auction(rules):
    assert legal(play(deal(rules), "20NT")) == {"pass"}


@example(mighty.AllPass())
def test_the_kitty_is_turned_up_once(rules):
    state = play(deal(rules, kitty="AS 2H 3D"), ALL_PASS)
    assert ct.view(state, None).seen == {"kitty": ct.CardSet("AS 2H 3D")}
    assert (state.turn, min(legal(state))) == (0, "bid 13C")
    assert play(state, ALL_PASS).outcome.redeal


@example(mighty.AllPass("bid-lower", lower_by=2))
def test_a_second_auction_from_lower(rules):
    state = play(deal(rules), ALL_PASS + "pass")
    assert (state.turn, min(legal(state))) == (1, "bid 11C")
    assert ct.view(state, None).seen == {}


@example(mighty.AllPass("opener-again"))
def test_one_more_turn_for_the_opener(rules):
    state = play(deal(rules), ALL_PASS)
    assert play(state, "12S").declarer == 0
    assert play(state, "pass").outcome.redeal
