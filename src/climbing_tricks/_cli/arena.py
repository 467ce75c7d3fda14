"""``arena``: comparing the bots, and seeing what the rules do."""

from __future__ import annotations

import argparse
import contextlib
import functools
import io
import json
import math
import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, TypeAlias

import climbing_tricks as ct
from climbing_tricks import bots
from climbing_tricks._cli.arguments import UsageError
from climbing_tricks._cli.files import FileError, rules_named
from climbing_tricks._cli.matches import start
from climbing_tricks._cli.progress import progress_bar
from climbing_tricks._cli.screen import Screen
from climbing_tricks._cli.workers import Workers
from climbing_tricks._core.values.text import phrase, phrases

Result: TypeAlias = bots.Report | bots.Comparison

# Without the mark at its start, Excel reads a CSV file in the system's old code page.
_ENCODINGS: Final = {"json": "utf-8", "csv": "utf-8-sig"}


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Play the deals, and show or write the results."""
    names = [args.rules] if args.other is None else [args.rules, args.other]
    rule_sets = [rules_named(name, args.custom.rules) for name in names]
    seats = len(start(rule_sets[0], players=args.players, games=None, seed=0).seating)
    if len(args.bots) > seats:
        raise ct.SetupError(f"{len(args.bots)} bots cannot share {seats} seats")
    lineup = args.bots + args.bots[-1:] * (seats - len(args.bots))
    paths = {form: path for form in _ENCODINGS if (path := getattr(args, form))}
    printed = [form for form in _ENCODINGS if getattr(args, form) == ""]
    if len(printed) > 1:
        raise UsageError("Only one of --json and --csv can go to the screen: name a file")
    with _reserved(*paths.values()):
        result = _play(args, rule_sets, lineup)
    try:
        for form, path in paths.items():
            _write(path, _written(result, form), _ENCODINGS[form])
    finally:  # a full disk does not take the report with it
        if printed:
            _print(screen, _written(result, *printed))
        else:
            _show(screen, result, names, rule_sets, lineup)
    if failures := [failure for report in _reports(result) for failure in report.failures]:
        raise ct.ClimbingTricksError(
            f"{len({failure.deal for failure in failures})} deals are left out."
            f" In deal {failures[0].deal}, the {failures[0].bot} bot {failures[0].error}"
        )


def _play(
    args: argparse.Namespace, rule_sets: Sequence[ct.RuleSet[ct.Move]], lineup: Sequence[str]
) -> Result:
    entrants = {name: args.custom.bot(name) for name in args.bots}
    play = functools.partial(bots.arena, rule_sets[0], entrants)
    compare = functools.partial(bots.compare, rule_sets[0], rule_sets[-1], entrants)
    workers = Workers(args.jobs, args.sources) if args.jobs > 1 else contextlib.nullcontext()
    with workers as executor, progress_bar(args.deals) as progress:
        return (play if len(rule_sets) == 1 else compare)(
            players=lineup,
            deals=args.deals,
            games=args.games,
            seed=args.seed,
            executor=executor,
            progress=progress,
        )


@contextlib.contextmanager
def _reserved(*paths: str) -> Iterator[None]:
    """Make new, empty files first, so that no long run ends at a name that cannot be used."""
    with contextlib.ExitStack() as undo:
        for path in paths:
            try:
                open(path, "x").close()
            except FileExistsError:
                raise FileError(path, "The file exists: choose another name") from None
            except (OSError, ValueError) as error:
                raise FileError(path, error) from None
            undo.callback(os.unlink, path)
        yield
        undo.pop_all()


def _written(result: Result, form: str) -> str:
    return result.to_csv() if form == "csv" else json.dumps(result.to_dict(), indent=2) + "\n"


def _write(path: str, text: str, encoding: str) -> None:
    try:
        with open(path, "w", encoding=encoding, newline="") as file:
            file.write(text)
    except OSError as error:
        raise FileError(path, error) from None


def _print(screen: Screen, text: str) -> None:
    """Show data, which goes into a pipe as UTF-8 so that no name is spoilt."""
    if isinstance(screen.stream, io.TextIOWrapper) and not screen.is_terminal:
        screen.stream.reconfigure(encoding="utf-8")
        screen = Screen(screen.stream)
    for line in text.splitlines():
        screen.line(line)


def _reports(result: Result) -> list[bots.Report]:
    return [result] if isinstance(result, bots.Report) else [result.first, result.second]


def _show(
    screen: Screen,
    result: Result,
    names: Sequence[str],
    rule_sets: Sequence[ct.RuleSet[ct.Move]],
    lineup: Sequence[str],
) -> None:
    reports, known = _reports(result), phrases("cli")
    games = sum(report.games for report in reports)
    screen.say(phrase("cli.arena", deals=reports[0].deals, games=games, seats=tuple(lineup)))
    if len(reports) > 1:
        screen.say(phrase("cli.compared", first=names[0], second=names[1]))
    labels: dict[str, Mapping[str, ct.Text | str]] = {
        "scores": {name: name for name in result.scores},
        "statistics": {name: known.get(f"mean-{name}", name) for name in result.statistics},
        "firings": {
            rule: rules[rule].title
            for rules, report in zip(rule_sets, reports, strict=True)
            for rule, times in report.firings.items()
            if times.mean > 0
        },
    }
    for part, labelled in labels.items():
        rows = [[label, *_cells(result, part, name)] for name, label in labelled.items()]
        if rows:
            if len(reports) > 1:
                heads = "first-rules", "second-rules", "difference"
                rows.insert(0, ["", *(known[head] for head in heads)])
            screen.say()
            screen.say(known[part], "bold")
            screen.table(rows, has_head=len(reports) > 1)


def _cells(result: Result, part: str, name: str) -> list[str]:
    """Return a figure with its margin, or its two means and their difference with its margin."""
    figure: bots.Estimate = getattr(result, part)[name]
    margin = f"± {figure.high - figure.mean:.3f}" if math.isfinite(figure.high) else ""
    if isinstance(result, bots.Report):
        return [f"{figure.mean:.3f}", margin]
    sides = [getattr(report, part).get(name) for report in _reports(result)]
    means = ["" if side is None else f"{side.mean:.3f}" for side in sides]
    return [*means, f"{figure.mean:+.3f}", margin, "*" * (figure.low > 0 or figure.high < 0)]
