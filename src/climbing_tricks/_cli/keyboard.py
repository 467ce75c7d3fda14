"""Reading lines, and telling the commands among them from moves."""

from __future__ import annotations

import contextlib
import importlib
import io
import sys
import unicodedata
from typing import Final

import climbing_tricks as ct
from climbing_tricks._cli.screen import Screen
from climbing_tricks._core.values.text import phrase

COMMANDS: Final = ("hint", "auto", "moves", "undo", "table", "log", "rules", "save", "help", "quit")
_OTHER_NAMES: Final = {"?": "help", "u": "undo", "exit": "quit", "hand": "table", "끝": "quit"}
_PROMPT: Final = "> "
_LONGEST_WORD: Final = 100  # far more than any command; normalising takes quadratic time


def prepare() -> None:
    """Let bytes that are no text be a typing mistake like another, and switch line editing on."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if _is_live():
        with contextlib.suppress(ImportError):
            importlib.import_module("readline")


def ask(screen: Screen) -> str:
    """Return the next line.

    :raises EOFError: At the end of the input.
    """
    if _is_live():
        return input(_PROMPT).strip()
    screen.stream.flush()
    if not (line := sys.stdin.readline() if sys.stdin else ""):
        raise EOFError
    screen.line(_PROMPT + line.strip()[:200])  # nobody else echoes it
    return line.strip()


def command_in(line: str) -> tuple[str | None, str]:
    """Return the command that a line begins with, in any of the languages, and the rest of it."""
    word, *rest = line.split(maxsplit=1) or [""]
    word = unicodedata.normalize("NFKC", word[:_LONGEST_WORD]).lower()
    names = {name_of(name).render(lang): name for name in COMMANDS for lang in ct.LANGUAGES}
    return (names | _OTHER_NAMES).get(word), "".join(rest)


def name_of(command: str) -> ct.Text:
    """Return what is typed for a command."""
    return phrase(f"cli.{command}-word")


def _is_live() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()
