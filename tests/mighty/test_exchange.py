"""The contract and the discard."""

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import STANDARD, at_random, deal, declare, example, legal, play, until, why


def least(rules, bid):
    """Return the lowest contract in each trump, in the order S H D C NT."""
    moves = ct.legal_moves(declare(deal(rules), bid))
    return [min((m.number for m in moves if m.trump is t), default=None) for t in (*ct.Suit, None)]


def buried_kings(rules, last_trick_to_defender=False):
    """Play out a game in which the declarer buries two kings, and return the points of both
    sides."""
    for seed in range(50):
        state = play(declare(deal(rules, "KS KD 2C")), "14H; KS KD 2C; friend none")
        *_, state = at_random(state, seed)
        if (state.tricks[-1].winner != 0) == last_trick_to_defender:
            return state.outcome.points - ct.view(state, None).points[0]
    raise LookupError


def test_the_phases_come_in_order_and_the_declarer_leads():
    state = declare(play(deal(STANDARD, "", "2C 3C 4C"), "pass"))
    seen = []
    for text in "contract 14H", "discard 2C 3C 4C", "friend none":
        seen.append((state.phase, state.turn))
        state = play(state, text)
    assert seen == [("contract", 1), ("discard", 1), ("friend", 1)]
    assert (state.phase, state.turn, state.zones["discard"]) == ("play", 1, ct.CardSet("2C 3C 4C"))


def test_any_three_of_thirteen_may_go_and_their_points_are_the_declarers():
    state = play(declare(deal(STANDARD, "AS JK 2C")), "14H")
    assert len(ct.legal_moves(state)) == 286
    assert not why(state, "AS JK 2C")
    assert buried_kings(STANDARD) == 2


def test_the_final_trump_fixes_the_mighty_and_the_caller():
    state = declare(deal(STANDARD))
    roles = [ct.view(play(state, text), None) for text in ("14H", "15S", "15C", "16NT")]
    assert [f"{v.mighty} {v.callers}" for v in roles] == ["AS 3C", "AD 3C", "AS 3S", "AS 3C"]


@example(mighty.TrumpChange())
def test_trump_change(rules):
    assert least(rules, "14H") == [15, 14, 15, 15, 16]
    assert least(rules, "14NT") == [15, 15, 15, 15, 14]
    assert least(rules, "19H") == [20, 19, 20, 20, 20]
    assert least(rules, "19NT") == [20, 20, 20, 20, 19]
    assert least(rules, "20H") == [None, 20, None, None, 20]
    assert least(rules, "20NT") == [None, None, None, None, 20]
    assert why(declare(deal(rules)), "14S") == ("trump-change", "change-too-cheap")
    assert not why(declare(deal(rules)), "18S")


@example(mighty.TrumpChange(2, 1, 3, "refuse"))
def test_other_costs_refused_at_the_ceiling(rules):
    assert least(rules, "14NT") == [17, 17, 17, 17, 14]
    assert least(rules, "19H") == [None, 19, None, None, 20]


@example(mighty.TrumpChange(at_ceiling="cap"))
def test_capped_with_no_need_to_outrank(rules):
    assert least(rules, "20NT") == [20] * 5


@example(mighty.TrumpChange(raises="never"))
def test_no_plain_raise(rules):
    assert legal(declare(deal(rules))) == {
        f"contract {c}" for c in ("14H", "15S", "15D", "15C", "16NT")
    }


@example(mighty.TrumpChange(raises="by-two"))
def test_raises_by_two(rules):
    moves = ct.legal_moves(declare(deal(rules), "15H"))
    assert [move.number for move in moves if move.trump == "H"] == [15, 17, 19, 20]


@example(mighty.TrumpChange(free_upward=True))
def test_a_change_upward_is_free(rules):
    assert least(rules, "14H") == [14, 14, 14, 15, 16]


@example(mighty.BlindChange())
def test_blind_change(rules):
    state = declare(deal(rules))
    assert len(state.hands[0]) == 10
    assert legal(state) == {
        "contract 15S",
        "contract 15D",
        "contract 15C",
        "contract 15NT",
        "decline",
    }
    assert play(state, "15NT; 16S").contract == mighty.Contract(16, "S")
    assert legal(declare(deal(rules), "20H")) == {"decline"}


@example(mighty.BlindChange(0))
def test_a_free_blind_change(rules):
    assert play(declare(deal(rules)), "14S").contract == mighty.Contract(14, "S")


@example(mighty.DiscardLimits())
def test_the_mighty_and_the_joker_stay(rules):
    state = play(declare(deal(rules, "AS AD JK 2C 3C")), "15S")
    assert why(state, "AD 2C 3C") == why(state, "JK 2C 3C") == ("discard-limits", "must-keep")
    assert not why(state, "AS 2C 3C")
    assert len(ct.legal_moves(state)) == 165


@example(mighty.DiscardLimits(mighty=False, joker=False))
def test_either_may_be_let_go(rules):
    assert not why(play(declare(deal(rules, "AS JK 2C")), "14H"), "AS JK 2C")


@example(mighty.DiscardPoints())
def test_the_discard_scores_for_the_defenders(rules):
    assert buried_kings(rules) == 0


@example(mighty.DiscardPoints("last-trick"))
def test_the_discard_goes_with_the_last_trick(rules):
    assert (buried_kings(rules), buried_kings(rules, last_trick_to_defender=True)) == (2, 0)


@example(mighty.ShowDiscard())
def test_the_discard_is_shown_at_the_end(rules):
    state = until(play(declare(deal(rules, "KS KD 2C")), "14H; KS KD 2C"), "over")
    assert ct.view(state, 3).seen == {"discard": ct.CardSet("KS KD 2C")}
