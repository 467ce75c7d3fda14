"""Parts of pages that come from the code. A line such as ``% generate rules mighty`` marks one."""

import importlib
import inspect
import json
import re
import sys

from constructors import MADE_BY_THE_ENGINE
from sphinx.pycode import ModuleAnalyzer

import climbing_tricks as ct


def rules(game):
    """Yield the catalogue of one game."""
    module = importlib.import_module(f"climbing_tricks.{game}")
    homes = [module, module.rare] if hasattr(module, "rare") else [module]
    classes = {item.id: item for home in homes for item in vars(home).values() if is_rule(item)}
    entries = ct.catalogue(game)
    families = {}
    for entry in entries:
        families.setdefault(entry["family_title"], []).append(entry)
    for family, members in families.items():
        yield f"## {family}\n"
        yield from table(
            ["Id", "Name", "한국어", "日本語", "How common"],
            [[link(game, e["id"]), *e["names"].values(), e["commonness"]] for e in members],
        )
        for entry in members:
            yield from one_rule(game, classes[entry["id"]], entry, entries)


def one_rule(game, rule, entry, entries):
    """Yield a rule's part of the catalogue."""
    names = entry["names"]
    yield f"({game}-{entry['id']})=\n### {names['en']}\n"
    yield f"`{entry['id']}` · {names['ko']} · {names['ja']} · {entry['commonness']}\n"
    if entry["aliases"]:
        yield f"Also called {', '.join(entry['aliases'])}.\n"
    yield from rst(f".. autoclass:: {rule.__module__}.{rule.__name__}()")
    if entry["options"]:
        yield from table(
            ["Option", "Meaning", "Values", "Default"],
            [
                [f"`{name}`", option["label"], values(option), code(option["default"])]
                for name, option in entry["options"].items()
            ],
        )
    if entry["variants"]:
        yield from table(
            ["These names", "Stand for"],
            [
                [
                    ", ".join(variant["names"]),
                    ", ".join(f"`{name}` = {code(v)}" for name, v in variant["options"].items()),
                ]
                for variant in entry["variants"]
            ],
        )
    rivals = [e["id"] for e in entries if e is not entry and e["question"] == entry["question"]]
    for words, ids in (
        ("Needs", entry["requires"]),
        ("Conflicts with", entry["conflicts"] + entry["clashes"]),
        ("Replaces", rivals if entry["question"] else []),
    ):
        if ids:
            yield f"{words} {', '.join(link(game, other) for other in ids)}.\n"


def presets(game):
    """Yield one game's presets, with their sources and rules."""
    infos = [ct.preset_info(name) for name in ct.presets(game)]
    yield from table(
        ["Preset", "Name", "Players", "How sure"],
        [[f"[`{p.id}`](#{anchor(p.id)})", p.title, p.players, p.confidence] for p in infos],
    )
    defaults = {entry["id"]: entry["options"] for entry in ct.catalogue(game)}
    for preset in infos:
        held = []
        for rule, options in preset.rules.to_dict()["rules"].items():
            changed = [
                f"`{name}` = {code(value)}"
                for name, value in options.items()
                if value != defaults[rule][name]["default"]
            ]
            held.append(link(game, rule) + (f" ({', '.join(changed)})" if changed else ""))
        yield f"({anchor(preset.id)})=\n### `{preset.id}`\n"
        yield f"Source: {preset.source.rstrip('.')}. {preset.notes}\n"
        yield f"{', '.join(held)}.\n"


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


def values(option):
    """Say which values an option takes."""
    kind = option["type"]
    if kind in ("set", "list"):
        words = f"a list, each {values(option['item'])}"
    elif kind == "tuple":
        words = "a list: " + ", then ".join(map(values, option["items"]))
    elif kind == "choice":
        words = " / ".join(map(code, option["choices"]))
    elif kind == "int":
        words = f"{option['min']:,} to {option['max']:,}"
    else:
        words = {"bool": "`true` / `false`", "text": "text", "cards": "cards"}.get(
            kind, f"a {kind}"
        )
    return words + ', or `"none"`' * option.get("optional", False)


def code(value):
    """Write a value as a rule file does."""
    return f"`{json.dumps('none' if value is None else value)}`"


def link(game, rule):
    """Link to a rule's entry."""
    return f"[`{rule}`](#{game}-{rule})"


def anchor(preset):
    """Return a preset's label."""
    return "preset-" + preset.replace("/", "-")


def table(head, rows):
    """Yield a Markdown table."""
    for row in (head, ["---"] * len(head), *rows):
        yield "| " + " | ".join(map(str, row)) + " |"
    yield ""


def rst(text):
    """Yield a block of reStructuredText."""
    yield f"````{{eval-rst}}\n{text}\n````\n"


def fill(app, docname, source):
    """Replace each marker of a page."""
    makers = {maker.__name__: maker for maker in (rules, presets, hooks, api)}
    source[0] = re.sub(
        r"(?m)^% generate (\w+) (\S+)$", lambda m: "\n".join(makers[m[1]](m[2])), source[0]
    )


def setup(app):
    """Register the extension."""
    app.connect("source-read", fill)
    return {"parallel_read_safe": True}
