"""The rule sheet that a table agrees on before play."""

from __future__ import annotations

import typing
from typing import Any

from climbing_tricks.core.cards import Card, CardSet, Rank, Suit
from climbing_tricks.core.engine import game_named
from climbing_tricks.core.errors import RuleSetError
from climbing_tricks.core.options import Option, options_of
from climbing_tricks.core.ruleset import RuleSet
from climbing_tricks.core.text import check_language, natural_order, phrase, phrases


def describe(rules: RuleSet[Any], lang: str) -> str:
    """Return a heading, then each rule with its summary and the value of every option."""
    check_language(lang)
    game = game_named(rules.game)
    titles = (info.title for info in game.presets.values() if info.rules == rules)
    title = next(titles, phrase("sheet.house-rules"))
    lines = [phrase("sheet.heading", game=phrase(f"sheet.{game.name}"), title=title).render(lang)]
    lines += [_players(rules, lang), ""]
    places = {rule.id: place for place, rule in enumerate(game.rules)}
    for rule in sorted(rules, key=lambda rule: (places.get(rule.id, len(places)), rule.id)):
        title_text, summary = rule.title.render(lang), rule.summary.render(lang)
        lines.append("- " + (_entry(title_text, summary, lang) if summary else title_text))
        lines += [
            "    " + _entry(option.label.render(lang), _value(rule, option, lang), lang)
            for option in options_of(type(rule))
        ]
    if not len(rules):
        lines.append(phrase("sheet.no-rules").render(lang))
    return "\n".join(lines)


def in_words(value: object, option: str, lang: str, *, is_text: bool = False) -> str:
    """Say the value of an option of that name. Free text stays as its author wrote it."""
    if isinstance(value, bool):
        return phrase("sheet.yes" if value else "sheet.no").render(lang)
    if value is None or (isinstance(value, tuple | frozenset | CardSet) and not value):
        return phrase("sheet.none").render(lang)
    if isinstance(value, Card | CardSet | Rank | Suit):
        return value.label.render(lang)
    if isinstance(value, tuple | frozenset):
        items = value if isinstance(value, tuple) else sorted(value, key=natural_order)
        words = [in_words(item, option, lang, is_text=is_text) for item in items]
        if any(isinstance(item, tuple | frozenset) for item in items):
            words = [f"({word})" for word in words]
        return ("、" if lang == "ja" else ", ").join(words)
    if isinstance(value, str) and not is_text:
        known = phrases("values")
        text = known.get(f"{option}={value}") or known.get(value)
        return value.replace("-", " ") if text is None else text.render(lang)
    return str(value)


def _value(rule: object, option: Option, lang: str) -> str:
    return in_words(getattr(rule, option.name), option.name, lang, is_text=_has_text(option.hint))


def _has_text(hint: object) -> bool:
    return hint is str or any(map(_has_text, typing.get_args(hint)))


def _entry(name: str, value: str, lang: str) -> str:
    return phrase("sheet.entry", name=name, value=value).render(lang)


def _players(rules: RuleSet[Any], lang: str) -> str:
    try:
        counts = rules.player_counts
    except RuleSetError:  # a sheet can be shown while a lobby is still picking
        counts = ()
    if not counts:
        return phrase("sheet.unplayable").render(lang)
    if len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1:
        return phrase("sheet.player-range", least=counts[0], most=counts[-1]).render(lang)
    return phrase("sheet.players", counts=counts).render(lang)
