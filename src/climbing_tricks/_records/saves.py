"""Saving a game, loading it, and stepping through a record."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, Final, overload

import attrs

from climbing_tricks._core.engine.chance import Chance, Recorded
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.state import State, begin
from climbing_tricks._core.values.errors import NotationError, RecordError, RuleError, SetupError
from climbing_tricks._core.values.moves import M
from climbing_tricks._records import check, files, save_format
from climbing_tricks._records.registry import RuleClass, check_custom
from climbing_tricks._records.saved_moves import holding, positions_from

MAX_SAVE: Final = 1_000_000
"""The most characters, or bytes, in one game's save."""


def dumps(state: State[M]) -> str:
    """Save a game as one line of JSON. :func:`loads` restores it, and the match can go on.

    A save holds every secret: all the hands, and the key to the later deals. Keep it from players.

    :raises RuleError: If a rule's match memory does not have the type that it declares.
    :raises RecordError: If the save would be too long to load.
    """
    if not isinstance(state, State):
        raise RecordError(f"Only a state can be saved, not a {type(state).__name__}")
    text = json.dumps(save_format.write(state), separators=(",", ":"))
    if len(text) > MAX_SAVE:
        raise RecordError(f"The save would be longer than the limit of {MAX_SAVE:,} characters")
    return text


def loads(text: str | bytes, *, custom: Iterable[RuleClass] = ()) -> State[Any]:
    """Return the state that :func:`dumps` saved, checking every move on the way to it.

    :param custom: Your own rule classes, in every version that a save may name. A save can use only
        these and the built-in rules.
    :raises RecordError: If the text is no save, names an unknown rule, or does not replay to the
        position that was saved.
    """
    return hold(_load(text, check_custom(custom))[-1])


@overload
def replay(record: State[M]) -> Iterator[State[M]]: ...
@overload
def replay(
    record: str | bytes | Iterable[str] | Iterable[bytes], *, custom: Iterable[RuleClass] = ()
) -> Iterator[State[Any]]: ...
def replay(record: Any, *, custom: Iterable[RuleClass] = ()) -> Iterator[State[Any]]:
    """Step through a record: yield each game's state at the deal, and after every move.

    :param record: A state, a save, or a match's saves as JSON Lines: its text, or an open file.
    :param custom: Your own rule classes, as for :func:`loads`.
    :raises RecordError: On reaching a damaged game, before any of that game's states.
    """
    if isinstance(record, State):
        return map(hold, _play(save_format.of_state(record)))
    return _replay_lines(record, check_custom(custom))


def _replay_lines(record: object, custom: tuple[RuleClass, ...]) -> Iterator[State[Any]]:
    try:
        for number, line in files.json_lines(record, MAX_SAVE):
            try:
                positions = _load(line, custom)
            except RecordError as error:
                raise RecordError(f"Line {number}: {error}") from error.__cause__
            yield from map(hold, positions)
    except files.FileError as error:
        raise RecordError(f"The record {error}") from None


def _load(source: object, custom: tuple[RuleClass, ...]) -> list[Position]:
    try:
        data = files.read_json(files.decode(source, MAX_SAVE))
    except files.SeveralValuesError as error:
        hint = "For a match's record, load its last line or use replay()"
        raise RecordError(f"The save {error}. {hint}") from None
    except files.FileError as error:
        raise RecordError(f"The save {error}") from None
    save = save_format.read(data, custom)
    try:
        positions = _play_first_format(save) if save.format == 1 else _play(save)
        if save.check is not None:
            check.verify(hold(positions[-1]), save.check)
        return positions
    except RecordError as error:
        raise RecordError(f"{error}. {_what_may_have_changed(save)}") from None
    except RuleError as error:
        if error.rule not in dict(save.origin.carry.memory):
            raise
        raise RecordError(f"Rule {error.rule!r} fails with its memory from the save") from error


def _what_may_have_changed(save: save_format.Save) -> str:
    if own := [rule.id for rule in check.own_rules(save.rules)]:
        return (
            f"Either the save or one of your own rules ({', '.join(map(repr, own))}) has changed."
            " Give a changed rule a new version, and keep its old class in custom=[...]"
        )
    return "Either the save was changed, or another release of climbing_tricks played it otherwise"


def _play_first_format(save: save_format.Save) -> list[Position]:
    """Play a save as its release did. It keeps the old ways only if they made a difference."""
    if save.rules.game != "daifugo":
        return _play(save)
    from climbing_tricks.daifugo.rules.strengths import as_first_released

    rules = as_first_released(save.rules)
    positions = _play(attrs.evolve(save, rules=rules))
    if rules is not save.rules:
        with suppress(RecordError, RuleError):
            today = _play(save)
            check.verify(hold(today[-1]), check.check_of(hold(positions[-1])))
            return today
    return positions


def _play(save: save_format.Save) -> list[Position]:
    chance = Recorded(save.draws)
    positions = positions_from(_deal(save, chance), save.moves, chance)
    if positions[-1].draws != save.draws:
        raise RecordError("The save's 'draws' are not the ones that its game needs")
    if save.answers:
        positions[-1] = holding(positions[-1], save.answers, chance)
    return positions


def _deal(save: save_format.Save, chance: Chance) -> Position:
    try:
        return begin(save.rules, save.origin, chance)
    except (SetupError, NotationError):  # their own messages may name cards
        part = "'hands'" if save.origin.arranged is None else "'hands' and 'staged'"
        raise RecordError(f"The save's {part} are no deal that its rules allow") from None
