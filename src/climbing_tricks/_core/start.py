"""Starting a match of either game, and dealing its next game."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Final, TypeVar, cast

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
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks._core.values.moves import M

S = TypeVar("S", bound="State[Any]")

_origin: Final = maker_of(Origin)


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
    return hold(begin(rules, _origin(carry, make_secret(seed), deal, None)))


def next_game(
    state: S,
    *,
    hands: Hands | None = None,
    players: int | None = None,
    roster: Sequence[int | None] | None = None,
    resting: Iterable[int] = (),
) -> S:
    """Deal the match's next game, once this game is over.

    :param hands: A deal of your own, in place of a shuffled one, as for ``new_game``.
    :param players: A new number of players. Unless you also give a ``roster``, changing the number
        resets the totals and Daifugō's classes.
    :param roster: Who plays the next game. For each of its players, give the number that they had
        in this game, or ``None`` for a newcomer: ``[0, 2, 3, None]`` drops player 1 and adds a
        newcomer as player 3. Those who stay keep their totals, and their order in the seating and
        in the classes. A newcomer has a total of 0, ranks in the middle of the classes, and takes a
        vacated seat if there is one.
    :param resting: In Mighty, where the rules let some players rest: who rests in the next game.
    :raises SetupError: If this game is not over, or the match is over.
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
    """Return the state before this game's last move.

    Players may remember hidden cards that the move showed them, so a table should agree to an undo.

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
