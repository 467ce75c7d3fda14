"""The file that a match is kept in while it is played."""

from __future__ import annotations

import contextlib
import errno
import itertools
import os
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from climbing_tricks._cli.arguments import PROGRAM
from climbing_tricks._cli.files import FileError


def usual_folder() -> Path:
    """Return where matches go when no file is named."""
    base = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(base or os.path.expanduser("~/.local/state"), PROGRAM)


def latest(game: str = "*") -> str:
    """Return the match in the usual folder that was played last."""
    found = usual_folder().glob(f"{game}-*.jsonl")
    try:
        return str(max(found, key=lambda path: path.stat().st_mtime_ns))
    except ValueError:
        raise FileError(usual_folder(), "There is no saved match here: name its file") from None


def create_usual(game: str, lines: Sequence[str]) -> str:
    """Start a file in the usual folder, under a name that no other match has."""
    folder, day = usual_folder(), time.strftime("%Y-%m-%d")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(folder, f"{error.strerror}. Name another place with --save") from None
    paths = (str(folder / f"{game}-{day}-{number}.jsonl") for number in itertools.count(1))
    return create(next(path for path in paths if not os.path.lexists(path)), lines)


def create(path: str, lines: Sequence[str]) -> str:
    """Start a file. One that is there already is never replaced, whatever it holds."""
    try:
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
    except FileExistsError:
        raise FileError(path, "The file exists: --resume it, or choose another name") from None
    except (OSError, ValueError) as error:
        raise FileError(path, error) from None
    try:
        write(path, lines)
    except BaseException:
        os.unlink(path)
        raise
    return path


def write(path: str, lines: Sequence[str]) -> None:
    """Replace a file in one step, so that at every moment it holds a whole record."""
    target, draft = os.path.realpath(path), None
    if os.path.exists(target) and not os.path.isfile(target):
        raise FileError(path, "A match can only be kept in an ordinary file")
    try:
        handle, draft = tempfile.mkstemp(dir=os.path.dirname(target), prefix=".", suffix=".tmp")
        with open(handle, "w", encoding="utf-8", newline="\n") as file:
            file.writelines(line + "\n" for line in lines)
            file.flush()
            os.fsync(handle)
        os.replace(draft, target)
        _sync_folder(os.path.dirname(target))
    except OSError as error:
        raise FileError(path, error) from None
    finally:
        if draft is not None:
            with contextlib.suppress(OSError):
                os.unlink(draft)


def _sync_folder(folder: str) -> None:
    """Make a renaming outlast a power cut, where the system has a way: Windows opens no folder."""
    try:
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EPERM, errno.EBADF, errno.EINVAL, errno.ENOTSUP):
            raise
