"""A Daifugō rule set made ready to play: its setup, its shapes and its stages."""

from __future__ import annotations

from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

from climbing_tricks._core.engine.engine import Engine as SharedEngine
from climbing_tricks._core.rules.hooks import Answers, collect, configure, expect, gather, objection
from climbing_tricks._core.values.errors import RuleError, SetupError
from climbing_tricks._core.values.masks import ALL_MASK, JOKER_MASK, Mask
from climbing_tricks._core.values.text import phrase
from climbing_tricks.daifugo._engine.groups import RANK_MASKS, Groups
from climbing_tricks.daifugo._engine.locks import HeldLock
from climbing_tricks.daifugo._engine.many import Plays
from climbing_tricks.daifugo._engine.shapes import (
    AddedShape,
    GroupLister,
    Lister,
    of_size,
    together,
)
from climbing_tricks.daifugo._model.answers import Lock, Shape
from climbing_tricks.daifugo._model.classes import SocialClass, classes_of
from climbing_tricks.daifugo._model.context import (
    Context,
    FinishContext,
    PlayContext,
    before_effects,
    before_play,
)
from climbing_tricks.daifugo._model.moves import GROUP, Move, Play
from climbing_tricks.daifugo._model.setup import Setup

if TYPE_CHECKING:
    from climbing_tricks._core.engine.game import AnyGame
    from climbing_tricks._core.rules.ruleset import RuleSet
    from climbing_tricks._core.values.text import Text
    from climbing_tricks.daifugo._engine.position import Position


class Engine(SharedEngine):
    """Rules and a number of players, ready for Daifugō."""

    def __init__(self, game: AnyGame, rules: RuleSet[Move], players: int) -> None:
        SharedEngine.__init__(self, game, rules, players)
        setup = Setup(players=players)
        for hook in gather(rules, "configure"):
            setup = configure(hook, setup)
        spare = len(setup.deck - setup.always_dealt)
        if setup.set_aside > spare or len(setup.deck) - setup.set_aside < players:
            raise SetupError(phrase("errors.too-few-cards"))
        self.setup = setup
        self.deck = setup.deck._mask
        self.pass_is_final = bool(setup.pass_is_final)
        self.owner_answers = bool(setup.owner_answers)
        self.leader_may_pass = bool(setup.leader_may_pass)
        self.lone_jokers_declare = bool(setup.lone_jokers_declare)
        self.largest_group = min(setup.largest_group, 6)
        self.shapes: dict[str, AddedShape] = {}
        given = collect(gather(rules, "shapes"), setup)
        shapes = [self.add_shape(rule, expect(rule, shape, Shape)) for rule, shape in given]
        for added in sorted(shapes, key=attrgetter("joins")):
            first = self.shapes.get(added.name)
            if first is not None and not added.joins:
                raise RuleError(added.rule, f"adds a second shape called {added.name!r}")
            self.shapes[added.name] = added if first is None else first.joined_by(added)

        # The stages that come up at every turn
        self.allows = self.stage("allows", _at_turn)
        self.forbids = self.stage("forbids", before_play, objection)
        self.forbids_pass = self.stage("forbids_pass", _at_turn, objection)
        self.offers = self.stage("offers", _at_turn)
        self.after_play = self.stage("after_play", with_no_effects)
        self.before_effects = self.stage("before_effects", before_effects)
        self.interruptions = self.stage("interruptions", PlayContext)
        self.reactions = self.stage("reactions", PlayContext)
        self.after_pass = self.stage("after_pass", _at_turn)
        self.after_trick = self.stage("after_trick", with_no_effects)
        self.after_finish = self.stage("after_finish", _at_finish)

        # The other hooks
        self.before_deal = gather(rules, "before_deal")
        self.after_deal = gather(rules, "after_deal")
        self.strength = gather(rules, "strength")
        self.explains = gather(rules, "explains")
        self.after_last_play = gather(rules, "after_last_play")
        self.after_game = gather(rules, "after_game")
        self.score = gather(rules, "score")

    def add_shape(self, rule: str, shape: Shape) -> AddedShape:
        """Return a rule's shape, ready to list plays."""
        return AddedShape(rule, shape, self.deck, self.largest_group)

    def hold_lock(self, rule: str, lock: Lock) -> HeldLock:
        """Return a rule's lock, ready to judge plays."""
        return HeldLock(rule, lock)

    def list_groups(self, groups: Groups, usable: Mask) -> GroupLister:
        """Return what lists some groups, using only certain cards of a hand."""
        return partial(_only, groups.among, usable)

    def list_together(self, listers: tuple[Lister, ...]) -> Lister:
        """Return what lists the plays of several listers, of which the first lists the groups."""
        return partial(together, listers)

    def groups(self, size: int | None) -> GroupLister:
        """Return what lists the groups of one size, or with ``None`` of every size."""
        return self.list_groups(self._of_size(size), ALL_MASK)

    def beaters(self, top: Play | None, is_reversed: bool) -> Lister:
        """Return what lists the plays that beat the table by the usual strengths, or the leads."""
        if top is None:
            added = [shape.plays(is_reversed) for shape in self.shapes.values()]
            groups = self.list_groups(self._of_size(None), ALL_MASK)
            return self.list_together((groups, *added)) if added else groups
        if not top.is_group:
            return partial(self.shapes[top.shape].beaters, top, is_reversed)
        stronger = RANK_MASKS[: top.low] if is_reversed else RANK_MASKS[top.low + 1 :]
        usable = 0 if top.rank is None else sum(stronger) | JOKER_MASK
        return self.list_groups(self._of_size(top.size), usable)

    def beating(self, top: Play | None, is_reversed: bool, cards: Mask) -> Plays:
        """Return the plays among some cards that :meth:`beaters` lists."""
        return self.beaters(top, is_reversed)(cards)

    def on_last_play(self, before: Position, player: int, play: Play, effects: Answers) -> Answers:
        """Return what the rules add to the effects of a play that empties a hand."""
        return collect(self.after_last_play, PlayContext(before, player, play, effects))

    def plays(self, cards: Mask, shape: str, size: int | None, is_reversed: bool) -> Plays:
        """Return the plays of a shape that some cards make, of one size or of any."""
        if shape == GROUP:
            return self.groups(size)(cards)
        if shape not in self.shapes:
            return ()
        plays = self.shapes[shape].plays(is_reversed)(cards)
        return plays if size is None else of_size(plays, size)

    def titles(self, standings: tuple[int, ...] | None) -> tuple[Text, ...]:
        """Return each player's title, given the players from best to worst."""
        titles = dict(zip(SocialClass, self.setup.titles, strict=True))
        return tuple([titles[held] for held in classes_of(standings, self.players)])

    def _of_size(self, size: int | None) -> Groups:
        largest = self.largest_group
        sizes = range(1, largest + 1) if size is None else range(size, min(size, largest) + 1)
        declarable = self.deck & ~JOKER_MASK if self.lone_jokers_declare else 0
        return Groups(sizes, bool(self.setup.jokers_declare_suits), declarable)


def _only(lister: GroupLister, usable: Mask, cards: Mask) -> tuple[Play, ...]:
    return lister(cards & usable)


def _at_turn(position: Position, player: int | None, _: None) -> Context:
    return Context(position, player)


def _at_finish(position: Position, player: int | None, _: None) -> FinishContext:
    return FinishContext(position, player)


def with_no_effects(position: Position, player: int | None, play: Play | None) -> PlayContext:
    """Return the context of a play that has caused nothing so far."""
    return PlayContext(position, player, play, ())
