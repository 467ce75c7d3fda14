"""What an OpenSpiel game is played by, and how its game string says so."""

from __future__ import annotations

import base64
import functools
import hashlib
import json
from collections.abc import Mapping
from typing import Any, Final, Self, TypeVar

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._core.start import start_match
from climbing_tricks.encoding import Encoding, _internals

M = TypeVar("M", bound=ct.Move)

DEFAULTS: Final = {
    "rules": "daifugo/korean",
    "players": 0,
    "standings": "none",
    "max_score": 1_000_000,
}
_OWN_RULES: Final[dict[str, ct.RuleSet[ct.Move]]] = {}
"""The sets with users' rules that this process has loaded, since a string imports nothing."""


class Table:
    """Rules, players and classes, with all that the states of one game share."""

    def __init__(
        self,
        rules: ct.RuleSet[Any],
        players: int | None,
        standings: tuple[int, ...] | None,
        max_score: int,
    ) -> None:
        if type(max_score) is not int or not 0 < max_score < 2**31:
            raise ct.SetupError("max_score is a whole number from 1 to 2**31 - 1")
        self.encoding = Encoding(rules, players)
        self.standings, self.max_score = standings, max_score
        players = self.encoding.players
        if standings is None:
            self.model = start_match(rules, players, 0)
        elif rules.game == "daifugo":
            self.model = start_match(rules, players, 0, standings=standings)
        else:
            raise ct.SetupError("Only Daifugō has standings")
        self.opening = _internals.deal(self.model, ())
        usual = (daifugo.Rule.score, mighty.Rule.score)
        self.has_usual_scores = all(getattr(type(rule), "score", None) in usual for rule in rules)

    def parameters(self) -> dict[str, str | int]:
        """Return the game's parameters. A game string takes no comma, ``=`` or bracket in them."""
        return {
            "rules": _name(self.encoding.rules),
            "players": self.encoding.players,
            "standings": ">".join(map(str, self.standings or ["none"])),
            "max_score": self.max_score,
        }

    def admit(self, start: ct.State[ct.Move] | str) -> ct.State[ct.Move]:
        """Return a state, or the one that a save holds, if it is of these rules and players."""
        rules, players = self.encoding.rules, self.encoding.players
        if isinstance(start, str):
            start = ct.loads(start, custom=[type(rule) for rule in rules if _is_own(rule)])
        if not isinstance(start, ct.State):
            raise ct.SetupError(f"Start from a State or a save, not a {type(start).__name__}")
        if start.rules != rules:
            raise ct.SetupError("The state is of other rules than this game")
        if len(start.seating) != players:
            raise ct.SetupError(f"The state has {len(start.seating)} players, the game {players}")
        return start

    def __reduce__(self) -> tuple[object, ...]:
        encoding = self.encoding
        return table_for, (encoding.rules, encoding.players, self.standings, self.max_score)

    def __deepcopy__(self, _: object) -> Self:
        return self


@functools.lru_cache(maxsize=16, typed=True)
def table_for(
    rules: ct.RuleSet[M], players: int | None, standings: tuple[int, ...] | None, max_score: int
) -> Table:
    """Return a table, which is made once, since OpenSpiel loads a game for each saved state."""
    return Table(rules, players, standings, max_score)


def read(parameters: Mapping[str, Any]) -> Table:
    """Return the table that a game string describes."""
    given = DEFAULTS | dict(parameters)
    places = str(given["standings"]).split(">")
    if places != ["none"] and not all(place.isdecimal() for place in places):
        raise ct.SetupError("standings lists the players best first, as in 2>0>1")
    standings = None if places == ["none"] else tuple(map(int, places))
    rules = _rules(str(given["rules"]))
    return table_for(rules, given["players"] or None, standings, given["max_score"])


def _is_own(rule: ct.Rule[ct.Move]) -> bool:
    return not type(rule).__module__.startswith("climbing_tricks.")


def _name(rules: ct.RuleSet[ct.Move]) -> str:
    for preset in ct.presets():
        if preset.startswith(rules.game) and ct.preset(preset) == rules:
            return preset
    text = json.dumps(rules.to_dict(), separators=(",", ":"))
    if not any(map(_is_own, rules)):
        return "json:" + base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")
    homes = [f"{type(rule).__module__}.{type(rule).__qualname__}" for rule in rules]
    name = "own:" + hashlib.blake2b(f"{text}{homes}".encode(), digest_size=8).hexdigest()
    _OWN_RULES[name] = rules
    return name


def _rules(name: str) -> ct.RuleSet[ct.Move]:
    kind, _, rest = name.partition(":")
    if kind == "own":
        if name not in _OWN_RULES:
            raise ct.RuleSetError(
                "This game has rules of your own: call load_game() with them first"
            )
        return _OWN_RULES[name]
    if kind != "json":
        return ct.preset(name)
    try:
        text = base64.urlsafe_b64decode(rest + "==")
    except ValueError:
        raise ct.RuleSetError("The rules in this game string are damaged") from None
    return ct.RuleSet.from_json(text)
