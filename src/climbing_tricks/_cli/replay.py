"""``replay``: retelling a save or a match's record."""

from __future__ import annotations

import argparse
from typing import TypeVar

import climbing_tricks as ct
from climbing_tricks._cli import saves
from climbing_tricks._cli.files import read_record
from climbing_tricks._cli.narrator import Narrator
from climbing_tricks._cli.screen import Screen
from climbing_tricks._core.values.text import phrase, phrases, verbatim
from climbing_tricks._render.words import in_order, name_of

M = TypeVar("M", bound=ct.Move)


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Tell each game as far as it goes."""
    narrator = Narrator(screen, args.player, is_brief=True)
    last = None
    try:
        path = saves.latest() if args.file is None else args.file
        for state in read_record(path, args.custom.rules):
            if state.move_number == 0:
                ct.view(state, args.player)  # refuses a wrong seat before anything is shown
                _close(narrator, last)
            narrator.tell(state)
            if state.move_number == 0 and args.reveal:
                _reveal(screen, state)
            last = state
    finally:
        _close(narrator, last)


def _reveal(screen: Screen, state: ct.State[M]) -> None:
    """Show the hands, and the cards that were dealt to nobody, such as the kitty."""
    places = [(name_of(player), state.hands[player]) for player in state.seating]
    places += [
        (phrases("zones").get(zone, verbatim(zone)), cards)
        for zone, cards in state.zones.items()
        if cards and not zone.startswith("hand ")
    ]
    screen.table([(name, in_order(state.rules, cards)) for name, cards in places], has_head=False)


def _close(narrator: Narrator, state: ct.State[M] | None) -> None:
    narrator.flush()
    if state is not None and not state.is_over:
        narrator.screen.say(phrase("cli.unfinished", player=state.turn), "cyan", indent=2)
