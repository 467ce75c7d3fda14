"""A field of the engine is written down in three places, which must agree.

They are its class's ``__slots__``, the ``.pxd`` file for the compiler, and a position's copy.
"""

import ast
import re
from pathlib import Path

import pytest

import climbing_tricks as ct
from tests.core.playing import MAIN_PRESETS, new_game, walk

ROOT = Path(ct.__file__).parent
SHARED = "_core/engine/position.py"
STARTS_AFRESH = {"moves", "question", "turn"}


def classes_in(path):
    tree = ast.parse(path.read_bytes())
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}


def slots_of(node):
    values = [
        line.value
        for line in node.body
        if isinstance(line, ast.Assign) and ast.unparse(line.targets[0]) == "__slots__"
    ]
    return {slot for value in values for slot in ast.literal_eval(value)} - {"__weakref__"}


def assigned(node, owner):
    """Return the attributes of ``owner`` that some code sets."""
    return {
        each.attr
        for each in ast.walk(node)
        if isinstance(each, ast.Attribute) and isinstance(each.ctx, ast.Store)
        if ast.unparse(each.value) == owner
    }


def declared_in(pxd):
    """Return each class of a ``.pxd`` file, with its fields."""
    bodies = re.findall(r"(?m)^cdef class (\w+).*\n((?:\n| .*\n)*)", pxd.read_text("utf-8"))
    field_lines = r"(?m)^    cdef (?:public |readonly )?[^(\n]*?(\w+(?:, \w+)*)(?: +#.*)?$"
    return {
        name: {field for line in re.findall(field_lines, body) for field in line.split(", ")}
        for name, body in bodies
    }


DECLARED = {
    (path.relative_to(ROOT).as_posix(), name): fields
    for path in sorted(ROOT.rglob("*.pxd"))
    for name, fields in declared_in(path).items()
}


@pytest.mark.parametrize(("pxd", "name"), DECLARED)
def test_a_pxd_declares_every_slot_of_its_class(pxd, name):
    node = classes_in((ROOT / pxd).with_suffix(".py"))[name]
    if slots := slots_of(node):
        assert DECLARED[pxd, name] == slots
    else:  # it may also set a field of its base
        known = {field for fields in DECLARED.values() for field in fields}
        assert DECLARED[pxd, name] <= assigned(node, "self") <= known


@pytest.mark.parametrize("rules", MAIN_PRESETS)
def test_a_successor_has_every_slot(rules):
    game = ct.preset(rules).game
    shared, own = (
        classes_in(ROOT / path)["Position"] for path in (SHARED, f"{game}/_engine/position.py")
    )
    slots = slots_of(shared) | slots_of(own)
    # Compiled, a field that nothing sets is silently 0 or None.
    assert assigned(shared, "after") | assigned(own, "after") == slots
    for state in walk(new_game(rules, seed=1)):
        before, after = state._position, state._position.successor()
        assert (after.number, after.hands()) == (before.number + 1, before.hands())
        for slot in slots - {"_hands", "number"}:
            assert getattr(after, slot) == (
                None if slot in STARTS_AFRESH else getattr(before, slot)
            )
