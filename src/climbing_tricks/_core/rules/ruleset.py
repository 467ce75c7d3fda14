"""Rule sets, and the algebra that composes them."""

from __future__ import annotations

import inspect
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Generic, TypeVar, overload

import attrs

from climbing_tricks._core.rules.options import options_of, spelling
from climbing_tricks._core.values.containers import JsonObject
from climbing_tricks._core.values.errors import RuleError, RuleSetError, did_you_mean, quote
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import Text, phrase, verbatim

if TYPE_CHECKING:
    from climbing_tricks._core.rules.rule import Rule

R = TypeVar("R", bound="Rule[Any]")


class RuleSet(Generic[M]):
    """An immutable, hashable set of rules for one game. A single rule is a rule set too.

    - ``a | b`` has the rules of both sets. If both have the same rule, the one from ``b`` is kept,
      with its options. The same goes for two rules that are alternatives, such as two ways to score
      a win: see :attr:`Rule.question`.
    - ``a - b`` removes rules, where ``b`` is a rule set, a rule class or an id. Removing a rule
      that ``a`` does not have is an error.
    - ``"eight-cut" in a`` tests for a rule, ``a["eight-cut"]`` returns it, and iterating yields
      every rule. A rule class works in place of the id.

    Start from :func:`preset`, a rule, :meth:`from_dict` or :meth:`from_toml`.

    >>> from climbing_tricks import daifugo, preset
    >>> rules = (preset("daifugo/korean") | daifugo.FiveSkip()) - "revolution"
    >>> "five-skip" in rules, daifugo.Revolution in rules
    (True, False)
    """

    __slots__ = ()

    def __init__(self) -> None:
        raise RuleSetError("Start a rule set from preset(), from one rule, or from from_dict()")

    @property
    def game(self) -> str:
        """``"daifugo"`` or ``"mighty"``."""
        raise NotImplementedError

    @property
    def player_counts(self) -> tuple[int, ...]:
        """The numbers of players that can play by these rules."""
        from climbing_tricks._core.cache.engines import player_counts

        return player_counts(self)

    def __iter__(self) -> Iterator[Rule[M]]:
        """Yield the rules in the order in which their hooks run."""
        raise NotImplementedError

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __contains__(self, item: RuleSet[M] | type[Rule[M]] | str) -> bool:
        """Whether a rule of that class or id is here; for a set, whether all of it is, as is."""
        if isinstance(item, RuleSet):
            return set(item) <= set(self)
        return _id_of(item) in self._by_id()

    @overload
    def __getitem__(self, key: type[R]) -> R: ...
    @overload
    def __getitem__(self, key: str) -> Rule[M]: ...
    def __getitem__(self, key: type[Rule[Any]] | str) -> Rule[Any]:
        rules, wanted = self._by_id(), _id_of(key)
        if wanted not in rules:
            hint = did_you_mean(wanted, rules)
            raise RuleSetError(
                f"The rule set does not hold {quote(wanted)}.{hint}", not_held(self, wanted)
            )
        return rules[wanted]

    def __or__(self, other: RuleSet[M]) -> RuleSet[M]:
        self._check_partner(other)
        rules = self._by_id()
        for rule in other:
            old, new = type(rules.get(rule.id, rule)), type(rule)
            if old is not new and version_of(old) == version_of(new):
                raise two_classes(old, new)
        answered = {rule.question for rule in other} - {None}
        kept = {key: rule for key, rule in rules.items() if rule.question not in answered}
        return rule_set(self.game, (kept | other._by_id()).values())

    if not TYPE_CHECKING:

        def __ror__(self, other: object) -> None:
            self._check_partner(other)  # reached only if it is no rule set

    def __sub__(self, other: RuleSet[M] | type[Rule[M]] | str) -> RuleSet[M]:
        if isinstance(other, RuleSet):
            self._check_partner(other)
        rules = self._by_id()
        for unwanted in other._by_id() if isinstance(other, RuleSet) else [_id_of(other)]:
            if rules.pop(unwanted, None) is None:
                raise RuleSetError(
                    f"Cannot remove {quote(unwanted)}: the rule set does not hold it."
                    + (did_you_mean(unwanted, rules) or " Note that a | b - c means a | (b - c)."),
                    not_held(self, unwanted),
                )
        return rule_set(self.game, rules.values())

    def with_options(self, rule: type[Rule[M]] | str, /, **options: object) -> RuleSet[M]:
        """Return a copy of this set in which one rule has some options changed.

        The rule keeps its other options, as in ``rules.with_options("revolution", lasts="trick")``.
        """
        old = self[rule]
        known = [option.name for option in options_of(type(old))]
        for name in options:
            if name not in known:
                hint = did_you_mean(name, known) or f" Its options: {', '.join(known) or 'none'}."
                raise RuleSetError(
                    f"Rule {old.id!r} has no option {quote(name)}.{hint}",
                    phrase("errors.no-option", rule=old.title, option=quote(name)),
                )
        return self | attrs.evolve(old, **options)

    def to_dict(self) -> JsonObject:
        """Return every rule with all its options, as data for JSON or :meth:`from_dict`."""
        from climbing_tricks._records import rule_files

        return rule_files.to_dict(self)

    @staticmethod
    def from_dict(
        data: Mapping[str, Any], *, custom: Iterable[type[Rule[Any]]] = ()
    ) -> RuleSet[Any]:
        """Read rules from a dict laid out like a rule file. ``custom`` lists your rule classes."""
        from climbing_tricks._records import rule_files

        return rule_files.from_dict(data, custom)

    @staticmethod
    def from_toml(text: str | bytes, *, custom: Iterable[type[Rule[Any]]] = ()) -> RuleSet[Any]:
        """Read a rule file in TOML. ``custom`` lists your own rule classes."""
        from climbing_tricks._records import rule_files

        return rule_files.from_toml(text, custom)

    @staticmethod
    def from_json(text: str | bytes, *, custom: Iterable[type[Rule[Any]]] = ()) -> RuleSet[Any]:
        """Read a rule file in JSON. ``custom`` lists your own rule classes."""
        from climbing_tricks._records import rule_files

        return rule_files.from_json(text, custom)

    def describe(self, lang: str = "en") -> str:
        """Return a rule sheet in plain text, with each rule's title, summary and options."""
        from climbing_tricks._records import sheet

        return sheet.describe(self, lang)

    def _by_id(self) -> dict[str, Rule[M]]:
        return {rule.id: rule for rule in self}

    def _check_partner(self, other: object) -> None:
        if isinstance(other, type) and issubclass(other, RuleSet):
            raise RuleSetError(f"Add a rule, not its class: write {other.__name__}()")
        if not isinstance(other, RuleSet):
            raise RuleSetError(f"Only a rule or a rule set can join one, not {quote(other)}")
        if other.game != self.game:
            raise RuleSetError(
                f"Rules of {other.game} cannot mix with rules of {self.game}",
                other_game(self.game, other.game),
            )


