"""Sentences in English, Korean and Japanese, rendered in the language that each call asks for."""

from __future__ import annotations

import functools
import re
import string
from collections.abc import Mapping, Sequence
from typing import Any, Final

import attrs

LANGUAGES: Final = ("en", "ko", "ja")
"""The languages that every built-in text comes in."""

_PARTICLE = re.compile(r"(이)\((가)\)|(을)\((를)\)|(은)\((는)\)|(과)\((와)\)")
# Digits and letters whose Korean reading ends in a consonant.
_CLOSED_SOUNDS = (*"013678LMNRlmnr", "ng")


@attrs.frozen(repr=False)
class Text:
    """A sentence or a name, with its translations and the values that fill its ``{blanks}``.

    A blank called ``{player}``, or written ``{winner:player}``, shows a player's name. Cards,
    suits, ranks, moves and other texts are translated too. In Korean, ``이(가)``, ``을(를)``,
    ``은(는)`` and ``과(와)`` after a blank become the particle that fits.

    >>> Text("{player} may not pass").fill(player=2).render(names=["Ann", "Bo", "Cy"])
    'Cy may not pass'
    """

    en: str = ""
    """The English wording, which also stands in for a missing translation."""
    ko: str | None = None
    """The Korean wording."""
    ja: str | None = None
    """The Japanese wording."""
    code: str | None = attrs.field(default=None, kw_only=True)
    """A stable name for programs to match on."""
    _values: tuple[tuple[str, object], ...] = attrs.field(default=(), kw_only=True)

    @property
    def params(self) -> Mapping[str, object]:
        """The values that fill the blanks."""
        return dict(self._values)

    def fill(self, **params: object) -> Text:
        """Return this text with values for its blanks."""
        values = tuple((dict(self._values) | params).items())
        return Text(self.en, self.ko, self.ja, code=self.code, values=values)

    def render(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Return the finished sentence in ``lang``, calling the players by ``names``."""
        check_language(lang)
        check_names(names)
        params, sentence, wording = self.params, "", getattr(self, lang) or self.en
        try:
            parts = list(string.Formatter().parse(wording))
        except ValueError:  # a stray brace, so this is no template
            return wording
        for literal, blank, kind, _ in parts:
            sentence += _fit_particle(sentence, literal)
            if blank is not None and blank in params:
                sentence += _show(params[blank], "player" in (blank, kind), lang, names)
            elif blank is not None:
                sentence += "{" + blank + "}"
        return sentence

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"


def check_language(lang: str) -> None:
    """Refuse a language that the library does not speak."""
    if not isinstance(lang, str) or lang not in LANGUAGES:
        from climbing_tricks._core.values.errors import ClimbingTricksError, quote

        raise ClimbingTricksError(f"There is no language {quote(lang)}: use 'en', 'ko' or 'ja'")


def check_names(names: object) -> None:
    """Refuse anything but ``None`` or the players' names in order."""
    if names is not None and (
        not isinstance(names, Sequence) or not all(isinstance(name, str) for name in names)
    ):
        from climbing_tricks._core.values.errors import ClimbingTricksError

        raise ClimbingTricksError("names is a list of texts, one a player, as in ['Ann', 'Bo']")


def phrase(key: str, /, **params: object) -> Text:
    """Return the entry ``name`` of ``_locale/<area>.toml``, for the key ``<area>.<name>``."""
    area, _, name = key.partition(".")
    text = phrases(area)[name]
    return text.fill(**params) if params else text


@functools.cache
def phrases(area: str) -> Mapping[str, Text]:
    """Return every text of one file of the locale folder, by name."""
    return {name: Text(**wordings, code=name) for name, wordings in read_locale(area).items()}


def read_locale(area: str) -> dict[str, Any]:
    """Read one file of the locale folder."""
    import tomllib
    from importlib import resources

    source = resources.files("climbing_tricks") / "_locale" / f"{area}.toml"
    return tomllib.loads(source.read_text(encoding="utf-8"))


def verbatim(words: str) -> Text:
    """Wrap somebody's words, so that braces in them are not taken for blanks."""
    return Text(words.replace("{", "{{").replace("}", "}}"))


def _show(value: object, is_player: bool, lang: str, names: Sequence[str] | None) -> str:
    if isinstance(value, tuple | frozenset):
        items = value if isinstance(value, tuple) else sorted(value, key=natural_order)
        return ("・" if lang == "ja" else ", ").join(
            _show(v, is_player, lang, names) for v in items
        )
    if is_player and isinstance(value, int):
        if names is not None and 0 <= value < len(names):
            return names[value]
        value = phrase("core.player", number=value)
    label = getattr(value, "label", value)
    return label.render(lang, names) if isinstance(label, Text) else str(value)


def natural_order(value: object) -> tuple[int, str]:
    """Sort a set's members the same way in every process: ranks and suits in their own order."""
    members = list(getattr(type(value), "__members__", {}).values())
    if members:
        return members.index(value), ""
    return (value, "") if isinstance(value, int) else (getattr(value, "_index", 0), str(value))


def _fit_particle(before: str, literal: str) -> str:
    match = _PARTICLE.match(literal)
    if not match or not before:
        return literal
    word = before.rstrip("'\")]")
    last = word[-1:]
    closed = (ord(last) - ord("가")) % 28 if "가" <= last <= "힣" else word.endswith(_CLOSED_SOUNDS)
    after_consonant, after_vowel = filter(None, match.groups())
    return (after_consonant if closed else after_vowel) + literal[match.end() :]
