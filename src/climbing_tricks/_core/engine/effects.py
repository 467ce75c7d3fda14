"""Carrying out effects, and the handlers of the effects that both games have."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from operator import itemgetter
from typing import Any, Final, NoReturn, TypeAlias

from climbing_tricks._core.engine.agenda import call_back
from climbing_tricks._core.engine.checks import (
    check_order,
    check_player,
    check_players,
    check_text,
    check_zone,
)
from climbing_tricks._core.engine.position import P, Position
from climbing_tricks._core.engine.questions import Asking
from climbing_tricks._core.rules.ask import Ask
from climbing_tricks._core.rules.effects import (
    Announce,
    ChangeSeats,
    DrawLots,
    Later,
    MoveCards,
    Remember,
    ShowCards,
    TurnFaceUp,
)
from climbing_tricks._core.rules.frozen import check_frozen
from climbing_tricks._core.rules.hooks import Answers, call, expect
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.events import (
    Announced,
    CardsShown,
    SeatsChanged,
    Zone,
    ZoneTurned,
)
from climbing_tricks._core.values.masks import Mask

Handlers: TypeAlias = Mapping[type, Callable[[P, str, Any], None]]
"""For each type of effect, what carries it out, given the position, the rule's id and the effect.
The entry for ``object`` takes whatever is of no listed type."""

_BY_ORDER: Final = itemgetter(0)


def carry_out(position: P, effects: Answers, handlers: Handlers[P], player: int | None) -> None:
    """Carry out immediate effects in order, and put the others at the head of the agenda.

    ``player`` is whom the stage is about, and so whom its later steps are about.
    """
    queued: list[tuple[int, Callable[[P], None]]] = []
    for rule, effect in effects:
        if type(effect) in handlers:
            handlers[type(effect)](position, rule, effect)
        elif type(effect) is Ask:
            queued.append((0, Asking(rule, effect)))
        elif type(effect) is Later:
            queued.append((expect(rule, effect.order, int), partial(_go_on, rule, effect, player)))
        elif type(effect) is DrawLots:
            queued.append((0, partial(_draw_lots, rule, effect, player)))
        else:
            handlers[object](position, rule, effect)
    if queued:
        queued.sort(key=_BY_ORDER)
        position.agenda = tuple([task for _, task in queued]) + position.agenda


def refuse(position: Position, rule: str, effect: object) -> NoReturn:
    """Report something that a rule has yielded, but that this stage cannot carry out."""
    raise RuleError(rule, f"yielded a {type(effect).__name__}, which is no effect at this stage")


def move_cards(position: Position, rule: str, effect: MoveCards) -> None:
    """Carry out :class:`MoveCards`."""
    cards = _named_cards(position, rule, effect.source, effect.cards)
    target = check_zone(position, rule, effect.target)
    is_drawn = effect.draw is not None and expect(rule, effect.draw, int) < count(cards)
    if is_drawn and effect.draw is not None:
        cards = position.draw_cards(cards, effect.draw) if effect.draw > 0 else 0
    seen_by = check_players(position, rule, effect.seen_by)
    position.transfer(rule, effect.source, target, cards, seen_by, "chance" if is_drawn else "rule")


def change_seats(position: Position, rule: str, effect: ChangeSeats) -> None:
    """Carry out :class:`ChangeSeats`."""
    seating = check_order(position, rule, effect.seating)
    if seating != position.seating:
        position.seating = seating
        position.note(SeatsChanged(rule, seating))


def _go_on(rule: str, later: Later, player: int | None, position: Position) -> None:
    if later.player is not None:
        player = check_player(position, rule, later.player)
    call_back(position, rule, later.step, player)


def _draw_lots(rule: str, lots: DrawLots[object], player: int | None, position: Position) -> None:
    items: tuple[object, ...] = call(rule, tuple, lots.items)
    if len(items) > 256:
        raise RuleError(rule, "draws lots among more than 256 things")
    drawn = tuple([items[at] for at in position.draw_lots(rule, len(items))])
    call_back(position, rule, lots.then, player, drawn)


def _named_cards(position: Position, rule: str, zone: Zone, cards: CardSet | None) -> Mask:
    """Return the cards that an effect names in a zone, which by default are all that are there."""
    there = position.cards_in(check_zone(position, rule, zone))
    named = there if cards is None else expect(rule, cards, CardSet)._mask
    if named & ~there:
        where = f"player {zone}'s hand" if isinstance(zone, int) else f"the zone {zone!r}"
        raise RuleError(rule, f"names cards that are not in {where}")
    return named


def _show_cards(position: Position, rule: str, effect: ShowCards) -> None:
    cards = _named_cards(position, rule, effect.zone, effect.cards)
    position.confide(
        check_players(position, rule, effect.to) | position.witnesses(effect.zone),
        partial(CardsShown, rule, effect.zone, count(cards), cards_of(cards)),
        partial(CardsShown, rule, effect.zone, count(cards), None),
    )


def _turn_face_up(position: Position, rule: str, effect: TurnFaceUp) -> None:
    zone = check_zone(position, rule, effect.zone)
    was_up, cards = position.is_face_up(zone), position.cards_in(zone)
    turned = position.turned_up
    position.turned_up = turned | {zone} if effect.is_up else turned - {zone}
    if position.is_face_up(zone) != was_up:
        position.put(zone, cards)  # a new zone is now in views, even while it is empty
        position.note(ZoneTurned(rule, zone, effect.is_up))
        if cards and effect.is_up:
            position.note(CardsShown(rule, zone, count(cards), cards_of(cards)))


def _remember(position: Position, rule: str, effect: Remember) -> None:
    if getattr(effect.memory, "_rule", None) != rule:
        raise RuleError(rule, "may change only its own memory, self.memory")
    check_frozen(rule, effect.value)
    position.memory = {**position.memory, rule: effect.value}


def _announce(position: Position, rule: str, effect: Announce) -> None:
    event = partial(Announced, rule, check_text(rule, effect.text))
    position.confide(check_players(position, rule, effect.to), event)


WITHOUT_CARDS: Final[Handlers[Position]] = {
    object: refuse,
    Remember: _remember,
    Announce: _announce,
    ChangeSeats: change_seats,
}
WITH_CARDS: Final[Handlers[Position]] = {
    **WITHOUT_CARDS,
    MoveCards: move_cards,
    ShowCards: _show_cards,
    TurnFaceUp: _turn_face_up,
}
