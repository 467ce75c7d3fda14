# distutils: extra_compile_args = -O2
"""The quick search of the tricks, which asks whether the declarer's side reaches a target.

Each answer comes with the cards whose rank *mattered* to it: those that won a trick from a card of
their own run, and all above them in that run. The lower cards of a run could change hands among
themselves without changing the answer. So only one of them is tried, and the answer is remembered
for all the positions that differ only in them. Bridge solvers call this partition search.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from climbing_tricks import COMPILED
from climbing_tricks.analysis._internals.mighty_rulings import CARD_AT, count
from climbing_tricks.analysis._mighty.bits import lowest_place
from climbing_tricks.analysis._mighty.cards import Beaters, Runs
from climbing_tricks.analysis._mighty.trick import OpenTrick, Step

if TYPE_CHECKING:
    from collections.abc import Sequence

    from climbing_tricks.analysis._budget import Budget
    from climbing_tricks.analysis._internals.mighty_layout import Layout
    from climbing_tricks.analysis._mighty.tabled import Terms

_BEYOND = 1_000_000
_BYTES = 200 if COMPILED else 350
"""About what one :class:`Known` takes, with its key."""
_CARDS = [*CARD_AT]


class Known:
    """A bound on the points to come, wherever the cards that matter have the same owners.

    The masks are *packed*: they have a bit for each card in the hands, with the lowest card first.
    """

    __slots__ = ("bound", "fours", "is_least", "matter", "older", "ones", "twos")

    bound: int
    is_least: bool
    matter: int
    ones: int
    """With ``twos`` and ``fours``, the binary digits of each card's seat."""
    twos: int
    fours: int
    older: Known | None


