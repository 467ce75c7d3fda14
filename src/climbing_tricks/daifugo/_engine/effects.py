"""Merging the effects of one stage, and carrying them out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any, Final

import attrs

from climbing_tricks._core.engine import agenda
from climbing_tricks._core.engine.agenda import Effects, Handler
from climbing_tricks._core.engine.checks import check_order, check_player
from climbing_tricks._core.rules.effects import Announce, ChangeSeats, Remember
from climbing_tricks._core.rules.hooks import call
from climbing_tricks._core.rules.memory import check_frozen
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.daifugo._engine.position import (
    IS_REVERSED,
    REVERSAL,
    REVOLUTION,
    Flip,
    Pending,
    Position,
    Slow,
)
from climbing_tricks.daifugo._model import effects, events
from climbing_tricks.daifugo._model.answers import Lock

_ONCE: Final = (effects.Revolt, effects.ReverseOrder, effects.ReverseDirection)
_LAST: Final = (effects.BlockRevolutions, effects.KeepTable)


def land(position: Position, stage: Effects, player: int | None) -> None:
    """Carry out a stage's effects: two flips make one, and a veto comes after the requests."""
    if len(stage) == 1 and player == position.pending.mover:  # by far the commonest case
        rule, effect = stage[0]
        if handler := handler_of(effect, position.slow.phase):
            handler(position, rule, effect)
            return
    handlers = HANDLERS[position.slow.phase]
    merged: Effects = []
    vetoes: Effects = []
    seen = set()
    for rule, effect in stage:
        kind = type(effect)
        if kind is effects.ClearTable and effect.leader is None:
            effect = effects.ClearTable(player)
        elif isinstance(effect, Lock) and Lock in handlers:
            handlers = {**handlers, kind: handlers[Lock]}
        if kind not in seen:
            (vetoes if kind in _LAST else merged).append((rule, effect))
        if kind in _ONCE:
            seen.add(kind)
    agenda.enact(position, merged + vetoes, handlers, player)


def handler_of(effect: object, phase: str) -> Handler | None:
    """Return what carries out an effect at once, if a phase takes it."""
    return HANDLERS[phase].get(Lock if isinstance(effect, Lock) else type(effect))


def flip(position: Position, rule: str, invert_classes: bool) -> None:
    """Start or end a revolution now."""
    position.toggle(REVOLUTION)
    position.note(partial(events.Revolted, rule, bool(position.order & REVOLUTION)))
    if invert_classes and position.slow.classes:
        _change_classes(position, rule, effects.ChangeClasses(position.slow.classes[::-1]))


def turn_round(position: Position, rule: str, turns_back: str | None) -> None:
    """Change the direction now."""
    position.is_clockwise = not position.is_clockwise
    if turns_back != position.slow.turns_back:
        position.edit().turns_back = turns_back
    position.refresh_ring()
    position.note(partial(events.DirectionChanged, rule, position.is_clockwise))


def _revolt(position: Position, rule: str, effect: effects.Revolt) -> None:
    if not position.slow.can_revolt:
        return
    start = int(bool(effect.after_clear))
    for clears in (start, start + 1) if effect.lasts == "trick" else (start,):
        if clears:
            due = (*position.slow.flips, Flip(rule, clears, effect.invert_classes))
            position.edit().flips = due
        else:
            flip(position, rule, effect.invert_classes)


def _block_revolutions(position: Position, rule: str, _: object) -> None:
    if position.slow.can_revolt:
        position.edit().can_revolt = False
        position.note(events.RevolutionsBlocked(rule))


def _reverse_order(position: Position, rule: str, effect: effects.ReverseOrder) -> None:
    if effect.to != bool(position.order & REVERSAL):
        position.toggle(REVERSAL)
        position.note(partial(events.OrderReversed, rule, IS_REVERSED[position.order]))


def _reverse_direction(position: Position, rule: str, effect: effects.ReverseDirection) -> None:
    turns_back = position.slow.turns_back
    if effect.lasts == "trick":
        turns_back = None if turns_back else rule
    turn_round(position, rule, turns_back)


def _clear_table(position: Position, rule: str, effect: effects.ClearTable) -> None:
    old = position.pending
    leader = old.mover if effect.leader is None else check_player(position, rule, effect.leader)
    position.pending = Pending(old.mover, old.clear or (rule, leader), old.skips, old.turn)


def _keep_table(position: Position, *_: object) -> None:
    position.pending = attrs.evolve(position.pending, clear=None)


