"""Users' rules with moves of their own, and random play for the encoding's tests."""

import random
from itertools import combinations

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty


@attrs.frozen
class _TwoPairs(daifugo.Shape):
    name = "two-pairs"

    def plays(self, cards):
        pairs = [pair for some in cards.by_rank().values() for pair in some.combinations(2)]
        for low, high in combinations(pairs, 2):
            if len((low | high).by_rank()) == 2:
                yield daifugo.Play(low | high, self.name)


@attrs.frozen
class _Neighbours(daifugo.Shape):
    name = "neighbours"
    is_one_suit = True

    def plays(self, cards):
        for pair in cards.naturals.combinations(2):
            play = daifugo.Play(pair, self.name)
            if play.high == play.low + 1:
                yield play


@attrs.frozen
class Shapes(daifugo.Rule):
    """Two pairs are a play, and so are two neighbours of a suit."""

    id = "club/shapes"

    def shapes(self, setup):
        return [_TwoPairs(), _Neighbours()]


def _nothing(game, move):
    return ()


ODD_MOVES = (
    ct.Choice("bet"),
    ct.Choice("better"),
    ct.Choice("bet", word="ter"),
    ct.Choice("bet", number=1),
    ct.Choice("bet", number=100),
    ct.Choice("bet", number=-1),
    ct.Choice("bet", "3S", player=1, number=3),
    ct.Choice("bet", "3S 4S", ranks=[ct.Rank.ACE], word="all-in"),
    ct.Choice("give"),
)


@attrs.frozen
class Questions(daifugo.Rule):
    """Asks one question of every kind before the first lead, and steals a card on a six."""

    id = "club/questions"

    def after_deal(self, game):
        yield ct.Ask.moves(0, "Bet", ODD_MOVES, then=_nothing)
        yield ct.Ask.cards(1, "Burn", 3, least=0, to="fire", verb="burn")
        yield ct.Ask.cards(0, "Lend", 3, least=2, to=1, verb="lend")
        yield ct.Ask.ranks(1, "Curse", 2, least=1, joker=True, verb="curse", then=_nothing)
        yield ct.Ask.player(1, "Who?", game.players, then=_nothing)
        yield ct.Ask.number(0, "How many?", -2, 30, then=_nothing)
        yield ct.Ask.yes_or_no(0, "Sure?", then=_nothing)
        yield ct.Ask.moves(1, "Say it", [ct.Choice("amen")], then=_nothing)

    def after_play(self, play):
        if play.move.count(ct.Rank.SIX):
            yield ct.MoveCards("fire", play.player, draw=1)
            yield ct.DrawLots(play.players, _nothing)


@attrs.frozen
class Calls(mighty.Rule):
    """Adds friend calls, a bid above the highest, and a lead that names a suit."""

    id = "club/calls"

    def friend_calls(self, game):
        yield from (mighty.FriendCall(word=word) for word in ("second-trick", "sixth-trick"))
        yield mighty.FriendCall("AH", player=game.in_turn(game.player)[1])

    def allows(self, game):
        if game.phase == "auction":
            yield mighty.Bid(21, None)
        elif game.phase == "play":
            yield from (mighty.Play(card, ct.Suit.HEARTS) for card in ct.Suit.CLUBS.cards)


DAIFUGO = ct.preset("daifugo/basic") | Shapes() | Questions()
MIGHTY = ct.preset("mighty/standard") | Calls()


def deal(rules, players=None, seed=0):
    """Deal a game; of Daifugō a later one, so that there is tax."""
    if rules.game == "mighty":
        return mighty.new_game(rules, players=players, seed=seed)
    players = players or 4
    return daifugo.new_game(rules, players=players, seed=seed, standings=range(players))


def states(rules, players=None, seed=0):
    """Yield every state of a random game."""
    rng, state = random.Random(seed), deal(rules, players, seed)
    yield state
    while not state.is_over:
        state = ct.apply(state, rng.choice(ct.legal_moves(state)))
        yield state


def play(state, *moves):
    for text in moves:
        state = ct.apply(state, ct.parse_move(state, text))
    return state
