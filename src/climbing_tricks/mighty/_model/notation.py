"""Reading a typed move. The phase says what bare words mean: ``13S`` is a bid or a king."""

from __future__ import annotations

from collections.abc import Sequence

from climbing_tricks._core.values import moves as core
from climbing_tricks._core.values.cards import Suit, cards_of
from climbing_tricks._core.values.errors import NotationError, quote
from climbing_tricks._core.values.notation import (
    Reader,
    open_choices,
    read_choice,
    read_named,
    vocabulary,
)
from climbing_tricks._core.values.text import phrase
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.moves import PASS, Bid, Contract, Discard, FriendCall, Move, Play


def parse(position: Position, text: str) -> Move:
    """Read a move, legal or not."""
    legal: Sequence[core.Move] = position.moves or ()
    few = legal[:1] if isinstance(legal, core.CardChoices) else legal
    choices = open_choices(legal)
    words = vocabulary(choices) | {m.word for m in few if isinstance(m, FriendCall) and m.word}
    names_own = position.turn is not None and position.phase in ("discard", "play")
    reader = Reader(text, words, position.hand(position.turn or 0) * names_own)
    if "mighty" in reader.tokens and "mighty" not in words:
        mighty, at = Context(position, None).mighty, reader.tokens.index("mighty")
        reader.tokens[at : at + 1] = [str(mighty)] if mighty.is_joker else str(mighty)
    if not reader.tokens:
        raise reader.error()
    move: Move | None = None
    if any(choice.verb in reader.tokens for choice in choices):
        move = read_choice(reader, choices)
    move = move or _with_verb(reader) or _bare(reader, position, few, choices)
    reader.finish()
    return move


def read_level(reader: Reader) -> tuple[int, Suit | None]:
    """Take a number and a trump, in either order."""
    number = reader.number()
    suit = reader.suit()
    if suit is None and not reader.take("NT"):
        raise reader.error("mighty.not-a-level")
    if number is None and (number := reader.number()) is None:
        raise reader.error("mighty.not-a-level")
    return number, suit


def read_friend(reader: Reader) -> FriendCall:
    """Take what a friend call names."""
    named = read_named(reader, "friend", [core.Choice("friend", player=0)])
    kinds = bool(named.cards) + (named.player is not None) + (named.word is not None)
    if named.ranks or named.number is not None or not kinds:
        raise reader.error()
    return FriendCall(named.cards, player=named.player, word=named.word)


def _with_verb(reader: Reader) -> Move | None:
    if reader.remove("pass"):
        return PASS
    if reader.remove("bid"):
        return Bid(*read_level(reader))
    if reader.remove("contract"):
        return Contract(*read_level(reader))
    if reader.remove("friend"):
        return read_friend(reader)
    if reader.remove("discard"):
        return _discard(reader)
    return None


def _bare(
    reader: Reader, position: Position, legal: Sequence[core.Move], choices: list[core.Choice]
) -> Move:
    kinds = set(map(type, legal))
    words = {move.word for move in legal if isinstance(move, FriendCall)} | {"player"}
    if FriendCall in kinds and all(token in words for token in reader.tokens if token.islower()):
        return read_friend(reader)
    for choice in choices:
        if reader.tokens == [choice.word]:
            return read_named(reader, choice.verb, [choice])
    if "call" not in reader.tokens and (named := read_choice(reader, choices)):
        return named
    if Contract in kinds:
        return Contract(*read_level(reader))
    if position.phase == "auction" and position.question is None:
        return Bid(*read_level(reader))
    if Discard in kinds:
        return _discard(reader)
    verbs = {choice.verb for choice in choices} - {"accept", "decline"}
    if Play not in kinds and len(verbs) == 1:
        return read_named(reader, verbs.pop(), choices)
    return _play(reader, [move for move in legal if isinstance(move, Play)])


def _discard(reader: Reader) -> Discard:
    if not (mask := reader.cards()):
        raise reader.error()
    return Discard(cards_of(mask))


def _play(reader: Reader, legal: list[Play]) -> Play:
    call = reader.remove("call")
    if call and not reader.tokens:
        return _one_of(reader, [play for play in legal if play.call], None)
    suit = reader.suit() if reader.tokens[1:] in (["JK"], ["JR"]) else None
    if (card := reader.card()) is None:
        raise reader.error()
    if reader.card() is not None:
        raise reader.error("mighty.several-cards")
    if suit is None:
        equals, suit = reader.take("="), reader.suit()
        if equals and suit is None:
            raise reader.error()
    reader.finish()
    typed = Play(card, suit, call=call)
    if typed in legal or suit is not None or call:
        return typed
    return _one_of(reader, [play for play in legal if play.card == card], typed)


def _one_of(reader: Reader, readings: list[Play], otherwise: Play | None) -> Play:
    if len(readings) > 1:
        listed = tuple(map(str, readings))
        raise NotationError(phrase("core.ambiguous", text=quote(reader.text), readings=listed))
    found = readings[0] if readings else otherwise
    if found is None:
        raise reader.error()
    return found
