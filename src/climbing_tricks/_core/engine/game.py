"""The seam between the core and the two games: all that the core needs of a game."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, Generic, TypeAlias, TypeVar

import attrs

from climbing_tricks._core.engine.position import P
from climbing_tricks._core.rules.options import spelling
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.errors import RuleSetError, did_you_mean, quote
from climbing_tricks._core.values.moves import M

if TYPE_CHECKING:
    from climbing_tricks._core.engine.chance import Chance
    from climbing_tricks._core.engine.engine import Engine
    from climbing_tricks._core.presets import PresetInfo
    from climbing_tricks._core.rules.clues import Clue
    from climbing_tricks._core.rules.context import Context
    from climbing_tricks._core.rules.hooks import Answers
    from climbing_tricks._core.rules.rule import Rule
    from climbing_tricks._core.state import State
    from climbing_tricks._core.values.errors import Refusal
    from climbing_tricks._core.values.match import Carry, Origin
    from climbing_tricks._core.values.moves import Move
    from climbing_tricks._core.view import View

E = TypeVar("E", bound="Engine")
V = TypeVar("V")

GAMES: Final = ("daifugo", "mighty")


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Game(Generic[M, P, E, V]):
    """One game, given its types of move, position, engine and view.

    Each game's ``_engine/game.py`` has one, called ``GAME``.
    """

    name: str
    usual_rules: tuple[type[Rule[M]], ...]
    """The built-in rules that load with the game. No user's rule can have one of their ids."""
    rare_rules: Callable[[], tuple[type[Rule[M]], ...]] = tuple
    """Loads the other built-in rules."""
    presets: Mapping[str, PresetInfo]
    players: range
    """Every number of players that some rules allow."""
    usual_players: Callable[[RuleSet[M]], int]
    """Gives the number of players where the caller names none."""
    move_types: tuple[type[Move], ...]
    play_type: type[Move]
    """The move that puts cards from a hand on the table."""
    public_zones: frozenset[str]
    """The zones whose cards everybody has seen on their way there."""
    state: type[State[M, P]]
    context: Callable[[P, int | None], Context[P]]

    engine: type[E]
    """Raises :class:`SetupError` for a number of players that the rules do not allow."""
    cached_engine: type[E]
    """The same, but it remembers what it can."""
    first_carry: Callable[..., Carry]
    """Given the number of players and the game's own arguments of ``new_game``, starts a match."""
    start: Callable[[E, Origin, Chance], P]
    """Deals, or checks the origin's hands, and runs the game up to its first decision."""
    carry_on: Callable[[P, Carry], Carry]
    """Adds the game's own part to what the next game inherits."""

    list_moves: Callable[[P, int], Sequence[M]]
    """Lists the moves of a player's ordinary turn. A question brings its own."""
    surely_legal: Callable[[P, int, int], Sequence[M]] = lambda *_: ()
    """Gives some of those moves with exactly these cards, where that saves listing them all."""
    explain: Callable[[P, int, M], Refusal]
    """Says why a move of this game is not legal on a player's ordinary turn."""
    make_move: Callable[[P, P, int, M], None]
    """Given a position and its successor, makes a player's ordinary move on the successor."""
    perform: Callable[[P, Answers, int | None], None]
    """Merges and carries out effects, about a player, and settles what follows from them."""
    cut_short: Callable[[P, int], None]
    """Ends a game that has gone on too long, given the player who is due to move."""
    resign: Callable[[P, P, int], None]
    """Given a position and its successor, takes a player out of the game on the successor."""
    clear_away: Callable[[P], None]
    """Puts away the cards of those who have resigned, once no question can need them."""

    parse: Callable[[P, str], M]
    view: Callable[[P, int | None], View[M]]
    default_move: Callable[[V], M]
    clues: Callable[[V, E], Iterable[Clue]]
    """Yields what the base game shows about the cards that a view hides."""

    @property
    def rules(self) -> tuple[type[Rule[M]], ...]:
        """Every built-in rule. Asking loads the rare ones."""
        return self.usual_rules + self.rare_rules()


AnyGame: TypeAlias = "Game[Any, Any, Any, Any]"
"""Either game, where code must serve both."""


def game_named(name: object) -> AnyGame:
    """Load a game on first use."""
    spelt = spelling(name) if isinstance(name, str) and name not in GAMES else name
    if not isinstance(spelt, str) or spelt not in GAMES:
        hint = did_you_mean(quote(name), GAMES) or " The games are 'daifugo' and 'mighty'."
        raise RuleSetError(f"There is no game {quote(name)}.{hint}")
    return _loaded(spelt)


@functools.cache
def _loaded(name: str) -> AnyGame:
    game: AnyGame = importlib.import_module(f"climbing_tricks.{name}._engine.game").GAME
    return game


def check_rules(game: str, rules: object) -> None:
    """Refuse anything but a rule set of that game."""
    if not isinstance(rules, RuleSet):
        raise RuleSetError(
            f"Rules are a RuleSet, such as preset({next(iter(game_named(game).presets))!r}),"
            f" not {quote(rules)}"
        )
    if rules.game != game:
        raise RuleSetError(f"These are rules of {rules.game}, not of {game}")
