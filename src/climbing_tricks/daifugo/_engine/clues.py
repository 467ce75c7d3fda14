"""What the base game shows about hidden cards. A pass shows nothing, since it is free."""

from __future__ import annotations

from collections.abc import Iterator

from climbing_tricks._core.rules.clues import Clue
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._model.view import View


def clues(view: View, engine: Engine) -> Iterator[Clue]:
    """Yield that the cards which are always dealt were."""
    if engine.setup.always_dealt and view._arranged is None:
        yield Clue.lacks("aside", engine.setup.always_dealt, at=0)
