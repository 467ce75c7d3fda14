"""The examples in docstrings run.

They are read from the source of the installed package. ``doctest`` itself would miss the methods
of a class that reports its public module, and compiled code.
"""

import ast
import doctest
import importlib
from pathlib import Path

import pytest

import climbing_tricks as ct

ROOT = Path(ct.__file__).parent
SOURCES = {path: path.read_text(encoding="utf-8") for path in sorted(ROOT.rglob("*.py"))}


def module_at(path):
    return ".".join(path.relative_to(ROOT.parent).with_suffix("").parts).removesuffix(".__init__")


EXAMPLES = [
    pytest.param(path, node.lineno, node.value, id=f"{module_at(path)}:{node.lineno}")
    for path, source in SOURCES.items()
    if ">>> " in source
    for node in ast.walk(ast.parse(source))
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and ">>> " in node.value
]


@pytest.mark.parametrize(("path", "line", "text"), EXAMPLES)
def test_the_example_runs(path, line, text):
    names = dict(vars(importlib.import_module(module_at(path))))
    example = doctest.DocTestParser().get_doctest(text, names, path.name, str(path), line - 1)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(example)
    assert (result.failed, result.attempted) == (0, text.count(">>> "))


def test_every_example_is_found():
    found = sum(example.values[-1].count(">>> ") for example in EXAMPLES)
    assert found == sum(source.count(">>> ") for source in SOURCES.values()) > 0
