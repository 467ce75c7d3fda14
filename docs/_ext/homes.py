"""Leading Sphinx to the source of public names, which report the module that exports them."""

import importlib
import inspect
import re
import typing

from sphinx.pycode import ModuleAnalyzer
from topics import placed

import climbing_tricks as ct
from climbing_tricks._core.published import HOMES, docstring_of


def public_bases(app, name, cls, options, bases):
    """Leave out the bases that are the engine's own, and the type of a state's position."""
    shown = []
    for base in bases:
        origin, arguments = typing.get_origin(base) or base, typing.get_args(base)
        if origin.__name__ == cls.__name__:  # a game's own State, say, extends the shared one
            shown.append(f":class:`{ct.__name__}.{origin.__name__}`")
        elif origin in HOMES or not origin.__module__.startswith(ct.__name__):
            shown.append(origin if "Position" in str(arguments) else base)
    bases[:] = shown


def drop_overloads_by_game(function):
    """Keep a function's general signature. Those for each game only help type checkers."""
    analyzer = ModuleAnalyzer.for_module(function.__module__)
    analyzer.analyze()
    overloads = analyzer.overloads.get(function.__name__, [])
    overloads[:] = [one for one in overloads if not re.search(r"(daifugo|mighty)\.", str(one))]


def setup(app):
    """Let each name its own file again: overloads and attributes' docstrings are found there."""
    for module, names in placed().items():
        for name in names:  # some load on first use
            getattr(importlib.import_module(module), name)
    for value, home in HOMES.items():
        value.__module__ = home
        if inspect.isclass(value):
            value.__doc__ = docstring_of(value)  # Sphinx lists the fields itself
        else:
            drop_overloads_by_game(value)
    app.connect("autodoc-process-bases", public_bases)
    return {"parallel_read_safe": True}
