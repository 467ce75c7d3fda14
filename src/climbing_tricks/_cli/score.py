"""``score``: scoring a hand of Mighty that was played with real cards."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import cast

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks._cli.arguments import UsageError
from climbing_tricks._cli.files import rules_named
from climbing_tricks._cli.screen import Screen


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Show the score with its arithmetic."""
    rules = cast("ct.RuleSet[mighty.Move]", rules_named(args.rules, args.custom.rules))
    if rules.game != "mighty":
        raise UsageError("Only a hand of Mighty is scored from its result")
    screen.names = names = args.names
    if names and args.players not in (None, len(names)):
        raise UsageError(f"There are {len(names)} names for {args.players} players")
    outcome = mighty.score(
        rules,
        contract=args.contract,
        points=args.points,
        declarer=_player(args.declarer, names),
        friends=[_player(friend, names) for friend in args.friends],
        players=len(names) if names else args.players,
        out=[_player(player, names) for player in args.out],
        alone=False if args.secret_solo else None,
    )
    verdict, *sums = outcome.explain()
    screen.say(verdict, "bold")
    for line in sums:
        screen.say(line, indent=2)


def _player(text: str, names: Sequence[str] | None) -> int:
    named = [at for at, name in enumerate(names or ()) if name.casefold() == text.casefold()]
    if len(named) == 1:
        return named[0]
    if not named and text.isdecimal() and len(text) < 4:
        return int(text)
    raise UsageError(f"{text[:60]!r} is neither a player's number nor just one of --names")
