"""``play``: a match against the bots."""

from __future__ import annotations

import argparse
import os
import shlex

from climbing_tricks._cli import keyboard, saves
from climbing_tricks._cli.arguments import GAMES, PROGRAM, UsageError
from climbing_tricks._cli.files import FileError, read_record, rules_named
from climbing_tricks._cli.host import Host
from climbing_tricks._cli.matches import bot_names, start
from climbing_tricks._cli.screen import Screen
from climbing_tricks._cli.sitting import PERSON, Sitting
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render.plain import printable


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Play until the match ends or the person leaves, and keep it whatever happens."""
    if args.table is not None:
        from climbing_tricks._cli import companion

        companion.run(args, screen)
        return
    make_bot = args.custom.bot(args.bots)
    sitting = _begin(args) if args.resume is None else _resume(args)
    names = bot_names(len(sitting.state.seating), screen.lang)
    names[PERSON] = printable(args.name or "")[:30].strip() or screen.words(phrase("cli.person"))
    screen.names = names
    pause = args.pause / 1000 if screen.is_terminal else 0
    keyboard.prepare()
    try:
        Host(screen, sitting, make_bot, args.seed, pause).run()
    except EOFError:
        pass
    finally:
        _keep(sitting)
        _say_goodbye(args, screen, sitting)


def _begin(args: argparse.Namespace) -> Sitting:
    rules = rules_named("daifugo" if args.rules is None else args.rules, args.custom.rules)
    sitting = Sitting([start(rules, players=args.players, games=args.games, seed=args.seed)])
    sitting.save_as(args.save)
    return sitting


def _resume(args: argparse.Namespace) -> Sitting:
    if args.players or args.games or args.rules not in (None, *GAMES):
        raise UsageError("A saved match keeps its rules, players and length: give only --resume")
    path = args.resume or saves.latest(args.rules or "*")
    sitting = Sitting(read_record(path, args.custom.rules))
    if args.rules not in (None, sitting.state.rules.game):
        raise FileError(path, f"This is a match of {sitting.state.rules.game}, not {args.rules}")
    sitting.path = path
    if args.save is not None and os.path.realpath(args.save) != os.path.realpath(path):
        sitting.save_as(args.save)
    return sitting


def _keep(sitting: Sitting) -> None:
    """Save, in the usual folder if the match's own file has stopped working."""
    try:
        sitting.save()
    except FileError as error:
        try:
            sitting.save_as(None)
        except FileError:
            raise error from None


def _say_goodbye(args: argparse.Namespace, screen: Screen, sitting: Sitting) -> None:
    path = os.path.join(os.curdir, sitting.path) if sitting.path[0] == "-" else sitting.path
    screen.say()
    if sitting.state.match.is_over:
        screen.say(phrase("cli.saved-for-replay"))
        words = ["replay", path]
    else:
        screen.say(phrase("cli.saved-for-later"))
        words = ["play", "--resume", path]
        words += ["--bots", args.bots] * (args.bots != "heuristic")
        words += [f"--name={args.name}"] * bool(args.name)
    words += [f"--custom={source}" for source in args.sources]
    words += ["--lang", args.lang] * bool(args.lang)
    quoted = (f'"{word}"' if " " in word else word for word in words)
    screen.line(f"  {PROGRAM} {' '.join(quoted) if os.name == 'nt' else shlex.join(words)}", "bold")
