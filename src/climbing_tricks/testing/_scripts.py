"""Positions built from card strings, and scripts of moves to play on them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any, TypeVar

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.engine.chance import Seed
from climbing_tricks._core.play import apply, parse_move
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import State
from climbing_tricks._core.values.arguments import Hands
from climbing_tricks._core.values.errors import ClimbingTricksError
from climbing_tricks._core.values.moves import Move
from climbing_tricks.daifugo._engine.arranging import arrange as arrange_daifugo
from climbing_tricks.mighty._engine.arranging import arrange as arrange_mighty

S = TypeVar("S", bound=State[Any])

_MOVER = re.compile(r"\s*([0-9]{1,2}):(.*)", re.DOTALL)


def daifugo_position(
    rules: RuleSet[daifugo.Move],
    hands: Hands,
    *,
    leader: int = 0,
    standings: Sequence[int] | None = None,
    seed: Seed = 0,
) -> daifugo.State:
    """Return a game of Daifugō at its first lead, with no deal and no tax before it.

    Play goes 0, 1, 2 and so on. The cards that nobody holds are out of play.

    :param hands: One hand a player, such as ``"3S 4H JK"``, of any size, from the rules' deck.
    :param leader: Who leads.
    :param standings: The previous game's players, best first, so that this game has classes.
    :param seed: Decides any later shuffles and lots.
    :raises SetupError: If the rules cannot seat these players, or a card is given twice or is not
        in the deck.
    """
    return arrange_daifugo(rules, hands, leader=leader, standings=standings, seed=seed)


def mighty_position(
    rules: RuleSet[mighty.Move],
    hands: Hands,
    *,
    declarer: int = 0,
    contract: mighty.Contract | str = "13H",
    friend: mighty.FriendCall | str | None = None,
    leader: int | None = None,
    trick: int | None = None,
    taken: Hands | None = None,
    seed: Seed = 0,
) -> mighty.State:
    """Return a game of Mighty at the start of a trick, skipping the auction and the discard.

    The game is scored when the hands are played out. Points that nobody holds or has taken count
    for the defenders.

    :param hands: One hand a player, all of one size. A player with no cards sits out.
    :param declarer: Who declared.
    :param contract: Such as ``"15NT"``.
    :param friend: Such as ``"AS"``, ``"first-trick"`` or ``"none"``; by default no call was made.
    :param leader: By default the declarer.
    :param trick: The trick's number; by default, the number at which the hands last exactly to the
        end of the game.
    :param taken: The cards that each player has already won.
    :param seed: Decides any later shuffles and lots.
    :raises SetupError: If the players, the hands or the trick do not fit the rules.
    """
    return arrange_mighty(
        rules,
        hands,
        declarer=declarer,
        contract=contract,
        friend=friend,
        leader=leader,
        trick=trick,
        taken=taken,
        seed=seed,
    )


def play(state: S, *moves: str | Move) -> S:
    """Return the state after some moves. A move written ``"2: pass"`` must be player 2's.

    >>> state = daifugo_position(daifugo.EightCut(), ["8S 3D", "9S 4D"])
    >>> play(state, "8S", "0: 3D").outcome.standings
    (0, 1)

    :raises IllegalMoveError: If a move is refused. A note on the error says which.
    :raises NotationError: If a move cannot be read.
    """
    now: Any = state
    for number, step in enumerate(moves, 1):
        named = _MOVER.fullmatch(step) if isinstance(step, str) else None
        player, move = (int(named[1]), named[2]) if named else (None, step)
        try:
            if isinstance(move, str):
                move = parse_move(now, move, player=player)
            now = apply(now, move)
        except ClimbingTricksError as error:
            error.add_note(f"This is move {number} of the script, made on {now!r}")
            raise
    return now  # type: ignore[no-any-return]
