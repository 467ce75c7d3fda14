"""Merging the effects of one stage, and carrying them out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Final

from climbing_tricks._core.engine.checks import check_order, check_player
from climbing_tricks._core.engine.effects import (
    WITH_CARDS,
    WITHOUT_CARDS,
    Handlers,
    carry_out,
    change_seats,
    refuse,
)
from climbing_tricks._core.engine.position import MOST_PLAYERS
from climbing_tricks._core.rules.effects import ChangeSeats
from climbing_tricks._core.rules.hooks import Answers, call
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks.daifugo._engine.position import (
    Delayed,
    Ending,
    Handover,
    LaterFlip,
    PendingSkip,
    Phase,
    Position,
)
from climbing_tricks.daifugo._model import effects, events
from climbing_tricks.daifugo._model.amending import delayed, standing
from climbing_tricks.daifugo._model.answers import Lock
from climbing_tricks.daifugo._model.moves import GROUP, ranked_as

_ONCE: Final = frozenset([effects.Revolt, effects.ReverseOrder, effects.ReverseDirection])
"""Of several of one of these in a stage, only the first counts."""
_VETOES: Final = frozenset([effects.BlockRevolutions, effects.KeepTable])
"""These land after the stage's other effects."""
_AMENDMENTS: Final = frozenset([effects.Cancel, effects.Delay])
_CLEARS: Final = {leader: effects.ClearTable(leader) for leader in (None, *range(MOST_PLAYERS))}
_handover: Final = maker_of(Handover)


def land(position: Position, yielded: Answers, player: int | None) -> None:
    """Merge a stage's effects, and carry them out."""
    for _, effect in yielded:
        if type(effect) in _AMENDMENTS:
            yielded = _amend(position, yielded, player)
            break
    merged: list[tuple[str, object]] = []
    vetoes: list[tuple[str, object]] = []
    seen: list[type] = []
    for rule, effect in yielded:
        kind = type(effect)
        if type(effect) is effects.ClearTable and effect.leader is None:
            merged.append((rule, _CLEARS[player]))
        elif kind in _VETOES:
            vetoes.append((rule, effect))
        elif kind not in _ONCE or kind not in seen:
            merged.append((rule, effect))
        seen.append(kind)
    carry_out(position, merged + vetoes, _HANDLERS[position.phase], player)


def _amend(position: Position, yielded: Answers, player: int | None) -> Answers:
    """Put the delayed effects by, and return those that land now."""
    if later := delayed(yielded):
        position.delayed += (Delayed(later, player),)
    return standing(yielded)


def flip(position: Position, rule: str, invert_classes: bool) -> None:
    """Start or end a revolution now."""
    position.is_revolution = not position.is_revolution
    position.is_reversed = not position.is_reversed
    position.note(partial(events.Revolted, rule, position.is_revolution))
    if invert_classes and position.classes:
        _change_classes(position, rule, effects.ChangeClasses(position.classes[::-1]))


def turn_round(position: Position, rule: str, turns_back: str | None) -> None:
    """Change the direction now."""
    position.is_clockwise = not position.is_clockwise
    position.turns_back = turns_back
    position.follow_seating()
    position.note(partial(events.DirectionChanged, rule, position.is_clockwise))


# The order of the ranks


def _revolt(position: Position, rule: str, effect: effects.Revolt) -> None:
    if not position.can_revolt:
        return
    start = 1 if effect.after_clear else 0
    for clears in [start, start + 1] if effect.lasts == "trick" else [start]:
        if clears:
            position.later_flips += (LaterFlip(rule, clears, effect.invert_classes),)
        else:
            flip(position, rule, effect.invert_classes)


def _block_revolutions(position: Position, rule: str, _: object) -> None:
    if position.can_revolt:
        position.can_revolt = False
        position.note(events.RevolutionsBlocked(rule))


def _reverse_order(position: Position, rule: str, effect: effects.ReverseOrder) -> None:
    is_on = position.is_reversed != position.is_revolution
    if effect.to != is_on:
        position.is_reversed = not position.is_reversed
        position.note(partial(events.OrderReversed, rule, position.is_reversed))


# The table and its locks


def _request_clear(position: Position, rule: str, effect: effects.ClearTable) -> None:
    leader = position.mover if effect.leader is None else effect.leader
    clear = _handover(rule, check_player(position, rule, leader))
    position.pending_clear = position.pending_clear or clear


def _keep_table(position: Position, rule: str, _: object) -> None:
    position.pending_clear = None


def _count_as(position: Position, rule: str, effect: effects.CountAs) -> None:
    model = effect.ranked_as or effect.play
    played = position.table
    for play in (*position.trick, *filter(None, [position.top])):
        played |= play._mask  # another rule may have taken some of them off the table
    if position.top is None or not effect.play.size or effect.play._mask & ~played:
        raise RuleError(rule, "can count as the play to beat only cards played to this trick")
    if (
        model.low < model.high
        if model.shape == GROUP
        else model.shape not in position.engine.shapes
    ):
        raise RuleError(rule, "counts the table as a play of no shape that these rules have")
    position.top = effect.play if effect.ranked_as is None else ranked_as(effect.play, model)
    position.note(events.CountedAs(rule, model._ranked_as or model))


