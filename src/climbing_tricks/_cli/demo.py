"""``demo``: the bots play a short match of each game."""

from __future__ import annotations

import argparse

import climbing_tricks as ct
from climbing_tricks._cli.arguments import GAMES, PROGRAM
from climbing_tricks._cli.matches import USUAL_PRESETS, bot_names, start
from climbing_tricks._cli.narrator import Narrator
from climbing_tricks._cli.screen import Screen
from climbing_tricks._core.values.text import phrase
from climbing_tricks.bots import HeuristicBot


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Play and narrate the matches."""
    games = [args.game] if args.game else GAMES
    for game in games:
        _show_match(screen, USUAL_PRESETS[game], args.games, args.seed)
    screen.say(phrase("cli.your-turn"))
    for game in games:
        screen.line(f"  {PROGRAM} play {game}", "bold")


def _show_match(screen: Screen, preset: str, games: int, seed: int) -> None:
    state = start(ct.preset(preset), players=None, games=games, seed=seed)
    bots = [HeuristicBot(seed=seed + seat) for seat in range(len(state.seating))]
    screen.names = bot_names(len(bots), screen.lang)
    screen.say(phrase(f"cli.about-{state.rules.game}"), "bold")
    screen.say(phrase("cli.demo", count=len(bots), preset=preset))
    narrator = Narrator(screen, None, is_brief=True)
    narrator.tell(state)
    while not state.match.is_over:
        if state.is_over and state.match.game_number - state.match.games_played > 5 * games:
            break  # redeals do not count, so bots that never bid would never finish
        if state.turn is None:
            state = ct.next_game(state)
        else:
            state = ct.apply(state, bots[state.turn].choose(ct.view(state, state.turn)))
        narrator.tell(state)
    screen.say()
