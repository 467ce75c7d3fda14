"""What the rules say of every way that one trick can go: its limits and its ranking.

The search has its own masks, in which a card's *place* is its bit: 13 for each suit from the two
up to the ace, and then the jokers.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import chain
from typing import Final, NamedTuple, TypeAlias

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks._core.values import bits
from climbing_tricks._core.values.cards import CARDS, cards_of
from climbing_tricks._core.values.masks import indexes
from climbing_tricks.analysis._internals.mighty_probe import LazyTuple, Lookahead, T
from climbing_tricks.mighty._engine import candidates, limits, ranking
from climbing_tricks.mighty._engine.records import Terms, terms_of
from climbing_tricks.mighty._engine.tricks import terms_after

allowed_cards: Final = limits.allowed_cards
count: Final = bits.count

_PLACES: Final = (*(index % 4 * 13 + ranking.HEIGHTS[index] for index in range(52)), 52, 53)
CARD_AT: Final = [1 << place for place in range(54)]
_BITS: Final = [CARD_AT[place] for place in _PLACES]
_BY_PLACE: Final = sorted(CARDS, key=lambda card: _PLACES[card._index])
_MOST_PLAYS: Final = 2
"""A ranking that needs more of a trick's plays than this has too many cases to table."""

Bar: TypeAlias = tuple[int, int, int, bool]
"""A limit's ``to``, ``if_holding``, ``at_least`` and ``final``."""
Bars: TypeAlias = tuple[tuple[Bar, ...], ...]
Plays: TypeAlias = tuple[mighty.Play, ...]


class Ruling(NamedTuple):
    """What governs the rest of a trick, after its first cards."""

    limits: Bars
    """The limits on the next card, in groups from the highest priority down."""
    tiers: tuple[int, ...] = ()
    """The cards that can win, from the strongest down."""
    after: tuple[tuple[Ruling, ...], ...] = ()
    """By the next card's place, a ruling for each way to play it. Empty if this one is final."""


def to_places(cards: ct.CardSet) -> int:
    """Return the search's mask of some cards."""
    return in_places(cards._mask)


def in_places(mask: int) -> int:
    """Return one of the engine's masks as one of the search's."""
    return sum(map(_BITS.__getitem__, indexes(mask)))


def from_places(mask: int) -> ct.CardSet:
    """Return the cards in one of the search's masks."""
    return cards_of(sum([1 << _BY_PLACE[place]._index for place in indexes(mask)]))


def engine_limits(groups: Bars) -> limits.Limits:
    """Return limits in the form that :func:`allowed_cards` takes, for the search's masks."""

    def checked(to: int, held: int, least: int, final: bool) -> limits.CheckedLimit:
        limit = mighty.Limit(
            cards_of(to), "", if_holding=cards_of(held), at_least=least, final=final
        )
        return limits.CheckedLimit(None, limit)

    return tuple([tuple([checked(*bar) for bar in group]) for group in groups])


def leads_of(probe: Lookahead) -> list[mighty.Play]:
    """Return every lead that is tabled: each card, each call, and each way to name suits."""
    setup = probe.engine.setup
    leads = [mighty.Play(card) for card in setup.deck]
    leads += [mighty.Play(caller, call=True) for _, *callers in setup.callers for caller in callers]
    for joker in setup.deck.jokers:
        leads += [mighty.Play(joker, colour=True), *[mighty.Play(joker, suit) for suit in ct.Suit]]
    return leads


class Untabled(Exception):  # noqa: N818 - no error, but a reason to search slowly
    """A rule reads more than a table can hold."""


