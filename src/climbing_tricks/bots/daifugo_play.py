"""Rules of thumb for Daifugō. Each move is valued in leads, by the hand that it leaves."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Final

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.bots.daifugo_plans import Odds, Unit, planner_for
from climbing_tricks.bots.questions import pick_cards, some_of

_OUT: Final = 100.0
_STUCK = 4.0
"""The cost of a hand that can only go out on a foul."""
_RUNS_OUT = 3.3
"""The worth of a sure way out, in which every play but the last takes its trick."""
_WINS_LEAD = 0.6
_OWN_LEAD = 0.45
_TEMPO = 0.2
_CARD = 0.04
_SPLIT = 0.6
_DANGER = 0.2
_HURRY = 1.2


def rank_moves(view: daifugo.View, rng: random.Random) -> list[daifugo.Move]:
    """Return the moves that are worth a thought, best first."""
    hand = _Hand(view)
    moves: Sequence[daifugo.Move] = view.legal_moves
    if view.decision is not None:
        moves = [*pick_cards(view, hand.worth_of_picking), *some_of(moves, rng)]
    return sorted(moves, key=hand.worth, reverse=True)


def kind_of(play: daifugo.Play) -> object:
    """Return what plays share if they differ only in their suits."""
    return play.shape, play.size, play.low, play.jokers


class _Hand:
    """One player's reckoning at one turn."""

    def __init__(self, view: daifugo.View) -> None:
        self._view = view
        self._planner = planner_for(view.rules, len(view.seating), view.is_revolution)
        self._plan = self._planner.plan(view, view.hand)
        self._unseen = view.deck - view.hand - view.face_up["pile"] - view.face_up["table"]
        self._rivals = [view.hand_sizes[p] for p in view.active if p != view.player] or [0]
        self._odds = Odds(self._unseen, self._rivals, view.is_revolution)
        self._hurry = _TEMPO + _HURRY / max(min(self._rivals), 1)

    def worth(self, move: daifugo.Move) -> float:
        if isinstance(move, daifugo.Play):
            return self._worth_of_playing(move)
        view = self._view
        if isinstance(move, daifugo.Pass):
            return self._outlook(self._plan, 0) - (_STUCK if view.table is None else 0)
        if view.decision is None:  # an extra move, which leaves the turn where it is
            flips = move.verb == "show"
            gain = self._outlook(self._plan, 0, flips) - self._outlook(self._plan, 0)
            return _OUT - 1 if gain > 1 else -_OUT - 1
        cards = move.cards
        for rank in move.ranks:
            cards |= rank.cards & view.hand
        return self.worth_of_picking(cards) + (move == ct.ACCEPT)

    def worth_of_picking(self, cards: ct.CardSet) -> float:
        """Value an answer, taking it that the player parts with their own cards or gains others."""
        view = self._view
        if view.hand <= cards:
            return _OUT
        return self._outlook(self._planner.plan(view, view.hand ^ cards), 0) + _CARD * len(cards)

    def _worth_of_playing(self, play: daifugo.Play) -> float:
        view = self._view
        unit = self._planner.unit(view, play)
        if play.size == len(view.hand):
            return -_OUT if unit.fouls[view.is_revolution] else _OUT
        worth = self._hurry + _CARD * play.size
        if unit in self._plan:
            rest: Sequence[Unit] = [other for other in self._plan if other is not unit]
        else:
            rest = self._planner.plan(view, view.hand - play.cards)
            worth -= _SPLIT * (len(rest) >= len(self._plan))
        is_reversed = view.is_reversed != unit.revolts
        hold = 1.0 if view.decision else self._odds_when(is_reversed)[unit][0]
        if play.size in self._rivals:
            worth -= _DANGER * (1 - hold)
        worth += hold * (_OWN_LEAD if view.table is None else _WINS_LEAD)
        return worth + self._outlook(rest, hold, unit.revolts)

    def _outlook(self, plan: Sequence[Unit], lead: float, flips: bool = False) -> float:
        """Value a hand, given the chance that its player leads next."""
        is_revolution = self._view.is_revolution != flips
        odds = self._odds_when(is_revolution) if flips else self._odds
        cost, through, last = 0.0, lead, None
        for unit in plan:
            hold, burden = odds[unit]
            cost += burden
            # The weakest play that is no foul comes last, and need not take its trick.
            if unit.fouls[is_revolution] or (last is not None and hold >= last):
                through *= hold
            else:
                through *= 1.0 if last is None else last
                last = hold
        return -cost + (-_STUCK if last is None else _RUNS_OUT * through)

    def _odds_when(self, is_reversed: bool) -> Odds:
        if is_reversed == self._view.is_revolution:
            return self._odds
        return Odds(self._unseen, self._rivals, is_reversed)
