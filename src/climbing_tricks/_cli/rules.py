"""``rules``: listing, describing, comparing and checking sets of rules."""

from __future__ import annotations

import argparse
import functools
import json
import re
from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import climbing_tricks as ct
from climbing_tricks._cli.arguments import GAMES, PROGRAM
from climbing_tricks._cli.files import RuleClasses, preset_named, read_rules, rules_named
from climbing_tricks._cli.screen import Screen
from climbing_tricks._core.values.text import phrase, phrases

M = TypeVar("M", bound=ct.Move)
Entry: TypeAlias = dict[str, Any]
"""A rule or an option, as the catalogue describes it in JSON."""


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Carry the action out."""
    custom = args.custom.rules
    if args.action == "describe":
        _describe(screen, custom, args.rules)
    elif args.action == "compare":
        _compare(screen, custom, args.first, args.second)
    elif args.action == "check":
        _check(screen, custom, args.file)
    elif args.action == "catalogue":
        _catalogue(screen, custom, args.game, args.names)
    else:
        _list(screen, [args.game] if args.game else GAMES)


def show_sheet(screen: Screen, rules: ct.RuleSet[M]) -> None:
    """Show the sheet that a table agrees on."""
    title, *lines = rules.describe(screen.lang).split("\n")
    screen.say(title, "bold")
    for line in lines:
        screen.say(line, "dim" if line.startswith(" ") else "")


def _list(screen: Screen, games: Sequence[str]) -> None:
    presets = [ct.preset_info(id) for game in games for id in ct.presets(game)]
    rows = [(each.id, str(each.players), each.title) for each in presets]
    screen.table([(phrase("cli.preset"), phrase("cli.players"), ""), *rows])
    screen.say()
    screen.say(phrase("cli.to-describe", command=f"{PROGRAM} rules describe {presets[0].id}"))


def _describe(screen: Screen, custom: RuleClasses, name: str) -> None:
    preset = preset_named(name)
    show_sheet(screen, read_rules(name, custom) if preset is None else preset.rules)
    if preset is not None:
        screen.say()
        source = phrases("presets").get(f"{preset.id} source", preset.source)
        screen.say(phrase("cli.source", source=source, trust=phrase(f"cli.{preset.confidence}")))
        if preset.notes:
            screen.say(phrases("presets").get(f"{preset.id} notes", preset.notes))


def _check(screen: Screen, custom: RuleClasses, path: str) -> None:
    rules = read_rules(path, custom)
    game = phrase(f"render.{rules.game}")
    screen.say(
        phrase("cli.valid", path=path, game=game, count=len(rules), players=rules.player_counts)
    )


def _compare(screen: Screen, custom: RuleClasses, *names: str) -> None:
    first, second = (rules_named(name, custom) for name in names)
    if first.game != second.game:
        raise ct.RuleSetError(f"Rules of {first.game} cannot be compared with {second.game}'s")
    if first == second:
        screen.say(phrase("cli.same"))
        return
    for name, ours, theirs in (names[0], first, second), (names[1], second, first):
        if only := [rule for rule in ours if rule.id not in theirs]:
            screen.say(phrase("cli.only-in", name=name), "bold")
            screen.table([(rule.id, rule.title) for rule in only], has_head=False)
    changed = [rule for rule in first if rule.id in second and rule not in second]
    if changed:
        screen.say(phrase("cli.other-options", first=names[0], second=names[1]), "bold")
    entries = ct.catalogue(first.game, custom=custom, lang=screen.lang)
    catalogue = {entry["id"]: entry for entry in entries}
    for rule in changed:
        screen.say(f"{rule.id}  {screen.words(rule.title)}", indent=2)
        old, new = (each.to_dict()["rules"][rule.id] for each in (first, second))
        for name, option in catalogue[rule.id]["options"].items():
            if old[name] != new[name]:
                change = " → ".join(_in_words(option, values[name]) for values in (old, new))
                screen.say(f"{option['label']}: {change}", indent=4)


def _in_words(option: Entry, value: object) -> str:
    if value in option.get("choices", ()):
        return str(option["choice_labels"][option["choices"].index(value)])
    return _toml(value)


def _catalogue(screen: Screen, custom: RuleClasses, game: str, names: Sequence[str]) -> None:
    listed = functools.partial(ct.catalogue, game, custom=custom, lang=screen.lang)
    families: dict[str, list[Entry]] = {}
    for rule in [rule for name in names for rule in listed(name=name)] or listed():
        families.setdefault(rule["family_title"], []).append(rule)
    for family, rules in families.items():
        screen.say(f"# == {family} ==", "cyan")
        for rule in rules:
            _entry(screen, rule)


def _entry(screen: Screen, rule: Entry) -> None:
    """Show a rule as a table of a rule file."""
    key = rule["id"] if rule["id"].replace("-", "").isalnum() else _toml(rule["id"])
    commonness = f" ({rule['commonness_label']})" if rule["commonness"] else ""
    screen.say(f"[rules.{key}]  # {rule['title']}{commonness}", "bold")
    screen.say(f"# {rule['summary']}")
    if aliases := _readable(rule["aliases"], screen.lang):
        screen.say(f"# {screen.words(phrase('cli.also-called', names=aliases))}")
    for variant in rule["variants"]:
        if names := _readable(variant["names"], screen.lang):
            options = ", ".join(f"{k} = {_toml(v)}" for k, v in variant["options"].items())
            screen.say(f"# {', '.join(names)}: {options}")
    for name, option in rule["options"].items():
        values = " | ".join(map(_toml, option.get("choices", ())))
        if "min" in option and "max" in option:
            values = f"{option['min']}..{option['max']}"
        note = f"{option['label']}: {values}" if values else option["label"]
        screen.say(f"{name} = {_toml(option['default'])}  # {note}", "dim")
    screen.say()


def _readable(names: Sequence[str], lang: str) -> tuple[str, ...]:
    """Leave out the names in another language's script, which the terminal may not have."""
    return tuple(name for name in names if _language_of(name) in ("en", lang))


def _language_of(name: str) -> str:
    if re.search("[가-힣]", name):
        return "ko"
    return "ja" if re.search("[ぁ-ヿ一-鿿]", name) else "en"


def _toml(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("null", '"none"')