class Rulings:
    """Asks the rules about the trick of one number."""

    def __init__(self, probe: Lookahead, trump: ct.Suit | None, seats: int, number: int) -> None:
        self._probe, self._engine, self._seats = probe, probe.engine, seats
        self._start = terms_of(trump, number, True, None, 0)
        self._under = cache(self._ruling_under)
        self._tiers = cache(self._tiers_under)
        self._limits = cache(self._limits_under)

    def at_lead(self, gone: int) -> tuple[Ruling, dict[mighty.Play, Ruling]]:
        """Return the ruling before the lead, and that after each lead, if these jokers are gone.

        :raises Untabled: If the rules cannot say.
        """
        bars, game = self._limits(self._start, (), range(1)), self._game(self._start, (), range(1))
        self._probe.moment = {**self._probe.moment, "jokers_gone": lambda: gone}
        special = self._probe.certain(partial(candidates.special_leads, game))
        if bars is None or special is None:
            raise Untabled
        ways = {
            card: special.ways.get(1 << card._index, (mighty.Play(card),))
            for card in self._engine.setup.deck
        }
        leads = {way: self._after(self._start, (way,), gone) for way in chain(*ways.values())}
        if not leads.keys() <= set(leads_of(self._probe)):
            raise Untabled
        after = [dict.fromkeys([leads[way] for way in ways.get(card, ())]) for card in _BY_PLACE]
        return Ruling(bars, (), tuple(map(tuple, after))), leads

    def _after(self, terms: Terms, plays: Plays, gone: int = 0) -> Ruling:
        """Return the ruling once the last of these plays is made under those terms."""
        if terms.suit is None:
            terms = terms_after(self._engine.setup, terms, plays[-1], gone)
        return self._under(terms, plays)

    def _ruling_under(self, terms: Terms, plays: Plays) -> Ruling:
        has_suit = terms.suit is not None or terms.colour or len(plays) == self._seats
        # Most rules read no plays, and then one answer serves for every lead of a suit.
        sizes = range(1, self._seats)
        bars = _first(self._limits(terms, known, sizes) for known in ((), plays))
        if bars is None:
            raise Untabled
        if has_suit:
            tiers = _first(self._tiers(terms, known) for known in ((), plays))
            if tiers is not None:
                return Ruling(bars, tiers)
            if len(plays) >= _MOST_PLAYS:
                raise Untabled
        left = self._engine.setup.deck - ct.CardSet([play.card for play in plays])
        after = [
            (self._after(terms, (*plays, mighty.Play(card))),) if card in left else ()
            for card in _BY_PLACE
        ]
        return Ruling(bars, (), tuple(after))

    def _tiers_under(self, terms: Terms, plays: Plays) -> tuple[int, ...] | None:
        full = partial(self._trick, terms, plays, [self._seats])
        tiers = self._probe.certain(lambda: ranking.ranking_of(self._engine, full()))
        return None if tiers is None else tuple([to_places(tier) for tier in tiers if tier])

    def _limits_under(self, terms: Terms, plays: Plays, sizes: range) -> Bars | None:
        def bars() -> Bars:
            groups = limits.on_play(self._game(terms, plays, sizes))
            return tuple([tuple(map(_bar, group)) for group in groups])

        return self._probe.certain(bars)

    def _game(self, terms: Terms, plays: Plays, sizes: range) -> mighty.Context:
        self._probe.moment = {"trick": partial(self._trick, terms, plays, sizes)}
        return mighty.Context(self._probe.as_position(), None)

    def _trick(self, terms: Terms, plays: Plays, sizes: Sequence[int]) -> mighty.Trick:
        """Return a trick that begins with some plays, and has one of these numbers of cards."""

        def play(at: int) -> mighty.Play:
            return plays[at] if at < len(plays) else self._probe.refuse("plays")

        lazy = LazyTuple(play, partial(self._probe.guess, "size", sizes))
        known = {**ranking.fields_of(self._engine, terms), "plays": lazy}
        plain = mighty.Trick._knowing(self._probe, **known, powerless=ct.CardSet())
        powerless = ranking.powerless(self._engine, plain)
        return mighty.Trick._knowing(self._probe, **known, powerless=powerless)


def _first(answers: Iterable[T | None]) -> T | None:
    return next((answer for answer in answers if answer is not None), None)


def _bar(limit: limits.CheckedLimit) -> Bar:
    return in_places(limit.to), in_places(limit.if_holding), limit.at_least, limit.final
