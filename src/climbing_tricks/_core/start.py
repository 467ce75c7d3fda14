"""Starting a match of either game, and dealing its next game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar, cast

import attrs

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.chance import Seed, make_secret
from climbing_tricks._core.engine.game import GAMES, check_rules, game_named
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.play import position_of
from climbing_tricks._core.roster import read_resting, read_roster, renumber
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import State, begin, replay
from climbing_tricks._core.values.arguments import Hands, read_hands
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks._core.values.moves import M

S = TypeVar("S", bound="State[Any]")


def start_match(
    rules: RuleSet[M],
    players: int | None = None,
    seed: Seed | None = None,
    hands: Hands | None = None,
    **own: object,
) -> State[M]:
    """Deal the first game of whichever game the rules are for.

    :param own: The arguments that only that game's ``new_game`` has, such as ``standings``.
    """
    check_rules(getattr(rules, "game", GAMES[0]), rules)
    game, deal = game_named(rules.game), read_hands(hands, players)
    if players is None:
        players = game.usual_players(rules) if deal is None else len(deal)
    carry = game.first_carry(engine_for(rules, players).players, **own)
    return hold(begin(rules, Origin(carry, make_secret(seed), deal)))


def next_game(
    state: S,
    *,
    hands: Hands | None = None,
    players: int | None = None,
    roster: Sequence[int | None] | None = None,
    resting: Iterable[int] = (),
) -> S:
    """Deal the match's next game.

    :param players: Another number of players, which without a ``roster`` resets classes and totals.
    :param roster: For each player of the next game, their number in this one, or ``None`` for a
        newcomer. Those who stay keep their totals and their order of seats and of classes.
        A newcomer starts at 0, in the middle of the classes, and takes a free seat if there is one.
    :param resting: At a table of Mighty where some players rest, who does so in this game.
    :raises SetupError: If this game is not over, or the match is.
    """
    position = position_of(state)
    if position.outcome is None:
        raise SetupError("This game is not over: play it out before dealing the next")
    if position.match.is_over:
        raise SetupError("The match is over: start another with new_game()")
    engine, deal = position.engine, read_hands(hands, players)
    seated = None if roster is None else read_roster(roster, engine.players)
    if players is None:
        given = deal if seated is None else seated
        players = engine.players if given is None else len(given)
    players = engine_for(engine.rules, players).players
    if seated is not None:
        if {len(seated), len(deal or seated)} != {players}:
            raise SetupError("The roster must have one entry for each of the next game's players")
        carry = renumber(_carry_on(position), seated, engine)
    elif players == engine.players:
        carry = _carry_on(position)
    else:
        carry = Carry.fresh(players, position.match.game_number + 1)
    carry = attrs.evolve(carry, resting=read_resting(resting, players) or carry.resting)
    return cast("S", hold(begin(engine.rules, Origin(carry, position.origin.secret, deal))))


def undo(state: S) -> S:
    """Return the state before this game's last move. It may take back what a player has seen.

    :raises SetupError: If the game has had no move.
    """
    if not position_of(state).number:
        raise SetupError("There is no move to undo in this game")
    rules, origin, draws, moves = state._record()
    return cast("S", replay(rules, origin, draws, moves[:-1]))


def _carry_on(position: Position) -> Carry:
    """Return what the next game inherits from a finished one."""
    engine = position.engine
    memory = tuple(
        (rule, position.memory[rule])
        for rule, declared in engine.memories.items()
        if declared._lasts == "match" and position.memory[rule] != declared._initial
    )
    match = attrs.evolve(position.match, game_number=position.match.game_number + 1)
    return engine.game.carry_on(position, Carry(match, position.seating, memory=memory))
