"""Either game for one learner against bots, in Gymnasium. Needs the extra ``gymnasium``."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import SupportsIndex, TypeAlias, TypeVar

from climbing_tricks._core.extras import require

require("gymnasium", "numpy", "gymnasium")

# ruff: noqa: E402
import gymnasium
import numpy as np
from gymnasium import spaces, vector
from numpy.typing import NDArray

import climbing_tricks as ct
from climbing_tricks.adapters._episodes import Episodes, MakeBot, lineup
from climbing_tricks.adapters.batch import Batch, Step
from climbing_tricks.bots import HeuristicBot
from climbing_tricks.encoding import Encoding
from climbing_tricks.encoding._positions.table import Desk

__all__ = ["Env", "VectorEnv"]

M = TypeVar("M", bound=ct.Move)
_Floats: TypeAlias = NDArray[np.float32]
_Flags: TypeAlias = NDArray[np.bool_]
_Info: TypeAlias = dict[str, object]


class Env(gymnasium.Env[_Floats, SupportsIndex]):
    """One table, at which the learner moves one seat on for each episode.

    An observation is :meth:`.Encoding.observe`'s, and the reward is the learner's score.

    :param opponents: What makes a bot when it is called with ``seed=``, or a list with one for each
        seat after the learner's.
    :param players: By default, as many as ``new_game`` seats.
    :param games: How many deals of a match make an episode, unless a rule ends the match sooner.
    :raises SetupError: If the rules do not allow the players, or another argument is unusable.
    """

    def __init__(
        self,
        rules: ct.RuleSet[M],
        *,
        opponents: Callable[..., object] | Sequence[Callable[..., object]] = HeuristicBot,
        players: int | None = None,
        games: int = 1,
    ) -> None:
        encoding = Encoding(rules, players)
        self._episodes = Episodes(encoding, games, _opponents(opponents, encoding.players))
        self._desk = Desk(self.encoding)
        self.observation_space, self.action_space = _spaces(encoding)  # type: ignore[assignment]

    @property
    def encoding(self) -> Encoding[ct.Move]:
        """The meaning of the actions and the observations."""
        return self._episodes.encoding

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Floats, _Info]:
        """Start an episode, from the option ``"hands"`` or ``"state"`` if one is given."""
        super().reset(seed=seed)
        self._episodes.start(seed, options)
        observation, mask = self._show()
        return observation, {"action_mask": mask}

    def step(self, action: SupportsIndex) -> tuple[_Floats, float, bool, bool, _Info]:
        """Take an action, and let the bots answer.

        :raises IllegalMoveError: If the action is not in the mask. Nothing is then changed.
        """
        episodes = self._episodes
        if episodes.table.turn != episodes.first_learner:
            raise ct.SetupError("The episode is over, or a bot has failed: call reset()")
        episodes.table.act(action)
        episodes.settle()
        reward = float(episodes.collect()[episodes.first_learner])
        observation, mask = self._show()
        return observation, reward, episodes.is_over, False, {"action_mask": mask}

    def action_masks(self) -> NDArray[np.int8]:
        """Return a 1 for each legal action, as sb3-contrib's ``MaskablePPO`` asks for it."""
        return self._show()[1]

    def view(self) -> ct.View[ct.Move]:
        """Return what the learner may know."""
        return ct.view(self._episodes.table.state, self._episodes.first_learner)

    def _show(self) -> tuple[_Floats, NDArray[np.int8]]:
        return self._desk.show(self._episodes.table, self._episodes.first_learner)


class VectorEnv(vector.VectorEnv[_Floats, NDArray[np.integer], NDArray[np.generic]]):
    """Many tables like :class:`Env`'s, which are dealt again in the step that ends an episode.

    :param tables: How many there are. The other arguments are those of :class:`Env`.
    """

    def __init__(
        self,
        rules: ct.RuleSet[M],
        tables: int,
        *,
        opponents: Callable[..., object] | Sequence[Callable[..., object]] = HeuristicBot,
        players: int | None = None,
        games: int = 1,
    ) -> None:
        bots = _opponents(opponents, Encoding(rules, players).players)
        self._batch = _WithFinals(rules, tables, players=players, games=games, bots=bots)
        self._step: Step | None = None
        self.metadata = {"autoreset_mode": vector.AutoresetMode.SAME_STEP}
        self.num_envs = len(self._batch)
        self.single_observation_space, self.single_action_space = _spaces(self.encoding)
        self.observation_space = vector.utils.batch_space(self.single_observation_space, tables)
        self.action_space = vector.utils.batch_space(self.single_action_space, tables)

    @property
    def encoding(self) -> Encoding[ct.Move]:
        """The meaning of the actions and the observations."""
        return self._batch._episodes[0].encoding

    def reset(
        self, *, seed: int | None = None, options: _Info | None = None
    ) -> tuple[_Floats, _Info]:
        """Start an episode at every table, from ``"hands"`` or ``"state"`` if either is given."""
        super().reset(seed=seed)
        self._step = self._batch._reset(seed, options)
        return self._step.observations, self._info()

    def step(self, actions: NDArray[np.integer]) -> tuple[_Floats, _Floats, _Flags, _Flags, _Info]:
        """Take an action at every table, and let the bots answer.

        :raises IllegalMoveError: If any action is not in its mask. No table is then changed.
        """
        learners = [episodes.first_learner for episodes in self._batch._episodes]
        self._batch.finals = np.full(self.num_envs, None)
        self._step = step = self._batch.step(actions)
        info = self._info()
        if step.ended.any():
            info |= {"final_obs": self._batch.finals, "_final_obs": step.ended.copy()}
            info |= {"final_info": {}, "_final_info": step.ended.copy()}
        rewards = step.rewards[np.arange(self.num_envs), learners]
        return step.observations, rewards, step.ended, np.zeros_like(step.ended), info

    def action_masks(self) -> NDArray[np.int8]:
        """Return a row for each table, with a 1 for each legal action."""
        self._batch._check_ready()
        assert self._step is not None
        return self._step.masks

    def _info(self) -> _Info:
        return {"action_mask": self.action_masks(), "_action_mask": np.ones(self.num_envs, bool)}


class _WithFinals(Batch[M]):
    """A batch that keeps the learner's last observation of each episode."""

    finals: NDArray[np.object_]

    def _restart(self, row: int) -> None:
        episodes = self._episodes[row]
        self.finals[row], _ = Desk(episodes.encoding).show(episodes.table, episodes.first_learner)
        super()._restart(row)


def _opponents(opponents: MakeBot | Sequence[MakeBot], players: int) -> tuple[MakeBot, ...]:
    bots = lineup(opponents, players)
    if len(bots) != players - 1:
        raise ct.SetupError(
            f"One of {players} players has {players - 1} opponents, not {len(bots)}"
        )
    return bots


def _spaces(encoding: Encoding[M]) -> tuple[spaces.Box, spaces.Space[np.int64]]:
    observations = spaces.Box(-1, 1, (encoding.observation_size,), np.float32)
    return observations, spaces.Discrete(len(encoding.actions))
