"""A sure way out must hold against every hand and every answer."""

import contextlib
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.analysis import sure_way_out
from climbing_tricks.testing import daifugo_position, play, strategies
from tests.properties.support import examples

PLAIN = daifugo.Jokers(count=0)
JOKER = daifugo.Jokers()
FOUL = daifugo.IllegalFinish(on={"joker"})
RIVALS = ["5C 6C 9C TD", "5D 6D 9D TH"]


def way(rules, hand, *moves, rivals=RIVALS, **options):
    state = play(daifugo_position(rules, [hand, *rivals]), *moves)
    move = sure_way_out(ct.view(state, 0), **options)
    return move and str(move)


def check_every_answer(state, move, **options):
    """Follow the advice to the end, against all that the others can do with their real cards."""
    player, gone = state.turn, ct.view(state, None).finishers
    lines = [ct.apply(state, move)]
    while lines:
        now = lines.pop()
        view = ct.view(now, player)
        places = [
            p for p in (now.outcome.standings if now.is_over else view.finishers) if p not in gone
        ]
        assert player not in view.losers
        if places:
            assert places[0] == player
        elif now.turn == player:
            lines.append(ct.apply(now, sure_way_out(view, positions=10**5, **options)))
        else:
            lines += [ct.apply(now, answer) for answer in ct.legal_moves(now)]


def check_a_game(state, rng, **options):
    """Check each way out in one game, on its deal and on others. Return how many there were."""
    found = 0
    while not state.is_over and state.move_number < 150:
        view = ct.view(state, state.turn)
        move = sure_way_out(view, positions=100, **options)
        if move is not None:
            found += 1
            check_every_answer(state, move, **options)
            with contextlib.suppress(ct.SamplingError):
                for _ in range(2 if move.cards != view.hand else 0):
                    check_every_answer(ct.sample_state(view, rng), move, **options)
        moves = view.legal_moves  # weak cards first, which leaves strong hands for the end
        state = ct.apply(state, move or moves[rng.randrange(min(len(moves), 4))])
    return found


@attrs.frozen
class ShortDeck(daifugo.Rule):
    """With a few ranks, games are short and much is sure."""

    id = "short-deck"
    ranks: str = "3458J2"

    def configure(self, setup):
        kept = [card for card in setup.deck if card.is_joker or card.rank in self.ranks]
        return attrs.evolve(setup, deck=ct.CardSet(kept))


@examples(5)
@given(st.sampled_from(["3458J2", "3789T2", "3JQKA2"]), st.integers(0, 2**32), st.data())
def test_a_way_out_holds_under_any_rules(ranks, seed, data):
    rules = data.draw(strategies.rule_sets("daifugo", players=4, including=ShortDeck(ranks)))
    check_a_game(daifugo.new_game(rules, seed=seed), Random(seed))


@pytest.mark.parametrize("name", ["uecda", "federation", "korean-full", "president-party"])
def test_the_presets_need_no_look_back(name):
    state = daifugo.new_game(ct.preset(f"daifugo/{name}") | ShortDeck(), seed=2)
    assert check_a_game(state, Random(1), look_back=False)


@pytest.mark.parametrize("look_back", [True, False])
@pytest.mark.parametrize(
    ("rules", "hand", "expected"),
    [
        (PLAIN, "4S 2D", "2D"),
        (PLAIN, "4S AD", None),
        (JOKER, "4S 2D", None),
        (JOKER, "4S JK", "4S JK"),
        (JOKER | FOUL, "4S JK", "JK"),
        (JOKER | FOUL | daifugo.SpadeThreeReturn(), "4S JK", None),
        (JOKER | FOUL | daifugo.SpadeThreeReturn(), "3S JK", "JK"),
        (JOKER | daifugo.EightCut(), "4S 8D 8H", "8H 8D"),
        (JOKER | daifugo.EightCut() | daifugo.IllegalFinish(on={"joker", "eight"}), "8D JK", None),
        (JOKER | daifugo.EightCut() | daifugo.FourStop(), "3S 8D", None),
        (PLAIN | daifugo.EqualPlay(), "4S 2D", None),
        (PLAIN | daifugo.ShowRevolution(), "4S 2D", None),
        (PLAIN | daifugo.Revolution(), "3S 3H 3D 3C 4D JS", "3S 3H 3D 3C"),
        (PLAIN, "3S 3H 3D 3C 4D JS", None),
        (PLAIN | daifugo.Sequences(), "3S 4S 5S 6S 7S JD", "3S 4S 5S 6S 7S"),
    ],
)
def test_the_rules_decide(rules, hand, expected, look_back):
    assert way(rules, hand, look_back=look_back) == expected


