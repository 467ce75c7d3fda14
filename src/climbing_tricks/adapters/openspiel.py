"""Either game as an OpenSpiel game. Needs the extra ``openspiel``.

Importing this module registers the game ``climbing_tricks`` with ``pyspiel.load_game``.
"""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final

from climbing_tricks._core.extras import require

require("openspiel", "numpy", "pyspiel")

# ruff: noqa: E402
import numpy as np
import pyspiel
from numpy.typing import NDArray

import climbing_tricks as ct
from climbing_tricks.adapters._spiel_moment import Moment
from climbing_tricks.adapters._spiel_table import DEFAULTS, M, Table, read
from climbing_tricks.encoding import Encoding, _internals

__all__ = ["load_game"]

_CARDS: Final = tuple(ct.ALL_CARDS)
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
    state has ``view(player)``, which a bot can choose from.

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
        provides_information_state_tensor=False,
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

    def new_initial_state(self) -> _State:
        """Return the state before the deal."""
        return _State(self, self._first)

    def make_py_observer(
        self, iig_obs_type: pyspiel.IIGObservationType | None = None, params: object = None
    ) -> _Observer:
        """Return what turns states into tensors and strings."""
        if isinstance(iig_obs_type, dict):  # Game.make_observer(params) passes no type
            iig_obs_type, params = None, iig_obs_type
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False)
        if params or not kind.public_info or kind.private_info == kind.private_info.ALL_PLAYERS:
            raise ct.SetupError("An observer sees as a player or a spectator, with no parameters")
        return _Observer(self.encoding, kind)

    def __reduce__(self) -> tuple[object, ...]:
        return _load, (self._first.table,)


class _State(pyspiel.State):  # type: ignore[misc]
    """OpenSpiel's states change in place, so this one rebinds an immutable moment."""

    _next: Moment | None = None
    """Where the next action leads, while a history that is already worked out is being entered."""

    def __init__(self, game: _Game, moment: Moment) -> None:
        super().__init__(game)
        self._moment = moment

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
        return _State(self.get_game(), self._moment)._enter(self._moment.resampled(player, rng))

    def _enter(self, history: Iterable[tuple[int, Moment]]) -> _State:
        """Fill OpenSpiel's own record of a history, without judging its moves again."""
        self._moment = Moment.first(self._moment.table)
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
        return f"draw {_CARDS[action]}" if lot < 0 else f"draw lot {lot}"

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
        return _replay, (self._moment.table, self.history())


def _replay(table: Table, history: Iterable[int]) -> _State:
    state = _load(table).new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


class _Observer:
    """The present as a tensor and as text; with perfect recall, the player's history as text."""

    def __init__(self, encoding: Encoding[ct.Move], kind: pyspiel.IIGObservationType) -> None:
        self._encoding = encoding
        self._recalls = kind.perfect_recall
        self._is_public = kind.private_info == pyspiel.PrivateInfoType.NONE
        self.tensor = None if self._recalls else np.zeros(encoding.observation_size, np.float32)
        self.dict: dict[str, NDArray[np.float32]] = {}
        if self.tensor is not None:
            self.dict = {name: part.read(self.tensor) for name, part in encoding.segments.items()}

    def set_from(self, state: _State, player: int) -> None:
        """Fill the tensor, which is all zero during the deal."""
        if self.tensor is not None:
            seen = state._moment.seen_by(None if self._is_public else player)
            self.tensor[:] = 0 if seen is None else self._encoding.observe(*seen)

    def string_from(self, state: _State, player: int) -> str:
        """Return the text."""
        lines = ["spectator" if self._is_public else f"player {player}"]
        if (seen := state._moment.seen_by(None if self._is_public else player)) is None:
            return lines[0]
        if self._recalls:
            lines += map(repr, seen[0].history)
            lines += [self._encoding.actions[step] for step in seen[1]]
            if state._moment.move is not None and seen[0].legal_moves:
                lines.append(str(state._moment.move))
        else:
            lines += self._describe(self._encoding.observe(*seen))
        return "\n".join(lines)

    def _describe(self, observation: NDArray[np.float32]) -> Iterable[str]:
        """Write out the numbers that are not zero, so that text and tensor say the same."""
        for name, segment in self._encoding.segments.items():
            rows = segment.read(observation).reshape(-1, segment.shape[-1])
            if not rows.any():
                continue
            labels = _CARDS if segment.shape[-1] == len(_CARDS) else range(segment.shape[-1])
            marks = (
                " ".join(f"{labels[at]}" + f"={x:.3g}" * (x != 1) for at, x in enumerate(row) if x)
                for row in rows.tolist()
            )
            yield f"{name}: {' | '.join(marks)}"


pyspiel.register_game(_game_type(pyspiel.GameType.Utility.GENERAL_SUM), _Game)
