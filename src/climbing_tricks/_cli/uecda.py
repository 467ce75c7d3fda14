"""``uecda``: refereeing the contest's clients, or joining its server with a bot."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from typing import Final

import climbing_tricks as ct
from climbing_tricks._cli.progress import progress_bar
from climbing_tricks._cli.screen import Screen
from climbing_tricks._core.values.text import phrase
from climbing_tricks.adapters import uecda

_SEATS: Final = 5


def run(args: argparse.Namespace, screen: Screen) -> None:
    """Serve or join."""
    (_serve if args.action == "serve" else _join)(args, screen)


def _serve(args: argparse.Namespace, screen: Screen) -> None:
    make_bot, clients = args.custom.bot(args.bot), _SEATS - args.bots
    seeds = [None if args.seed is None else args.seed + seat for seat in range(args.bots)]
    own = [make_bot(seed=seed) for seed in seeds]
    with uecda.Referee(args.port, host=args.host, timeout=args.timeout) as referee:
        _tell(
            screen, phrase("uecda.waiting", host=args.host, port=str(referee.port), count=clients)
        )
        while len(referee.players) < clients:
            try:
                number = referee.seat_client()
            except uecda.ProtocolError as error:
                _tell(screen, phrase("uecda.turned-away", reason=error.message(screen.lang)))
            else:
                _tell(screen, phrase("uecda.seated", number=number, name=referee.players[-1].name))
        for bot in own:
            referee.seat_bot(bot, args.bot)
        match = ct.Match((0,) * _SEATS)
        try:
            with progress_bar(args.games) as progress:
                for state in referee.play(args.games, seed=args.seed):
                    match = state.match
                    if progress:
                        progress(match.games_played, args.games)
        finally:  # a long match that is broken off still has its results so far
            if match.games_played:
                _report(screen, match, referee.players)


def _report(screen: Screen, match: ct.Match, players: Sequence[uecda.Entrant]) -> None:
    screen.say()
    screen.say(phrase("uecda.played", games=match.games_played), "bold")
    head = [phrase(f"uecda.head-{word}") for word in ("number", "name", "total", "mean", "illegal")]
    rows = [
        (str(at), who.name, str(total), f"{total / match.games_played:.3f}", str(who.illegal_moves))
        for at, (who, total) in enumerate(zip(players, match.totals, strict=True))
    ]
    screen.table([head, *rows])
    for number, player in enumerate(players):
        if player.dropped is not None:
            reason = player.dropped.message(screen.lang)
            screen.say(phrase("uecda.dropped", number=number, reason=reason), "yellow")


def _join(args: argparse.Namespace, screen: Screen) -> None:
    bot = args.custom.bot(args.bot)(seed=args.seed)
    _tell(screen, phrase("uecda.joining", host=args.host, port=str(args.port)))
    places = uecda.join(bot, args.port, host=args.host, name=args.name or args.bot)
    screen.say(phrase("uecda.played", games=len(places)), "bold")
    if points := [_SEATS - place for place in places if place is not None]:
        screen.say(
            phrase("uecda.scored", total=sum(points), mean=f"{sum(points) / len(points):.3f}")
        )
    if unknown := places.count(None):
        screen.say(phrase("uecda.by-lot", games=unknown))


def _tell(screen: Screen, text: ct.Text) -> None:
    """Say something before a long wait. A script may be reading, to learn the port."""
    screen.say(text)
    screen.stream.flush()
