"""The legal moves of the turns before the first lead.

A menu that rests only on a few facts, such as the standing bid, is worked out once.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Final, TypeAlias, TypeVar

from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.rules.hooks import Hook, Partial, call, collect, expect, foresee, probe
from climbing_tricks._core.values.cards import Suit
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import Refusal, RuleError
from climbing_tricks._core.values.moves import CardChoices
from climbing_tricks.mighty._engine.limits import Bars, discard_bars, narrow
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._model.context import Context, known
from climbing_tricks.mighty._model.moves import PASS, Bid, Contract, Discard, FriendCall, Move

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.engine import Engine

M = TypeVar("M", bound=Move)
T = TypeVar("T")
Level: TypeAlias = tuple[int, Suit | None]
MenuKey: TypeAlias = tuple[Any, ...]
"""The phase, and the few facts that its menu usually rests on."""

BIDS: Final[Memo[Level, Bid]] = Memo(lambda level: Bid(*level), 1024)
CONTRACTS: Final[Memo[Level, Contract]] = Memo(lambda level: Contract(*level), 1024)


def menu(position: Position, player: int) -> Sequence[Move]:
    """Return the game's own moves for a turn of the auction or the exchange."""
    phase = position.phase
    key: MenuKey
    if phase == "auction":
        _, lowest, _, _, calls, bid, _ = position.auction
        key = (phase, None if bid is None else (bid.number, bid.trump), lowest, not calls)
    elif phase == "contract":
        contract = known(position.contract, "contract")
        key = (phase, (contract.number, contract.trump))
    elif phase == "friend":
        key = (phase, player, position.active)
    else:
        return _discards(position, player)
    moves = position.engine.menus[key]
    return _unrefused(Context(position, player)) if moves is None else moves


def foresee_menu(engine: Engine, key: MenuKey) -> tuple[Move, ...] | None:
    """Return a menu, unless some rule needs to know more than its key."""
    facts: dict[str, object]
    match key:
        case "auction", level, lowest, is_first:
            calls = {"calls": ()} if is_first else {}
            auction = Partial(lowest=lowest, bid=level and BIDS[level], **calls)
            facts = {"auction": auction, "contract": None}
        case "contract", level:
            facts = {"contract": CONTRACTS[level]}
        case _:
            facts = {"declarer": key[1], "active": key[2]}
    return foreseen(_unrefused, context_knowing(engine=engine, phase=key[0], **facts))


def foresee_discard_bars(engine: Engine, level: Level) -> Bars | None:
    """Return the limits on the discard, unless some rule needs to know more than the contract."""
    game = context_knowing(engine=engine, phase="discard", contract=CONTRACTS[level])
    return foreseen(discard_bars, game)


def context_knowing(**facts: object) -> Context:
    """Return a context that knows only these fields of a position."""
    return probe(Context, _position=Partial(**facts))


def foreseen(compute: Callable[..., T], *probes: object) -> T | None:
    """Return what a function makes of probes, or ``None`` if it needs more than they know."""
    answer = foresee(Hook("", lambda: [compute(*probes)]))
    return None if answer is None else answer[0]


def candidates(game: Context) -> list[Move]:
    """Return the moves of a turn before any rule refuses one."""
    if game.phase == "auction":
        bids = [*_levels(game, BIDS, game.lowest_bid), *allowed(game, Bid)]
        return [PASS, *(bid for bid in bids if game.bid is None or game.outranks(bid, game.bid))]
    if game.phase == "contract":
        kept = game.contract
        return [kept, *_levels(game, CONTRACTS, kept.number), *allowed(game, Contract)]
    calls = collect(game._position.engine.friend_calls, game) if game.setup.friends else []
    return [_checked_call(game, rule, item) for rule, item in calls]


def allowed(game: Context, kind: type[M]) -> list[M]:
    """Return the moves of one kind that rules add."""
    added = collect(game._position.engine.allows, game)
    for rule, move in added:
        if not isinstance(move, Move):
            raise RuleError(rule, f"allows a {type(move).__name__}, which is no move of Mighty")
    return [move for _, move in added if isinstance(move, kind)]


def veto(game: Context, move: Move) -> Refusal | None:
    """Return the first rule's reason against a move."""
    for rule, forbids in game._position.engine.forbids:
        if (reason := call(rule, forbids, game, move)) is not None:
            return Refusal(rule, check_text(rule, reason))
    return None


def without_vetoed(game: Context, moves: Iterable[M]) -> tuple[M, ...]:
    """Return the distinct moves that no rule refuses, or all of them if that leaves none."""
    distinct = tuple(dict.fromkeys(moves))
    return tuple([move for move in distinct if veto(game, move) is None]) or distinct


def discard_size(position: Position, player: int) -> int:
    """Return how many cards the declarer must bury."""
    return position.hands[player].bit_count() - position.engine.setup.tricks


def _unrefused(game: Context) -> tuple[Move, ...]:
    return without_vetoed(game, candidates(game))


def _levels(game: Context, made: Memo[Level, M], lowest: int) -> list[M]:
    numbers, trumps = range(lowest, game.setup.highest_bid + 1), game.setup.trumps
    return [made[number, trump] for number in numbers for trump in trumps]


def _checked_call(game: Context, rule: str, item: object) -> FriendCall:
    friend = expect(rule, item, FriendCall)
    if not friend.cards <= game.deck:
        raise RuleError(rule, "offers a friend call on a card that is not in the deck")
    if friend.player is not None and friend.player not in game.active:
        raise RuleError(rule, "offers a friend call on a player who is not in the game")
    return friend


def _discards(position: Position, player: int) -> CardChoices[Any]:
    pool, size = position.hands[player], max(discard_size(position, player), 1)
    if position.engine.discard_limits:
        contract = known(position.contract, "contract")
        bars = position.engine.discard_bars[contract.number, contract.trump]
        pool = narrow(pool, discard_bars(Context(position, player)) if bars is None else bars, size)
    return CardChoices(pool, range(size, size + 1), Discard)
