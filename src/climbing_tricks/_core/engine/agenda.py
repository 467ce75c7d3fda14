"""Carrying out effects, and working through what is left to do until somebody must move."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Final, TypeAlias

import attrs

from climbing_tricks._core.engine import questions
from climbing_tricks._core.engine.checks import check_order, check_players, check_text, check_zone
from climbing_tricks._core.engine.position import Position, Task
from climbing_tricks._core.rules.ask import Ask
from climbing_tricks._core.rules.effects import (
    Announce,
    ChangeSeats,
    DrawLots,
    Later,
    MoveCards,
    Remember,
    ShowCards,
)
from climbing_tricks._core.rules.hooks import call, expect
from climbing_tricks._core.rules.memory import check_frozen
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.events import (
    Announced,
    CardsShown,
    GameEnded,
    MatchEnded,
    SeatsChanged,
    Zone,
)
from climbing_tricks._core.values.match import Match, Outcome

Handler: TypeAlias = Callable[[Any, str, Any], None]
Effects: TypeAlias = list[tuple[str, Any]]
"""Effects, each with the id of the rule that asks for it."""

MAX_MOVES: Final = 10_000
"""Every game stops after this many moves, whatever its rules do."""
_MAX_STEPS: Final = 10_000


def enact(
    position: Position, effects: Effects, handlers: Mapping[type, Handler], player: int | None
) -> None:
    """Carry out immediate effects in order, and put the others at the head of the agenda.

    ``player`` is whom the stage is about, and so whom its later steps are about.
    """
    queued: list[tuple[int, Task]] = []
    for rule, effect in effects:
        kind = type(effect)
        if kind in handlers:
            handlers[kind](position, rule, effect)
        elif kind is Later:
            order = expect(rule, effect.order, int)
            queued.append((order, partial(_go_on, rule, effect, player)))
        elif kind is Ask:
            queued.append((0, questions.Asking(rule, effect)))
        elif kind is DrawLots:
            queued.append((0, partial(_draw_lots, rule, effect, player)))
        else:
            raise RuleError(rule, f"yielded a {kind.__name__}, which is no effect at this stage")
    if queued:
        queued.sort(key=lambda entry: entry[0])
        position.agenda = (*(task for _, task in queued), *position.agenda)


def run(position: Position) -> None:
    """Work through the agenda until it is somebody's turn, or nothing is left."""
    steps = 0
    while position.turn is None and position.agenda:
        task, position.agenda = position.agenda[0], position.agenda[1:]
        task(position)
        steps += 1
        if steps > _MAX_STEPS and isinstance(task, partial):
            raise RuleError(task.args[0], "keeps queueing steps, so no player ever moves")


def run_unattended(position: Position, effects: Effects, handlers: Mapping[type, Handler]) -> None:
    """Carry out effects and their later steps now, at a stage where nobody can be asked."""
    agenda, position.agenda = position.agenda, ()
    enact(position, effects, handlers, None)
    run(position)
    if position.question is not None:
        raise RuleError(position.question.rule, "asks before the deal or after the game's end")
    position.agenda = agenda


def conclude(position: Position, outcome: Outcome, *, counts: bool = True) -> None:
    """End the game, and the match too if a rule says so. A redeal is no game that ``counts``."""
    old = position.match
    totals = tuple(map(int.__add__, old.totals, outcome.scores))
    position.match = match = Match(totals, old.game_number, old.games_played + counts)
    position.outcome, position.turn, position.question = outcome, None, None
    position.agenda = position.moves = ()
    position.note(partial(GameEnded, None, outcome.scores))
    for rule, ends_match in position.engine.ends_match:
        if call(rule, ends_match, match):
            position.match = attrs.evolve(match, is_over=True)
            position.note(MatchEnded(rule, position.match.winners))
            break


def _go_on(rule: str, later: Later, player: int | None, position: Position) -> None:
    questions.follow_up(position, rule, later.step, player)


def _draw_lots(rule: str, lots: DrawLots[Any], player: int | None, position: Position) -> None:
    items: tuple[Any, ...] = call(rule, tuple, lots.items)
    if len(items) > 256:
        raise RuleError(rule, "draws lots among more than 256 things")
    drawn = tuple(items[at] for at in position.draw_lots(rule, len(items)))
    questions.follow_up(position, rule, lots.then, player, drawn)


def _held(position: Position, rule: str, zone: Zone, cards: CardSet | None) -> int:
    there = position.mask(check_zone(position, rule, zone))
    mask = there if cards is None else expect(rule, cards, CardSet)._mask
    if mask & ~there:
        where = f"player {zone}'s hand" if isinstance(zone, int) else f"the zone {zone!r}"
        raise RuleError(rule, f"names cards that are not in {where}")
    return mask


def _move_cards(position: Position, rule: str, effect: MoveCards) -> None:
    mask, picked_by = _held(position, rule, effect.source, effect.cards), "rule"
    target = check_zone(position, rule, effect.target)
    if effect.draw is not None and expect(rule, effect.draw, int) < mask.bit_count():
        mask = position.draw_cards(mask, effect.draw) if effect.draw > 0 else 0
        picked_by = "chance"
    seen_by = check_players(position, rule, effect.seen_by)
    position.transfer(rule, effect.source, target, mask, seen_by=seen_by, picked_by=picked_by)


def _show_cards(position: Position, rule: str, effect: ShowCards) -> None:
    mask = _held(position, rule, effect.zone, effect.cards)
    position.confide(
        check_players(position, rule, effect.to) | position.witnesses(effect.zone),
        partial(CardsShown, rule, effect.zone, mask.bit_count(), cards_of(mask)),
        partial(CardsShown, rule, effect.zone, mask.bit_count(), None),
    )


def _remember(position: Position, rule: str, effect: Remember) -> None:
    if getattr(effect.memory, "_rule", None) != rule:
        raise RuleError(rule, "may change only its own memory, self.memory")
    check_frozen(rule, effect.value)
    position.memory = {**position.memory, rule: effect.value}


def _announce(position: Position, rule: str, effect: Announce) -> None:
    event = Announced(rule, check_text(rule, effect.text))
    position.confide(check_players(position, rule, effect.to), event)


def change_seats(position: Position, rule: str, effect: ChangeSeats) -> None:
    """Carry out :class:`ChangeSeats`. A game that caches the playing order wraps this."""
    seating = check_order(position, rule, effect.seating)
    if seating != position.seating:
        position.seating = seating
        position.note(SeatsChanged(rule, seating))


def only(handlers: Mapping[type, Handler], kinds: Iterable[type]) -> Mapping[type, Handler]:
    """Return the handlers for a stage that takes only some effects."""
    return {kind: handlers[kind] for kind in kinds}


HANDLERS: Final[Mapping[type, Handler]] = {
    MoveCards: _move_cards,
    ShowCards: _show_cards,
    Remember: _remember,
    Announce: _announce,
    ChangeSeats: change_seats,
}
