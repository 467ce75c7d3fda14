"""``review``: marking the moves that cost something in saved or written games."""

from __future__ import annotations

import argparse
import itertools
from collections.abc import Sequence

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from climbing_tricks._cli import saves
from climbing_tricks._cli.arguments import UsageError
from climbing_tricks._cli.files import FileError
from climbing_tricks._cli.games import Game, games_in
from climbing_tricks._cli.progress import progress_bar
from climbing_tricks._cli.replay import names_in
from climbing_tricks._cli.screen import Screen
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render.words import game_title, in_order, joined


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Review each finished game of a file, or the one that ``--game`` names."""
    path = saves.latest() if args.file is None else args.file
    bot = args.custom.bot(args.bot)(seed=0)
    if not hasattr(bot, "evaluate"):
        raise UsageError(f"The bot {args.bot} has no method evaluate: try expert or search")
    reviewed = 0
    for game in games_in(path, args.custom.rules):
        end = game.states[-1]
        if args.game not in (None, end.match.game_number):
            continue
        ct.view(end, args.player)  # refuses a wrong seat before anything is shown
        screen.names = names_in(game, args)
        screen.heading(game_title(end.rules, end.match))
        if not end.is_over:
            screen.say(phrase("review.unfinished"), "cyan", indent=2)
            continue
        with progress_bar(end.move_number) as progress:
            found = bots.review(
                end, player=args.player, bot=bot, seconds=args.seconds, progress=progress
            )
        _tell(screen, game, found, "avoidable", found.avoidable, "unjudged", found.unjudged)
        _tell(screen, game, found, "hindsight", found.hindsight, "unsolved", found.unsolved)
        reviewed += 1
    if not reviewed:
        which = "" if args.game is None else f" with the number {args.game}"
        raise FileError(path, f"There is no finished game{which} in it")


def _tell(
    screen: Screen,
    game: Game,
    review: bots.Review[ct.Move],
    title: str,
    mistakes: Sequence[bots.Mistake[ct.Move]],
    excuse: str,
    unknown: Sequence[int],
) -> None:
    screen.say(phrase(f"review.{title}"), "bold")
    for mistake in mistakes:
        number, player = mistake.move_number, mistake.player
        line = phrase("review.move", number=number + 1, player=player, move=mistake.move)
        screen.say(line.fill(verdict=mistake.text), "yellow", indent=2)
        screen.say(_scene(ct.view(game.states[number], player)), "dim", indent=4)
    count = len(review.decisions)
    tally = phrase("review.count", count=count, checked=count - len(unknown), marked=len(mistakes))
    screen.say(tally, indent=2)
    if unknown:
        screen.say(phrase(f"review.{excuse}", moves=_spans(review.decisions, unknown)), indent=2)


def _scene(view: ct.View[ct.Move]) -> ct.Text:
    """Remind a player of the moment, by their hand and the trick so far."""
    before: Sequence[ct.Move] = ()
    if isinstance(view, daifugo.View):
        before = view.trick
    elif isinstance(view, mighty.View) and view.trick is not None:
        before = view.trick.plays
    parts = [phrase("review.hand", cards=in_order(view.rules, view.hand))] if view.hand else []
    if before:
        parts.append(phrase("review.facing", before=joined([m.label for m in before], ", ")))
    return joined(parts, " · ")


def _spans(decisions: Sequence[int], some: Sequence[int]) -> tuple[str, ...]:
    """Write decisions that follow each other as a span of moves, counted from 1."""
    runs = [[*run] for is_in, run in itertools.groupby(decisions, some.__contains__) if is_in]
    return tuple([f"{run[0] + 1}–{run[-1] + 1}" if run[1:] else f"{run[0] + 1}" for run in runs])
