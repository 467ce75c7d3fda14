"""A game of Daifugō played on by the real engine, with stand-ins for the cards that a view hides.

Whatever is concluded here holds for every placing of those cards. A rival is allowed each move that
any hand of their size could make. A rule that reads a hidden card, and a draw by chance, stop the
line that is being tried.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from random import Random
from typing import Final, Self, cast

from climbing_tricks._core.cache.edits import is_built_in
from climbing_tricks._core.cache.probes import Probe
from climbing_tricks._core.engine.chance import BY_SECRET, Recorded
from climbing_tricks._core.engine.flow import advance, moves_at
from climbing_tricks._core.engine.leaving import advance_or_resign
from climbing_tricks._core.engine.log import History
from climbing_tricks._core.engine.questions import Asking
from climbing_tricks._core.following.stand_ins import hidden_places, swapped_into, with_places
from climbing_tricks._core.rules.hooks import collect, gather
from climbing_tricks._core.sampling.sample import sample_state
from climbing_tricks._core.state import replay
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.errors import SamplingError
from climbing_tricks._core.values.events import LeadGiven, MoveMade
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.zones import Zone
from climbing_tricks.analysis._internals.daifugo_open import recast
from climbing_tricks.daifugo._cache.from_view import FaceDown, public_position
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._model.answers import Allow, Shape
from climbing_tricks.daifugo._model.events import TableCleared
from climbing_tricks.daifugo._model.moves import PASS, Move, Play
from climbing_tricks.daifugo._model.view import View

_LONGEST_WAIT: Final = 3
"""An effect can be put off for this many clears: delayed, then after a clear, then for a trick."""


class Unseen(Position):
    """A position that tells its probe when a rule reads what one player does not know."""

    __slots__ = ("hidden", "knows_trick", "probe", "viewer", "widened")

    hidden: Mask
    """The cards whose places are stand-ins."""
    knows_trick: bool
    """Whether the secret memory that lasts a trick has been followed since it was last reset."""
    probe: Probe
    viewer: int
    widened: tuple[int, int] | None
    """A rival who has been given every hidden card, and how many cards they really hold."""

    def options(self) -> Sequence[Move] | None:
        """Return every move that the player to move might have, or ``None`` if none can tell."""
        return self.probe.attempt(self._options)

    def after_move(self, move: Move) -> Unseen | None:
        """Return the position after a move, or ``None`` if hidden cards or chance would decide."""
        before = self
        if isinstance(move, Play) and move._mask & self.hidden:
            places = swapped_into(hidden_places(self, self.viewer), self.turn or 0, move._mask)
            before = cast("Unseen", with_places(self, places))
            before.hidden &= ~move._mask
        after = self.probe.attempt(advance, before, move, BY_SECRET)
        if after is None or after.draws != before.draws:
            return None
        after.hide()
        return None if before.hidden & ~after.hidden else cast("Unseen", after)

    def hide(self) -> None:
        """Work out which cards are out of the viewer's sight."""
        self.hidden = sum(hidden_places(self, self.viewer).values())

    def _options(self) -> Sequence[Move] | None:
        player, question = self.turn or 0, self.question
        if question and question.pick and self.cards_in(question.pick.source) & self.hidden:
            return None
        if not self.hand(player) & self.hidden:
            return cast("Sequence[Move]", moves_at(self))
        if question is None and (self.top is None or self._meets_odd_shape(player, self.top)):
            return None
        size, wide = self.hand(player).bit_count(), self.copy()
        wide.widened = player, size
        moves = moves_at(with_places(wide, {player: self.hidden}))
        if type(moves) is not tuple:
            return None
        possible = [move for move in moves if not isinstance(move, Play) or move.size <= size]
        return possible if question or PASS in possible else [*possible, PASS]

    def _meets_odd_shape(self, player: int, top: Play) -> bool:
        """Say whether a player might answer with a shape that a smaller hand alone can make."""
        if not (odd := _odd_shapes(self.engine)):
            return False
        allowed = [cast("Allow", one).shape for _, one in self.engine.allows.answers(self, player)]
        return not odd.isdisjoint([top.shape, *allowed])

    def successor(self) -> Self:
        """Return a copy for the next move to work on."""
        after = type(self).__new__(type(self))
        self.fill(after)
        after.hidden, after.knows_trick, after.probe = self.hidden, self.knows_trick, self.probe
        after.viewer, after.widened = self.viewer, self.widened
        return after

    # What rules read. Once the game is over, nothing that they make of it can change the places.

    def card_set(self, zone: Zone) -> CardSet:
        """Return the cards in a zone, or only their number."""
        cards = self.cards_in(zone)
        if not cards & self.hidden or self.phase == "over":
            return cards_of(cards)
        if self.widened is not None and zone == self.widened[0]:
            return _Counted(self.probe, self.widened[1])
        return _Counted(self.probe, cards.bit_count())

    def holder(self, cards: Mask) -> int | None:
        """Return who holds any of some cards that are in sight."""
        self._require(not cards & self.hidden)
        return super().holder(cards)

    def groups(self, player: int, size: int) -> tuple[Play, ...]:
        """Return a player's groups. A hidden hand is known to have none if none is possible."""
        if not self.hand(player) & self.hidden:
            return super().groups(player, size)
        possible = self.engine.groups(size)(self.hidden | self.hand(player))
        self._require(not possible or size > len(self.card_set(player)))
        return ()

    def history(self) -> History:
        """Refuse the history, which has every deal in it."""
        self._require(False)
        return super().history()

    def recall(self, rule: str) -> object:
        """Return a rule's memory, unless it may hold a secret."""
        engine = self.engine
        is_followed = self.knows_trick and rule in engine.trick_memory
        self._require(is_followed or rule in engine.public_memory)
        return super().recall(rule)

    def forget_trick(self) -> None:
        """Reset the memory that lasts one trick."""
        super().forget_trick()
        self.knows_trick = True

    def _require(self, is_known: bool) -> None:
        if not is_known and self.phase != "over":
            raise self.probe.lacking("secrets")


