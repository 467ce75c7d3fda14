# distutils: extra_compile_args = -O2
"""The trick that the search is playing: what may be played, who wins, and what to try first.

Here a *card* is a mask of one bit, a *place* is the number of that bit, a *seat* is a player's
number among those in the game, and a *turn* counts the trick's cards from 0.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from climbing_tricks.analysis._internals.mighty_rulings import allowed_cards, count
from climbing_tricks.analysis._mighty.bits import lowest_place

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.limits import Limits

# The order in which cards are tried changes only the time, but that many times over. A card's
# score is a weighted sum of its features, with the weights for its prospects in the trick. The
# weights were fitted to make the search of sampled deals small.
_LEADS = [
    # 1, point, height, trump, trump for the declarer, master, call, replies, gifts, forced, threat
    [60, 10, 1, -15, -65, -5, 0, -4, 10, 45, 5],
    [5, 10, 7, 35, 10, -60, 35, -4, 10, 10, 20],
    [15, 5, -1, -70, 10, -100, 0, -4, 0, 70, 0],
]
_FOLLOWS = [
    # takes, point, height, trump, master, points taken, length, top, point under threat
    [-15, 75, -2, -60, -135, 0, -2, -30, -30],
    [80, 20, 0, -20, -65, 55, 0, 0, -20],
    [45, -40, -1, -65, -130, 0, 0, 0, 0],
    [0, -40, -2, -50, -150, 0, -6, -30, 0],
]
_DECISIVE = 1000
_SUITS = [0x1FFF, 0x1FFF << 13, 0x1FFF << 26, 0x1FFF << 39, 3 << 52]


class Step:
    """A ruling as a table."""

    def __init__(
        self, limits: Limits, strengths: list[int], after: tuple[tuple[Step, ...], ...] | None
    ) -> None:
        self.limits = limits
        self.strengths = strengths
        self.after = after
        """By the next card's place, the step after each way to play it; ``None`` if it stays."""
        self.trumps = 0
        """Before a lead, the cards that beat any plain suit."""
        self.masters = 0
        """Before a lead, the few cards that do so from a tier of their own, such as the mighty."""


