"""Starting a match."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from climbing_tricks._core.engine.chance import Seed
from climbing_tricks._core.engine.game import check_rules
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.start import start_match
from climbing_tricks._core.values.arguments import Hands
from climbing_tricks.daifugo._model.moves import Move
from climbing_tricks.daifugo._model.state import State
from climbing_tricks.daifugo.presets import KOREAN


def new_game(
    rules: RuleSet[Move] = KOREAN,
    *,
    players: int | None = None,
    seed: Seed | None = None,
    hands: Hands | None = None,
    standings: Sequence[int] | None = None,
) -> State:
    """Start a match of Daifugō, and deal its first game.

    >>> new_game(players=5, seed=1)
    <daifugo.State: 5 players, game 1, move 0, player 0 to move>

    :param rules: By default, the preset ``daifugo/korean``.
    :param players: From 2 to 12; by default the number of ``hands``, or else 4.
    :param seed: Decides every shuffle of the match. Leave it out for real play: a seed that can be
        guessed gives every hand away.
    :param hands: A full deal, in place of a shuffled one. The other cards are set aside.
    :param standings: The previous game's players, best first, so that this game has classes.
    :raises SetupError: If the rules cannot seat these players, or ``hands`` is not a deal that the
        rules could give.
    :raises RuleSetError: If the rules conflict, or lack one that another needs.
    """
    check_rules("daifugo", rules)
    return cast("State", start_match(rules, players, seed, hands, standings=standings))
