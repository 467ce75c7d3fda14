"""The parts of pages that Sphinx makes. A line such as ``% generate hooks mighty`` marks one."""

import importlib
import inspect
import re
import sys

from constructors import MADE_BY_THE_ENGINE
from pygments.lexers.special import TextLexer
from sphinx.pycode import ModuleAnalyzer

import climbing_tricks as ct


def hooks(game):
    """Yield the hooks of one game."""
    yield from rst(f".. autoclass:: climbing_tricks.{game}.Rule()\n   :members:")


def api(name):
    """Yield a module's public names, but for the rules and their hooks, which have other pages."""
    module = importlib.import_module(name)
    public = {item: getattr(module, item) for item in module.__all__}
    lines = [f".. automodule:: {name}\n"]
    for item, value in sorted(public.items(), key=lambda e: not inspect.isroutine(e[1])):
        if inspect.isroutine(value):
            lines.append(f".. autofunction:: {item}\n")
        elif not inspect.isclass(value):
            lines.append(f".. py:data:: {item}\n\n   {documentation(name, item, value)}\n")
        elif not is_rule(value) and (item != "Rule" or value is ct.Rule):
            bare = "()" * issubclass(value, (*MADE_BY_THE_ENGINE, ct.RuleSet))
            bases = "   :show-inheritance:\n" * any(map(is_public, value.__bases__))
            lines.append(f".. autoclass:: {item}{bare}\n   :members:\n{bases}")
    yield from rst("\n".join(lines))


def documentation(public_module, name, value):
    """Return the docstring under a constant or a type alias, wherever it is defined."""
    modules = [key for key in sys.modules if key.startswith("climbing_tricks")]
    for key in sorted(modules, key=lambda key: not key.startswith(f"{public_module}.")):
        if vars(sys.modules[key]).get(name) is value:
            found = ModuleAnalyzer.for_module(key).find_attr_docs()
            if lines := found.get(("", name)):
                return "\n   ".join(lines)
    raise LookupError(f"{public_module}.{name} has no docstring")


def is_rule(item):
    """Say whether something is a rule class with an id."""
    return inspect.isclass(item) and issubclass(item, ct.Rule) and hasattr(item, "id")


def is_public(cls):
    """Say whether a base class is worth showing."""
    return cls.__name__ in ct.__all__ or issubclass(cls, Exception)


def rst(text):
    """Yield a block of reStructuredText."""
    yield f"````{{eval-rst}}\n{text}\n````\n"


def with_target(line):
    """Let references to a rule's class lead to the catalogue's line that names the class."""
    target = f".. py:class:: climbing_tricks.{line[1]}\n   :no-typesetting:"
    return "\n".join([*rst(target), line[0]])


def fill(app, docname, source):
    """Replace each marker of a page."""
    makers = {maker.__name__: maker for maker in (hooks, api)}
    source[0] = re.sub(
        r"(?m)^% generate (\w+) (\S+)$", lambda m: "\n".join(makers[m[1]](m[2])), source[0]
    )
    source[0] = re.sub(r"(?m)^\*\*.* · class `([\w.]+)`$", with_target, source[0])


def setup(app):
    """Register the extension."""
    app.connect("source-read", fill)
    app.add_lexer("output", TextLexer)
    return {"parallel_read_safe": True}
