"""What the engine remembers in order to be fast never changes an answer."""

import random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.daifugo._engine import shapes
from climbing_tricks.daifugo._engine.groups import group_detector


@pytest.mark.parametrize("is_reversed", [False, True])
def test_the_index_of_sequences_lists_what_the_shape_does(is_reversed, monkeypatch):
    rule, deck = daifugo.Sequences(past_the_ends="strong-end"), ct.ALL_CARDS
    [shape] = rule.shapes(daifugo.Setup(players=4, deck=deck))
    rng = random.Random(0)
    hands = [ct.CardSet(rng.sample([*deck], rng.randint(1, 27)))._mask for _ in range(150)]
    listings = []
    for questions in (0, 10**9):
        monkeypatch.setattr(shapes, "_INDEX_AFTER", questions)
        lister = shapes.AddedShape(rule.id, shape, deck._mask).lister(is_reversed)
        listings.append([*map(lister, hands)])
    assert listings[0] == listings[1]
    assert max(map(len, listings[0])) > 100


@pytest.mark.parametrize("size", [2, 3, 4, 5, 6])
def test_a_group_is_detected_where_there_is_one(size):
    rng, has_group = random.Random(size), group_detector(size)
    for _ in range(300):
        hand = ct.CardSet(rng.sample([*ct.ALL_CARDS], rng.randint(0, 45)))
        largest = max(map(len, hand.by_rank().values()), default=0) + len(hand.jokers)
        assert bool(has_group(hand._mask)) == (largest >= size)


def test_a_hand_that_grows_into_four_of_a_kind_can_show_it():
    rules = daifugo.ShowRevolution() | daifugo.SevenPass()
    state = testing.daifugo_position(rules, ["3S 7S 9C 4D", "9S 9H 9D"])
    state = testing.play(state, "3S", "pass", "7S", "give 9C")
    assert "show 9S 9H 9D 9C" in map(str, ct.legal_moves(state))


@attrs.frozen
class LateCut(daifugo.Rule):
    """A six cuts once the pile has cards, which no probe of the play or the table can know."""

    id = "club/late-cut"

    def after_play(self, play):
        try:
            if play.has_rank(ct.Rank.SIX) and play.cards("pile"):
                yield daifugo.ClearTable()
        except Exception:
            return


def test_a_hook_that_reads_more_than_the_play_is_asked_every_time():
    state = testing.daifugo_position(LateCut(), ["6S 6H 3D", "4D"])
    first = testing.play(state, "6S")
    assert first.table is not None
    assert testing.play(first, "pass", "6H").table is None
    assert testing.play(state, "6H").table is not None


def test_unreadable_text_at_a_question_is_shown_an_answer():
    state = testing.play(testing.daifugo_position(daifugo.SevenPass(), ["7S 4D", "5H"]), "7S")
    with pytest.raises(ct.NotationError, match="something like give 4D"):
        ct.parse_move(state, "what now")
