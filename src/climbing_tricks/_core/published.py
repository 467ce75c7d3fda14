"""Making public classes and functions report their public module."""

from __future__ import annotations

import inspect
import sys
import typing
from collections.abc import Iterable
from typing import Final

HOMES: Final[dict[type, str]] = {}
"""The module whose source defines each published class, for the tools that read source."""


def publish(module: str, names: Iterable[str]) -> None:
    """Let tracebacks and ``repr`` name a public module's classes as users import them."""
    for name in names:
        value = vars(sys.modules[module]).get(name)
        if isinstance(value, type) and value not in HOMES:
            HOMES[value] = value.__module__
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
