"""How a game ended, as the lines ``Result`` and ``Scores``."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Final

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.values.errors import quote
from climbing_tricks._core.values.match import Outcome
from climbing_tricks._core.values.tokens import plain
from climbing_tricks._records.written.entries import word_of
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.match import read_numbers, write_numbers
from climbing_tricks._records.written.outline import Outline
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.quoting import items

_POINTS: Final = re.compile(r"(?:(.*?)(?: with)? )?(-?[0-9]{1,18}) ?(?:points?|tricks?|점|장|点)?")


def write_result(outcome: Outcome, players: Players) -> Iterator[str]:
    """Yield the lines for an outcome."""
    yield f"Result: {_result(outcome, players)}"
    if any(outcome.scores):
        yield f"Scores: {write_numbers(outcome.scores, players)}"


def check_result(outline: Outline, outcome: Outcome | None, due: int | None) -> None:
    """Refuse a stated result that is not the game's. ``due`` is who must move, if it goes on."""
    players = Players(outline.names)
    for heading in ("result", "scores"):
        if (entry := outline.facts.get(heading)) is None:
            continue
        with at_line(entry.line, players.names):
            if outcome is None:
                raise fault("not-over", player=due)
            if heading == "result" and not _is_result(entry.value, outcome, players):
                raise fault("other-result", result=_result(outcome, players))
            stated = read_numbers(entry.value, players) if heading == "scores" else {}
            if any(outcome.scores[player] != score for player, score in stated.items()):
                raise fault("other-result", result=write_numbers(outcome.scores, players))


def _result(outcome: Outcome, players: Players) -> str:
    if isinstance(outcome, daifugo.Outcome):
        return ", ".join(map(players.label, outcome.standings))
    assert isinstance(outcome, mighty.Outcome)
    points = "" if outcome.result is None else f", {outcome.points} points"
    return _verdict(outcome) + points


def _verdict(outcome: mighty.Outcome) -> str:
    if outcome.result is None:
        return "redeal" if outcome.redeal else "resigned"
    return "made" if outcome.result.made else "failed"


def _is_result(text: str, outcome: Outcome, players: Players) -> bool:
    if isinstance(outcome, daifugo.Outcome):
        best = players.all_named(text)
        return best == outcome.standings[: len(best)]
    assert isinstance(outcome, mighty.Outcome)
    return all([_holds(item, outcome) for item in items(text)])  # noqa: C419 - each is to be read


def _holds(item: str, outcome: mighty.Outcome) -> bool:
    found = _POINTS.fullmatch(plain(item))
    words = (found[1] or "") if found else item
    if words and word_of(words) not in ("made", "failed", "redeal", "resigned"):
        raise fault("not-a-result", text=quote(item))
    has_points = not found or int(found[2]) == outcome.points
    return has_points and (not words or word_of(words) == _verdict(outcome))
