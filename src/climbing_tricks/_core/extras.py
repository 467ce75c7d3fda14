"""The error for an optional dependency that is not installed."""

from __future__ import annotations

import importlib


def require(extra: str, *modules: str) -> None:
    """Import what an extra brings, or say how to install it."""
    for module in modules:
        try:
            importlib.import_module(module)
        except ModuleNotFoundError as error:
            raise ModuleNotFoundError(
                f"This part of climbing_tricks needs {module}:"
                f' pip install "climbing-tricks[{extra}]"'
                f' or, from a clone, pip install ".[{extra}]"',
                name=error.name,
            ) from error
