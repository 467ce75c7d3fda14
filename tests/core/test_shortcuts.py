"""What the engine does by a quicker way than Python's usual one gives the same values."""

import copy
import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.masks import ALL_MASK, has_of_a_rank, indexes
from climbing_tricks._core.values.shortcuts import below
from climbing_tricks.mighty._engine.records import CalledCard

MASKS = st.sets(st.integers(0, 53)).map(lambda some: sum(1 << index for index in some))
MADE = [
    (ct.Match, ((1, -1), 2, 1, False)),
    (mighty.Discard, (ct.CardSet("3S JK"),)),
    (CalledCard, (4, 1, True)),
]


@pytest.mark.parametrize(("kind", "fields"), MADE)
def test_a_maker_makes_what_the_class_makes(kind, fields):
    made = pickle.loads(pickle.dumps(maker_of(kind)))(*fields)
    assert (type(made), made, hash(made)) == (kind, kind(*fields), hash(kind(*fields)))


@pytest.mark.parametrize(("kind", "fields"), MADE)
def test_a_maker_needs_every_field(kind, fields):
    for wrong in (fields[:-1], (*fields, None)):
        with pytest.raises(TypeError, match="fields"):
            maker_of(kind)(*wrong)


@pytest.mark.parametrize(
    "make",
    [
        daifugo.Pass,
        mighty.Pass,
        lambda: mighty.Bid(14, "S"),
        lambda: mighty.Contract(14, None),
        lambda: mighty.FriendCall("AS"),
        lambda: mighty.FriendCall(word="none"),
        lambda: ct.Choice("give", "3S", player=1),
    ],
)
def test_equal_moves_have_one_hash_however_they_were_made(make):
    moves = [make(), make(), copy.deepcopy(make()), pickle.loads(pickle.dumps(make()))]
    assert len({*moves}) == len({*map(hash, moves)}) == 1


def test_different_moves_have_different_hashes():
    moves = [mighty.Bid(number, trump) for number in (13, 14) for trump in (None, *ct.Suit)]
    moves += [mighty.FriendCall(card) for card in ct.ALL_CARDS]
    moves += [ct.Choice("choose", number=number) for number in range(9)]
    assert len({*map(hash, moves)}) == len(moves)


@given(MASKS | MASKS.map(ALL_MASK.__xor__), st.integers(-2, 8))
def test_a_rank_is_counted_rightly(mask, number):
    most = max(len(cards_of(mask) & rank.cards) for rank in ct.Rank)
    assert has_of_a_rank(mask, number) == (most >= number)


@given(MASKS)
def test_the_cards_of_a_mask_are_counted_and_found(mask):
    assert indexes(mask) == [index for index in range(54) if mask >> index & 1]
    assert len(cards_of(mask)) == mask.bit_count()


@pytest.mark.parametrize("index", [-1, 12, 2**40])
def test_an_index_outside_a_native_array_is_refused(index):
    assert [below(inside, 12) for inside in (0, 11)] == [0, 11]
    with pytest.raises(IndexError):
        below(index, 12)
