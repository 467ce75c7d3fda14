"""Formulas, multipliers and the settlement."""

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.testing import mighty_position
from tests.mighty.table import BARE, POINTS, STANDARD, example, scored, stake, until

PAGAT, TICHU, LEAGUE = (ct.preset(f"mighty/{name}") for name in ("pagat", "tichu-kr", "league"))
FROM_14 = STANDARD | mighty.MinimumBid(14, scored_as=13) | mighty.BackRun(points=10)
FRIEND = "player 1"


@pytest.mark.parametrize(
    ("rules", "contract", "points", "friend", "scores"),
    [
        (PAGAT, "15D", 16, FRIEND, (10, 5, -5)),
        (PAGAT, "15D", 13, FRIEND, (-4, -2, 2)),
        (PAGAT, "16NT", 18, FRIEND, (32, 16, -16)),
        (PAGAT, "16NT", 13, FRIEND, (-12, -6, 6)),
        (PAGAT, "17H", 20, FRIEND, (44, 22, -22)),
        (PAGAT, "16NT", 17, "none", (112, -28, -28)),
        (PAGAT, "16NT", 15, "none", (-16, 4, 4)),
        (TICHU, "13S", 13, FRIEND, (4, 2, -2)),
        (TICHU, "15H", 17, FRIEND, (16, 8, -8)),
        (TICHU, "15H", 20, FRIEND, (44, 22, -22)),
        (TICHU, "15H", 12, FRIEND, (-6, -3, 3)),
        (TICHU, "14S", 9, FRIEND, (-20, -10, 10)),
        (TICHU, "16S", 18, "none", (40, -10, -10)),
        (FROM_14, "15H", 17, FRIEND, (12, 6, -6)),
        (FROM_14, "15H", 15, FRIEND, (8, 4, -4)),
        (FROM_14, "15H", 14, FRIEND, (-2, -1, 1)),
        (FROM_14, "15H", 10, FRIEND, (-20, -10, 10)),
        (STANDARD, "13H", 13, FRIEND, (0, 0, 0)),
        (STANDARD, "15H", 10, FRIEND, (-10, -5, 5)),
        (STANDARD, "15H", 9, FRIEND, (-24, -12, 12)),
        (STANDARD, "15H", 16, "none", (40, -10, -10)),
        (STANDARD, "15H", 16, "9C", (20, -5, -5)),
        (STANDARD, "15H", 14, "none", (-4, 1, 1)),
        (LEAGUE, "14C", 14, FRIEND, (1000, 500, -500)),
        (LEAGUE, "15D", 15, FRIEND, (1600, 800, -800)),
        (LEAGUE, "15S", 12, FRIEND, (-2400, -1200, 1200)),
        (LEAGUE, "14D", 12, FRIEND, (-1400, -700, 700)),
        (LEAGUE, "14NT", 12, "none", (-5600, 1400, 1400)),
        (LEAGUE, "14NT", 20, FRIEND, (6000, 3000, -3000)),
        (BARE, "15H", 17, FRIEND, (2, 1, -1)),
    ],
    ids=lambda value: "" if isinstance(value, ct.RuleSet) else None,
)
def test_worked_examples(rules, contract, points, friend, scores):
    assert scored(rules, contract, points, friend).outcome.scores == (*scores, scores[2], scores[2])


def test_worked_examples_for_other_counts():
    assert scored(STANDARD, "12H", 14, None, 3).outcome.scores == (8, -4, -4)
    assert scored(STANDARD, "15S", 16, FRIEND, 4).outcome.scores == (3, 3, -3, -3)
    hands, taken = ["9C", "8C", "9D", "", "8D", "9S"], [POINTS[:17], "", POINTS[17:], "", "", ""]
    six = mighty_position(STANDARD, hands, contract="15H", friend=FRIEND, taken=taken)
    assert until(six, "over").outcome.scores == (12, 6, -6, 0, -6, -6)


def test_the_outcome_explains_its_arithmetic():
    outcome = scored(PAGAT, "16NT", 17, "none").outcome
    assert [(m.rule, m.factor) for m in outcome.multipliers] == [
        ("no-friend-double", 2),
        ("no-trump-double", 2),
    ]
    assert [line.render(names="ABCDE") for line in outcome.explain()][:10] == [
        "A made 16 no-trump (points: 17)",
        "A announced playing alone",
        "Bid 16, points 17, minimum bid 13",
        "Score for a win: 2(16 − 13) + (17 − 16) → 7",
        "Base: 7",
        "No-friend factor: × 2",
        "No-trump double: × 2",
        "Stake: 28",
        "A: +4 × 28 = +112",
        "B: -1 × 28 = -28",
    ]


def _wins(formula, *stakes):
    @example(mighty.WinFormula(formula))
    def test(rules):
        assert (stake(rules, "15H", 17), stake(rules, "16H", 16)) == stakes

    return test


