"""Everything of Mighty's own that a rule is written with."""

from climbing_tricks.mighty._engine.position import Phase
from climbing_tricks.mighty._model.context import Context, PlayContext
from climbing_tricks.mighty._model.effects import (
    Befriend,
    Effect,
    GiveTurn,
    GoAlone,
    NewAuction,
    Redeal,
    SetContract,
    SetOpener,
    SitOut,
    TakeRest,
)
from climbing_tricks.mighty._model.events import FriendFound, LeftAlone, SatOut
from climbing_tricks.mighty._model.moves import (
    PASS,
    Bid,
    Contract,
    Discard,
    FriendCall,
    Move,
    Pass,
    Play,
)
from climbing_tricks.mighty._model.outcome import Multiplier, Outcome, Result
from climbing_tricks.mighty._model.rule import Rule
from climbing_tricks.mighty._model.setup import Setup
from climbing_tricks.mighty._model.trick import Limit, Ranking, Trick
from climbing_tricks.mighty._model.view import View

__all__ = [
    "PASS",
    "Befriend",
    "Bid",
    "Context",
    "Contract",
    "Discard",
    "Effect",
    "FriendCall",
    "FriendFound",
    "GiveTurn",
    "GoAlone",
    "LeftAlone",
    "Limit",
    "Move",
    "Multiplier",
    "NewAuction",
    "Outcome",
    "Pass",
    "Phase",
    "Play",
    "PlayContext",
    "Ranking",
    "Redeal",
    "Result",
    "Rule",
    "SatOut",
    "SetContract",
    "SetOpener",
    "Setup",
    "SitOut",
    "TakeRest",
    "Trick",
    "View",
]
