"""The ``climbing-tricks`` command. Everything here but :func:`main` is private."""

from climbing_tricks.cli.entry import main

__all__ = ["main"]
