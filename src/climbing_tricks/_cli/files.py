"""Reading the rules and the records that a command names."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

import climbing_tricks as ct
from climbing_tricks._cli.arguments import PROGRAM
from climbing_tricks._cli.matches import USUAL_PRESETS

RuleClasses: TypeAlias = Sequence[type[ct.Rule[ct.Move]]]

_MOST_BYTES: Final = 50_000_000
_CUSTOM_HINT: Final = re.compile(
    r"(A rule of your own must be passed|Pass its class) in custom=\S+"
)


class FileError(ct.ClimbingTricksError):
    """A file cannot be read or written."""

    def __init__(self, path: object, reason: object) -> None:
        words = str(getattr(reason, "strerror", None) or reason)
        hint = "For a rule of your own, name its Python file with --custom."
        super().__init__(f"{path}: {_CUSTOM_HINT.sub(hint, words)}")


def preset_named(name: str) -> ct.PresetInfo | None:
    """Return the preset that a game's name or an id means, or ``None`` if it means a file."""
    game = name.lower().replace("ō", "o")
    try:
        return ct.preset_info(USUAL_PRESETS.get(game, name))
    except ct.RuleSetError as error:
        if os.path.exists(name) or "." in name:
            return None
        hint = f"'{PROGRAM} rules' lists them."
        reason = str(error).replace("no preset", "no file or preset", 1)
        raise ct.RuleSetError(reason.replace("presets() lists them.", hint)) from None


def rules_named(name: str, custom: RuleClasses) -> ct.RuleSet[ct.Move]:
    """Return a game's usual rules, a preset, or the rules in a file."""
    preset = preset_named(name)
    return read_rules(name, custom) if preset is None else preset.rules


def read_rules(path: str, custom: RuleClasses) -> ct.RuleSet[ct.Move]:
    """Read a rule file, which is TOML unless its name or its first character says JSON."""
    content = read_bytes(path)
    is_json = path.lower().endswith(".json") or content.lstrip().startswith(b"{")
    try:
        return (ct.RuleSet.from_json if is_json else ct.RuleSet.from_toml)(content, custom=custom)
    except ct.ClimbingTricksError as error:
        raise FileError(path, error) from None


def read_record(path: str, custom: RuleClasses) -> Iterator[ct.State[ct.Move]]:
    """Yield every state of a save, or of a match's record."""
    content = read_bytes(path)
    try:
        yield from ct.replay(content, custom=custom)
    except ct.ClimbingTricksError as error:
        raise FileError(path, error) from None


def read_bytes(path: str) -> bytes:
    """Return a file's content, if it is not too large."""
    try:
        with open(path, "rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        raise FileError(path, error) from None
    if len(content) > _MOST_BYTES:
        raise FileError(path, f"The file is larger than {_MOST_BYTES:,} bytes")
    return content
