"""Why a move is not legal. Every reason rests on public facts and the mover's own cards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

import attrs

from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.rules.hooks import Answers, call, expect
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.errors import Refusal, refusal
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks.daifugo._engine.judge import Refusals, list_moves
from climbing_tricks.daifugo._engine.many import ManyMoves
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.answers import Allow, Reaction, Shape
from climbing_tricks.daifugo._model.context import PlayContext, before_play
from climbing_tricks.daifugo._model.moves import ORDER, PASS, Move, Pass, Play


def explain(position: Position, player: int, move: Move) -> Refusal:
    """Say why a move is not among those of a player's ordinary turn."""
    refusals = Refusals(move)
    legal = list_moves(position, player, refusals)
    if move in refusals:
        return refusals[move]
    if isinstance(move, Pass):
        return refusal("daifugo.leader-must-play")
    if not isinstance(move, Play):
        return refusal("core.not-offered", move=move)
    if missing := move._mask & ~position.hand(player):
        return refusal("core.not-in-hand", cards=cards_of(missing))
    return _mismatch(position, player, move, legal)


def wrong_reaction(
    position: Position, player: int, move: object, reactions: Sequence[tuple[Reaction, Answers]]
) -> Text | None:
    """Say why a play is none of the reactions that are open to a player, each with its effects."""
    if not isinstance(move, Play):
        return None
    if missing := move._mask & ~position.hand(player):
        return phrase("core.not-in-hand", cards=cards_of(missing))
    sizes = sorted({reaction.size for reaction, _ in reactions})
    if move.size not in sizes:
        wanted = reduce(_either, [Text(str(size)) for size in sizes])
        return phrase("answers.wrong-size", count=move.size, sizes=wanted)
    for reaction, effects in reactions:
        if move.size == reaction.size and move.cards <= reaction.cards:
            play = PlayContext(position, player, move, effects)
            for rule, forbids in position.engine.forbids.hooks if move.is_group else ():
                if reason := call(rule, forbids, play):
                    return check_text(rule, reason)
            return phrase("answers.not-together", cards=move)
    usable = CardSet(card for reaction, _ in reactions for card in reaction.cards)
    return phrase("answers.not-among", named=move.cards - usable or move.cards)


def _either(first: Text, second: Text) -> Text:
    return phrase("answers.or", first=first, second=second)


def _mismatch(position: Position, player: int, play: Play, legal: Sequence[Move]) -> Refusal:
    """Say what is wrong with held cards that no rule lets answer the table."""
    engine, top, is_reversed = position.engine, position.top, position.is_reversed
    if play not in engine.plays(play._mask, play.shape, play.size, is_reversed):
        must_declare = engine.setup.jokers_declare_suits and play.low == play.high
        if play.is_group and play.low == play.high and play.size > engine.setup.largest_group:
            return refusal("daifugo.group-too-large", most=engine.setup.largest_group)
        if play.is_group and play.rank and play.jokers > len(play.stand_ins) and must_declare:
            return refusal("daifugo.joker-must-declare", move=play)
        if play.is_group and play.stand_ins:
            return refusal("daifugo.joker-declares-wrongly", move=play)
        return refusal("daifugo.not-a-play" if engine.shapes else "daifugo.not-a-group", move=play)
    if top is None:
        return refusal("daifugo.not-a-play", move=play)
    for rule, explains in engine.explains:
        if reason := call(rule, explains, before_play(position, player, play)):
            return Refusal(rule, check_text(rule, reason))
    return _no_answer(position, player, play, top, legal)


def _no_answer(
    position: Position, player: int, play: Play, top: Play, legal: Sequence[Move]
) -> Refusal:
    """Blame the count, the shape or the strength, but only as far as the rules leave that true."""
    engine, is_reversed = position.engine, position.is_reversed
    allows = [expect(rule, one, Allow) for rule, one in engine.allows.answers(position, player)]
    alike = [allow for allow in allows if allow.size in (None, play.size)]
    if play.size != top.size:
        code, is_true = "wrong-size", not alike
    elif play.shape != top.shape:
        code, is_true = "wrong-shape", all(allow.shape != play.shape for allow in alike)
    else:
        code = "too-weak-reversed" if is_reversed else "too-weak"
        is_true = play.is_group or not _is_higher(play, top, is_reversed)
    if not is_true:
        return refusal("daifugo.cannot-answer", move=play, table=top)
    counts = {"count": top.size} if code == "wrong-size" else {}
    if _is_usual(position, play, top, legal):
        return refusal(f"daifugo.{code}", table=top, **counts)
    bare = phrase(f"daifugo.just-{code.removesuffix('-reversed')}", move=play, table=top, **counts)
    return Refusal(None, attrs.evolve(bare, code=code))


def _is_usual(position: Position, play: Play, top: Play, legal: Sequence[Move]) -> bool:
    """Say whether the usual advice holds: to pass, or to play the same again but higher."""
    is_reversed = position.is_reversed
    is_like_top = (play.size, play.shape) == (top.size, top.shape)
    has_no_rank = any(one.is_group and one.rank is None for one in (play, top))
    if PASS not in legal or (is_like_top and (has_no_rank or _is_higher(play, top, is_reversed))):
        return False

    def is_unusual(move: Play) -> bool:
        if (move.size, move.shape) != (top.size, top.shape):
            return True
        return is_like_top and move.low <= len(ORDER) and not _is_higher(move, top, is_reversed)

    if not position.engine.allows.hooks and not top.is_group:
        return True  # only a higher one of its kind can answer it
    plays = legal.one_of_each() if isinstance(legal, ManyMoves) else legal
    return not any(is_unusual(move) for move in plays if isinstance(move, Play))


def _is_higher(play: Play, top: Play, is_reversed: bool) -> bool:
    return Shape().beats(play, top, is_reversed)
