"""Rules of thumb for Mighty's tricks. Each card is valued in points, won now or kept for later."""

from __future__ import annotations

import functools
from typing import Final, TypeAlias

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.bots._masks import BIT, mask
from climbing_tricks.bots._mighty_table import (
    HEIGHT,
    HIGHER,
    SUITS,
    Led,
    Rankings,
    Table,
    following,
    led_by,
)

Sides: TypeAlias = tuple[mighty.Side, ...]

# The weights were tuned by self-play. A pair is for a defender, and for the declarer's side.
# First, what a card is worth if it is kept.
_MIGHTY: Final = (3.1, 3.7)
_JOKER: Final = (2.2, 1.6)
_TRUMP: Final = 0.7
_TOP_TRUMP: Final = 1.4
_TOP: Final = (0.3, 0.5)
_POINT: Final = (0.5, 0.65)
_LENGTH: Final = 0.07  # for each card of its suit, so that short suits go first
# What a trick is worth beyond the points in it.
_LEAD: Final = (0.25, 0.5)
_LATER: Final = 0.33  # for each card still to come
# What a lead does beyond its trick.
_DRAWS_TRUMPS: Final = 1.5
_HELPS_DECLARER: Final = -0.8
_CALLS_JOKER: Final = 1.6
# What is assumed of the others.
_SPENDS: Final = (0.4, 0.25)  # the chance that the mighty or a joker is played to this trick
_DECLARER: Final = 2.5  # how much likelier the declarer is to hold those, or a trump


def rank_plays(view: mighty.View, trick: mighty.Trick) -> list[mighty.Move]:
    """Return the legal moves of a turn in a trick, best first."""
    table = Table(view, trick, lambda: view, {})
    turn = _Turn(table, mask(view.hand), mask(view.discard), view.sides)

    def worth(move: mighty.Move) -> float:
        if isinstance(move, mighty.Play):
            return turn.worth(move)
        return 100 if isinstance(move, ct.Choice) and move.verb == "claim" else -100

    return sorted(view.legal_moves, key=worth, reverse=True)


def kind_of(view: mighty.View, play: mighty.Play) -> object:
    """Return what plays share if they are of one suit and value, with no rival card between."""
    card = play.card
    if card.suit is None or card == view.mighty or play.call or view.trick is None:
        return play
    rivals = mask(view.deck - view.hand - view.discard - view.played | view.trick.cards)
    return card.suit, card in view.setup.point_cards, rivals & SUITS[card.suit] & HIGHER[BIT[card]]


def play_on(state: mighty.State, known: Rankings) -> mighty.State:
    """Play every seat for as long as there are only cards to play, with hardly any views.

    Each seat still goes by what it could know.
    """
    if (trick := state.trick) is None:
        return state
    view = ct.view(state, None)
    table, sides = Table(view, trick, lambda: ct.view(state, None), known), view.sides
    hands, discard = [mask(hand) for hand in state.hands], mask(state.zones["discard"])
    while (player := state.turn) == table.waiting[0] and table.remaining >= 0:
        moves = ct.legal_moves(state)
        if type(move := moves[-1]) is not mighty.Play:
            break
        if len(moves) > 1:
            hand, buried = hands[player], discard * (player == table.declarer)
            seen = _with_own(sides, player, (hand | buried) & table.called, table.called)
            plays = [play for play in moves if type(play) is mighty.Play]
            move = max(plays, key=_Turn(table, hand, buried, seen).worth)
        card = table.add(move)
        hands[player] &= ~card
        state = ct.apply(state, move)
        if card & table.called or not (table.called or table.cards or "unknown" not in sides):
            sides = ct.view(state, None).sides
    return state


@functools.lru_cache(maxsize=1024)
def _with_own(sides: Sides, player: int, held: int, called: int) -> Sides:
    """Add to what a spectator knows of the sides what a player's own cards say."""
    rest: mighty.Side = "defender" if held and held == called else "unknown"
    own: mighty.Side = "friend" if held else "defender" if called else "unknown"
    return tuple(
        side if side != "unknown" else own if other == player else rest
        for other, side in enumerate(sides)
    )


@functools.lru_cache(maxsize=1024)
def _allies(sides: Sides, player: int) -> tuple[bool, list[float], list[float]]:
    """Return whether a player attacks, and each one's chance to be an ally, or a hidden friend."""
    hidden = 1 / max(sides.count("unknown"), 2)
    attack = [1 if s in ("declarer", "friend") else hidden * (s == "unknown") for s in sides]
    holders = [side in ("unknown", "friend") for side in sides]
    called = [holds / (sum(holders) or 1) for holds in holders]
    if attack[player] == 1:
        return True, attack, called
    return False, [1 - chance for chance in attack], called


