"""The errors that the library raises, and the refusal of a move."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping, Sequence

import attrs

from climbing_tricks._core.values.containers import JsonObject
from climbing_tricks._core.values.text import Text, phrase, verbatim


@attrs.frozen
class Refusal:
    """Why a move is not allowed."""

    rule: str | None
    """The id of the rule that refuses, or ``None`` for the base game."""
    text: Text
    """The reason, as a sentence that can be rendered in any language."""

    @property
    def code(self) -> str:
        """A stable name for the reason, such as ``"follow-suit"``, for programs to match on.

        If a rule's text has no code, this is the rule's id.
        """
        return self.text.code or self.rule or "illegal"

    @property
    def params(self) -> Mapping[str, object]:
        """The values that the sentence mentions."""
        return self.text.params

    def message(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Return the reason as a sentence for a player."""
        return self.text.render(lang, names)

    def to_dict(self, lang: str = "en", names: Sequence[str] | None = None) -> JsonObject:
        """Return the refusal as data that is ready for JSON."""
        from climbing_tricks._core.values.data import Writer

        return {
            "code": self.code,
            "rule": self.rule,
            "params": Writer(lang, names).mapping(self.params),
            "message": self.message(lang, names),
        }


def refusal(key: str, /, **params: object) -> Refusal:
    """Return a refusal by the base game, worded by an entry of the locale folder."""
    return Refusal(None, phrase(key, **params))


class ClimbingTricksError(ValueError):
    """The base of every error that input can cause.

    ``str(error)`` is for a programmer, and names rules and options by their ids.
    :meth:`message` is for a player, and names them by their titles and labels.

    :param for_players: The text for :meth:`message`, if it differs from ``reason``.
    """

    def __init__(self, reason: str | Text, for_players: Text | None = None) -> None:
        super().__init__(reason)
        self._text = for_players or (verbatim(reason) if isinstance(reason, str) else reason)

    def message(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Return the reason in ``lang``. Errors that only a programmer meets are in English."""
        return self._text.render(lang, names)


class NotationError(ClimbingTricksError):
    """Text cannot be read as a card, or as exactly one move."""


class IllegalMoveError(ClimbingTricksError):
    """A move is not among the legal ones."""

    refusal: Refusal
    """The reason, with its code and rule."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.text)
        self.args = (refusal,)
        self.refusal = refusal

    def __str__(self) -> str:
        return self.message()


class RuleSetError(ClimbingTricksError):
    """A rule, an option or a mix of rules is unknown or cannot work."""


class SetupError(ClimbingTricksError):
    """A game cannot start as asked, or has not reached the point that a call needs."""


class RecordError(ClimbingTricksError):
    """A save or a written game cannot be read, or its moves cannot be played again."""


class MissingFactError(ClimbingTricksError):
    """:func:`follow` needs to be told more, because hidden cards decide the result of the move.

    The message gives the line to add to the text.
    """


class SamplingError(ClimbingTricksError):
    """:func:`sample_state` found no state that fits the view."""


class RuleError(Exception):
    """A rule's own code is faulty.

    This is a bug and not bad input, so catching :class:`ClimbingTricksError` does not catch it.
    """

    rule: str
    """The faulty rule's id, or its class name if it has none."""

    def __init__(self, rule: str, fault: str) -> None:
        super().__init__(rule, fault)
        self.rule = rule

    def __str__(self) -> str:
        return f"Rule {self.args[0]!r} {self.args[1]}"


def quote(value: object) -> str:
    """Show input inside an error: short, and with control characters escaped."""
    if isinstance(value, int) and abs(value) > 10**18:
        return "a huge number"
    if not isinstance(value, str | int | float | None):
        return one(type(value))
    shown = repr(value)
    return shown if len(shown) <= 60 else shown[:57] + "..."


def sentences(*texts: Text) -> Text:
    """Join the sentences of an error, leaving out those that are empty."""
    said = [text for text in texts if text.en] or [Text()]
    return functools.reduce(lambda one, other: phrase("errors.and", first=one, second=other), said)


def quoted(text: Text) -> Text:
    """Put a title or a label in quotation marks."""
    return phrase("errors.quoted", words=text)


def one(kind: type) -> str:
    """Name a type with its article."""
    return f"{'an' if kind.__name__[0] in 'aeiouAEIOU' else 'a'} {kind.__name__}"


def did_you_mean(word: object, known: Iterable[str]) -> str:
    """Return a hint to append to an error, or nothing if no known name is close."""
    close = _closest(word, known)
    return "" if close is None else f" Did you mean {close!r}?"


def with_hint(text: Text, word: object, known: Iterable[str]) -> Text:
    """Return an error's text for players, with the same hint."""
    close = _closest(word, known)
    return text if close is None else phrase("errors.did-you-mean", error=text, name=quote(close))


def _closest(word: object, known: Iterable[str]) -> str | None:
    import difflib

    return next(iter(difflib.get_close_matches(str(word)[:100], sorted(known), n=1)), None)
