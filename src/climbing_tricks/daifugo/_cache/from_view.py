"""Trying hooks out on what one player knows."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from climbing_tricks._core.cache.probes import Probe
from climbing_tricks._core.engine.chance import BY_SECRET
from climbing_tricks._core.engine.position import audience_of
from climbing_tricks._core.rules.hooks import yielded
from climbing_tricks._core.values.cards import NO_CARDS, Card, CardSet
from climbing_tricks._core.values.match import Origin
from climbing_tricks.daifugo._engine.position import Phase, Position
from climbing_tricks.daifugo._model.amending import standing
from climbing_tricks.daifugo._model.context import Context, PlayContext, usual_strength
from climbing_tricks.daifugo._model.events import RevolutionsBlocked

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from climbing_tricks._core.values.events import Event, Zone
    from climbing_tricks._core.values.masks import Mask
    from climbing_tricks.daifugo._engine.engine import Engine
    from climbing_tricks.daifugo._model.moves import Play
    from climbing_tricks.daifugo._model.view import View


def kinds_of_effect(
    engine: Engine, view: View, play: Play, is_revolution: bool, is_last: bool
) -> frozenset[type]:
    """Return the types of a lead's effects, leaving out the rules that read what the view hides."""
    probe = _Seen(engine, view)
    probe.make_lead(play, is_revolution, is_last)
    found: list[tuple[str, object]] = []
    last = engine.after_last_play if is_last else ()
    for hooks in engine.after_play.hooks, engine.before_effects.hooks, last:
        lead = PlayContext(probe, probe.player, play, found[:])  # type: ignore[arg-type]
        for rule, function in hooks:
            found += probe.attempt(yielded, rule, function, lead) or ()
    return frozenset(type(effect) for _, effect in standing(found))


def known_strengths(engine: Engine, view: View) -> Callable[[Card], float]:
    """Return what gives a card's strength, leaving out the rules that read what the view hides."""
    if not engine.strength:
        return partial(usual_strength, is_reversed=view.is_reversed)
    probe = _Seen(engine, view)
    game = Context(probe, probe.player)  # type: ignore[arg-type]

    def strength_of(card: Card) -> float:
        answers = (probe.attempt(hook.function, card, game) for hook in engine.strength)
        usual = usual_strength(card, view.is_reversed)
        return next((answer for answer in answers if isinstance(answer, int | float)), usual)

    return strength_of


class _Seen(Probe):
    """A view's game, of which only what the view shows is known."""

    def __init__(self, engine: Engine, view: View) -> None:
        super().__init__(engine, {})
        self.player = view.turn or 0 if view.player is None else view.player
        self._view = view
        self._public = public_position(engine, view)
        self._cards: dict[Zone, CardSet] = dict([*view.face_up.items(), *view.open_hands.items()])
        if view.player is not None:
            self._cards[view.player] = view.hand

    def make_lead(self, play: Play, is_revolution: bool, is_last: bool) -> None:
        """Change the game to what it would be if the player were about to lead a play."""
        public, cards = self._public, self._cards
        public.phase, public.top, public.trick, public.locks = "play", None, (), ()
        public.waiting, public.sitting_out = public.active, 0
        public.is_revolution = public.is_reversed = is_revolution
        cards["table"], cards["pile"] = NO_CARDS, cards["pile"] | cards["table"]
        if is_last or self.player in cards:
            cards[self.player] = play.cards if is_last else cards[self.player] | play.cards

    def in_order(self, is_revolution: bool) -> Position:
        raise self.lacking("in_order")

    def __getattr__(self, name: str) -> object:
        return getattr(self._public, name)

    @property
    def can_revolt(self) -> bool:
        return not any(isinstance(event, RevolutionsBlocked) for event in self._view.history)

    def card_set(self, zone: Zone) -> CardSet:
        if zone in self._cards:
            return self._cards[zone]
        view = self._view
        size = view.hand_sizes[zone] if isinstance(zone, int) else view.zone_sizes.get(zone, 0)
        return FaceDown(self, size) if size else NO_CARDS

    def groups(self, player: int, size: int) -> tuple[Play, ...]:
        return self._public.engine.groups(size)(self.card_set(player)._mask)

    def holder(self, cards: Mask) -> int | None:
        for zone, seen in self._cards.items():
            if not cards & ~seen._mask:
                return zone if isinstance(zone, int) and cards else None
        raise self.lacking("holder")

    def history(self) -> Sequence[Event]:
        return self._view.history

    def recall(self, rule: str) -> object:
        return self._view.facts[rule] if rule in self._view.facts else super().recall(rule)


class FaceDown(CardSet):
    """Cards of which only the number is known."""

    __slots__ = ("_probe", "_size")

    def __init__(self, probe: Probe, size: int) -> None:
        self._probe, self._size = probe, size

    @property
    def _mask(self) -> Mask:  # type: ignore[override]
        raise self._probe.lacking("cards")

    def __len__(self) -> int:
        return self._size

    def __bool__(self) -> bool:
        return True


def public_position(engine: Engine, view: View) -> Position:
    """Return a position with no cards, and the view's other facts."""
    position = Position(engine, Origin(view._carry, b""), BY_SECRET)
    position.match, position.classes = view.match, view.standings
    position.seating, position.is_clockwise = view.seating, view.is_clockwise
    position.follow_seating()
    position.phase, position.active = cast("Phase", view.phase), audience_of(view.active)
    position.is_revolution, position.is_reversed = view.is_revolution, view.is_reversed
    position.top, position.owner, position.trick = view.table, view.owner or 0, view.trick
    position.waiting, position.sitting_out = map(audience_of, (view.waiting, view.sitting_out))
    position.locks = tuple([engine.hold_lock(rule, lock) for rule, lock in view.locks.items()])
    return position