@functools.lru_cache(maxsize=4096)
def _shares(playing: tuple[int, ...], void: int, likely: int | None, spare: float) -> list[float]:
    """Return each player's chance to hold an unseen card, given the hands' worth held by nobody."""
    room = [
        (player in playing and not void >> player & 1) * (_DECLARER if player == likely else 1)
        for player in range(max(playing) + 1)
    ]
    return [each / ((sum(room) + spare) or 1) for each in room]


class _Turn:
    """One player's reckoning at one turn."""

    def __init__(self, table: Table, hand: int, buried: int, sides: Sides) -> None:
        self._table, self._hand = table, hand
        self._player, self._later = player, later = table.waiting[0], table.waiting[1:]
        self._unseen = unseen = table.unplayed & ~(hand | buried)
        self._plain = unseen & ~table.wild
        self._attacks, self._ally, self._friend = _allies(sides, player)
        pot = (table.cards & table.points).bit_count() if table.points else 2
        self._pot = pot + _LATER * len(later) + _LEAD[self._attacks] * (table.remaining > 0)
        self._chances: dict[tuple[float, int, object], float] = {}
        if later:
            held = (len(table.active) - 1) * table.remaining + len(later)
            size, spare = table.remaining + 1, max(unseen.bit_count() - held, 0)
            self._spare = spare / size
            spare = max(spare - table.buried, 0)  # nobody buries good cards
            void = 1 << player | table.voids[table.trump]
            self._trumps = _shares(table.active, void, table.declarer, spare / size)
            self._wilds = _shares(table.active, 1 << player, table.declarer, spare / size)

    def worth(self, play: mighty.Play) -> float:
        table, card, side = self._table, play.card, self._attacks
        bit, beaters = BIT[card], table.beaters(play)
        led = table.led or led_by(play)
        if (winner := table.winner) is None or bit & beaters[table.best]:
            ours, threats = 1.0, beaters[bit] & self._unseen
        else:
            ours, threats = self._ally[winner], beaters[table.best] & self._unseen
        if threats and self._later:
            if (key := (ours, threats, led)) not in self._chances:
                self._chances[key] = self._chance(ours, threats, led)
            ours = self._chances[key]
        point = bit & table.points > 0
        worth = ours * (self._pot + point)
        if card.suit is None:  # under most rules a joker is no use in the last trick
            worth -= _JOKER[side] if table.remaining > 1 else -1
        elif bit == table.mighty:
            worth -= _MIGHTY[side]
        else:
            own = SUITS[card.suit]
            top = 0.4 ** (self._plain & own & HIGHER[bit]).bit_count()
            worth -= 0.005 * HEIGHT[card.rank] + _POINT[side] * point
            if card.suit is table.trump:
                worth -= _TRUMP + _TOP_TRUMP * top
            else:
                worth -= _TOP[side] * top + _LENGTH * (self._hand & own).bit_count()
        if play.call:
            worth += self._worth_of_calling(table.callers.get(card, 0))
        if winner is None and table.trump in led:
            worth += self._worth_of_leading_trumps()
        return worth

    def _chance(self, ours: float, threats: int, suits: Led) -> float:
        """Return the chance that our side takes the trick, from the chance that it is winning."""
        table, ally, trumps, led = self._table, self._ally, self._trumps, following(suits)
        if plain := threats & self._plain:
            higher, ruffs = (plain & led).bit_count(), (plain & ~led).bit_count()
            unseen, shares = (self._plain & led).bit_count(), trumps
            if suits != (table.trump,):
                void = table.voids[suits[0]] & table.voids[suits[-1]] if suits else 0
                shares = _shares(table.active, 1 << self._player | void, None, self._spare)
            for player in self._later:
                lacks = 1 - shares[player]
                beats = 1 - lacks**higher + lacks**unseen * (1 - (1 - trumps[player]) ** ruffs)
                ours += beats * (ally[player] - ours)
        if wild := threats & table.wild:
            called, others = wild & table.called > 0, (wild & ~table.called).bit_count()
            spends = _SPENDS[self._attacks]
            for player in self._later:
                ours += spends * others * self._wilds[player] * (ally[player] - ours)
                ours += spends * called * self._friend[player] * (self._attacks - ours)
        return ours

    def _worth_of_calling(self, joker: int) -> float:
        """Call a joker that is likely to be the other side's."""
        table = self._table
        if not joker & self._unseen:
            return -0.01
        # A declarer who does not ask for the joker often has it, so the friend leaves it alone.
        is_ours = self._attacks and (self._player != table.declarer or joker & table.called)
        return -100 if is_ours else _CALLS_JOKER

    def _worth_of_leading_trumps(self) -> float:
        if not self._attacks:
            return _HELPS_DECLARER
        share = sum([self._trumps[player] * (1 - self._ally[player]) for player in self._later])
        theirs = share * (self._plain & SUITS[self._table.trump]).bit_count()
        return _DRAWS_TRUMPS * (min(theirs, 2) - 0.5) / 1.5
