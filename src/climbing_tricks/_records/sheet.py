"""The rule sheet that a table agrees on before play."""

from __future__ import annotations

from climbing_tricks._core.cache.edits import is_built_in
from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.rules.options import Option, options_of
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.rules.summary import in_words
from climbing_tricks._core.values.errors import RuleSetError
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import check_language, phrase


def describe(rules: RuleSet[M], lang: str) -> str:
    """Return a heading, then a line for each rule and one for the values of its options."""
    check_language(lang)
    game = game_named(rules.game)
    titles = (info.title for info in game.presets.values() if info.rules == rules)
    title = next(titles, phrase("sheet.house-rules"))
    lines = [phrase("sheet.heading", game=phrase(f"sheet.{game.name}"), title=title).render(lang)]
    lines += [_players(rules, lang), ""]
    has_rare = any(is_built_in(type(rule)) and type(rule) not in game.usual_rules for rule in rules)
    places = {kind: at for at, kind in enumerate(game.rules if has_rare else game.usual_rules)}
    for rule in sorted(rules, key=lambda rule: (places.get(type(rule), len(places)), rule.id)):
        title_text, summary = rule.title.render(lang), rule.summary.render(lang)
        lines.append("- " + (_entry(title_text, summary, lang) if summary else title_text))
        if settings := [_setting(rule, option, lang) for option in options_of(type(rule))]:
            lines.append("    " + " | ".join(settings))
    if not len(rules):
        lines.append(phrase("sheet.no-rules").render(lang))
    return "\n".join(lines)


def _setting(rule: Rule[M], option: Option, lang: str) -> str:
    value = in_words(getattr(rule, option.name), option, lang)
    return _entry(option.label.render(lang), value, lang)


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
