"""The Daifugō engine that remembers. Every answer in here comes from the plain engine."""

from __future__ import annotations

import functools
from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Final, NamedTuple

from climbing_tricks._core.cache.keeper import Keeper
from climbing_tricks._core.cache.tables import Column, Table, column_of
from climbing_tricks._core.engine.stage import MakeContext, Reader, Stage
from climbing_tricks._core.rules.frozen import spelt_out
from climbing_tricks._core.rules.hooks import Answers, yielded
from climbing_tricks._core.values.masks import JOKER_MASK, Mask
from climbing_tricks.daifugo._cache.facts import FACTS, DaifugoProbe, StrengthHooks
from climbing_tricks.daifugo._cache.shapes import tabled
from climbing_tricks.daifugo._engine.engine import Engine, with_no_effects
from climbing_tricks.daifugo._engine.groups import RANK_MASKS, Groups
from climbing_tricks.daifugo._engine.locks import HeldLock

if TYPE_CHECKING:
    from climbing_tricks._core.engine.game import AnyGame
    from climbing_tricks._core.rules.ruleset import RuleSet
    from climbing_tricks._core.values.text import Text
    from climbing_tricks.daifugo._engine.many import Plays
    from climbing_tricks.daifugo._engine.position import Position
    from climbing_tricks.daifugo._engine.shapes import AddedShape, GroupLister, Lister
    from climbing_tricks.daifugo._model.answers import Lock, Shape
    from climbing_tricks.daifugo._model.moves import Move, Play

_MOST_LOCKS: Final = 256
_MOST_TOPS: Final = 4096


class CachedEngine(Engine):
    """Gives the same answers as :class:`Engine`, but works each out once where it can."""

    def __init__(self, game: AnyGame, rules: RuleSet[Move], players: int) -> None:
        self._keeper = keeper = Keeper(self, rules, DaifugoProbe, FACTS)
        self._groups = keeper.results(partial(Engine.groups, self), 64)
        self._beaters = keeper.results(lambda top: Engine.beaters(self, top, False), _MOST_TOPS)
        self._reversed = keeper.results(lambda top: Engine.beaters(self, top, True), _MOST_TOPS)
        self._titles = keeper.results(partial(Engine.titles, self), 256)
        self._locks: dict[Hashable, HeldLock] = keeper.track({})
        Engine.__init__(self, game, rules, players)
        self._plain_last_play = self.stage("after_last_play", with_no_effects)
        keeper.track(StrengthHooks(self))

    def stage(self, name: str, make_context: MakeContext, read: Reader = yielded) -> Stage:
        """Return a stage that calls only the hooks that it cannot foresee."""
        return self._keeper.stage(Engine.stage(self, name, make_context, read))

    def add_shape(self, rule: str, shape: Shape) -> AddedShape:
        """Return a shape that lists its plays from tables."""
        return tabled(rule, shape, self.deck, self.largest_group, self._keeper)

    def hold_lock(self, rule: str, lock: Lock) -> HeldLock:
        """Return a lock that remembers which plays it admits."""
        # A held lock keeps its own object alive, so no other can have that id.
        held = self._locks.get(id(lock))
        if held is None or held.rule != rule:
            new = _ForeseenLock(rule, lock, self._keeper)
            if len(self._locks) >= _MOST_LOCKS:
                self._locks.clear()
            held = self._locks.setdefault((rule, spelt_out(lock)), new)
            self._locks[id(held.lock)] = held
        return held

    def list_groups(self, groups: Groups, usable: Mask) -> GroupLister:
        """Return what lists some groups from tables."""
        with_naturals, of_jokers = _columns(groups)
        columns = [column for column in with_naturals if column.cards & usable & ~JOKER_MASK]
        if groups.sizes.start <= (self.deck & usable & JOKER_MASK).bit_count():
            columns.append(of_jokers)
        return Table([column.only(usable) for column in columns])

    def list_together(self, listers: tuple[Lister, ...]) -> Lister:
        """Return what lists the plays of several listers: one table, if they are tables."""
        tables = [lister for lister in listers if isinstance(lister, Table)]
        if len(tables) == len(listers) <= 2:  # with more, some plays could come twice
            return Table([column for table in tables for column in table.columns])
        return Engine.list_together(self, listers)

    def groups(self, size: int | None) -> GroupLister:
        """Return what lists the groups of a size."""
        lister: GroupLister = self._groups.get(size)
        return lister

    def beaters(self, top: Play | None, is_reversed: bool) -> Lister:
        """Return what lists the plays that beat the table."""
        lister: Lister = (self._reversed if is_reversed else self._beaters).get(top)
        return lister

    def beating(self, top: Play | None, is_reversed: bool, cards: Mask) -> Plays:
        """Return the plays among some cards that beat the table."""
        lister = self.beaters(top, is_reversed)
        if not isinstance(lister, Table):
            return lister(cards)
        table: Table = lister  # the compiler reaches a table directly
        plays: Plays = table.among(cards)
        return plays

    def on_last_play(self, before: Position, player: int, play: Play, effects: Answers) -> Answers:
        """Return what the rules add for a last play, foreseen if it has no other effects."""
        if effects:
            return Engine.on_last_play(self, before, player, play, effects)
        return self._plain_last_play.answers(before, player, play)

    def titles(self, standings: tuple[int, ...] | None) -> tuple[Text, ...]:
        """Return each player's title."""
        titles: tuple[Text, ...] = self._titles.get(standings)
        return titles


class _ForeseenLock(HeldLock):
    def __init__(self, rule: str, lock: Lock, keeper: Keeper) -> None:
        HeldLock.__init__(self, rule, lock)
        self._admitted = keeper.remembered_by_move(
            lambda position, player, play: HeldLock.admits(self, position, player, play)
        )

    def admits(self, position: Position, player: int, play: Play) -> bool:
        known: bool | None = self._admitted.get(position, player, play)
        return HeldLock.admits(self, position, player, play) if known is None else known


class _Columns(NamedTuple):
    with_naturals: list[Column]
    of_jokers: Column


@functools.lru_cache(maxsize=64)
def _columns(groups: Groups) -> _Columns:
    """Cut the deck into pairs of ranks: few enough columns to add up, and each seen often."""
    ranks = [rank | JOKER_MASK for rank in RANK_MASKS]
    pairs = [ranks[low : low + 2] for low in range(0, len(ranks), 2)]
    with_naturals = [column_of(pair, groups.with_naturals) for pair in pairs]
    return _Columns(with_naturals, Column(JOKER_MASK, groups.of_jokers))
