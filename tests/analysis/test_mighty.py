"""The solver of Mighty gives what a plain search through `apply` gives, under any rules."""

import random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import analysis, mighty, testing
from climbing_tricks.analysis._budget import Budget
from climbing_tricks.analysis._internals.mighty_rulings import Untabled
from climbing_tricks.analysis._mighty.tabled import Tabled
from climbing_tricks.testing import strategies

STANDARD = ct.preset("mighty/standard")
PRESETS = [name for name in ct.presets() if name.startswith("mighty")]
DEEP = settings().max_examples > 100


def by_apply(state, measure, low=-99, high=99):
    """Alpha-beta, which shares no code with the solver."""
    if state.is_over:
        return measure(state.outcome)
    wants_more = state.turn in (state.declarer, *state.friends)
    for move in ct.legal_moves(state):
        value = by_apply(ct.apply(state, move), measure, low, high)
        low, high = (max(low, value), high) if wants_more else (low, min(high, value))
        if low >= high:
            break
    return low if wants_more else high


def points(outcome):
    return outcome.points


def made(outcome):
    return outcome.result is not None and outcome.result.made


def check(state):
    wanted = {move: by_apply(ct.apply(state, move), points) for move in ct.legal_moves(state)}
    best = (max if state.turn in (state.declarer, *state.friends) else min)(wanted.values())
    solution = analysis.solve(state)
    assert (solution.points, wanted[solution.move], solution.values) == (best, best, wanted)
    assert solution.made == by_apply(state, made, 0, 1)


def is_tabled(state):
    try:
        Tabled(state, Budget(None, None, None), exact=True).question(state)
    except Untabled:
        return False
    return True


def ending(rules, players, rng, cards):
    """Play a deal at random, until the hands hold so many cards. The jokers tend to be kept."""
    state = mighty.new_game(rules, players=players, seed=rng.randrange(1000))
    while state.phase != "play" or sum(len(state.hands[p]) for p in state.active) > cards:
        if state.is_over:
            state = mighty.new_game(rules, players=players, seed=rng.randrange(1000))
        moves = ct.legal_moves(state)
        move = rng.choice(moves[:3] if state.phase in ("auction", "contract") else moves)
        if isinstance(move, mighty.Play) and move.card.is_joker:
            move = rng.choice(moves)
        state = ct.apply(state, move)
    return state