class Solver:
    """Searches the positions that some hands can come to, and remembers what it finds."""

    def __init__(self, terms: Terms, hands: Sequence[int], budget: Budget) -> None:
        self._size, self._side, self._joiners = len(hands), terms.side, terms.joiners
        self._point_cards, self._per_trick = terms.point_cards, terms.per_trick
        self._starts, self._claims, self._budget = terms.outlook.starts, terms.claims, budget
        self._tricks = tuple(
            [OpenTrick(len(hands), terms.point_cards) for _ in terms.outlook.starts]
        )
        self._runs = tuple([Runs(ends, hands) for ends in terms.outlook.ends])
        self._ever, self._when_led = Beaters(terms.outlook.ever), Beaters(terms.outlook.when_led)
        self._bars, self._strong = terms.outlook.bars, terms.outlook.strong
        self._hands, self._extras, self._piles = [0] * 8, [0] * 8, [0] * 8
        self._owners, self._side_cards = [0] * 54, 0
        for seat in range(self._size):
            self._hands[seat] = cards = hands[seat]
            self._extras[seat] = terms.extras[seat]
            self._side_cards |= cards * (self._side >> seat & 1)
            while cards:
                self._owners[lowest_place(cards)] = seat
                cards &= cards - 1
        self._known: dict[object, Known] = {}
        self._visits = self._matter = self._least = self._most = self._piled = 0
        self._table = self._left = 0
        self.choice = 0
        """The card with which the player to move last had their way."""

    def bounds(self, layout: Layout) -> tuple[int, int]:
        """Return the fewest and the most points that can come, whatever is played."""
        for seat in range(self._size):
            self._piles[seat] = 0
            self._pile(seat, layout.piles[seat] * (self._joiners >> seat & 1))
        return self._least, self._most + self._points(sum(layout.hands), len(layout.numbers))

    def reach(self, layout: Layout, step: Step, target: int) -> int:
        """Return a bound on the points to come: a lower one if that is the target or more.

        :param step: What governs the open trick after its plays so far.
        """
        least, most = self.bounds(layout)
        if not least < target <= most:
            return least if target <= least else most
        left, gone, self._table = len(layout.numbers), layout.gone, sum(layout.cards)
        self._left = left
        trick = self._begin(left, layout.leader % self._size, sum(layout.hands), gone, target)
        for turn in range(min(len(layout.cards), self._size)):
            trick.places[turn] = lowest_place(layout.cards[turn])
        if not layout.cards:
            return self._lead(trick, left, gone, target)
        trick.govern(len(layout.cards), step)
        return self._play(
            trick, self._runs[gone], step, len(layout.cards), self._table, left, gone, target
        )

    def _pile(self, seat: int, points: int) -> None:
        """Add to the points that a seat would bring to the side, by taking the last trick."""
        self._piles[seat] += points
        self._least = self._most = self._extras[seat] + self._piles[seat]
        self._piled = 0
        for other in range(self._size):
            self._least = min(self._least, self._extras[other] + self._piles[other])
            self._most = max(self._most, self._extras[other] + self._piles[other])
            self._piled = 64 * self._piled + self._piles[other]

    def _points(self, cards: int, tricks: int) -> int:
        return count(cards & self._point_cards) + self._per_trick * tricks

    def _begin(self, left: int, leader: int, live: int, gone: int, target: int) -> OpenTrick:
        """Set up the trick that is played when so many are left."""
        trick, later = self._tricks[left - 1], self._starts[max(left - 2, 0)][gone]
        trick.live, trick.trumps, trick.masters = live, later.trumps, later.masters
        trick.needs[0] = self._most + self._points(live, left) - target + 1
        trick.needs[1] = target - self._least
        seat = leader
        for turn in range(self._size):
            trick.seats[turn], trick.teams[turn] = seat, self._side >> seat & 1
            trick.hands[turn] = self._hands[seat] & live
            seat = seat + 1 if seat + 1 < self._size else 0
        return trick

    def _assured(self, team: int, left: int, leader: int, live: int, gone: int, target: int) -> int:
        """Return the bound that a team's sure winners give. The others can win only the rest."""
        ours = live & (self._side_cards if team else ~self._side_cards)
        sure = self._ever.unbeaten(ours & self._strong, live & ~ours)
        hand, cashed = self._hands[leader] & live, 0
        if hand & ours and not hand & self._bars:
            cashed = self._when_led.unbeaten(hand, live & ~hand)
        tricks = left
        for seat in range(self._size if sure | cashed else 0):
            tricks = min(tricks, left - count(self._hands[seat] & (sure | cashed)))
        if tricks == left:
            return -_BEYOND if team else _BEYOND
        lost = self._per_trick * tricks
        for seat in range(self._size):
            lost += min(tricks, self._points(self._hands[seat] & live & ~(sure | cashed), 0))
        bound = self._least + self._points(live, left) - lost if team else self._most + lost
        if (bound >= target) == team:
            runs = self._runs[gone]
            matter = runs.outranking(sure, live & ~ours)
            self._matter = matter | runs.outranking(cashed, live & ~hand)
        return bound

    def _recall(self, left: int, leader: int, live: int, gone: int, target: int) -> int:
        """Search from the start of a trick, unless the answer is plain or known."""
        # A claim would cut sure winners off, and a seat that may yet join counts for both teams.
        for team in range(self._joiners != 0, 2 if self._claims is None else 0):
            value = self._assured(team, left, leader, live, gone, target)
            if (value >= target) == team:
                return value
        runs = self._runs[gone]
        shape = ones = twos = fours = 0
        cards = live
        while cards:
            owner = self._owners[lowest_place(cards)]
            shape += runs.weights[lowest_place(cards)]
            ones, twos = ones + ones + (owner & 1), twos + twos + (owner >> 1 & 1)
            fours = fours + fours + (owner >> 2)
            cards &= cards - 1
        key: object = 32 * shape + 4 * leader + gone
        if self._piled:
            key = key, self._piled
        known = newest = self._known.get(key)
        while known is not None:
            differ = known.ones ^ ones | known.twos ^ twos | known.fours ^ fours
            if not differ & known.matter and known.is_least == (known.bound >= target):
                self._matter = runs.unpacked(known.matter, live)
                return known.bound
            known = known.older

        value = self._lead(self._begin(left, leader, live, gone, target), left, gone, target)
        self._known[key] = known = Known.__new__(Known)
        known.bound, known.is_least, known.older = value, value >= target, newest
        known.ones, known.twos, known.fours = ones, twos, fours
        known.matter = runs.packed(self._matter, live)
        self._visits += 1
        if self._visits % 256 == 0:
            self._budget.reserve(256 * _BYTES)
            self._budget.check()
        return value

    def _lead(self, trick: OpenTrick, left: int, gone: int, target: int) -> int:
        """Search every lead, and then a claim of the rest."""
        start = self._starts[left - 1][gone]
        trick.allow(0, start)
        value = self._play(trick, self._runs[gone], start, 0, 0, left, gone, target)
        seat, wants_more = trick.seats[0], trick.teams[0]
        if self._claims is not None and (value >= target) != wants_more:
            claimed = self._extras[seat] + self._piles[seat]
            claimed += self._points(trick.live, left) * ((self._side | self._joiners) >> seat & 1)
            is_better = claimed > value if wants_more else claimed < value
            if is_better and self._claims(seat, trick.hands[0], trick.live, left):
                return claimed
        return value

    def _play(
        self,
        trick: OpenTrick,
        runs: Runs,
        step: Step,
        turn: int,
        table: int,
        left: int,
        gone: int,
        target: int,
    ) -> int:
        """Search the cards of one turn, when those of the ``table`` have been played."""
        if turn == self._size:
            return self._collect(trick, runs, step, table, left, gone, target)
        # Of a series of cards with nobody else's between them, the lowest stands for all.
        choices, cards, others = 0, trick.allowed[turn], trick.live & ~trick.hands[turn]
        allowed = cards
        while cards:
            choices |= cards & -cards
            cards &= ~runs.series(cards & -cards, others)
        if choices & (choices - 1):
            if turn:
                trick.score_follows(turn, choices, step, table)
            else:
                trick.score_leads(choices, step)

        wants_more = trick.teams[turn]
        best, matter, cards = -_BEYOND if wants_more else _BEYOND, 0, choices
        while cards:
            trick.places[turn] = place = trick.likeliest(turn, cards)
            card, mattered = _CARDS[place], 0
            for way in range(1 if step.after is None else len(step.after[place])):
                after = step
                if step.after is not None:
                    after = step.after[place][way]
                    trick.govern(turn + 1, after)
                value = self._play(trick, runs, after, turn + 1, table | card, left, gone, target)
                if (value >= target) == wants_more:
                    if left == self._left and table == self._table:
                        self.choice = card
                    return value
                best = max(best, value) if wants_more else min(best, value)
                mattered |= self._matter
            matter |= mattered
            cards &= ~card if mattered & card else mattered | ~runs.of[place]

        # A card stands for its series only in positions that have the same series.
        while choices and choices != allowed:
            card = choices & -choices
            if matter & allowed & runs.series(card, others):
                matter |= runs.from_up(card)
            choices ^= card
        self._matter = matter
        return best

    def _collect(
        self,
        trick: OpenTrick,
        runs: Runs,
        step: Step,
        table: int,
        left: int,
        gone: int,
        target: int,
    ) -> int:
        """Give a full trick to its winner, and search on."""
        turn = trick.winner(self._size, step)
        seat, card, live = trick.seats[turn], _CARDS[trick.places[turn]], trick.live & ~table
        points, rivals = self._points(table, 1), table & ~card
        won, joins = points * trick.teams[turn], self._joiners >> seat & 1
        if joins:
            self._pile(seat, points)
        least, most = self._least, self._most + self._points(live, left - 1)
        if left == 1:
            least = most = self._extras[seat] + self._piles[seat]
        if least < target - won <= most:
            value = self._recall(left - 1, seat, live, gone | table >> 52, target - won)
        else:
            value, self._matter = least if target - won <= least else most, 0
            if self._least == self._most and not self._joiners:  # only the winner's side matters
                rivals &= ~self._side_cards if trick.teams[turn] else self._side_cards
        if joins:
            self._pile(seat, -points)
        if rivals & runs.of[trick.places[turn]]:
            self._matter |= runs.from_up(card)
        return won + value
