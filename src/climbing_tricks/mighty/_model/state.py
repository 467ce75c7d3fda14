"""A game of Mighty as users hold it."""

from __future__ import annotations

from typing import cast

import attrs

from climbing_tricks._core import state
from climbing_tricks._core.engine.chance import Seed, make_secret
from climbing_tricks._core.engine.game import check_rules, engine_for
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.arguments import Hands, check_seat, read_hands
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks.mighty._engine.position import Phase, Position
from climbing_tricks.mighty._model.moves import Contract, Move
from climbing_tricks.mighty._model.outcome import Outcome
from climbing_tricks.mighty._model.trick import Trick
from climbing_tricks.mighty.presets import STANDARD


@attrs.frozen(eq=False, repr=False, init=False)
class State(state.State[Move]):
    """One moment of a game of Mighty, secrets included."""

    @property
    def _game(self) -> Position:
        return cast(Position, self._position)

    @property
    def phase(self) -> Phase:
        """The part of the game that is going on."""
        return self._game.phase

    @property
    def opener(self) -> int:
        """Who opens this game's auction."""
        return self._game.opener

    @property
    def active(self) -> tuple[int, ...]:
        """The players who are in this game, clockwise. The others rest or were killed."""
        return self._game.active

    @property
    def declarer(self) -> int | None:
        """Who won the auction, once it is over."""
        return self._game.declarer

    @property
    def contract(self) -> Contract | None:
        """The contract, which is the winning bid until the declarer states another."""
        return self._game.contract

    @property
    def friends(self) -> tuple[int, ...]:
        """The declarer's friends so far, secret ones included."""
        return self._game.sides.friends

    @property
    def trick(self) -> Trick | None:
        """The trick that is being played, if one is."""
        return None if self._game.spot is None else self._game.latest_trick()

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks that have been played out."""
        return tuple(map(self._game.engine.trick, self._game.tricks))

    @property
    def outcome(self) -> Outcome:
        """How the game ended. Raises :class:`~climbing_tricks.SetupError` until it has."""
        return cast(Outcome, super().outcome)


def new_game(
    rules: RuleSet[Move] = STANDARD,
    *,
    players: int | None = None,
    seed: Seed | None = None,
    hands: Hands | None = None,
    opener: int = 0,
) -> State:
    """Start a match of Mighty, and deal its first game.

    :param rules: By default ``mighty/standard``.
    :param players: By default the number of ``hands``, else the one count that the rules allow,
        else 5.
    :param seed: Fixes every deal of the match. Without one, nobody can predict them.
    :param hands: The first deal, one hand a player. The cards left over are the kitty.
    :param opener: Who speaks first in the auction.
    :raises SetupError: If the players, the hands or the opener do not fit the rules.
    :raises RuleSetError: If the rules cannot be mixed.
    """
    check_rules("mighty", rules)
    deal = read_hands(hands, players)
    if players is None and deal is not None:
        players = len(deal)
    elif players is None:
        counts = rules.player_counts
        players = counts[0] if len(counts) == 1 else 5
    players = engine_for(rules, players).players
    carry = attrs.evolve(Carry.fresh(players), opener=check_seat(opener, players, "opener"))
    return cast(State, state.wrap(state.begin(rules, Origin(carry, make_secret(seed), deal))))