def test_a_lead_may_be_lost_if_it_is_sure_to_be_won_back():
    assert way(JOKER, "4S AD JK") == "AD"
    assert way(JOKER, "4S AD JK", rivals=["5C", "5D 6D"]) is None  # that card may be a 2


def test_a_lock_can_make_a_card_safe():
    hand, moves, rivals = "3S 4D 2S", ("3S", "6S", "pass"), ["6S 6C 9C", "5D 6D 9D"]
    rules = PLAIN | daifugo.EqualPlay()
    assert way(rules, hand, *moves, rivals=rivals) is None
    assert way(rules | daifugo.SuitLock(), hand, *moves, rivals=rivals) == "2S"


def test_a_question_is_part_of_the_way():
    rules = JOKER | daifugo.TenDiscard()
    assert way(rules, "4S TS") == "TS"
    assert way(rules, "4S TS", "TS") == "discard 4S"


def test_a_revolution_that_has_yet_to_begin_counts():
    rules = PLAIN | daifugo.Revolution(starts="after-clear")
    rivals = ["4S 4H 4D 4C 5C 6C", "5D 6D"]
    moves = ("3S 3H 3D 3C", "4S 4H 4D 4C", "pass")
    hand = "3S 3H 3D 3C KS KH KD KC 2S 7D"
    assert way(PLAIN, hand, *moves, rivals=rivals) == "KS KH KD KC"
    assert way(rules, hand, *moves, rivals=rivals) is None


KING = ct.CardSet("KC")
PEEKS = {
    "nothing": lambda play: len(play.cards(1)) > 9,
    "cards": lambda play: KING & play.cards(1),
    "holder": lambda play: play.holder(KING) == 1,
    "history": lambda play: any(KING & e.cards for e in play.history if isinstance(e, ct.Dealt)),
}


@attrs.frozen
class Spy(daifugo.Rule):
    """Playing a 2 is a foul if a look at the hidden cards says so."""

    id = "spy"
    peek: str = "cards"

    def after_play(self, play):
        with contextlib.suppress(Exception):
            if play.has_rank(ct.Rank.TWO) and PEEKS[self.peek](play):
                yield daifugo.Disqualify(play.player)


@pytest.mark.parametrize("peek", PEEKS)
def test_nothing_is_sure_where_a_rule_looks_at_hidden_cards(peek):
    assert way(PLAIN | Spy(peek), "4S 2D") == ("2D" if peek == "nothing" else None)


@attrs.frozen
class Plot(daifugo.Rule):
    """A 3 starts a revolution after its trick, unannounced, if player 1 holds the club king."""

    id = "plot"

    def after_play(self, play):
        if play.has_rank(ct.Rank.THREE) and KING & play.cards(1):
            yield daifugo.Revolt(after_clear=True)


def test_nothing_is_sure_while_a_rule_may_have_a_secret_in_store():
    assert way(PLAIN | Plot(), "4S 7S 2D 2H", "4S", "5C", "pass") is not None
    assert way(PLAIN | Plot(), "3S 7S 2D 2H", "3S", "5C", "pass") is None


@attrs.frozen
class Gap(daifugo.Shape):
    """The 3 and 9 of spades, or any two cards of a hand that has nothing else."""

    name = "gap"

    def plays(self, cards):
        if len(cards) == 2 or cards >= ct.CardSet("3S 9S"):
            yield daifugo.Play(cards if len(cards) == 2 else ct.CardSet("3S 9S"), self.name)


@attrs.frozen
class Gaps(daifugo.Rule):
    id = "gaps"

    def shapes(self, setup):
        yield Gap()


def test_a_shape_that_only_a_small_hand_can_make_is_feared():
    assert way(PLAIN | Gaps(), "3S 9S JD", rivals=["5C KC", "5D"]) is None


def test_the_search_can_be_narrowed_and_bounded():
    view = ct.view(daifugo_position(PLAIN, ["4S 2D 2H", *RIVALS]), 0)
    assert sure_way_out(view, moves=view.moves_for("2H")) == view.moves_for("2H")[0]
    assert sure_way_out(view, positions=2) is None


def test_only_the_player_to_move_has_a_way_out():
    state = daifugo_position(PLAIN, ["4S", "2D"])
    assert [sure_way_out(ct.view(state, player)) for player in (1, None)] == [None, None]
    for wrong in state, ct.view(mighty.new_game(seed=1), 0):
        with pytest.raises(ct.SetupError, match="a view of Daifugō"):
            sure_way_out(wrong)
    with pytest.raises(ct.SetupError, match="positions is a whole number"):
        sure_way_out(ct.view(state, 0), positions=0)
