"""Daifugō's tables of plays never change an answer, however long they have been in use."""

import operator
import random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks._core.cache.engines import new_engine
from climbing_tricks._core.cache.probes import Fact, Probe
from climbing_tricks.daifugo._cache.from_view import FaceDown
from tests.caches.comparing import compare, faults, house_rule

JOKERS = daifugo.Jokers(2)


def listings(rules, is_reversed=False, hands=700):
    """Return the leads of enough hands for every table to be indexed. Both engines must agree."""
    rng = random.Random(0)
    plain, cached = (
        new_engine(rules, 4, uses_caches=each).beaters(None, is_reversed) for each in (False, True)
    )
    found = []
    for number in range(hands):
        hand = ct.CardSet(rng.sample([*ct.ALL_CARDS], rng.randint(1, 27)))._mask
        leads = cached(hand)
        if number % 7 == 0:
            assert [*map(str, leads)] == [*map(str, plain(hand))]
            found.append(leads)
    return found


@pytest.mark.parametrize("is_reversed", [False, True])
def test_the_index_of_sequences_lists_what_the_shape_does(is_reversed):
    rules = JOKERS | daifugo.Sequences(past_the_ends="strong-end")
    assert max(map(len, listings(rules, is_reversed))) > 100


def runs(cards):
    """Yield the cards of each run of three that a hand has two or three of, and those it lacks."""
    for suit in {card.suit for card in cards.naturals}:
        for low in range(11):
            ranks = daifugo.ORDER[low : low + 3]
            wanted = ct.CardSet(card for rank in ranks for card in rank.cards & suit.cards)
            if len(wanted - cards) <= 1:
                yield wanted & cards, wanted - cards


def whole_runs(cards):
    return [daifugo.Play(held, "run") for held, lacking in runs(cards) if not lacking]


def joker_only_in_a_gap(cards):
    yield from whole_runs(cards)
    for held, lacking in runs(cards):
        if lacking and ct.Card("JK") in cards:
            yield daifugo.Play(held | ct.CardSet("JK"), "run", [*lacking])


def only_the_highest(cards):
    return sorted(whole_runs(cards), key=lambda play: play.low)[-1:]


def only_from_a_short_suit(cards):
    return whole_runs(cards) if len(cards) < 6 else ()


def with_shape(plays, **members):
    members = {"name": "run", "is_one_suit": True, **members}
    shape = attrs.frozen(type("Run", (daifugo.Shape,), {"plays": staticmethod(plays), **members}))
    return JOKERS | house_rule(daifugo.Rule, shapes=lambda self, setup: [shape()])


@pytest.mark.parametrize("is_promised", [False, True], ids=["honest", "falsely-promised"])
@pytest.mark.parametrize("plays", [joker_only_in_a_gap, only_the_highest, only_from_a_short_suit])
def test_a_shape_need_not_grow_with_its_cards(plays, is_promised):
    found = listings(with_shape(plays, ignores_other_cards=is_promised), hands=400)
    assert any(play.shape == "run" for leads in found for play in leads)


def test_a_suit_is_indexed_a_little_at_a_time_and_then_the_shape_is_left_alone():
    made = []

    def plays(cards):
        for play in daifugo.RunShape.plays(named, cards):
            made.append(play)
            yield play

    named = attrs.frozen(type("Named", (daifugo.RunShape,), {"name": "run"}))()
    rules = with_shape(plays, ignores_other_cards=True)
    leads = new_engine(rules, 4, uses_caches=True).beaters(None, False)
    rng, spades, counts = random.Random(0), [*ct.Suit.SPADES.cards], []
    for _ in range(400):
        made.clear()
        leads(ct.CardSet(rng.sample(spades, 6))._mask)
        counts.append(len(made))
    assert sum(counts) > 2000
    assert max(counts) < 250
    assert not any(counts[300:])


def test_a_shape_that_fails_on_no_cards_fares_alike():
    def plays(cards):
        return whole_runs(cards) if max(cards, key=str) else ()

    assert not faults(compare(with_shape(plays), seeds=[1, 2]))


def test_a_shape_may_beat_in_its_own_way():
    def beats(self, play, table, is_reversed):
        return str(play) > str(table)

    assert not faults(compare(with_shape(joker_only_in_a_gap, beats=beats), 3, seeds=range(3)))


@pytest.mark.parametrize("size", [2, 3, 4, 5, 6])
def test_a_hook_finds_a_group_where_there_is_one(size):
    def offer(self, game):
        return [ct.Offer(ct.Choice("wave"), lambda *_: ())] if game.groups(size) else []

    rng, rules = random.Random(size), JOKERS | house_rule(daifugo.Rule, offers=offer)
    for _ in range(150):
        other, *cards = rng.sample([*ct.ALL_CARDS], rng.randint(2, 45))
        hand = ct.CardSet(cards)
        largest = max(map(len, hand.by_rank().values()), default=0) + len(hand.jokers)
        state = testing.daifugo_position(rules, [hand, ct.CardSet(other)])
        assert (ct.Choice("wave") in ct.legal_moves(state)) == (largest >= size)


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


@pytest.mark.parametrize("name", ["eq", "ne", "or_", "and_", "sub", "xor", "le", "lt", "ge", "gt"])
def test_no_operator_takes_face_down_cards_for_an_empty_set(name):
    """Compiled, an operator could read the native field, past the property that notices."""
    seen = ct.CardSet("3S")
    for order in (1, -1):
        probe = Probe(None, {})
        with pytest.raises(LookupError):
            getattr(operator, name)(*[FaceDown(probe, 2), seen][::order])
        assert probe.missed == Fact("cards")


@pytest.mark.parametrize(
    "read", [hash, list, str, ct.CardSet, lambda cards: ct.Card("3S") in cards]
)
def test_face_down_cards_cannot_be_read(read):
    with pytest.raises(LookupError):
        read(FaceDown(Probe(None, {}), 2))
