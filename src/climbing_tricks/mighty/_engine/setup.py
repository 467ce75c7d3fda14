"""Letting the rules shape a game's setup, and checking what they make of it."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from climbing_tricks._core.rules.hooks import Hook, configure, expect
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks.mighty._model.setup import Setup


class Configured:
    """A checked setup, with the rules that changed it, for errors and refusals to name."""

    def __init__(self, hooks: Iterable[Hook], players: int) -> None:
        self.setup = Setup(
            players=players, dealt_to=players, hand_size=10 if players == 5 else None
        )
        self._changes: list[tuple[str, str]] = []
        for hook in hooks:
            self._apply(hook)
        self._check()
        self.set_by = dict(self._changes)
        """The rule that last changed each field."""

    def _apply(self, hook: Hook) -> None:
        try:
            changed = configure(hook, self.setup)
        except SetupError as error:
            raise SetupError(f"{error}{self._see_rules('dealt_to')}") from None
        for name in attrs.fields_dict(Setup):
            old, new = getattr(self.setup, name), getattr(changed, name)
            if old != new:
                self._changes.append((name, hook.rule))
                if new is not None or name not in ("hand_size", "par"):
                    expect(hook.rule, new, int if old is None else type(old))
        self.setup = changed

    def _check(self) -> None:
        setup = self.setup
        if setup.hand_size is None:
            raise SetupError(f"No rule in the set deals to {setup.dealt_to} players.")
        if not 2 <= setup.dealt_to <= setup.players:
            raise SetupError(f"Cards cannot go to {setup.dealt_to}.{self._see_rules('dealt_to')}")
        if not 0 <= setup.hand_size * setup.dealt_to <= len(setup.deck) or setup.tricks < 1:
            see = self._see_rules("hand_size", "deck", "tricks")
            raise SetupError(f"The deck does not fit the hands.{see}")
        if not 1 <= setup.lowest_bid <= setup.highest_bid < 100:
            raise SetupError(
                f"Bids cannot run from {setup.lowest_bid} to {setup.highest_bid}."
                + self._see_rules("lowest_bid", "highest_bid")
            )

    def _see_rules(self, *names: str) -> str:
        rules = dict.fromkeys(f"rule {rule!r}" for name, rule in self._changes if name in names)
        return f" See {' and '.join(rules)}." if rules else ""
