"""Following one written move."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Final, overload

import attrs

from climbing_tricks._core.following.facts import Facts
from climbing_tricks._core.following.following import after_move, read_move
from climbing_tricks._core.values.errors import (
    ClimbingTricksError,
    IllegalMoveError,
    NotationError,
    SetupError,
    one,
    quote,
    refusal,
)
from climbing_tricks._core.values.moves import DECLINE, M
from climbing_tricks._core.values.resignation import Resignation
from climbing_tricks._core.values.text import check_names, phrase
from climbing_tricks._core.view import View
from climbing_tricks._records.one_hand.moments import Moment, moments_of
from climbing_tricks._records.written.cards import read_some
from climbing_tricks._records.written.entries import PLAY, games_in
from climbing_tricks._records.written.outline import Entry, Resigning, Seen, Step, Turn
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.steps import move_text, steps_of

if TYPE_CHECKING:
    from climbing_tricks import daifugo, mighty

_LONGEST: Final = 5000
_BARE: Final = re.compile(r"(?:[2-9TJQKA][SHDC] ?)+|pass|decline")
"""Most moves, which need none of a record's syntax."""
_RESIGNATION: Final = re.compile(r"resign (?:player )?([0-9]{1,2})")


@overload
def follow(
    view: daifugo.View, text: str, *, names: Sequence[str] | None = None
) -> daifugo.View: ...
@overload
def follow(view: mighty.View, text: str, *, names: Sequence[str] | None = None) -> mighty.View: ...
@overload
def follow(view: View[M], text: str, *, names: Sequence[str] | None = None) -> View[M]: ...
def follow(view: View[Any], text: str, *, names: Sequence[str] | None = None) -> View[Any]:
    r"""Return the view after the next move, given as the view's player saw it.

    Write a ``?`` for each unseen card, as in ``"discard ? ? ?"``. If hidden cards decide the result
    of the move, add lines that say what happened, as in ``"pass\nSeen: kitty > P0 3S 4D 5H"``. The
    text may name the player before the move. Any players who were to be asked a question first are
    then taken to have declined.

    :param names: What the text calls the players, besides ``P0``, ``P1`` and so on.
    :raises IllegalMoveError: If the move cannot have happened.
    :raises MissingFactError: If its outcome needs a line that the text lacks.
    :raises NotationError: If the text cannot be read.
    """
    if not isinstance(view, View) or not isinstance(text, str):
        given = f"{one(type(view))} and {one(type(text))}"
        raise SetupError(f"follow takes a view and the text of a move, not {given}")
    check_names(names)
    if names is not None and (isinstance(names, str) or len(names) != len(view.seating)):
        raise SetupError(f"names must be a list of {len(view.seating)} names, one a player")
    move, facts, due = _read(view, text, names)
    assert move is not None
    if isinstance(move, Turn) and move.player is not None:
        view = _declined_until(view, move.player)
    return make(view, move, facts if due is None else attrs.evolve(facts, turn=due.player))


def make(view: View[M], move: Turn | Resigning, facts: Facts) -> View[M]:
    """Return the view after a move of whoever's turn it is, or a resignation."""
    seen = Resignation(move.player) if isinstance(move, Resigning) else read_move(view, move.text)
    return after_move(view, seen, facts)


def _declined_until(view: View[M], player: int) -> View[M]:
    later = view
    while later.turn not in (player, None) and later.decision is not None:
        try:
            later = after_move(later, DECLINE, Facts())
        except IllegalMoveError:
            break
    if later.turn != player and view.turn is not None:
        raise IllegalMoveError(refusal("core.not-your-turn", player=view.turn))
    return later


def _read(view: View[M], text: str, names: Sequence[str] | None) -> Moment:
    if len(text) > _LONGEST:
        raise NotationError(phrase("following.too-long", limit=_LONGEST))
    if _BARE.fullmatch(text):
        return Moment(Turn(1, None, text), Facts())
    players, steps = Players(names or [None] * len(view.seating)), list[Step]()
    try:
        for entries in games_in("\n".join(text.splitlines())) if text.strip() else ():
            for entry in entries:
                steps += _steps(entry, players, view.player)
    except ClimbingTricksError as error:
        raise NotationError(error._text) from None
    before, *moments = moments_of(steps, names)
    if len(moments) != 1 or before.facts.is_complete:
        raise NotationError(phrase("following.one-move", text=quote(text)))
    return moments[0]


def _steps(entry: Entry, players: Players, viewer: int | None) -> list[Step]:
    line, heading, _, value = entry
    if heading == "kitty" and viewer is not None:
        return [Seen(line, "kitty", viewer, read_some(value))]
    if heading not in (*PLAY, "hand"):
        raise NotationError(phrase("following.one-move", text=quote(f"{heading}: {value}")))
    if resigning := _RESIGNATION.fullmatch(value):
        return [Resigning(line, players.named(f"P{resigning[1]}"))]
    if heading == "moves" and value.startswith("friend "):  # which may call a player by name
        entry = entry._replace(heading="friend", value=value.removeprefix("friend "))
    steps = [*steps_of(entry, players, False)]
    if heading == "moves" and len(steps) > 1:  # the commas part one move's cards
        player, rest = players.leading(value)
        return [Turn(line, player, move_text(rest.replace(",", " "), players))]
    return steps
