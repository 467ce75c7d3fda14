"""Which moves are legal on an ordinary turn, and why another is not.

Listing and explaining rest on the same steps, so they cannot disagree.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set
from typing import Any

from climbing_tricks._core.engine import questions
from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.rules.hooks import blame, call, collect, expect
from climbing_tricks._core.values.cards import Card, cards_of
from climbing_tricks._core.values.errors import Refusal, RuleError, refusal
from climbing_tricks.daifugo._cache.foresight import Facing, face
from climbing_tricks.daifugo._engine.position import IS_REVERSED, Position
from climbing_tricks.daifugo._engine.shapes import distinct
from climbing_tricks.daifugo._model.answers import Allow, Lock
from climbing_tricks.daifugo._model.context import Context, PlayContext
from climbing_tricks.daifugo._model.moves import GROUP, PASS, Move, Pass, Play

Refusals = dict[Move, Refusal]


def list_moves(position: Any) -> tuple[Move, ...]:
    """Return the plays, then the pass, then what rules offer."""
    player, facing = position.turn, position.facing
    if facing is None:
        engine, top, order = position.engine, position.top, position.order
        # As face() begins, but a hit saves the call.
        facing = engine.facings[order].get("" if top is None else top._key) or face(
            engine, top, order
        )
        position.facing = facing
    moves: tuple[Move, ...] = facing.passing
    lister = facing.plays
    if not facing.is_plain:
        moves = _sift(position, player, facing, None)
    elif plays := lister(position.hands[player]):
        if position.locks:
            game = Context(position, player)
            for rule, lock in position.locks:
                plays = _admitted(game, rule, lock, plays, facing.exempt)
        moves = plays + moves
    if position.hopeful >> player & 1:
        moves += _offered(position, player)
    return moves


def _offered(position: Position, player: int) -> tuple[Move, ...]:
    engine = position.engine
    if engine.offers_need is None or engine.offers_need(position.hands[player]):
        return tuple(questions.offers(position, engine.offers))
    position.hopeful &= ~(1 << player)
    return ()


def explain(position: Position, move: Move) -> Refusal:
    """Say why a move is not among those listed."""
    player, refusals = position.turn, Refusals()
    assert player is not None
    _sift(position, player, face(position.engine, position.top, position.order), refusals)
    if move in refusals:
        return refusals[move]
    if isinstance(move, Pass):
        return refusal("daifugo.leader-must-play")
    if not isinstance(move, Play):
        return refusal("core.not-offered", move=move)
    if missing := move._mask & ~position.hands[player]:
        return refusal("core.not-in-hand", cards=cards_of(missing))
    return _mismatch(position, move)


def matching(
    position: Position,
    rule: str,
    cards: int,
    shape: str,
    size: int | None,
    where: Callable[[Play], bool] | None,
) -> Sequence[Play]:
    """Return the plays that a rule has described, from among some cards."""
    if not cards:
        return ()
    plays = position.engine.lister(shape, size, IS_REVERSED[position.order])(cards)
    return plays if where is None else [play for play in plays if call(rule, where, play)]


def _sift(
    position: Position, player: int, facing: Facing, refusals: Refusals | None
) -> tuple[Move, ...]:
    """Return the candidates that locks and rules let through, noting why the others fail."""
    game = Context(position, player)
    plays, exempt = _candidates(position, game, facing)
    for rule, lock in position.locks:
        admitted = _admitted(game, rule, lock, plays, exempt)
        if refusals is not None:
            refusals |= dict.fromkeys(set(plays) - set(admitted), Refusal(rule, lock.text))
        plays = admitted
    for rule, forbids in facing.forbids:
        reasons = [call(rule, forbids, PlayContext(position, player, p, None)) for p in plays]
        if position.top is None and all(reasons):
            continue
        for play, reason in zip(plays, reasons, strict=True):
            if reason and refusals is not None:
                refusals[play] = Refusal(rule, check_text(rule, reason))
        plays = [play for play, reason in zip(plays, reasons, strict=True) if not reason]
    for rule, forbids_pass in facing.forbids_pass if plays and facing.passing else ():
        if reason := call(rule, forbids_pass, game):
            if refusals is not None:
                refusals[PASS] = Refusal(rule, check_text(rule, reason))
            return tuple(plays)
    return (*plays, *facing.passing)


def _admitted(
    game: Context, rule: str, lock: Lock, plays: Sequence[Play], exempt: Set[str]
) -> tuple[Play, ...]:
    admitted = []
    try:
        for play in plays:
            if lock.admits(play, game) or play._key in exempt:
                admitted.append(play)  # noqa: PERF401 - faster than a comprehension for so few
    except Exception as error:
        blame(rule, lock.admits, error)
    return tuple(admitted if admitted or game._position.top is not None else plays)


def _candidates(
    position: Position, game: Context, facing: Facing
) -> tuple[Sequence[Play], set[str]]:
    """Return the plays that answer the table, and the keys of those that ignore locks."""
    hand, top = position.hands[game.player], position.top
    plays: Sequence[Play]
    if top is not None and top.is_group and position.engine.strength:
        bar = _strength(position, game, top)
        groups = position.engine.lister(GROUP, top.size, False)(hand)
        plays = [play for play in groups if _strength(position, game, play) > bar]
    else:
        plays = facing.plays(hand)
    exempt = set(facing.exempt)
    for rule, item in collect(facing.allows, game) if facing.allows else ():
        allow = expect(rule, item, Allow)
        cards = hand & allow.cards._mask
        if more := matching(position, rule, cards, allow.shape, allow.size, allow.where):
            plays = distinct([*plays, *more])
            exempt.update(play._key for play in more if allow.through_locks)
    return plays, exempt


def _strength(position: Position, game: Context, group: Play) -> float:
    return min(_card_strength(position, game, card) for card in group.cards.naturals or group.cards)


def _card_strength(position: Position, game: Context, card: Card) -> float:
    for rule, strength in position.engine.strength:
        if (answer := call(rule, strength, card, game)) is not None:
            if not isinstance(answer, int | float):
                raise RuleError(rule, f"gave a {type(answer).__name__} where a strength belongs")
            return answer
    step = card._index // 4
    return 12 - step if game.is_reversed and not card.is_joker else step


def _mismatch(position: Position, play: Play) -> Refusal:
    """Say what is wrong with held cards that no rule lets answer the table."""
    engine, top, is_reversed = position.engine, position.top, IS_REVERSED[position.order]
    if play not in engine.lister(play.shape, play.size, is_reversed)(play._mask):
        if play.is_group and play.low == play.high and play.size > engine.setup.largest_group:
            return refusal("daifugo.group-too-large", most=engine.setup.largest_group)
        if play.is_group and play.stand_ins:
            return refusal("daifugo.joker-declares-wrongly", move=play)
        return refusal("daifugo.not-a-play" if engine.shapes else "daifugo.not-a-group", move=play)
    if top is None:
        return refusal("daifugo.not-a-play", move=play)
    if play.size != top.size:
        return refusal("daifugo.wrong-size", count=top.size, table=top)
    if play.shape != top.shape:
        return refusal("daifugo.wrong-shape", table=top)
    return refusal("daifugo.too-weak-reversed" if is_reversed else "daifugo.too-weak", table=top)
