"""Starting a match of either game, and the bots that play in one."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Final, TypeVar

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks._core.start import start_match
from climbing_tricks._core.values.text import phrase

M = TypeVar("M", bound=ct.Move)

USUAL_PRESETS: Final = {"daifugo": "daifugo/korean", "mighty": "mighty/standard"}
BOT_CLASSES: Final[Mapping[str, Callable[..., bots.Bot]]] = {
    "random": bots.RandomBot,
    "heuristic": bots.HeuristicBot,
    "search": bots.SearchBot,
    "expert": bots.ExpertBot,
}


def start(
    rules: ct.RuleSet[M], *, players: int | None, games: int | None, seed: int | None
) -> ct.State[M]:
    """Deal the first game of a match, which ends after ``games`` if that is given."""
    if games is not None:
        length = ct.RuleSet.from_dict({"game": rules.game, "rules": {"match-length": {}}})
        rules = (length | rules).with_options("match-length", games=games, target=None)
    return start_match(rules, players, seed)


def bot_names(players: int, lang: str) -> list[str]:
    """Name each seat by its number, which is what a move such as ``friend player 3`` takes."""
    return [phrase("cli.bot", number=seat).render(lang) for seat in range(players)]
