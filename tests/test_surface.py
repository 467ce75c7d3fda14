"""Pins what users may rely on. A line of surface.txt may be added, but never changed or removed.

After adding a public name, run: python -m tests.test_surface
"""

import enum
import hashlib
import importlib
import inspect
import pickle
import re
import sys
import tomllib
import traceback
from pathlib import Path

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from docs._ext.constructors import MADE_BY_THE_ENGINE

PINNED = Path(__file__).with_name("surface.txt")
MODULES = ["", ".daifugo", ".daifugo.rare", ".mighty", ".bots", ".testing", ".testing.strategies"]
MODULES += [".analysis"]
MODULES += [".adapters.uecda"]
WITH_EXTRAS = {
    ".encoding": "numpy",
    ".adapters.batch": "numpy",
    ".adapters.gymnasium": "gymnasium",
    ".adapters.pettingzoo": "pettingzoo",
    ".adapters.openspiel": "pyspiel",
}


def is_function(value):
    """Say whether something is a function, in Python or compiled by Cython."""
    return inspect.isroutine(value) and hasattr(value, "__code__")


def show(value):
    if isinstance(value, ct.RuleSet):
        return next((name for name in ct.presets() if ct.preset(name) == value), repr(value))
    if isinstance(value, ct.CardSet | tuple) and len(value) > 8:
        return f"<{len(value)} items>"
    if isinstance(value, frozenset):
        return "{" + ", ".join(sorted(map(show, value))) + "}"
    return repr(value.value if isinstance(value, enum.Enum) else value)


def signature(function):
    """Return the names, kinds and defaults of the parameters, which is what a call relies on."""
    words, after_star = [], False
    for parameter in inspect.signature(function).parameters.values():
        if function is ct.Text and parameter.name == "values":  # for fill() alone
            continue
        if parameter.kind is parameter.KEYWORD_ONLY and not after_star:
            words.append("*")
        after_star = parameter.kind in (parameter.KEYWORD_ONLY, parameter.VAR_POSITIONAL)
        word = str(parameter.replace(annotation=parameter.empty, default=parameter.empty))
        words.append(
            word + ("" if parameter.default is parameter.empty else f"={show(parameter.default)}")
        )
    return f"({', '.join(words)})"


def members(name, cls):
    is_rule = issubclass(cls, ct.Rule) and hasattr(cls, "id")
    has_init = is_function(cls.__init__) and not issubclass(cls, MADE_BY_THE_ENGINE)
    yield name + (signature(cls) if has_init and cls is not bots.Bot else "")
    for base in cls.__bases__:
        if base.__name__ in (*ct.__all__, "ValueError") and not is_rule:
            yield f"{name} is a {base.__name__}"
    fields = {field.name for field in attrs.fields(cls)} if attrs.has(cls) else set()
    for member in () if is_rule else sorted({*vars(cls), *inspect.get_annotations(cls)}):
        if not member.startswith("_"):
            value = None if member in fields else getattr(cls, member, None)
            yield f"{name}.{member}" + (signature(value) if inspect.isroutine(value) else "")


def names(suffix):
    module = importlib.import_module(f"climbing_tricks{suffix}")
    for item in sorted(module.__all__):
        name, value = f"ct{suffix}.{item}", getattr(module, item)
        if inspect.isclass(value):
            yield from members(name, value)
        else:
            yield name + (signature(value) if is_function(value) else "")


def rules():
    for game in (daifugo, mighty):
        name = game.__name__.rpartition(".")[2]
        items = vars(game) | (vars(daifugo.rare) if game is daifugo else {})
        classes = {item.id: key for key, item in items.items() if hasattr(item, "id")}
        for rule in ct.catalogue(name):
            yield f"rule {name} {rule['id']} is {classes[rule['id']]}"
            for option, facts in rule["options"].items():
                for choice in facts.get("item", facts).get("choices", ()):
                    if "choice" in (facts["type"], facts.get("item", facts)["type"]):
                        yield f"rule {name} {rule['id']} {option} takes {choice}"
    yield from (f"preset {name}" for name in ct.presets())


