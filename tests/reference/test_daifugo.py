"""The engine and the plain reference list the same moves, at every turn of random games."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks.testing import daifugo_position
from tests.reference.daifugo_plays import JOKERS, RANKS, SUITS, every_play
from tests.reference.daifugo_table import PASS, Table

FLAG = st.booleans()


def options(**strategies):
    return st.fixed_dictionaries(strategies)


def one_of(*values):
    return st.sampled_from(values)


SHAPES = {
    "sequences": options(
        shortest=one_of(3, 3, 4),
        overlap=FLAG,
        past_the_ends=one_of("no", "strong-end", "both"),
        same_suit=FLAG,
    ),
    "emperor": options(with_jokers=FLAG),
    "two-player-deck": options(),
}
ORDERS = {
    "revolution": options(size=one_of(3, 4), with_jokers=FLAG),
    "sequence-revolution": options(length=one_of(3, 4, 5)),
    "coup": options(jokers_count=FLAG),
    "omen": options(jokers_count=FLAG),
    "eleven-back": options(
        jokers_count=FLAG,
        in_sequences=FLAG,
        ranks=one_of(["J"], ["4", "8", "J", "A"]),
        mode=one_of("toggles", "stays-on", "odd-count"),
    ),
}
PERMISSIONS = {
    "spade-three-return": options(clears=FLAG, in_revolution=one_of("3S", "2S")),
    "sandstorm": options(jokers_count=FLAG, on_triples_only=FLAG),
    "down-number": options(),
    "equal-play": options(then=one_of("nothing", "must-match")),
    "twos-clear": options(
        jokers_count=FLAG,
        also=one_of("nothing", "one-on-anything", "one-fewer"),
        follows_revolution=FLAG,
    ),
    "escalation": options(),
}
LOCKS = {
    "suit-lock": options(plays=one_of(2, 2, 3), joker_starts=FLAG),
    "number-lock": options(jokers_fit=FLAG, in_sequences=FLAG),
    "full-lock": options(),
    "partial-lock": options(widens=FLAG),
}
RULES = SHAPES | ORDERS | PERMISSIONS | LOCKS


@st.composite
def rule_sets(draw, always):
    chosen = {always, *draw(st.sets(st.sampled_from(sorted(RULES))))}
    if "sequence-revolution" in chosen:
        chosen.add("sequences")
    if always == "escalation":
        chosen -= {"sequences", "sequence-revolution", "emperor"}
    if chosen & {"sequences", "emperor"}:
        chosen.discard("escalation")
    rules = {rule: draw(RULES[rule]) for rule in sorted(chosen)}
    if {"sequences", "emperor"} <= chosen:
        rules["sequences"]["same_suit"] = True
    rules["jokers"] = draw(options(count=one_of(2, 1, 0), largest_group=one_of(None, 4, 5)))
    return ct.RuleSet.from_dict({"game": "daifugo", "rules": rules})


def deal(rules, rng):
    """Deal from a few neighbouring ranks, where plays meet often. The 2 and 3 are neighbours."""
    players = rng.choice([2, 3, 4])
    ranks, jokers = RANKS, JOKERS[: rules["jokers"]["count"]]
    if players == 2 and "two-player-deck" in rules:
        ranks, jokers = "345JQKA2", jokers[:1]
    suits = rng.sample(SUITS, rng.choice([1, 2, 3, 4, 4]))
    start = rng.randrange(len(ranks))
    window = (ranks * 2)[start : start + len(ranks)]
    cards = [*jokers, *(rank + suit for rank in window for suit in suits)][: players * 7]
    # The lighter the shuffle, the larger the groups and the longer the runs in a hand.
    blur = rng.choice([4, 12, 100])
    place = {card: at + rng.random() * blur for at, card in enumerate(cards)}
    cards.sort(key=(place | {joker: rng.random() * (len(cards) + blur) for joker in jokers}).get)
    size = len(cards) // players
    return [cards[player * size :][:size] for player in range(players)]


def words(move):
    return frozenset(str(move).split())


def compare(rule_set, rng):
    rules = rule_set.to_dict()["rules"]
    hands = deal(rules, rng)
    state = daifugo_position(rule_set, [" ".join(hand) for hand in hands])
    table = Table(rules, len(hands))
    while not state.is_over:
        expected = table.legal([str(card) for card in state.hands[state.turn]])
        listed = {words(move): move for move in ct.legal_moves(state)}
        story = f"{hands} after {[str(move) for move in state.moves]}"
        assert listed.keys() == expected.keys(), story
        assert len(listed) == len(ct.legal_moves(state)), story
        # Plays that the hand could lead are accepted now only if they are listed.
        leads = list(every_play(list(map(str, state.hands[state.turn])), rules, len(hands), False))
        tried = rng.choice(leads).words
        if tried not in listed:
            with pytest.raises((ct.IllegalMoveError, ct.NotationError)):
                ct.apply(state, ct.parse_move(state, " ".join(sorted(tried))))
        weights = [0.2 if move == PASS else len(move) ** 2 for move in listed]
        [choice] = rng.choices(list(listed), weights)
        state = ct.apply(state, listed[choice])
        table.play(expected[choice])
        if state.table is None:
            table.clear()


@pytest.mark.parametrize("rule", RULES)
@settings(max_examples=settings().max_examples // 2)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_the_engine_lists_what_the_reference_lists(rule, data, seed):
    compare(data.draw(rule_sets(rule)), random.Random(seed))
