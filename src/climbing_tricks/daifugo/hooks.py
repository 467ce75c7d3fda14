"""All that a Daifugō rule is written with. The built-in rules import nothing else of the game."""

from climbing_tricks.daifugo._model.answers import Allow, Lock, Reaction, Shape
from climbing_tricks.daifugo._model.context import Context, EndContext, FinishContext, PlayContext
from climbing_tricks.daifugo._model.effects import (
    BlockRevolutions,
    ChangeClasses,
    ClearTable,
    DealFrom,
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
    Skip,
    Unlock,
)
from climbing_tricks.daifugo._model.events import Revolted
from climbing_tricks.daifugo._model.moves import ORDER, Move, Play, StandIn
from climbing_tricks.daifugo._model.rule import Rule
from climbing_tricks.daifugo._model.setup import Setup
from climbing_tricks.daifugo._model.view import View

__all__ = [
    "ORDER",
    "Allow",
    "BlockRevolutions",
    "ChangeClasses",
    "ClearTable",
    "Context",
    "DealFrom",
    "Demote",
    "Disqualify",
    "Effect",
    "EndContext",
    "EndGame",
    "FinishContext",
    "GiveTurn",
    "GoOut",
    "KeepTable",
    "Lock",
    "Move",
    "Play",
    "PlayContext",
    "Reaction",
    "ReverseDirection",
    "ReverseOrder",
    "Revolt",
    "Revolted",
    "Rule",
    "Setup",
    "Shape",
    "Skip",
    "StandIn",
    "Unlock",
    "View",
]
