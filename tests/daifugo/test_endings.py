"""Games that could go on for ever, and things that count from game to game."""

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position
from tests.daifugo.script import DEALS, run, start, step

BASIC = ct.preset("daifugo/basic")


def passes(state, count):
    for _ in range(count):
        state = ct.apply(state, daifugo.PASS)
    return state


def test_the_twentieth_pass_in_a_row_draws_the_open_places_by_lot():
    rules = ct.preset("daifugo/uecda") | daifugo.IllegalFinish()
    drawn = set()
    for seed in range(40):
        state = daifugo_position(rules, ["4S", "JK", "5H", "5D", "5C"], seed=seed)
        state = passes(run(state, "0: 4S; 1: JK"), 19)
        assert not state.is_over
        first, *middle, last = passes(state, 1).outcome.standings
        assert (first, last) == (0, 1)
        drawn.add(tuple(middle))
    assert len(drawn) == 6


def test_a_play_starts_the_count_of_passes_again():
    state = daifugo_position(ct.preset("daifugo/uecda"), ["4S 9S", "5H 9H"])
    state = passes(run(passes(state, 19), "1: 5H"), 19)
    assert not state.is_over
    assert passes(state, 1).is_over


@attrs.frozen
class TakeBack(daifugo.Rule):
    """A five goes back to its player's hand when its trick ends."""

    id = "test/take-back"

    def after_trick(self, play):
        if play.has_rank(ct.Rank.FIVE):
            yield ct.MoveCards("pile", play.player, play.move.cards)


def test_the_ten_thousandth_move_ends_a_game_by_fewest_cards():
    state = daifugo_position(BASIC | TakeBack(), ["3S", "5S 6S 7S", "3H 4H", "3D 4D", "3C"])
    state = run(state, "0: 3S; around")
    five = ct.parse_move(state, "5S")
    while not state.is_over:
        state = ct.apply(state, daifugo.PASS if state.table else five)
    assert state.move_number == 10_000
    # Player 4 has one card. The other three have two, and player 4 was due to move.
    assert state.outcome.standings == (0, 4, 1, 2, 3)


def won_by(state, winner):
    """Play a game out so that one player wins: the others pass whenever they may."""
    while not state.is_over:
        moves = ct.legal_moves(state)
        state = ct.apply(state, moves[0] if state.turn == winner else moves[-1])
    assert state.outcome.standings[0] == winner
    return state


def commands(winners, **rules):
    """Return the games after which a royal command is announced."""
    rules |= {"royal-command": {}, "rank-by-cards-left": {}}
    rules["opening-card"] = {"with_classes": "holder"}
    case = {"remove": ["tax"], "rules": rules, "hands": ["3S", "3H", "3D", "3C"]}
    state, found = step(start(case), "0: 3S"), []
    for number, winner in enumerate(winners, start=2):
        hands = [*DEALS["by-suit"]]
        hands[winner], hands[2] = hands[2], hands[winner]
        state = won_by(ct.next_game(state, hands=hands), winner)
        for event in ct.events(state, None):
            if event.rule == "royal-command":
                said = event.announcement.params
                assert (said["king"], said["slave"]) == (winner, state.outcome.standings[-1])
                found.append(number)
    return found


def test_a_royal_command_follows_the_third_win_running_and_each_one_after():
    assert commands([0, 0, 0, 1, 0, 0, 0]) == [3, 4, 8]


def test_a_class_reset_ends_a_streak():
    assert commands([0] * 7, **{"match-length": {"games": None, "set_size": 4}}) == [3, 4, 7, 8]


def test_equal_totals_share_the_match():
    rules = {"match-length": {"games": 1}, "points": {"by_place": [1, 1]}}
    state = run(start({"rules": rules, "hands": ["3S", "4H", "5D"]}), "0: 3S; 1: 4H; match over")
    assert state.match.winners == (0, 1)
