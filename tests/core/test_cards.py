import operator
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import Card, CardSet, Rank, Suit

some_cards = st.frozensets(st.sampled_from(list(ct.ALL_CARDS)))


def test_the_deck_runs_from_the_threes_to_the_jokers():
    names = [rank + suit for rank in "3456789TJQKA2" for suit in "SHDC"] + ["JK", "JR"]
    assert [str(card) for card in ct.ALL_CARDS] == names
    assert sorted(Card(name) for name in reversed(names)) == list(ct.ALL_CARDS)


@pytest.mark.parametrize(
    ("name", "rank", "suit", "is_red", "label"),
    [
        ("TH", Rank.TEN, Suit.HEARTS, True, "♥10"),
        ("2C", Rank.TWO, Suit.CLUBS, False, "♣2"),
        ("AD", Rank.ACE, Suit.DIAMONDS, True, "♦A"),
        ("JS", Rank.JACK, Suit.SPADES, False, "♠J"),
        ("JK", None, None, False, "Joker"),
        ("JR", None, None, True, "Red Joker"),
    ],
)
def test_a_card_knows_itself(name, rank, suit, is_red, label):
    card = Card(name)
    assert (card.rank, card.suit, card.is_red, str(card.label)) == (rank, suit, is_red, label)
    assert card.is_joker == (rank is None)


def test_ranks_and_suits_name_their_cards():
    assert Rank.TEN.cards == CardSet("TS TH TD TC")
    for suit in Suit:
        assert list(suit.cards) == [card for card in ct.ALL_CARDS if card.suit is suit]


@given(some_cards, some_cards)
def test_card_sets_behave_as_frozensets(a, b):
    for combine in (operator.or_, operator.and_, operator.sub, operator.xor):
        assert set(combine(CardSet(a), CardSet(b))) == combine(a, b)
    for compare in (operator.eq, operator.le, operator.lt, operator.ge, operator.gt):
        for other in (b, a & b, a):
            assert compare(CardSet(a), CardSet(other)) == compare(a, other)
    assert (len(CardSet(a)), bool(CardSet(a))) == (len(a), bool(a))
    assert all((card in CardSet(a)) == (card in a) for card in b)


@given(some_cards)
def test_card_sets_survive_text_repr_and_pickle(cards):
    cards = CardSet(cards)
    for twin in (CardSet(str(cards)), eval(repr(cards)), pickle.loads(pickle.dumps(cards))):
        assert (twin, hash(twin)) == (cards, hash(cards))
    assert CardSet(cards.label.render("ja")) == cards
    assert (cards.jokers, cards.naturals) == (cards & ct.JOKERS, cards - ct.JOKERS)


def test_combinations_come_in_a_fixed_order():
    assert list(map(str, CardSet("JK 4H 3S").combinations(2))) == ["3S 4H", "3S JK", "4H JK"]


@pytest.mark.parametrize(
    "combine", [operator.or_, operator.and_, operator.sub, operator.xor, operator.le, operator.lt]
)
@pytest.mark.parametrize("other", ["3S", Card("3S"), {Card("3S")}])
def test_an_operator_takes_only_card_sets(combine, other):
    with pytest.raises(TypeError, match="CardSet"):
        combine(CardSet("3S"), other)


@pytest.mark.parametrize("value", [Card("3S"), CardSet("3S")])
def test_cards_cannot_be_changed(value):
    with pytest.raises(AttributeError):
        value.rank = Rank.ACE


@pytest.mark.parametrize(
    ("make", "given", "words"),
    [
        (Card, "", "not one card"),
        (Card, "3S 4S", "not one card"),
        (Card, "14S", "write them like 3S"),
        (Card, 3, "not 3"),
        (CardSet, "3S ♠3", "♠3 is named twice"),
        (CardSet, "joker joker joker", "named twice"),
        (CardSet, "3S 4", "not a list of cards"),
        (CardSet, None, "not None"),
        (CardSet, b"3S", "not a bytes"),
        (CardSet, ["3S", 4], "not 4"),
        (CardSet, " " * 1001, "longer than 1000"),
    ],
)
def test_bad_cards_are_refused_with_the_reason(make, given, words):
    with pytest.raises(ct.NotationError, match=words):
        make(given)
