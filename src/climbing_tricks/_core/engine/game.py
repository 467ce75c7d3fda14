"""What the core needs of a game, and a rule set made ready for one player count."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Final, Generic, Literal, cast

import attrs

from climbing_tricks._core.engine.position import Draw, P
from climbing_tricks._core.rules.hooks import gather
from climbing_tricks._core.rules.options import spelling
from climbing_tricks._core.rules.ruleset import RuleSet, check_mix
from climbing_tricks._core.values.arguments import as_int
from climbing_tricks._core.values.errors import (
    RuleError,
    RuleSetError,
    SetupError,
    did_you_mean,
    quote,
)

if TYPE_CHECKING:
    from climbing_tricks._core.rules.clues import Clue
    from climbing_tricks._core.rules.context import Context
    from climbing_tricks._core.rules.memory import Memory
    from climbing_tricks._core.rules.rule import Rule
    from climbing_tricks._core.state import State
    from climbing_tricks._core.values.errors import Refusal
    from climbing_tricks._core.values.match import Carry, Origin
    from climbing_tricks._core.values.moves import Move
    from climbing_tricks._core.values.text import Text
    from climbing_tricks._core.view import View

GAMES: Final = ("daifugo", "mighty")


@attrs.frozen
class PresetInfo:
    """A named rule set, with where it comes from and how sure that is."""

    id: str
    """The name that :func:`preset` takes."""
    title: Text
    """The name for players."""
    rules: RuleSet[Any] = attrs.field(repr=False)
    """The rules."""
    source: str
    """Where the rules are stated."""
    confidence: Literal["checked", "first-hand", "second-hand", "approximate"]
    """``"checked"`` against a referee's games, read ``"first-hand"``, known ``"second-hand"``
    through a digest, or ``"approximate"``."""
    players: int
    """The number of players that the source is about."""
    notes: str = ""
    """What is guessed or ruled here because the source is silent."""


@attrs.frozen(eq=False, repr=False, kw_only=True)
class Game(Generic[P]):
    """One game's parts. Each game's module ``game`` has one, called ``GAME``."""

    name: str
    rules: tuple[type[Rule[Any]], ...]
    presets: Mapping[str, PresetInfo]
    players: range
    """Every count that some rules allow."""
    move_types: tuple[type[Move], ...]
    state: type[State[Any]]
    context: Callable[[P, int | None], Context]
    engine: Callable[[Game[P], RuleSet[Any], int], Engine]
    """Raises :class:`SetupError` for a count that the rules do not allow."""
    start: Callable[[Any, Origin, tuple[Draw, ...]], P]
    """Deals, or checks the origin's hands, and runs the game up to its first decision."""
    list_moves: Callable[[P], Sequence[Any]]
    """Lists the moves of an ordinary turn. A question brings its own."""
    advance: Callable[[P, Any], P]
    """Makes a legal move, answers included."""
    perform: Callable[[P, list[tuple[str, Any]], int | None], None]
    """Merges and carries out effects, about a player, and settles what follows from them."""
    explain: Callable[[P, Any], Refusal]
    """Says why a move of this game is not legal on an ordinary turn."""
    parse: Callable[[P, str], Any]
    view: Callable[[P, int | None], View[Any]]
    default_move: Callable[[Any], Any]
    carry_on: Callable[[P, Carry], Carry]
    """Adds the game's own part to what the next game inherits."""
    play_type: type[Move]
    """The move that puts cards from a hand on the table."""
    public_zones: frozenset[str]
    """The zones whose cards everybody has seen on their way there."""
    clues: Callable[[Any, Any], Iterable[Clue]]
    """Given a view and the engine, yields what the base game shows about hidden cards."""


class Engine:
    """Rules and a player count, with the hooks gathered. Each game adds its own."""

    deck: int

    def __init__(self, game: Game[Any], rules: RuleSet[Any], players: int) -> None:
        self.game = game
        self.rules = rules
        self.players = players
        self.ends_match = gather(rules, "ends_match")
        self.clues = gather(rules, "clues")
        self.memories: dict[str, Memory[Any]] = {
            rule.id: cast("Memory[Any]", rule.memory) for rule in rules if hasattr(rule, "memory")
        }
        self.initial_memory = {rule: memory._initial for rule, memory in self.memories.items()}
        self.trick_memory = {
            rule: memory._initial
            for rule, memory in self.memories.items()
            if memory._lasts == "trick"
        }
        self.public_memory = tuple(rule for rule, memory in self.memories.items() if memory._public)


def game_named(name: object) -> Game[Any]:
    """Load a game on first use."""
    if not isinstance(name, str) or spelling(name) not in GAMES:
        hint = did_you_mean(quote(name), GAMES) or " The games are 'daifugo' and 'mighty'."
        raise RuleSetError(f"There is no game {quote(name)}.{hint}")
    game: Game[Any] = importlib.import_module(f"climbing_tricks.{spelling(name)}._engine.game").GAME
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


def engine_for(rules: RuleSet[Any], players: object) -> Engine:
    """Return the engine for these rules and players, if they can play."""
    if (count := as_int(players)) is None:
        raise SetupError(f"The number of players is a whole number, not {quote(players)}")
    try:
        return _engine(rules, count)
    except SetupError as error:
        counts = player_counts(rules)
        if not counts:
            raise
        allowed = ", ".join(map(str, counts))
        if len(counts) > 2 and counts[-1] - counts[0] == len(counts) - 1:
            allowed = f"{counts[0]} to {counts[-1]}"
        reason = f" {error}" if str(error) else ""
        raise SetupError(
            f"These rules are for {allowed} players, not {quote(count)}.{reason}"
        ) from None


@functools.lru_cache(maxsize=256)
def player_counts(rules: RuleSet[Any]) -> tuple[int, ...]:
    """Return the counts that these rules allow, after checking that they can be mixed."""
    counts = []
    for players in game_named(rules.game).players:
        try:
            _engine.__wrapped__(rules, players)
        except SetupError:
            continue
        counts.append(players)
    return tuple(counts)


@functools.lru_cache(maxsize=64)
def _engine(rules: RuleSet[Any], players: int) -> Engine:
    game = game_named(rules.game)
    built_in = {rule.id: rule for rule in game.rules}
    for rule in rules:
        if built_in.get(rule.id, type(rule)) is not type(rule):
            raise RuleError(rule.id, "has the id of a built-in rule: give it one of its own")
    check_mix(rules)
    if players not in game.players:
        raise SetupError("")
    return game.engine(game, rules, players)
