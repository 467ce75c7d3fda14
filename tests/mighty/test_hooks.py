"""Rules of a user's own, written with public names, and faulty ones."""

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from tests.mighty.table import STANDARD, at_random, deal, declare, lead, play, stake, until, why

REST = "|4D 5D|6D 7D|8D 9D"
SECOND = mighty.FriendCall(word="second-trick")


@attrs.frozen
class Squared(mighty.Rule):
    """A win is worth the square of the points above ten."""

    id = "club/squared"
    question = "win-formula"

    def base_stake(self, base, result, game):
        return (result.points - 10) ** 2 if result.made else base


@attrs.frozen
class SecondTrickFriend(mighty.Rule):
    """The winner of the second trick may be the friend."""

    id = "club/second-trick"

    def friend_calls(self, game):
        yield SECOND

    def after_trick(self, game):
        if game.friend_call == SECOND and game.trick.number == 2:
            yield mighty.Befriend(game.player)


@attrs.frozen
class BreakTrumps(mighty.Rule):
    """Trumps may not be led until one has been played."""

    id = "club/break-trumps"

    def limits(self, game):
        if game.trick.is_lead and not game.played & game.trick.trumps:
            yield mighty.Limit(ct.ALL_CARDS - game.trick.trumps, "Trumps are not broken")


@attrs.frozen
class PassLeft(mighty.Rule):
    """Before the auction everybody passes a card to the left."""

    id = "club/pass-left"

    def after_deal(self, game):
        for player in game.active:
            left = game.in_turn(player)[1]
            yield ct.Ask.cards(player, "Pass a card", to=left, together=True)


@attrs.frozen
class LowWins(mighty.Rule):
    """The lowest card of the led suit wins, and queens that are played are counted."""

    id = "club/low-wins"
    memory = ct.Memory(0, lasts="trick", public=True)

    def ranking(self, ranking, trick):
        led = sorted(ranking[-1], key=lambda card: "23456789TJQKA".index(card.rank))
        return (*ranking[:-1], *map(ct.CardSet, led))

    def after_play(self, game):
        if game.trick.plays[-1].card.rank == "Q":
            yield ct.Remember(self.memory, game.recall(self.memory) + 1)


def test_a_scoring_formula_replaces_the_usual_one():
    rules = STANDARD | Squared()
    assert mighty.WinFormula not in rules
    assert (stake(rules, "15NT", 16), stake(rules, "15H", 12)) == (72, 3)


def test_a_new_kind_of_friend():
    state = play(
        until(declare(deal(STANDARD | SecondTrickFriend())), "friend"), "friend second-trick"
    )
    *_, state = at_random(state, 1)
    assert state.outcome.result.friends == (state.tricks[1].winner,)
    assert ct.loads(ct.dumps(state), custom=[SecondTrickFriend]) == state


def test_a_restriction_on_play_that_reads_the_history():
    rules, hands = STANDARD | BreakTrumps(), f"2H 2C|3H 3S{REST}"
    assert why(lead(rules, hands), "2H") == ("club/break-trumps", "club/break-trumps")
    assert not why(lead(rules, hands, taken=["9H", "", "", "", ""]), "2H")


def test_an_extra_phase():
    state = deal(STANDARD | PassLeft(), "2C", "3C", "4C", "5C", "6C")
    assert (state.phase, ct.view(state, 0).decision.rule) == ("deal", "club/pass-left")
    state = play(state, "2C; 3C; 4C; 5C; 6C")
    assert state.phase == "auction"
    assert ct.Card("2C") in state.hands[1]
    assert ct.Card("6C") in state.hands[0]


def test_another_winner_and_memory_of_one_trick():
    state = play(lead(STANDARD | LowWins(), "QC 2D|2C 3D|QS 4D|KC 5D|AC 6D"), "QC; 2C; QS")
    view = ct.view(state, None)
    assert (view.facts["club/low-wins"], view.winner_after()) == (2, 1)
    state = play(state, "KC; AC")
    assert (state.turn, ct.view(state, None).facts["club/low-wins"]) == (1, 0)


