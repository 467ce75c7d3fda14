"""Sampled deals of Mighty, weighted by what the bids and the plays imply.

A network has learnt from self-play where each unseen card tends to lie. The weights hold only for
these very inputs: after any change to them, run ``python -m training`` again.
"""

from __future__ import annotations

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from typing import Final, NamedTuple, TypeAlias

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.bots import _internals
from climbing_tricks.bots._masks import BIT, mask
from climbing_tricks.bots._mighty_hands import Trumps, above, cards_of_suit, suit_of
from climbing_tricks.bots._mighty_sight import Sight
from climbing_tricks.bots._mighty_table import SUITS, following
from climbing_tricks.bots._network import ONE
from climbing_tricks.bots._weights import shipped

Place: TypeAlias = int | str
"""A player's hand, or a face-down zone."""
Sign: TypeAlias = tuple[str, int]
"""Something that is true of a place, and the cards that it has a bearing on."""

_ALL: Final = (1 << 54) - 1
_PLACES: Final = "declarer friend defender unknown out discard elsewhere room"
_CALLS: Final = "bids-it bids-high bids-no-trump bids passes passes-cheaply"
_LEADS: Final = "leads leads-it leads-lower leads-higher leads-trumps calls"
_FOLLOWS: Final = "plays-it sheds-it plays-lower plays-higher overspends wins"
_CHANCES: Final = "declines declines-last declines-points feeds starves feeds-any starves-any"
SIGNS: Final = {
    sign: at
    for at, sign in enumerate(
        f"{_PLACES} {_CALLS} {_LEADS} {_FOLLOWS} {_CHANCES}".split()
        + [f"{sign} to the attack" for sign in _CHANCES.split()]
        + ["wins to the attack"]
    )
}
_SWAPS_A_CARD: Final = 4
_SETTLING: Final = 5
"""How many samples' worth of swaps it takes to forget where the cards were first put."""
_REUSES: Final = 16


class Riddle(NamedTuple):
    """An unseen card that may lie in several places, with the network's inputs."""

    card: int
    inputs: bytearray
    places: dict[Place, bytearray]


