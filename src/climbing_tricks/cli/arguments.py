"""The commands and their arguments. Each command is run by the module of its name."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Callable
from typing import Any, Final, NoReturn

import climbing_tricks as ct
from climbing_tricks.cli.screen import Screen

PROGRAM: Final = "climbing-tricks"
GAMES: Final = ("daifugo", "mighty")


class UsageError(ct.ClimbingTricksError):
    """The arguments make no sense."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:300]} (see '{self.prog} --help')")

    def print_help(self, file: Any = None) -> None:
        sys.stdout.write(Screen(sys.stdout).fit(self.format_help()))


def make_parser() -> argparse.ArgumentParser:
    """Return the parser of the whole command line."""
    parser = _Parser(
        prog=PROGRAM, description="Daifugō and Mighty, by any house rules.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {ct.__version__}")
    _add_language(parser, default=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    demo = _command(commands, "demo", "Watch the bots play a short match of each game.")
    demo.add_argument("game", nargs="?", choices=GAMES, help="only this game")
    demo.add_argument("--games", type=_whole(1, 1000), default=2, metavar="N", help="default: 2")
    demo.add_argument("--seed", type=int, default=1, metavar="N", help="default: 1")
    return parser


def _command(commands: Any, name: str, purpose: str) -> argparse.ArgumentParser:
    summary = purpose[0].lower() + purpose[1:-1]
    parser: _Parser = commands.add_parser(
        name, help=summary, description=purpose, allow_abbrev=False
    )
    _add_language(parser, default=argparse.SUPPRESS)
    return parser


def _add_language(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--lang", choices=ct.LANGUAGES, default=default, help="default: the locale's, or en"
    )


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most:,}")
        return int(text)

    return read
