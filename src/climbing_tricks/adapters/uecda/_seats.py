"""Who sits at a referee's table: a client at the end of a connection, or a bot."""

from __future__ import annotations

import attrs

import climbing_tricks as ct
from climbing_tricks import bots, daifugo
from climbing_tricks.adapters.uecda import _tables as tables
from climbing_tricks.adapters.uecda._wire import ProtocolError, Table, Wire


@attrs.frozen
class Entrant:
    """How a player at a :class:`Referee`'s table has behaved so far."""

    name: str
    """What it calls itself. A client's name may have any characters."""
    illegal_moves: int = 0
    """How many of its plays counted as passes, and how many of its gifts were replaced."""
    dropped: ProtocolError | None = attrs.field(default=None, eq=False)
    """Why its connection was given up, if it was. Such a player passes to the end of the match."""


@attrs.define
class Seat:
    """A player with a connection, or with a bot, or with neither once it has been dropped."""

    entrant: Entrant
    wire: Wire | None = None
    bot: bots.Bot | None = None

    def send(self, *integers: int) -> None:
        """Queue a message for a client."""
        if self.wire is not None:
            self.wire.send(*integers)

    def flush(self) -> None:
        """Write what is queued."""
        try:
            if self.wire is not None:
                self.wire.flush()
        except ProtocolError as error:
            self._drop(error)

    def ask(self, state: daifugo.State) -> Table | None:
        """Return the table with the mover's move, or ``None`` if nobody is there."""
        if self.bot is not None:
            return answer(self.bot, ct.view(state, state.turn))
        try:
            return None if self.wire is None else self.wire.receive()
        except ProtocolError as error:
            self._drop(error)
            return None

    def note_illegal_move(self) -> None:
        """Count a move that was refused."""
        self.entrant = attrs.evolve(self.entrant, illegal_moves=self.entrant.illegal_moves + 1)

    def close(self) -> None:
        """Hang up on a client."""
        if self.wire is not None:
            self.wire.close()
            self.wire = None

    def _drop(self, error: ProtocolError) -> None:
        self.entrant = attrs.evolve(self.entrant, dropped=error)
        self.close()


def check_bot(bot: object, name: object) -> None:
    """Refuse what is no bot, or no name."""
    if isinstance(bot, type) or not isinstance(bot, bots.Bot):
        raise ct.SetupError(f"A bot is an object with a method choose, not {bot!r:.60}")
    if not isinstance(name, str):
        raise ct.SetupError(f"A name is text, not {name!r:.60}")


def answer(bot: bots.Bot, view: daifugo.View) -> Table:
    """Return the table with a bot's move. Whether the move is legal is for the referee to say."""
    move = bot.choose(view)
    if not isinstance(move, ct.Move) or move.cards - view.deck:
        raise ct.SetupError(f"{type(bot).__name__} chose {move!r:.60}, which is no move of UECda")
    return tables.write_move(move, view.is_revolution)
