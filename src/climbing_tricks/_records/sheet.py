"""The rule sheet that a table agrees on before play."""

from __future__ import annotations

import typing

from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.rules.options import Option, options_of
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import Card, CardSet, Rank, Suit
from climbing_tricks._core.values.errors import RuleSetError
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import check_language, natural_order, phrase, phrases


def describe(rules: RuleSet[M], lang: str) -> str:
    """Return a heading, then a line for each rule and one for the values of its options."""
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
        if settings := [_setting(rule, option, lang) for option in options_of(type(rule))]:
            lines.append("    " + " | ".join(settings))
    if not len(rules):
        lines.append(phrase("sheet.no-rules").render(lang))
    return "\n".join(lines)


def in_words(value: object, rule: Rule[M], option: Option, lang: str) -> str:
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
        words = [in_words(item, rule, option, lang) for item in items]
        if any(isinstance(item, tuple | frozenset) for item in items):
            words = [f"({word})" for word in words]
        return ("、" if lang == "ja" else ", ").join(words)
    if isinstance(value, str) and not _is_free_text(option.hint):
        # A user's subclass of a built-in rule inherits its words.
        keys = (f"{getattr(base, 'id', '')}={value}" for base in type(rule).__mro__)
        text = next(filter(None, map(phrases("values").get, keys)), None)
        return value.replace("-", " ") if text is None else text.render(lang)
    return str(value)


def _setting(rule: Rule[M], option: Option, lang: str) -> str:
    value = in_words(getattr(rule, option.name), rule, option, lang)
    return _entry(option.label.render(lang), value, lang)


def _is_free_text(hint: object) -> bool:
    return hint is str or any(map(_is_free_text, typing.get_args(hint)))


def _entry(name: str, value: str, lang: str) -> str:
    return phrase("sheet.entry", name=name, value=value).render(lang)


def _players(rules: RuleSet[M], lang: str) -> str:
    try:
        counts = rules.player_counts
    except RuleSetError:  # a sheet can be shown while a lobby is still picking
        counts = ()
    if not counts:
        return phrase("sheet.unplayable").render(lang)
    if len(counts) > 1 and counts[-1] - counts[0] == len(counts) - 1:
        return phrase("sheet.player-range", least=counts[0], most=counts[-1]).render(lang)
    return phrase("sheet.players", counts=counts).render(lang)
