"""A rule's match memory, to and from JSON's types. Imported on first use, since it loads cattrs."""

from __future__ import annotations

import json
from collections import abc

from cattrs.preconf.json import make_converter

from climbing_tricks._core.rules.frozen import check_frozen
from climbing_tricks._core.rules.memory import Memory, T
from climbing_tricks._core.values.cards import Card, CardSet
from climbing_tricks._core.values.errors import RecordError, RuleError
from climbing_tricks._records import files

# Sets are sorted, so that every process writes the same save.
_CONVERTER = make_converter(
    forbid_extra_keys=True,
    unstruct_collection_overrides={abc.Set: lambda items: sorted(items, key=json.dumps)},
)
_CONVERTER.register_unstructure_hook(Card, str)
_CONVERTER.register_unstructure_hook(CardSet, str)
_CONVERTER.register_structure_hook(Card, lambda name, _: Card(name))
_CONVERTER.register_structure_hook(CardSet, lambda names, _: CardSet(names))


def write_memory(memory: Memory[T], value: object) -> object:
    """Return a value for a save, having made sure that it will come back the same."""
    try:
        # Inside two lists it is as deep as it will be in the save.
        match files.read_json(f"[[{_as_json(memory, value)}]]"):
            case [[data]] if read_memory(memory, data) == value:
                return data
    except Exception:  # cattrs raises whatever the type's own code does
        pass
    raise RuleError(
        memory._rule,
        "has match memory that a save cannot hold: name its exact type, as in"
        " Memory[tuple[int, ...]](...)",
    )


def read_memory(memory: Memory[T], data: object) -> object:
    """Return a saved value. It must be written just as it would be, since cattrs coerces."""
    try:
        value: object = _CONVERTER.structure(data, memory._type)
        check_frozen(memory._rule, value)
        if _same(json.loads(_as_json(memory, value)), data):
            return value
    except Exception:  # as above, and its message may hold the secret value
        pass
    raise RecordError(f"The save's memory of rule {memory._rule!r} is not of that rule's type")


def _as_json(memory: Memory[T], value: object) -> str:
    return json.dumps(_CONVERTER.unstructure(value, memory._type), allow_nan=False)


def _same(written: object, given: object) -> bool:
    """Compare data, telling true from 1 but not 1.0, which other JSON writers shorten."""
    if isinstance(written, list) and isinstance(given, list):
        return len(written) == len(given) and all(map(_same, written, given))
    if isinstance(written, dict) and isinstance(given, dict):
        return all(key in written and _same(written[key], given[key]) for key in given)
    return written == given and isinstance(written, bool) == isinstance(given, bool)
