"""Carrying out the effects that rules yield."""

from __future__ import annotations

import typing
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Final, TypeAlias

from climbing_tricks._core.engine.checks import check_player
from climbing_tricks._core.engine.effects import (
    WITH_CARDS,
    Handlers,
    carry_out,
    change_seats,
    move_cards,
)
from climbing_tricks._core.rules.ask import Ask
from climbing_tricks._core.rules.effects import ChangeSeats, MoveCards
from climbing_tricks._core.rules.hooks import Answers, call, expect
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.mighty._engine import auction, ending, exchange, sides, tricks
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.records import Handover
from climbing_tricks.mighty._model.effects import (
    Befriend,
    GiveTurn,
    GoAlone,
    NewAuction,
    Redeal,
    SetContract,
    SetOpener,
    SitOut,
    TakeRest,
)
from climbing_tricks.mighty._model.events import SatOut
from climbing_tricks.mighty._model.moves import Contract
from climbing_tricks.mighty._model.names import TABLE, Phase

Task: TypeAlias = Callable[[Position], None]

_PHASES: Final[tuple[str, ...]] = typing.get_args(Phase)


def _span(first: Phase, last: Phase) -> tuple[str, ...]:
    return _PHASES[_PHASES.index(first) : _PHASES.index(last) + 1]


_PHASES_OF: Final[Mapping[type, tuple[str, ...]]] = {
    SitOut: ("seating", "deal", "kitty"),
    SetOpener: ("seating", "deal"),
    NewAuction: ("auction", "kitty"),
    SetContract: _span("kitty", "friend"),
    Befriend: _span("friend", "score"),
    GoAlone: _span("friend", "score"),
    GiveTurn: _span("kitty", "play"),
    TakeRest: ("play",),
    Redeal: _span("deal", "score"),
}


def perform(position: Position, effects: Answers, player: int | None) -> None:
    """Carry out a stage's effects. One that changes the game's course drops all waiting steps."""
    changes: dict[type, tuple[str, object]] = {}
    for rule, effect in effects:
        kind = type(effect)
        if kind in _PHASES_OF and position.phase not in _PHASES_OF[kind]:
            raise RuleError(rule, f"cannot yield {kind.__name__} in the phase {position.phase!r}")
        if kind in _CHANGES_OF_COURSE:
            changes.setdefault(kind, (rule, effect))
        elif type(effect) is Ask and effect._pick is not None and effect._pick.to is not None:
            _keep_off_table(rule, effect._pick.source, effect._pick.to)
    carry_out(position, effects, _HANDLERS, player)
    if changes:
        kind = min(changes, key=list(_CHANGES_OF_COURSE).index)
        position.agenda = (_CHANGES_OF_COURSE[kind](position, *changes[kind]),)


def _in_game(position: Position, rule: str, player: object) -> int:
    checked = check_player(position, rule, player)
    if checked not in position.active:
        raise RuleError(rule, "names a player who is not in this game")
    return checked


def _redeal(position: Position, rule: str, effect: Redeal) -> Task:
    claimant = None if effect.claimant is None else _in_game(position, rule, effect.claimant)
    return lambda later: ending.redeal(later, rule, claimant)


def _take_rest(position: Position, rule: str, effect: TakeRest) -> Task:
    if position.plays:
        raise RuleError(rule, "cannot yield TakeRest in the middle of a trick")
    return partial(tricks.take_rest, rule, _in_game(position, rule, effect.player))


def _new_auction(position: Position, rule: str, effect: NewAuction) -> Task:
    lowest = None if effect.lowest is None else max(expect(rule, effect.lowest, int), 1)
    named: tuple[object, ...] = call(rule, tuple, effect.bidders or ())
    bidders = tuple(dict.fromkeys(_in_game(position, rule, player) for player in named))
    return lambda later: auction.open_auction(later, rule, lowest, bidders)


def _sit_out(position: Position, rule: str, effect: SitOut) -> None:
    if check_player(position, rule, effect.player) in position.active:
        if len(position.active) == 2:
            raise RuleError(rule, "leaves fewer than two players in the game")
        position.active = tuple(p for p in position.active if p != effect.player)
        position.note(SatOut(rule, effect.player))


def _set_opener(position: Position, rule: str, effect: SetOpener) -> None:
    position.opener = check_player(position, rule, effect.player)


def _set_contract(position: Position, rule: str, effect: SetContract) -> None:
    exchange.set_contract(position, rule, expect(rule, effect.contract, Contract))


def _befriend(position: Position, rule: str, effect: Befriend) -> None:
    if position.resigned and position.claimed:  # tricks that were given up win nobody a friend
        return
    sides.befriend(position, rule, _in_game(position, rule, effect.player), secret=effect.secret)


def _give_turn(position: Position, rule: str, effect: GiveTurn) -> None:
    position.next_lead = Handover(rule, _in_game(position, rule, effect.player))


def _change_seats(position: Position, rule: str, effect: ChangeSeats) -> None:
    change_seats(position, rule, effect)
    position.active = tuple(player for player in position.seating if player in position.active)


def _move_cards(position: Position, rule: str, effect: MoveCards) -> None:
    _keep_off_table(rule, effect.source, effect.target)
    move_cards(position, rule, effect)


def _keep_off_table(rule: str, *zones: object) -> None:
    if TABLE in zones:
        raise RuleError(rule, "cannot move cards to or from the table: only a play does")


_CHANGES_OF_COURSE: Final[Mapping[type, Callable[[Position, str, Any], Task]]] = {
    Redeal: _redeal,
    TakeRest: _take_rest,
    NewAuction: _new_auction,
}
"""The effects that change the game's course, from the strongest."""

_HANDLERS: Final[Handlers[Position]] = {
    **WITH_CARDS,
    **dict.fromkeys(_CHANGES_OF_COURSE, lambda position, rule, effect: None),
    MoveCards: _move_cards,
    ChangeSeats: _change_seats,
    SitOut: _sit_out,
    SetOpener: _set_opener,
    SetContract: _set_contract,
    Befriend: _befriend,
    GiveTurn: _give_turn,
    GoAlone: lambda position, rule, effect: sides.go_alone(position, rule),
}
