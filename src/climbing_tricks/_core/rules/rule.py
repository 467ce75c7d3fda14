"""The base of every rule, and the checks that catch a faulty one when its class is made."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, ClassVar, Final

import attrs

from climbing_tricks._core.published import docstring_of
from climbing_tricks._core.rules.annotations import keep_class_vars, signature_of
from climbing_tricks._core.rules.frozen import spelt_out
from climbing_tricks._core.rules.hooks import expect, yielded
from climbing_tricks._core.rules.listing import Listing
from climbing_tricks._core.rules.memory import Memory
from climbing_tricks._core.rules.options import options_of
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.rules.summary import Summary, names_an_option
from climbing_tricks._core.values.errors import RuleError, did_you_mean
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import Text, verbatim

if TYPE_CHECKING:
    from climbing_tricks._core.values.match import Match

_ID = re.compile(r"[a-z0-9]+([-/.][a-z0-9]+)*")
_UNRESERVED: Final = frozenset(
    {"version", "summarize", "before_effects", "interruptions", "explains"}
)
"""Names that 0.1.0 left free, so that a user's rule may have an option or attribute called so."""


@attrs.frozen
class Rule(RuleSet[M]):
    """What the rules of both games share. Subclass ``daifugo.Rule`` or ``mighty.Rule``.

    A rule is an ``@attrs.frozen`` class. Its fields are its options and its public methods are
    hooks, so a helper's name starts with an underscore. A hook must depend only on its arguments
    and the options, and change nothing, because the engine may call it twice or reuse an earlier
    answer.

    A rule may also give a :class:`Listing` as ``listing``, for its place in the catalogue.
    """

    id: ClassVar[str]
    """The rule's name in files and events. Prefix your own, as in ``"my-club/six-cut"``."""
    version: ClassVar[int] = 1
    """Raise this when you change what the rule does, so that old saves can keep the old class.

    A save names the version that it was played with, and ``custom=[...]`` may list several
    versions.
    """
    title: ClassVar[Text]
    """The rule's name for players. By default it comes from the id."""
    summary: ClassVar[Text]
    """What the rule does, for players. The English is by default the docstring's first paragraph.

    A blank that is named after an option, such as ``{size}``, shows that option's value. Read from
    the class, the summary shows the default values. See also :meth:`summarize`.
    """
    requires: ClassVar[tuple[str, ...]] = ()
    """The ids of rules that must be in the set too."""
    conflicts: ClassVar[tuple[str, ...]] = ()
    """The ids of rules that cannot be in the same set."""
    question: ClassVar[str | None] = None
    """A name shared by rules that are alternatives to each other, such as ``"win-formula"``.

    A rule set holds only one rule with each such name: adding another with ``|`` takes the old one
    out.
    """
    priority: ClassVar[int] = 0
    """Decides the order in which rules are asked: lowest priority first, and then by id."""
    memory: ClassVar[object]  # not Memory[Any], which would hide each rule's own type from mypy
    """The rule's :class:`Memory`, if it remembers anything."""

    _game: ClassVar[str]
    _declares_hooks: ClassVar[bool] = True
    """Set on the library's base classes, whose hooks are only defaults."""

    def summarize(self, usual: Text) -> Iterable[Text | str]:
        """Yield the sentences of the summary, if some options need different wording.

        :param usual: The ``summary`` that the class declares. Yield it if it is true of these
            options.
        """
        return (usual,)

    def clashes(self) -> Iterable[str]:
        """Yield the ids of rules that cannot be played with this rule's present options.

        For a conflict that holds whatever the options are, use :attr:`conflicts`.
        """
        return ()

    def reveals(self) -> bool:
        """Say whether the rule gives away something about hidden cards on purpose.

        For example, a rule that gives the lead to the holder of ♦3 tells everybody who holds that
        card. Return ``True``, and the test kit will not report the rule's events or public memory
        as a leak. There is no need to do so just because the rule shows or moves cards.
        """
        return False

    def ends_match(self, match: Match) -> bool:
        """Say whether the match is over, after a game has been scored. Any one rule can end it."""
        return False

    @property
    def game(self) -> str:
        """``"daifugo"`` or ``"mighty"``."""
        return self._game

    def __iter__(self) -> Iterator[Rule[M]]:
        yield self

    def _clashes(self) -> list[str]:
        return [expect(rule, other, str) for rule, other in yielded(self.id, self.clashes)]

    def __init_subclass__(cls) -> None:
        if "_declares_hooks" not in vars(cls):
            keep_class_vars(cls)
            _check_hooks(cls)
            _uncover_mixins(cls)

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        for field in attrs.fields(cls):
            if field.name in _UNRESERVED:
                continue
            if field.name in Rule.__annotations__:
                fault = f"has {field.name!r} as an attrs field: drop its annotation"
                raise RuleError(cls.__name__, fault)
            if any(field.name in vars(base) for base in _bases(cls)):
                raise RuleError(cls.__name__, f"cannot call an option {field.name!r}: it is taken")
        # Engines are found by their rules, so every option must count, whatever the class says.
        cls.__eq__, cls.__ne__, cls.__hash__ = _are_equal, object.__ne__, _hash  # type: ignore[method-assign, assignment]
        if hasattr(cls, "id"):
            _complete(cls)

    def __attrs_post_init__(self) -> None:
        cls = type(self)
        if "__attrs_attrs__" not in vars(cls):
            raise RuleError(cls.__name__, "needs the decorator @attrs.frozen")
        if not hasattr(cls, "id") or not hasattr(cls, "_game"):
            raise RuleError(cls.__name__, "needs an id, and daifugo.Rule or mighty.Rule as a base")
        for option in options_of(cls):
            value = getattr(self, option.name)
            if value is not option.default:
                object.__setattr__(self, option.name, option.check(self.id, value))


