"""The games in a file, whether they are saved or written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

import climbing_tricks as ct
from climbing_tricks._cli.files import FileError, RuleClasses, read_bytes

# In any encoding, a save begins with a bracket, and a written game never does.
_JSON: Final = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*[\[{]")


class Game(NamedTuple):
    """One game, with what a written record says besides."""

    states: Sequence[ct.State[ct.Move]]
    """At the deal, and after each move."""
    names: Sequence[str] | None
    notes: Mapping[str, str]


def games_in(path: str, custom: RuleClasses) -> Iterator[Game]:
    """Yield a file's games, up to one that is damaged."""
    content = read_bytes(path)
    try:
        yield from (_saved if _JSON.match(content) else _written)(content, custom)
    except ct.ClimbingTricksError as error:
        raise FileError(path, error) from None


def _written(content: bytes, custom: RuleClasses) -> Iterator[Game]:
    for game in ct.read_games(content, custom=custom):
        has_names = any(name != f"P{player}" for player, name in enumerate(game.names))
        yield Game([*ct.replay(game.state)], game.names if has_names else None, game.notes)


def _saved(content: bytes, custom: RuleClasses) -> Iterator[Game]:
    states: list[ct.State[ct.Move]] = []
    try:
        for state in ct.replay(content, custom=custom):
            if state.move_number == 0 and states:
                yield Game(states, None, {})
                states = []
            states.append(state)
    except ct.RecordError:
        # A damaged game yields none of its states, so these are a whole game.
        if states:
            yield Game(states, None, {})
        raise
    yield Game(states, None, {})
