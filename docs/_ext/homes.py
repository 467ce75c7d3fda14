"""Leading Sphinx to the source of public names, which report the module that exports them."""

import importlib
import pkgutil
import typing

import climbing_tricks as ct
from climbing_tricks._core.published import HOMES


def public_bases(app, name, cls, options, bases):
    """Leave out the bases that are the engine's own, and the type of a state's position."""
    shown = []
    for base in bases:
        origin, arguments = typing.get_origin(base) or base, typing.get_args(base)
        if origin in HOMES or not origin.__module__.startswith(ct.__name__):
            shown.append(origin if "Position" in str(arguments) else base)
    bases[:] = shown


def setup(app):
    """Let each name its own file again: overloads and attributes' docstrings are found there."""
    for module in pkgutil.iter_modules(ct.__path__, f"{ct.__name__}."):
        if "._" not in module.name:
            importlib.import_module(module.name)
    for name in ct.__all__:  # some load on first use
        getattr(ct, name)
    for value, home in HOMES.items():
        value.__module__ = home
    app.connect("autodoc-process-bases", public_bases)
    return {"parallel_read_safe": True}
