"""The commands and their arguments. Each command is run by the module of its name."""

from __future__ import annotations

import argparse
import sys
from typing import Final, NoReturn, TypeVar

import climbing_tricks as ct
from climbing_tricks._cli.screen import Screen

PROGRAM: Final = "climbing-tricks"
GAMES: Final = ("daifugo", "mighty")
_BOTS: Final = "random, heuristic, search, expert or a class of your own"
_RULES: Final = "daifugo, mighty, a preset or a rule file"


class UsageError(ct.ClimbingTricksError):
    """The arguments make no sense."""


P = TypeVar("P", bound=argparse.ArgumentParser)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message[:300]} (see '{self.prog} --help')")

    def print_help(self, file: object = None) -> None:
        sys.stdout.write(Screen(sys.stdout).fit(self.format_help()))


def make_parser() -> argparse.ArgumentParser:
    """Return the parser of the whole command line."""
    parser = _Parser(
        prog=PROGRAM, description="Daifugō and Mighty, by any house rules.", allow_abbrev=False
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {ct.__version__}")
    _add_language(parser, default=None)
    parser.set_defaults(sources=[])
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands")

    demo = _command(commands, "demo", "Watch the bots play a short match of each game.")
    demo.add_argument("game", nargs="?", choices=GAMES, help="only this game")
    _number(demo, "--games", 1, 1000, 2, "games in each match")
    demo.add_argument("--seed", type=int, default=3, metavar="N", help="default: 3")
    _add_play(_command(commands, "play", "Play the bots, or follow a real table."))
    _add_rules(_command(commands, "rules", "List, describe, compare or check sets of rules."))
    _add_replay(_command(commands, "replay", "Retell a saved or written game, or write one."))
    _add_review(_command(commands, "review", "Mark the moves that cost something in a game."))
    _add_score(_command(commands, "score", "Score a hand of Mighty from its result."))
    _add_arena(
        _command(commands, "arena", "Compare bots, or two sets of rules, on the same deals.")
    )
    _add_uecda(_command(commands, "uecda", "Referee or join a match of UECda's programs."))
    return parser


def _add_play(play: argparse.ArgumentParser) -> None:
    play.add_argument("rules", nargs="?", metavar="RULES", help=f"{_RULES}; default: daifugo")
    _add_players(play)
    _number(play, "--games", 1, 1000, None, "end the match after so many games")
    play.add_argument(
        "--bots", default="heuristic", metavar="BOT", help=f"{_BOTS}; default: heuristic"
    )
    _add_custom(play)
    play.add_argument("--name", help="what the table calls you")
    play.add_argument("--seed", type=int, metavar="N", help="fixes the deals and the bots")
    play.add_argument("--save", metavar="FILE", help="a new file to keep the match in")
    play.add_argument(
        "--resume",
        nargs="?",
        const="",
        metavar="FILE",
        help="go on with a saved match; default: the latest that was played without --save",
    )
    play.add_argument(
        "--table",
        nargs="?",
        const="",
        metavar="NAMES",
        help="keep you company at a real table; its players' names, clockwise from your own",
    )
    _number(play, "--pause", 0, 10_000, 400, "milliseconds between moves, on a terminal")


def _add_rules(rules: argparse.ArgumentParser) -> None:
    rules.set_defaults(game=None)
    actions = rules.add_subparsers(dest="action", metavar="ACTION", title="actions")
    listing = _command(actions, "list", "List the presets, which is the default.")
    listing.add_argument("game", nargs="?", choices=GAMES, help="only this game's")
    describe = _command(actions, "describe", "Show every rule of a set, with its options.")
    describe.add_argument("rules", metavar="RULES", help=_RULES)
    compare = _command(actions, "compare", "Show how two sets differ.")
    compare.add_argument("first", metavar="RULES", help=_RULES)
    compare.add_argument("second", metavar="OTHER", help="another")
    check = _command(actions, "check", "Check a rule file.")
    check.add_argument("file", metavar="FILE", help="in TOML, or in JSON")
    catalogue = _command(actions, "catalogue", "List the rules and options that a file can name.")
    catalogue.add_argument("game", choices=GAMES)
    catalogue.add_argument(
        "names", nargs="*", metavar="NAME", help="only these rules, by any name, such as 8-cut"
    )
    for action in describe, compare, check, catalogue:
        _add_custom(action)


def _add_games_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="written games, a save or a match's saves; default: the latest match played here",
    )


def _add_review(review: argparse.ArgumentParser) -> None:
    _add_games_file(review)
    _number(review, "--player", 0, 99, None, "only this player's moves")
    _number(review, "--game", 1, 1_000_000, None, "only the game with this number in its match")
    review.add_argument(
        "--bot",
        default="expert",
        metavar="BOT",
        help="the judge: expert, search or a class of your own with evaluate; default: expert",
    )
    _number(review, "--seconds", 1, 100_000, 5, "the solver's time for one position")
    _add_names(review)
    _add_custom(review)


