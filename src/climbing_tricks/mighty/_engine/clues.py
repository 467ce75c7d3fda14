"""What the base game and the rules' limits show about hidden cards."""

from __future__ import annotations

from collections.abc import Iterator

from climbing_tricks._core.rules.clues import Clue
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.events import CardsMoved, MoveMade
from climbing_tricks.mighty._cache.spots import spot_after
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.judge import context_knowing, foreseen
from climbing_tricks.mighty._engine.limits import Bars, play_bars
from climbing_tricks.mighty._engine.position import TrickRecord
from climbing_tricks.mighty._model.moves import Play
from climbing_tricks.mighty._model.view import View


def clues(view: View, engine: Engine) -> Iterator[Clue]:
    """Yield what each play that went against a limit shows."""
    denials, known = _denials(view, engine), [0] * engine.players
    for at, event in enumerate(view.history):
        if type(event) is CardsMoved:
            known = [0] * engine.players
        elif type(event) is MoveMade and type(event.move) is Play and event.rule is None:
            lacks = next(denials)
            if lacks & ~known[event.player]:
                known[event.player] |= lacks
                yield Clue.lacks(event.player, cards_of(lacks), at=at)


def _denials(view: View, engine: Engine) -> Iterator[int]:
    """Yield, for each play, the cards that its player cannot have held."""
    played = 0
    for record in view._tricks if view._open is None else (*view._tricks, view._open):
        spot, gone = engine.spots[record[0][0], record[0][1], True, None, 0], played
        for count, play in enumerate(record[2]):
            if spot.plain:
                yield 0 if play._bit & spot.plain[1] else spot.plain[0]
            elif spot.bars is not None:
                yield _denied(spot.bars, play._bit)
            else:
                yield _denied(
                    _bars(view, engine, (spot.key, record[1], record[2][:count], None)), play._bit
                )
            if spot.suit is None:
                spot = spot_after(engine, spot, play, gone)
            played |= play._bit


def _bars(view: View, engine: Engine, record: TrickRecord) -> Bars:
    """Return the limits that need the trick's plays, or none if they need more than is public."""
    game = context_knowing(
        engine=engine,
        phase="play",
        latest_trick=lambda: engine.trick(record),
        declarer=view.declarer,
        contract=view.contract,
        active=view.active,
    )
    game._player = record[1][len(record[2])]
    return foreseen(play_bars, game) or ()


def _denied(bars: Bars, card: int) -> int:
    """Return the cards that would have made a limit keep this one back."""
    lacks, standing = 0, -1
    for group in bars:
        for bar in group:
            to, holding, at_least, _, _ = bar
            if not card & to and at_least <= 1:
                # A limit gives way if it leaves no card, so only cards that pass the others count.
                passing = standing & to
                for other in group:
                    if other is not bar and (other[2] < 1 or other[1] & ~lacks):
                        passing &= other[0]
                lacks |= passing if at_least < 1 or card & holding else passing & holding
        for to, holding, at_least, final, _ in group:
            if at_least < 1 or holding & ~lacks:
                if final and card & to:
                    return lacks
                standing &= to
    return lacks
