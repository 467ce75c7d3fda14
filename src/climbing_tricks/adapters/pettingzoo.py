"""Either game as a PettingZoo AEC environment. Needs the extra ``pettingzoo``."""

from __future__ import annotations

from typing import Any, Generic, Literal, SupportsIndex, TypeVar, cast

from climbing_tricks._core.extras import require

require("pettingzoo", "numpy", "gymnasium", "pettingzoo")

# ruff: noqa: E402
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

import climbing_tricks as ct
from climbing_tricks._core.start import start_match
from climbing_tricks.encoding import VERSION, Encoding

__all__ = ["env"]

M = TypeVar("M", bound=ct.Move)

_MOST_DEALS = 1000


def env(
    rules: ct.RuleSet[M],
    *,
    players: int | None = None,
    games: int = 1,
    render_mode: Literal["ansi", "human"] | None = None,
) -> Any:
    """Return an AEC environment, whose agents are ``player_0``, ``player_1`` and so on.

    Beside PettingZoo's own names it has ``encoding``, its :class:`~.encoding.Encoding`, and
    ``view(agent)``, which a bot can choose from.

    :param players: By default, as many as ``new_game`` seats.
    :param games: How many deals of a match make an episode, unless a rule ends the match sooner.
    :param render_mode: Whether ``render()`` returns or prints what a spectator has just seen.
    :raises SetupError: If the rules do not allow the players, or another argument is unusable.
    """
    if isinstance(games, bool) or not isinstance(games, int | np.integer) or games < 1:
        raise ct.SetupError("games is a whole number, 1 or more")
    if render_mode not in (None, "ansi", "human"):
        raise ct.SetupError("render_mode is 'ansi', 'human' or None")
    return OrderEnforcingWrapper(_Environment(Encoding(rules, players), int(games), render_mode))


class _Environment(AECEnv, Generic[M]):  # type: ignore[misc]
    """Everybody is paid when a game ends, and terminates when the last one does."""

    def __init__(self, encoding: Encoding[M], games: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {
            "name": f"{encoding.rules.game}_v{VERSION}",
            "render_modes": ["ansi", "human"],
            "is_parallelizable": False,
        }
        self.encoding = encoding
        self.render_mode = render_mode
        self.possible_agents = [f"player_{player}" for player in range(encoding.players)]
        actions = len(encoding.actions)
        self.action_spaces = {a: spaces.Discrete(actions) for a in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (encoding.observation_size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._games = games
        self._seed: SupportsIndex | None = None
        self._deals = 0
        self._steps: tuple[SupportsIndex, ...] = ()
        self._news: list[ct.Event] = []

    def observation_space(self, agent: str) -> spaces.Dict:
        """Return the agent's own space, the same object each time."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        """Return the agent's own space, the same object each time."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        """Start a match. A seed restarts the series of deals, and ``None`` continues it."""
        self._state = self._deal(*((self._seed, self._deals) if seed is None else (seed, 0)))
        self._steps, self._news = (), []
        self._note()
        self.agents = [*self.possible_agents]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._pass_turn()

    def view(self, agent: str) -> ct.View[M]:
        """Return what an agent may know."""
        if agent not in self.possible_agents:
            raise ct.SetupError(f"The agents are player_0 to {self.possible_agents[-1]}")
        return ct.view(self._state, self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, NDArray[np.float32 | np.int8]]:
        """Return an agent's observation and mask. Only the mover's have the steps of a move."""
        view = self.view(agent)
        steps = self._steps if view.player == view.turn else ()
        return {
            "observation": self.encoding.observe(view, steps),
            "action_mask": self.encoding.mask(view, steps),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Take an action. An illegal one raises and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        steps = (*self._steps, cast(SupportsIndex, action))  # decode() refuses anything else
        move = self.encoding.decode(self.view(agent), steps)
        self._cumulative_rewards[agent] = 0
        self._clear_rewards()
        self._steps, self._news = tuple(map(int, steps)) if move is None else (), []
        if move is not None:
            self._state = ct.apply(self._state, move)
            self._note()
            self._settle()
        self._accumulate_rewards()
        self._pass_turn()

    def render(self) -> str | None:
        """Return or print what the latest action showed a spectator."""
        text = "\n".join(event.message(names=self.possible_agents) for event in self._news)
        if self.render_mode == "human" and text:
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing, since nothing is open."""

    def _deal(self, seed: SupportsIndex | None, deals: int) -> ct.State[M]:
        """Return the next deal in which somebody moves, since an episode cannot start ended."""
        for number in range(deals, deals + _MOST_DEALS):
            key = seed if seed is None or not number else f"{seed}/{number}"
            state = start_match(self.encoding.rules, self.encoding.players, key)
            if not state.is_over:
                self._seed, self._deals = seed, number + 1
                return state
        raise ct.SetupError("These rules end every game before its first move")

    def _settle(self) -> None:
        while self._state.is_over:
            for agent, score in zip(self.agents, self._state.outcome.scores, strict=True):
                self.rewards[agent] += score
            if self._state.match.is_over or self._state.match.game_number >= self._games:
                self.terminations = dict.fromkeys(self.agents, True)
                return
            self._state = ct.next_game(self._state)
            self._note()

    def _note(self) -> None:
        if self.render_mode is not None:
            self._news += ct.events(self._state, None)

    def _pass_turn(self) -> None:
        self.agent_selection: str = self.possible_agents[self._state.turn or 0]
        if self.render_mode == "human":
            self.render()
