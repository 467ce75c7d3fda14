"""What the base game and the rules' limits show about hidden cards."""

from __future__ import annotations

from collections.abc import Iterator

from climbing_tricks._core.rules.clues import Clue
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.events import CardsMoved, MoveMade
from climbing_tricks._core.values.masks import ALL_MASK, Mask
from climbing_tricks.mighty._cache.facts import public_limits
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.limits import CheckedLimit, Limits
from climbing_tricks.mighty._engine.records import TrickRecord, terms_of
from climbing_tricks.mighty._engine.tricks import terms_after
from climbing_tricks.mighty._model.moves import Play
from climbing_tricks.mighty._model.view import View


def clues(view: View, engine: Engine) -> Iterator[Clue]:
    """Yield what each play that went against a limit shows."""
    lacked_at_plays, known = _lacked_at_each_play(view, engine), [0] * engine.players
    for at, event in enumerate(view.history):
        if type(event) is CardsMoved:
            known = [0] * engine.players
        elif type(event) is MoveMade and type(event.move) is Play and event.rule is None:
            lacks = next(lacked_at_plays)
            if lacks & ~known[event.player]:
                known[event.player] |= lacks
                yield Clue.lacks(event.player, cards_of(lacks), at=at)


def _lacked_at_each_play(view: View, engine: Engine) -> Iterator[Mask]:
    """Yield, for each play, the cards that its player cannot have held."""
    played = 0
    for trick in view._tricks if view._open is None else (*view._tricks, view._open):
        terms, earlier = terms_of(trick.terms.trump, trick.terms.number, True, None, 0), played
        for at, play in enumerate(trick.plays):
            limits = engine.limits_given(terms)
            if limits is None:
                so_far = TrickRecord(terms, trick.players, trick.plays[:at], None)
                limits = public_limits(engine, view, so_far) or ()
            yield _lacked(limits, play._mask)
            if terms.suit is None:
                terms = terms_after(engine.setup, terms, play, earlier)
            played |= play._mask


def _lacked(limits: Limits, card: Mask) -> Mask:
    """Return the cards that, if the player held any, would make a limit keep this one back."""
    lacked, allowed = 0, ALL_MASK
    for group in limits:
        for limit in group:
            if not card & limit.to and limit.at_least <= 1:
                # A limit gives way if it leaves no card, so only cards that pass the others count.
                passing = allowed & limit.to
                for other in group:
                    if other is not limit and _may_bind(other, lacked):
                        passing &= other.to
                is_sure_to_bind = limit.at_least < 1 or card & limit.if_holding
                lacked |= passing if is_sure_to_bind else passing & limit.if_holding
        for limit in group:
            if _may_bind(limit, lacked):
                if limit.final and card & limit.to:
                    return lacked
                allowed &= limit.to
    return lacked


def _may_bind(limit: CheckedLimit, lacked: Mask) -> bool:
    return limit.at_least < 1 or limit.if_holding & ~lacked != 0
