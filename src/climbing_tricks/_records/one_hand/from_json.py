"""Rebuilding a view from its JSON, by following its history."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.at_once import turns_at
from climbing_tricks._core.engine.chance import make_secret
from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.engine.flow import MAX_MOVES
from climbing_tricks._core.following.facts import Facts, Sighting, Trial
from climbing_tricks._core.following.stand_ins import stand_ins_for
from climbing_tricks._core.sampling.unmarked import seen_like
from climbing_tricks._core.values.arguments import check_seat
from climbing_tricks._core.values.cards import mask_of
from climbing_tricks._core.values.errors import ClimbingTricksError, RecordError, one, quote
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import Move
from climbing_tricks._core.values.zones import Zone
from climbing_tricks._core.view import View
from climbing_tricks._records import rule_files, save_format
from climbing_tricks._records.files import JsonObject
from climbing_tricks._records.one_hand.moments import Moment
from climbing_tricks._records.one_hand.moving import make
from climbing_tricks._records.one_hand.opening import Opening
from climbing_tricks._records.registry import RuleClass
from climbing_tricks._records.written.outline import Resigning, Turn

_WORDING = ("message", "text", "move_labels")
"""The keys whose values depend on the language and the players' names."""


def from_dict(data: Mapping[str, Any], custom: Iterable[RuleClass]) -> View[Any]:
    """Return the view whose ``to_dict`` gave some data."""
    if not isinstance(data, Mapping):
        hint = ". Read JSON with json.loads first" * isinstance(data, str | bytes)
        raise RecordError(f"A view's data is a dict, not {one(type(data))}{hint}")
    if lacking := [key for key in ("rules", "player", "history", "start") if key not in data]:
        raise RecordError(f"The view's data lacks {', '.join(map(repr, lacking))}")
    try:
        given = _bare(json.loads(json.dumps(dict(data))))
        view = _rebuild(given, custom)
    except ClimbingTricksError as error:
        reason = str(error).replace("The save's", "Its start's")
        raise RecordError(f"The view's data describes no game. {reason}") from None
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, RecursionError) as error:
        raise RecordError("The view's data is not in the form that to_dict() gives") from error
    for key, value in _bare(view.to_dict()).items():
        if key in given and given[key] != value:
            raise RecordError(f"The view's {quote(key)} is not what its history leads to")
    return view


def _rebuild(data: JsonObject, custom: Iterable[RuleClass]) -> View[Move]:
    start, history = data["start"], data["history"]
    engine = engine_for(rule_files.from_dict(data["rules"], custom), len(start["seating"]))
    viewer = None if data["player"] is None else check_seat(data["player"], engine.players)
    if sorted(start["seating"]) != [*range(engine.players)]:
        raise RecordError("Its start's 'seating' must name every player once")
    notes = None if start["staged"] is None else tuple(map(str, start["staged"]))
    origin = Origin(save_format.read_carry(start, engine), make_secret(0), None, notes)
    is_at_once = [event["kind"] for event in history[-2:]] == ["asked", "asked"]
    parts = _parts(history[:-1] if is_at_once else history)
    dealt = next((event for event in history if event["kind"] == "dealt"), None)
    sizes = tuple(map(int, dealt["sizes"])) if dealt else (0,) * engine.players
    known: dict[Zone, Mask] = {}
    if viewer is not None and dealt and dealt["cards"] is not None:
        known[viewer] = mask_of(dealt["cards"])
    # An unmarked tribute is guessed on the way, so its events cannot be held against the guess.
    is_exact, moments = viewer is None or dealt is None or viewer in known, []
    for events in parts:
        moments.append(_moment(events, engine, is_exact))
        is_exact |= any(seen[:2] == (None, viewer) for seen in moments[-1].facts.sightings)
    view = Opening(engine, origin, viewer, sizes, known).walk(moments, _advance)
    if is_at_once or (data.get("legal_moves") == [] and view.legal_moves):
        position = turns_at(stand_ins_for(view)[0])[data["turn"]].copy()
        position.moves = () if data.get("legal_moves") == [] else position.moves
        return seen_like(view, position)
    return view


def _advance(view: View[Move], moment: Moment) -> View[Move]:
    assert moment.move is not None
    return make(view, moment.move, moment.facts)


def _parts(history: Sequence[JsonObject]) -> list[list[JsonObject]]:
    """Cut a history before each move."""
    parts: list[list[JsonObject]] = [[]]
    for event in history:
        parts += [[]] if event["kind"] in ("move-made", "resigned") else []
        parts[-1].append(event)
    if len(parts) > MAX_MOVES + 1:
        raise RecordError(f"No game has more than {MAX_MOVES:,} moves")
    return parts


def _moment(events: Sequence[JsonObject], engine: Engine, is_exact: bool) -> Moment:
    sightings, lots, unseen = [], [], "unseen"
    for event in events:
        kind, cards = event["kind"], event.get("cards")
        if kind == "lots-drawn":
            lots.append(tuple(map(int, event["order"])))
        elif kind == "cards-shown" and cards:
            sightings.append(Sighting(None, event["zone"], mask_of(cards)))
        elif kind == "cards-moved" and event["picked_by"] == "player":
            unseen = " ".join("?" * min(event["count"], 99))
        elif kind == "cards-moved" and cards:
            is_drawn = event["picked_by"] == "chance"
            if is_drawn or event["source"] not in engine.game.public_zones:
                seen = Sighting(event["source"], event["target"], mask_of(cards), is_drawn)
                sightings.append(seen)
    checks = (partial(_are_these, events),) if is_exact else ()
    facts = Facts(sightings=tuple(sightings), lots=tuple(lots), checks=checks, is_complete=True)
    match events[:1]:
        case [{"kind": "resigned", "player": player}]:
            return Moment(Resigning(0, check_seat(player, engine.players)), facts)
        case [{"kind": "move-made", "move": move}]:
            return Moment(Turn(0, None, unseen if move is None else str(move)), facts)
    return Moment(None, facts)


def _are_these(events: Sequence[JsonObject], trial: Trial) -> bool:
    if len(events) != len(trial.events):
        return False
    return all(_bare(own.to_dict()) == one for own, one in zip(trial.events, events, strict=True))


def _bare(data: Any) -> Any:
    """Return data without its sentences."""
    if isinstance(data, dict):
        return {key: _bare(value) for key, value in data.items() if key not in _WORDING}
    return [*map(_bare, data)] if isinstance(data, list | tuple) else data
