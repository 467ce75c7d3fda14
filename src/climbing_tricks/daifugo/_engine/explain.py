"""Why a move is not legal. Every reason rests on public facts and the mover's own cards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.rules.hooks import Answers, call
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.errors import Refusal, refusal
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks.daifugo._engine.judge import Refusals, list_moves
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.answers import Reaction
from climbing_tricks.daifugo._model.context import PlayContext, before_play
from climbing_tricks.daifugo._model.moves import Move, Pass, Play


def explain(position: Position, player: int, move: Move) -> Refusal:
    """Say why a move is not among those of a player's ordinary turn."""
    refusals: Refusals = {}
    list_moves(position, player, refusals)
    if move in refusals:
        return refusals[move]
    if isinstance(move, Pass):
        return refusal("daifugo.leader-must-play")
    if not isinstance(move, Play):
        return refusal("core.not-offered", move=move)
    if missing := move._mask & ~position.hand(player):
        return refusal("core.not-in-hand", cards=cards_of(missing))
    return _mismatch(position, player, move)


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


def _mismatch(position: Position, player: int, play: Play) -> Refusal:
    """Say what is wrong with held cards that no rule lets answer the table."""
    engine, top, is_reversed = position.engine, position.top, position.is_reversed
    if play not in engine.plays(play._mask, play.shape, play.size, is_reversed):
        if play.is_group and play.low == play.high and play.size > engine.setup.largest_group:
            return refusal("daifugo.group-too-large", most=engine.setup.largest_group)
        if play.is_group and play.stand_ins:
            return refusal("daifugo.joker-declares-wrongly", move=play)
        return refusal("daifugo.not-a-play" if engine.shapes else "daifugo.not-a-group", move=play)
    if top is None:
        return refusal("daifugo.not-a-play", move=play)
    for rule, explains in engine.explains:
        if reason := call(rule, explains, before_play(position, player, play)):
            return Refusal(rule, check_text(rule, reason))
    if play.size != top.size:
        return refusal("daifugo.wrong-size", count=top.size, table=top)
    if play.shape != top.shape:
        return refusal("daifugo.wrong-shape", table=top)
    return refusal("daifugo.too-weak-reversed" if is_reversed else "daifugo.too-weak", table=top)
