"""Sentences in English, Korean and Japanese, rendered in the language that each call asks for."""

from __future__ import annotations

import functools
import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Final, NamedTuple, Self

import attrs

from climbing_tricks._core.values.containers import JsonObject, Memo
from climbing_tricks._core.values.particles import PARTICLE, with_particle

LANGUAGES: Final = ("en", "ko", "ja")
"""The languages that every built-in text comes in."""


@attrs.frozen(repr=False)
class Text:
    """A sentence or a name, with its translations and the values that fill its ``{blanks}``.

    A blank called ``{player}``, or written ``{winner:player}``, shows a player's name. Cards,
    suits, ranks, moves and other texts are translated too. In Korean, ``이(가)``, ``을(를)``,
    ``은(는)``, ``과(와)``, ``(으)로`` and ``(이)라`` after a blank become the particle that fits.

    >>> Text("{player} may not pass").fill(player=2).render(names=["Ann", "Bo", "Cy"])
    'Cy may not pass'
    """

    en: str = ""
    """The English wording. It is also used where a translation is missing."""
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
        values = tuple((dict(self._values) | params if self._values else params).items())
        return Text(self.en, self.ko, self.ja, code=self.code, values=values)

    def render(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Return the finished sentence in ``lang``, calling the players by ``names``."""
        return Speaker(lang, names).say(self)

    def __str__(self) -> str:
        return self.render()

    def __repr__(self) -> str:
        return f"Text({self.render()!r})"


class Labelled(str):
    """A name for programs, which also has words for players. It is equal to the plain name."""

    _label: Text

    def __new__(cls, name: str, label: Text) -> Self:
        """Give a name its label."""
        if not isinstance(name, str) or not isinstance(label, Text):
            raise TypeError(f"{cls.__name__} takes the name as a str, and its label as a Text")
        made = super().__new__(cls, name)
        made._label = label
        return made

    @property
    def label(self) -> Text:
        """What players read."""
        return self._label

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self._label)


class Word(Labelled):
    """A word of a rule's own, with its translations, for the ``verb`` or ``word`` of a move.

    Labels and events show the word in the reader's language, and :func:`parse_move` reads it in any
    language. The notation and saves use the plain word.

    >>> from climbing_tricks import CardSet, Choice
    >>> steal = Word("steal", Text("steal", "훔치기", "奪う"))
    >>> Choice(steal, CardSet("3S")).label.render("ja"), str(Choice(steal, CardSet("3S")))
    ('♠3を奪う', 'steal 3S')
    """


class Speaker:
    """Finishes sentences in one language, calling the players by their names."""

    __slots__ = ("lang", "names")

    def __init__(self, lang: str, names: Sequence[str] | None) -> None:
        check_language(lang)
        check_names(names)
        self.lang = lang
        self.names = None if names is None else tuple(names)

    def say(self, text: Text) -> str:
        """Return a text with its blanks filled."""
        params, sentence, shown = dict(text._values), "", ""
        for words, has_particle, blank, is_player in _PARTS[getattr(text, self.lang) or text.en]:
            sentence += with_particle(shown, words) if has_particle else shown + words
            if blank in params:
                shown = self._show(params[blank], is_player)
            else:
                shown = "" if blank is None else "{" + blank + "}"
        return sentence + shown

    def _show(self, value: object, is_player: bool) -> str:
        if is_player and isinstance(value, int):
            if self.names is not None and 0 <= value < len(self.names):
                return self.names[value]
            return _unnamed_player(value, self.lang)
        return _SHOW[type(value)](self, value, is_player)

    def _show_list(self, items: Iterable[object], is_player: bool) -> str:
        items = items if isinstance(items, tuple) else sorted(items, key=natural_order)
        comma = "・" if self.lang == "ja" else ", "
        return comma.join([self._show(item, is_player) for item in items])

    def _show_cards(self, cards: Iterable[object], _: bool) -> str:
        """Join the cards' labels, since each is cached and a whole hand seldom recurs."""
        return " ".join([_fixed_label(card, self.lang) for card in cards])

    def _show_ours(self, value: object, _: bool) -> str:
        """Show one of the library's cards, suits or moves, whose label never changes."""
        names_a_player = getattr(value, "player", None) is not None
        return self.label(value) if names_a_player else _fixed_label(value, self.lang)

    def _show_worded(self, move: object, _: bool) -> str:
        """Show a move that may have a rule's own words."""
        return self.label(move) if _has_own_words(move) else self._show_ours(move, False)

    def label(self, value: object) -> str:
        """Return one value in a player's words."""
        label = getattr(value, "label", value)
        return self.say(label) if isinstance(label, Text) else str(value)


def _has_own_words(move: object) -> bool:
    """Say whether a move has a :class:`Word`, so that no cache may take it for an equal move."""
    return type(getattr(move, "verb", None)) is Word or type(getattr(move, "word", None)) is Word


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


def read_locale(area: str) -> JsonObject:
    """Read one file of the locale folder."""
    import tomllib
    from importlib import resources

    source = resources.files("climbing_tricks") / "_locale" / f"{area}.toml"
    return tomllib.loads(source.read_text(encoding="utf-8"))


def verbatim(words: str) -> Text:
    """Wrap somebody's words, so that braces in them are not taken for blanks."""
    return Text(words.replace("{", "{{").replace("}", "}}"))


class _Part(NamedTuple):
    """Some words of a template, and the blank that follows them."""

    words: str
    has_particle: bool
    blank: str | None
    is_player: bool


def _parse(wording: str) -> tuple[_Part, ...]:
    try:
        return tuple(
            _Part(words, bool(PARTICLE.match(words)), blank, "player" in (blank, kind))
            for words, blank, kind, _ in string.Formatter().parse(wording)
        )
    except ValueError:  # a stray brace, so this is no template
        return (_Part(wording, False, None, False),)


def _how_to_show(kind: type) -> Callable[[Speaker, Any, bool], str]:
    from climbing_tricks._core.values.cards import CardSet

    if issubclass(kind, tuple | frozenset):
        return Speaker._show_list
    if kind is CardSet:
        return Speaker._show_cards
    if is_ours(kind) and hasattr(kind, "label") and not issubclass(kind, Labelled):
        return Speaker._show_worded if hasattr(kind, "word") else Speaker._show_ours
    return lambda speaker, value, _: speaker.label(value)


def is_ours(kind: type) -> bool:
    """Say whether a class is the library's, so that its equal instances are known to read alike."""
    return kind.__module__.partition(".")[0] == "climbing_tricks"


_PARTS: Final = Memo(_parse, limit=4096)
_SHOW: Final = Memo(_how_to_show, limit=1024)


@functools.lru_cache(maxsize=8192, typed=True)
def _fixed_label(value: object, lang: str) -> str:
    """Return the label of a value that names no player, and so reads the same at every table."""
    return Speaker(lang, None).label(value)


@functools.lru_cache(maxsize=64, typed=True)
def _unnamed_player(number: int, lang: str) -> str:
    return phrase("core.player", number=number).render(lang)


def natural_order(value: object) -> tuple[int, str]:
    """Sort a set's members the same way in every process: ranks and suits in their own order."""
    members = list(getattr(type(value), "__members__", {}).values())
    if members:
        return members.index(value), ""
    return (value, "") if isinstance(value, int) else (getattr(value, "_index", 0), str(value))
