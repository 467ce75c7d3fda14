"""A Daifugō rule set made ready to play: its hooks gathered, and the idle ones left out.

Hooks are pure. So a hook that has nothing to say when it knows only the options, or only the play,
or only the table, has nothing to say in any game where those are the same, and is not called there.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, NamedTuple

from climbing_tricks.core import engine
from climbing_tricks.core.cards import ALL_MASK, JOKER_MASK, NATURAL_MASK
from climbing_tricks.core.containers import Memo
from climbing_tricks.core.errors import RuleError, SetupError
from climbing_tricks.core.hooks import Hook, Partial, awake, collect, fold, foresee, gather, probe
from climbing_tricks.core.ruleset import RuleSet
from climbing_tricks.core.text import Text
from climbing_tricks.daifugo.classes import SocialClass, classes_of
from climbing_tricks.daifugo.context import Context, EndContext, FinishContext, PlayContext
from climbing_tricks.daifugo.effects import ClearTable, ReverseDirection, ReverseOrder, Revolt, Skip
from climbing_tricks.daifugo.groups import Lister, group_lister
from climbing_tricks.daifugo.moves import GROUP, PASS, Move, Play
from climbing_tricks.daifugo.position import IS_REVERSED
from climbing_tricks.daifugo.setup import Setup
from climbing_tricks.daifugo.shapes import AddedShape, adopt, together

_MAX_KEPT: Final = 4096
_PLAIN_DATA: Final = (ClearTable, ReverseDirection, ReverseOrder, Revolt, Skip)


class Facing(NamedTuple):
    """What a player faces, given the play on the table and the order."""

    plays: Lister
    """Lists a hand's leads, or its plays that beat the table by the usual strengths."""
    passing: tuple[Move, ...]
    """The pass, if it is allowed."""
    is_plain: bool
    """Whether no rule has anything to add to or take from those, locks aside."""
    answers: tuple[Hook, ...]
    forbids: tuple[Hook, ...]
    forbids_pass: tuple[Hook, ...]


class Triggers(NamedTuple):
    """The hooks that may have something to say about a play."""

    after_play: tuple[Hook, ...]
    reactions: tuple[Hook, ...]


class Engine(engine.Engine):
    """Rules and a number of players, ready for Daifugō."""

    def __init__(self, game: engine.Game[Any], rules: RuleSet[Any], players: int) -> None:
        super().__init__(game, rules, players)
        self.setup = setup = fold(gather(rules, "configure"), Setup(players=players))
        self.deck = setup.deck._mask
        spare = len(setup.deck - setup.always_dealt)
        if setup.set_aside > spare or len(setup.deck) - setup.set_aside < players:
            raise SetupError("There are too few cards to deal")
        self.pass_is_final = setup.pass_is_final
        self.owner_answers = setup.owner_answers
        self.groups = Memo[int, Lister](lambda size: self._groups(size, ALL_MASK))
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
        self._answers = self._gather("answers", Context)
        self._forbids = self._gather("forbids", PlayContext)
        self._forbids_pass = self._gather("forbids_pass", Context)
        self._reactions = self._gather("reactions", PlayContext)

        self.facings: tuple[dict[str, Facing], ...] = ({}, {}, {}, {})
        """By the order, then by the key of the play on the table."""
        self.triggers: tuple[dict[str, Triggers], ...] = ({}, {})
        """By whether the play is a lead, then by its key."""
        self.sound_locks: set[type] = set()
        """The classes of lock that have been checked."""

    def lister(self, shape: str, size: int | None, is_reversed: bool) -> Lister:
        """Return what lists all plays of a shape, of one size or of any."""
        if shape == GROUP:
            return self._groups(size, ALL_MASK)
        if shape not in self.shapes:
            return lambda _: ()
        plays = self.shapes[shape].lister(is_reversed)
        return lambda cards: tuple([play for play in plays(cards) if size in (None, play.size)])

    def leads(self, is_reversed: bool) -> Lister:
        """Return what lists the plays of every shape."""
        added = [shape.lister(is_reversed) for shape in self.shapes.values()]
        return together([self._groups(None, ALL_MASK), *added])

    def face(self, top: Play | None, order: int) -> Facing:
        """Work out an entry of :attr:`facings`."""
        known = Partial(engine=self, top=top, order=order)
        game, play = probe(Context, _position=known), probe(PlayContext, _position=known)
        answers = () if top is None else awake(self._answers, game)
        forbids, forbids_pass = awake(self._forbids, play), awake(self._forbids_pass, game)
        facing = Facing(
            self._beaters(top, IS_REVERSED[order]),
            (PASS,) if top is not None or self.setup.leader_may_pass else (),
            not (answers or forbids or forbids_pass or (top and self.strength)),
            answers,
            forbids,
            forbids_pass,
        )
        _keep(self.facings[order], "" if top is None else top._key, facing)
        return facing

    def trigger(self, play: Play, is_lead: bool) -> Triggers:
        """Work out an entry of :attr:`triggers`."""
        anywhere = Partial(engine=self)
        before = Partial(engine=self, top=None, trick=()) if is_lead else anywhere
        triggers = Triggers(
            _settled(self.after_play, probe(PlayContext, _position=before, move=play)),
            awake(self._reactions, probe(PlayContext, _position=anywhere, move=play)),
        )
        _keep(self.triggers[is_lead], play._key, triggers)
        return triggers

    def titles(self, standings: tuple[int, ...] | None) -> tuple[Text, ...]:
        """Return each player's title."""
        titles = dict(zip(SocialClass, self.setup.titles, strict=True))
        return tuple([titles[held] for held in classes_of(standings, self.players)])

    def _beaters(self, top: Play | None, is_reversed: bool) -> Lister:
        if top is None:
            return self.leads(is_reversed)
        if not top.is_group:
            return self.shapes[top.shape].beaters(top, is_reversed)
        if top.rank is None:
            return self._groups(top.size, 0)
        below, above = (1 << 4 * top.low) - 1, NATURAL_MASK & -1 << 4 * top.low + 4
        return self._groups(top.size, (below if is_reversed else above) | JOKER_MASK)

    def _groups(self, size: int | None, usable: int) -> Lister:
        largest = min(self.setup.largest_group, 6)
        sizes = range(1, largest + 1) if size is None else range(size, min(size, largest) + 1)
        return group_lister(sizes, bool(self.setup.jokers_declare_suits), usable)

    def _gather(self, name: str, context: type[Context]) -> tuple[Hook, ...]:
        return awake(gather(self.rules, name), probe(context, _position=Partial(engine=self)))


def _settled(hooks: tuple[Hook, ...], play: PlayContext) -> tuple[Hook, ...]:
    """Drop the silent hooks, and replace those whose answer is known and plain by that answer."""
    kept = []
    for hook in hooks:
        answer = foresee(hook, play)
        if answer is None or not all(type(effect) in _PLAIN_DATA for effect in answer):
            kept.append(hook)
        elif answer:
            kept.append(Hook(hook.rule, _always(answer)))
    return tuple(kept)


def _always(answer: list[Any]) -> Callable[[object], list[Any]]:
    return lambda _: answer


def _keep(cache: dict[Any, Any], key: object, value: object) -> None:
    if len(cache) >= _MAX_KEPT:
        cache.clear()
    cache[key] = value
