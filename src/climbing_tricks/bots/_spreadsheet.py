"""Rows of results as CSV, in which users' text stays text."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Sequence
from typing import Final, TypeAlias

from climbing_tricks._render.plain import printable

Row: TypeAlias = dict[str, str | float | None]

# Where the comma is the decimal mark, a spreadsheet starts a new cell at each semicolon.
_FORMULA: Final = re.compile(r"""(^|;)(?=[\s"]*[-+=@])""")


def write_csv(rows: Sequence[Row]) -> str:
    """Return a head and a line for each row. A cell that is ``None`` or missing is left empty."""
    columns = [*dict.fromkeys(column for row in rows for column in row)]
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return text.getvalue()


def _cell(value: str | float | None) -> str | float | None:
    return _FORMULA.sub(r"\1'", printable(value)) if isinstance(value, str) else value
