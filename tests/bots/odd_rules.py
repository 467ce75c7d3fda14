"""House rules and bots that the library has never heard of."""

import random

import attrs

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from climbing_tricks.bots._network import Network

STANDARD = ct.preset("mighty/standard")


@attrs.frozen
class NoLastKing(daifugo.Rule):
    """Going out on a king is a foul."""

    id = "club/no-last-king"

    def after_last_play(self, play):
        if play.has_rank(ct.Rank.KING):
            yield daifugo.Disqualify(play.player)


@attrs.frozen
class LastIsBest(daifugo.Rule):
    """The scores are turned over."""

    id = "club/last-is-best"

    def score(self, scores, end):
        return tuple(-score for score in scores)


@attrs.frozen
class BigGift(daifugo.Rule):
    """Before play, player 0 gives player 1 eight to twelve cards."""

    id = "club/big-gift"

    def after_deal(self, game):
        yield ct.Ask.cards(0, "Which?", 12, least=8, to=1)


@attrs.frozen
class Swap(mighty.Rule):
    """After the second trick, player 0 names a number and swaps three cards with player 1."""

    id = "club/swap"

    def after_trick(self, game):
        if game.trick.number == 2 and {0, 1} <= set(game.active):
            yield ct.Ask.number(0, "How lucky?", 1, 500, then=lambda *_: ())
            yield ct.Ask.cards(0, "Which?", 3, to=1)
            yield ct.Ask.cards(1, "Which?", 3, to=0)


class Crasher(bots.HeuristicBot):
    """Raises whenever it is to move with both jokers in hand."""

    def choose(self, view):
        if view.hand >= ct.JOKERS:
            raise KeyError("two jokers")
        return super().choose(view)


class Stubborn:
    """Always gives one answer."""

    def __init__(self, answer, seed):
        self.answer = answer

    def choose(self, view):
        return self.answer


def finish(state, bot):
    while not state.is_over:
        state = ct.apply(state, bot.choose(ct.view(state, state.turn)))
    return state


def choice(state, bot=None):
    return str((bot or bots.HeuristicBot(seed=0)).choose(ct.view(state, state.turn)))


def dealt(hand, rules=STANDARD, opener=0):
    """Give player 0 a hand of Mighty, and share the rest out evenly."""
    rest = list(ct.ALL_CARDS - ct.CardSet(f"{hand} JR"))[-40:]
    hands = [ct.CardSet(hand), *(ct.CardSet(rest[seat::4]) for seat in range(4))]
    return mighty.new_game(rules, hands=hands, seed=0, opener=opener)


def tiny_networks(course):
    """Return networks of one unit, which play badly but are quick without the compiler."""
    rng = random.Random(0)

    def network(inputs, outputs):
        shapes = [(inputs[0], 1), (inputs[1], 1), (1, outputs)]
        return Network([[[rng.random()] * n for _ in range(rows + 1)] for rows, n in shapes])

    critic = network((course.critic_inputs, 0), course.critic_outputs)
    return {"policy": network(course.policy_inputs, 1), "critic": critic}
