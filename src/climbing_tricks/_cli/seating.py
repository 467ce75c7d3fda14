"""Asking a person at a real table about the deal, until their answers make a view."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

import climbing_tricks as ct
from climbing_tricks._cli import keyboard
from climbing_tricks._cli.screen import Screen
from climbing_tricks._cli.sitting import PERSON
from climbing_tricks._core.values.text import phrase


def ask_for_deal(
    screen: Screen, model: ct.State[ct.Move], custom: Sequence[type[ct.Rule[ct.Move]]]
) -> ct.View[ct.Move]:
    """Return the person's first view of a game like ``model``, but dealt with real cards.

    :raises EOFError: If the person leaves.
    """
    seen = ct.view(model, PERSON)
    written = ct.write_game(seen, names=screen.names).splitlines()
    head = [*itertools.takewhile(lambda line: not line.startswith("Hand"), written)]
    sizes = next(event.sizes for event in seen.history if isinstance(event, ct.Dealt))
    while True:
        lines = head + _about_the_match(screen, seen)
        if sizes[PERSON]:
            lines.append(f"Hand P{PERSON}: {_answer(screen, 'hand')}")
        if seen.rules.game == "daifugo" and len({*sizes}) > 1:
            counts = _answer(screen, "sizes").replace(",", " ").split()
            lines += [f"Hand P{player}: {count} cards" for player, count in enumerate(counts, 1)]
        if view := _with_facts(screen, lines, custom):
            return view


def reason_for(error: ct.ClimbingTricksError) -> ct.ClimbingTricksError:
    """Return an error without the line of a record that the person has never seen."""
    cause = error.__cause__
    is_placed = isinstance(error, ct.RecordError) and isinstance(cause, ct.ClimbingTricksError)
    return cause if is_placed and isinstance(cause, ct.ClimbingTricksError) else error


def _about_the_match(screen: Screen, seen: ct.View[ct.Move]) -> list[str]:
    """Ask what the first game inherits. The later ones inherit it from the game before."""
    if seen.match.game_number > 1:
        return []
    heading = "Opener" if seen.rules.game == "mighty" else "Classes"
    answer = _answer(screen, heading.lower())
    return [f"{heading}: {answer}"] if answer else []


def _with_facts(
    screen: Screen, lines: list[str], custom: Sequence[type[ct.Rule[ct.Move]]]
) -> ct.View[ct.Move] | None:
    while True:
        try:
            return ct.read_view("\n".join(lines), custom=custom)
        except ct.RecordError as error:
            reason = reason_for(error)
            screen.say(reason.message(screen.lang, screen.names), "yellow")
            if not isinstance(reason, ct.MissingFactError) or not (line := _line(screen)):
                return None
            lines = [*lines, line if ":" in line else f"Turn: {line}"]


def _answer(screen: Screen, question: str) -> str:
    screen.say(phrase(f"table.{question}", others=tuple(screen.names or ())[1:]), "cyan")
    return _line(screen)


def _line(screen: Screen) -> str:
    line = keyboard.ask(screen)
    if keyboard.command_in(line)[0] == "quit":
        raise EOFError
    return line
