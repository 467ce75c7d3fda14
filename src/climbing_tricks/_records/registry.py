"""The rule classes that a file may name: the built-in ones and the caller's own, and no others."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final, NamedTuple, TypeAlias

from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.rules.listing import Variant, folded
from climbing_tricks._core.rules.options import spelling
from climbing_tricks._core.rules.rule import Rule, listing_of
from climbing_tricks._core.rules.ruleset import two_classes, version_of
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import RuleSetError, quote
from climbing_tricks._core.values.text import LANGUAGES

RuleClass: TypeAlias = type[Rule[Any]]


def check_custom(custom: object) -> tuple[RuleClass, ...]:
    """Return the caller's own rule classes, which may be of both games."""
    if isinstance(custom, str | Rule) or not isinstance(custom, Iterable):
        raise RuleSetError("custom is a list of rule classes, as in custom=[SixCut]")
    classes = tuple(custom)
    for item in classes:
        if isinstance(item, Rule):
            raise RuleSetError(f"custom lists classes: write {type(item).__name__} without ()")
        if not isinstance(item, type) or not issubclass(item, Rule):
            raise RuleSetError(f"custom lists rule classes, not {quote(item)}")
        item()  # reports a class without an id or a decorator
    return classes


class Named(NamedTuple):
    """What a name stands for."""

    rule: RuleClass
    variant: Variant | None = None


class Registry:
    """One game's rule classes. It loads the rare ones only for a name that no other rule has.

    The caller's own rule takes the place of a rare one with its id.
    """

    def __init__(self, game: str, custom: Iterable[RuleClass]) -> None:
        self._game = game_named(game)
        self._usual: dict[str, RuleClass] = {rule.id: rule for rule in self._game.usual_rules}
        self._versions: dict[str, dict[int, RuleClass]] = {}
        for rule in custom:
            if rule._game == self._game.name and rule is not self._usual.get(rule.id):
                versions = self._versions.setdefault(rule.id, {})
                twin = self._usual.get(rule.id) or versions.setdefault(version_of(rule), rule)
                if twin is not rule:
                    raise two_classes(twin, rule)
        self._own = {id: versions[max(versions)] for id, versions in self._versions.items()}

    def newest(self) -> list[RuleClass]:
        """Return every rule in its newest version, the built-in ones first."""
        return [*self._usual.values(), *self._rare().values(), *self._own.values()]

    def versions(self, id: str) -> Mapping[int, RuleClass]:
        """Return the caller's own classes of an id, by version."""
        return self._versions.get(id, {})

    def is_rare(self, rule: RuleClass) -> bool:
        """Say whether a class that was found here is one of the rare built-in rules."""
        return rule.id not in self._usual and rule.id not in self._own

    def with_id(self, id: str) -> RuleClass | None:
        """Return the newest rule with exactly this id."""
        return self._own.get(id) or self._usual.get(id) or self._rare().get(id)

    def find(self, name: str) -> Named | None:
        """Return what an id, a title or another name stands for. An id goes before all else."""
        id, key = spelling(name), folded(name)
        own = _INDEX[tuple(self._own.values())].get(key)
        if (own or id in self._usual) and (rule := self.with_id(id)):
            return Named(rule)
        found = (
            own
            or _INDEX[self._game.usual_rules].get(key)
            or _INDEX[tuple(self._rare().values())].get(key)
        )
        if found and len(found) > 1:
            ids = " and ".join(repr(each.rule.id) for each in found)
            raise RuleSetError(f"{quote(name)} is a name of the rules {ids}: write the id")
        return found[0] if found else None

    def _rare(self) -> dict[str, RuleClass]:
        return {rule.id: rule for rule in self._game.rare_rules() if rule.id not in self._own}


def names_of(rule: RuleClass) -> Iterator[tuple[str, Variant | None]]:
    """Yield every name that finds a rule, each with the variant that it stands for, if any."""
    yield rule.id, None
    yield from ((rule.title.render(lang), None) for lang in LANGUAGES)
    if listing := listing_of(rule):
        yield from ((name, None) for name in listing.aliases)
        yield from ((name, variant) for variant in listing.variants for name in variant.names)


def _index(rules: tuple[RuleClass, ...]) -> dict[str, list[Named]]:
    index: dict[str, list[Named]] = {}
    for rule in rules:
        for name, variant in names_of(rule):
            found = index.setdefault(folded(name), [])
            if all(each.rule is not rule for each in found):
                found.append(Named(rule, variant))
    return index


_INDEX: Final = Memo(_index, limit=16)
