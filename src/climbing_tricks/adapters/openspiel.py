"""Either game as an OpenSpiel game. Needs the extra ``openspiel``.

Importing this module registers the game ``climbing_tricks`` with ``pyspiel.load_game``.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final, cast

from climbing_tricks._core.extras import require

require("openspiel", "numpy", "pyspiel")

# ruff: noqa: E402
import numpy as np
import pyspiel

import climbing_tricks as ct
from climbing_tricks.adapters._spiel_moment import Moment
from climbing_tricks.adapters._spiel_observer import CARDS, Observer
from climbing_tricks.adapters._spiel_table import DEFAULTS, M, Table, read
from climbing_tricks.encoding import Encoding, _internals

__all__ = ["OpenSpielBot", "load_game"]

_AGENTS: Final = "An agent is a pyspiel.Bot or a policy, such as a JointRLAgentPolicy"
_MOST_STEPS: Final = 100
"""More steps than one move has: it can name 54 cards, 13 ranks and a few words."""


def load_game(
    rules: ct.RuleSet[M],
    *,
    players: int | None = None,
    standings: Sequence[int] | None = None,
    max_score: int = 1_000_000,
) -> Any:
    """Return a ``pyspiel.Game`` for one deal, whose returns are that deal's scores.

    Beside OpenSpiel's own names the game has ``encoding``, its :class:`~.encoding.Encoding`, and a
    state has ``view(player)``, which a bot can choose from. The game's ``new_initial_state`` also
    takes a :class:`~climbing_tricks.State`, or a save as text, to start from.

    :param players: By default, as many as ``standings`` lists or ``new_game`` seats.
    :param standings: For Daifugō, the previous game's players, best first, so that there is tax.
    :param max_score: The bound that the game declares for a win or a loss, where the rules do not
        imply one. A score beyond it raises :class:`~climbing_tricks.SetupError`.
    :raises SetupError: If the rules do not allow these players or standings.
    """
    if not isinstance(standings, Sequence | None) or any(
        type(p) is not int for p in standings or ()
    ):
        raise ct.SetupError("standings lists each of the players once, best first")
    if standings is not None:
        standings, players = tuple(standings), len(standings) if players is None else players
    players = Encoding(rules, players).players
    return _load(Table(rules, players, standings, max_score))


def _load(table: Table) -> _Game:
    return _Game(table.parameters())


def _game_type(utility: pyspiel.GameType.Utility) -> pyspiel.GameType:
    kind = pyspiel.GameType
    return kind(
        short_name="climbing_tricks",
        long_name="Daifugo and Mighty",
        dynamics=kind.Dynamics.SEQUENTIAL,
        chance_mode=kind.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kind.Information.IMPERFECT_INFORMATION,
        utility=utility,
        reward_model=kind.RewardModel.TERMINAL,
        max_num_players=12,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=DEFAULTS,
    )


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: Mapping[str, object] | None = None) -> None:
        table = read(params or {})
        players, kinds = table.encoding.players, pyspiel.GameType.Utility
        utility, total, low, high = kinds.GENERAL_SUM, None, -table.max_score, table.max_score
        if table.has_usual_scores and table.encoding.rules.game == "mighty":
            utility, total = kinds.ZERO_SUM, 0
        elif table.has_usual_scores:
            utility, total, low, high = kinds.CONSTANT_SUM, sum(range(players)), 0, players - 1
        info = pyspiel.GameInfo(
            num_distinct_actions=len(table.encoding.actions),
            max_chance_outcomes=_internals.PICKS,
            num_players=players,
            min_utility=low,
            max_utility=high,
            utility_sum=total,
            max_game_length=_internals.MAX_MOVES * _MOST_STEPS,
        )
        super().__init__(_game_type(utility), info, DEFAULTS | dict(params or {}))
        self.encoding = table.encoding
        self._first = Moment.first(table)

    def new_initial_state(self, start: ct.State[ct.Move] | str | None = None) -> _State:
        """Return the state before the deal, or one whose history begins at a state or a save."""
        if start is None:
            return _State(self, self._first)
        table = self._first.table
        return _State(self, Moment(table, table.admit(start)))

    def make_py_observer(
        self, iig_obs_type: pyspiel.IIGObservationType | None = None, params: object = None
    ) -> Observer | None:
        """Return what turns states into tensors and strings, or ``None`` for a kind not offered."""
        if isinstance(iig_obs_type, dict):  # Game.make_observer(params) passes no type
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ct.SetupError("An observer takes no parameters")
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        recalls, public = kind.perfect_recall, kind.public_info
        private = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return None
        if not public and (recalls or not private):
            return None
        return Observer(self.encoding, recalls=recalls, private=private, public=public)

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (self._first.table,)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel's states change in place, so this one rebinds an immutable moment."""

    _next: Moment | None = None
    """Where the next action leads, while a history that is already worked out is being entered."""

    def __init__(self, game: _Game, root: Moment) -> None:
        super().__init__(game)
        self._root = self._moment = root

    def view(self, player: int | None) -> ct.View[ct.Move]:
        """Return what a player, or with ``None`` a spectator, may know."""
        if (seen := self._moment.seen_by(player)) is None:
            raise ct.SetupError("There is no view until chance has dealt the cards")
        return seen[0]

    def current_player(self) -> int:
        """Return the player to move, or OpenSpiel's id for chance or for the end."""
        state = self._moment.state
        if state is None or self._moment.wanted is not None:
            return int(pyspiel.PlayerId.CHANCE)
        return int(pyspiel.PlayerId.TERMINAL) if state.turn is None else state.turn

    def is_terminal(self) -> bool:
        """Say whether the game is over."""
        return self._moment.state is not None and self._moment.state.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Return chance's picks, which are equally likely."""
        among = () if self._moment.wanted is None else self._moment.wanted.among
        return [(pick, 1 / len(among)) for pick in among]

    def returns(self) -> list[float]:
        """Return the scores, which are zero until the end."""
        table, state = self._moment.table, self._moment.state
        if state is None or not state.is_over:
            return [0.0] * table.encoding.players
        game, scores = self.get_game(), state.outcome.scores
        if min(scores) < game.min_utility() or max(scores) > game.max_utility():
            raise ct.SetupError(f"A score is beyond max_score={table.max_score}: load a higher one")
        return [*map(float, scores)]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> _State:
        """Return a state, with a history of its own, that the player cannot tell from this one."""
        rng = random.Random(repr([sampler() for _ in range(4)]))
        root, history = self._moment.resampled(self._root, player, rng)
        return _State(self.get_game(), root)._enter(history)

    def _enter(self, history: Iterable[tuple[int, Moment]]) -> _State:
        """Fill OpenSpiel's own record of a history, without judging its moves again."""
        for action, self._next in history:
            self.apply_action(action)
        self._next = None
        return self

    def _legal_actions(self, player: int) -> list[int]:
        moment = self._moment
        return moment.table.encoding.legal_actions(moment.mover, moment.steps)

    def _apply_action(self, action: int) -> None:
        self._moment = self._next or self._moment.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        if player != pyspiel.PlayerId.CHANCE:
            return self._moment.table.encoding.actions[action]
        lot = action - _internals.LOTS
        return f"draw {CARDS[action]}" if lot < 0 else f"draw lot {lot}"

    def __str__(self) -> str:
        moment, lines = self._moment, []
        if moment.state is not None:
            lines = [f"{zone}: {cards}" for zone, cards in moment.state.zones.items() if cards]
            lines.append(f"moves: {', '.join(map(str, moment.state.moves))}")
        names = moment.table.encoding.actions
        pending = [names[step] for step in moment.steps] + [str(moment.move)] * bool(moment.move)
        pending += [self._action_to_string(pyspiel.PlayerId.CHANCE, pick) for pick in moment.picks]
        return "\n".join([*lines, f"under way: {', '.join(pending)}"])

    def __repr__(self) -> str:
        return f"<OpenSpiel state of {self._moment.state or 'an unfinished deal'}>"

    def __reduce__(self) -> tuple[object, ...]:
        return _replay, (self._root, self.history())


