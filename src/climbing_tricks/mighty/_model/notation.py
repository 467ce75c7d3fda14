"""Reading a typed move. The phase says what bare words mean: ``13S`` is a bid or a king."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import TypeVar, cast

from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.play import why_illegal
from climbing_tricks._core.values import moves as core
from climbing_tricks._core.values.cards import Card, Suit, cards_of
from climbing_tricks._core.values.chat import Line
from climbing_tricks._core.values.notation import (
    SUITS,
    Reader,
    answer_verbs,
    open_choices,
    read_choice,
    read_named,
    vocabulary,
)
from climbing_tricks._core.values.reading import Turn, only, read_move
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.moves import (
    PASS,
    Bid,
    Contract,
    Discard,
    FriendCall,
    Move,
    Play,
    colour_of,
)

Level = TypeVar("Level", Bid, Contract)


def parse(position: Position, text: str) -> Move:
    """Read a move, legal or not."""
    legal, is_question = cast("Sequence[Move]", position.moves), position.question is not None
    game, contract = Context(position, position.turn), position.contract
    refuse = functools.partial(why_illegal, hold(position))

    hand = game.hand._mask if game.phase in ("discard", "play") else 0
    few = legal[:1] if isinstance(legal, core.CardChoices) else legal
    choices = open_choices(legal)
    words = vocabulary(choices) | {m.word for m in few if isinstance(m, FriendCall) and m.word}
    line = Line.of(text, words, hand)
    line = _with_trump(line, contract.trump if contract else None)
    if "mighty" in line.names and "mighty" not in words:
        line = _with_mighty(line, game.mighty)
    is_bidding = game.phase == "auction" and not is_question
    read = functools.partial(_read, few, choices, is_bidding, line.is_exclaimed)
    return read_move(line, Turn(legal, hand, is_question, read, refuse))


def _with_mighty(line: Line, mighty: Card) -> Line:
    return line.replace("mighty", [str(mighty)] if mighty.is_joker else str(mighty))


def _with_trump(line: Line, trump: Suit | None) -> Line:
    """Read "trump ace" as a card, and "trump spades 14" as a bid."""
    for name, following in zip(line.names, line.names[1:], strict=False):
        if name == "TRUMP" and following in SUITS:
            return line.replace("TRUMP", [])
    return line if trump is None else line.replace("TRUMP", [trump.value])


def _read(
    legal: Sequence[Move],
    choices: Sequence[core.Choice],
    is_bidding: bool,
    is_exclaimed: bool,
    reader: Reader,
) -> Move:
    if not reader.tokens:
        raise reader.error()
    move: Move | None = None
    if any(choice.verb in reader.tokens for choice in choices):
        move = read_choice(reader, choices)
    move = move or _with_verb(reader, legal) or _bare(reader, legal, choices, is_bidding)
    move = move or _play(reader, [play for play in legal if isinstance(play, Play)], is_exclaimed)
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


def _level(reader: Reader, kind: type[Level], legal: Sequence[Move]) -> Level:
    """Take a bid or a contract, whose number may be a word for its last digit."""
    is_short = reader.remove("TEEN")
    number, trump = read_level(reader)
    if not is_short:
        return kind(number, trump)
    reader.finish()
    readings = kind(number, trump), kind(number + 10, trump)
    return only(reader.text, [level for level in readings if level in legal]) or readings[1]


def _with_verb(reader: Reader, legal: Sequence[Move]) -> Move | None:
    if reader.remove("pass"):
        return PASS
    if reader.remove("bid"):
        return _level(reader, Bid, legal)
    if reader.remove("contract"):
        return _level(reader, Contract, legal)
    if reader.remove("friend"):
        return read_friend(reader)
    if reader.remove("discard"):
        return _discard(reader)
    return None


def _bare(
    reader: Reader, legal: Sequence[Move], choices: Sequence[core.Choice], is_bidding: bool
) -> Move | None:
    """Take a move that has lost its verb. Return ``None`` if it can only be a card to play."""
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
        return _level(reader, Contract, legal)
    if is_bidding:
        return _level(reader, Bid, legal)
    if Discard in kinds:
        return _discard(reader)
    verbs = answer_verbs(choices)
    if Play not in kinds and len(verbs) == 1:
        return read_named(reader, verbs[0], choices)
    return None


def _discard(reader: Reader) -> Discard:
    if not (mask := reader.cards()):
        raise reader.error()
    return Discard(cards_of(mask))


def _play(reader: Reader, legal: list[Play], is_exclaimed: bool) -> Play:
    call = reader.remove("call")
    if call and not reader.tokens:
        if calling := only(reader.text, [play for play in legal if play.call]):
            return calling
        raise reader.error("mighty.no-call")
    suit = reader.suit() if reader.tokens[1:] in (["JK"], ["JR"]) else None
    if (card := reader.card()) is None:
        raise reader.error()
    if reader.card() is not None:
        raise reader.error("mighty.several-cards")
    if suit is None:
        equals, suit = reader.take("="), reader.suit()
        if suit is None and card.is_joker and reader.take(colour_of(card)):
            reader.finish()
            return Play(card, call=call, colour=True)
        if equals and suit is None:
            raise reader.error()
    reader.finish()
    call = call or (is_exclaimed and Play(card, suit, call=True) in legal)
    typed = Play(card, suit, call=call)
    if typed in legal or suit is not None or call:
        return typed
    return only(reader.text, [play for play in legal if play.card == card]) or typed
