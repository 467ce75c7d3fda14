"""Reading the annotations and signatures of a rule class, alike on every version of Python.

An annotation may name something that is imported only for type checkers. Python 3.14 evaluates all
of a class's or a function's annotations when one is asked for, so nothing here asks in that way.
"""

from __future__ import annotations

import functools
import inspect
import operator
import sys
import types
import typing
from collections.abc import Callable, Mapping
from typing import Final

UNIONS: Final = (typing.Union, types.UnionType)

if sys.version_info >= (3, 14):
    from annotationlib import Format, get_annotations

    def signature_of(function: Callable[..., object]) -> inspect.Signature:
        """Return a function's signature without evaluating its annotations."""
        return inspect.signature(function, annotation_format=Format.STRING)

    def _annotations_of(owner: type) -> Mapping[str, object]:
        return get_annotations(owner, format=Format.FORWARDREF)

    def keep_class_vars(cls: type) -> None:
        """Quote each ``ClassVar[...]`` that cannot be evaluated, or attrs would make it a field."""
        annotations = _annotations_of(cls)
        quoted = {
            name: hint.__forward_arg__
            for name, hint in annotations.items()
            if isinstance(hint, typing.ForwardRef) and "ClassVar" in hint.__forward_arg__
        }
        if quoted:
            cls.__annotations__ = {**annotations, **quoted}

else:
    signature_of = inspect.signature
    _annotations_of = inspect.get_annotations

    def keep_class_vars(cls: type) -> None:
        """Do nothing: such an annotation is quoted already."""


def type_of_field(cls: type, name: str) -> object:
    """Return one field's type, with every alias in it replaced by what it stands for.

    :raises NameError: If the type names something that does not exist at run time.
    :raises AttributeError: Likewise, for a name inside a module or a class.
    :raises TypeError: If it is no type, or is an alias that contains itself.
    """
    for owner in cls.__mro__:
        if name in (annotations := _annotations_of(owner)):
            # The class body may define an alias. A field's slot must not hide a module's name.
            body = {key: value for key, value in vars(owner).items() if key not in annotations}
            try:
                return _without_aliases(_evaluate(annotations[name], owner.__module__, body))
            except RecursionError:
                raise TypeError("an alias contains itself") from None
    return None


def _evaluate(hint: object, module: str, local_names: dict[str, object]) -> object:
    """Look up the quoted names in a type. A ForwardRef that states its module is read there."""
    holder = types.SimpleNamespace(__annotations__={"hint": hint})
    global_names = getattr(sys.modules.get(module), "__dict__", {})
    return typing.get_type_hints(holder, global_names, local_names)["hint"]


def _without_aliases(hint: object) -> object:
    origin, args = typing.get_origin(hint), typing.get_args(hint)
    # By name, since Python 3.11 has this class only in typing_extensions.
    if type(origin or hint).__name__ == "TypeAliasType":
        return _without_aliases(_meaning_of(origin or hint, args))
    if origin is None or not args:
        return hint
    parts = tuple(map(_without_aliases, args))
    if origin in UNIONS:
        return functools.reduce(operator.or_, parts)
    return origin[parts]


def _meaning_of(alias: typing.Any, args: tuple[object, ...]) -> object:
    """Return what an alias made by the ``type`` statement stands for, given its arguments."""
    params = alias.__type_params__
    value = _evaluate(alias.__value__, alias.__module__, {each.__name__: each for each in params})
    if not params:
        return value
    # Subscripting fills parameters in the order of their first use, so list them first as declared.
    declared = [next(iter(p)) if isinstance(p, typing.TypeVarTuple) else p for p in params]
    return typing.get_args(types.GenericAlias(tuple, (*declared, value))[args])[-1]
