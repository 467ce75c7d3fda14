"""A match that a person is playing: where it stands, and the file that it is kept in."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

import climbing_tricks as ct
from climbing_tricks._cli import saves

PERSON: Final = 0
"""The player that the person is."""


class Sitting:
    """A match's games, each at its latest state."""

    def __init__(self, states: Iterable[ct.State[ct.Move]]) -> None:
        self.path = ""
        # The lines are kept so that saving does not slow down as the match grows.
        self._games: list[tuple[ct.State[ct.Move], str | None]] = []
        for state in states:
            self.go_to(state)
        self._saved = self.state

    @property
    def state(self) -> ct.State[ct.Move]:
        """Where the match stands."""
        return self._games[-1][0]

    def go_to(self, state: ct.State[ct.Move]) -> None:
        """Take the state after a move or a deal."""
        if state.move_number:
            self._games[-1] = state, None
        else:
            self._games.append((state, None))

    def undo(self) -> bool:
        """Go back to the person's last real choice, in whichever game, if they have had one."""
        for number in reversed(range(len(self._games))):
            for state in reversed([*ct.replay(self._games[number][0])][:-1]):
                if state.turn == PERSON and len(ct.legal_moves(state)) > 1:
                    self._games[number:] = [(state, None)]
                    return True
        return False

    def save_as(self, path: str | None) -> None:
        """Keep the match in a new file from now on; with ``None``, in the usual folder."""
        if path is None:
            self.path = saves.create_usual(self.state.rules.game, self._lines())
        else:
            self.path = saves.create(path, self._lines())
        self._saved = self.state

    def save(self) -> None:
        """Bring the file up to date."""
        if self._saved is not self.state:
            saves.write(self.path, self._lines())
            self._saved = self.state

    def _lines(self) -> list[str]:
        games = [(state, line or ct.dumps(state)) for state, line in self._games]
        self._games = [*games]
        return [line for _, line in games]
