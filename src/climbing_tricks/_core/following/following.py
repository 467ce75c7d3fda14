"""The view after a move, and the first view of a game."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Final, cast

from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import why_not_resign
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.following.facts import Facts, Trial
from climbing_tricks._core.following.happenings import Dealing, Moving
from climbing_tricks._core.following.quick import follow_quickly
from climbing_tricks._core.following.reading import Unseen, read_seen, read_unseen, source_of
from climbing_tricks._core.following.refusals import why_impossible, why_none_fits
from climbing_tricks._core.following.search import trials
from climbing_tricks._core.following.stand_ins import (
    ENOUGH,
    has_secrets,
    hidden_places,
    keep,
    stand_ins_for,
)
from climbing_tricks._core.following.verdict import agreeing
from climbing_tricks._core.play import why_illegal
from climbing_tricks._core.sampling.unmarked import seen_like
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import IllegalMoveError, SetupError, refusal
from climbing_tricks._core.values.moves import DECLINE, Choice, M, Move
from climbing_tricks._core.values.resignation import Resignation
from climbing_tricks._core.values.text import phrase
from climbing_tricks._core.view import View

_MOST_ATTEMPTS: Final = 1500
_MOST_MISFITS: Final = 250
"""After this many outcomes that do not fit the facts, none will."""
_FEW: Final = 3
"""Enough trials where hardly a card is left to guess."""
_SOME: Final = 8
"""Enough where the text gives the cards that were seen, and nothing else is secret."""
_STUBBORN: Final = 25
"""After this many guesses on which a move is illegal for one reason, it is illegal."""


def read_move(view: View[M], text: str) -> Move | Unseen:
    """Read the move of whoever's turn it is."""
    position = _stand_in(view)
    if text == "unseen" or "?" in text.split():
        return read_unseen(position, text)
    return read_seen(position, view.player, text)


def after_move(view: View[M], seen: Move | Unseen, facts: Facts) -> View[M]:
    """Return the view after a move or a resignation."""
    position, rng = _stand_in(view), Random(view.move_number)
    if isinstance(seen, Resignation):
        refused = why_not_resign(position, seen.player)
    elif isinstance(seen, Move) and view.turn == view.player:
        refused = why_illegal(hold(position), seen)
    else:
        refused = None
    if refused is not None:
        raise IllegalMoveError(refused)
    is_move = not isinstance(seen, Resignation)
    if is_move and (following := follow_quickly(view, stand_ins_for(view), seen, facts, rng)):
        return following
    seen = _with_arrivals(view, position, seen, facts)
    moving = Moving(cast("View[Move]", view), position, seen, rng)
    if refused := why_impossible(view, position, seen, moving):
        raise IllegalMoveError(refused)
    unknown = sum(hidden_places(position, view.player).values()) & ~moving.taken & ~facts.stated
    enough = _SOME if facts.sightings and not has_secrets(view, position) else ENOUGH
    enough = _FEW if _is_one_place(position, view.player, unknown) else enough
    found = agreeing(_attempts(moving, seen, facts, rng), facts, enough, view.player)
    if not found:
        raise IllegalMoveError(why_none_fits(view, position, seen, facts, moving))
    return _kept(seen_like(view, found[0].after), found)


def after_deal(dealing: Dealing, viewer: int | None, facts: Facts) -> View[Move]:
    """Return the view before a game's first move."""
    attempts = islice(trials(dealing, facts, Random(0)), _MOST_ATTEMPTS)
    if not (found := agreeing(attempts, facts, ENOUGH, viewer)):
        if len(dealing.errors) >= _MOST_ATTEMPTS:
            raise dealing.errors[0]
        raise SetupError(phrase("following.no-such-deal"))
    after = found[0].after
    return _kept(after.engine.game.view(after, viewer), found)


def _stand_in(view: View[M]) -> Position:
    if view.turn is None:
        raise IllegalMoveError(refusal("core.game-over"))
    position = stand_ins_for(view)[0]
    if position.turn != view.turn or (view.turn == view.player and not view.legal_moves):
        raise SetupError("Follow a game from a view that was made without at_once=True")
    return position


def _kept(view: View[M], found: list[Trial]) -> View[M]:
    """Keep the trials as a view's stand-ins, unless they are too few to show its secrets."""
    if len(found) >= ENOUGH or not has_secrets(view, found[0].after):
        keep(view, [trial.after for trial in found])
    return view


def _with_arrivals(
    view: View[M], position: Position, seen: Move | Unseen, facts: Facts
) -> Move | Unseen:
    """Work out the cards of an unseen gift from the hand that the viewer then had."""
    pick = position.question and position.question.pick
    if not isinstance(seen, Unseen) or not pick or pick.to is None:
        return seen
    known = seen.known
    for source, place, cards, _ in facts.sightings:
        if place == pick.to and source in (None, source_of(position)) and not pick.together:
            known |= cards & ~position.cards_in(pick.to) if place == view.player else 0
    if seen.size is not None and known.bit_count() > seen.size:
        return seen
    if known.bit_count() == seen.size and seen.verbs <= {pick.verb}:
        return Choice(pick.verb, cards_of(known))
    return seen._replace(known=known)


def _is_one_place(position: Position, viewer: int | None, cards: int) -> bool:
    return sum([bool(there & cards) for there in hidden_places(position, viewer).values()]) <= 1


def _attempts(
    moving: Moving, seen: Move | Unseen, facts: Facts, rng: Random
) -> Iterator[Trial | None]:
    """Yield trials until there is no hope. A rule's own move may need a rare hand."""
    is_rare = isinstance(seen, Choice) and not seen.cards and seen != DECLINE
    has_fitted = False
    for trial in islice(trials(moving, facts, rng), _MOST_ATTEMPTS):
        yield trial
        has_fitted, refusals = has_fitted or trial is not None, moving.refusals
        if not has_fitted and not facts.checks and moving.times_legal >= _MOST_MISFITS:
            return
        if not moving.times_legal and not is_rare and len(refusals) >= _STUBBORN:
            by_rule = any(refused and refused.rule for refused in refusals)
            if not by_rule or len(refusals) >= 8 * _STUBBORN:
                return
