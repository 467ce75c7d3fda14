"""Letting the rules shape a game's setup, and checking what they make of it."""

from __future__ import annotations

import attrs

from climbing_tricks._core.rules.hooks import Hook, configure, expect, gather
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.errors import SetupError, quoted, sentences
from climbing_tricks._core.values.text import phrase
from climbing_tricks.mighty._model.moves import Move
from climbing_tricks.mighty._model.setup import Setup


class Configured:
    """A checked setup, with the rules that changed it, for errors and refusals to name."""

    def __init__(self, rules: RuleSet[Move], players: int) -> None:
        self._rules = rules
        self.setup = Setup(
            players=players, dealt_to=players, hand_size=10 if players == 5 else None
        )
        self._changes: list[tuple[str, str]] = []
        for hook in gather(rules, "configure"):
            self._apply(hook)
        self._check()
        self.set_by = dict(self._changes)
        """The rule that last changed each field."""

    def _apply(self, hook: Hook) -> None:
        try:
            changed = configure(hook, self.setup)
        except SetupError as error:
            raise self._naming(error, "dealt_to") from None
        for name in attrs.fields_dict(Setup):
            old, new = getattr(self.setup, name), getattr(changed, name)
            if old != new:
                self._changes.append((name, hook.rule))
                if new is not None or name not in ("hand_size", "par"):
                    expect(hook.rule, new, int if old is None else type(old))
        self.setup = changed

    def _check(self) -> None:
        setup, count = self.setup, self.setup.dealt_to
        if setup.hand_size is None:
            raise SetupError(phrase("errors.nobody-deals", count=count))
        if not 2 <= count <= setup.players:
            raise self._naming(SetupError(phrase("errors.cannot-deal", count=count)), "dealt_to")
        if not 0 <= setup.hand_size * count <= len(setup.deck) or setup.tricks < 1:
            error = SetupError(phrase("errors.deck-does-not-fit"))
            raise self._naming(error, "hand_size", "deck", "tricks")
        if not 1 <= setup.lowest_bid <= setup.highest_bid < 100:
            text = phrase("errors.no-bids", lowest=setup.lowest_bid, highest=setup.highest_bid)
            raise self._naming(SetupError(text), "lowest_bid", "highest_bid")

    def _naming(self, error: SetupError, *fields: str) -> SetupError:
        """Return an error that also names the rules which changed some fields."""
        ids = dict.fromkeys(rule for name, rule in self._changes if name in fields)
        if not ids:
            return SetupError(str(error), error._text)
        named = " and ".join(f"rule {id!r}" for id in ids)
        see = phrase("errors.see-rules", rules=tuple([quoted(self._rules[id].title) for id in ids]))
        return SetupError(f"{error} See {named}.", sentences(error._text, see))
