"""The ``climbing-tricks`` command. Everything here but :func:`main` is private."""

from climbing_tricks._cli.entry import main

__all__ = ["main"]