def crowded(rules, players, rng, tricks):
    """Arrange small hands from two suits and the special cards, so that ranks often meet."""
    dealt = ending(rules, players, rng, 99)
    deck = {card for cards in dealt.zones.values() for card in cards}
    suits = rng.sample(list(ct.Suit), 2)
    special = ct.JOKERS | ct.CardSet("AS AD 3C 3S 3H")
    pool = sorted(deck, key=lambda card: (card.suit not in suits and card not in special, card))
    cards = rng.sample(pool[: max(len(deck) // 2 + 3, 24)], tricks * len(dealt.active))
    hands = [[cards.pop() for _ in range(tricks * (p in dealt.active))] for p in range(players)]
    friends = [str(rng.choice(hands[rng.choice(dealt.active)])), "first-trick", "last-trick", None]
    return testing.mighty_position(
        rules,
        hands,
        declarer=dealt.declarer,
        contract=mighty.Contract(rng.randrange(1, 6), rng.choice([*suits, *ct.Suit, None])),
        friend=rng.choices(friends, [5, 1, 1, 1])[0],
        leader=rng.choice(dealt.active),
        trick=rng.choice([1, None, None]),
    )


def mixes():
    return st.integers(2, 8).flatmap(
        lambda players: st.tuples(strategies.rule_sets("mighty", players=players), st.just(players))
    )


@settings(max_examples=settings().max_examples // 16)
@given(mixes(), st.integers(0, 2**32))
def test_any_mix_of_rules_is_solved_as_by_a_plain_search(mix, seed):
    rules, players = mix
    rng = random.Random(seed)
    check(ending(rules, players, rng, min(rng.randint(9, 13), 4 * players)))
    state = crowded(rules, players, rng, (3 if players < 5 else 2) + DEEP)
    for _ in range(rng.randrange(2)):
        state = ct.apply(state, rng.choice(ct.legal_moves(state)))
    if not state.is_over:
        check(state)


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_is_tabled(name):
    players = ct.preset_info(name).players
    state = ending(ct.preset(name), players, random.Random(name), min(10, 3 * players))
    assert is_tabled(state)
    check(state)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_longer_endings_are_solved_as_by_a_plain_search(players):
    """Here runs, sure winners and what is remembered all come into play."""
    rules = ct.preset("mighty/network-2") if players == 2 else STANDARD
    rng = random.Random(players)
    for _ in range(300 if DEEP else 2):
        state = crowded(rules, players, rng, 3 + (players == 2 or DEEP))
        assert analysis.solve(state).points == by_apply(state, points)


@attrs.frozen
class SevenWins(mighty.Rule):
    """Tells one low card from its neighbours."""

    id = "test/seven-wins"

    def ranking(self, ranking, trick):
        return (ct.CardSet("7C"), *ranking)


@attrs.frozen
class AnySuit(mighty.Rule):
    """Compares ranks across suits."""

    id = "test/any-suit"

    def ranking(self, ranking, trick):
        return (*ranking[:-1], ct.ALL_CARDS - ct.JOKERS)


@attrs.frozen
class ThirdWins(mighty.Rule):
    """Reads a late play, and hides that it could not."""

    id = "test/third-wins"

    def ranking(self, ranking, trick):
        try:
            return (trick.plays[2].cards, *ranking)
        except LookupError:
            return ranking


@attrs.frozen
class DeclarerSavesPoints(mighty.Rule):
    id = "test/declarer-saves-points"

    def limits(self, game):
        if game.player == game.declarer:
            yield mighty.Limit(ct.ALL_CARDS - game.setup.point_cards, "Keep your points")


@attrs.frozen
class ClubsGiveTheLead(mighty.Rule):
    id = "test/clubs-give-the-lead"

    def after_play(self, play):
        if play.move.card.suit is ct.Suit.CLUBS:
            yield mighty.GiveTurn(play.player)


@attrs.frozen
class Cheer(mighty.Rule):
    id = "test/cheer"

    def after_trick(self, game):
        if game.trick.cards & ct.JOKERS:
            yield ct.Announce("A joker!")


@attrs.frozen
class PointsMakeFriends(mighty.Rule):
    id = "test/points-make-friends"

    def after_trick(self, game):
        if game.trick.cards & game.setup.point_cards and not game.friends:
            yield mighty.Befriend(game.player)


@attrs.frozen
class ThrowIn(mighty.Rule):
    """An offer that reads the hand, and is no claim."""

    id = "test/throw-in"

    def offers(self, game):
        if game.phase == "play" and game.trick.is_lead and len(game.hand) == 1:
            yield ct.Offer(ct.Choice("throw-in"), lambda game, move: [mighty.Redeal()])


@attrs.frozen
class LastTrickBonus(mighty.Rule):
    id = "test/last-trick-bonus"

    def tally(self, result, game):
        return attrs.evolve(result, points=result.points + 2 * (game.winners[-1] == game.declarer))


@attrs.frozen
class EvenPoints(mighty.Rule):
    id = "test/even-points"

    def tally(self, result, game):
        return attrs.evolve(result, points=result.points * (result.points % 2 == 0))


TABLED = [SevenWins(), AnySuit(), Cheer(), LastTrickBonus(), mighty.Claim(), mighty.FriendReveal()]
UNTABLED = [
    *(ThirdWins(), DeclarerSavesPoints(), ClubsGiveTheLead()),
    *(PointsMakeFriends(), ThrowIn(), EvenPoints()),
]


@pytest.mark.parametrize("rule", TABLED + UNTABLED, ids=lambda rule: rule.id)
def test_a_house_rule_is_tabled_if_it_can_be_and_obeyed_either_way(rule):
    rules, rng = STANDARD | mighty.LastTrickFriend() | rule, random.Random(rule.id)
    state = testing.mighty_position(rules, ["9C 9H KD", "7C TH 8D", "8C AD 7S"])
    assert is_tabled(state) == (rule in TABLED)
    check(state)
    for _ in range(100 if DEEP else 1):
        check(crowded(rules, 3, rng, 3))


@attrs.frozen
class Dither(mighty.Rule):
    id = "test/dither"

    def offers(self, game):
        yield ct.Offer(ct.Choice("wait"), lambda game, move: [])


def test_a_game_that_need_never_end_is_refused():
    state = testing.mighty_position(STANDARD | Dither(), ["9C", "7C", "8C"])
    with pytest.raises(ct.SetupError, match="need never end"):
        analysis.solve(state)


def test_a_claim_counts_where_it_wins_more_than_play_would():
    rules = STANDARD | mighty.FirstAndLastTrick(mighty_last="powerless")
    hands = ["AS JK", "2H 3H", "TD 5D", "JD 7D", "8D 9D"]
    taken = [ct.ALL_CARDS - ct.CardSet(" ".join([*hands, "JR"])), "", "", "", ""]
    played = testing.mighty_position(rules, hands, taken=taken)
    claimed = testing.mighty_position(rules | mighty.Claim(), hands, taken=taken)
    assert is_tabled(claimed)
    assert analysis.solve(played).points == 18
    assert (analysis.solve(claimed).points, str(analysis.solve(claimed).move)) == (20, "claim")
