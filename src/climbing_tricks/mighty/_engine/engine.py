"""A set of Mighty's rules, made ready for one number of players."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import attrs

from climbing_tricks._core.engine import game as engine
from climbing_tricks._core.rules.hooks import (
    Hook,
    Partial,
    awake,
    configure,
    expect,
    fold,
    gather,
    probe,
)
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import Card, CardSet, Suit
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks.mighty._cache import spots
from climbing_tricks.mighty._engine import judge as menus
from climbing_tricks.mighty._engine import stakes
from climbing_tricks.mighty._engine.position import TABLE, TAKEN, TrickRecord
from climbing_tricks.mighty._model.context import PlayContext
from climbing_tricks.mighty._model.moves import Bid, FriendCall, Play
from climbing_tricks.mighty._model.setup import Setup
from climbing_tricks.mighty._model.trick import Trick


class LateStages(NamedTuple):
    """The rules that may still have something to do, given the friend call."""

    after_friend: tuple[Hook, ...]
    before_score: tuple[Hook, ...]


class Engine(engine.Engine):
    """The gathered hooks, the setup, and what can be worked out ahead of any game."""

    def __init__(self, game: engine.Game[Any], rules: RuleSet[Any], players: int) -> None:
        super().__init__(game, rules, players)
        hooks: Callable[[str], tuple[Hook, ...]] = partial(gather, rules)
        self.set_by: dict[str, str] = {}
        """The rule that last changed each field of the setup, for errors and refusals."""
        self._changes: list[tuple[str, str]] = []
        self.setup = setup = self._configure(hooks("configure"))
        self.deck = setup.deck._mask
        self.point_cards = setup.point_cards._mask
        self.total = setup.total

        def stage(name: str) -> tuple[Hook, ...]:
            """Leave out the rules that have nothing to do under this setup."""
            return awake(hooks(name), menus.context_knowing(engine=self))

        self.before_deal = stage("before_deal")
        self.weak_hand = hooks("weak_hand")
        self.rejects_deal = hooks("rejects_deal")
        self.after_deal = stage("after_deal")
        self.allows = hooks("allows")
        self.forbids = hooks("forbids")
        self.offers = hooks("offers")
        self.ends_auction = hooks("ends_auction")
        self.after_all_pass = stage("after_all_pass")
        self.after_auction = stage("after_auction")
        self.after_contract = stage("after_contract")
        self.discard_limits = hooks("discard_limits")
        self.after_discard = stage("after_discard")
        self.friend_calls = hooks("friend_calls")
        self.after_friend = stage("after_friend")
        self.limits = hooks("limits")
        self.after_play = stage("after_play")
        self.powerless = hooks("powerless")
        self.ranking = hooks("ranking")
        self.after_trick = stage("after_trick")
        self.before_score = stage("before_score")
        self.tally = hooks("tally")
        self.base_stake = hooks("base_stake")
        self.multipliers = hooks("multipliers")
        self.final_stake = hooks("final_stake")
        self.score = hooks("score")
        self.after_game = stage("after_game")
        self.next_opener = hooks("next_opener")

        self.titles = {rule.id: rule.title for rule in rules}
        self.piles: dict[object, int] = {zone: at for at, zone in enumerate(TAKEN[:players])}
        self.face_up = frozenset([TABLE, *TAKEN[: players * setup.open_piles]])
        self.roles = {trump: self._roles(trump) for trump in (*Suit, None)}
        self.ranks = Memo(partial(_rank, hooks("bid_rank")), 1024)
        self.top_rank = max(self.ranks[setup.highest_bid, trump] for trump in setup.trumps)
        self.menus = Memo(partial(menus.foresee_menu, self), 1024)
        self.discard_bars = Memo(partial(menus.foresee_discard_bars, self), 256)
        self.stakes = Memo(partial(stakes.foresee_stake, self), 2048)
        self.after_call = Memo(self._after_call, 256)
        self.spots = Memo(partial(spots.Spot, self), 2048)
        self.after_card = Memo(self._after_card, 256)
        """The ``after_play`` hooks that may have something to say about a play."""
        self._latest_trick: tuple[TrickRecord, Trick] | None = None

    def trick(self, record: TrickRecord) -> Trick:
        """Return a recorded trick as rules and players see it."""
        # Every rule of a stage asks for the same one.
        latest = self._latest_trick
        if latest is None or latest[0] != record:
            latest = self._latest_trick = record, spots.make_trick(self, record)
        return latest[1]

    def _after_card(self, play: Play) -> tuple[Hook, ...]:
        return awake(self.after_play, probe(PlayContext, _position=Partial(engine=self), move=play))

    def _after_call(self, call: FriendCall | None) -> LateStages:
        game = menus.context_knowing(engine=self, sides=Partial(call=call))
        stages = self.after_friend, self.before_score
        return LateStages(*(awake(hooks, game) for hooks in stages))

    def _roles(self, trump: Suit | None) -> tuple[Card, CardSet]:
        callers = CardSet(caller for _, caller in self.setup.callers_for(trump))
        return self.setup.mighty_for(trump), callers

    def _configure(self, hooks: tuple[Hook, ...]) -> Setup:
        players = self.players
        setup = Setup(players=players, dealt_to=players, hand_size=10 if players == 5 else None)
        for hook in hooks:
            try:
                changed = configure(hook, setup)
            except SetupError as error:
                raise SetupError(f"{error}{self._blame('dealt_to')}") from None
            for name in attrs.fields_dict(Setup):
                old, new = getattr(setup, name), getattr(changed, name)
                if old != new:
                    self.set_by[name] = hook.rule
                    self._changes.append((name, hook.rule))
                    if new is not None or name not in ("hand_size", "par"):
                        expect(hook.rule, new, int if old is None else type(old))
            setup = changed
        self._check(setup)
        return setup

    def _check(self, setup: Setup) -> None:
        if setup.hand_size is None:
            raise SetupError(f"No rule in the set deals to {setup.dealt_to} players.")
        if not 2 <= setup.dealt_to <= setup.players:
            raise SetupError(f"Cards cannot go to {setup.dealt_to}.{self._blame('dealt_to')}")
        if not 0 <= setup.hand_size * setup.dealt_to <= len(setup.deck) or setup.tricks < 1:
            blame = self._blame("hand_size", "deck", "tricks")
            raise SetupError(f"The deck does not fit the hands.{blame}")
        if not 1 <= setup.lowest_bid <= setup.highest_bid < 100:
            raise SetupError(
                f"Bids cannot run from {setup.lowest_bid} to {setup.highest_bid}."
                + self._blame("lowest_bid", "highest_bid")
            )

    def _blame(self, *names: str) -> str:
        rules = dict.fromkeys(f"rule {rule!r}" for name, rule in self._changes if name in names)
        return f" See {' and '.join(rules)}." if rules else ""


def _rank(hooks: tuple[Hook, ...], level: tuple[int, Suit | None]) -> int:
    number, trump = level
    return fold(hooks, 2 * number + (trump is None), Bid(number, trump))
