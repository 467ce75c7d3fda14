"""Runs that are counted must be the runs that would have been listed, in the same order."""

import contextlib
import itertools
import math
import pickle
import random

import attrs
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import bots, daifugo
from climbing_tricks.daifugo import rare
from climbing_tricks.daifugo._cache import shapes as tables
from climbing_tricks.daifugo._engine import bundles, judge, many, shapes
from climbing_tricks.testing import daifugo_position

MIXED = daifugo.Jokers(2) | daifugo.Sequences(same_suit=False, past_the_ends="both")
HEARTS, SEVEN = ct.Suit.HEARTS, ct.Card("7S")


@attrs.frozen
class OneByOne(daifugo.Shape):
    """Another shape's plays, which the engine has to list since it does not know them for runs."""

    inner: daifugo.Shape
    name = property(lambda self: self.inner.name)
    is_one_suit = property(lambda self: self.inner.is_one_suit)
    joins = property(lambda self: self.inner.joins)

    def when_reversed(self):
        return OneByOne(self.inner.when_reversed())

    def plays(self, cards):
        return self.inner.plays(cards)

    def beats(self, play, table, is_reversed):
        return self.inner.beats(play, table, is_reversed)


@attrs.frozen
class Pairs(daifugo.RunShape):
    name = "pairs"


@attrs.frozen
class Twin(daifugo.RunShape):
    """Written like the sequences that it overlaps."""

    name = "twin"


@attrs.frozen
class Odd(daifugo.Shape):
    """One play that is written like a sequence, and counts as other steps."""

    name = "odd"

    def plays(self, cards):
        if (some := ct.CardSet("6S 7S 8S")) <= cards:
            yield daifugo.Play(some, self.name, steps=range(3))


def shape_of(rule):
    """Return a rule's shape. It has no queens, so that no other test shares its tables."""
    deck = ct.ALL_CARDS - ct.Rank.QUEEN.cards
    return next(rule.shapes(daifugo.Setup(players=2, deck=deck)))


def sequences(**options):
    return shape_of(daifugo.Sequences(**options))


