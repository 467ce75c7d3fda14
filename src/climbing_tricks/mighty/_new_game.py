"""Starting a match."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from climbing_tricks._core.engine.chance import Seed
from climbing_tricks._core.engine.game import check_rules
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.start import start_match
from climbing_tricks._core.values.arguments import Hands
from climbing_tricks.mighty._model.moves import Move
from climbing_tricks.mighty._model.state import State
from climbing_tricks.mighty.presets import STANDARD


def new_game(
    rules: RuleSet[Move] = STANDARD,
    *,
    players: int | None = None,
    seed: Seed | None = None,
    hands: Hands | None = None,
    opener: int = 0,
    resting: Iterable[int] = (),
) -> State:
    """Start a match of Mighty, and deal its first game.

    :param rules: By default ``mighty/standard``.
    :param players: By default the number of ``hands``. Without those it is 5, unless the rules
        allow only one other number.
    :param seed: Decides every shuffle of the match. Leave it out for real play: a seed that can be
        guessed gives every hand away.
    :param hands: The first deal, one hand a player. The cards left over are the kitty.
    :param opener: Who is the first to bid or pass.
    :param resting: Where the rules let some players rest: who rests in the first game. By default
        the rules choose.
    :raises SetupError: If the players, the hands or the opener do not fit the rules.
    :raises RuleSetError: If the rules cannot be mixed.
    """
    check_rules("mighty", rules)
    return cast("State", start_match(rules, players, seed, hands, opener=opener, resting=resting))
