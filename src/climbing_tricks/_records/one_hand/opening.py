"""A viewer's first view of a game, and the walk from there through its moments."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, islice
from random import Random
from typing import Final, TypeAlias

import attrs

from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.following.following import after_deal
from climbing_tricks._core.following.happenings import UNDEALT, Dealing
from climbing_tricks._core.sampling.unmarked import unmarked
from climbing_tricks._core.values.cards import mask_of
from climbing_tricks._core.values.errors import ClimbingTricksError, SetupError
from climbing_tricks._core.values.events import CardsMoved
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import Move
from climbing_tricks._core.values.text import phrase
from climbing_tricks._core.values.zones import Zone
from climbing_tricks._core.view import View
from climbing_tricks._records.one_hand.moments import Moment

Advance: TypeAlias = Callable[[View[Move], Moment], View[Move]]

_MOST_TRIBUTES: Final = 20


@attrs.frozen
class Opening:
    """What a viewer knows of the deal."""

    engine: Engine
    origin: Origin
    viewer: int | None
    sizes: tuple[int, ...]
    known: Mapping[Zone, Mask]
    """The cards that are known to be in each hand, and ``UNDEALT``."""

    def walk(self, moments: Sequence[Moment], advance: Advance) -> View[Move]:
        """Return the view after the deal, which is the first moment, and all the others."""
        viewer, done = self.viewer, 1
        if viewer is None or self.known.get(viewer, 0).bit_count() == self.sizes[viewer]:
            view = self._dealt(self.known, moments[0])
        else:
            done, hand = self._first_look(viewer, moments)
            view = self._unmarked(viewer, hand, moments[:done], advance)
        for moment in moments[done:]:
            view = advance(view, moment)
        return view

    def _dealt(self, known: Mapping[Zone, Mask], moment: Moment) -> View[Move]:
        engine, undealt = self.engine, known.get(UNDEALT, 0)
        for note in (self.origin.arranged or ())[-engine.players :] if self._has_piles else ():
            undealt |= mask_of(note)
        sizes: dict[Zone, int] = dict(enumerate(self.sizes))
        sizes[UNDEALT] = engine.deck.bit_count() - sum(self.sizes)
        known = {zone: cards for zone, cards in {**known, UNDEALT: undealt}.items() if cards}
        dealing = Dealing(engine, self.origin, self.viewer, sizes, known, Random(0))
        if sizes[UNDEALT] < 0 or not dealing.may_hold(()):
            raise SetupError(phrase("following.no-such-deal"))
        return after_deal(dealing, self.viewer, moment.facts)

    @property
    def _has_piles(self) -> bool:
        """Whether this is a test position whose last notes are the cards that each player won."""
        return self.engine.game.name == "mighty" and self.origin.arranged is not None

    def _first_look(self, viewer: int, moments: Sequence[Moment]) -> tuple[int, Mask]:
        """Return after how many moments the viewer first saw their hand, and its cards."""
        for count, moment in enumerate(moments, 1):
            for source, place, cards, _ in moment.facts.sightings:
                if (source, place) == (None, viewer) and cards.bit_count() > self.sizes[viewer]:
                    return count, cards
        raise SetupError(phrase("following.own-hand", player=viewer))

    def _unmarked(
        self, viewer: int, hand: Mask, moments: Sequence[Moment], advance: Advance
    ) -> View[Move]:
        """Walk on with some of a hand as its tribute, and then forget which cards those were."""
        cards = [1 << index for index in reversed(indexes(hand))]
        tributes = combinations(cards, len(cards) - self.sizes[viewer])
        errors = []
        for tribute in islice(tributes, _MOST_TRIBUTES):
            try:
                view = self._dealt({**self.known, viewer: hand - sum(tribute)}, moments[0])
                for moment in moments[1:]:
                    view = advance(view, moment)
            except ClimbingTricksError as error:
                errors.append(error)
                continue
            moved = [
                at
                for at, event in enumerate(view.history, 1)
                if isinstance(event, CardsMoved) and event.target == viewer
            ]
            return unmarked(view, moved[-1])
        raise errors[0]
