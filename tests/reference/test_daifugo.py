"""The engine and the plain reference list the same moves, at every turn of random games."""

import random

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks.testing import daifugo_position
from tests.reference.daifugo_plays import JOKERS, RANKS, SUITS, every_play
from tests.reference.daifugo_table import Table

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

# Rules that are always on together, so that they meet often. Others are added at random.
THEMES = [
    "revolution sequences",
    "revolution spade-three-return eleven-back",
    "revolution twos-clear sandstorm",
    "revolution omen coup",
    "sequences sequence-revolution suit-lock",
    "sequences number-lock equal-play",
    "emperor sequences two-player-deck",
    "suit-lock down-number",
    "partial-lock equal-play",
    "full-lock",
    "number-lock eleven-back",
    "escalation suit-lock partial-lock",
]


@st.composite
def rule_sets(draw, theme):
    chosen = {*theme.split(), *draw(st.sets(st.sampled_from(sorted(RULES)), max_size=6))}
    if "sequence-revolution" in chosen:
        chosen.add("sequences")
    if "escalation" in theme:
        chosen -= {"sequences", "sequence-revolution", "emperor"}
    if chosen & {"sequences", "emperor"}:
        chosen.discard("escalation")
    rules = {rule: draw(RULES[rule]) for rule in sorted(chosen)}
    if {"sequences", "emperor"} <= chosen:
        rules["sequences"]["same_suit"] = True
    rules["jokers"] = draw(options(count=one_of(2, 1, 2, 0), largest_group=one_of(None, 4, 5)))
    return ct.RuleSet.from_dict({"game": "daifugo", "rules": rules})


def packet(shape, size, ranks, suits, rng):
    """Return the cards of one play, from the first of these ranks up."""
    if shape == "sequence":
        return [rank + suits[0] for rank in ranks[:size]]
    if shape == "emperor":
        return [rank + suit for rank, suit in zip(ranks[:4], rng.sample(SUITS, 4), strict=True)]
    return [ranks[0] + suit for suit in suits[: size + rng.choice([0, 0, 1])]]


def deal(rules, rng):
    """Deal rising plays of one shape and size, often in the same suits, so that tricks run long."""
    players = rng.choice([2, 3, 4, 4])
    ranks, jokers = RANKS, JOKERS[: rules["jokers"]["count"]]
    if players == 2 and "two-player-deck" in rules:
        ranks, jokers = "345JQKA2", jokers[:1]
    shapes = [("group", size) for size in (1, 1, 2, 2, 2, 3, 4)]
    shapes += [("sequence", size) for size in (3, 3, 3, 3, 3, 3, 4, 5)] * ("sequences" in rules)
    shapes += [("emperor", 4)] * 8 * ("emperor" in rules)
    shape, size = rng.choice(shapes)
    hands = [[] for _ in range(players)]
    for joker in jokers:
        rng.choice(hands).append(joker)
    if "revolution" in rules and rng.random() < 0.5:
        hands[0] += packet("group", 4, rng.choice(ranks), SUITS, rng)
    at, suits = rng.choice([0, -3, rng.randrange(len(ranks))]), rng.sample(SUITS, 4)
    step, loyalty = rng.choice([1, 1, 2, size]), rng.choice([0, 0.5, 0.9])
    for hand in hands * 3:
        cards = packet(shape, size, (ranks * 2)[at % len(ranks) :], suits, rng)
        hand += [card for card in cards if all(card not in held for held in hands)]
        del hand[8:]
        at += step
        if rng.random() > loyalty:
            suits.insert(rng.randrange(4), suits.pop())
    return hands, size


def choose(plays, table, rng, size):
    """Favour revolutions, plays of the size, and answers that leave room for another."""

    def weight(play):
        if play is None:
            return 0.05
        if table.revolts(play):
            return 100
        room = 0.6 ** (play.ranks[0] if table.up > 0 else 12 - play.ranks[0]) if play.ranks else 0.3
        return (0.1 + room) * (30 if len(play.cards) == size else 1)

    return rng.choices(list(plays), list(map(weight, plays.values())))[0]


def compare(rule_set, rng):
    rules, hands = rule_set.to_dict()["rules"], [[]]
    while not all(hands):
        hands, size = deal(rules, rng)
    state = daifugo_position(rule_set, [" ".join(hand) for hand in hands])
    table = Table(rules, len(hands))
    while not state.is_over:
        hand = [str(card) for card in state.hands[state.turn]]
        expected = table.legal(hand)
        listed = {frozenset(str(move).split()): move for move in ct.legal_moves(state)}
        story = f"{hands} after {[str(move) for move in state.moves]}"
        assert listed.keys() == expected.keys(), story
        assert len(listed) == len(ct.legal_moves(state)), story
        if rng.random() < 0.1:
            playable = {play.cards for play in expected.values() if play}
            for play in every_play(hand, rules, len(hands), is_reversed=False):
                # Typed cards that declare nothing would be read as their legal play.
                if play.words not in listed and (play.declared or play.cards not in playable):
                    move = ct.parse_move(state, " ".join(sorted(play.words)))
                    assert ct.why_illegal(state, move), story
        choice = choose(expected, table, rng, size)
        state = ct.apply(state, listed[choice])
        table.play(expected[choice])
        if state.table is None:
            table.clear()


def test_every_rule_has_a_theme():
    assert set(" ".join(THEMES).split()) == RULES.keys()


@pytest.mark.slow
@pytest.mark.parametrize("theme", THEMES)
# Shrinking a seed takes minutes and simplifies nothing; a failure prints its deal and moves.
@settings(max_examples=settings().max_examples // 4, phases=[Phase.generate])
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_the_engine_lists_what_the_reference_lists(theme, data, seed):
    rules, rng = data.draw(rule_sets(theme)), random.Random(seed)
    for _ in range(5):
        compare(rules, rng)
