"""What is probably a mistake in a rule, although every game of it is sound."""

from __future__ import annotations

import difflib
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Final, Generic

import attrs

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.cache.edits import is_built_in
from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.play import view
from climbing_tricks._core.rules.rule import Rule
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.sampling.sample import sample_state
from climbing_tricks._core.values.errors import ClimbingTricksError
from climbing_tricks._core.values.moves import M
from climbing_tricks.testing._failures import describe
from climbing_tricks.testing._mentions import mentions_of
from climbing_tricks.testing._trial import Played
from climbing_tricks.testing._watching import Sign, hooks_of

_ZONES: Final = {
    "daifugo": ("table", "pile", "aside"),
    "mighty": ("table", "kitty", "discard", "taken"),
}
_IDLE_GAMES: Final = 5
"""An effect may do nothing by chance, so it takes this many games to raise a doubt."""


class Doubts(Generic[M]):
    """Gathers what some rules have done over many games."""

    def __init__(self, rules: Sequence[Rule[M]]) -> None:
        self.rules = rules
        self.mentions = mentions_of(rules)
        self.games = 0
        self.heard = Counter[Sign]()
        """In how many games each thing was said."""
        self._effective: set[Sign] = set()
        self._found: dict[object, str] = {}

    def note(self, game: Played[M]) -> bool:
        """Take in a game, and say whether a rule did something in it for the first time."""
        self.games += 1
        known = len(self.heard), len(self._effective)
        self.heard.update(game.signs.keys())
        for sign in game.signs.keys() - self._effective:
            if sign.is_effect and game.shadow.matters(sign, game.states, shuffles=game.is_shuffled):
                self._effective.add(sign)
        for sign, count in game.shadow.watch.negatives.items():
            doubt = (
                f"Rule {sign.rule!r} gives {sign} the count {count}, so the effect does nothing."
            )
            self._found.setdefault(sign, doubt)
        return known != (len(self.heard), len(self._effective))

    def wants_more(self) -> bool:
        """Say whether some hook or effect of the rules has yet to be seen at work."""
        fired = {(sign.rule, sign.hook) for sign in self.heard if not sign.is_chance}
        silent = {(rule.id, hook) for rule in self.rules for hook in hooks_of(rule)} - fired
        unseen = self.mentions.effects - {sign.answer for sign in self.heard}
        return bool(silent or unseen or self._idle())

    def try_sampling(self, game: Played[M], rng: Random) -> None:
        """Sample hidden cards for a view from just after a rule has fired."""
        if "sampling" in self._found:
            return
        state = game.states[rng.choice(game.firings(rng) or range(len(game.states)))]
        player = rng.choice(state.seating)
        try:
            sample_state(view(state, player), rng)
        except ClimbingTricksError as error:
            self._found["sampling"] = (
                f"sample_state gives up on player {player}'s view of this game, so bots cannot"
                f" search it. {error}\n\n{describe(state)}"
            )

    def try_settings(self, rules: RuleSet[M], players: int) -> None:
        """Look for a setting of the checked rules that a later rule overwrites."""
        ordered, setup = [*rules], _first_setup(rules.game, players)
        for at, rule in enumerate(ordered):
            before, setup = setup, _configured(setup, rule)
            for name in attrs.fields_dict(type(setup)) if rule in self.rules else ():
                later = _overwriter(name, before, setup, ordered[at + 1 :])
                # Among the built-in rules, the order is meant.
                if later and not (is_built_in(type(rule)) and is_built_in(type(later))):
                    self._found.setdefault(
                        (rule.id, name),
                        f"Rule {rule.id!r} sets Setup.{name}, but rule {later.id!r} runs later and"
                        f" overwrites it. Give {rule.id!r} a priority above {later.priority}, or"
                        f" name {later.id!r} in its conflicts.",
                    )

    def __iter__(self) -> Iterator[str]:
        yield from self._found.values()
        for rule in self.rules:
            has_fired = any(sign.rule == rule.id and not sign.is_chance for sign in self.heard)
            if not has_fired and not _works_between_games(rule):
                yield (
                    f"Rule {rule.id!r} never fired in {self.games} games, so what it does was not"
                    " checked. If it can fire with these options, play more matches, or stage the"
                    " moment and give that game to check_game."
                )
        for sign in sorted(self.heard.keys() - self._found.keys()):
            if hint := self._misspelling(sign):
                yield f"Rule {sign.rule!r} yields {sign}, which is no zone of the game. {hint}"
            elif sign in self._idle() and self.heard[sign] >= _IDLE_GAMES:
                yield (
                    f"Rule {sign.rule!r} yields {sign}, but the effect does nothing: all"
                    f" {self.heard[sign]} games that had it go the same way without it."
                )

    def _idle(self) -> set[Sign]:
        return {sign for sign in self.heard if sign.is_effect} - self._effective

    def _misspelling(self, sign: Sign) -> str | None:
        """Suggest a zone for one that is like it, and that cards only enter or only leave."""
        uses = {use for other in self.heard for use in other.zones}
        filled = {zone for word, zone in uses if word == "to"}
        own = filled & {zone for word, zone in uses if word != "to"}
        usual = _ZONES[self.rules[0].game]
        for word, zone in sign.zones:
            if zone not in (*usual, *own) and (word == "to" or sign not in self._effective):
                known = usual if word == "to" else [*usual, *sorted(filled)]
                if close := difflib.get_close_matches(zone.lower(), known, 1, 0.75):
                    return f"Did you mean {close[0]!r}?"
        return None


Setup = daifugo.Setup | mighty.Setup


def _works_between_games(rule: Rule[M]) -> bool:
    """Say whether a rule refuses some table, or may end a match far longer than those played."""
    for players in game_named(rule.game).players:
        try:
            _configured(_first_setup(rule.game, players), rule)
        except Exception:
            return True
    return "ends_match" in hooks_of(rule)


def _first_setup(game: str, players: int) -> Setup:
    if game == "daifugo":
        return daifugo.Setup(players=players)
    return mighty.Setup(players=players, dealt_to=players, hand_size=10 if players == 5 else None)


def _configured(setup: Setup, rule: Rule[M]) -> Setup:
    changed: Setup = rule.configure(setup)  # type: ignore[attr-defined]
    return changed


def _overwriter(name: str, before: Setup, after: Setup, later: list[Rule[M]]) -> Rule[M] | None:
    """Return the rule that changes a new setting into what it would have made of the old one."""
    ours = getattr(after, name)
    if ours == getattr(before, name):
        return None
    for rule in later:
        try:
            before, after = _configured(before, rule), _configured(after, rule)
        except Exception:  # the later rule cannot do without the setting
            return None
        if getattr(before, name) == getattr(after, name):
            return rule if getattr(after, name) != ours else None
    return None
