"""``arena``: comparing the bots, and seeing what the rules do."""

from __future__ import annotations

import argparse
import contextlib
import math
from collections.abc import Sequence

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks._cli.files import rules_named
from climbing_tricks._cli.matches import start
from climbing_tricks._cli.progress import progress_bar
from climbing_tricks._cli.screen import Screen
from climbing_tricks._cli.workers import Workers
from climbing_tricks._core.values.text import phrase, phrases


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Play the deals and show the report."""
    entrants = {name: args.custom.bot(name) for name in args.bots}
    rules = rules_named(args.rules, args.custom.rules)
    seats = len(start(rules, players=args.players, games=None, seed=0).seating)
    if len(args.bots) > seats:
        raise ct.SetupError(f"{len(args.bots)} bots cannot share {seats} seats")
    lineup = args.bots + args.bots[-1:] * (seats - len(args.bots))
    workers = Workers(args.jobs, args.sources) if args.jobs > 1 else contextlib.nullcontext()
    with workers as executor, progress_bar(args.deals) as progress:
        report = bots.arena(
            rules,
            entrants,
            players=lineup,
            deals=args.deals,
            games=args.games,
            seed=args.seed,
            executor=executor,
            progress=progress,
        )
    screen.say(phrase("cli.arena", deals=report.deals, games=report.games, seats=tuple(lineup)))
    known = phrases("cli")
    _show(screen, phrase("cli.scores"), [*report.scores.items()])
    figures = [(known.get(f"mean-{name}", name), e) for name, e in report.statistics.items()]
    _show(screen, phrase("cli.statistics"), figures)
    fired = [(rules[id].title, times) for id, times in report.firings.items() if times.mean > 0]
    _show(screen, phrase("cli.firings"), fired)
    if report.failures:
        first = report.failures[0]
        raise ct.ClimbingTricksError(
            f"{len(report.failures)} deals are left out. In deal {first.deal},"
            f" the {first.bot} bot {first.error}"
        )


def _show(
    screen: Screen, title: ct.Text, figures: Sequence[tuple[ct.Text | str, bots.Estimate]]
) -> None:
    if figures:
        screen.say()
        screen.say(title, "bold")
        rows = [(name, f"{each.mean:.3f}", _margin(each)) for name, each in figures]
        screen.table(rows, has_head=False)


def _margin(estimate: bots.Estimate) -> str:
    return f"± {estimate.high - estimate.mean:.3f}" if math.isfinite(estimate.high) else ""
