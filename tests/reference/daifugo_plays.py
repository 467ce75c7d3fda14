"""Every way to read some cards as a play of Daifugō, found by trying each subset of a hand.

This is slow and plain on purpose, and imports nothing from the library. Cards are strings, a rank
is its index in RANKS, and rules are a dict of options by rule id, as in a rule file.
"""

from itertools import combinations
from typing import NamedTuple

RANKS = "3456789TJQKA2"
SUITS = "SHDC"
JOKERS = ("JK", "JR")
BELOW_THREE, ABOVE_TWO = -1, 13


class Play(NamedTuple):
    shape: str
    cards: tuple
    ranks: tuple  # one a card, rising; empty for jokers on their own
    declared: tuple = ()  # what each joker stands for, JK first

    @property
    def naturals(self):
        return [card for card in self.cards if card not in JOKERS]

    @property
    def jokers(self):
        return [card for card in JOKERS if card in self.cards]

    @property
    def suits(self):
        return {card[1] for card in [*self.naturals, *self.declared]}

    @property
    def is_mixed(self):
        return self.shape != "group" and len(self.suits) > 1

    @property
    def words(self):
        """The play in move notation, in no order."""
        if not self.declared:
            return frozenset(self.cards)
        stand_ins = map("=".join, zip(self.jokers, self.declared, strict=True))
        return frozenset([*self.naturals, *stand_ins])


def rank_of(card):
    return RANKS.index(card[0])


def card_at(rank, suit):
    return {BELOW_THREE: "-", ABOVE_TWO: "+", **dict(enumerate(RANKS))}[rank] + suit


def groups(cards, naturals, rules):
    if len({card[0] for card in naturals}) > 1:
        return
    if len(cards) > (rules.get("jokers", {}).get("largest_group") or 6):
        return
    ranks = (rank_of(naturals[0]),) * len(cards) if naturals else ()
    if naturals and len(cards) <= 4 and rules.get("suit-lock", {}).get("joker_starts"):
        missing = [card_at(ranks[0], suit) for suit in SUITS]
        missing = [card for card in missing if card not in naturals]
        for declared in combinations(missing, len(cards) - len(naturals)):
            yield Play("group", cards, ranks, declared)
    else:
        yield Play("group", cards, ranks)


def runs(cards, naturals, usable):
    """Yield each run of consecutive usable ranks that the cards fill, with its jokers' ranks."""
    held = {rank_of(card) for card in naturals}
    if len(held) < len(naturals):
        return
    for start in usable:
        run = tuple(range(start, start + len(cards)))
        if held <= set(run) <= usable:
            yield run, [rank for rank in run if rank not in held]


def sequences(cards, naturals, options, deck_ranks, is_reversed):
    if len(cards) < options["shortest"]:
        return
    if options["same_suit"] and len({card[1] for card in naturals}) > 1:
        return
    beyond = {
        "no": set(),
        "strong-end": {BELOW_THREE if is_reversed else ABOVE_TWO},
        "both": {BELOW_THREE, ABOVE_TWO},
    }[options["past_the_ends"]]
    suit = min(naturals, key=rank_of)[1]
    for run, gaps in runs(cards, naturals, deck_ranks | beyond):
        yield Play("sequence", cards, run, tuple(card_at(rank, suit) for rank in gaps))


def emperors(cards, naturals, options, deck_ranks):
    if len(cards) != 4 or (len(naturals) < 4 and not options["with_jokers"]):
        return
    missing = [suit for suit in SUITS if all(card[1] != suit for card in naturals)]
    if len(naturals) + len(missing) != 4:
        return
    for run, gaps in runs(cards, naturals, deck_ranks):
        yield Play("emperor", cards, run, tuple(map(card_at, gaps, missing)))


def every_play(hand, rules, players, is_reversed):
    is_short_deck = "two-player-deck" in rules and players == 2
    deck_ranks = {RANKS.index(rank) for rank in ("345JQKA2" if is_short_deck else RANKS)}
    for size in range(1, len(hand) + 1):
        for cards in combinations(hand, size):
            naturals = [card for card in cards if card not in JOKERS]
            yield from groups(cards, naturals, rules)
            if "sequences" in rules:
                yield from sequences(cards, naturals, rules["sequences"], deck_ranks, is_reversed)
            if "emperor" in rules:
                yield from emperors(cards, naturals, rules["emperor"], deck_ranks)
