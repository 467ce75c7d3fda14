"""House rules and bots that the library has never heard of."""

import attrs

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty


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
