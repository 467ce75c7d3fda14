"""``play --table``: company for a person who plays with real cards, and types what they see."""

from __future__ import annotations

import argparse
import contextlib
import os
from collections.abc import Sequence
from random import Random

import attrs

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks._cli import keyboard, saves
from climbing_tricks._cli.arguments import UsageError
from climbing_tricks._cli.files import FileError, rules_named
from climbing_tricks._cli.host import Host
from climbing_tricks._cli.matches import start
from climbing_tricks._cli.narrator import Narrator
from climbing_tricks._cli.reading import read_moves
from climbing_tricks._cli.screen import Screen
from climbing_tricks._cli.seating import ask_for_deal
from climbing_tricks._cli.sitting import PERSON, Sitting
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render.plain import printable
from climbing_tricks._render.words import game_title


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Follow a match until it ends or the person leaves, and hand over its record."""
    if args.resume is not None:
        raise UsageError("--table begins a match, so it does not go with --resume")
    names = [printable(name)[:30].strip() for name in args.table.split(",") if name.strip()]
    if names and args.players not in (None, len(names)):
        raise UsageError(f"--table names {len(names)} players, but --players says {args.players}")
    rules = rules_named("daifugo" if args.rules is None else args.rules, args.custom.rules)
    model = start(rules, players=len(names) or args.players, games=args.games, seed=0)
    screen.names = names or [f"P{player}" for player in range(len(model.seating))]
    companion = Companion(screen, Sitting([model]), args.custom.bot(args.bots), args.seed, 0)
    companion.custom = args.custom.rules
    companion.path = args.save and saves.create(args.save, [])
    keyboard.prepare()
    try:
        companion.run()
    except EOFError:
        pass
    finally:
        companion.hand_over()


@attrs.define
class Companion(Host):
    """Knows only what the person types. Its sitting is a model, for the rules and the match."""

    custom: Sequence[type[ct.Rule[ct.Move]]] = ()
    path: str | None = None
    _games: list[list[ct.View[ct.Move]]] = attrs.field(factory=list)
    """Each game's views, one for each move that the person has typed."""
    _unfinished: list[str] = attrs.field(factory=list)
    """A move that is waiting for what came of it, and the lines that say so."""

    def run(self) -> None:
        """Follow the games one after another.

        :raises EOFError: If the person leaves before the match's end.
        """
        self._narrator = Narrator(self.screen, PERSON)
        self.screen.say(phrase("table.welcome"), "bold")
        self._begin(self.sitting.state)
        while not self._view.match.is_over:
            line = keyboard.ask(self.screen)
            try:
                self._obey(line)
            except ct.ClimbingTricksError as error:
                self.screen.say(self._reason(error), "yellow")

    def hand_over(self) -> None:
        """Leave the record in its file, or else on the screen."""
        if self._games:
            self.screen.say()
            self._save("")

    @property
    def _view(self) -> ct.View[ct.Move]:
        return self._games[-1][-1]

    def _begin(self, model: ct.State[ct.Move]) -> None:
        self.screen.heading(game_title(model.rules, model.match))
        self._games.append([ask_for_deal(self.screen, model, self.custom)])
        self._tell(0)

    def _obey(self, line: str) -> None:
        command, rest = keyboard.command_in(line)
        view = self._view
        if command == "help" and rest:  # "? ?" is a move with two unseen cards
            command = None
        if command == "save":
            self._save(rest)
        elif command in ("hint", "auto", "moves") and not view.legal_moves:
            self._offer()
        elif command is not None:
            getattr(self, f"_{command}")()
        elif view.is_over and not line:
            self._begin(ct.next_game(ct.sample_state(view, Random(0))))
        elif view.is_over or not (line or view.decision or self._unfinished):
            self._offer()
        else:
            self._follow(line or "decline")

    def _follow(self, line: str) -> None:
        """Take a move, or a line that says what came of the one before."""
        is_fact = bool(self._unfinished) and ":" in line
        lines = [*self._unfinished, line] if is_fact else [line]
        try:
            view = self._after("\n".join(lines))
        except ct.MissingFactError:
            self._unfinished = lines
            raise
        told = len(self._view.history)
        self._games[-1].append(view)
        self._unfinished = []
        self._tell(told)

    def _after(self, text: str) -> ct.View[ct.Move]:
        """Follow a move. At a real table nobody says that they do not react."""
        view = self._view
        while True:
            may_skip = view.decision is not None and [*view.legal_moves[:2]] in ([], [ct.DECLINE])
            try:
                if not (may_skip and _is_pass(text)):
                    return ct.follow(view, text, names=self.screen.names)
                view = ct.follow(view, "decline")
            except (ct.IllegalMoveError, ct.NotationError) as error:
                if not may_skip:
                    raise
                try:
                    view = ct.follow(view, "decline")
                except ct.ClimbingTricksError:
                    raise error from None

    def _tell(self, told: int) -> None:
        view = self._view
        self._narrator.tell_events(view.rules, view.history[told:])
        if view.is_over:
            self._narrator.tell_result(view)
        if view.legal_moves:
            self._table()
        elif not view.match.is_over:
            self._offer()
        self._autosave()

    def _offer(self) -> None:
        view = self._view
        if view.is_over or view.legal_moves:
            Host._offer(self)
        elif view.decision is not None:
            prompt = view.decision.prompt
            self.screen.say(phrase("table.asked", player=view.turn, prompt=prompt), "cyan")
        else:
            self.screen.say(phrase("table.their-move", player=view.turn), "cyan")

    def _read(self, line: str) -> Sequence[ct.Move]:
        return read_moves(self._view, line, self.screen.names or ())

    def _adviser(self) -> bots.Bot:
        """No bot has a seat here, so one that ``--bots`` names is there to advise."""
        is_default = self.make_bot is bots.HeuristicBot
        return Host._adviser(self) if is_default else self.make_bot(seed=self.seed)

    def _auto(self) -> None:
        self._follow(str(self._hinted_move() or self.make_bot(seed=self.seed).choose(self._view)))

    def _undo(self) -> None:
        views = self._games[-1]
        if not self._unfinished and len(views) > 1:
            views.pop()
        elif not self._unfinished:
            self.screen.say(phrase("cli.no-undo"), "yellow")
            return
        self._unfinished = []
        self.screen.say(phrase("table.undone"), "yellow")
        self._tell(len(self._view.history))

    def _help(self) -> None:
        self.screen.say(phrase("table.help"))
        Host._help(self)

    def _record(self) -> list[str]:
        texts = [ct.write_game(views[-1], names=self.screen.names) for views in self._games]
        return "---\n".join(texts).splitlines()

    def _autosave(self) -> None:
        try:
            if self.path:
                saves.write(self.path, self._record())
        except FileError as error:
            self.screen.say(phrase("cli.not-saved", reason=str(error)), "yellow")

    def _save(self, name: str) -> None:
        path = os.path.expanduser(name.strip("\"'").replace("\0", ""))
        if path and os.path.realpath(path) != os.path.realpath(self.path or ""):
            self.path = saves.create(path, self._record())
        with contextlib.suppress(FileError):
            if self.path:
                saves.write(self.path, self._record())
                self.screen.say(phrase("cli.saved", path=self.path))
                return
        self.screen.say(phrase("table.record"))
        for line in self._record():
            self.screen.line(line)


def _is_pass(text: str) -> bool:
    """Say whether a line is the word for a pass, in any language, with or without its player."""
    words = {phrase("words.pass").render(lang).lower() for lang in ct.LANGUAGES}
    return not words.isdisjoint(text.partition("\n")[0].lower().split())
