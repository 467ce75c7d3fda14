"""Running a command, and turning whatever stops it into one line and an exit status."""

from __future__ import annotations

import importlib
import io
import locale
import os
import sys
from collections.abc import Sequence

import climbing_tricks as ct
from climbing_tricks._cli.arguments import PROGRAM, UsageError, make_parser
from climbing_tricks._cli.custom import load
from climbing_tricks._cli.screen import Screen


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    # A stream that was closed before the start is None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    try:
        status = _run(argv)
        sys.stdout.flush()
    except ct.ClimbingTricksError as error:
        Screen(sys.stderr).line(f"{PROGRAM}: {error}")
        return 2 if isinstance(error, UsageError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()
        return 141
    except OSError as error:
        _drop_output()
        Screen(sys.stderr).line(f"{PROGRAM}: {error.strerror or error}")
        return 1
    return status


def _run(argv: Sequence[str] | None) -> int:
    parser = make_parser()
    try:
        args = parser.parse_args(argv)
    except SystemExit:  # after --help or --version
        return 0
    if args.command is None:
        parser.print_help()
        return 0
    screen = Screen(sys.stdout, args.lang or _usual_language())
    if not screen.can_show_language():
        Screen(sys.stderr).line(
            f"{PROGRAM}: The encoding {screen.encoding} cannot show {screen.lang!r}, so this is"
            " in English. Set PYTHONIOENCODING=utf-8 if the terminal can."
        )
        screen = Screen(sys.stdout)
    args.custom = load(args.sources)
    importlib.import_module(f"climbing_tricks._cli.{args.command}").run(args, screen)
    return 0


def _usual_language() -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    lang = (next(filter(None, settings), "") or _windows_language()).partition("_")[0]
    return lang if lang in ct.LANGUAGES else "en"


def _windows_language() -> str:
    """Return the display language of Windows, which sets none of the locale's variables."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""


def _drop_output() -> None:
    """Keep Python's last flush from failing in the same way, with a message of its own."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
