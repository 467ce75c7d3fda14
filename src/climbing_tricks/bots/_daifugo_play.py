"""Rules of thumb for Daifugō. Each move is valued in leads, by the hand that it leaves."""

from __future__ import annotations

import random
from collections.abc import Sequence
from typing import Final

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.bots._daifugo_plans import Odds, Plan, Planner, Unit, planner_for
from climbing_tricks.bots._masks import cards_in, mask
from climbing_tricks.bots._questions import pick_cards, some_of, spread

_MANY: Final = 40  # more legal moves than this are thinned out first
_TOO_MANY: Final = 200  # of more than this, only the plan and a sample are weighed
_SAMPLE: Final = 8
_HUGE_HAND: Final = 30
_OUT: Final = 100.0
_STUCK: Final = 8.0  # a hand that can only go out on a foul
# These were tuned by self-play.
_RUNS_OUT: Final = 3.3  # a sure way out, in which every play but the last takes its trick
_WINS_LEAD: Final = 0.6
_KEEPS_LEAD: Final = 0.45
_TEMPO: Final = 0.2  # playing rather than passing
_HURRY: Final = 1.2  # more of that, when a rival is down to one card
_CARD: Final = 0.04
_SPLIT: Final = 0.6  # breaking up a set
_DANGER: Final = 0.2  # a play that a rival could go out on


def rank_moves(view: daifugo.View, rng: random.Random) -> list[daifugo.Move]:
    """Return the moves that are worth a thought, best first."""
    planner, hand = planner_for(view.rules, len(view.seating)), mask(view.hand)
    rivals = tuple([view.hand_sizes[player] for player in view.active if player != view.player])
    turn = _Turn(planner, hand, _unplayed(view) & ~hand, rivals, view)

    def worth(move: daifugo.Move) -> float:
        if isinstance(move, daifugo.Play):
            return turn.putting(planner[move], is_reaction=view.decision is not None)
        if isinstance(move, daifugo.Pass):
            return turn.passing()
        if view.decision is None:  # an extra move, which leaves the turn where it is
            return _OUT - 1 if move.verb == "show" and turn.wants_revolution() else -_OUT - 1
        named = sum(mask(rank.cards) for rank in move.ranks) & hand
        return turn.picking(mask(move.cards) | named) + (move == ct.ACCEPT)

    moves = view.legal_moves
    if view.decision is not None:
        moves = [*pick_cards(view, lambda cards: turn.picking(mask(cards))), *some_of(moves, rng)]
    elif len(moves) > (2 * _SAMPLE if planner.has_many_rules else _TOO_MANY):
        planned = [move for cards in turn.planned() for move in view.moves_for(cards_in(cards))[:1]]
        moves = [*dict.fromkeys([*planned, *spread(moves, _SAMPLE)])]
    elif len(moves) > _MANY:
        moves = turn.likely(moves, may_split=True)
    return sorted(moves, key=worth, reverse=True)


def kind_of(play: daifugo.Play) -> object:
    """Return what plays share if they differ only in their suits."""
    return play.shape, play.size, play.low, play.jokers


def play_on(state: daifugo.State) -> daifugo.State:
    """Play every seat up to the end or the next question, with no views, as they cost too much.

    Each seat still goes by what it could know. It skips moves that are seldom the best.
    """
    planner = planner_for(state.rules, len(state.seating))
    unplayed = _unplayed(ct.view(state, None))
    hands = [mask(hand) for hand in state.hands]
    while (player := state.turn) is not None:
        moves = ct.legal_moves(state)
        if isinstance(move := moves[-1], ct.Choice):
            break
        if len(moves) > 1:
            hand = hands[player]
            rivals = tuple([other.bit_count() for other in hands if other and other != hand])
            moves = moves if type(moves) is tuple else spread(moves, _MANY)
            move = _Turn(planner, hand, unplayed & ~hand, rivals, state).quick_move(moves)
        if isinstance(move, daifugo.Play):
            cards = planner[move].cards
            if cards & ~hands[player]:  # a rule has moved cards
                break
            hands[player] ^= cards
            unplayed &= ~cards
        state = ct.apply(state, move)
    return state


def _unplayed(view: daifugo.View) -> int:
    return mask(view.deck) & ~sum(map(mask, view.face_up.values()))


