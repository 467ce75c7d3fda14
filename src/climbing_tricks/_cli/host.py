"""Running the table for one person: the bots' moves, the prompt and its commands."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Sequence

import attrs

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks._cli import hints, keyboard, offers
from climbing_tricks._cli.files import FileError
from climbing_tricks._cli.narrator import Narrator, is_redeal
from climbing_tricks._cli.reading import read_moves
from climbing_tricks._cli.rules import show_sheet
from climbing_tricks._cli.screen import Screen
from climbing_tricks._cli.sitting import PERSON, Sitting
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render.board import board_of
from climbing_tricks._render.printout import hand_line, seat_lines
from climbing_tricks._render.words import game_title


@attrs.define
class Host:
    """Moves a match on. All that it shows comes from the person's own view and events."""

    screen: Screen
    sitting: Sitting
    make_bot: Callable[..., bots.Bot]
    seed: int | None
    pause: float
    _narrator: Narrator = attrs.field(init=False)
    _readings: Sequence[ct.Move] = attrs.field(default=(), init=False)
    """The moves that the last typed move could mean, for a number to pick from."""
    _has_chosen: bool = attrs.field(default=False, init=False)
    """Whether the person has had a say in this game."""
    _hinted: tuple[ct.View[ct.Move], ct.Move] | None = attrs.field(default=None, init=False)
    """The latest hint, with the view that it was for."""

    def run(self) -> None:
        """Play to the match's end.

        :raises EOFError: If the person leaves before it.
        """
        self._narrator = Narrator(self.screen, PERSON)
        self._welcome()
        while not (state := self.sitting.state).match.is_over:
            if state.turn is None:
                if is_redeal(state.outcome) and self._has_chosen:
                    self._deal()
                else:
                    self._converse()
            elif state.turn != PERSON:
                self._wait()
                self._move(self._choice_of(self.make_bot, state.turn))
            elif len(moves := ct.legal_moves(state)) == 1:
                self._wait()
                self._move(moves[0], was_forced=True)
            else:
                self._converse()

    @property
    def _view(self) -> ct.View[ct.Move]:
        return ct.view(self.sitting.state, PERSON)

    def _welcome(self) -> None:
        state = self.sitting.state
        self.screen.say(phrase(f"cli.about-{state.rules.game}"), "bold")
        self.screen.say(phrase("cli.welcome"))
        if state.move_number == 0:
            self._narrator.tell(state)
        else:
            self._log()
            if state.is_over:
                self._narrator.tell_result(self._view)

    def _wait(self) -> None:
        if self.pause and ct.DECLINE not in ct.legal_moves(self.sitting.state):
            time.sleep(self.pause)

    def _choice_of(self, make_bot: Callable[..., bots.Bot], player: int) -> ct.Move:
        """Ask a new bot each time, so that neither undoing nor resuming changes a seeded match."""
        view = ct.view(self.sitting.state, player)
        moment = f"{self.seed}/{view.match.game_number}/{view.move_number}"
        move: ct.Move = make_bot(seed=None if self.seed is None else moment).choose(view)
        if refusal := ct.why_illegal(self.sitting.state, move):  # its words may name a hidden card
            raise ct.ClimbingTricksError(f"Bot {player} chose an illegal move ({refusal.code})")
        return move

    def _move(self, move: ct.Move, *, was_forced: bool = False) -> None:
        self.sitting.go_to(ct.apply(self.sitting.state, move))
        self._narrator.tell(self.sitting.state, was_forced=was_forced)

    def _deal(self) -> None:
        self._has_chosen = False
        self.sitting.go_to(ct.next_game(self.sitting.state))
        self._narrator.tell(self.sitting.state)

    def _converse(self) -> None:
        """Take lines until one of them moves the match."""
        state, self._readings = self.sitting.state, ()
        self._autosave()
        self._table()
        while self.sitting.state is state:
            line = keyboard.ask(self.screen)
            try:
                self._obey(line)
            except ct.ClimbingTricksError as error:
                self.screen.say(self._reason(error), "yellow")
        self._autosave()

    def _obey(self, line: str) -> None:
        command, rest = keyboard.command_in(line)
        if command == "save":
            self._save(rest)
        elif self.sitting.state.is_over and not line:
            self._deal()
        elif self.sitting.state.is_over and command in (None, "hint", "auto", "moves"):
            self._offer()
        elif command is not None:
            getattr(self, f"_{command}")()
        elif not line:
            self._offer()
        elif line.isdecimal() and len(line) < 3 and 1 <= int(line) <= len(self._readings):
            self._choose([self._readings[int(line) - 1]])
        else:
            self._readings = ()
            self._choose(self._read(line))

    def _read(self, line: str) -> Sequence[ct.Move]:
        return read_moves(self.sitting.state, line, self.screen.names or ())

    def _choose(self, moves: Sequence[ct.Move]) -> None:
        if len(moves) == 1:
            self._has_chosen = True
            self._move(moves[0])
            return
        self._readings = moves[: offers.FEW]
        self.screen.say(phrase("cli.which"), "cyan")
        for number, move in enumerate(self._readings, 1):
            self.screen.say(f"{number}) {self.screen.words(move.label)}", indent=2)

    def _reason(self, error: ct.ClimbingTricksError) -> str:
        words = error.message(self.screen.lang, self.screen.names)
        rules = self.sitting.state.rules
        if isinstance(error, ct.IllegalMoveError) and (rule := error.refusal.rule) is not None:
            return self._narrator.with_rule(rules, rule, words)
        return words

    def _spell(self, move: ct.Move) -> str:
        """Write a move in the person's words if they can be typed back, and else in notation."""
        words = self.screen.words(move.label)
        try:
            return words if self._read(words) == (move,) else str(move)
        except ct.ClimbingTricksError:
            return str(move)

    def _autosave(self) -> None:
        try:
            self.sitting.save()
        except FileError as error:
            self.screen.say(phrase("cli.not-saved", reason=str(error)), "yellow")

    def _offer(self) -> None:
        view = self._view
        if view.is_over:
            self.screen.say(phrase("cli.next-game"), "cyan")
            return
        if view.decision is not None:
            self.screen.say(view.decision.prompt, "bold cyan")
        self.screen.say(offers.summary(view, self._spell), "cyan")

    # The commands

    def _table(self) -> None:
        view, say, words = self._view, self.screen.say, self.screen.words
        say()
        if not view.is_over:
            board = board_of(view)
            head, *seats = seat_lines(view, board, lambda text: self.screen.fit(words(text)))
            if view.phase not in ("contract", "discard", "friend"):  # the seats do not change
                say(head, "dim")
                for line in seats:
                    say(line)
            if board.facts:
                say(" · ".join(map(words, board.facts)), "yellow")
            if words(board.caption):
                say(board.caption)
            if view.hand:
                say(hand_line(view), "bold")
        self._offer()

    def _hint(self) -> None:
        view = self._view
        move, values = hints.advice(self._adviser(), view)
        self._hinted = view, move
        self.screen.say(phrase("cli.hint", move=self._spell(move)), "cyan")
        if len(values) > 1:
            each = [f"{self._spell(move)} ({value:.1f})" for move, value in values.items()]
            self.screen.say(phrase("cli.hint-values", moves=" · ".join(each)), "dim")

    def _adviser(self) -> bots.Bot:
        return hints.ADVISER(seed=self.seed)

    def _auto(self) -> None:
        self._choose([self._hinted_move() or self._choice_of(bots.HeuristicBot, PERSON)])

    def _hinted_move(self) -> ct.Move | None:
        return self._hinted[1] if self._hinted and self._hinted[0] == self._view else None

    def _moves(self) -> None:
        self.screen.say(offers.listing(self._view.legal_moves, self._spell, offers.MANY))

    def _undo(self) -> None:
        self.screen.say(phrase("cli.undone" if self.sitting.undo() else "cli.no-undo"), "yellow")

    def _log(self) -> None:
        view, narrator = self._view, Narrator(self.screen, PERSON, is_brief=True)
        self.screen.heading(game_title(view.rules, view.match))
        narrator.tell_events(view.rules, view.history)
        narrator.flush()

    def _rules(self) -> None:
        show_sheet(self.screen, self.sitting.state.rules)

    def _save(self, name: str) -> None:
        path = os.path.expanduser(name.strip("\"'").replace("\0", ""))
        if path and os.path.realpath(path) != os.path.realpath(self.sitting.path):
            self.sitting.save_as(path)
        self.sitting.save()
        self.screen.say(phrase("cli.saved", path=self.sitting.path))

    def _help(self) -> None:
        self.screen.say(phrase("cli.help-cards"))
        self.screen.say(phrase(f"cli.help-{self.sitting.state.rules.game}"))
        rows = [(keyboard.name_of(name), phrase(f"cli.{name}-use")) for name in keyboard.COMMANDS]
        self.screen.table(rows, has_head=False)

    def _quit(self) -> None:
        raise EOFError
