"""A rule's options in a player's words, and the summary that follows them."""

from __future__ import annotations

import typing
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, Final

import attrs

from climbing_tricks._core.rules.hooks import yielded
from climbing_tricks._core.rules.options import Option, options_of
from climbing_tricks._core.values.cards import Card, CardSet, Rank, Suit
from climbing_tricks._core.values.errors import RuleError, quote
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import (
    LANGUAGES,
    Text,
    is_ours,
    natural_order,
    phrase,
    verbatim,
)

if TYPE_CHECKING:
    from climbing_tricks._core.rules.rule import Rule

_PLURALS: Final = {
    "2": "twos",
    "3": "threes",
    "4": "fours",
    "5": "fives",
    "6": "sixes",
    "7": "sevens",
    "8": "eights",
    "9": "nines",
    "T": "tens",
    "J": "jacks",
    "Q": "queens",
    "K": "kings",
    "A": "aces",
}


@attrs.frozen
class Summary:
    """Stands for a summary that follows the options. On the class it has their defaults."""

    usual: Text
    summarize: Callable[[Any, Text], Iterable[Text | str]] | None

    def __get__(self, rule: Rule[M] | None, owner: type[Rule[M]]) -> Text:
        rule = owner() if rule is None else rule
        if self.summarize is None and not is_ours(owner):
            return _filled(self.usual, rule)  # its author may fill the blanks afresh
        answers = yielded(rule.id, self.summarize or _as_it_is, rule, self.usual)
        sentences = [_filled(answer, rule) for _, answer in answers]
        return _in_each_language(
            lambda lang: ("" if lang == "ja" else " ").join(s.render(lang) for s in sentences)
        )


def names_an_option(text: Text, rule: type[Rule[M]]) -> bool:
    """Say whether a text has a blank for one of a rule's options."""
    wordings = f"{text.en} {text.ko} {text.ja}"
    return any(f"{{{field.name}}}" in wordings for field in attrs.fields(rule))


def in_words(value: object, option: Option, lang: str) -> str:
    """Say the value of a rule's option, or a part of one."""
    if isinstance(value, bool):
        return phrase("sheet.yes" if value else "sheet.no").render(lang)
    if value is None:
        return phrase("sheet.not-set").render(lang)
    if isinstance(value, tuple | frozenset | CardSet) and not value:
        return phrase("sheet.none").render(lang)
    if isinstance(value, Card | CardSet | Rank | Suit):
        return value.label.render(lang)
    if isinstance(value, tuple | frozenset):
        items = value if isinstance(value, tuple) else sorted(value, key=natural_order)
        words = [in_words(item, option, lang) for item in items]
        if any(isinstance(item, tuple | frozenset) for item in items):
            words = [f"({word})" for word in words]
        return ("、" if lang == "ja" else ", ").join(words)
    return str(value) if _is_free_text(option.hint) else option.label_of(value).render(lang)


def _is_free_text(hint: object) -> bool:
    return hint is str or any(map(_is_free_text, typing.get_args(hint)))


def _as_it_is(_: object, usual: Text) -> tuple[Text]:
    return (usual,)


def _filled(sentence: object, rule: Rule[M]) -> Text:
    """Fill the blanks that are named after options, unless the rule has filled them itself."""
    if isinstance(sentence, str):
        return verbatim(sentence)
    if not isinstance(sentence, Text):
        raise RuleError(rule.id, f"must yield texts from summarize, not {quote(sentence)}")
    words = {option.name: _in_a_sentence(rule, option) for option in options_of(type(rule))}
    return sentence.fill(**(words | dict(sentence.params)))


def _in_a_sentence(rule: Rule[M], option: Option) -> Text:
    value = getattr(rule, option.name)
    if not isinstance(value, frozenset) or typing.get_args(option.hint) != (Rank,):
        return _in_each_language(lambda lang: in_words(value, option, lang))
    if not value:
        return phrase("sheet.no-rank")
    ranks = sorted(value, key=natural_order)
    *others, last = (_PLURALS[str(rank)] for rank in ranks)
    return Text(
        f"{', '.join(others)} or {last}" if others else last,
        " 또는 ".join(rank.label.render("ko") for rank in ranks),
        "か".join(rank.label.render("ja") for rank in ranks),
    )


def _in_each_language(say: Callable[[str], str]) -> Text:
    return Text(*(verbatim(say(lang)).en for lang in LANGUAGES))
