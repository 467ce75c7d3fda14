"""The Mighty engine that remembers. Every answer in here comes from the plain engine."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Final

from climbing_tricks._core.cache.keeper import Keeper
from climbing_tricks._core.cache.tables import Table, column_of
from climbing_tricks._core.engine.stage import MakeContext, Reader, Stage
from climbing_tricks._core.rules.hooks import yielded
from climbing_tricks._core.values.cards import JOKERS, SUITS, Rank
from climbing_tricks.mighty._cache import facts
from climbing_tricks.mighty._engine.candidates import SpecialLeads, plain_plays
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._model.outcome import Result

if TYPE_CHECKING:
    from climbing_tricks._core.engine.game import AnyGame
    from climbing_tricks._core.rules.ruleset import RuleSet
    from climbing_tricks._core.values.cards import CardSet, Suit
    from climbing_tricks._core.values.masks import Mask
    from climbing_tricks.mighty._engine.limits import Limits
    from climbing_tricks.mighty._engine.position import Position
    from climbing_tricks.mighty._engine.records import Terms, TrickRecord
    from climbing_tricks.mighty._engine.stakes import Stake
    from climbing_tricks.mighty._model.moves import Move, Play

_HEIGHTS: Final = (Rank.TWO.cards._mask, (1 << 24) - 1, (1 << 48) - (1 << 24))
"""The two, the 3 to the 8, and the 9 to the ace: the order in which a suit's plays are listed."""
_SUITS: Final = [[suit.cards._mask & cards for cards in _HEIGHTS] for suit in SUITS]
_PLAYS: Final = Table([column_of(parts, plain_plays) for parts in (*_SUITS, [JOKERS._mask])])


class CachedEngine(Engine):
    """Gives the same answers as :class:`Engine`, but works each out once where it can."""

    def __init__(self, game: AnyGame, rules: RuleSet[Move], players: int) -> None:
        self._keeper = keeper = Keeper(self, rules, facts.MightyProbe, facts.FACTS)
        self._calls = keeper.remembered(partial(Engine.calls_open_to, self))
        self._has_friend_calls = keeper.remembered(partial(Engine.has_friend_calls, self))
        self._on_discard = keeper.remembered(partial(Engine.limits_on_discard, self))
        self._on_play = keeper.remembered(lambda at, who: Engine.limits_on_play(self, at, who))
        self._special_leads = keeper.remembered(lambda at, who: Engine.special_leads(self, at, who))
        self._limits = keeper.results(partial(facts.foresee_limits, self), 2048)
        self._powerless = keeper.results(partial(facts.foresee_powerless, self), 2048)
        self._strengths = keeper.results(partial(facts.foresee_strengths, self), 2048)
        self._stakes = keeper.results(partial(facts.foresee_stake, self), 4096)
        self._ranks = keeper.results(partial(_rank_of, self), 1024)
        Engine.__init__(self, game, rules, players)

    def stage(self, name: str, make_context: MakeContext, read: Reader = yielded) -> Stage:
        """Return a stage that calls only the hooks that it cannot foresee."""
        return self._keeper.stage(Engine.stage(self, name, make_context, read))

    def rank_of(self, number: int, trump: Suit | None) -> int:
        """Return a bid's place in the auction."""
        rank: int = self._ranks.get((number, trump))
        return rank

    def calls_open_to(self, position: Position, player: int) -> tuple[Move, ...]:
        """Return the moves of a turn of the auction, the contract or the friend call."""
        known: tuple[Move, ...] | None = self._calls.get(position, player)
        return Engine.calls_open_to(self, position, player) if known is None else known

    def has_friend_calls(self, position: Position, player: int) -> bool:
        """Say whether the declarer has a friend call to make."""
        known: bool | None = self._has_friend_calls.get(position, player)
        return Engine.has_friend_calls(self, position, player) if known is None else known

    def limits_on_discard(self, position: Position, player: int) -> Limits:
        """Return the limits on the declarer's discard."""
        known: Limits | None = self._on_discard.get(position, player)
        return Engine.limits_on_discard(self, position, player) if known is None else known

    def limits_on_play(self, position: Position, player: int) -> Limits:
        """Return the limits on the next card of the open trick."""
        known: Limits | None = self._on_play.get(position, player)
        return Engine.limits_on_play(self, position, player) if known is None else known

    def limits_given(self, terms: Terms) -> Limits | None:
        """Return the limits on any card under some terms, if they depend on nothing else."""
        known: Limits | None = self._limits.get(terms)
        return known

    def special_leads(self, position: Position, player: int) -> SpecialLeads:
        """Return the ways to lead the cards that can name a suit or call a joker."""
        known: SpecialLeads | None = self._special_leads.get(position, player)
        return Engine.special_leads(self, position, player) if known is None else known

    def plays_of(self, cards: Mask) -> tuple[Play, ...]:
        """Return the plain play of each card."""
        plays: tuple[Play, ...] = _PLAYS.among(cards)
        return plays

    def powerless_given(self, terms: Terms) -> CardSet | None:
        """Return the powerless cards under some terms, if they depend on nothing else."""
        known: CardSet | None = self._powerless.get(terms)
        return known

    def powerless_in(self, record: TrickRecord) -> CardSet:
        """Return the jokers and the mighty that have no power in a trick."""
        known = self.powerless_given(record.terms)
        return Engine.powerless_in(self, record) if known is None else known

    def strengths_in(self, record: TrickRecord) -> tuple[int, ...]:
        """Return the strength of each card in a trick."""
        known: tuple[int, ...] | None = self._strengths.get(record.terms)
        return known or Engine.strengths_in(self, record)

    def stake_of(self, position: Position, result: Result) -> Stake:
        """Return what one defender pays or receives for a result."""
        is_usual = type(result) is Result  # a rule's subclass may count in its own way
        known: Stake | None = self._stakes.get(facts.numbers_of(result)) if is_usual else None
        return known or Engine.stake_of(self, position, result)


def _rank_of(engine: Engine, level: tuple[int, Suit | None]) -> int:
    return Engine.rank_of(engine, *level)
