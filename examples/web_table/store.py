"""Tables on disk, a file each. The files hold every hand, so only their owner may read them."""

import contextlib
import json
import logging
import os
import re
import secrets
import tempfile
import threading
import time
from pathlib import Path

import attrs

import climbing_tricks as ct

from .errors import TableError
from .people import Note, People, Person
from .settings import Settings
from .table import Table
from .wire import encode

log = logging.getLogger(__name__)

_ID = re.compile(r"[0-9a-f]{24}")
_PEOPLE = ("seats", "dealt_to", "owners")
_TIME_TO_SIT = 15 * 60
"""The seconds for which a new table is safe, although nobody sits at it."""
_DAMAGE = (OSError, ValueError, LookupError, TypeError, RecursionError)


class Store:
    """A folder of tables."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._adding = settings, threading.Lock()
        settings.saves.mkdir(mode=0o700, parents=True, exist_ok=True)

    def remove_drafts(self) -> None:
        """Delete what a kill in mid-save left behind. Call it before anything is being saved."""
        for draft in self._settings.saves.glob(f"tmp{'?' * 8}.tmp"):
            draft.unlink()

    def add(self, table: Table) -> str:
        """Keep a new table, and return its id. That is the invitation, so nobody can guess it."""
        table_id = secrets.token_hex(12)
        with self._adding:
            self._make_room()
            self.save(table_id, table)
        return table_id

    def save(self, table_id: str, table: Table) -> None:
        """Replace a table's file whole: a crash leaves the old one or the new one."""
        data = {
            "rules": table.rules.to_dict(),
            **{key: [p and attrs.asdict(p) for p in getattr(table, key)] for key in _PEOPLE},
            "away": sorted(table.away),
            "notes": [attrs.asdict(note) for note in table.notes],
            "game": None if table.state is None else ct.dumps(table.state),
        }
        try:
            _write_privately(self._path(table_id), encode(data))
        except OSError as error:
            log.error("Table %s cannot be saved: %s", table_id, error)
            raise TableError("not-saved") from error

    def load(self, table_id: str) -> Table:
        """Read a table. A damaged file is left as it is, and harms no other table."""
        path, custom = self._path(table_id), self._settings.custom
        try:
            data = json.loads(path.read_bytes())
            seats = _people(data["seats"])
            return Table(
                ct.RuleSet.from_dict(data["rules"], custom=custom),
                seats,
                None if data["game"] is None else ct.loads(data["game"], custom=custom),
                # A file of version 0.1.0 has none of the rest.
                _people(data.get("dealt_to", data["seats"])),
                _people(data.get("owners", data["seats"])),
                frozenset(n for n, p in enumerate(seats) if p and n in data.get("away", ())),
                tuple(Note(**note) for note in data.get("notes", ())),
            )
        except FileNotFoundError:
            raise TableError("no-table") from None
        except _DAMAGE as error:
            log.error("Table %s cannot be loaded: %r", table_id, error)
            raise TableError("damaged") from error

    def _path(self, table_id: str) -> Path:
        if not _ID.fullmatch(table_id):
            raise TableError("no-table")
        return self._settings.saves / f"table-{table_id}.json"

    def _make_room(self) -> None:
        """Delete the abandoned tables and, if the folder is still full, those that nobody used."""
        paths = self._settings.saves.glob(f"table-{'?' * 24}.json")
        ages = {path: time.time() - path.stat().st_mtime for path in paths}
        excess = len(ages) + 1 - self._settings.most_tables
        for path in sorted(ages, key=ages.__getitem__, reverse=True):
            is_abandoned = ages[path] > self._settings.keep_days * 86400
            if is_abandoned or (excess > 0 and ages[path] > _TIME_TO_SIT and _is_unused(path)):
                path.unlink()
                excess -= 1
        if excess > 0:
            raise TableError("server-full")


def _people(saved: list[dict[str, str] | None]) -> People:
    return tuple(Person(**person) if person else None for person in saved)


def _is_unused(path: Path) -> bool:
    try:
        data = json.loads(path.read_bytes())
        return data["game"] is None and not any(data["seats"])
    except _DAMAGE:
        return False


def _write_privately(path: Path, text: str) -> None:
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".tmp")  # made with mode 0600
    try:
        with open(handle, "w", encoding="ascii") as file:
            file.write(text)
            file.flush()
            os.fsync(handle)
        os.replace(draft, path)
    finally:
        Path(draft).unlink(missing_ok=True)
    # The new name is safe from a power cut only once the folder is synced, where a system can.
    with contextlib.suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
