"""Reading a view's history as the steps that moved cards or showed where they were."""

from __future__ import annotations

from collections import Counter
from typing import Final, Literal

import attrs

from climbing_tricks._core.engine.chance import Draw
from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.rules.clues import Clue
from climbing_tricks._core.rules.hooks import collect, expect
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.events import (
    CardsMoved,
    CardsShown,
    Dealt,
    LotsDrawn,
    MoveMade,
    Zone,
)
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.resignation import Resigned
from climbing_tricks._core.view import View

PUBLIC: Final = ""
"""Stands for every zone whose cards everybody has seen, such as the table and the pile."""


@attrs.define(eq=False)
class Step:
    """Cards moving from ``source`` to ``target``, or a fact about ``source``."""

    kind: Literal["moves", "lacks", "holds"]
    source: Zone
    cards: int | None
    """``None`` for a movement that the viewer did not see."""
    target: Zone = PUBLIC
    count: int = 0
    order: tuple[int, ...] = ()
    """The order in which the moved cards were their source's first."""


@attrs.frozen(eq=False)
class Trail:
    """All that the sampler needs of a history."""

    dealt: dict[Zone, int]
    """How many cards each zone started with."""
    steps: list[Step]
    moves: list[tuple[MoveMade, list[Step]]]
    """Each move, with the movements that it caused if the viewer did not see it."""
    draws: list[Draw | Step]
    latest: list[Step] = attrs.field(factory=list)
    """For each move, the last step before it."""


def read_trail(view: View[M], engine: Engine) -> Trail:
    """Go through a history once."""
    game, clues = engine.game, _clues(view, engine)
    public = game.public_zones
    trail = Trail({}, [], [], [])
    steps, played, gained = trail.steps, dict[int, int](), Counter[Zone]()

    def add(step: Step) -> Step:
        # Plays are most of a history, and each player's run of them makes one step.
        for player, cards in played.items():
            steps.append(Step("moves", player, cards, PUBLIC, cards.bit_count()))
        played.clear()
        steps.append(step)
        return step

    add(Step("holds", PUBLIC, 0))  # so that every move has a step before it
    for at, event in enumerate((*view.history, None)):
        order: tuple[int, ...] = ()
        for clue in clues.get(at, ()):
            if clue._kind == "first":
                order = tuple([cards._mask for cards in clue._cards])
            elif clue._zone not in public:
                add(Step(clue._kind, clue._zone, clue._cards[0]._mask))
        if isinstance(event, MoveMade):
            trail.moves.append((event, []))
            trail.latest.append(steps[-1])
            if type(event.move) is game.play_type:
                played[event.player] = played.get(event.player, 0) | event.move.cards._mask
        elif type(event) is CardsMoved:
            source, target = (PUBLIC if z in public else z for z in (event.source, event.target))
            cards = None if event.cards is None else event.cards._mask
            step = add(Step("moves", source, cards, target, event.count, order))
            gained[source] -= event.count
            gained[target] += event.count
            if trail.moves:
                trail.moves[-1][1].append(step)
            if event.picked_by == "chance":
                trail.draws.append(step)
        elif type(event) is CardsShown and event.cards and event.zone not in public:
            add(Step("holds", event.zone, event.cards._mask))
        elif type(event) is LotsDrawn:
            trail.draws.append(event.order)
        elif type(event) is Dealt:
            trail.dealt.update(enumerate(event.sizes))
            if view.player is not None and event.cards is not None:
                add(Step("holds", view.player, event.cards._mask))
    add(Step("holds", PUBLIC, 0))
    for zone in (*view.zone_sizes, *gained):
        if isinstance(zone, str) and zone not in public:
            trail.dealt[zone] = view.zone_sizes.get(zone, 0) - gained[zone]
    trail.dealt[PUBLIC] = 0
    _see_through(trail)
    return trail


def _clues(view: View[M], engine: Engine) -> dict[int, list[Clue]]:
    found = list(engine.game.clues(view, engine))
    resigned: dict[Zone, int] = {
        event.player: at for at, event in enumerate(view.history) if type(event) is Resigned
    }
    for rule, item in collect(engine.clues, view):
        clue = expect(rule, item, Clue)
        known = clue._zone in view.seating or isinstance(clue._zone, str)
        if not known or not 0 <= clue._at <= len(view.history):
            raise RuleError(rule, "gives a clue about a player or an event that is not there")
        # The hand of a player who has resigned can lie about for a while, untouched by any rule.
        if clue._at <= resigned.get(clue._zone, clue._at):
            found.append(clue)
    by_event: dict[int, list[Clue]] = {}
    for clue in found:
        by_event.setdefault(clue._at, []).append(clue)
    return by_event


def _see_through(trail: Trail) -> None:
    """Fill in the cards that went unseen into an empty zone, and were seen when they all left."""
    sizes, entered = dict(trail.dealt), dict[Zone, Step]()
    for step in trail.steps:
        if step.kind == "moves":
            earlier = entered.pop(step.source, None)
            if earlier is not None and earlier.cards is None and earlier.count == step.count:
                earlier.cards = step.cards
            entered.pop(step.target, None)
            if not sizes[step.target]:
                entered[step.target] = step
            sizes[step.source] -= step.count
            sizes[step.target] += step.count
