"""Holds the source to docs/architecture.md: who may import what, and who may name a rule."""

import ast
import importlib
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks._core.engine.game import GAMES, game_named

ROOT = Path(ct.__file__).parent
PROGRAMS = ("bots", "adapters", "_render", "_cli")
ROWS = [("_core",), GAMES, ("_records",), ("testing", "encoding", "analysis"), PROGRAMS]
ROW = {package: number for number, row in enumerate(ROWS) for package in row}
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): ast.parse(path.read_bytes())
    for path in ROOT.glob("*/**/*.py")
}


def imports(node, is_lazy=False):
    """Yield the library's names that a module imports at run time, and whether each is lazy."""
    if isinstance(node, ast.Import | ast.ImportFrom):
        assert not getattr(node, "level", 0), "imports are absolute"
        for alias in node.names:
            name = f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
            if name.startswith("climbing_tricks."):
                yield name.removeprefix("climbing_tricks."), is_lazy
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports(child, is_lazy or isinstance(node, ast.FunctionDef))


IMPORTS = [(module, *found) for module, tree in SOURCES.items() for found in imports(tree)]


def package(name):
    return name.partition(".")[0]


def is_public(name):
    home, _, item = f"climbing_tricks.{name}".rpartition(".")
    exported = getattr(importlib.import_module(home), "__all__", ()) if name.count(".") < 2 else ()
    return name in ROW or item in exported


def private_imports(within):
    """Return what some modules import that is not public, from outside their own folder."""
    return {
        name
        for module, name, _ in IMPORTS
        if module.startswith(within) and not name.startswith(within) and not is_public(name)
    }


def test_imports_point_up_but_for_a_few_lazy_ones():
    downwards = {
        (package(module), package(name), is_lazy)
        for module, name, is_lazy in IMPORTS
        if ROW.get(package(name), 0) > ROW[package(module)]
        or {package(module), package(name)} == set(GAMES)
    }
    assert downwards == {("_core", "_records", True), ("_core", "_render", True)}


def test_every_package_has_a_row():
    assert {package(module) for module in SOURCES} == set(ROW)


def test_the_core_knows_neither_game():
    """It finds a game by its name, in one place. Only overloads for mypy name a game's types."""
    assert [
        name
        for module, name, _ in IMPORTS
        if module.startswith("_core.") and package(name) in GAMES
    ] == []
    naming = {
        module
        for module, tree in SOURCES.items()
        if package(module) == "_core"
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node.value in GAMES
    }
    assert naming == {"_core.engine.game"}


@pytest.mark.parametrize("game", GAMES)
def test_both_games_have_the_same_files_for_the_same_jobs(game):
    shared = {
        "_model": "context effects events moves notation rule setup state view",
        "_engine": "effects ending engine explain flow game judge position start",
        "_cache": "engine facts",
    }
    wanted = {f"{game}.{part}.{name}" for part, names in shared.items() for name in names.split()}
    assert wanted - set(SOURCES) == set()


def test_the_plain_engine_holds_no_cache():
    """It only registers the cached engine, and asks which engine to set a position up with."""
    found = {
        (module, name)
        for module, name, _ in IMPORTS
        if module.split(".")[1] in ("engine", "_engine")
        if {"cache", "_cache"} & set(name.split(".")) or name.endswith(".Memo")
    }
    assert {pair for pair in found if not pair[1].endswith(".engine_for")} == {
        *[(f"{game}._engine.game", f"{game}._cache.engine.CachedEngine") for game in GAMES],
        # This one remembers nothing: it tries the limits out on what a view shows.
        ("mighty._engine.clues", "mighty._cache.facts.public_limits"),
    }


def test_there_is_one_dealer_and_one_way_to_start_a_game():
    def callers(function):
        return {
            module
            for module, tree in SOURCES.items()
            for node in ast.walk(tree)
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(function)
        }

    assert callers("chance.deal") == {f"{game}._engine.start" for game in GAMES}
    # The test kit also starts games on an engine without caches, to compare the two.
    assert {name for name in callers("game.start") if package(name) != "testing"} == {
        "_core.state",
        "_core.sampling.sample",
    }
    # These play only Daifugō, so they have no game to choose.
    assert callers("new_game") == {"adapters.uecda._referee", "bots._daifugo_plans"}


@pytest.mark.parametrize("program", PROGRAMS)
def test_a_program_uses_the_public_api(program):
    admitted = (
        "_core.values.text.",
        "_core.extras.",
        "_core.published.",
        "_core.start.start_match",
        "adapters.uecda",
        "encoding.",
        "_render.",
    )
    if program == "bots":  # its seam to the engine, and a quick way to count a mask's cards
        seam = {name for module, name, _ in IMPORTS if module == "bots._internals"}
        others = {n for m, n, _ in IMPORTS if package(m) == "bots" and m != "bots._internals"}
        admitted += (*(seam - others), "_core.values.bits.")
    assert [name for name in private_imports(f"{program}.") if not name.startswith(admitted)] == []


@pytest.mark.parametrize("part", ["encoding", "analysis"])
def test_a_package_reaches_the_engine_in_one_place(part):
    reaching = {
        module
        for module, name, _ in IMPORTS
        if package(module) == part
        and not module.startswith("encoding._positions.")
        and not name.startswith(
            (f"{part}.", "_core.extras.", "_core.published.", "_core.start.start_match")
        )
        and not is_public(name)
    }
    assert [module for module in reaching if not module.startswith(f"{part}._internals")] == []


@pytest.mark.parametrize("game", GAMES)
def test_built_in_rules_use_only_public_names(game):
    assert private_imports(f"{game}.rules.") == set()
    admitted = (f"{game}.rules.", "_core.published.")
    assert [n for n in private_imports(f"{game}.rare.") if not n.startswith(admitted)] == []
    private = [
        f"{module}: {ast.unparse(node)}"
        for module, tree in SOURCES.items()
        if module.startswith((f"{game}.rules.", f"{game}.rare."))
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr.startswith("_")
        if ast.unparse(node.value) != "self" and not node.attr.endswith("__")
    ]
    assert private == []


@pytest.mark.parametrize("game", GAMES)
def test_the_engine_names_no_rule(game):
    rules = game_named(game).rules
    # An id of one word, such as "points" or "kill", is also a word of the game or its notation.
    names = {rule.__name__ for rule in rules} | {rule.id for rule in rules if "-" in rule.id}
    exempt = tuple(
        f"{name}.{part}" for name in GAMES for part in ("rules", "rare", "presets", "__init__")
    )
    found = {
        (module, word)
        for module, tree in SOURCES.items()
        if not module.startswith(exempt)
        for node in ast.walk(tree)
        for field in ("id", "attr", "name", "value")
        if isinstance(word := getattr(node, field, None), str) and word in names
    }
    assert found == {("_cli.matches", "match-length")}