def codes():
    """Yield the code of every refusal, prompt and announcement."""
    for area in ("core", "daifugo", "mighty"):
        locale = (Path(ct.__file__).parent / "_locale" / f"{area}.toml").read_text(encoding="utf-8")
        refusals = re.search(r"(?ms)^# Refusals$(.*?)^# ", locale)[1]
        yield from (f"code {area} {code}" for code in sorted(tomllib.loads(refusals)))
    for game in ("daifugo", "mighty"):
        source = Path(ct.__file__).parent / game
        paths = [*source.glob("rules/*.py"), *source.glob("rare/*.py")]
        texts = "".join(path.read_text(encoding="utf-8") for path in paths)
        yield from (
            f"code {game} rules {code}" for code in sorted(set(re.findall(r'code="(.+?)"', texts)))
        )


def kinds():
    """Yield the kind of every event, as it stands in JSON."""
    for module in (ct, daifugo, mighty):
        for name in sorted(module.__all__):
            value = getattr(module, name)
            if inspect.isclass(value) and issubclass(value, ct.Event) and value is not ct.Event:
                yield f"event {name} is {value.__new__(value).kind}"


def games():
    """Yield each preset's deal from a seed, and a digest of the moves listed over two games."""
    for name in ct.presets():
        game = daifugo if name.startswith("daifugo") else mighty
        state = game.new_game(ct.preset(name), players=ct.preset_info(name).players, seed=2026)
        yield f"deal {name} {' | '.join(map(str, state.hands))}"
        digest = hashlib.sha256()
        for _ in range(2):
            while moves := ct.legal_moves(state):
                digest.update(", ".join(map(str, moves)).encode())
                state = ct.apply(state, moves[digest.digest()[0] % len(moves)])
            state = ct.next_game(state)
        yield f"moves {name} {digest.hexdigest()[:16]}"


PARTS = {
    **{f"ct{suffix}": lambda suffix=suffix: names(suffix) for suffix in [*MODULES, *WITH_EXTRAS]},
    "rules": rules,
    "codes": codes,
    "kinds": kinds,
    "games": games,
}


@pytest.mark.parametrize("part", PARTS)
def test_the_surface_is_as_pinned(part):
    if extra := WITH_EXTRAS.get(part.removeprefix("ct")):
        pytest.importorskip(extra)
    sections = dict(re.findall(r"(?ms)^\[(\S+)\]\n(.*?)\n\n", PINNED.read_text(encoding="utf-8")))
    assert [*PARTS[part]()] == sections[part].splitlines()


@pytest.mark.parametrize("suffix", [*MODULES, *WITH_EXTRAS])
def test_classes_and_functions_report_their_public_module(suffix):
    if extra := WITH_EXTRAS.get(suffix):
        pytest.importorskip(extra)
    module = importlib.import_module(f"climbing_tricks{suffix}")
    values = {name: getattr(module, name) for name in module.__all__}
    named = {
        name: each for name, each in values.items() if isinstance(each, type) or is_function(each)
    }
    for name, value in named.items():
        home = ct if getattr(ct, name, None) is value else module
        assert (value.__module__, value.__qualname__) == (home.__name__, name)
        assert pickle.loads(pickle.dumps(value)) is value


def test_a_traceback_names_an_error_as_users_import_it():
    with pytest.raises(ct.NotationError) as caught:
        ct.Card("1X")
    [line] = traceback.format_exception_only(caught.value)
    assert line.startswith("climbing_tricks.NotationError: ")


if __name__ == "__main__":
    text = "".join(f"[{part}]\n" + "\n".join(make()) + "\n\n" for part, make in PARTS.items())
    PINNED.write_text(text, encoding="utf-8")
    sys.stdout.write(f"Wrote {PINNED.name}: check that the diff only adds lines\n")
