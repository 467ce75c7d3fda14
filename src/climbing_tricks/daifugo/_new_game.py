"""Starting a match, or a position for a test."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

import attrs

from climbing_tricks._core.engine.chance import Seed, make_secret
from climbing_tricks._core.engine.game import check_rules, engine_for
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import begin, wrap
from climbing_tricks._core.values.arguments import Hands, check_seat, read_hands
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks.daifugo._engine.start import check_standings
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
    """Deal the first game of a match.

    :param rules: By default, the preset ``daifugo/korean``.
    :param players: From 2 to 12; by default the number of ``hands``, or else 4.
    :param seed: Decides all of the match's chance. Leave it out for real play: a seed that can be
        guessed gives every hand away.
    :param hands: A full deal, in place of a shuffled one. The other cards are set aside.
    :param standings: The previous game's players, best first, so that this game has classes.
    :raises SetupError: If the rules cannot seat these players, or the deal is not theirs.
    :raises RuleSetError: If the rules conflict, or lack one that another needs.
    """
    check_rules("daifugo", rules)
    deal = read_hands(hands, players)
    if players is None:
        players = 4 if deal is None else len(deal)
    return _begin(rules, Origin(_carry(rules, players, standings), make_secret(seed), deal))


def stage(
    rules: RuleSet[Move],
    hands: Hands,
    *,
    leader: int = 0,
    standings: Sequence[int] | None = None,
    seed: Seed = 0,
) -> State:
    """Stage a first lead with these hands, skipping the deal and all that goes with it."""
    check_rules("daifugo", rules)
    deal = read_hands(hands, None)
    if deal is None:
        raise SetupError("A position needs a list of hands")
    carry = _carry(rules, len(deal), standings)
    notes = (str(check_seat(leader, len(deal), "leader")),)
    return _begin(rules, Origin(carry, make_secret(seed), deal, notes))


def _carry(rules: RuleSet[Move], players: int, standings: Sequence[int] | None) -> Carry:
    players = engine_for(rules, players).players
    return attrs.evolve(Carry.fresh(players), standings=check_standings(standings, players))


def _begin(rules: RuleSet[Move], origin: Origin) -> State:
    return cast(State, wrap(begin(rules, origin)))