def _impose(position: Position, rule: str, lock: Lock) -> None:
    if type(lock) not in position.engine.sound_locks:
        check_frozen(rule, lock, "data in a lock")
        if type(lock).admits is Lock.admits:
            raise RuleError(rule, "yielded a lock that does not define admits()")
        position.engine.sound_locks.add(type(lock))
    if (rule, lock) not in position.locks:
        others = position.locks and tuple(entry for entry in position.locks if entry[0] != rule)
        position.locks = (*others, (rule, lock))
        position.note(partial(events.Locked, rule, lock))


def _unlock(position: Position, rule: str, effect: effects.Unlock) -> None:
    for owner, lock in position.locks:
        if effect.every or owner == rule:
            position.locks = tuple(entry for entry in position.locks if entry[0] != owner)
            position.note(events.Unlocked(rule, lock))


def _skip(position: Position, rule: str, effect: effects.Skip) -> None:
    skips = ((rule, effect.as_pass),) * min(effect.count, len(position.hands))
    position.pending = attrs.evolve(position.pending, skips=position.pending.skips + skips)


def _give_turn(position: Position, rule: str, effect: effects.GiveTurn | effects.DealFrom) -> None:
    player = check_player(position, rule, effect.player)
    position.pending = attrs.evolve(position.pending, turn=(rule, player))


def _go_out(position: Position, rule: str, effect: effects.GoOut) -> None:
    player = check_player(position, rule, effect.player)
    position.transfer(rule, player, "aside", position.hands[player])


def _demote(position: Position, rule: str, effect: effects.Demote) -> None:
    player, slow = check_player(position, rule, effect.player), position.slow
    if player in slow.demoted + slow.disqualified:
        return
    _unplace(position, player).demoted += (player,)
    position.note(events.Demoted(rule, player, effect.plays_on))
    if not effect.plays_on:
        position.active &= ~(1 << player)
        _go_out(position, rule, effects.GoOut(player))


def _disqualify(position: Position, rule: str, effect: effects.Disqualify) -> None:
    player, slow = check_player(position, rule, effect.player), position.slow
    if player in slow.disqualified:
        return
    _unplace(position, player).disqualified += (player,)
    position.note(partial(events.Disqualified, rule, player))
    _go_out(position, rule, effects.GoOut(player))


def _unplace(position: Position, player: int) -> Slow:
    """Take away any place that a player has."""
    slow = position.edit()
    if player in slow.finishers + slow.demoted:
        slow.finishers = tuple(other for other in slow.finishers if other != player)
        slow.demoted = tuple(other for other in slow.demoted if other != player)
    return slow


def _end_game(position: Position, rule: str, effect: effects.EndGame) -> None:
    named = [check_player(position, rule, player) for player in call(rule, tuple, effect.order)]
    order = tuple(dict.fromkeys([*named, *position.seating]))
    if position.slow.ending is None:
        position.edit().ending = (rule, order)


def _change_classes(position: Position, rule: str, effect: effects.ChangeClasses) -> None:
    order = None if effect.standings is None else check_order(position, rule, effect.standings)
    if position.slow.phase == "over":
        position.edit().next_classes = order
    else:
        position.edit().classes = order
    position.note(events.ClassesChanged(rule, order))


def _change_seats(position: Position, rule: str, effect: ChangeSeats) -> None:
    agenda.change_seats(position, rule, effect)
    position.refresh_ring()


_ALWAYS: Final[dict[type, Any]] = {
    **agenda.only(agenda.HANDLERS, (Remember, Announce)),
    ChangeSeats: _change_seats,
    effects.ChangeClasses: _change_classes,
}
_IN_GAME: Final[dict[type, Any]] = {
    **agenda.HANDLERS,
    **_ALWAYS,
    effects.Revolt: _revolt,
    effects.BlockRevolutions: _block_revolutions,
    effects.ReverseOrder: _reverse_order,
    effects.ReverseDirection: _reverse_direction,
    effects.GiveTurn: _give_turn,
    effects.GoOut: _go_out,
    effects.Demote: _demote,
    effects.Disqualify: _disqualify,
    effects.EndGame: _end_game,
    effects.ClearTable: _clear_table,
    effects.KeepTable: _keep_table,
    Lock: _impose,
    effects.Unlock: _unlock,
    effects.Skip: _skip,
}
HANDLERS: Final[Mapping[str, Mapping[type, Handler]]] = {
    "deal": {**_ALWAYS, effects.DealFrom: _give_turn},
    "exchange": _IN_GAME,
    "play": _IN_GAME,
    "over": _ALWAYS,
}
"""The effects that each phase takes."""
