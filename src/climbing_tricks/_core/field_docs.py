"""What a class's fields mean, for ``help()``. Python drops the strings that stand under fields."""

from __future__ import annotations

import ast
import functools
import inspect
import itertools
import textwrap
from collections.abc import Iterator
from importlib import resources

from climbing_tricks._core.published import HOMES
from climbing_tricks._core.rules.options import Option, options_of
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.values.text import is_ours


def with_fields(docstring: str, cls: type) -> str:
    """Return a class's docstring with a list of its fields or, for a rule, of its options."""
    if issubclass(cls, Rule) and hasattr(cls, "id"):
        heading, fields = "Options", {o.name: "\n".join(_meaning(o)) for o in options_of(cls)}
    else:
        heading, fields = "Attributes", {}
        for base in filter(is_ours, reversed(cls.__mro__)):
            fields |= _fields_in(HOMES.get(base, base.__module__)).get(base.__name__, {})
    if not fields:
        return docstring
    entries = (f"{name}\n{textwrap.indent(text, '    ')}" for name, text in fields.items())
    listed = textwrap.indent("\n".join(entries), "    ")
    return f"{inspect.cleandoc(docstring)}\n\n{heading}:\n{listed}"


def _meaning(option: Option) -> Iterator[str]:
    """Yield an option's label, and a line for each of its choices."""
    yield f"{option.label}."
    schema = option.schema(option.hint)
    kind = schema.get("item", schema)
    if kind["type"] == "choice":
        yield from (f"- {choice!r}: {option.label_of(choice)}" for choice in kind["choices"])


@functools.cache
def _fields_in(module: str) -> dict[str, dict[str, str]]:
    """Read the documented fields of a module's classes. A compiled module has its source too."""
    package, *path = module.split(".")
    try:
        source = resources.files(package).joinpath("/".join(path) + ".py").read_bytes()
    except OSError:  # an application that was frozen without the source
        return {}
    classes = (node for node in ast.parse(source).body if isinstance(node, ast.ClassDef))
    return {node.name: dict(_documented(node)) for node in classes}


def _documented(cls: ast.ClassDef) -> Iterator[tuple[str, str]]:
    for pair in itertools.pairwise(cls.body):
        match pair:
            case ast.AnnAssign(target=ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                if not name.startswith("_"):
                    yield name, inspect.cleandoc(text)
