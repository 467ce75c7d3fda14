"""A user's own rules and bots, from the files and modules that ``--custom`` names."""

from __future__ import annotations

import functools
import importlib
import importlib.util
import inspect
import itertools
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType

import attrs

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks._cli.arguments import GAMES, UsageError
from climbing_tricks._cli.files import FileError
from climbing_tricks._cli.matches import BOT_CLASSES


@attrs.frozen
class Custom:
    """The classes that some sources define or import."""

    sources: Sequence[str]
    rules: Sequence[type[ct.Rule[ct.Move]]]
    _bots: Sequence[type[bots.Bot]]

    def bot(self, name: str) -> Callable[..., bots.Bot]:
        """Return what makes a built-in bot, or the user's bot with this class name."""
        if name in BOT_CLASSES:
            return BOT_CLASSES[name]
        named = [bot for bot in self._bots if bot.__name__ == name]
        if len(named) > 1:
            raise UsageError(f"Several bots are called {name}: rename one")
        if not named:
            known = ", ".join([*BOT_CLASSES, *(bot.__name__ for bot in self._bots)])
            hint = "" if self.sources else ", or a class in the file that --custom names"
            raise UsageError(f"There is no bot {name[:60]!r}: choose from {known}{hint}")
        if _takes(named[0], seed=0):
            return named[0]
        if not _takes(named[0]):
            raise UsageError(f"The bot {name} must be made as {name}() or as {name}(seed=...)")
        return functools.partial(_without_seed, named[0])


def load(sources: Sequence[str]) -> Custom:
    """Run the user's code. Only the command's own arguments may name it, and never a data file."""
    classes: list[type] = []
    for source in sources:
        try:
            found = _classes_in(_import(source))
            for rule in filter(_is_rule, found):
                rule()  # reports a class without its decorator
        except (Exception, SystemExit) as error:
            raise FileError(source, _fault(error)) from None
        if not found:
            raise FileError(source, "There is no rule and no bot in it")
        classes += [each for each in found if each not in classes]
    rules = [*filter(_is_rule, classes)]
    try:
        for game in GAMES if rules else ():
            ct.catalogue(game, custom=rules)  # reports an id that two classes have
    except ct.RuleError as error:
        raise ct.RuleSetError(str(error)) from None
    return Custom(sources, rules, [each for each in classes if each not in rules])


def _import(source: str) -> ModuleType:
    """Import a module, or a file. Either can import its neighbours, as a script can."""
    is_file = source.lower().endswith(".py") or os.path.basename(source) != source
    path = Path(source).resolve()
    if is_file:
        path.open("rb").close()  # says why it cannot be read
    if (folder := str(path.parent) if is_file else os.getcwd()) not in sys.path:
        sys.path.append(folder)
    importlib.invalidate_caches()
    return _import_file(path) if is_file else importlib.import_module(source)


def _import_file(path: Path) -> ModuleType:
    """Use the file's own name if it is free, so that a neighbour's import gets the same classes."""
    stem = path.stem.replace(".", "_")
    for name in itertools.chain([stem], (f"{stem}_{n}" for n in itertools.count(2))):
        if (spec := importlib.util.find_spec(name)) is None:
            break
        if spec.origin and Path(spec.origin).resolve() == path:
            return importlib.import_module(name)
    spec = importlib.util.spec_from_file_location(name, path)
    if spec is None or spec.loader is None:
        raise ImportError("The name of a Python file ends in .py")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _classes_in(module: ModuleType) -> list[type]:
    return [
        value
        for value in dict.fromkeys(filter(inspect.isclass, vars(module).values()))
        if value.__module__.partition(".")[0] != ct.__name__
        and (_is_rule(value) or callable(getattr(value, "choose", None)))
    ]


def _is_rule(found: type) -> bool:
    """Tell a rule from a bot, and from a base class that has no id."""
    return issubclass(found, ct.Rule) and hasattr(found, "id")


def _fault(error: BaseException) -> str:
    """Say in one line what went wrong, and where in the user's code."""
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.name == "<module>"]
    if isinstance(error, OSError) and error.strerror and not theirs:
        return error.strerror
    where = f" ({Path(theirs[-1].filename).name}, line {theirs[-1].lineno})" if theirs else ""
    return f"{type(error).__name__}: {error}{where}"


def _takes(bot: type, **arguments: int) -> bool:
    try:
        inspect.signature(bot).bind(**arguments)
    except (TypeError, ValueError):
        return False
    return True


def _without_seed(bot: Callable[[], bots.Bot], seed: object) -> bots.Bot:
    return bot()