def riddles(view: mighty.View, sight: Sight) -> Iterator[Riddle]:
    """Yield the cards whose place the viewer does not know."""
    room, signs, pen = _internals.room_for_cards(view), _signs(view, sight.trumps), sight.pen
    played = len(view.played)
    for index in range(54):
        card = 1 << index
        places = {place: bytearray(len(SIGNS)) for place, may in room.items() if may & card}
        if len(places) < 2:
            continue
        for place, inputs in places.items():
            for at, cards in signs[place]:
                if cards & card:
                    inputs[at] = min(inputs[at] + ONE // 2, 255)
        sight.write_card(index, cards_of_suit(suit_of(index)))
        pen.one_of((above(index) & sight.terms.deck).bit_count() if index < 52 else -1, 8)
        pen.flag(view.declarer is None)
        pen.number(played / 20)
        for cards in sight.trumps.mighty, mask(ct.JOKERS), sight.trumps.trumps, above(index), _ALL:
            pen.flag(bool(sight.called & cards))
        yield Riddle(card, pen.take(), places)


def cards_by_place(state: mighty.State) -> dict[Place, int]:
    """Return the cards in each hand and zone, as masks."""
    places: list[tuple[Place, ct.CardSet]] = [*enumerate(state.hands), *state.zones.items()]
    return {place: mask(cards) for place, cards in places}


def _signs(view: mighty.View, trumps: Trumps) -> dict[Place, list[tuple[int, int]]]:
    found: list[tuple[Place, Sign]] = [*_signs_of_auction(view)]
    sizes: list[tuple[Place, int]] = [*enumerate(view.hand_sizes), *view.zone_sizes.items()]
    for place, size in sizes:
        kind = view.sides[place] if isinstance(place, int) else place
        found.append((place, (kind if kind in _PLACES.split() else "elsewhere", _ALL)))
        found += [(place, ("room", _ALL))] * min(size.bit_length(), 5)
    for trick in *view.tricks, *filter(None, [view.trick]):
        found += _signs_of_trick(view, trick, trumps)
    signs = defaultdict(list)
    for place, (sign, cards) in found:
        signs[place].append((SIGNS[sign], cards))
    return signs


def _signs_of_auction(view: mighty.View) -> Iterator[tuple[Place, Sign]]:
    is_open = True
    for player, call in view.auction:
        if isinstance(call, mighty.Pass):
            yield player, ("passes-cheaply" if is_open else "passes", _ALL)
            continue
        is_open = False
        yield player, ("bids", _ALL)
        yield player, ("bids-it", SUITS[call.trump]) if call.trump else ("bids-no-trump", _ALL)
    if view.declarer is not None and view.contract is not None:
        for _ in range(view.setup.lowest_bid, view.contract.number):
            yield view.declarer, ("bids-high", _ALL)


def _signs_of_trick(
    view: mighty.View, trick: mighty.Trick, trumps: Trumps
) -> Iterator[tuple[Place, Sign]]:
    """Yield what each play says, mostly of the cards that could have been played in its place."""
    led, beaters, pot, side = following(trick.suits), _ALL, 0, ""
    for at, (player, play) in enumerate(zip(trick.players, trick.plays, strict=False)):
        card = BIT[play.card]
        suit = 0 if card & trumps.wild else SUITS[play.card.suit]
        higher = above(card.bit_length() - 1) & suit
        lower, playable = suit & ~higher, led | trumps.wild if card & led else _ALL
        signs = [("plays-it", suit)]
        if at == 0:
            signs += [("leads", _ALL), ("leads-it", led), ("calls", _ALL * play.call)]
            signs += [("leads-lower", higher), ("leads-higher", lower)]
            signs.append(("leads-trumps", _ALL * bool(led & trumps.trumps)))
        elif card & beaters:
            signs += [("overspends", beaters & (lower if suit else ~trumps.wild))]
            signs.append((f"wins{side}", _ALL))
        else:
            signs += [("plays-lower", higher), ("plays-higher", lower), ("sheds-it", suit & ~led)]
            is_last, chances = at == len(trick.players) - 1, playable & beaters
            signs += [(f"declines{side}", chances), (f"declines-last{side}", chances * is_last)]
            signs += [(f"declines-points{side}", chances)] * pot
            gift = "feeds" if card & trumps.points else "starves"
            others = ~trumps.points if card & trumps.points else trumps.points
            signs += [(f"{gift}{side}", playable & others), (f"{gift}-any{side}", _ALL)]
        yield from ((player, sign) for sign in signs)
        pot += bool(card & trumps.points)
        if card & beaters:
            cuts = 0 if card & trumps.trumps else trumps.trumps
            beaters = trumps.wild | higher | cuts if suit else trumps.mighty & ~card
            side = " to the attack" * (view.sides[player] in ("declarer", "friend"))


class LikelyDeals:
    """Draws states that fit a view, by swapping unseen cards about in a sample (Metropolis)."""

    def __init__(self, view: mighty.View, sight: Sight, rng: random.Random) -> None:
        self._view, self._rng, self._called = view, rng, sight.called
        rate = shipped("mighty-deals")["places"].rate
        self._odds = {
            card: dict(zip(places, map(math.exp, rate(inputs, [*places.values()])), strict=True))
            for card, inputs, places in riddles(view, sight)
        }
        self._states = self._draw()

    def sample(self) -> mighty.State:
        """Return the next state.

        :raises SamplingError: If no state fits the view.
        """
        return next(self._states)

    def _draw(self) -> Iterator[mighty.State]:
        while True:
            state = ct.sample_state(self._view, self._rng)
            held = cards_by_place(state)
            fixed = 0 if _internals.is_friend_hidden(state) else self._called
            cards = [card for card in self._odds if not card & fixed]
            places = [next(place for place in held if held[place] & card) for card in cards]
            held = {place: held[place] & ~sum(cards) for place in places}
            self._swap(cards, places, _SETTLING)
            for _ in range(_REUSES):
                self._swap(cards, places, 1)
                moved = dict(held)
                for card, place in zip(cards, places, strict=True):
                    moved[place] |= card
                likely = _internals.rearranged(state, moved)
                # A house rule may let hidden cards decide which moves are legal.
                yield likely if ct.legal_moves(likely) == ct.legal_moves(state) else state

    def _swap(self, cards: list[int], places: list[Place], rounds: int) -> None:
        odds, chance, count = [self._odds[card] for card in cards], self._rng.random, len(cards)
        for step in range(rounds * _SWAPS_A_CARD * count):
            one, other = step % count, int(chance() * count)
            here, there = places[one], places[other]
            if here != there:
                before = odds[one].get(here, 0) * odds[other].get(there, 0)
                if odds[one].get(there, 0) * odds[other].get(here, 0) > chance() * before:
                    places[one], places[other] = there, here
