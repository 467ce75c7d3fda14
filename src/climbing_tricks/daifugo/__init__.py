"""Daifugō (大富豪, 대부호, President): its games, moves, rules and hooks."""

import importlib as _importlib
import typing as _typing

from climbing_tricks._core.published import publish as _publish
from climbing_tricks.daifugo._model.answers import Allow, Lock, Reaction, Shape
from climbing_tricks.daifugo._model.classes import SocialClass
from climbing_tricks.daifugo._model.context import Context, EndContext, FinishContext, PlayContext
from climbing_tricks.daifugo._model.effects import (
    BlockRevolutions,
    Cancel,
    ChangeClasses,
    ClearTable,
    CountAs,
    DealFrom,
    DealSizes,
    Delay,
    Demote,
    Disqualify,
    Effect,
    EndGame,
    GiveTurn,
    GoOut,
    KeepTable,
    ReverseDirection,
    ReverseOrder,
    Revolt,
    SitOut,
    Skip,
    Unlock,
)
from climbing_tricks.daifugo._model.events import (
    ClassesChanged,
    CountedAs,
    Demoted,
    DirectionChanged,
    Disqualified,
    Locked,
    LockedOut,
    OrderReversed,
    Ranked,
    Revolted,
    RevolutionsBlocked,
    Skipped,
    TableCleared,
    Unlocked,
    WentOut,
)
from climbing_tricks.daifugo._model.moves import ORDER, PASS, Move, Pass, Play, StandIn
from climbing_tricks.daifugo._model.rule import Rule
from climbing_tricks.daifugo._model.runs import RunShape
from climbing_tricks.daifugo._model.setup import Setup
from climbing_tricks.daifugo._model.state import Outcome, State
from climbing_tricks.daifugo._model.view import View
from climbing_tricks.daifugo._new_game import new_game
from climbing_tricks.daifugo.rules.answers import (
    DownNumber,
    EqualPlay,
    Escalation,
    SpadeThreeReturn,
)
from climbing_tricks.daifugo.rules.cataclysm import Cataclysm
from climbing_tricks.daifugo.rules.cuts import (
    Ambulance,
    EightCut,
    Rokurokubi,
    TwosClear,
    UnbeatableClear,
)
from climbing_tricks.daifugo.rules.deck import BlindCards, DealStart, Jokers, TwoPlayerDeck
from climbing_tricks.daifugo.rules.finishing import (
    Gekokujo,
    IllegalFinish,
    MiyakoOchi,
    RankByCardsLeft,
)
from climbing_tricks.daifugo.rules.locks import FullLock, NumberLock, PartialLock, SuitLock
from climbing_tricks.daifugo.rules.match import MatchLength, Points, Reseat, RoyalCommand, Titles
from climbing_tricks.daifugo.rules.opening import OpeningCard
from climbing_tricks.daifugo.rules.order import (
    Coup,
    ElevenBack,
    Omen,
    Revolution,
    SequenceRevolution,
    ShowRevolution,
)
from climbing_tricks.daifugo.rules.reactions import Completion, FourStop, Sandstorm
from climbing_tricks.daifugo.rules.shapes import Emperor, Sequences
from climbing_tricks.daifugo.rules.tax import Tax
from climbing_tricks.daifugo.rules.transfers import QueenBomber, SevenPass, TenDiscard
from climbing_tricks.daifugo.rules.turns import ClearOnFinish, FiveSkip, NineReverse, PassLock

if _typing.TYPE_CHECKING:
    from climbing_tricks.daifugo import rare as rare
else:

    def __getattr__(name: str) -> object:
        if name != "rare":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return _importlib.import_module(f"{__name__}.rare")


__all__ = [
    "ORDER",
    "PASS",
    "Allow",
    "Ambulance",
    "BlindCards",
    "BlockRevolutions",
    "Cancel",
    "Cataclysm",
    "ChangeClasses",
    "ClassesChanged",
    "ClearOnFinish",
    "ClearTable",
    "Completion",
    "Context",
    "CountAs",
    "CountedAs",
    "Coup",
    "DealFrom",
    "DealSizes",
    "DealStart",
    "Delay",
    "Demote",
    "Demoted",
    "DirectionChanged",
    "Disqualified",
    "Disqualify",
    "DownNumber",
    "Effect",
    "EightCut",
    "ElevenBack",
    "Emperor",
    "EndContext",
    "EndGame",
    "EqualPlay",
    "Escalation",
    "FinishContext",
    "FiveSkip",
    "FourStop",
    "FullLock",
    "Gekokujo",
    "GiveTurn",
    "GoOut",
    "IllegalFinish",
    "Jokers",
    "KeepTable",
    "Lock",
    "Locked",
    "LockedOut",
    "MatchLength",
    "MiyakoOchi",
    "Move",
    "NineReverse",
    "NumberLock",
    "Omen",
    "OpeningCard",
    "OrderReversed",
    "Outcome",
    "PartialLock",
    "Pass",
    "PassLock",
    "Play",
    "PlayContext",
    "Points",
    "QueenBomber",
    "RankByCardsLeft",
    "Ranked",
    "Reaction",
    "Reseat",
    "ReverseDirection",
    "ReverseOrder",
    "Revolt",
    "Revolted",
    "Revolution",
    "RevolutionsBlocked",
    "Rokurokubi",
    "RoyalCommand",
    "Rule",
    "RunShape",
    "Sandstorm",
    "SequenceRevolution",
    "Sequences",
    "Setup",
    "SevenPass",
    "Shape",
    "ShowRevolution",
    "SitOut",
    "Skip",
    "Skipped",
    "SocialClass",
    "SpadeThreeReturn",
    "StandIn",
    "State",
    "SuitLock",
    "TableCleared",
    "Tax",
    "TenDiscard",
    "Titles",
    "TwoPlayerDeck",
    "TwosClear",
    "UnbeatableClear",
    "Unlock",
    "Unlocked",
    "View",
    "WentOut",
    "new_game",
]
_publish(__name__, __all__)
