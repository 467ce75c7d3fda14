"""A typed, immutable rules engine for Daifugō and Mighty, whose house rules compose.

The games are in :mod:`climbing_tricks.daifugo` and :mod:`climbing_tricks.mighty`, and load on
first use.
"""

import importlib as _importlib
import typing as _typing

from climbing_tricks._core.play import (
    apply,
    default_move,
    events,
    legal_moves,
    parse_move,
    view,
    why_illegal,
)
from climbing_tricks._core.presets import PresetInfo, preset, preset_info, presets
from climbing_tricks._core.published import publish as _publish
from climbing_tricks._core.rules.ask import Ask, Decision, Offer
from climbing_tricks._core.rules.clues import Clue
from climbing_tricks._core.rules.context import Context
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
from climbing_tricks._core.rules.listing import Listing, Variant
from climbing_tricks._core.rules.memory import Memory
from climbing_tricks._core.rules.options import option
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.sampling.sample import sample_state
from climbing_tricks._core.serving import resign, waiting_for
from climbing_tricks._core.start import next_game, undo
from climbing_tricks._core.state import State
from climbing_tricks._core.values import masks as _masks
from climbing_tricks._core.values.cards import ALL_CARDS, JOKERS, Card, CardSet, Rank, Suit
from climbing_tricks._core.values.errors import (
    ClimbingTricksError,
    IllegalMoveError,
    MissingFactError,
    NotationError,
    RecordError,
    Refusal,
    RuleError,
    RuleSetError,
    SamplingError,
    SetupError,
)
from climbing_tricks._core.values.events import (
    Announced,
    Asked,
    CardsMoved,
    CardsShown,
    Dealt,
    Event,
    GameEnded,
    LeadGiven,
    LotsDrawn,
    MatchEnded,
    MoveMade,
    SeatsChanged,
    ZoneTurned,
)
from climbing_tricks._core.values.match import Match, Outcome
from climbing_tricks._core.values.moves import ACCEPT, DECLINE, Choice, Move
from climbing_tricks._core.values.reading import AmbiguousMoveError
from climbing_tricks._core.values.resignation import Resignation, Resigned
from climbing_tricks._core.values.text import LANGUAGES, Text, Word
from climbing_tricks._core.values.zones import NamedZone, Zone
from climbing_tricks._core.view import View

if _typing.TYPE_CHECKING:
    from climbing_tricks._records.catalogue import catalogue
    from climbing_tricks._records.one_hand.moving import follow
    from climbing_tricks._records.one_hand.reading import read_view
    from climbing_tricks._records.saves import dumps, loads, replay
    from climbing_tricks._records.schema import json_schema
    from climbing_tricks._records.written.reading import WrittenGame, read_game, read_games
    from climbing_tricks._records.written.writing import write_game
else:
    _LAZY = {
        "WrittenGame": "_records.written.reading",
        "catalogue": "_records.catalogue",
        "dumps": "_records.saves",
        "follow": "_records.one_hand.moving",
        "json_schema": "_records.schema",
        "loads": "_records.saves",
        "read_game": "_records.written.reading",
        "read_games": "_records.written.reading",
        "read_view": "_records.one_hand.reading",
        "replay": "_records.saves",
        "write_game": "_records.written.writing",
    }

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(_importlib.import_module(f"{__name__}.{_LAZY[name]}"), name)
        _publish(__name__, [name])
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__version__ = "0.2.0"

COMPILED: _typing.Final[bool] = not _masks.__file__.endswith((".py", ".pyc"))
"""Whether the compiled engine is in use. Pure Python gives the same results, more slowly."""

__all__ = [
    "ACCEPT",
    "ALL_CARDS",
    "COMPILED",
    "DECLINE",
    "JOKERS",
    "LANGUAGES",
    "AmbiguousMoveError",
    "Announce",
    "Announced",
    "Ask",
    "Asked",
    "Card",
    "CardSet",
    "CardsMoved",
    "CardsShown",
    "ChangeSeats",
    "Choice",
    "ClimbingTricksError",
    "Clue",
    "Context",
    "Dealt",
    "Decision",
    "DrawLots",
    "Event",
    "GameEnded",
    "IllegalMoveError",
    "Later",
    "LeadGiven",
    "Listing",
    "LotsDrawn",
    "Match",
    "MatchEnded",
    "Memory",
    "MissingFactError",
    "Move",
    "MoveCards",
    "MoveMade",
    "NamedZone",
    "NotationError",
    "Offer",
    "Outcome",
    "PresetInfo",
    "Rank",
    "RecordError",
    "Refusal",
    "Remember",
    "Resignation",
    "Resigned",
    "Rule",
    "RuleError",
    "RuleSet",
    "RuleSetError",
    "SamplingError",
    "SeatsChanged",
    "SetupError",
    "ShowCards",
    "State",
    "Suit",
    "Text",
    "TurnFaceUp",
    "Variant",
    "View",
    "Word",
    "WrittenGame",
    "Zone",
    "ZoneTurned",
    "apply",
    "catalogue",
    "default_move",
    "dumps",
    "events",
    "follow",
    "json_schema",
    "legal_moves",
    "loads",
    "next_game",
    "option",
    "parse_move",
    "preset",
    "preset_info",
    "presets",
    "read_game",
    "read_games",
    "read_view",
    "replay",
    "resign",
    "sample_state",
    "undo",
    "view",
    "waiting_for",
    "why_illegal",
    "write_game",
]
_publish(__name__, __all__)
