"""Scoring a hand that was played elsewhere."""

from __future__ import annotations

from collections.abc import Iterable
from typing import cast

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.chance import BY_SECRET, make_secret
from climbing_tricks._core.engine.game import check_rules
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.arguments import as_int, check_seat
from climbing_tricks._core.values.chat import Line
from climbing_tricks._core.values.errors import RuleError, SetupError, quote
from climbing_tricks._core.values.match import Origin
from climbing_tricks.mighty._engine import ending, start
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.records import Sides
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.moves import Bid, Contract, Move
from climbing_tricks.mighty._model.notation import read_level
from climbing_tricks.mighty._model.outcome import Outcome
from climbing_tricks.mighty._model.setup import Setup


def score(
    rules: RuleSet[Move],
    *,
    contract: Contract | Bid | str,
    points: int,
    declarer: int,
    friends: Iterable[int] = (),
    players: int | None = None,
    out: Iterable[int] = (),
    alone: bool | None = None,
) -> Outcome:
    """Score a game that was played elsewhere, such as at a real table, from its result alone.

    >>> from climbing_tricks import preset
    >>> rules = preset("mighty/standard")
    >>> score(rules, contract="14S", points=16, declarer=0, friends=[2]).scores
    (8, -4, 4, -4, -4)

    The rules treat it as the first game of a match, and are shown no tricks and no cards. If a rule
    of yours needs those to score, write the game down for :func:`~climbing_tricks.read_game`
    instead.

    :param contract: The final contract, which may be text such as ``"14S"``.
    :param points: The points of the declarer's side, including any in the discard that count for
        it.
    :param friends: The declarer's friends. Everybody else defends.
    :param players: By default 5, unless the rules allow only one other number.
    :param out: At a table of six or more, who was killed or rested.
    :param alone: Whether the declarer announced playing alone. By default they did if they have no
        friend, so pass ``False`` for a secret solo.
    :raises SetupError: If these rules cannot lead to such a result.
    :raises NotationError: If the contract cannot be read.
    """
    check_rules("mighty", rules)
    engine = cast(
        Engine, engine_for(rules, start.usual_players(rules) if players is None else players)
    )
    count, setup = engine.players, engine.setup
    declarer = check_seat(declarer, count, "declarer")
    side, idle = _players(friends, count, "friend"), _players(out, count, "player who is out")
    _check_sides(setup, declarer, side, idle)
    if alone and side:
        raise SetupError("A declarer who plays alone has no friend")
    if (taken := as_int(points)) is None or not 0 <= taken <= setup.total:
        raise SetupError(f"The points are a number from 0 to {setup.total}, not {quote(points)}")

    position = Position(engine, Origin(start.first_carry(count), make_secret(0)), BY_SECRET)
    position.phase, position.declarer = "score", declarer
    position.contract = _contract(contract, setup)
    position.active = tuple([player for player in range(count) if player not in idle])
    is_announced = not side and setup.friends > 0 if alone is None else bool(alone)
    position.sides = Sides(None, side, side, settled=True, alone=is_announced)
    try:
        ending.score_points(position, taken)
    except RuleError as error:
        if not isinstance(error.__cause__, LookupError):
            raise
        raise SetupError(
            f"Rule {error.rule!r} needs more than the result: write the hand down for read_game"
        ) from error
    return Context(position, None).outcome


def _players(given: Iterable[int], count: int, role: str) -> tuple[int, ...]:
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise SetupError(f"Give each {role} in a list, such as [2], not as {quote(given)}")
    seats = [check_seat(player, count, role) for player in given]
    if len(set(seats)) < len(seats):
        raise SetupError(f"A {role} is named twice")
    return tuple(sorted(seats))


def _check_sides(
    setup: Setup, declarer: int, friends: tuple[int, ...], out: tuple[int, ...]
) -> None:
    if declarer in (*friends, *out) or set(friends) & set(out):
        raise SetupError("The declarer, each friend and each who is out must be different players")
    if len(friends) > setup.friends:
        raise SetupError(f"These rules allow at most {setup.friends} friends, not {len(friends)}")
    playing = min(setup.dealt_to, len(setup.deck) // setup.tricks)
    if len(out) < setup.players - playing:
        raise SetupError(
            f"Only {playing} of the {setup.players} play the tricks: say who was out of the game"
        )
    if setup.players - len(out) - len(friends) < 2:
        raise SetupError("Nobody is left to defend")


def _contract(given: object, setup: Setup) -> Contract:
    if isinstance(given, Contract | Bid):
        number, trump = given.number, given.trump
    elif isinstance(given, str):
        reader = Line.of(given, (), 0).reader()
        for verb in "contract", "bid":
            reader.remove(verb)
        is_short = reader.remove("TEEN")  # as in 닷클, where a word stands for the last digit
        number, trump = read_level(reader)
        reader.finish()
        number += 10 * (is_short and number < setup.lowest_bid)
    else:
        raise SetupError(f"A contract is a Contract or text such as '14S', not {quote(given)}")
    if trump not in setup.trumps:
        raise SetupError("These rules have no contract at no-trump")
    # Rules can reopen an auction below the usual lowest bid, so only the top is fixed.
    if not 1 <= number <= setup.highest_bid:
        raise SetupError(f"A contract is for 1 to {setup.highest_bid} points, not {number}")
    return Contract(number, trump)