def _lock(position: Position, rule: str, lock: object) -> None:
    """Take a lock. Each has a class of its own, so whatever is of no listed type comes here."""
    if not isinstance(lock, Lock):
        refuse(position, rule, lock)
    new = position.engine.hold_lock(rule, lock)
    for held in position.locks:
        if held is new or (held.rule == rule and held.lock == lock):
            return
    position.locks = (*[held for held in position.locks if held.rule != rule], new)
    position.note(partial(events.Locked, rule, lock))


def _unlock(position: Position, rule: str, effect: effects.Unlock) -> None:
    for held in position.locks:
        if effect.every or held.rule == rule:
            position.locks = tuple([other for other in position.locks if other is not held])
            position.note(events.Unlocked(rule, held.lock))


# Turns


def _reverse_direction(position: Position, rule: str, effect: effects.ReverseDirection) -> None:
    turns_back = position.turns_back
    if effect.lasts == "trick":
        turns_back = None if turns_back else rule
    turn_round(position, rule, turns_back)


def _add_skips(position: Position, rule: str, effect: effects.Skip) -> None:
    count = min(effect.count, position.engine.players)
    position.pending_skips += (PendingSkip(rule, effect.as_pass),) * max(count, 0)


def _sit_out(position: Position, rule: str, effect: effects.SitOut) -> None:
    player = check_player(position, rule, effect.player)
    if not position.sitting_out >> player & 1:
        position.sitting_out |= 1 << player
        position.waiting &= ~(1 << player)
        position.note(events.LockedOut(rule, player))


def _give_turn(position: Position, rule: str, effect: effects.GiveTurn | effects.DealFrom) -> None:
    position.pending_turn = _handover(rule, check_player(position, rule, effect.player))


def _change_seats(position: Position, rule: str, effect: ChangeSeats) -> None:
    change_seats(position, rule, effect)
    position.follow_seating()


def _deal_sizes(position: Position, rule: str, effect: effects.DealSizes) -> None:
    sizes, setup = call(rule, tuple, effect.sizes), position.engine.setup
    if len(sizes) != setup.players or {*map(type, sizes)} != {int} or min(sizes) < 1:
        raise RuleError(rule, "must deal each player a whole number of cards, one or more")
    if not len(setup.always_dealt & setup.deck) <= sum(sizes) <= len(setup.deck) - setup.set_aside:
        raise RuleError(rule, "deals more cards than the setup does, or too few for those it must")
    position.deal_sizes = sizes


# Places and classes


def _empty_hand(position: Position, rule: str, effect: effects.GoOut) -> None:
    _discard_hand(position, rule, check_player(position, rule, effect.player))


def _demote(position: Position, rule: str, effect: effects.Demote) -> None:
    player = check_player(position, rule, effect.player)
    if player in position.demoted + position.disqualified:
        return
    take_place_away(position, player)
    position.demoted += (player,)
    position.note(partial(events.Demoted, rule, player, effect.plays_on))
    if not effect.plays_on:
        position.active &= ~(1 << player)
        _discard_hand(position, rule, player)


def _disqualify(position: Position, rule: str, effect: effects.Disqualify) -> None:
    player = check_player(position, rule, effect.player)
    if player in position.disqualified:
        return
    take_place_away(position, player)
    position.disqualified += (player,)
    position.note(partial(events.Disqualified, rule, player))
    _discard_hand(position, rule, player)


def _discard_hand(position: Position, rule: str, player: int) -> None:
    position.transfer(rule, player, "aside", position.hand(player))


def take_place_away(position: Position, player: int) -> None:
    """Withdraw whatever place a player has, before they are given a worse one."""
    position.finishers = tuple([other for other in position.finishers if other != player])
    position.demoted = tuple([other for other in position.demoted if other != player])


def _end_game(position: Position, rule: str, effect: effects.EndGame) -> None:
    named = [check_player(position, rule, player) for player in call(rule, tuple, effect.order)]
    if position.ending is None:
        position.ending = Ending(rule, tuple(dict.fromkeys([*named, *position.seating])))


def _change_classes(position: Position, rule: str, effect: effects.ChangeClasses) -> None:
    order = None if effect.standings is None else check_order(position, rule, effect.standings)
    if position.phase == "over":
        position.next_classes = order
    else:
        position.classes = order
    position.note(events.ClassesChanged(rule, order))


_ALWAYS: Final[Handlers[Position]] = {
    **WITHOUT_CARDS,
    ChangeSeats: _change_seats,
    effects.ChangeClasses: _change_classes,
}
_IN_GAME: Final[Handlers[Position]] = {
    **WITH_CARDS,
    **_ALWAYS,
    object: _lock,
    effects.Revolt: _revolt,
    effects.BlockRevolutions: _block_revolutions,
    effects.ReverseOrder: _reverse_order,
    effects.ClearTable: _request_clear,
    effects.KeepTable: _keep_table,
    effects.Unlock: _unlock,
    effects.ReverseDirection: _reverse_direction,
    effects.CountAs: _count_as,
    effects.SitOut: _sit_out,
    effects.Skip: _add_skips,
    effects.GiveTurn: _give_turn,
    effects.GoOut: _empty_hand,
    effects.Demote: _demote,
    effects.Disqualify: _disqualify,
    effects.EndGame: _end_game,
}
_HANDLERS: Final[Mapping[Phase, Handlers[Position]]] = {
    "deal": {**_ALWAYS, effects.DealFrom: _give_turn, effects.DealSizes: _deal_sizes},
    "exchange": _IN_GAME,
    "play": _IN_GAME,
    "over": _ALWAYS,
}
"""The effects that each phase takes."""
