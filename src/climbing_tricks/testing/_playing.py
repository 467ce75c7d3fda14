"""Playing at random, in styles that between them reach a game's corners."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final, Protocol, TypeVar

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.play import apply, legal_moves
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import CARDS, RANKS, SUITS, CardSet
from climbing_tricks._core.values.moves import ACCEPT, DECLINE, Choice, M, Move

T = TypeVar("T")


class Style(Protocol):
    """A way to pick one of the legal moves, in either game."""

    def __call__(self, moves: Sequence[M], rng: Random, /) -> M: ...


def play_out(state: State[M], style: Style, rng: Random) -> Iterator[State[M]]:
    """Yield this state, and each one after it until the game is over."""
    yield state
    while not state.is_over:
        state = apply(state, style(legal_moves(state), rng))
        yield state


def some(moves: Sequence[T], count: int, rng: Random) -> list[T]:
    """Return a sample of moves, with the last ones, where rules put theirs."""
    if len(moves) <= 2 * count:
        return [*moves]
    return [moves[at] for at in rng.sample(range(len(moves) - count), count)] + [*moves[-count:]]


def by_kind(moves: Sequence[M], rng: Random) -> M:
    """Give a rare kind of move, such as a long run or a word among 53 cards, an equal chance."""
    kinds: dict[object, list[M]] = {}
    for move in some(moves, 32 if isinstance(moves, tuple) else 4, rng):
        kinds.setdefault((type(move), len(move.cards)), []).append(move)
    return rng.choice(rng.choice([*kinds.values()]))


def _modest(moves: Sequence[M], rng: Random) -> M:
    """Play and bid low, which makes long tricks and contracts that succeed."""
    if mighty.PASS in moves[:1] and rng.randrange(3):
        return moves[0]
    return rng.choice(moves[:4]) if rng.randrange(8) else by_kind(moves, rng)


def _eager(moves: Sequence[M], rng: Random) -> M:
    """Take all that rules offer and never pass, which finds moves that can be made for ever."""
    active = [move for move in some(moves, 8, rng) if move not in (DECLINE, daifugo.PASS)]
    return rng.choice([move for move in active if isinstance(move, Choice)] or active or moves)


STYLES: Final[tuple[Style, ...]] = (_modest, by_kind, _eager)


def stray_move(state: State[M], rng: Random) -> Any:
    """Return a move that somebody might try here. It is often close to a legal one."""
    hand = [*state.hands[state.turn or 0]]
    pool = hand if hand and rng.randrange(4) else CARDS
    cards = CardSet(rng.choice(pool) for _ in range(rng.randint(1, 3)))
    if not rng.randrange(4):
        verb = getattr(rng.choice(legal_moves(state) or [None]), "verb", "choose")
        named = Choice(verb, ranks=[rng.choice(RANKS)]), Choice(verb, player=rng.randrange(13))
        return rng.choice((ACCEPT, DECLINE, Choice(verb, cards), Choice(verb, cards), *named))
    if isinstance(state, daifugo.State):
        lister = state._position.engine.beaters(None, bool(rng.randrange(2)))
        held = lister(CardSet(rng.sample(hand, min(len(hand), 8)))._mask)
        return rng.choice((daifugo.PASS, daifugo.Play(cards), *some(held, 3, rng)))
    card, suit, number = rng.choice(pool), rng.choice((*SUITS, None)), rng.randint(6, 22)
    plays = [mighty.Play(card)] * 3 + [mighty.Play(card, suit), mighty.Play(card, call=True)]
    others: list[Move] = [
        mighty.PASS,
        mighty.Bid(number, suit),
        mighty.Contract(number, suit),
        mighty.Discard(cards),
        mighty.FriendCall(card),
        mighty.FriendCall(player=rng.randrange(9)),
    ]
    is_playing = isinstance(state, mighty.State) and state.phase == "play" and rng.randrange(4)
    return rng.choice([*plays] if is_playing else [*others, plays[0]])
