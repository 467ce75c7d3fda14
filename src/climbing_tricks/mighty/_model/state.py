"""A game of Mighty as users hold it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from climbing_tricks._core import state
from climbing_tricks.mighty._model.moves import Contract, Move
from climbing_tricks.mighty._model.names import Phase
from climbing_tricks.mighty._model.outcome import Outcome
from climbing_tricks.mighty._model.trick import Trick

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.position import Position  # noqa: F401 - named in quotes


class State(state.State[Move, "Position"]):
    """One moment of a game of Mighty, secrets included."""

    __slots__ = ()

    @property
    def phase(self) -> Phase:
        """The stage that the game is in, such as ``"auction"`` or ``"play"``."""
        return self._position.phase

    @property
    def opener(self) -> int:
        """Who opens this game's auction."""
        return self._position.opener

    @property
    def active(self) -> tuple[int, ...]:
        """The players who are in this game, clockwise. The others rest or were killed."""
        return self._position.active

    @property
    def declarer(self) -> int | None:
        """Who won the auction; ``None`` until somebody has."""
        return self._position.declarer

    @property
    def contract(self) -> Contract | None:
        """The contract, which is the winning bid until the declarer states another."""
        return self._position.contract

    @property
    def friends(self) -> tuple[int, ...]:
        """The declarer's friends so far, secret ones included."""
        return self._position.sides.friends

    @property
    def trick(self) -> Trick | None:
        """The trick that is being played, or ``None`` if there is none."""
        return self._position.latest_trick() if self._position.is_trick_open else None

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks that have been played out."""
        return tuple(map(self._position.engine.trick, self._position.tricks))

    @property
    def outcome(self) -> Outcome:
        """How the game ended. Reading it too early raises :class:`~climbing_tricks.SetupError`."""
        return cast(Outcome, super().outcome)
