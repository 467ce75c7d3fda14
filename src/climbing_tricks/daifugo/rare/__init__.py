"""The rules of Daifugō that few tables play, and the parts that they are made of.

They load on first use, as ``daifugo.rare``.
"""

# A file of rules names them in its own __all__, and needs only its import here.
# ruff: noqa: F403
import inspect as _inspect
import typing as _typing

from climbing_tricks import daifugo as _daifugo
from climbing_tricks._core.published import publish as _publish
from climbing_tricks.daifugo.rare.counters import *
from climbing_tricks.daifugo.rare.cuts import *
from climbing_tricks.daifugo.rare.dealing import *
from climbing_tricks.daifugo.rare.demands import *
from climbing_tricks.daifugo.rare.disguises import *
from climbing_tricks.daifugo.rare.falls import *
from climbing_tricks.daifugo.rare.following import *
from climbing_tricks.daifugo.rare.giving import *
from climbing_tricks.daifugo.rare.hands import *
from climbing_tricks.daifugo.rare.leading import *
from climbing_tricks.daifugo.rare.locks import *
from climbing_tricks.daifugo.rare.losing import *
from climbing_tricks.daifugo.rare.parts import *
from climbing_tricks.daifugo.rare.pile import *
from climbing_tricks.daifugo.rare.printed_order import *
from climbing_tricks.daifugo.rare.puns import *
from climbing_tricks.daifugo.rare.returning import *
from climbing_tricks.daifugo.rare.reversals import *
from climbing_tricks.daifugo.rare.revolutions import *
from climbing_tricks.daifugo.rare.stairs import *
from climbing_tricks.daifugo.rare.strengths import *
from climbing_tricks.daifugo.rare.strongest import *
from climbing_tricks.daifugo.rare.taxes import *
from climbing_tricks.daifugo.rare.triggers import *
from climbing_tricks.daifugo.rare.turns import *
from climbing_tricks.daifugo.rare.winning import *

_FAMILIES: _typing.Final = (
    "cuts",
    "order",
    "shapes",
    "restrictions",
    "turns",
    "moving-cards",
    "finishing",
    "deal",
    "western",
    "match",
)

_NAMES: _typing.Final = {name: item for name, item in [*globals().items()] if name[0] != "_"}

RULES: _typing.Final[tuple[type[_daifugo.Rule], ...]] = tuple(
    sorted(
        (item for item in _NAMES.values() if hasattr(item, "id")),
        key=lambda rule: (_FAMILIES.index(vars(rule)["listing"].family), rule.id),
    )
)
"""Every rare rule, by family and then by id."""

if not _typing.TYPE_CHECKING:  # a type checker follows the imports above, but not this list
    __all__ = ["RULES", *sorted(name for name in _NAMES if not _inspect.ismodule(_NAMES[name]))]
    _publish(__name__, __all__)