def _replay(root: Moment, history: Iterable[int]) -> _State:
    state = _State(_load(root.table), root)
    for action in history:
        state.apply_action(action)
    return state


class OpenSpielBot:
    """Lets an OpenSpiel bot or policy choose from a view, so that it can be seated in the arena.

    The agent never gets the real game. At each turn with a choice it gets a new state that looks
    the same to its player, with the hidden cards drawn by :func:`~climbing_tricks.sample_state`.

    :param game: The game that the agent was made for, from :func:`load_game`.
    :param agent: A ``pyspiel.Bot``, or a policy with ``action_probabilities``. Or else what makes
        either, when it is called with the player's number and a ``numpy.random.RandomState``.
    :param seed: Fixes the samples, the draws from a policy, and that ``RandomState``.
    :raises SetupError: If the game or the agent is something else.
    """

    def __init__(self, game: pyspiel.Game, agent: object, *, seed: int | None = None) -> None:
        if not isinstance(game, _Game):
            raise ct.SetupError(f"Give a game from load_game() first, not a {type(game).__name__}")
        if not (_is_agent(agent) or callable(agent)):
            raise ct.SetupError(f"{_AGENTS}, not a {type(agent).__name__}")
        self._game, self._agent = game, agent
        self._rng = random.Random(None if seed is None else str(seed))
        self._seated: dict[int | None, pyspiel.Bot | pyspiel.Policy] = {}

    def choose(self, view: ct.View[M]) -> M:
        """Return one of the view's legal moves.

        :raises IllegalMoveError: If it is not the viewer's turn, or the action is not legal.
        :raises EncodingError: If the view has other rules or players than the game.
        :raises SamplingError: If no state can be sampled.
        """
        encoding, steps = cast("Encoding[M]", self._game.encoding), list[int]()
        encoding.legal_actions(view)  # refuses a view of another game
        if len(view.legal_moves) < 2:
            return ct.default_move(view)  # which raises out of turn
        sample = ct.sample_state(cast("ct.View[ct.Move]", view), self._rng)
        node = self._game.new_initial_state(sample)
        while True:
            steps.append(self._ask(view.player, node.clone()))
            if (move := encoding.decode(view, steps)) is not None:
                return move
            node.apply_action(steps[-1])

    def _ask(self, player: int | None, node: _State) -> int:
        if player not in self._seated:
            agent = self._agent
            if callable(agent) and not _is_agent(agent):
                agent = agent(player, np.random.RandomState(self._rng.getrandbits(32)))
            if not _is_agent(agent):
                raise ct.SetupError(f"{_AGENTS}, not a {type(agent).__name__}")
            self._seated[player] = agent
        if isinstance(self._seated[player], pyspiel.Bot):
            return cast("int", self._seated[player].step(node))
        chances: dict[int, float] = self._seated[player].action_probabilities(node)
        return self._rng.choices([*chances], [*chances.values()])[0]


def _is_agent(agent: object) -> bool:
    is_policy = hasattr(agent, "action_probabilities") and not isinstance(agent, type)
    return is_policy or isinstance(agent, pyspiel.Bot)


pyspiel.register_game(_game_type(pyspiel.GameType.Utility.GENERAL_SUM), _Game)