def _add_replay(replay: argparse.ArgumentParser) -> None:
    _add_games_file(replay)
    _number(replay, "--player", 0, 99, None, "as this player saw it; default: as a spectator")
    replay.add_argument("--reveal", action="store_true", help="show all the cards at each deal")
    replay.add_argument(
        "--write",
        nargs="?",
        const="",
        metavar="NEW",
        help="write the games as text instead, with every hand unless --player is given;"
        " default: to the screen",
    )
    _add_names(replay)
    _add_custom(replay)


def _add_score(score: argparse.ArgumentParser) -> None:
    score.add_argument(
        "rules", nargs="?", default="mighty", metavar="RULES", help="a preset or a rule file"
    )
    score.add_argument("--contract", required=True, metavar="BID", help="such as 14S or 15NT")
    score.add_argument(
        "--points", required=True, type=int, metavar="N", help="those of the declarer's side"
    )
    score.add_argument("--declarer", default="0", metavar="PLAYER", help="default: 0")
    for flags, use in [
        (("--friends", "--friend"), "default: none, as announced"),
        (("--out",), "who was killed or rested"),
    ]:
        score.add_argument(
            *flags, nargs="+", action="extend", default=[], metavar="PLAYER", help=use
        )
    score.add_argument(
        "--secret-solo", action="store_true", help="the declarer was alone without announcing it"
    )
    _add_players(score)
    _add_names(score)
    _add_custom(score)


def _add_names(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--names", nargs="+", metavar="NAME", help="the players, from number 0")


def _add_arena(arena: argparse.ArgumentParser) -> None:
    arena.add_argument(
        "rules", nargs="?", default="daifugo", metavar="RULES", help=f"{_RULES}; default: daifugo"
    )
    arena.add_argument(
        "other", nargs="?", metavar="OTHER", help="other rules, to see what they change"
    )
    arena.add_argument(
        "--bots",
        nargs="+",
        default=["heuristic", "random"],
        metavar="BOT",
        help=f"a seat each from {_BOTS}, and the last fills the table; default: heuristic random",
    )
    _add_custom(arena)
    _add_players(arena)
    _number(arena, "--deals", 1, 1_000_000, 100, "each is played from every seat")
    _number(arena, "--games", 1, 1000, 1, "games running from each deal")
    _number(arena, "--jobs", 1, 61, 1, "processes to play in")  # Windows allows no more
    arena.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")
    for form in "JSON", "CSV":
        arena.add_argument(
            f"--{form.lower()}",
            nargs="?",
            const="",
            metavar="NEW",
            help=f"write each deal's results as {form}; default: to the screen, with no report",
        )


def _add_uecda(uecda: argparse.ArgumentParser) -> None:
    actions = uecda.add_subparsers(dest="action", metavar="ACTION", title="actions", required=True)
    serve = _command(actions, "serve", "Referee a match, once five players are seated.")
    _number(serve, "--port", 0, 65535, 42485, "with 0, any free port")
    _number(serve, "--games", 1, 1_000_000, 100, "games in the match")
    _number(serve, "--bots", 0, 5, 0, "seats for bots, which come after the clients'")
    _number(serve, "--timeout", 1, 86_400, 10, "seconds for a move, before a client is dropped")
    join = _command(actions, "join", "Seat a bot at a server, as one of its clients.")
    _number(join, "--port", 1, 65535, 42485, "the server's")
    join.add_argument("--name", help="what the server calls the bot; default: as --bot does")
    for action, host, seeded in [
        (serve, "the address to listen on", "the deals and the bots"),
        (join, "the server's name or address", "the bot's choices"),
    ]:
        action.add_argument("--host", default="127.0.0.1", help=f"{host}; default: 127.0.0.1")
        action.add_argument("--bot", default="heuristic", help=f"{_BOTS}; default: heuristic")
        _add_custom(action)
        action.add_argument("--seed", type=int, metavar="N", help=f"fixes {seeded}")


def _add_custom(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--custom",
        action="append",
        default=[],
        dest="sources",
        metavar="CODE",
        help="a Python file or module to run, for its rules and bots; may be repeated",
    )


def _add_players(parser: argparse.ArgumentParser) -> None:
    _number(parser, "--players", 1, 99, None, "default: the usual number for the rules")


def _command(
    commands: argparse._SubParsersAction[P], name: str, purpose: str
) -> argparse.ArgumentParser:
    summary = purpose[0].lower() + purpose[1:-1]
    parser = commands.add_parser(name, help=summary, description=purpose, allow_abbrev=False)
    _add_language(parser, default=argparse.SUPPRESS)
    return parser


def _add_language(parser: argparse.ArgumentParser, default: str | None) -> None:
    parser.add_argument(
        "--lang", choices=ct.LANGUAGES, default=default, help="default: the locale's, or en"
    )


def _number(
    parser: argparse.ArgumentParser, flag: str, least: int, most: int, default: int | None, use: str
) -> None:
    def read(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most:,}")
        return int(text)

    use += "" if default is None else f"; default: {default}"
    parser.add_argument(flag, type=read, default=default, metavar="N", help=use)
