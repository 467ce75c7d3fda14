"""Following a move, or a deal, whose outcome may rest on hidden cards."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Final, NamedTuple, Protocol

from climbing_tricks._core.following.facts import Facts, Trial
from climbing_tricks._core.following.luck import Luck
from climbing_tricks._core.following.stand_ins import Places
from climbing_tricks._core.sampling.trail import Step
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks._core.values.zones import Zone

_PATIENCE: Final = 8
"""With nothing found after this many attempts, the cards' likeliest places are not insisted on."""


class Happening(Protocol):
    """A move or a deal, which can be tried on any number of guesses."""

    def may_hold(self, wishes: Sequence[Step]) -> bool:
        """Say whether hidden cards could be placed so beforehand, for all that is known."""

    def attempt(self, wishes: Sequence[Step], luck: Luck) -> Trial | None:
        """Try it on a fresh guess that meets some wishes. Return ``None`` if it does not work."""


class _Mend(NamedTuple):
    wishes: list[Step]
    wanted: dict[int, Mask]


def holds(zone: Zone, cards: Mask) -> Step:
    """Return the wish that a zone hold some cards."""
    return Step("holds", zone, cards)


def trials(happening: Happening, facts: Facts, rng: Random) -> Iterator[Trial | None]:
    """Yield, for ever, a trial that fits the facts, or ``None`` for an attempt that failed."""
    likely: list[Step] = []
    for source, place, cards, by_chance in facts.sightings:
        zone = place if source is None else source
        if zone is not None and not by_chance and happening.may_hold([*likely, holds(zone, cards)]):
            likely.append(holds(zone, cards))
    failures = 0
    while True:
        wishes = [] if failures > _PATIENCE and failures % 2 else likely
        luck = Luck(rng, facts)
        trial = happening.attempt(wishes, luck)
        if trial and facts.fit_the_players(trial) and not facts.fit(trial):
            mend = _mend(trial, facts, luck.card_draws, rng)
            trial = mend and happening.attempt(mend.wishes, Luck(rng, facts, mend.wanted))
        trial = trial if trial and facts.fit(trial) else None
        failures = 0 if trial else failures + 1
        yield trial


def _mend(trial: Trial, facts: Facts, draws: Mapping[int, Mask], rng: Random) -> _Mend | None:
    """Work out where the sighted cards must start, to go as a trial's wrong cards went."""
    stands_for: dict[int, int] = {}
    for lacking, instead in facts.compare(trial):
        seen = [at for at in indexes(lacking) if at not in stands_for.values()]
        wrong = [at for at in indexes(instead) if at not in stands_for]
        stands_for.update(zip(rng.sample(wrong, len(wrong)), seen, strict=False))
    if not stands_for:
        return None
    moved = sum([1 << index for index in stands_for.values()])
    right = facts.stated & ~moved & ~sum([1 << index for index in stands_for])

    def mended(cards: Mask) -> Mask:
        return cards & right | sum([1 << stands_for[i] for i in indexes(cards) if i in stands_for])

    places: Places = {
        zone: mended(cards) | cards & trial.named & ~moved for zone, cards in trial.places.items()
    }
    wishes = [holds(zone, cards) for zone, cards in places.items() if cards]
    return _Mend(wishes, {number: mended(cards) for number, cards in draws.items()})
