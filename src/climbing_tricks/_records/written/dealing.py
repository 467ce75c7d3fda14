"""The deal of a written game, worked out from its tricks where hands are left out."""

from __future__ import annotations

import contextlib
import functools
from collections.abc import Iterable

import attrs

from climbing_tricks import mighty
from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.engine.flow import moves_at
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.play import parse_move
from climbing_tricks._core.values.arguments import check_in_deck
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import NotationError
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import Move
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.outline import Draw, Hand, Outline, Turn
from climbing_tricks._records.written.replaying import Replay


class Deal:
    """What a record says of its deal, in its hands or through its moves."""

    def __init__(self, outline: Outline, engine: Engine, origin: Origin) -> None:
        self._outline, self._engine, self._origin = outline, engine, origin
        self._known = [0] * engine.players
        given = 0
        for owner, (line, cards) in [*outline.hands.items(), *_rest(outline)]:
            with at_line(line):
                check_in_deck([cards.known], engine.deck)
                if cards.known & given:
                    raise fault("dealt-twice", cards=cards_of(cards.known & given))
            given |= cards.known
            if owner is not None:
                self._known[owner] = cards.known

    def hands(self) -> tuple[Mask, ...]:
        """Return each player's cards."""
        outline, hands = self._outline, [*self._known]
        rest = outline.rest.cards.known if outline.rest else 0
        open_hands = [
            player
            for player in range(len(hands))
            if player not in outline.hands or outline.hands[player].cards.unseen
        ]
        if not open_hands or self._origin.arranged is not None:
            _refuse_unseen(outline, open_hands if self._origin.arranged else ())
            return tuple(hands)
        sizes = [hand.bit_count() for hand in self._start().position.origin.hands or ()]
        short = [player for player in open_hands if hands[player].bit_count() < sizes[player]]
        has_draws = any(isinstance(step, Draw) for step in outline.steps)
        if short and self._engine.game.name == "mighty" and not has_draws:
            rest = self._add_played(hands, short, rest, self._engine.deck.bit_count() - sum(sizes))
            short = [player for player in short if hands[player].bit_count() < sizes[player]]
        if len(short) == 1 and rest.bit_count() + sum(sizes) == self._engine.deck.bit_count():
            hands[short.pop()] |= self._engine.deck & ~rest & ~sum(hands)
        if short:
            _refuse_unseen(outline, short)
            raise fault("no-hand", player=tuple(short))
        return tuple(hands)

    def never_played(self) -> Mask:
        """Return the cards that no trick of a hand of Mighty holds."""
        return ~sum(self._trial.played)

    def _add_played(self, hands: list[Mask], short: list[int], kitty: Mask, size: int) -> Mask:
        """Give players what they played, and return the kitty. Unless given, it is the discard."""
        trial = self._trial
        declarer = getattr(trial.position, "declarer", None)
        held = [*trial.played]
        if declarer is not None:
            others = sum(hands) - hands[declarer]
            left = self._engine.deck & ~sum(held) & ~others
            buried = trial.buried or (left if left.bit_count() == size else 0)
            held[declarer] |= buried
            spare = held[declarer] & ~hands[declarer] & ~kitty
            in_order = indexes(spare & buried) + indexes(spare & ~buried)
            kitty |= sum(1 << at for at in in_order[: max(size - kitty.bit_count(), 0)] if buried)
        for player in short:
            hands[player] |= held[player] & ~kitty & ~sum(hands)
        return kitty

    @functools.cached_property
    def _trial(self) -> _Trial:
        trial = self._start()
        with contextlib.suppress(_NeedsTheHandsError):
            trial.play()
        return trial

    def _start(self) -> _Trial:
        outline = self._outline
        # Any deal serves, but a fixed one gives the same error every time.
        origin = attrs.evolve(self._origin, secret=bytes(len(self._origin.secret)))
        has_all = len(outline.hands) == len(self._known) and not any(
            hand.cards.unseen for hand in outline.hands.values()
        )
        trial = _Trial(
            outline,
            self._engine.rules,
            attrs.evolve(origin, hands=tuple(self._known) if has_all else None),
            lambda: 0,
        )
        trial.known = [0] * len(self._known) if has_all else self._known
        return trial


class _NeedsTheHandsError(Exception):
    """The record goes on with a move, such as a claim, that only the true hands allow."""


class _Trial(Replay):
    """A replay that hands each player the card they play, to learn whose turn each one was."""

    known: list[Mask]
    buried: Mask = 0

    @functools.cached_property
    def played(self) -> list[Mask]:
        return [0] * self.position.engine.players

    def _read(self, turn: Turn) -> Move:
        position, player = self.position, self.position.turn
        if player is None or getattr(position, "phase", None) not in ("discard", "play"):
            return super()._read(turn)
        if position.question is not None:
            return super()._read(turn)
        is_discard = getattr(position, "phase", None) == "discard"
        move: Move = parse_move(hold(position), turn.text)
        if not is_discard and not isinstance(move, mighty.Play) and not move.cards:
            raise _NeedsTheHandsError
        if not isinstance(move, mighty.Discard if is_discard else mighty.Play) or (
            is_discard and turn.part == "trick"
        ):
            raise fault("out-of-place")
        cards, hand = move.cards._mask, position.hand(player)
        if twice := cards & (sum(self.played) | self.buried):
            raise fault("played-twice", cards=cards_of(twice))
        if theirs := cards & (sum(self.known) - self.known[player]):
            raise fault("not-theirs", cards=cards_of(theirs), player=player)
        unneeded = indexes(hand & ~cards)[: (cards & ~hand).bit_count()]
        position.set_hand(player, (hand | cards) & ~sum(1 << at for at in unneeded))
        if is_discard:
            self.buried = cards
            size = len(moves_at(position)[0].cards)
            if cards.bit_count() != size:
                raise fault("discard-size", count=size)
            return move
        position.moves = None
        self.played[player] |= cards
        with contextlib.suppress(NotationError):  # now the legal moves can settle what it calls
            move = parse_move(hold(position), turn.text)
        return move

    def _unwritten(self) -> tuple[Move, ...]:
        position = self.position
        if position.question is None and getattr(position, "phase", None) == "discard":
            return (moves_at(position)[0],)
        return (*super()._unwritten(),)


def _rest(outline: Outline) -> list[tuple[None, Hand]]:
    return [] if outline.rest is None else [(None, outline.rest)]


def _refuse_unseen(outline: Outline, players: Iterable[int]) -> None:
    for player in players:
        if (hand := outline.hands.get(player)) and hand.cards.unseen:
            with at_line(hand.line):
                raise fault("unseen")
