"""All that a Daifugō rule is written with. The built-in rules import nothing else of the game."""

from climbing_tricks.daifugo.answers import Allow, Lock, Reaction, Shape
from climbing_tricks.daifugo.context import Context, EndContext, FinishContext, PlayContext
from climbing_tricks.daifugo.effects import (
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
from climbing_tricks.daifugo.events import Revolted
from climbing_tricks.daifugo.moves import ORDER, Move, Play, StandIn
from climbing_tricks.daifugo.rule import Rule
from climbing_tricks.daifugo.setup import Setup
from climbing_tricks.daifugo.view import View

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
