"""The parts of pages that Sphinx makes. A line such as ``% generate hooks mighty`` marks one."""

import enum
import functools
import importlib
import inspect
import re
import sys

from constructors import MADE_BY_THE_ENGINE
from pygments.lexers.special import TextLexer
from sphinx.pycode import ModuleAnalyzer
from topics import MARKER

import climbing_tricks as ct
from climbing_tricks import bots

SHORT_VALUES = {"JOKERS", "LANGUAGES", "VERSION"}
"""The constants whose value is worth showing."""


def hooks(game):
    """Yield the hooks of one game."""
    yield from rst(f".. autoclass:: climbing_tricks.{game}.Rule()\n   :members:")


def introduction(module):
    """Yield a module's name and docstring. The names that follow on the page belong to it."""
    yield from rst(f"Module ``{module}``:\n\n.. automodule:: {module}")


def api(module, names):
    """Yield the entries of some of a module's public names."""
    yield from rst("\n".join(entry(module, name) for name in names.split()))


def entry(module, name):
    """Return the directive that documents a function, a class or a constant."""
    value = getattr(importlib.import_module(module), name)
    if inspect.isroutine(value):
        return f".. autofunction:: {name}\n"
    if not inspect.isclass(value):
        shown = f"   :value: {value!r}\n" * (name in SHORT_VALUES)
        return f".. py:data:: {name}\n{shown}\n   {documentation(module, name, value)}\n"
    options = {
        "members:": True,
        "undoc-members:": issubclass(value, enum.Enum),
        "show-inheritance:": any(map(is_public, value.__bases__)),
    }
    bare = "()" * (value is bots.Bot or issubclass(value, (*MADE_BY_THE_ENGINE, ct.RuleSet)))
    lines = [f"   :{option}\n" for option, is_wanted in options.items() if is_wanted]
    return f".. autoclass:: {name}{bare}\n{''.join(lines)}"


def documentation(public_module, name, value):
    """Return the docstring under a constant or a type alias, wherever it is defined."""
    modules = [key for key in sys.modules if key.startswith("climbing_tricks")]
    for key in sorted(modules, key=lambda key: not key.startswith(f"{public_module}.")):
        if vars(sys.modules[key]).get(name) is value:
            found = ModuleAnalyzer.for_module(key).find_attr_docs()
            if lines := found.get(("", name)):
                return "\n   ".join(lines)
    raise LookupError(f"{public_module}.{name} has no docstring")


def is_public(cls):
    """Say whether a base class is worth showing."""
    return cls.__name__ in ct.__all__ or issubclass(cls, Exception)


def rst(text):
    """Yield a block of reStructuredText."""
    yield f"````{{eval-rst}}\n{text}\n````\n"


def with_target(line):
    """Let references to a rule's class lead to the catalogue's line that names the class."""
    options = "   :no-typesetting:\n   :no-contents-entry:"
    target = f".. py:class:: climbing_tricks.{line[1]}\n{options}"
    return "\n".join([*rst(target), line[0]])


def fill(app, docname, source):
    """Replace each marker of a page."""
    module = None

    def expand(marker):
        nonlocal module
        kind, words = marker.groups()
        module = words if kind == "module" else module
        maker = {"hooks": hooks, "module": introduction, "api": functools.partial(api, module)}
        return "\n".join(maker[kind](words))

    source[0] = MARKER.sub(expand, source[0])
    source[0] = re.sub(r"(?m)^\*\*.* · class `([\w.]+)`$", with_target, source[0])


def keep_members_out_of_contents(app, domain, kind, content):
    """Let a page's contents list its classes and functions, but not each of their members."""
    if kind in ("method", "property", "attribute"):
        content.parent["no-contents-entry"] = True


def setup(app):
    """Register the extension."""
    app.connect("source-read", fill)
    app.connect("object-description-transform", keep_members_out_of_contents)
    app.add_lexer("output", TextLexer)
    return {"parallel_read_safe": True}
