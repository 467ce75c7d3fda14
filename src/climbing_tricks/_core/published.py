"""Making public classes and functions report their public module."""

from __future__ import annotations

import inspect
import sys
import typing
from collections.abc import Iterable
from typing import Final

HOMES: Final[dict[object, str]] = {}
"""The module whose source defines each published class or function, for tools that read source."""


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