class _Counted(FaceDown):
    """Hidden cards, which are at least known to differ from any other number of cards."""

    __slots__ = ()
    __hash__ = CardSet.__hash__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CardSet) and len(other) == len(self) and other._mask == self._mask


@functools.lru_cache(maxsize=64)
def _odd_shapes(engine: Engine) -> frozenset[str]:
    """Return the shapes whose plays may depend on what else a hand holds."""
    shapes = [cast("Shape", s) for _, s in collect(gather(engine.rules, "shapes"), engine.setup)]
    return frozenset(
        shape.name
        for shape in shapes
        if not (shape.ignores_other_cards and shape.when_reversed().ignores_other_cards)
    )


def _unseen(position: Position, viewer: int, knows_trick: bool) -> Unseen:
    made = recast(position, Unseen)
    made.knows_trick, made.probe = knows_trick, Probe(position.engine, {})
    made.viewer, made.widened = viewer, None
    made.hide()
    return made


def as_shown(view: View, viewer: int) -> Unseen:
    """Return the viewer's ordinary turn, as it is if the rules have nothing in store."""
    position = public_position(view._engine(), view)
    position.turn, position.number, position.moves = viewer, view.move_number, view.legal_moves
    position.finishers, position.demoted = view.finishers, view.losers[::-1]
    position.memory = {**position.memory, **view.facts}
    shown: dict[Zone, CardSet] = dict([*view.face_up.items(), *view.open_hands.items()])
    position.turned_up = frozenset(shown)
    shown[viewer] = view.hand
    hidden = view.deck._mask - sum([cards._mask for cards in shown.values()])
    sizes: list[tuple[Zone, int]] = [*enumerate(view.hand_sizes), *view.zone_sizes.items()]
    for zone, size in sizes:
        rest = hidden
        for _ in range(0 if zone in shown else size):
            rest &= rest - 1
        position.put(zone, shown[zone]._mask if zone in shown else hidden ^ rest)
        hidden = rest
    return _unseen(position, viewer, knows_trick=True)


def as_played(view: View, viewer: int) -> Unseen | None:
    """Return the viewer's turn with all that rules have in store, unless a secret may bear on it.

    The game is played again on a sampled deal, and its latest tricks are watched.
    """
    try:
        rules, origin, draws, moves = sample_state(view, Random(0))._record()
    except SamplingError:
        return None
    seen: list[object] = []
    clears, leads = [], []
    for event in view.history:
        if isinstance(event, MoveMade):
            seen.append(event.move)
        elif isinstance(event, TableCleared):
            clears.append(len(seen) - 1)
        elif isinstance(event, LeadGiven):
            leads.append(len(seen))
    if len(clears) >= _LONGEST_WAIT:
        first = clears[-_LONGEST_WAIT]
    elif origin.arranged or _has_plain_start(view._engine()):
        first = leads[0]
    else:
        return None
    start = replay(rules, origin, draws, moves[:first])._position
    position = _unseen(cast("Position", start), viewer, bool(origin.arranged and not first))
    for move, shown in zip(moves[first:], seen[first:], strict=True):
        query = position.question and position.question.query
        if shown is None and isinstance(query, Asking) and query.ask._then is not None:
            return None
        position.hidden &= ~move._mask if isinstance(move, Play) and shown else -1
        after = position.probe.attempt(advance_or_resign, position, move, Recorded(draws))
        if after is None:
            return None
        position = cast("Unseen", after)
        position.hide()
    return position if position.turn == viewer else None


def _has_plain_start(engine: Engine) -> bool:
    """Say whether only built-in rules act before the first lead. They put nothing off."""
    acting = {hook.rule for hook in engine.after_deal}
    return all(is_built_in(type(rule)) for rule in engine.rules if rule.id in acting)
