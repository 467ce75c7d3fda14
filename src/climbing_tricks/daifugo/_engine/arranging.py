"""Positions for tests: a game at its first lead, with any hands.

What was asked for is kept as text in the game's origin, so that it saves, undoes and replays.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.chance import Seed, make_secret
from climbing_tricks._core.engine.game import check_rules
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import begin
from climbing_tricks._core.values.arguments import Hands, check_in_deck, check_seat, read_hands
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.match import Origin
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.moves import Move
from climbing_tricks.daifugo._model.state import State


def arrange(
    rules: RuleSet[Move], hands: Hands, *, leader: int, standings: Sequence[int] | None, seed: Seed
) -> State:
    """Return a first lead with these hands, skipping the deal and all that goes with it."""
    check_rules("daifugo", rules)
    deal = read_hands(hands, None)
    if deal is None:
        raise SetupError("A position needs a list of hands")
    carry = engine_for(rules, len(deal)).game.first_carry(len(deal), standings)
    notes = (str(check_seat(leader, len(deal), "leader")),)
    return cast("State", hold(begin(rules, Origin(carry, make_secret(seed), deal, notes))))


def lay_out(position: Position, origin: Origin) -> int:
    """Build the position that :func:`arrange` described, and return its leader."""
    leaders = {(str(player),): player for player in position.seating}
    if origin.hands is None or origin.arranged not in leaders:
        raise SetupError("A test position needs its hands and its leader")
    check_in_deck(origin.hands, position.engine.deck)
    position.deal(origin.hands, "aside")
    return leaders[origin.arranged]
