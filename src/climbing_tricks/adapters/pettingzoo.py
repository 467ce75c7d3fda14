"""Either game as a PettingZoo AEC environment. Needs the extra ``pettingzoo``."""

from __future__ import annotations

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, Literal, SupportsIndex, TypeAlias, TypeVar

from climbing_tricks._core.extras import require

require("pettingzoo", "numpy", "gymnasium", "pettingzoo")

# ruff: noqa: E402
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.env import AECIterable
from pettingzoo.utils.env_logger import EnvLogger
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import climbing_tricks as ct
from climbing_tricks.adapters._episodes import Episodes
from climbing_tricks.encoding import VERSION, Encoding
from climbing_tricks.encoding._positions.table import Desk

__all__ = ["env"]

M = TypeVar("M", bound=ct.Move)
_Observation: TypeAlias = dict[str, NDArray[np.float32 | np.int8]]


def env(
    rules: ct.RuleSet[M],
    *,
    players: int | None = None,
    games: int = 1,
    render_mode: Literal["ansi", "human"] | None = None,
) -> Any:
    """Return an AEC environment, whose agents are ``player_0``, ``player_1`` and so on.

    Beside PettingZoo's own names it has ``encoding``, its :class:`~.encoding.Encoding`, and
    ``view(agent)``, which a bot can choose from. Its ``reset`` takes the options ``"hands"`` and
    ``"state"``.

    :param players: By default, as many as ``new_game`` seats.
    :param games: How many deals of a match make an episode, unless a rule ends the match sooner.
    :param render_mode: Whether ``render()`` returns or prints what a spectator has just seen.
    :raises SetupError: If the rules do not allow the players, or another argument is unusable.
    """
    if render_mode not in (None, "ansi", "human"):
        raise ct.SetupError("render_mode is 'ansi', 'human' or None")
    return _InOrder(_Environment(Episodes(Encoding(rules, players), games), render_mode))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """PettingZoo's wrapper, without the look-ups in which it would spend longer than the game."""

    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        """Start a match. From then on, ``last`` and ``step`` go straight to the environment."""
        super().reset(seed, options)
        self.last, self.step = self.env.last, self.env.step

    def agent_iter(self, max_iter: int = 2**63) -> _Turns:
        """Yield the agent to move, until the episode is over."""
        super().agent_iter()  # which raises before a reset
        return _Turns(self, max_iter)

    def __str__(self) -> str:
        return str(self.env)


class _Turns(AECIterable):  # type: ignore[misc]
    def __iter__(self) -> Iterator[str]:
        table, turns = self.env.env, 0
        while table.agents and turns < self.max_iter:
            assert table._has_moved, "Call step() or reset() in a loop over agent_iter()"
            table._has_moved, turns = False, turns + 1
            yield table.agent_selection


class _Environment(AECEnv):  # type: ignore[misc]
    """Everybody is paid when a game ends, and terminates when the last one does."""

    def __init__(self, episodes: Episodes, render_mode: str | None) -> None:
        super().__init__()
        self.encoding = encoding = episodes.encoding
        self.metadata = {
            "name": f"{encoding.rules.game}_v{VERSION}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.possible_agents = [f"player_{player}" for player in range(encoding.players)]
        self._players = {agent: player for player, agent in enumerate(self.possible_agents)}
        actions = len(encoding.actions)
        self.action_spaces = {a: spaces.Discrete(actions) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (encoding.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        everybody = encoding.players * encoding.observation_size
        self.state_space = spaces.Box(-1, 1, (everybody,), np.float32)
        self._episodes, self._desk = episodes, Desk(encoding)
        episodes.on_deal = self._note
        self._news: list[ct.Event] = []

    def observation_space(self, agent: str) -> spaces.Dict:
        """Return the agent's own space, the same object each time."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        """Return the agent's own space, the same object each time."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        """Start a match. A seed restarts the series of deals, and ``None`` continues it."""
        self._episodes.start(seed, options)
        self._table, self._has_paid, self._news = self._episodes.table, False, []
        self._note()
        self._has_moved = True
        self.agents = [*self.possible_agents]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def view(self, agent: str) -> ct.View[ct.Move]:
        """Return what an agent may know."""
        return ct.view(self._episodes.table.state, self._number(agent))

    def observe(self, agent: str) -> _Observation:
        """Return an agent's observation and mask. Only the mover's have the steps of a move."""
        observation, mask = self._desk.show(self._table, self._number(agent))
        return {"observation": observation, "action_mask": mask}

    def state(self) -> NDArray[np.float32]:
        """Return every agent's observation, end to end, for a centralised critic."""
        return np.concatenate(
            [self.observe(agent)["observation"] for agent in self.possible_agents]
        )

    def step(self, action: SupportsIndex | None) -> None:
        """Take an action. An illegal one raises and changes nothing."""
        agent, self._has_moved = self.agent_selection, True
        if not self.agents:
            EnvLogger.warn_step_after_terminated_truncated()
            return
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        table = self._table
        table.act(action)
        self._cumulative_rewards[agent] = 0
        if self._has_paid:
            self._clear_rewards()
            self._has_paid = False
        if self.render_mode is not None:
            self._news = []
            if not table.steps:
                self._note()
        if table.turn is None:
            self._settle()
        self._pass_turn()

    def render(self) -> str | None:
        """Return or print what the latest action showed a spectator."""
        text = "\n".join(event.message(names=self.possible_agents) for event in self._news)
        if self.render_mode == "human" and text:
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since nothing is open."""

    def _number(self, agent: str) -> int:
        if agent not in self._players:
            raise ct.SetupError(f"The agents are player_0 to player_{len(self._players) - 1}")
        return self._players[agent]

    def _settle(self) -> None:
        """Pay for a game, and deal the episode's next if it has one."""
        self._episodes.settle()
        self.rewards.update(zip(self.agents, self._episodes.collect(), strict=True))
        self._accumulate_rewards()
        self._table, self._has_paid = self._episodes.table, True
        if self._episodes.is_over:
            self.terminations = dict.fromkeys(self.agents, True)

    def _note(self) -> None:
        if self.render_mode is not None:
            self._news += ct.events(self._episodes.table.state, None)

    def _pass_turn(self) -> None:
        self.agent_selection: str = self.possible_agents[self._table.turn or 0]
        if self.render_mode == "human":
            self.render()
