"""``replay``: retelling saved or written games, and writing them as text."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

import climbing_tricks as ct
from climbing_tricks._cli import saves
from climbing_tricks._cli.arguments import UsageError
from climbing_tricks._cli.files import FileError
from climbing_tricks._cli.games import Game, games_in
from climbing_tricks._cli.narrator import Narrator
from climbing_tricks._cli.screen import Screen
from climbing_tricks._core.values.text import phrase, phrases, verbatim
from climbing_tricks._render.plain import printable
from climbing_tricks._render.words import in_order, name_of

M = TypeVar("M", bound=ct.Move)


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Tell each game as far as it goes, or write them all as text."""
    games = games_in(saves.latest() if args.file is None else args.file, args.custom.rules)
    if args.write is None:
        _tell(games, args, screen)
        return
    texts = [_written(game, args) for game in games]
    lines = "---\n".join(texts).split("\n")[:-1]
    if not args.write:
        if any(screen.fit(line) != line for line in lines):  # it would spoil the names
            raise UsageError("This encoding cannot hold the record: give --write a file's name")
        for line in lines:
            screen.line(line)
    elif os.path.lexists(args.write):
        raise FileError(args.write, "The file exists: choose another name")
    else:
        saves.create(args.write, lines)


def _tell(games: Iterable[Game], args: argparse.Namespace, screen: Screen) -> None:
    narrator = Narrator(screen, args.player, is_brief=True)
    for game in games:
        first, *later = game.states
        ct.view(first, args.player)  # refuses a wrong seat before anything is shown
        screen.names = names_in(game, args)
        narrator.tell(first)
        if args.reveal:
            _reveal(screen, first)
        for state in later:
            narrator.tell(state)
        _close(narrator, game.states[-1])


def _written(game: Game, args: argparse.Namespace) -> str:
    state = game.states[-1]
    seen = state if args.player is None else ct.view(state, args.player)
    version, _, rest = ct.write_game(seen, names=names_in(game, args)).partition("\n")
    notes = [f"{heading.title()}: {printable(text)}" for heading, text in game.notes.items()]
    return "\n".join([version, *notes, rest])


def names_in(game: Game, args: argparse.Namespace) -> Sequence[str] | None:
    """Return what to call a game's players: by ``--names``, or else as its record does."""
    players = len(game.states[0].seating)
    if args.names and len(args.names) != players:
        raise UsageError(f"There are {len(args.names)} names for {players} players")
    return args.names or game.names


def _reveal(screen: Screen, state: ct.State[M]) -> None:
    """Show the hands, and the cards that were dealt to nobody, such as the kitty."""
    places = [(name_of(player), state.hands[player]) for player in state.seating]
    places += [
        (phrases("zones").get(zone, verbatim(zone)), cards)
        for zone, cards in state.zones.items()
        if cards and not zone.startswith("hand ")
    ]
    screen.table([(name, in_order(state.rules, cards)) for name, cards in places], has_head=False)


def _close(narrator: Narrator, state: ct.State[M]) -> None:
    narrator.flush()
    if not state.is_over:
        narrator.screen.say(phrase("cli.unfinished", player=state.turn), "cyan", indent=2)
