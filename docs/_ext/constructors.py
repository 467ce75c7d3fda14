"""The classes whose constructors are no promise. The manual and the surface test leave them out."""

import enum

import climbing_tricks as ct
from climbing_tricks import analysis, bots, daifugo, mighty
from climbing_tricks.adapters import uecda

MADE_BY_THE_ENGINE = (
    ct.State,
    ct.View,
    ct.Context,
    ct.Ask,
    ct.Clue,
    ct.Event,
    ct.Outcome,
    ct.Decision,
    ct.Match,
    ct.PresetInfo,
    ct.AmbiguousMoveError,
    ct.WrittenGame,
    analysis.Solution,
    analysis.BudgetError,
    bots.Comparison,
    bots.Failure,
    bots.Mistake,
    bots.Report,
    bots.Review,
    daifugo.Setup,
    mighty.Setup,
    mighty.Trick,
    mighty.Result,
    mighty.Multiplier,
    uecda.Entrant,
    enum.Enum,
)
