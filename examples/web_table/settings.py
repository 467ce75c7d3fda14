"""What whoever runs the server decides."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import attrs

import climbing_tricks as ct
from climbing_tricks.bots import ExpertBot


def expert_move(view: ct.View[Any]) -> ct.Move:
    """Choose a bot's move, without the search that would keep a busy server's cores occupied.

    A bot gets a view, as a person does.
    """
    move: ct.Move = ExpertBot(search=False).choose(view)
    return move


@attrs.frozen(kw_only=True)
class Settings:
    """The server's settings."""

    saves: Path = Path("web-table-saves")
    """The folder for the tables. It holds every secret."""
    pace: float = 0.9
    """The seconds that a bot waits, so that people can follow the game."""
    patience: float = 90
    """The seconds that a person may keep other people waiting, for a move or for the next game.

    A bot then plays for them until they return. A closed page gets a third of it.
    """
    most_tables: int = 1000
    """How many tables the folder may hold. Those that nobody has sat at give way to new ones."""
    keep_days: float = 30
    """How long an untouched table is kept."""
    custom: tuple[type[ct.Rule[Any]], ...] = ()
    """Your own rule classes. They appear in the rule picker, and the page asks their questions."""
    bot: Callable[[ct.View[Any]], ct.Move] = expert_move
    """What plays the empty seats. It runs in a thread, so it may take its time."""
