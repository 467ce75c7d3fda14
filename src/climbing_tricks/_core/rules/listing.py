"""How a rule is found among many: its family, how common it is, and its other names."""

from __future__ import annotations

import re
import unicodedata
from typing import Final, Literal, TypeAlias, get_args

import attrs

from climbing_tricks._core.rules.options import MAX_NORMALISED, spelling
from climbing_tricks._core.values.errors import RuleSetError, quote
from climbing_tricks._core.values.text import Text

Commonness: TypeAlias = Literal["common", "uncommon", "rare"]

# Spaces, hyphens and the like, and the accents that NFKD has split from Latin letters.
_IGNORED: Final = re.compile(r"[\s\-\u2010-\u2015\u2212'\u2019・·\u0300-\u036f]")
_AS_HIRAGANA: Final = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}


@attrs.frozen(init=False, eq=False)
class Variant:
    """Names that stand for a rule with certain options, for a :class:`Listing`.

    ``Variant("4-cut", "4切り", ranks=["4"])`` lets a rule file say ``[rules.4-cut]``.
    """

    names: tuple[str, ...]
    """What players call the variant, in any language."""
    options: tuple[tuple[str, object], ...]
    """The options that the variant sets, as pairs of a name and a value."""

    def __init__(self, /, *names: str, **options: object) -> None:
        if not names or not options:
            raise RuleSetError('A Variant has names and options: Variant("4-cut", ranks=["4"])')
        self.__attrs_init__(tuple(map(_checked, names)), tuple(options.items()))


@attrs.frozen(init=False, eq=False)
class Listing:
    """A rule's place in the catalogue, which its class gives as ``listing``.

    ``listing = Listing("cuts", "common", "8-cut", Variant("4-cut", ranks=["4"]))``

    :param family: The id of one of the catalogue's families, or the title of your own.
    :param commonness: ``"common"``, ``"uncommon"`` or ``"rare"``.
    :param names: Other names that players use for the rule, in any language, and any
        :class:`Variant`. There is no need to repeat the rule's id or titles.
    """

    family: str | Text
    """The heading under which the rule stands."""
    commonness: Commonness
    """How widely the rule is played: ``"common"``, ``"uncommon"`` or ``"rare"``."""
    aliases: tuple[str, ...]
    """Other names for the rule itself."""
    variants: tuple[Variant, ...]
    """Names for the rule with certain options."""

    def __init__(self, family: str | Text, commonness: Commonness, *names: str | Variant) -> None:
        if commonness not in get_args(Commonness):
            raise RuleSetError(f"A rule is 'common', 'uncommon' or 'rare', not {quote(commonness)}")
        self.__attrs_init__(
            family if isinstance(family, Text) else _checked(family),
            commonness,
            tuple(_checked(name) for name in names if not isinstance(name, Variant)),
            tuple(name for name in names if isinstance(name, Variant)),
        )


def folded(name: str) -> str:
    """Return a rule's name without its case, width, accents, spaces, hyphens and kind of kana."""
    if len(name) > MAX_NORMALISED:
        return name
    return _IGNORED.sub("", unicodedata.normalize("NFKD", spelling(name))).translate(_AS_HIRAGANA)


def _checked(name: object) -> str:
    if not isinstance(name, str) or not name.strip():
        raise RuleSetError(f"Each name in a Listing is a text of its own, not {quote(name)}")
    return name