def _loses(formula, *stakes):
    @example(mighty.LossFormula(formula))
    def test(rules):
        assert (stake(rules, "15H", 11), stake(rules, "16H", 14)) == stakes

    return test


test_risk_reward = _wins("risk-reward", 6, 6)
test_risk_reward_plus_two = _wins("risk-reward-plus-two", 8, 8)
test_low_risk_reward = _wins("low-risk-reward", 5, 4)
test_bid_only = _wins("bid-only", 6, 8)
test_over_bid = _wins("over-bid", 2, 0)
test_over_bid_plus_one = _wins("over-bid-plus-one", 3, 1)
test_over_ten = _wins("over-ten", 7, 6)
test_over_thirteen = _wins("over-thirteen", 4, 3)
test_over_minimum = _wins("over-minimum", 4, 3)
test_over_minimum_plus_one = _wins("over-minimum-plus-one", 5, 4)
test_league_win = _wins("league", 1200, 1100)
test_shortfall = _loses("shortfall", 4, 2)
test_tooth_for_a_tooth = _loses("tooth-for-a-tooth", 6, 2)
test_pay_back = _loses("pay-back", 9, 8)
test_league_loss = _loses("league", 1400, 1300)


def test_thirteen_is_not_always_the_minimum_and_no_base_is_negative():
    low = STANDARD | mighty.MinimumBid(12)
    assert stake(low | mighty.WinFormula("over-minimum"), "12H", 14) == 2
    assert stake(low | mighty.WinFormula("over-thirteen"), "12H", 12) == 0


@example(mighty.WinFormula(at_least=1))
def test_a_win_pays_at_least_one(rules):
    assert stake(rules, "13H", 13) == 1


@example(mighty.StakeCap(), LEAGUE)
def test_cap(rules):
    assert stake(rules, "18NT", 19) == 2000


@example(mighty.StakeCap(30, 40, run_pays_cap=True))
def test_a_run_pays_the_cap(rules):
    assert (stake(rules, "13H", 20), stake(rules, "13NT", 20), stake(rules, "13H", 19)) == (
        30,
        40,
        6,
    )


@example(mighty.LostTwoAgainstTwo())
def test_the_declarer_pays_for_both(rules):
    assert scored(rules, "15H", 12, players=4).outcome.scores == (-6, 0, 3, 3)
    assert scored(rules, "15H", 16, players=4).outcome.scores == (3, 3, -3, -3)


@example(mighty.LostTwoAgainstTwo("half-more"))
def test_the_defenders_get_half_more(rules):
    assert scored(rules, "15H", 12, players=4).outcome.scores == (-7, -3, 5, 5)


@example(mighty.Run())
def test_run(rules):
    assert (stake(rules, "17H", 20), stake(rules, "17H", 19)) == (22, 10)


@example(mighty.Run("double-if-bid"))
def test_only_a_bid_run_doubles(rules):
    assert (stake(rules, "17H", 20), stake(rules, "20H", 20)) == (11, 28)


@example(mighty.Run("twenty"))
def test_a_run_is_worth_twenty(rules):
    assert stake(rules, "17H", 20) == 20


def _back_run(rule, contract, doubled_at):
    @example(rule)
    def test(rules):
        found = [scored(rules, contract, doubled_at + more).outcome.multipliers for more in (0, 1)]
        assert list(map(len, found)) == [1, 0]

    return test


test_back_run = _back_run(mighty.BackRun(), "15H", 9)
test_back_run_at_ten = _back_run(mighty.BackRun(points=10), "15H", 10)
test_back_run_at_the_bid = _back_run(mighty.BackRun("bid"), "15H", 5)
test_back_run_at_the_minimum = _back_run(mighty.BackRun("minimum"), "15H", 7)
test_back_run_by_shortfall = _back_run(mighty.BackRun("shortfall", 10), "18H", 8)


@example(mighty.NoTrumpDouble())
def test_no_trump_double(rules):
    assert (stake(rules, "16NT", 18), stake(rules, "16NT", 13)) == (16, 3)


@example(mighty.NoTrumpDouble(on_loss=True))
def test_no_trump_doubles_a_loss(rules):
    assert stake(rules, "16NT", 13) == 6


@example(mighty.NoFriendDouble())
def test_no_friend_double(rules):
    assert (stake(rules, "15H", 16, "none"), stake(rules, "15H", 12, "none")) == (10, 3)


@example(mighty.NoFriendDouble(on_loss=True, percent=150))
def test_half_as_much_again_is_rounded_down(rules):
    assert stake(rules, "15H", 12, "none") == 4


@example(mighty.FullBidDouble())
def test_full_bid_double(rules):
    assert (stake(rules, "20S", 20), stake(rules, "20S", 19)) == (56, 1)


@example(mighty.FullBidDouble(on_loss=True))
def test_a_full_bid_doubles_a_loss(rules):
    assert stake(rules, "20S", 19) == 2
