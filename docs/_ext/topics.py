"""Where each public name stands in the API reference.

In a page of ``docs/api``, a line ``% generate module NAME`` introduces a module, and each later
line ``% generate api apply view`` places some of that module's names. A test checks that every
public name is placed once.
"""

import re
from pathlib import Path

MARKER = re.compile(r"(?m)^% generate (\w+) (.+)$")


def placed():
    """Return the names that the pages place, by module."""
    found = {}
    for page in sorted((Path(__file__).parent.parent / "api").glob("*.md")):
        for kind, words in MARKER.findall(page.read_text(encoding="utf-8")):
            if kind == "module":
                names = found.setdefault(words, [])
            else:
                names += words.split()
    return found
