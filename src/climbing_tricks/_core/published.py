"""Making public classes and functions report their public module, and their fields in help()."""

from __future__ import annotations

import inspect
import sys
import typing
from collections.abc import Iterable
from typing import Final

HOMES: Final[dict[object, str]] = {}
"""The module whose source defines each published class or function, for tools that read source."""


class _Docstring(str):
    """A class's docstring as it was written. Read as ``__doc__``, it lists the fields too.

    The list is made only then, since it has to be read from the source.
    """

    __slots__ = ()

    def __get__(self, instance: object, owner: type) -> str:
        from climbing_tricks._core.field_docs import with_fields

        return with_fields(str(self), owner)


def docstring_of(cls: type) -> str:
    """Return a class's docstring as it was written, without the list of its fields."""
    return str(vars(cls).get("__doc__") or "")


def publish(module: str, names: Iterable[str]) -> None:
    """Let tracebacks, ``repr`` and pickles name classes and functions as users import them.

    What two modules export belongs to the first. A name that is not loaded yet is left alone.
    """
    for name in names:
        value = vars(sys.modules[module]).get(name)
        if not (inspect.isclass(value) or inspect.isroutine(value)) or value in HOMES:
            continue
        HOMES[value] = value.__module__
        if inspect.isclass(value):
            _keep_annotations_readable(value)
            if docstring := docstring_of(value):  # python -OO drops them
                value.__doc__ = _Docstring(docstring)
        value.__module__ = module


def _keep_annotations_readable(cls: type) -> None:
    """Tie annotations to their own module, or ``typing`` would look them up in the public one."""
    annotations = inspect.get_annotations(cls)
    if any(isinstance(hint, str) for hint in annotations.values()):
        cls.__annotations__ = {
            name: typing.ForwardRef(hint, module=cls.__module__, is_class=True)
            if isinstance(hint, str)
            else hint
            for name, hint in annotations.items()
        }
