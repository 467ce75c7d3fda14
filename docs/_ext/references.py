"""Finding the targets of type names, which annotations give by their private module or bare."""

import builtins
import collections.abc
import pkgutil
import random
import re
import sys
import typing

import numpy.typing
from sphinx.util.nodes import make_refnode

import climbing_tricks as ct

PACKAGE = "climbing_tricks"
IMPORTED_FROM = (builtins, typing, collections.abc, random, numpy.typing)
LONG_DEFAULTS = {
    repr(ct.ALL_CARDS): "ALL_CARDS",
    "(" + ", ".join(f"Rank.{rank.name}" for rank in ct.Rank) + ")": "tuple(Rank)",
    **{
        repr(ct.preset(name)): f"preset({name!r})" for name in ("daifugo/korean", "mighty/standard")
    },
}
REWRITES = {
    r", values: tuple\[tuple\[str, object\], \.\.\.\] = \(\)": "",  # of Text, for fill() alone
    r"bots\._review\.Judge": "bots.Bot",
    r"<class '[\w.]+\.(\w+)'>": r"\1",
    r"~numpy\.ndarray\[tuple\[~typing\.Any, \.\.\.\], ~numpy\.dtype\[(.*?)\]\]": r"NDArray[\1]",
    r"~[\w.]+\._Buffer \|.*str\]": "ArrayLike",
    r"~[\w.]+\.Ask \|.*?\.ChangeClasses": f"~{PACKAGE}.daifugo.Effect",
    r"~[\w.]+\.Ask \|.*?\.Redeal": f"~{PACKAGE}.mighty.Effect",
}
"""What is private or too long in a signature, and what to show in its place."""


def resolve(app, env, node, content):
    """Link a name to the public one, nearest module first; leave other libraries' names plain."""
    if node.get("refdomain") != "py":
        return None
    target, objects = node["reftarget"], env.domains["py"].objects
    parts = target.removeprefix("ct.").split(".")
    home = node.get("py:module") or PACKAGE
    if parts[0] == PACKAGE and len(parts) > 2:
        home, parts = f"{PACKAGE}.{parts[1]}", parts[-1:]
    name = ".".join(parts)
    for full in (f"{home}.{name}", f"{PACKAGE}.{name}"):
        if entry := objects.get(full):
            return make_refnode(app.builder, node["refdoc"], entry.docname, entry.node_id, content)
    return content if is_foreign(target) or is_type_variable(parts[-1]) else None


def is_foreign(target):
    """Say whether a name really exists outside the package. The build fetches no inventory."""
    if any(hasattr(module, target) for module in IMPORTED_FROM):
        return True
    target = re.sub(r"^np\.", "numpy.", target)
    try:
        return not target.startswith(PACKAGE) and pkgutil.resolve_name(target) is not None
    except (ImportError, AttributeError, ValueError):
        return False


def is_type_variable(name):
    """Say whether some module of the package declares this type variable."""
    modules = (module for key, module in sys.modules.items() if key.startswith(PACKAGE))
    return any(isinstance(vars(module).get(name), typing.TypeVar) for module in modules)


def shorten(app, what, name, obj, options, signature, returns):
    """Write long defaults and types by their names, and hide what is private."""

    def shortened(text):
        for value, short in LONG_DEFAULTS.items():
            text = text.replace(value, short)
        for pattern, short in REWRITES.items():
            text = re.sub(pattern, short, text)
        return text

    return signature and shortened(signature), returns and shortened(returns)


def setup(app):
    """Register the extension."""
    app.connect("autodoc-process-signature", shorten)
    app.connect("missing-reference", resolve)
    return {"parallel_read_safe": True}