def test_a_rule_picks_the_opener():
    rule = faulty("before_deal", lambda self, game: [mighty.SetOpener(3)])
    assert mighty.new_game(STANDARD | rule).turn == 3


def test_an_opener_who_is_not_at_the_table():
    state = play(deal(STANDARD | faulty("next_opener", lambda self, opener, game: 5)), "pass;" * 5)
    with pytest.raises(ct.RuleError, match="not at the table"):
        ct.next_game(state)


def faulty(hook, function):
    return attrs.frozen(type("Faulty", (mighty.Rule,), {"id": "club/faulty", hook: function}))()


@pytest.mark.parametrize(
    ("hook", "function", "message"),
    [
        ("configure", lambda self, setup: attrs.evolve(setup, players=4), "number of players"),
        ("configure", lambda self, setup: attrs.evolve(setup, deck="AS"), "CardSet belongs"),
        ("before_deal", lambda self, game: [ct.Ask.yes_or_no(0, "?", then=print)], "asks before"),
        ("after_deal", lambda self, game: [mighty.Befriend(1)], "in the phase 'deal'"),
        ("after_deal", lambda self, game: [mighty.SitOut(9)], "not at the table"),
        ("after_deal", lambda self, game: [game.contract], "LookupError in"),
        ("allows", lambda self, game: ["bid 12S"], "no move of Mighty"),
        ("forbids", lambda self, game, move: True, "Text belongs"),
        ("friend_calls", lambda self, game: [mighty.FriendCall("JR")], "not in the deck"),
        ("after_friend", lambda self, game: [ct.MoveCards(1, 2, draw=1)], "different numbers"),
        ("limits", lambda self, game: [ct.JOKERS], "Limit belongs"),
        ("after_play", lambda self, game: [ct.MoveCards("table", 0)], "the table"),
        ("after_play", lambda self, game: [mighty.TakeRest(0)], "middle of a trick"),
        ("after_trick", lambda self, game: [mighty.NewAuction()], "in the phase 'play'"),
        ("ranking", lambda self, ranking, trick: ("AS",), "CardSet belongs"),
        (
            "tally",
            lambda self, result, game: attrs.evolve(result, friends=(7,)),
            "not at the table",
        ),
        ("tally", lambda self, result, game: attrs.evolve(result, friends=[1]), "tuple belongs"),
        ("tally", lambda self, result, game: attrs.evolve(result, needed=None), "int belongs"),
        ("configure", lambda self, setup: attrs.evolve(setup, mighty=("AS", "AD")), "raised"),
        ("configure", lambda self, setup: attrs.evolve(setup, callers=((),)), "raised"),
        ("configure", lambda self, setup: attrs.evolve(setup, friends=-1), "raised"),
        ("configure", lambda self, setup: attrs.evolve(setup, hand_size=9), "different numbers"),
        ("base_stake", lambda self, base, result, game: mighty.new_game(players=1), "SetupError"),
        ("base_stake", lambda self, base, result, game: 1 // 0, "ZeroDivisionError"),
        ("multipliers", lambda self, result, game: ["2"], "numbers"),
        ("score", lambda self, scores, game: scores[1:], "one whole number a player"),
    ],
)
def test_a_faulty_rule_is_named(hook, function, message):
    with pytest.raises(ct.RuleError, match=message) as caught:
        until(declare(mighty.new_game(STANDARD | faulty(hook, function), seed=1)), "over")
    assert caught.value.rule == "club/faulty"


def test_a_rule_that_refuses_everything_leaves_a_move():
    rule = faulty("forbids", lambda self, game, move: "No")
    assert until(declare(mighty.new_game(STANDARD | rule, seed=1)), "over").outcome.result


def test_a_game_that_never_stops_bidding_is_thrown_in():
    rule = faulty("after_all_pass", lambda self, game: [mighty.NewAuction(bidders=[0])])
    state = mighty.new_game(STANDARD | rule, seed=1)
    while not state.is_over:
        state = ct.apply(state, mighty.PASS)
    assert state.outcome.redeal