class _Turn:
    """One player's reckoning at one turn."""

    def __init__(
        self,
        planner: Planner,
        hand: int,
        unseen: int,
        rivals: tuple[int, ...],
        game: daifugo.View | daifugo.State,
    ) -> None:
        self._planner, self._hand, self._unseen, self._rivals = planner, hand, unseen, rivals
        self._is_lead = game.table is None
        self._is_revolution, self._is_reversed = game.is_revolution, game.is_reversed
        self._plan = planner.plan(hand)
        self._odds = Odds(unseen, rivals, self._is_revolution)
        self._tempo = _TEMPO + _HURRY / (min(rivals, default=1) or 1)

    def planned(self) -> list[int]:
        """Return the whole hand, and the cards of each play in the plan."""
        return [self._hand, *[unit.cards for unit in self._plan]]

    def likely(self, moves: Sequence[daifugo.Move], may_split: bool) -> list[daifugo.Move]:
        """Thin out the plays: keep those of the plan, and perhaps one of each other kind."""
        planned, kinds = {unit.play for unit in self._plan}, set()
        kept: list[daifugo.Move] = []
        for move in moves:
            if type(move) is not daifugo.Play:
                kept.append(move)
            elif move in planned or (may_split and kind_of(move) not in kinds):
                kinds.add(kind_of(move))
                kept.append(move)
        return kept or list(moves[:_MANY])

    def quick_move(self, moves: Sequence[daifugo.Move]) -> daifugo.Move:
        """Return the best of the likely plays and the pass."""
        best, most = moves[0], -2 * _OUT
        for move in self.likely(moves, may_split=not self._is_lead or len(self._plan) < 4):
            worth = (
                self.putting(self._planner[move]) if type(move) is daifugo.Play else self.passing()
            )
            if worth > most:
                best, most = move, worth
        return best

    def passing(self) -> float:
        return self._outlook(self._plan, 0) - _STUCK * self._is_lead

    def wants_revolution(self) -> bool:
        return self._outlook(self._plan, 0, flips=True) > self._outlook(self._plan, 0) + 1

    def picking(self, cards: int) -> float:
        """Value an answer, taking it that the player parts with their own cards or gains others."""
        if cards == self._hand:
            return _OUT
        return self._outlook(self._plan_for(self._hand ^ cards), 0) + _CARD * cards.bit_count()

    def putting(self, unit: Unit, is_reaction: bool = False) -> float:
        if unit.cards == self._hand:
            return -_OUT if unit.fouls[self._is_revolution] else _OUT
        size, rest = unit.play.size, self._plan
        worth = self._tempo + _CARD * size
        if unit not in rest:
            rest = self._plan_for(self._hand & ~unit.cards)
            worth -= _SPLIT * (len(rest) >= len(self._plan))
        hold = 1.0 if is_reaction else self._odds_when(self._is_reversed != unit.revolts)[unit][0]
        if size in self._rivals:
            worth -= _DANGER * (1 - hold)
        worth += hold * (_KEEPS_LEAD if self._is_lead else _WINS_LEAD)
        return worth + self._outlook(rest, hold, unit, unit.revolts)

    def _plan_for(self, hand: int) -> Plan:
        """Return the plan for the hand after a move. At a huge table, planning anew is too slow."""
        if self._planner.has_many_rules or self._hand.bit_count() > _HUGE_HAND:
            return self._planner.patched(self._plan, hand)
        return self._planner.plan(hand)

    def _outlook(
        self, plan: Sequence[Unit], lead: float, without: Unit | None = None, flips: bool = False
    ) -> float:
        """Value a hand, given the chance that its player leads next."""
        is_revolution = self._is_revolution != flips
        odds = self._odds_when(is_revolution) if flips else self._odds
        cost, through, last = 0.0, lead, 2.0
        for unit in plan:
            if unit is not without:
                hold, burden = odds[unit]
                cost += burden
                # The weakest play that is no foul comes last, and need not take its trick.
                if hold < last and not unit.fouls[is_revolution]:
                    hold, last = 1.0 if last > 1 else last, hold
                through *= hold
        return (-_STUCK if last > 1 else _RUNS_OUT * through) - cost

    def _odds_when(self, is_reversed: bool) -> Odds:
        if is_reversed == self._is_revolution:
            return self._odds
        return Odds(self._unseen, self._rivals, is_reversed)
