"""Listening to what a rule answers, through a stand-in that passes every hook's call on to it.

The hooks are read off the rule's base class, and a hook's default is what it answers when it has
nothing to say. So a new hook is watched without being named here.
"""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Final, NamedTuple

import attrs

from climbing_tricks import daifugo
from climbing_tricks._core.rules.ask import Offer
from climbing_tricks._core.rules.effects import Later
from climbing_tricks._core.rules.hooks import Code
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet, rule_set
from climbing_tricks._core.values.moves import M, Move

_NOT_IN_PLAY: Final = ("clashes", "clues", "reveals", "summarize")
_CHANCES: Final = (Later, Offer, daifugo.Allow, daifugo.Reaction, daifugo.Shape)
"""These only open a way. The rule fires when somebody takes it."""
_CALLBACKS: Final = ("step", "then")
_ZONES: Final = {"source": "from", "zone": "in", "target": "to", "to": "to"}


class Sign(NamedTuple):
    """One kind of thing that a rule has been heard to say."""

    rule: str
    hook: str
    answer: str
    """The name of the answer's type."""
    zones: tuple[tuple[str, str], ...] = ()
    """The zones that it names, each after a word such as "from", and without players' numbers."""
    is_effect: bool = False
    is_chance: bool = False

    def __str__(self) -> str:
        zones = "".join(f" {word} {zone!r}" for word, zone in self.zones)
        return f"{self.answer}{zones} in {self.hook}"


class Watch:
    """Notes what some rules say, and can hold back one kind of effect."""

    def __init__(self, ids: Iterable[str]) -> None:
        self.ids = frozenset(ids)
        self.muted: Sign | None = None
        self.shapes: dict[str, tuple[str, daifugo.Shape]] = {}
        """Each shape of these rules by its name, with its rule."""
        self.negatives: dict[Sign, int] = {}
        """The effects that were given a count below zero."""
        self._said: list[tuple[Sign, object]] = []

    def over(self, rules: RuleSet[M]) -> RuleSet[M]:
        """Return the same rules, with a stand-in for each that is watched."""
        return rule_set(rules.game, [self._stand_in(r) if r.id in self.ids else r for r in rules])

    def take(self) -> list[tuple[Sign, object]]:
        """Return what has been said since the last call."""
        said, self._said = self._said, []
        return said

    def uses(self, move: Move, said: Iterable[tuple[Sign, object]]) -> Iterator[Sign]:
        """Yield the ways that a move takes, given what was said when it was listed."""
        if not isinstance(move, daifugo.Play):
            return
        if move.shape in self.shapes:
            yield Sign(self.shapes[move.shape][0], "shapes", move.shape)
        for sign, answer in said:
            if isinstance(answer, daifugo.Allow) and _fits(move, answer):
                yield sign._replace(is_chance=False)

    def _stand_in(self, rule: Rule[M]) -> Rule[M]:
        hooks = {name: self._hook(rule, name, default) for name, default in hooks_of(rule).items()}
        stand_in: Rule[M] = object.__new__(type(type(rule).__name__, (type(rule),), hooks))
        for field in attrs.fields(type(rule)):
            object.__setattr__(stand_in, field.name, getattr(rule, field.name))
        return stand_in

    def _hook(self, rule: Rule[M], name: str, default: Code) -> Code:
        own = getattr(rule, name)

        def hook(_: object, *args: object) -> object:
            answer, nothing = own(*args), default(rule, *args)
            if nothing == ():
                return self._hear(rule.id, name, answer or ())
            is_no = nothing is None and (answer is False or answer == "")
            if answer != nothing and not is_no:
                self._said.append((Sign(rule.id, name, "an answer"), answer))
            return answer

        hook.__name__ = name  # for the message of a RuleError
        return hook

    def _hear(self, rule: str, hook: str, answers: Iterable[object]) -> list[object]:
        passed_on = []
        for answer in answers:
            sign = _sign(rule, hook, answer)
            self._said.append((sign, answer))
            if isinstance(answer, daifugo.Shape):
                self.shapes[getattr(answer, "name", "")] = rule, answer
            for name, value in _fields(answer):
                if name in ("count", "draw", "most") and isinstance(value, int) and value < 0:
                    self.negatives.setdefault(sign, value)
            if sign != self.muted:
                passed_on.append(self._followed(rule, hook, answer))
        return passed_on

    def _followed(self, rule: str, hook: str, answer: object) -> object:
        """Return an answer whose later effects are heard too."""
        if isinstance(answer, daifugo.Reaction):
            return attrs.evolve(answer, effects=_Overheard(self, rule, answer.effects))
        for name, step in _fields(answer):
            if name in _CALLBACKS and callable(step) and attrs.has(type(answer)):
                return attrs.evolve(answer, **{name: self._step(rule, hook, step)})  # type: ignore[misc]
        return answer

    def _step(self, rule: str, hook: str, step: Callable[..., Iterable[object] | None]) -> Code:
        return lambda *args: self._hear(rule, hook, step(*args) or ())


class _Overheard(list[daifugo.Effect]):
    """A reaction's effects, which the engine reads only once somebody holds the cards for it."""

    def __init__(self, watch: Watch, rule: str, effects: Iterable[daifugo.Effect]) -> None:
        super().__init__(effects)
        self._watch, self._rule = watch, rule

    def __iter__(self) -> Iterator[daifugo.Effect]:
        self._watch._said.append((Sign(self._rule, "reactions", "Reaction"), None))
        return iter(self._watch._hear(self._rule, "reactions", self[:]))  # type: ignore[arg-type]


def hooks_of(rule: Rule[M]) -> dict[str, Code]:
    """Return the default of each hook that a rule overrides and that a game calls."""
    return {
        name: default
        for base in reversed(type(rule).__mro__)
        if "_declares_hooks" in vars(base)
        for name, default in vars(base).items()
        if inspect.isfunction(default) and not name.startswith("_") and name not in _NOT_IN_PLAY
        if not _is_default(type(rule), name)
    }


def _is_default(kind: type, name: str) -> bool:
    return "_declares_hooks" in next(vars(base) for base in kind.__mro__ if name in vars(base))


def _sign(rule: str, hook: str, answer: object) -> Sign:
    is_chance = isinstance(answer, _CHANCES)
    is_effect = hook.startswith(("before_", "after_")) or hook in ("offers", "reactions")
    zones = tuple(
        (_ZONES[name], re.sub(r" \d+$", "", value))
        for name, value in _fields(answer)
        if name in _ZONES and isinstance(value, str)
    )
    return Sign(rule, hook, type(answer).__name__, zones, is_effect and not is_chance, is_chance)


def _fields(answer: object) -> Iterator[tuple[str, object]]:
    """Yield an answer's fields by their arguments' names, with those of a question's cards."""
    for field in getattr(type(answer), "__attrs_attrs__", ()):
        value = getattr(answer, field.name)
        yield field.alias, value
        if field.alias == "pick":
            yield from _fields(value)


def _fits(play: daifugo.Play, allow: daifugo.Allow) -> bool:
    is_alike = play.shape == allow.shape and allow.size in (None, play.size)
    return is_alike and not play.cards - allow.cards and (not allow.where or allow.where(play))
