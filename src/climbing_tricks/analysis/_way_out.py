"""Finding a way out of a game of Daifugō that no placing of the unseen cards can spoil."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Final

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.analysis._internals.daifugo_hopes import hopes_at, hopes_in
from climbing_tricks.analysis._internals.daifugo_open import key_of
from climbing_tricks.analysis._internals.daifugo_unseen import Unseen, as_played, as_shown

_MOST_ANSWERS: Final = 7
"""A play that leaves a rival more moves than this is hardly ever sure, and is slow to refute."""
_DEEPEST: Final = 200
"""Python's stack has room for a line of this many moves."""


def sure_way_out(
    view: daifugo.View,
    *,
    moves: Sequence[daifugo.Move] | None = None,
    positions: int = 1000,
    look_back: bool = True,
) -> daifugo.Move | None:
    """Return a move that makes sure of going out next, with no foul, whatever the others hold.

    Ask again at each of the player's turns. ``None`` means that no way was proved, and not that
    there is none.

    :param moves: Begin with one of these legal moves.
    :param positions: How many positions the search may look at.
    :param look_back: Play the game again, for what rules have in store that a view does not show,
        such as a revolution that begins with the next trick. ``False`` is several times quicker
        near the end of a hand, but is sure only under rules that keep nothing in store, such as
        the presets.
    :raises SetupError: If this is no view of Daifugō, or ``positions`` is no number from 1 up.
    """
    if not isinstance(view, daifugo.View):
        raise ct.SetupError(f"sure_way_out takes a view of Daifugō, not a {type(view).__name__}")
    if isinstance(positions, bool) or not isinstance(positions, int) or positions < 1:
        raise ct.SetupError(f"positions is a whole number from 1 up, not {positions!r:.60}")
    player = view.player
    if player is None or not view.legal_moves or view.phase != "play" or player in view.losers:
        return None
    hopeful = [move for move in hopes_in(view) if moves is None or move in moves]
    if not hopeful:
        return None
    position = as_played(view, player) if look_back or view.decision else as_shown(view, player)
    return None if position is None else _Proof(position, positions).first_of(hopeful)


class _Proof:
    """A search in which the viewer needs one good move, and every move of a rival must fail."""

    def __init__(self, start: Unseen, positions: int) -> None:
        self._start, self._positions = start, positions
        self._known: dict[Hashable, bool] = {}

    def first_of(self, moves: Sequence[daifugo.Move]) -> daifugo.Move | None:
        """Return the first of the viewer's moves that is proved."""
        return self._first(self._start, moves) if self._start.options() else None

    def _first(self, position: Unseen, moves: Sequence[daifugo.Move]) -> daifugo.Move | None:
        # Only a move that gets on with the game will do, or asking again might go round and round.
        is_winning = position.top is not None and position.owner == position.viewer
        for move in moves:
            gets_on = isinstance(move, daifugo.Play) or (move == daifugo.PASS and is_winning)
            if (gets_on or position.question) and self._is_sure(position, move):
                return move
        return None

    def _is_sure(self, before: Unseen, move: daifugo.Move) -> bool:
        self._positions -= 1
        if self._positions < 0 or before.number > self._start.number + _DEEPEST:
            return False
        position = before.after_move(move)
        if position is None:
            return False
        if (verdict := self._verdict(position)) is not None:
            return verdict
        if position.turn != position.viewer:
            answers = position.options()
            if answers is None or len(answers) > _MOST_ANSWERS:
                return False
            return all(self._is_sure(position, one) for one in _hardest_first(position, answers))
        key = key_of(position)
        if key is None or key not in self._known:
            moves = hopes_at(position, position.options() or ())
            self._known[key] = self._first(position, moves) is not None
        return self._known[key]

    def _verdict(self, position: Unseen) -> bool | None:
        """Say whether the viewer has taken the best open place, or ``None`` if that is open."""
        outcome = position.outcome
        places = outcome.standings if isinstance(outcome, daifugo.Outcome) else position.finishers
        if position.viewer in position.demoted + position.disqualified:
            return False
        newcomers = [player for player in places if player not in self._start.finishers]
        if not newcomers or newcomers[0] != position.viewer:
            return False if newcomers else None
        return None if outcome is None and (position.question or position.delayed) else True


def _hardest_first(position: Unseen, answers: Sequence[daifugo.Move]) -> list[daifugo.Move]:
    """Put a rival's strongest plays first, since one answer that holds ends the line."""
    sign = 1 if position.is_reversed else -1

    def ease(move: daifugo.Move) -> tuple[int, int]:
        if not isinstance(move, daifugo.Play):
            return 2, 0
        return move.jokers < move.size, sign * move.low

    return sorted(answers, key=ease)
