"""The two things that are tried on guesses: a move, and the deal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Final

import attrs

from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.engine.flow import advance, is_legal
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import advance_or_resign
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.following.facts import Trial
from climbing_tricks._core.following.luck import Luck
from climbing_tricks._core.following.quick import could_be_made
from climbing_tricks._core.following.reading import Unseen, source_of, takes_cards
from climbing_tricks._core.following.search import holds
from climbing_tricks._core.following.stand_ins import hidden_places, latest_events
from climbing_tricks._core.play import position_of, why_illegal
from climbing_tricks._core.sampling.placing import deal_out, possibilities
from climbing_tricks._core.sampling.sample import find_state
from climbing_tricks._core.sampling.trail import Step, Trail, read_trail
from climbing_tricks._core.state import begin
from climbing_tricks._core.values.cards import RANKS
from climbing_tricks._core.values.errors import ClimbingTricksError, Refusal, RuleError, SetupError
from climbing_tricks._core.values.events import CardsMoved, Event
from climbing_tricks._core.values.masks import JOKER_MASK, Mask
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import Move
from climbing_tricks._core.values.resignation import Resignation
from climbing_tricks._core.values.zones import Zone
from climbing_tricks._core.view import View

_BUDGET: Final = 20_000
"""For each guess, a tenth of what :func:`sample_state` may spend."""
UNDEALT: Final = "undealt"


class Moving:
    """A move, tried on games that are replayed from a guessed deal."""

    def __init__(
        self, view: View[Move], stand_in: Position, seen: Move | Unseen, rng: Random
    ) -> None:
        self._view, self._stand_in, self._seen, self._rng = view, stand_in, seen, rng
        self.trail = read_trail(view, stand_in.engine)
        self.named = seen.known if isinstance(seen, Unseen) else seen.cards._mask
        is_taken = isinstance(seen, Unseen) or takes_cards(stand_in, seen)
        self.taken = self.named if is_taken else 0
        """The cards that the move needs in its source."""
        self._hindsight: Trail | None = None
        self.refusals: list[Refusal | None] = []
        """Why the move was not legal, on each guess where it was not."""
        self.times_legal = 0

    def may_hold(self, wishes: Sequence[Step]) -> bool:
        """Say whether hidden cards could be placed so, for all that is known."""
        return _placed(self._wishing(wishes), self._stand_in.engine.deck, self._rng) is not None

    def attempt(self, wishes: Sequence[Step], luck: Luck) -> Trial | None:
        """Make the move on a fresh guess."""
        view, seen, trail = self._view, self._seen, self._wishing(wishes)
        if self._hindsight is not None and self._rng.random() < 0.8:
            wishes = [w for w in wishes if w.cards is not None and not w.cards & self.taken]
            trail = _with_steps(self._hindsight, wishes)
        elif self.refusals and self.named & ~self.taken and self._rng.random() < 0.7:
            # A move such as showing four of a kind needs the cards that it only names.
            trail = _with_steps(trail, [holds(source_of(self._stand_in), self.named)])
        elif self.refusals and self._rng.random() < 0.7:
            trail = _with_steps(trail, [self._lopsided(trail)])
        if (state := find_state(view, self._stand_in.engine, trail, self._rng, _BUDGET)) is None:
            return None
        before = position_of(state)
        move = seen.guess(before, self._rng) if isinstance(seen, Unseen) else seen
        if move is None or not (isinstance(move, Resignation) or is_legal(before, move)):
            if move is not None and not self.refusals:
                self._hindsight = self._look_back(before, move)
            self.refusals.append(None if move is None else why_illegal(hold(before), move))
            return None
        self.times_legal += 1
        after = advance_or_resign(before, move, luck)
        places, events = hidden_places(before, view.player), latest_events(after, view.player)
        return Trial(places, before.still_playing(), after, events, self.named)

    def _wishing(self, wishes: Sequence[Step]) -> Trail:
        source = source_of(self._stand_in)
        needs = self.taken and source in hidden_places(self._stand_in, self._view.player)
        return _with_steps(self.trail, [*wishes, holds(source, self.taken)] if needs else wishes)

    def _look_back(self, before: Position, move: Move) -> Trail | None:
        """Return the trail with what the move itself shows, such as a void, but no outcome."""
        view, engine = self._view, before.engine
        try:
            if not self.taken or not (holding := could_be_made(before, view.player, move)):
                return None
            after = advance(holding, move, Luck(self._rng))
            made, *caused = latest_events(after, view.player)
            picked = [e for e in caused if isinstance(e, CardsMoved) and e.picked_by == "player"]
            history: Sequence[Event] = (*view.history, made, *picked[:1])
            sketch = attrs.evolve(engine.game.view(after, view.player), history=history)
            trail = read_trail(sketch, engine)
        except (ClimbingTricksError, RuleError):  # the move was forced on a hand that forbids it
            return None
        dealt = dict.fromkeys(trail.dealt, 0) | self.trail.dealt
        return attrs.evolve(trail, dealt=dealt, moves=trail.moves[:-1], latest=trail.latest[:-1])

    def _lopsided(self, trail: Trail) -> Step:
        """Wish for a hand without a run of ranks. A misdeal needs one, and few deals give it."""
        first, length = self._rng.randrange(len(RANKS)), self._rng.randint(3, 7)
        cards = sum([rank.cards._mask for rank in (RANKS * 2)[first : first + length]])
        cards |= self._rng.choice((0, JOKER_MASK))
        return Step("lacks", source_of(self._stand_in), cards & ~self.taken)


class Dealing:
    """The deal, and all that follows it before the first move."""

    def __init__(
        self,
        engine: Engine,
        origin: Origin,
        viewer: int | None,
        sizes: Mapping[Zone, int],
        known: Mapping[Zone, Mask],
        rng: Random,
    ) -> None:
        """Take the size of each hand and of ``UNDEALT``, and the cards known to be in each."""
        self._engine, self._origin, self._viewer, self._rng = engine, origin, viewer, rng
        self._trail = Trail(dict(sizes), [holds(z, cards) for z, cards in known.items()], [], [])
        self.errors: list[SetupError] = []
        """Why the rules refused a deal, for each that they did."""

    def may_hold(self, wishes: Sequence[Step]) -> bool:
        """Say whether the cards could have been dealt so."""
        return _placed(_with_steps(self._trail, wishes), self._engine.deck, self._rng) is not None

    def attempt(self, wishes: Sequence[Step], luck: Luck) -> Trial | None:
        """Start the game on a fresh guess."""
        engine, viewer = self._engine, self._viewer
        if (placed := _placed(_with_steps(self._trail, wishes), engine.deck, self._rng)) is None:
            return None
        hands = tuple([placed[player] for player in range(engine.players)])
        try:
            after = begin(engine.rules, attrs.evolve(self._origin, hands=hands), luck)
        except SetupError as error:
            self.errors.append(error)
            return None
        places = {zone: cards for zone, cards in placed.items() if zone != viewer}
        return Trial(places, after.seating, after, latest_events(after, viewer))


def _with_steps(trail: Trail, steps: Sequence[Step]) -> Trail:
    return attrs.evolve(trail, steps=[*trail.steps, *steps])


def _placed(trail: Trail, deck: Mask, rng: Random) -> dict[Zone, Mask] | None:
    possible = possibilities(trail, deck, ())
    return possible and deal_out(possible, deck, rng)
