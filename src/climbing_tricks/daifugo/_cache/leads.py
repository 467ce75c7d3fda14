"""Trying a lead out on what one player knows."""

from __future__ import annotations

from typing import TYPE_CHECKING

from climbing_tricks._core.cache.probes import Probe
from climbing_tricks._core.engine.chance import BY_SECRET
from climbing_tricks._core.engine.position import audience_of
from climbing_tricks._core.rules.hooks import yielded
from climbing_tricks._core.values.cards import NO_CARDS, CardSet
from climbing_tricks._core.values.match import Origin
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.context import PlayContext
from climbing_tricks.daifugo._model.events import RevolutionsBlocked

if TYPE_CHECKING:
    from collections.abc import Sequence

    from climbing_tricks._core.values.events import Event, Zone
    from climbing_tricks._core.values.masks import Mask
    from climbing_tricks.daifugo._engine.engine import Engine
    from climbing_tricks.daifugo._model.moves import Play
    from climbing_tricks.daifugo._model.view import View


def kinds_of_effect(
    engine: Engine, view: View, play: Play, is_revolution: bool, is_last: bool
) -> frozenset[type]:
    """Return the types of a lead's effects, leaving out the rules that read what the view hides."""
    probe = _Lead(engine, view, play, is_revolution, is_last)
    found: list[tuple[str, object]] = []
    for hooks in engine.after_play.hooks, engine.after_last_play if is_last else ():
        lead = PlayContext(probe, probe.leader, play, found[:])  # type: ignore[arg-type]
        for rule, function in hooks:
            found += probe.attempt(yielded, rule, function, lead) or ()
    return frozenset(type(effect) for _, effect in found)


class _Lead(Probe):
    """A view's game as it would be if its player were about to lead a play."""

    def __init__(
        self, engine: Engine, view: View, play: Play, is_revolution: bool, is_last: bool
    ) -> None:
        super().__init__(engine, {})
        self.leader = view.turn or 0 if view.player is None else view.player
        self._view = view
        self._public = _public_position(engine, view, is_revolution)
        self._cards: dict[Zone, CardSet] = {zone: cards for zone, cards in view.face_up.items()}  # noqa: C416
        self._cards |= {"table": NO_CARDS, "pile": view.face_up["pile"] | view.face_up["table"]}
        if is_last or view.player is not None:
            self._cards[self.leader] = play.cards if is_last else view.hand | play.cards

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
        return _FaceDown(self, size) if size else NO_CARDS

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


class _FaceDown(CardSet):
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


def _public_position(engine: Engine, view: View, is_revolution: bool) -> Position:
    """Return a position with an empty table, no cards, and the view's other facts."""
    position = Position(engine, Origin(view._carry, b""), BY_SECRET)
    position.match, position.classes = view.match, view.standings
    position.seating, position.is_clockwise = view.seating, view.is_clockwise
    position.follow_seating()
    position.phase, position.active = "play", audience_of(view.active)
    position.is_revolution = position.is_reversed = is_revolution
    return position
