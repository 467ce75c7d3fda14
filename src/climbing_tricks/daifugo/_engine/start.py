"""Starting a game: the seats, the deal, and what comes before the first lead."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from climbing_tricks._core.engine import agenda
from climbing_tricks._core.engine.position import Draw, inherited
from climbing_tricks._core.rules.hooks import collect
from climbing_tricks._core.values.arguments import as_int, check_in_deck
from climbing_tricks._core.values.cards import cards_of, indexes
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks.daifugo._engine.effects import HANDLERS
from climbing_tricks.daifugo._engine.ending import perform
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import Pending, Position, Slow, ring_of
from climbing_tricks.daifugo._engine.tricks import begin_trick
from climbing_tricks.daifugo._model.context import Context


def start(engine: Engine, origin: Origin, pinned: tuple[Draw, ...]) -> Position:
    """Deal, and run the game up to its first decision."""
    carry = origin.carry
    position = Position(
        **inherited(engine, origin, pinned),
        slow=Slow("deal", check_standings(carry.standings, engine.players)),
        ring=ring_of(carry.seating),
        active=(1 << engine.players) - 1,
        hopeful=-1 if engine.offers else 0,
    )
    if not carry.memory:
        position.memory = engine.initial_memory
    if origin.staged is None:
        _deal(position)
        classes = position.slow.classes
        leader = classes[-1] if classes else position.seating[0]
    else:
        leader = _stage(position, origin)
    position.edit().phase = "exchange"
    position.pending, position.agenda = Pending(leader), (_open,)
    hooks = engine.after_deal if origin.staged is None else ()
    perform(position, collect(hooks, Context(position, None)), None)
    agenda.run(position)
    return position


def carry_on(position: Position, carry: Carry) -> Carry:
    """Hand the classes to the next game."""
    return attrs.evolve(carry, standings=position.slow.next_classes)


def check_standings(standings: Iterable[int] | None, players: int) -> tuple[int, ...] | None:
    """Return the previous game's order of the players."""
    if standings is None:
        return None
    given = [*map(as_int, standings)] if isinstance(standings, Iterable) else []
    order = tuple([player for player in given if player is not None])
    if len(given) != players or sorted(order) != [*range(players)]:
        raise SetupError(f"standings lists each of the players 0 to {players - 1} once, best first")
    return order


def _deal(position: Position) -> None:
    effects = collect(position.engine.before_deal, Context(position, None))
    agenda.run_unattended(position, effects, HANDLERS["deal"])
    hands = position.origin.hands
    if hands is None:
        hands = _shuffle(position)
    else:
        _check_deal(position.engine, hands)
    position.deal(hands, "aside")


def _shuffle(position: Position) -> tuple[int, ...]:
    """Deal singly and clockwise, by default from the seat after the previous game's last player."""
    engine, classes, chosen = position.engine, position.slow.classes, position.pending.turn
    first = position.ring[classes[-1]] if classes else position.seating[0]
    dealt = engine.deck
    if count := engine.setup.set_aside:
        spare = indexes(dealt & ~engine.setup.always_dealt._mask)
        dealt ^= sum(1 << index for index in position.shuffled(spare, "aside")[:count])
    cards = [1 << index for index in position.shuffled(indexes(dealt), "deal")]
    order = position.in_turn(first if chosen is None else chosen[1], -1)
    return tuple(sum(cards[order.index(player) :: len(order)]) for player in range(len(order)))


def _check_deal(engine: Engine, hands: tuple[int, ...]) -> None:
    check_in_deck(hands, engine.deck)
    sizes, total = [hand.bit_count() for hand in hands], engine.deck.bit_count()
    total -= engine.setup.set_aside
    if sum(sizes) != total or max(sizes) - min(sizes) > 1:
        each, extra = divmod(total, engine.players)
        raise SetupError(
            f"These rules deal {total} cards, {each}{f' or {each + 1}' if extra else ''} to each"
            f" player, but the hands hold {', '.join(map(str, sizes))}"
        )
    if missing := engine.setup.always_dealt._mask & engine.deck & ~sum(hands):
        raise SetupError(f"These rules never set {cards_of(missing)} aside: deal it to somebody")


def _stage(position: Position, origin: Origin) -> int:
    """Lay out a test position, whose one note is the leader."""
    leaders = {(str(player),): player for player in position.seating}
    if origin.hands is None or origin.staged not in leaders:
        raise SetupError("A staged position needs its hands and its leader")
    check_in_deck(origin.hands, position.engine.deck)
    position.deal(origin.hands, "aside")
    return leaders[origin.staged]


def _open(position: Position) -> None:
    position.edit().phase = "play"
    begin_trick(position)
