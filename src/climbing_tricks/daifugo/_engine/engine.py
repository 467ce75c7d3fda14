"""A Daifugō rule set made ready to play: its setup, its shapes and its hooks."""

from __future__ import annotations

from typing import Any

from climbing_tricks._core.engine import game as engine
from climbing_tricks._core.rules.hooks import (
    Hook,
    Partial,
    awake,
    collect,
    configure,
    gather,
    probe,
)
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import ALL_MASK, JOKER_MASK, NATURAL_MASK
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import RuleError, SetupError
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo._cache.foresight import Facing, Triggers, offers_need
from climbing_tricks.daifugo._engine.groups import Lister, group_lister
from climbing_tricks.daifugo._engine.shapes import AddedShape, adopt, together
from climbing_tricks.daifugo._model.classes import SocialClass, classes_of
from climbing_tricks.daifugo._model.context import Context, EndContext, FinishContext, PlayContext
from climbing_tricks.daifugo._model.moves import GROUP, Play
from climbing_tricks.daifugo._model.setup import Setup


class Engine(engine.Engine):
    """Rules and a number of players, ready for Daifugō."""

    def __init__(self, game: engine.Game[Any], rules: RuleSet[Any], players: int) -> None:
        super().__init__(game, rules, players)
        setup = Setup(players=players)
        for hook in gather(rules, "configure"):
            setup = configure(hook, setup)
        self.setup = setup
        self.deck = setup.deck._mask
        spare = len(setup.deck - setup.always_dealt)
        if setup.set_aside > spare or len(setup.deck) - setup.set_aside < players:
            raise SetupError("There are too few cards to deal")
        self.pass_is_final = setup.pass_is_final
        self.owner_answers = setup.owner_answers
        self.groups = Memo[int | None, Lister](lambda size: self._groups(size, ALL_MASK))
        """What lists a hand's groups, by their size; ``None`` is every size."""
        self.titles = Memo(self._titles, 256)
        """Each player's title, by the standings."""
        self.shapes: dict[str, AddedShape] = {}
        for rule, shape in collect(gather(rules, "shapes"), setup):
            added = adopt(rule, shape, self.deck)
            if added.name in self.shapes:
                raise RuleError(rule, f"adds a second shape called {added.name!r}")
            self.shapes[added.name] = added

        self.strength = gather(rules, "strength")
        self.before_deal = self._gather("before_deal", Context)
        self.after_deal = self._gather("after_deal", Context)
        self.offers = self._gather("offers", Context)
        self.after_play = self._gather("after_play", PlayContext)
        self.after_last_play = self._gather("after_last_play", PlayContext)
        self.after_finish = self._gather("after_finish", FinishContext)
        self.after_pass = self._gather("after_pass", Context)
        self.after_trick = self._gather("after_trick", PlayContext)
        self.after_game = self._gather("after_game", EndContext)
        self.score = gather(rules, "score")
        self.allows = self._gather("allows", Context)
        self.forbids = self._gather("forbids", PlayContext)
        self.forbids_pass = self._gather("forbids_pass", Context)
        self.reactions = self._gather("reactions", PlayContext)

        self.offers_need = offers_need(self)
        self.facings: tuple[dict[str, Facing], ...] = ({}, {}, {}, {})
        """By the order, then by the key of the play on the table."""
        self.triggers: dict[str, Triggers] = {}
        """By the key of a play, whatever it answers."""
        self.sound_locks: set[type] = set()
        """The classes of lock that have been checked."""

    def lister(self, shape: str, size: int | None, is_reversed: bool) -> Lister:
        """Return what lists all plays of a shape, of one size or of any."""
        if shape == GROUP:
            return self.groups[size]
        if shape not in self.shapes:
            return lambda _: ()
        plays = self.shapes[shape].lister(is_reversed)
        return lambda cards: tuple([play for play in plays(cards) if size in (None, play.size)])

    def leads(self, is_reversed: bool) -> Lister:
        """Return what lists the plays of every shape."""
        added = [shape.lister(is_reversed) for shape in self.shapes.values()]
        return together([self.groups[None], *added])

    def beaters(self, top: Play | None, is_reversed: bool) -> Lister:
        """Return what lists the plays that beat the table by the usual strengths."""
        if top is None:
            return self.leads(is_reversed)
        if not top.is_group:
            return self.shapes[top.shape].beaters(top, is_reversed)
        if top.rank is None:
            return self._groups(top.size, 0)
        below, above = (1 << 4 * top.low) - 1, NATURAL_MASK & -1 << 4 * top.low + 4
        return self._groups(top.size, (below if is_reversed else above) | JOKER_MASK)

    def _titles(self, standings: tuple[int, ...] | None) -> tuple[Text, ...]:
        titles = dict(zip(SocialClass, self.setup.titles, strict=True))
        return tuple([titles[held] for held in classes_of(standings, self.players)])

    def _groups(self, size: int | None, usable: int) -> Lister:
        largest = min(self.setup.largest_group, 6)
        sizes = range(1, largest + 1) if size is None else range(size, min(size, largest) + 1)
        return group_lister(sizes, bool(self.setup.jokers_declare_suits), usable)

    def _gather(self, name: str, context: type[Context]) -> tuple[Hook, ...]:
        return awake(gather(self.rules, name), probe(context, _position=Partial(engine=self)))
