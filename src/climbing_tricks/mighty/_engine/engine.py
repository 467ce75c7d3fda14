"""A set of Mighty's rules made ready to play: its setup, its stages, and what its hooks decide."""

from __future__ import annotations

from typing import TYPE_CHECKING

from climbing_tricks._core.engine.engine import Engine as SharedEngine
from climbing_tricks._core.rules.hooks import fold, gather
from climbing_tricks._core.values.bits import lowest_index
from climbing_tricks.mighty._engine import candidates, limits, ranking, stakes
from climbing_tricks.mighty._engine.records import Terms, TrickRecord
from climbing_tricks.mighty._engine.setup import Configured
from climbing_tricks.mighty._model.context import Context, PlayContext
from climbing_tricks.mighty._model.moves import Bid, Move, Play
from climbing_tricks.mighty._model.names import TABLE, TAKEN

if TYPE_CHECKING:
    from climbing_tricks._core.engine.game import AnyGame
    from climbing_tricks._core.rules.ruleset import RuleSet
    from climbing_tricks._core.values.cards import CardSet, Suit
    from climbing_tricks._core.values.masks import Mask
    from climbing_tricks._core.values.zones import Zone
    from climbing_tricks.mighty._engine.position import Position
    from climbing_tricks.mighty._model.outcome import Result
    from climbing_tricks.mighty._model.trick import Trick


class Engine(SharedEngine):
    """Rules and a number of players, ready for Mighty."""

    def __init__(self, game: AnyGame, rules: RuleSet[Move], players: int) -> None:
        SharedEngine.__init__(self, game, rules, players)
        configured = Configured(rules, players)
        self.setup = setup = configured.setup
        self.set_by = configured.set_by
        self.deck = setup.deck._mask
        self.point_cards = setup.point_cards._mask
        self.counts_tricks = bool(setup.counts_tricks)
        self.trick_count = setup.tricks
        self.total = setup.total
        self.by_id = {rule.id: rule for rule in rules}
        self.pile_owners: dict[Zone, int] = {TAKEN[player]: player for player in range(players)}
        self.face_up = frozenset([TABLE, *TAKEN[: players * setup.open_piles]])

        # The stages at which rules yield effects or extra moves
        self.before_deal = self.stage("before_deal", _at_turn)
        self.after_deal = self.stage("after_deal", _at_turn)
        self.offers = self.stage("offers", _at_turn)
        self.after_all_pass = self.stage("after_all_pass", _at_turn)
        self.after_auction = self.stage("after_auction", _at_turn)
        self.after_contract = self.stage("after_contract", _at_turn)
        self.after_discard = self.stage("after_discard", _at_turn)
        self.after_friend = self.stage("after_friend", _at_turn)
        self.after_play = self.stage("after_play", PlayContext)
        self.after_trick = self.stage("after_trick", _at_turn)
        self.before_score = self.stage("before_score", _at_turn)
        self.after_game = self.stage("after_game", _at_turn)

        # The other hooks
        self.weak_hand = gather(rules, "weak_hand")
        self.rejects_deal = gather(rules, "rejects_deal")
        self.bid_rank = gather(rules, "bid_rank")
        self.allows = gather(rules, "allows")
        self.forbids = gather(rules, "forbids")
        self.ends_auction = gather(rules, "ends_auction")
        self.discard_limits = gather(rules, "discard_limits")
        self.friend_calls = gather(rules, "friend_calls")
        self.limits = gather(rules, "limits")
        self.powerless = gather(rules, "powerless")
        self.ranking = gather(rules, "ranking")
        self.tally = gather(rules, "tally")
        self.base_stake = gather(rules, "base_stake")
        self.multipliers = gather(rules, "multipliers")
        self.final_stake = gather(rules, "final_stake")
        self.score = gather(rules, "score")
        self.next_opener = gather(rules, "next_opener")

        self.top_rank = max([self.rank_of(setup.highest_bid, trump) for trump in setup.trumps])

    def rank_of(self, number: int, trump: Suit | None) -> int:
        """Return a bid's place in the auction, where a new bid must rank higher."""
        return fold(self.bid_rank, 2 * number + (trump is None), Bid(number, trump))

    def calls_open_to(self, position: Position, player: int) -> tuple[Move, ...]:
        """Return the pass and the bids, the contracts, or the friend calls, as the phase needs."""
        return candidates.legal_calls(Context(position, player))

    def has_friend_calls(self, position: Position, player: int) -> bool:
        """Say whether the declarer has a friend call to make. Vetoes never leave them none."""
        return bool(candidates.calls_put_forward(Context(position, player)))

    def limits_on_discard(self, position: Position, player: int) -> limits.Limits:
        """Return the limits on the declarer's discard."""
        return limits.on_discard(Context(position, player))

    def limits_on_play(self, position: Position, player: int) -> limits.Limits:
        """Return the limits on the next card of the open trick."""
        return limits.on_play(Context(position, player))

    def limits_given(self, terms: Terms) -> limits.Limits | None:
        """Return the limits on any card under some terms, if they are known without a position."""
        return None

    def special_leads(self, position: Position, player: int) -> candidates.SpecialLeads:
        """Return the ways to lead the cards that can name a suit or call a joker."""
        return candidates.special_leads(Context(position, player))

    def plays_of(self, cards: Mask) -> tuple[Play, ...]:
        """Return the plain play of each card."""
        return candidates.plain_plays(cards)

    def powerless_given(self, terms: Terms) -> CardSet | None:
        """Return the powerless cards under some terms, if they are known without the trick."""
        return None

    def powerless_in(self, record: TrickRecord) -> CardSet:
        """Return the jokers and the mighty that have no power in a trick."""
        return ranking.powerless(self, ranking.make_trick(self, record, None))

    def trick(self, record: TrickRecord) -> Trick:
        """Return a recorded trick as rules and players see it."""
        return ranking.make_trick(self, record, self.powerless_in(record))

    def strengths_in(self, record: TrickRecord) -> tuple[int, ...]:
        """Return the strength of each card in a trick, by its index."""
        return ranking.strengths(self, self.trick(record))

    def winner_of(self, record: TrickRecord) -> int:
        """Return who is winning a trick. Of equal cards the earlier wins."""
        strengths, winner = self.strengths_in(record), 0
        best = 0
        for at in range(len(record.plays)):
            play = record.plays[at]
            strength = strengths[lowest_index(play._mask)]
            if strength > best:
                best, winner = strength, at
        return record.players[winner]

    def stake_of(self, position: Position, result: Result) -> stakes.Stake:
        """Return what one defender pays or receives for a result."""
        return stakes.stake_of(self, result, Context(position, None))


def _at_turn(position: Position, player: int | None, _: None) -> Context:
    return Context(position, player)
