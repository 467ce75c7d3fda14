"""Which cards may go to a trick of Mighty, and who wins it, with no help from the library.

Cards and moves are strings in the library's notation: "AS", "JK=H", "3C call".
"""

from dataclasses import dataclass

RANKS = "23456789TJQKA"
SUITS = "SHDC"
JOKER_SUITS = {"JK": "SC", "JR": "HD"}


@dataclass
class House:
    """The rules that bear on tricks. The defaults are those of the standard game."""

    mighty: tuple = ("AS", "AD")  # the second serves when the first one's suit is trump
    jokers: int = 1
    other_needs_colour: bool = True
    calls: bool = True
    caller: tuple = ("3C", "3S")
    red_caller: tuple = ("3H", "3D")
    call_on_first: bool = False
    call_after_joker: bool = False
    shield: bool = True
    called_keeps_power: bool = False
    trump_ban: str | None = "not-led"
    unless_only: str = "trumps"
    joker_names_trump: bool = True
    joker_first: str = "powerless"
    joker_last: str = "powerless"
    mighty_first: str = "full-power"
    mighty_last: str = "full-power"
    play_early: bool = True
    second_card: str | None = None


def suit_of(card):
    return None if card in JOKER_SUITS else card[1]


class Tricks:
    def __init__(self, house, trump, count):
        self.house, self.trump, self.count = house, trump, count
        self.mighty = self.serving(house.mighty)
        self.number = 1
        self.moves = []  # this trick's
        self.played = set()

    def serving(self, pair):
        return pair[1] if suit_of(pair[0]) == self.trump else pair[0]

    def joker_called_by(self, card):
        callers = [self.serving(self.house.caller), self.serving(self.house.red_caller)]
        return dict(zip(callers[: self.house.jokers], JOKER_SUITS, strict=False)).get(card)

    @property
    def cards(self):
        return [move[:2] for move in self.moves]

    @property
    def called(self):
        is_call = self.moves and self.moves[0].endswith("call")
        return self.joker_called_by(self.cards[0]) if is_call else None

    def limit(self, card, number):
        """What the first or the last trick does to the mighty or a joker."""
        house = self.house
        if card in JOKER_SUITS:
            return {1: house.joker_first, self.count: house.joker_last}.get(number, "full-power")
        if card == self.mighty:
            return {1: house.mighty_first, self.count: house.mighty_last}.get(number, "full-power")
        return "full-power"

    def has_power(self, card):
        if card == self.called and not self.house.called_keeps_power:
            return False
        return self.limit(card, self.number) == "full-power"

    def is_powerless_joker(self, card):
        return card in JOKER_SUITS and not self.has_power(card)

    def first_printed_suit(self):
        return next(filter(None, map(suit_of, self.cards)), None)

    def suit_to_follow(self):
        lead = self.moves[0]
        return lead[-1] if "=" in lead else self.first_printed_suit()

    def suit_that_wins(self):
        if self.house.second_card == "sets-winning-suit" and self.is_powerless_joker(self.cards[0]):
            return self.first_printed_suit()
        return self.suit_to_follow()

    def playable(self, hand):
        """Narrow the hand by each duty in turn, passing over any that would leave no card."""
        cards = set(hand)
        duties = [self.in_time(hand)]
        if self.called in hand:  # a call overrides both the led suit and the bans
            duties.append({self.called, self.mighty} if self.house.shield else {self.called})
        else:
            duties += [self.following(hand), self.unbarred(hand) & self.no_trumps(hand)]
        for duty in duties:
            cards = cards & duty or cards
        return cards

    def in_time(self, hand):
        barred = {card for card in hand if self.limit(card, self.count) == "not-played"}
        is_due = self.house.play_early and 0 < self.count - self.number <= len(barred)
        return barred if is_due else hand

    def following(self, hand):
        suit = self.moves and self.suit_to_follow()
        follow = {card for card in hand if suit and suit_of(card) == suit}
        return follow | {self.mighty, *JOKER_SUITS} if follow else hand

    def unbarred(self, hand):
        bars = ["not-played"] if self.moves else ["not-played", "not-led"]
        return {card for card in hand if self.limit(card, self.number) not in bars}

    def no_trumps(self, hand):
        house = self.house
        if self.number > 1 or self.trump is None or house.trump_ban is None:
            return hand
        if self.moves and (house.trump_ban == "not-led" or self.suit_to_follow() == self.trump):
            return hand
        others = {card for card in hand if suit_of(card) != self.trump}
        excused = {
            "trumps": set(),
            "trumps-and-jokers": {*JOKER_SUITS},
            "trumps-jokers-and-mighty": {*JOKER_SUITS, self.mighty},
        }[house.unless_only]
        return hand if others <= excused else others

    def legal(self, hand):
        cards = self.playable(hand)
        return cards if self.moves else {move for card in cards for move in self.leads(card)}

    def leads(self, card):
        house = self.house
        if card in JOKER_SUITS:
            if house.second_card == "sets-suit" and not self.has_power(card):
                return [card]
            suits = JOKER_SUITS[card] if house.jokers == 2 else SUITS
            barred = self.trump if self.number == 1 and not house.joker_names_trump else None
            return [f"{card}={suit}" for suit in suits if suit != barred]
        joker = self.joker_called_by(card)
        is_time = (1 if house.call_on_first else 2) <= self.number < self.count
        if (
            house.calls
            and is_time
            and joker
            and (house.call_after_joker or joker not in self.played)
        ):
            return [card, f"{card} call"]
        return [card]

    def winning_card(self):
        cards, led = self.cards, self.suit_that_wins()
        jokers = [card for card in cards if card in JOKER_SUITS and self.has_power(card)]
        high, low = jokers, []
        if self.house.jokers == 2:
            colour = self.trump or led
            high = [joker for joker in jokers if colour in JOKER_SUITS[joker]]
            low = [joker for joker in jokers if joker not in high]
            if self.house.other_needs_colour:
                low = [joker for joker in low if led in JOKER_SUITS[joker]]

        def falling(suit):
            of_suit = [card for card in cards if suit and suit_of(card) == suit]
            return sorted(of_suit, key=lambda card: -RANKS.index(card[0]))

        mighty = [card for card in cards if card == self.mighty and self.has_power(card)]
        unfollowed = cards[1 if self.house.second_card == "wins-if-unfollowed" else 0]
        return [*mighty, *high, *falling(self.trump), *low, *falling(led), unfollowed][0]

    def take(self):
        """End the trick, and return the place in it of the card that wins."""
        place = self.cards.index(self.winning_card())
        self.played |= set(self.cards)
        self.moves = []
        self.number += 1
        return place
