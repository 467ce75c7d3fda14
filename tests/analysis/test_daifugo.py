"""The last two players of Daifugō, held to a search that remembers nothing."""

from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import analysis, daifugo
from climbing_tricks.testing import daifugo_position, play, strategies
from tests.properties.support import examples

FOULS = daifugo.Jokers() | daifugo.IllegalFinish(on={"strongest"}) | daifugo.EightCut()


class TooLongError(Exception):
    pass


def plain_values(state):
    """Return what each move is sure to bring, by trying every line without chance."""
    player, lines = state.turn, iter(range(800))

    def value(now):
        if next(lines, None) is None or now._position.draws != state._position.draws:
            raise TooLongError
        if now.is_over:
            return now.outcome.standings[::-1].index(player)
        if now.move_number > state.move_number + 60:
            raise TooLongError
        choose = max if now.turn == player else min
        return choose(value(ct.apply(now, move)) for move in ct.legal_moves(now))

    return {move: value(ct.apply(state, move)) for move in ct.legal_moves(state)}


def values(state, **limits):
    return {str(move): value for move, value in analysis.solve(state, **limits).values.items()}


@examples(10)
@given(strategies.rule_sets("daifugo", players=3), st.integers(0, 2**32))
def test_the_values_are_those_of_a_plain_search(rules, seed):
    rng = Random(seed)
    deck = [*ct.view(daifugo.new_game(rules, players=3, seed=0), None).deck]
    near = rng.randrange(len(deck))
    cards = rng.sample((deck * 2)[near : near + 24], 8)  # close ranks, for sets and runs
    hands = [ct.CardSet(some) for some in (cards[:1], cards[1:4], cards[4:])]
    state = daifugo_position(rules, hands, standings=rng.choice([None, (1, 0, 2), (0, 1, 2)]))
    while not state.is_over:
        if len(ct.view(state, None).active) == 2:
            try:
                expected = plain_values(state)
            except TooLongError:
                pass
            else:
                solution = analysis.solve(state)
                assert solution.values == expected
                assert solution.value == expected[solution.move] == max(expected.values())
        state = ct.apply(state, rng.choice(ct.legal_moves(state)))


def test_the_order_of_the_cards_decides():
    state = daifugo_position(FOULS, ["4S 8H 2D", "5C KD"])
    assert values(state) == {"8H": 1, "2D": 1, "4S": 1}
    assert values(play(state, "8H")) == {"2D": 1, "4S": 0}  # or else the 2 is a foul


def test_a_foul_is_worse_than_a_loss_once_the_daifugo_has_fallen():
    rules = FOULS | daifugo.MiyakoOchi()
    state = daifugo_position(rules, ["3S", "4D 4H", "9C 2D", "AC"], standings=(1, 0, 2, 3))
    state = play(state, "3S")
    assert values(state) == {"2D": 2, "pass": 1, "9C": 0}  # a pass leaves them the 2 to lead
    assert values(state, exact=False) == {"2D": 1, "9C": 0, "pass": 0}


@attrs.frozen
class Grudge(daifugo.Rule):
    """Whoever goes out is disqualified if the game's first move was a 3."""

    id = "grudge"

    def after_last_play(self, play):
        first = next(event.move for event in play.history if isinstance(event, ct.MoveMade))
        if first.rank == ct.Rank.THREE:
            yield daifugo.Disqualify(play.player)


def test_positions_that_differ_in_a_history_that_a_rule_reads_are_kept_apart():
    state = daifugo_position(Grudge(), ["3S 3H 4D 4C 5S", "3D"])
    assert analysis.solve(state).values == plain_values(state)
    assert len(set(values(state).values())) == 2


@attrs.frozen
class Raffle(daifugo.Rule):
    """A 7 makes its player discard a card that chance picks."""

    id = "raffle"

    def after_play(self, play):
        if play.has_rank(ct.Rank.SEVEN):
            yield ct.MoveCards(play.player, "pile", draw=1)


@pytest.mark.parametrize("seed", range(4))
def test_chance_is_an_error_only_where_it_decides(seed):
    assert values(daifugo_position(Raffle(), ["7S KD 2D", "4C 5C"], seed=seed))["7S"] == 1
    state = daifugo_position(Raffle(), ["7S 3D 2D", "9C TC"], seed=seed)
    with pytest.raises(ct.SetupError, match="chance decides"):
        analysis.solve(state, moves=[ct.parse_move(state, "7S")])


def test_a_lot_after_twenty_passes_does_not_stand_in_the_way():
    rules = daifugo.PassLock(owner_answers=True, leader_may_pass=True)
    assert values(daifugo_position(rules, ["4S 2D", "5C"])) == {"2D": 1, "4S": 0, "pass": 0}


@attrs.frozen
class Dawdle(daifugo.Rule):
    id = "dawdle"

    def offers(self, game):
        yield ct.Offer(ct.Choice("wait"), lambda game, move: ())


def test_what_cannot_be_solved_says_why():
    with pytest.raises(ct.SetupError, match=r"two players are left.*still has 4"):
        analysis.solve(daifugo.new_game(seed=1))
    with pytest.raises(ct.SetupError, match="is over"):
        analysis.solve(play(daifugo_position(FOULS, ["4S", "5C"]), "4S"))
    with pytest.raises(ct.SetupError, match="on and on"):
        analysis.solve(daifugo_position(Dawdle(), ["3S 4S", "5C"]))
    with pytest.raises(ct.SetupError, match="Only Mighty has points"):
        _ = analysis.solve(daifugo_position(FOULS, ["4S", "5C"])).points


def test_memory_bounds_the_work_without_a_clock():
    with pytest.raises(analysis.BudgetError, match="megabytes"):
        analysis.solve(daifugo.new_game(players=2, seed=1), seconds=None, megabytes=0.1)
