"""Many tables, stepped in one call into NumPy arrays. Needs the extra ``numpy``."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, SupportsIndex, TypeVar, cast

from climbing_tricks._core.extras import require

require("numpy", "numpy")

# ruff: noqa: E402
import numpy as np
from numpy.typing import ArrayLike, NDArray

import climbing_tricks as ct
from climbing_tricks._core.published import publish
from climbing_tricks.adapters._episodes import Episodes, Options, counted, lineup
from climbing_tricks.encoding import Encoding
from climbing_tricks.encoding._positions.pen import Pen
from climbing_tricks.encoding._positions.table import Table, check_all, observe_all, take_all
from climbing_tricks.encoding._steps import illegal

__all__ = ["Batch", "Step"]

M = TypeVar("M", bound=ct.Move)


class Step(NamedTuple):
    """Where a batch stands. Each array is new, and has a row for each table."""

    observations: NDArray[np.float32]
    """The observation of the player to move."""
    masks: NDArray[np.int8]
    """A 1 for each of that player's legal actions."""
    players: NDArray[np.int64]
    """The player to move."""
    rewards: NDArray[np.float32]
    """What the latest step scored, with a column for each player."""
    ended: NDArray[np.bool_]
    """Whether it ended an episode. If so, the first three arrays show the start of the next."""


class Batch(Generic[M]):
    """Tables that each play one episode after another.

    :param tables: How many there are.
    :param players: By default, as many as ``new_game`` seats.
    :param games: How many deals of a match make an episode, unless a rule ends the match sooner.
    :param bots: What makes a bot when it is called with ``seed=``, for each seat that is not yours.
        One maker in place of a list takes all the seats but one.
    :raises SetupError: If the rules do not allow the players, or another argument is unusable.
    """

    def __init__(
        self,
        rules: ct.RuleSet[M],
        tables: int,
        *,
        players: int | None = None,
        games: int = 1,
        bots: Callable[..., object] | Sequence[Callable[..., object]] = (),
    ) -> None:
        self._encoding = encoding = Encoding(rules, players)
        self._bots = lineup(bots, encoding.players)
        rows = counted("tables", tables)
        self._episodes = [Episodes(encoding, games, self._bots, row, rows) for row in range(rows)]
        self._tables: list[Table] = []
        """Empty until a reset, and after a rule or a bot has raised halfway through the tables."""

    @property
    def encoding(self) -> Encoding[M]:
        """The meaning of the actions and the observations."""
        return self._encoding

    def __len__(self) -> int:
        return len(self._episodes)

    def reset(self, seed: SupportsIndex | str | bytes | None = None) -> Step:
        """Deal at every table. A seed restarts the series of deals, and ``None`` continues it."""
        return self._reset(seed, None)

    def step(self, actions: ArrayLike) -> Step:
        """Take an action at every table, and deal again where that ends an episode.

        :raises IllegalMoveError: If any action is not in its mask. No table is then changed.
        """
        checked = self._checked(actions)
        tables, self._tables = self._tables, []
        rewards, ended = self._blank()
        over = take_all(tables, checked)
        for row in range(len(tables)) if self._bots else over:
            episodes = self._episodes[row]
            episodes.settle()
            rewards[row] = episodes.collect()
            if episodes.is_over:
                ended[row] = True
                self._restart(row)
            tables[row] = episodes.table
        return self._show(tables, rewards, ended)

    def view(self, table: int) -> ct.View[M]:
        """Return what the player to move at one table may know."""
        self._check_ready()
        if not isinstance(table, SupportsIndex) or table not in range(len(self)):
            raise ct.SetupError(f"The tables are 0 to {len(self) - 1}")
        state = cast("ct.State[M]", self._tables[table].state)
        return ct.view(state, state.turn)

    def _reset(self, seed: SupportsIndex | str | bytes | None, options: Options | None) -> Step:
        self._episodes[0].start(seed, options)  # a wrong argument is refused here, at no loss
        self._tables = []
        for episodes in self._episodes[1:]:
            episodes.start(seed, options)
        return self._show([episodes.table for episodes in self._episodes], *self._blank())

    def _restart(self, row: int) -> None:
        self._episodes[row].start()

    def _check_ready(self) -> None:
        if not self._tables:
            raise ct.SetupError("Call reset() first, and again after a rule or a bot has failed")

    def _checked(self, actions: ArrayLike) -> list[int]:
        self._check_ready()
        try:
            array = np.asarray(actions)
        except ValueError:  # its rows differ in length
            array = np.array(None)
        if array.shape != (len(self),) or array.dtype.kind not in "iu":
            raise illegal(f"The actions are {len(self)} whole numbers, one for each table")
        numbers: list[int] = array.tolist()
        if (row := check_all(self._tables, numbers)) is not None:
            raise illegal(f"Action {numbers[row]} is not legal now at table {row}")
        return numbers

    def _blank(self) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        rows = len(self)
        return np.zeros((rows, self._encoding.players), np.float32), np.zeros(rows, np.bool_)

    def _show(
        self, tables: list[Table], rewards: NDArray[np.float32], ended: NDArray[np.bool_]
    ) -> Step:
        rows, layout = len(tables), self._encoding._layout
        observations = np.zeros((rows, layout.size), np.float32)
        masks = bytearray(rows * len(self._encoding.actions))
        movers = observe_all(tables, Pen(layout, observations.reshape(-1)), masks)
        self._tables = tables
        players = np.frombuffer(movers, np.uint8).astype(np.int64)
        masked = np.frombuffer(masks, np.int8).reshape(rows, -1)
        return Step(observations, masked, players, rewards, ended)


publish(__name__, __all__)
