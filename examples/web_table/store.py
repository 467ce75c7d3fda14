"""Tables on disk, a file each. The files hold every hand, so only their owner may read them."""

import json
import logging
import os
import re
import secrets
import tempfile
import time
from pathlib import Path

import attrs

import climbing_tricks as ct

from .errors import TableError
from .settings import Settings
from .table import Person, Table
from .wire import encode

log = logging.getLogger(__name__)

_ID = re.compile(r"[0-9a-f]{24}")


class Store:
    """A folder of tables."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        settings.saves.mkdir(mode=0o700, parents=True, exist_ok=True)

    def add(self, table: Table) -> str:
        """Keep a new table, and return its id. That is the invitation, so nobody can guess it."""
        if self._sweep() >= self._settings.most_tables:
            raise TableError("server-full")
        table_id = secrets.token_hex(12)
        self.save(table_id, table)
        return table_id

    def save(self, table_id: str, table: Table) -> None:
        """Replace a table's file whole: a crash leaves the old one or the new one."""
        data = {
            "rules": table.rules.to_dict(),
            "seats": [person and attrs.asdict(person) for person in table.seats],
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
            return Table(
                ct.RuleSet.from_dict(data["rules"], custom=custom),
                tuple(Person(**person) if person else None for person in data["seats"]),
                None if data["game"] is None else ct.loads(data["game"], custom=custom),
            )
        except FileNotFoundError:
            raise TableError("no-table") from None
        except (OSError, ValueError, LookupError, TypeError) as error:
            log.error("Table %s cannot be loaded: %r", table_id, error)
            raise TableError("damaged") from error

    def _path(self, table_id: str) -> Path:
        if not _ID.fullmatch(table_id):
            raise TableError("no-table")
        return self._settings.saves / f"table-{table_id}.json"

    def _sweep(self) -> int:
        """Delete the tables that have been abandoned, and count the others."""
        oldest, kept = time.time() - self._settings.keep_days * 86400, 0
        for path in self._settings.saves.glob(f"table-{'?' * 24}.json"):
            if path.stat().st_mtime < oldest:
                path.unlink()
            else:
                kept += 1
        return kept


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