def listing_of(cls: type[Rule[M]]) -> Listing | None:
    """Return a rule's listing. It is told by its type, since the name is free for other uses."""
    listing = _declared(cls, "listing")
    return listing if isinstance(listing, Listing) else None


def paragraphs_of(cls: type[Rule[M]]) -> list[str]:
    """Return the paragraphs of a rule's docstring for players, without Sphinx's markup."""
    text = re.sub(r":[a-z]+:(?=`)|`~?", "", docstring_of(cls).strip())
    return [" ".join(paragraph.split()) for paragraph in re.split(r"\n\s*\n", text)]


def _settings(rule: Rule[M]) -> list[object]:
    return [getattr(rule, option.name) for option in options_of(type(rule))]


def _are_equal(rule: Rule[M], other: object) -> bool:
    if type(other) is not type(rule) or not isinstance(other, Rule):
        return False
    pairs = zip(_settings(rule), _settings(other), strict=True)
    return all(ours is theirs or spelt_out(ours) == spelt_out(theirs) for ours, theirs in pairs)


def _hash(rule: Rule[M]) -> int:
    return hash((rule.id, *_settings(rule)))


def _bases(cls: type[Rule[M]]) -> list[type]:
    """Return the library's classes above a rule, which declare the hooks."""
    return [base for base in cls.__mro__[1:] if "_declares_hooks" in vars(base) or base is RuleSet]


def _declared(cls: type[Rule[M]], name: str) -> object:
    """Return what a rule says of itself. What a base with another id says is about that base."""
    owners = (base for base in cls.__mro__ if getattr(base, "id", cls.id) == cls.id)
    return next((vars(base)[name] for base in owners if name in vars(base)), None)


def _uncover_mixins(cls: type[Rule[M]]) -> None:
    """Keep the library's defaults from hiding an unreserved name of a base that is listed later."""
    for name in _UNRESERVED:
        owners = [base for base in cls.__mro__ if name in vars(base)]
        theirs = [base for base in owners if base not in _bases(cls)]
        if theirs and theirs[0] is not owners[0]:
            setattr(cls, name, vars(theirs[0])[name])


def _check_hooks(cls: type[Rule[M]]) -> None:
    hooks = {
        name: member
        for base in _bases(cls)
        for name, member in vars(base).items()
        if inspect.isfunction(member) and not name.startswith("_") and base is not RuleSet
    }
    rule = cls.id if isinstance(getattr(cls, "id", None), str) else cls.__name__
    for name, member in vars(cls).items():
        if name.startswith("_") or not inspect.isfunction(member):
            continue
        if name not in hooks:
            hint = did_you_mean(name, hooks) or " A helper's name starts with an underscore."
            raise RuleError(rule, f"has a method {name!r}, which is not a hook.{hint}")
        wanted = list(signature_of(hooks[name]).parameters)
        try:
            signature_of(member).bind(*wanted)
        except TypeError:
            raise RuleError(rule, f"must define its hook as {name}({', '.join(wanted)})") from None


def _complete(cls: type[Rule[M]]) -> None:
    """Check a rule's declarations, and fill in those that have a default."""
    if not isinstance(cls.id, str) or not _ID.fullmatch(cls.id):
        raise RuleError(cls.__name__, "needs an id in lower case, such as 'my-club/six-cut'")
    for name in ("requires", "conflicts"):
        ids = getattr(cls, name)
        if not isinstance(ids, tuple) or not all(isinstance(other, str) for other in ids):
            raise RuleError(cls.id, f"must give {name!r} as a tuple of ids")
    if not isinstance(cls.priority, int) or not isinstance(cls.question, str | None):
        raise RuleError(cls.id, "must give its priority as an int and its question as a str")
    title = vars(cls).get("title") or cls.id.rpartition("/")[2].replace("-", " ").capitalize()
    summary = vars(cls).get("summary") or Text()
    if not isinstance(title, Text | str) or not isinstance(summary, Text):
        raise RuleError(cls.id, "must give its title and summary as Text")
    cls.title = verbatim(title) if isinstance(title, str) else title
    cls.summary = attrs.evolve(summary, en=summary.en or verbatim(paragraphs_of(cls)[0]).en)
    hook = _declared(cls, "summarize")
    summarize = hook if inspect.isfunction(hook) and hook is not Rule.summarize else None
    if summarize or names_an_option(summary, cls):
        cls.summary = Summary(cls.summary, summarize)  # type: ignore[assignment]
    if hasattr(cls, "memory"):
        if not isinstance(cls.memory, Memory):
            raise RuleError(cls.id, "must declare its memory as Memory(initial value)")
        cls.memory = cls.memory._owned_by(cls.id)