@contextlib.contextmanager
def counting_early():
    """Count even a few runs, since listing thousands for comparison takes long."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(shapes, "_FEW_CARDS", 0)
        for module in (many, shapes, tables):
            patch.setattr(module, "MOST_LISTED", 3)
        yield


SHAPES = {
    "mixed": sequences(same_suit=False, past_the_ends="strong-end"),
    "long": sequences(same_suit=False, shortest=5, overlap=False),
    "one-suit": sequences(past_the_ends="both"),
    "emperor": shape_of(daifugo.Emperor()),
    "pairs": Pairs(frozenset(range(14)), shortest=2, longest=4, width=2),
    "twin": Twin(frozenset(range(2, 9)), longest=5),
    "odd": Odd(),
}


def caught(play):
    try:
        return str(play).startswith("6")
    except Exception:
        return False


TESTS = {
    "nothing": lambda play: False,
    "long": lambda play: play.size > 4 and play.high > 6,
    "jokers": lambda play: play.jokers == 1,
    "red-joker": lambda play: ct.Card("JR") in play.cards.jokers,
    "hearts": lambda play: HEARTS in play.suits,
    "few-suits": lambda play: len(play.suits) > 2,
    "card": lambda play: SEVEN not in play.cards,
    "cards": lambda play: bool(HEARTS.cards & play.cards) and SEVEN in play.cards,
    "within": lambda play: play.cards.naturals <= ct.ALL_CARDS - HEARTS.cards,
    "exactly": lambda play: play.cards == ct.CardSet("6S 7S 8S"),
    "this-play": lambda play: play == daifugo.Play(ct.CardSet("6S 7S 8S"), "sequence"),
    "eights": lambda play: play.count(ct.Rank.EIGHT),
    "natural-eights": lambda play: play.count(ct.Rank.EIGHT, jokers=False) == 1,
    "counted": lambda play: len(play.cards & HEARTS.cards) == 2,
    "stand-ins": lambda play: any(joker.step == 4 for joker in play.stand_ins),
    "caught": caught,
}


@attrs.frozen
class Picky(daifugo.Lock):
    test: str

    def admits(self, play, game):
        return not TESTS[self.test](play)


@attrs.frozen
class Table(daifugo.Rule):
    """Some shapes, and a test in each place where a rule can judge a play."""

    id = "table"

    names: tuple[str, ...] = ()
    forbidden: str = "nothing"
    locked: str = "nothing"
    allowed: str = "nothing"
    through_locks: bool = False
    is_listed: bool = False

    def shapes(self, setup):
        for name in self.names:
            yield OneByOne(SHAPES[name]) if self.is_listed else SHAPES[name]

    def forbids(self, play):
        return "Not that" if TESTS[self.forbidden](play.move) else None

    def after_play(self, play):
        yield Picky(ct.Text("Locked"), self.locked)

    def allows(self, game):
        cards, where = ct.ALL_CARDS - ct.CardSet("5H 9D"), TESTS[self.allowed]
        shape = SHAPES[self.names[-1]].name
        yield daifugo.Allow(cards, shape=shape, where=where, through_locks=self.through_locks)


MIXES = [
    ("mixed",),
    ("long", "pairs"),
    ("odd", "mixed"),
    ("mixed", "odd"),
    ("twin", "mixed"),
    ("one-suit", "emperor"),
    ("one-suit", "twin"),
    ("pairs",),
]
OTHERS = [
    daifugo.OpeningCard(card=SEVEN, must_play=True),
    daifugo.SuitLock(),
    daifugo.EqualPlay(then="must-match"),
    daifugo.IllegalFinish(penalty="refuse"),
    daifugo.NumberLock(in_sequences=True),
    daifugo.Revolution(),
]


def two_hands(rng):
    """Return two hands that are rich in runs."""
    low = rng.randrange(0, 4)
    near = ct.CardSet(card for rank in daifugo.ORDER[low : low + 6] for card in rank.cards)
    hand = ct.CardSet([*rng.sample([*near], 5), *ct.CardSet("6S 7S 8S")])
    hand |= ct.CardSet(rng.choice(["", "JK", "JR", "JK JR", "JK JR"]))
    return [hand, ct.CardSet(rng.sample([*near - hand], 9))]


def assert_alike(lazy_state, listed_state, rng):
    lazy, listed = ct.legal_moves(lazy_state), ct.legal_moves(listed_state)
    assert type(listed) is tuple
    assert (len(lazy), tuple(lazy)) == (len(listed), listed)
    ours, theirs = (ct.view(state, state.turn) for state in (lazy_state, listed_state))
    assert ct.default_move(ours) == ct.default_move(theirs)
    assert ours.can_add() == theirs.can_add()
    position = lazy_state._position
    for move in [*rng.choices(theirs.leads(), k=5), rng.choice(listed), daifugo.PASS]:
        assert {*judge.surely_legal(position, position.turn, move.cards._mask)} <= {*listed}
    for at in rng.choices(range(len(listed)), k=5):
        move = listed[at]
        assert (lazy[at], lazy[at - len(listed)], lazy.index(move)) == (move, move, at)
        assert lazy[at : at + 9 : 4] == listed[at : at + 9 : 4]
        picked = rng.sample([*move.cards], min(len(move.cards), 2))
        assert ours.can_add(picked) == theirs.can_add(picked)
    leads = ours.leads()
    assert tuple(leads) == theirs.leads()
    for play in rng.choices(leads, k=3):
        assert (play in lazy) == (play in listed)
        assert ours.moves_for(play.cards) == theirs.moves_for(play.cards)
        assert ct.why_illegal(lazy_state, play) == ct.why_illegal(listed_state, play)
        ranks = " ".join(str(card.rank or card) for card in play.cards)
        for text in (str(play), str(play.cards), ranks):
            assert reading(lazy_state, text) == reading(listed_state, text)


def reading(state, text):
    try:
        return ct.parse_move(state, text)
    except ct.NotationError as error:
        return str(error)


@settings(max_examples=settings().max_examples // 8)
@given(
    st.sampled_from(MIXES),
    st.tuples(*[st.sampled_from([*TESTS])] * 3, st.booleans()),
    st.sets(st.sampled_from(OTHERS), max_size=3),
    st.integers(0, 2**32),
)
@counting_early()
def test_counted_runs_are_the_listed_ones(names, options, others, seed):
    rng = random.Random(seed)
    hands, rules = two_hands(rng), daifugo.Jokers(2)
    for rule in sorted(others, key=OTHERS.index):
        rules |= rule
    for leader in (0, 1):
        states = [
            daifugo_position(rules | Table(names, *options, is_listed), hands, leader=leader)
            for is_listed in (False, True)
        ]
        if leader == 0:
            assume(type(ct.view(states[0], 0).leads()) is not tuple)
        else:
            moves = ct.legal_moves(states[1])
            move = rng.choice([play for play in moves if not play.is_group][:20] or moves)
            states = [ct.apply(state, move) for state in states]
        assert_alike(*states, rng)


@pytest.mark.parametrize("test", TESTS)
@pytest.mark.parametrize("names", [("mixed",), ("pairs",), ("emperor",)])
@counting_early()
def test_every_way_to_read_a_play_gives_the_listed_answer(names, test):
    hand = "5C 6S 6H 7S 7D 8S 8H JK JR"
    lazy, listed = (
        daifugo_position(daifugo.Jokers(2) | Table(names, test, is_listed=flag), [hand, "3S"])
        for flag in (False, True)
    )
    assert type(ct.view(lazy, 0).leads()) is not tuple
    assert tuple(ct.legal_moves(lazy)) == ct.legal_moves(listed)


@pytest.fixture
def made(monkeypatch):
    """Fail as soon as a test has made more runs than any search should."""
    count, play_in = itertools.count(), bundles.play_in

    def counted(*args):
        assert next(count) < 3000, "the runs are being listed"
        return play_in(*args)

    monkeypatch.setattr(bundles, "play_in", counted)


def whole_deck(rules, leader=0, other="3S"):
    return daifugo_position(rules, [ct.ALL_CARDS - ct.CardSet(other), other], leader=leader)


def test_the_count_is_the_one_that_arithmetic_gives(made):
    state = whole_deck(daifugo.Jokers(2) | daifugo.Sequences(same_suit=False), other="JR")
    runs = sum((14 - size) * (4**size + size * 4 ** (size - 1)) for size in range(3, 14))
    groups = 13 * sum(math.comb(5, size) for size in range(1, 6)) - 12
    assert len(ct.legal_moves(state)) == runs + groups


def test_no_call_walks_through_the_moves_of_a_whole_deck(made):
    rules = MIXED | daifugo.IllegalFinish(penalty="refuse") | daifugo.SuitLock()
    state = whole_deck(rules)
    moves, view = ct.legal_moves(state), ct.view(state, 0)
    assert len(moves) == len(view.leads()) > 10**9
    last = moves[-1]
    assert moves.index(last) == len(moves) - 1
    assert str(ct.default_move(view)) == "3H"
    assert view.to_dict()["legal_moves"] is None
    assert view.can_add("3H 2C") == view.hand - ct.Rank.THREE.cards - ct.Rank.TWO.cards
    assert len(view.moves_for("4S 5H JK JR")) == 3
    assert ct.why_illegal(state, ct.parse_move(state, "3H 4H 6H")).code == "not-a-play"
    with pytest.raises(ct.NotationError, match="…"):
        ct.parse_move(state, "3 4 5 6 7 8 9 10 J Q K A 2")
    assert bots.HeuristicBot().choose(view) in moves
    after = ct.apply(state, moves[len(moves) // 2])
    assert ct.loads(ct.dumps(after)).moves == after.moves


def test_the_opening_card_and_locks_narrow_the_runs_without_listing_them(made):
    black = ct.Suit.SPADES.cards | ct.Suit.CLUBS.cards | ct.CardSet("JK")
    rules = MIXED | daifugo.OpeningCard(card=SEVEN, must_play=True)
    state = daifugo.new_game(rules, hands=[black, ct.ALL_CARDS - black])
    moves = ct.legal_moves(state)
    assert all(SEVEN in move.cards for move in moves[:: len(moves) // 50])
    assert ct.why_illegal(state, ct.parse_move(state, "6S 7C 8S")).rule == "opening-card"

    hands = ["3S 4S 5S 6S 7S 8S 2H", "4H 5H 6H 7H 8H 9H"]
    rules = daifugo.Jokers(2) | Table(("mixed",), locked="hearts")
    state = daifugo_position(rules, [hands[0], ct.ALL_CARDS - ct.CardSet(hands[0])])
    state = ct.apply(state, ct.parse_move(state, "3S 4S 5S 6S 7S 8S"))
    *plays, _ = ct.legal_moves(state)[::97]
    assert len(ct.legal_moves(state)) > 3000
    assert not any(HEARTS in play.suits for play in plays)
    assert ct.why_illegal(state, ct.parse_move(state, hands[1])).rule == "table"


def test_a_lock_on_ranks_lists_no_run_with_a_joker(made):
    runs = daifugo.Sequences(same_suit=False, overlap=True)
    rules = daifugo.Jokers(2) | runs | rare.NoCourtCards(in_sequences=True)
    lead = ct.CardSet("3S 4S 5S 6S 7S 8S 9S")
    state = daifugo_position(
        rules, [lead | ct.CardSet("2C"), ct.ALL_CARDS - lead - ct.CardSet("2C")]
    )
    state = ct.apply(state, daifugo.Play(lead, "sequence"))
    plays = ct.legal_moves(state)[:-1:101]
    assert {(play.low, play.jokers) for play in plays} == {(1, 0), (1, 1), (1, 2)}
    assert ct.why_illegal(state, ct.parse_move(state, "5H 6H 7H 8H 9H TH JK=JH")).rule


def test_a_save_with_a_huge_hand_is_checked_without_listing_its_moves(monkeypatch):
    rules = MIXED | daifugo.OpeningCard(card=SEVEN, must_play=True)
    state = daifugo.new_game(rules, players=2, seed=1)
    moves = ct.legal_moves(state)
    run = moves[len(moves) // 2]
    save = ct.dumps(ct.apply(ct.apply(state, run), daifugo.PASS))
    for wrong in ("pass", str(min(run.cards - ct.CardSet(SEVEN)))):
        with pytest.raises(ct.RecordError, match="Move 1 of the save is not legal"):
            ct.loads(save.replace(f'"{run}"', f'"{wrong}"'))
    monkeypatch.setattr(many.ManyMoves, "where", None)
    assert ct.loads(save).moves == (run, daifugo.PASS)


def test_the_bot_still_plans_its_runs_under_very_many_rules():
    rules = MIXED
    for rule in rare.RULES[:70]:
        with contextlib.suppress(ct.ClimbingTricksError):
            rules = rules | rule() if 2 in (rules | rule()).player_counts else rules
    assert len(rules) > 50
    view = ct.view(daifugo_position(rules, ["3S 4H 5S 6D 7S 9S 9H JK", "KS KH"]), 0)
    assert len(view.legal_moves) > 16
    assert bots.HeuristicBot().choose(view).size >= 5


def test_many_moves_are_a_value():
    moves, again = (ct.legal_moves(whole_deck(MIXED)) for _ in range(2))
    copy = pickle.loads(pickle.dumps(moves))
    assert moves == again == copy != ct.legal_moves(whole_deck(MIXED, other="3H"))
    assert hash(moves) == hash(copy)
    assert repr(moves) == f"<{len(moves)} moves>"
    assert (moves.count(moves[999]), moves.count(daifugo.PASS), "3H" in moves) == (1, 0, False)
    with pytest.raises(IndexError):
        moves[len(moves)]
    with pytest.raises(ValueError, match="not among"):
        moves.index(moves[999], 1000)


def test_few_runs_are_a_tuple():
    state = daifugo_position(MIXED, ["3S 4H 5D 6C 7S 8H 9D TC JS QH KD", "2S"])
    assert type(ct.legal_moves(state)) is tuple


def test_a_fault_in_a_hook_is_reported_though_it_saw_an_outline():
    @attrs.frozen
    class Faulty(daifugo.Rule):
        id = "faulty"

        def forbids(self, play):
            return 1 / (play.move.size - 9) > 1 and "Never"

    with pytest.raises(ct.RuleError, match="ZeroDivisionError"):
        ct.legal_moves(whole_deck(MIXED | Faulty()))


def test_jokers_in_a_run_of_pairs_take_the_first_missing_suits():
    plays = Pairs(shortest=2, width=2).plays(ct.CardSet("4S 5H 5D JK JR"))
    assert sorted(map(str, plays)) == [
        "4S JK=4H 5H 5D",
        "4S JK=4H JR=5S 5D",
        "4S JK=4H JR=5S 5H",
        "4S JR=4H 5H 5D",
        "5H 5D JK=6S JR=6H",
        "JK=4S JR=4H 5H 5D",
    ]


@pytest.mark.parametrize(
    "options",
    [{"shortest": 2}, {"width": 5}, {"suits_differ": True}, {"steps": frozenset({14})}],
)
def test_a_run_that_cannot_be_is_refused(options):
    with pytest.raises(ValueError, match=r"run|must be"):
        Pairs(**options)