@attrs.frozen(repr=False, cache_hash=True)
class _Several(RuleSet[M]):
    """No rules, or more than one."""

    _game: str
    _rules: tuple[Rule[M], ...]

    @property
    def game(self) -> str:
        return self._game

    def __iter__(self) -> Iterator[Rule[M]]:
        return iter(self._rules)

    def __repr__(self) -> str:
        return " | ".join(map(repr, self._rules)) or f"<no rules of {self._game}>"


def rule_set(game: str, rules: Iterable[Rule[M]]) -> RuleSet[M]:
    """Return the set of these rules, whose ids are distinct. A set of one is that rule."""
    ordered = tuple(sorted(rules, key=lambda rule: (rule.priority, rule.id)))
    return ordered[0] if len(ordered) == 1 else _Several(game, ordered)


def version_of(cls: type[Rule[M]]) -> int:
    """Return a rule's version. An option of that name, or anything but a whole number, is none."""
    version = inspect.getattr_static(cls, "version")
    is_option = "version" in attrs.fields_dict(cls)
    return version if type(version) is int and not is_option else 1


def two_classes(first: type[Rule[M]], second: type[Rule[M]]) -> RuleError:
    """Return the error for two classes that share an id and are not versions of one rule."""
    names = f"{first.__qualname__} and {second.__qualname__}"
    return RuleError(first.id, f"is the id of two classes, {names}: give each its own")


def check_mix(rules: RuleSet[M]) -> None:
    """Refuse a set with a conflict or a missing requirement, naming both rules."""
    held = rules._by_id()
    for rule in rules:
        for other in rule.requires:
            if other not in held:
                raise RuleSetError(
                    f"Rule {rule.id!r} needs rule {other!r}: add that too",
                    phrase("errors.needs", rule=rule.title, other=title_of(rules, other)),
                )
        for other in (*rule.conflicts, *rule._clashes()):
            if other in held:
                how = "" if other in rule.conflicts else ", with these options,"
                key = "errors.conflicts" if other in rule.conflicts else "errors.clashes"
                raise RuleSetError(
                    f"Rule {rule.id!r}{how} conflicts with rule {other!r}: remove one of them",
                    phrase(key, rule=rule.title, other=held[other].title),
                )


def title_of(rules: RuleSet[M], id: str) -> Text:
    """Return the title of a rule that is in a set or built in. Any other has only its id."""
    from climbing_tricks._core.engine.game import game_named

    if id in (held := rules._by_id()):
        return held[id].title
    titles = (rule.title for rule in game_named(rules.game).rules if rule.id == id)
    return next(titles, verbatim(quote(id)[1:-1]))


def not_held(rules: RuleSet[M], id: str) -> Text:
    """Tell a player that a set lacks a rule."""
    return phrase("errors.not-held", rule=title_of(rules, id))


def other_game(game: str, other: str) -> Text:
    """Tell a player that a rule belongs to the other game."""
    return phrase("errors.other-game", game=phrase(f"sheet.{game}"), other=phrase(f"sheet.{other}"))


def _id_of(key: object) -> str:
    if isinstance(key, str):
        return spelling(key)
    if isinstance(key, type) and issubclass(key, RuleSet) and hasattr(key, "id"):
        return str(key.id)
    raise RuleSetError(f"A rule is named by its class or its id, not by {quote(key)}")
