"""The facts of a game of Mighty that have few enough values to foresee hooks by."""

from __future__ import annotations

from operator import attrgetter
from typing import TYPE_CHECKING, Final, cast

from climbing_tricks._core.cache.foresight import Facts
from climbing_tricks._core.cache.probes import OTHER, Fact, Probe
from climbing_tricks._core.values.cards import NO_CARDS, CardSet
from climbing_tricks.mighty._engine import limits, ranking, stakes
from climbing_tricks.mighty._engine.candidates import contract_of
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.outcome import Result
from climbing_tricks.mighty._model.trick import Trick

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.engine import Engine
    from climbing_tricks.mighty._engine.position import Position
    from climbing_tricks.mighty._engine.records import Terms, TrickRecord
    from climbing_tricks.mighty._model.view import View


_NUMBERS: Final = ("alone", "points", "total", "needed", "minimum")
numbers_of: Final = attrgetter("contract.number", "contract.trump", *_NUMBERS)
"""Given a result, returns all of it but its players."""


class MightyProbe(Probe):
    """Stands in for a position of Mighty."""

    engine: Engine

    @property
    def auction(self) -> _Part:
        """The latest auction."""
        return _Part(self, "auction")

    @property
    def sides(self) -> _Part:
        """The friend call and its friends."""
        return _Part(self, "sides")

    def latest_trick(self) -> Trick:
        """Return the latest trick, of which only the terms are known."""
        terms = cast("Terms | None", self.fact("terms"))
        if terms is None:
            raise LookupError("no trick has begun")
        return self.trick_with(terms, foresee_powerless(self.engine, terms))

    def trick_with(self, terms: Terms, powerless: CardSet | None) -> Trick:
        """Return a trick that knows its terms, and its powerless cards if they are given."""
        known = ranking.fields_of(self.engine, terms)
        return Trick._knowing(
            self, **known, **{} if powerless is None else {"powerless": powerless}
        )


class _Part:
    """Stands in for one of a position's records."""

    def __init__(self, probe: Probe, name: str) -> None:
        self._probe, self._name = probe, name

    def __getattr__(self, field: str) -> object:
        return self._probe.fact(f"{self._name}.{field}")


def foresee_powerless(engine: Engine, terms: Terms) -> CardSet | None:
    """Return the powerless cards of every trick with these terms, if they are the same in all."""
    probe = MightyProbe(engine, {})
    return probe.attempt(ranking.powerless, engine, probe.trick_with(terms, NO_CARDS))


def foresee_strengths(engine: Engine, terms: Terms) -> tuple[int, ...] | None:
    """Return the strengths of the cards in every trick with these terms, likewise."""
    probe = MightyProbe(engine, {Fact("terms"): terms})
    return probe.attempt(ranking.strengths, engine, probe.latest_trick())


def foresee_limits(engine: Engine, terms: Terms) -> limits.Limits | None:
    """Return the limits on every card that is played under these terms, likewise."""
    return _limits(MightyProbe(engine, {Fact("terms"): terms, Fact("phase"): "play"}), None)


def foresee_stake(engine: Engine, numbers: tuple[object, ...]) -> stakes.Stake | None:
    """Return the stake of every result with these numbers, unless it matters who the sides are."""
    number, trump, *others = numbers
    probe = MightyProbe(engine, {})
    known = dict(zip(_NUMBERS, others, strict=True), contract=contract_of(number, trump))
    game = Context(cast("Position", probe), None)
    return probe.attempt(stakes.stake_of, engine, Result._knowing(probe, **known), game)


def public_limits(engine: Engine, view: View, record: TrickRecord) -> limits.Limits | None:
    """Return the limits on the next card of a trick, unless a rule needs more than is public."""
    facts = {name: getattr(view, name) for name in ("declarer", "contract", "active")}
    probe = Probe(engine, {Fact(name): value for name, value in facts.items()})
    vars(probe).update(phase="play", latest_trick=lambda: engine.trick(record))
    return _limits(probe, record.players[len(record.plays)])


def _limits(probe: Probe, player: int | None) -> limits.Limits | None:
    return probe.attempt(limits.on_play, Context(cast("Position", probe), player))


def _calls(position: Position) -> object:
    return OTHER if position.auction.calls else ()


_OF_RECORDS: Final = (
    "auction.number", "auction.lowest", "auction.bid", "sides.call", "sides.friends",
)  # fmt: skip
FACTS: Final[Facts] = {
    **dict.fromkeys(("phase", "opener", "active", "declarer", "contract", "terms", "jokers_gone")),
    **{name: attrgetter(name) for name in _OF_RECORDS},
    "auction.calls": _calls,
}
