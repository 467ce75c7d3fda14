"""Making a record's moves, with the passes and declines that it leaves out."""

from __future__ import annotations

import contextlib
import functools
from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice
from typing import Final

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.engine.flow import is_legal, moves_at
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import advance_or_resign, why_not_resign
from climbing_tricks._core.play import parse_move, why_illegal
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import begin
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import ClimbingTricksError, IllegalMoveError
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import DECLINE, Move
from climbing_tricks._core.values.reading import AmbiguousMoveError
from climbing_tricks._core.values.resignation import Resignation
from climbing_tricks._records.written.cards import words_in
from climbing_tricks._records.written.chance import Stated, latest_events
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.outline import (
    Draw,
    Due,
    Out,
    Outline,
    Resigning,
    Seen,
    Step,
    Turn,
)
from climbing_tricks._records.written.tricks import is_lead_due

_LATER_VERBS: Final = {
    "auction": {"kill", "contract", "discard", "friend"},
    "contract": {"discard", "friend"},
    "discard": {"friend"},
}
"""For each phase of Mighty whose last moves may be left out, the words that show it to be over."""


class Replay:
    """A game that is being played from its outline.

    :param never_played: Gives the cards that no trick holds, for a discard that is left out.
    """

    def __init__(
        self,
        outline: Outline,
        rules: RuleSet[Move],
        origin: Origin,
        never_played: Callable[[], int],
    ) -> None:
        self._outline, self._never_played = outline, never_played
        self._chance = Stated(outline.steps)
        self._is_lead_due = True
        self.position = self._chance.run(functools.partial(begin, rules, origin, self._chance))

    def play(self) -> None:
        """Go through every step. If a result is given, whoever is left at the end passes."""
        outline = self._outline
        steps = deque(outline.steps)
        while steps:
            step = self._next_of(steps)
            with at_line(step.line, outline.names):
                self._take(step)
        if stated := outline.facts.get("result") or outline.facts.get("scores"):
            with at_line(stated.line, outline.names):
                while self._skip():
                    pass
        for step in self._chance.left:
            with at_line(step.line):
                raise fault("no-chance")

    def _next_of(self, steps: deque[Step]) -> Step:
        """Take the next step. At a table, answers such as tributes come in no fixed order."""
        position = self.position
        if position.question is not None and not is_legal(position, DECLINE):
            for at, step in enumerate(islice(steps, position.engine.players)):
                if not isinstance(step, Turn) or step.player is None or step.part is not None:
                    break
                if step.player == position.turn:
                    del steps[at]
                    return step
        return steps.popleft()

    def _take(self, step: Step) -> None:
        position = self.position
        match step:
            case Turn(text="all pass"):
                self._pass_round()
            case Turn():
                self._make(self._find(step))
            case Resigning(player=player):
                if refusal := why_not_resign(position, player):
                    raise IllegalMoveError(refusal)
                self._make(Resignation(player))
            case Due(player=player):
                self._wait_for(player)
            case Out(player=player) if player in position.still_playing():
                raise fault("not-out", player=player)
            case Seen() if missing := step.cards.known & ~self._cards_seen(step):
                raise fault("not-seen", cards=cards_of(missing))
            # It is no draw, but says what lies there, as for whoever gets the last few cards.
            case Draw(target=int() | str() as target) if step in self._chance.left:
                if not step.cards.known & ~position.cards_in(target):
                    self._chance.left.remove(step)

    def _pass_round(self) -> None:
        """Let everybody pass, to the end of the auction or of the trick."""
        while getattr(self.position, "phase", None) in ("deal", "auction") or not self._is_lead_due:
            due = self.position.turn
            if due is None:
                return
            if not self._skip():
                raise fault("cannot-pass", player=due)

    def _cards_seen(self, step: Seen) -> int:
        seen = self.position.cards_in(step.place)
        for event in latest_events(self.position):
            if step.place in (getattr(event, "target", None), getattr(event, "zone", None)):
                seen |= (getattr(event, "cards", None) or cards_of(0))._mask
        return seen

    def _find(self, turn: Turn) -> Move:
        """Return a written move, having made the unwritten ones before it."""
        if turn.is_unseen:
            raise fault("unseen")
        while turn.is_first and turn.part == "trick" and not self._is_lead_due:
            if self.position.turn is not None and not self._skip():
                raise fault("trick-goes-on", player=self.position.turn)
            self._is_lead_due |= self.position.turn is None
        is_follow = turn.part == "trick" and not turn.is_first and not self._is_lead_due
        # If no player can make the move, the reason to give is that of whoever holds its cards.
        first_error, is_settled = None, False
        while True:
            if turn.player is not None:
                self._wait_for(turn.player, first_error)
            try:
                move = self._read(turn)
            except ClimbingTricksError as error:
                is_asked = self.position.question is not None
                if not self._may_be_for_later(turn, error):
                    raise
                if not is_settled and not is_asked:
                    is_settled = self._holds_the_cards(turn)
                    first_error = error if is_settled else first_error or error
                if not self._skip() or (is_follow and self._is_lead_due):
                    raise first_error or error from None
            else:
                is_play = isinstance(move, self.position.engine.game.play_type)
                if is_play and is_follow and self._is_lead_due:
                    raise fault("trick-is-over")
                return move

    def _read(self, turn: Turn) -> Move:
        """Return the legal move that a text means here."""
        position = self.position
        state, legal = hold(position), () if position.turn is None else moves_at(position)
        # A rule's own move need not be one that the reader of typed input can tell apart.
        exact = [move for move in legal if str(move) == turn.text] if type(legal) is tuple else []
        move: Move = exact[0] if exact else parse_move(state, turn.text)
        if position.question is not None and is_legal(position, DECLINE):
            is_pass = move == DECLINE and "pass" in words_in(turn.text)
            is_early = turn.part == "auction" and isinstance(move, mighty.Bid | mighty.Pass)
            if is_pass or (is_early and getattr(position, "phase", None) == "deal"):
                raise fault("answer-first", player=position.turn, prompt=position.question.prompt)
        if refusal := why_illegal(state, move):
            raise IllegalMoveError(refusal)
        return move

    def _may_be_for_later(self, turn: Turn, error: ClimbingTricksError) -> bool:
        """Say whether a text that fails here may be meant for after a move that is left out."""
        position = self.position
        if position.turn is None or isinstance(error, AmbiguousMoveError):
            return False
        if position.question is not None:
            return True
        phase = getattr(position, "phase", None)
        if phase not in _LATER_VERBS:
            return True
        return turn.part == "trick" or bool(_LATER_VERBS[phase] & {*words_in(turn.text)})

    def _holds_the_cards(self, turn: Turn) -> bool:
        """Say whether the player who is due has the cards of a play, so that it is theirs."""
        position = self.position
        if position.turn is not None and position.question is None:
            with contextlib.suppress(ClimbingTricksError):
                cards = parse_move(hold(position), turn.text).cards._mask
                return not cards & ~position.hand(position.turn)
        return False

    def _wait_for(self, player: int, error: ClimbingTricksError | None = None) -> None:
        while self.position.turn != player:
            due = self.position.turn
            if due is None:
                raise error or fault("game-over")
            question = self.position.question
            if not self._skip():
                if question is not None:
                    raise fault("answer-first", player=due, prompt=question.prompt)
                raise error or fault("not-their-turn", player=player, due=due)

    def _skip(self) -> bool:
        """Make the move that a record need not write down, if there is one here."""
        for move in self._unwritten():
            if is_legal(self.position, move):
                self._make(move)
                return True
        return False

    def _unwritten(self) -> Iterable[Move]:
        position = self.position
        if position.turn is None:
            return ()
        if position.question is not None:
            return (DECLINE,)
        state = hold(position)
        if not isinstance(state, mighty.State):
            return (daifugo.PASS,)
        if state.phase == "discard":
            return (mighty.Discard(cards_of(position.hand(position.turn) & self._never_played())),)
        return (mighty.PASS,) if state.contract is None else (state.contract,)

    def _make(self, move: Move) -> None:
        before = self.position
        self.position = self._chance.run(
            functools.partial(advance_or_resign, before, move, self._chance)
        )
        for event in latest_events(self.position):
            self._is_lead_due = is_lead_due(self._is_lead_due, event, before.engine.game.play_type)
