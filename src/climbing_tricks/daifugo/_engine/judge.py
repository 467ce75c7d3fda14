"""Which moves are legal on an ordinary turn.

The judge starts from the plays that answer the table, and lets locks and rules strike some out. To
explain a refusal it runs again and notes why each play fell, so the two cannot disagree.
Where runs are too many to list, the same tests are put to whole bundles of them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final

from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.engine.questions import offered
from climbing_tricks._core.rules.hooks import Hook, call, expect
from climbing_tricks._core.values.errors import Refusal
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.moves import moves_with
from climbing_tricks.daifugo._engine.locks import HeldLock
from climbing_tricks.daifugo._engine.many import Plays
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._engine.shapes import distinct, such_that
from climbing_tricks.daifugo._engine.strengths import stronger_groups
from climbing_tricks.daifugo._model.answers import Allow
from climbing_tricks.daifugo._model.context import before_play
from climbing_tricks.daifugo._model.moves import PASS, Move, Play

_PASSING: Final[tuple[Move, ...]] = (PASS,)


class Refusals(dict[Move, Refusal]):
    """Why moves fell. Of plays that are too many to list, only the one in question is noted."""

    def __init__(self, in_question: Move) -> None:
        self.in_question = in_question


def list_moves(position: Position, player: int, refusals: Refusals | None = None) -> Sequence[Move]:
    """Return the plays, the pass and what rules offer. ``refusals`` is told why others fall."""
    engine, top = position.engine, position.top
    plays: Plays
    if top is not None and (engine.strength or engine.lone_jokers_declare) and top.is_group:
        plays = stronger_groups(position, player, top)
    else:
        plays = engine.beating(top, position.is_reversed, position.hand(player))
    through_locks: Plays = ()
    if top is not None and engine.allows.hooks:
        for rule, answer in engine.allows.answers(position, player):
            allow = expect(rule, answer, Allow)
            cards = position.hand(player) & allow.cards._mask
            more = matching(position, rule, cards, allow.shape, allow.size, allow.where)
            if more:
                plays = distinct(plays + more)
                through_locks += more if allow.through_locks else ()
    if plays:
        # A lock or a rule that would leave a leader no play is ignored.
        for lock in position.locks:
            left = _admitted(position, player, lock, through_locks, plays, refusals)
            plays = left if left or top is not None else plays
        if engine.forbids.hooks:
            for hook in engine.forbids.hooks_for(position, player):
                left = _not_forbidden(position, player, hook, plays, refusals)
                plays = left if left or top is not None else plays
    may_pass = top is not None or engine.leader_may_pass
    if may_pass and plays and engine.forbids_pass.hooks:
        may_pass = not _must_play(position, player, refusals)
    moves = plays + _PASSING if may_pass else plays
    offers = engine.offers.answers(position, player) if engine.offers.hooks else ()
    return moves + tuple(offered(offers)) if offers else moves


def surely_legal(position: Position, player: int, cards: Mask) -> Sequence[Move]:
    """Return legal plays of exactly these cards, or for no cards the pass, and list no others.

    It leaves out what it cannot judge alone, and gives nothing where no run can be played.
    """
    engine, top = position.engine, position.top
    is_local = [shape.ignores_other_cards for shape in engine.shapes.values()]
    if not is_local or not all(is_local) or (top is not None and top.is_group):
        return ()
    if not cards:
        may_pass = top is not None or engine.leader_may_pass
        return _PASSING if may_pass and not _must_play(position, player, None) else ()
    alike = engine.beating(top, position.is_reversed, cards & position.hand(player))
    plays: Plays = moves_with(alike, cards)
    for lock in position.locks:
        plays = _admitted(position, player, lock, (), plays, None)
    for hook in engine.forbids.hooks_for(position, player):
        plays = _not_forbidden(position, player, hook, plays, None)
    return plays


def matching(
    position: Position,
    rule: str,
    cards: Mask,
    shape: str,
    size: int | None,
    where: Callable[[Play], bool] | None,
) -> Plays:
    """Return the plays that a rule has described, from among some cards."""
    if not cards:
        return ()
    plays = position.engine.plays(cards, shape, size, position.is_reversed)
    return plays if where is None else such_that(plays, partial(call, rule, where))


def _admitted(
    position: Position,
    player: int,
    lock: HeldLock,
    through_locks: Plays,
    plays: Plays,
    refusals: Refusals | None,
) -> Plays:
    """Return the plays that get past a lock."""
    if type(plays) is not tuple:
        plain = HeldLock(lock.rule, lock.lock)  # a cache would want to know which play it is
        return _sifted(partial(_admitted, position, player, plain, through_locks), plays, refusals)
    admitted = []
    for play in plays:
        if lock.admits(position, player, play) or play in through_locks:
            admitted.append(play)
        elif refusals is not None:
            refusals[play] = Refusal(lock.rule, lock.lock.text)
    return tuple(admitted)


def _not_forbidden(
    position: Position, player: int, hook: Hook, plays: Plays, refusals: Refusals | None
) -> Plays:
    """Return the plays that a rule does not forbid."""
    if type(plays) is not tuple:
        return _sifted(partial(_not_forbidden, position, player, hook), plays, refusals)
    allowed = []
    for play in plays:
        reason = call(hook.rule, hook.function, before_play(position, player, play))
        if not reason:
            allowed.append(play)
        elif refusals is not None:
            refusals[play] = Refusal(hook.rule, check_text(hook.rule, reason))
    return tuple(allowed)


def _sifted(
    sift: Callable[[Plays, Refusals | None], Plays], plays: Plays, refusals: Refusals | None
) -> Plays:
    """Put plays that are too many to list through one of the sieves above."""
    if refusals is not None and isinstance(move := refusals.in_question, Play) and move in plays:
        sift((move,), refusals)
    return such_that(plays, lambda play: sift((play,), None))


def _must_play(position: Position, player: int, refusals: Refusals | None) -> bool:
    """Say whether a rule forbids the pass."""
    for rule, reason in position.engine.forbids_pass.answers(position, player):
        if refusals is not None:
            refusals[PASS] = Refusal(rule, check_text(rule, reason))
        return True
    return False