class OpenTrick:
    """One of the tricks that are left. The search plays it over and over."""

    def __init__(self, size: int, point_cards: int) -> None:
        if not 2 <= size <= 8:  # compiled, nothing else guards the arrays
            raise ValueError("a trick has from 2 to 8 cards")
        self.size = size
        self.point_cards = point_cards
        self.live = 0
        """The cards that were in the hands when the trick began."""
        self.trumps = self.masters = 0
        """Those of the next trick, for which a player would keep them."""
        self.needs = [0] * 2
        """The points with which the defenders, and the declarer's side, settle the search."""
        # By turn
        self.seats = [0] * 8
        self.teams = [0] * 8
        """1 for the declarer's side, and 0 for the defenders."""
        self.hands = [0] * 8
        self.allowed = [0] * 8
        self.places = [0] * 8
        self._tops = [0] * 8
        self._plain_tops = [0] * 8
        self._scores = [0] * 432
        # What the players after some turn can do, as `_look_ahead` last found it
        self._ours = self._theirs = self._their_master = 0

    def allow(self, turn: int, step: Step) -> None:
        """Work out what may be played at a turn."""
        self.allowed[turn] = allowed_cards(self.hands[turn], step.limits, 1)

    def govern(self, first: int, step: Step) -> None:
        """Work out what the players may play under a step, from the ``first`` turn on."""
        for turn in range(first, self.size):
            self.allow(turn, step)
            cards = self.allowed[turn]
            self._plain_tops[turn] = _strongest(cards & ~self.masters, step)
            self._tops[turn] = max(self._plain_tops[turn], _strongest(cards & self.masters, step))

    def winner(self, turns: int, step: Step) -> int:
        """Return the turn that is winning after so many. Of equal cards the earlier wins."""
        best = 0
        for turn in range(1, turns):
            if step.strengths[self.places[turn]] > step.strengths[self.places[best]]:
                best = turn
        return best

    def likeliest(self, turn: int, cards: int) -> int:
        """Return the place of the card to try next, among some that have been scored."""
        best = lowest_place(cards)
        while cards := cards & (cards - 1):
            if self._scores[54 * turn + lowest_place(cards)] > self._scores[54 * turn + best]:
                best = lowest_place(cards)
        return best

    def score_leads(self, cards: int, start: Step) -> None:
        """Score some leads, each by the best way to lead it."""
        assert start.after is not None
        governing = None
        replies = gifts = forced = 0
        while cards:
            card, place = cards & -cards, lowest_place(cards)
            cards ^= card
            self._scores[place] = -_DECISIVE
            for step in start.after[place]:
                if step is not governing:
                    governing = step
                    self.govern(1, step)
                    self._look_ahead(0)
                    replies = gifts = forced = 0
                    for turn in range(1, self.size):
                        if self.teams[turn] == self.teams[0]:
                            gifts += self.allowed[turn] & self.point_cards != 0
                        else:
                            replies += count(self.allowed[turn])
                            forced += self.allowed[turn] & ~self.point_cards == 0
                strength, point = step.strengths[place], card & self.point_cards != 0
                prospect = 0 if strength >= self._theirs else 1 if self._ours > self._theirs else 2
                is_threatened = self._their_master > max(strength, self._ours)
                weights = _LEADS[prospect]
                score = (
                    weights[0]
                    + weights[1] * point
                    + weights[2] * (place % 13)
                    + (weights[3] + weights[4] * self.teams[0]) * (card & self.trumps != 0)
                    + weights[5] * (card & self.masters != 0)
                    + weights[6] * (step is not start.after[place][0])
                    + weights[7] * replies
                    + weights[8] * gifts
                    + weights[9] * forced
                    + weights[10] * is_threatened
                )
                if prospect < 2 and not is_threatened:
                    score += _DECISIVE * (point + gifts + forced >= self.needs[self.teams[0]])
                self._scores[place] = max(self._scores[place], score)

    def score_follows(self, turn: int, cards: int, step: Step, table: int) -> None:
        """Score some cards that can be played to those on the ``table``."""
        self._look_ahead(turn)
        winner = self.winner(turn, step)
        best, points = step.strengths[self.places[winner]], count(table & self.point_cards)
        ours = max(
            self._ours if self._ours > best else 0, best * (self.teams[winner] == self.teams[turn])
        )
        is_ours = ours > 0 and ours >= self._theirs
        while cards:
            card, place = cards & -cards, lowest_place(cards)
            cards ^= card
            strength, point = step.strengths[place], card & self.point_cards != 0
            takes, suit = strength > best, _SUITS[place // 13]
            prospect = 0 if is_ours else 3 if not takes else 1 if strength >= self._theirs else 2
            is_threatened = self._their_master > max(strength, best, self._ours)
            weights = _FOLLOWS[prospect]
            score = (
                (weights[0] + weights[5] * points) * takes
                + (weights[1] + weights[8] * is_threatened) * point
                + weights[2] * (place % 13)
                + weights[3] * (card & self.trumps != 0)
                + weights[4] * (card & self.masters != 0)
                + weights[6] * count(self.hands[turn] & suit)
                + weights[7] * (self.live & suit & -card & ~self.hands[turn] & ~table == 0)
            )
            if prospect < 2 and not is_threatened:
                score += _DECISIVE * (points + point >= self.needs[self.teams[turn]])
            self._scores[54 * turn + place] = score

    def _look_ahead(self, turn: int) -> None:
        """Find the strongest cards that each side can play after a turn."""
        self._ours = self._theirs = self._their_master = 0
        for later in range(turn + 1, self.size):
            if self.teams[later] == self.teams[turn]:
                self._ours = max(self._ours, self._plain_tops[later])
            else:
                self._theirs = max(self._theirs, self._plain_tops[later])
                self._their_master = max(self._their_master, self._tops[later])


def _strongest(cards: int, step: Step) -> int:
    strongest = 0
    while cards:
        strongest = max(strongest, step.strengths[lowest_place(cards)])
        cards &= cards - 1
    return strongest
