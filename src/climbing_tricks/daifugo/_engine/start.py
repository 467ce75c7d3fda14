"""Starting a game: the seats, the deal, and what comes before the first lead."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from climbing_tricks._core.engine.agenda import perform_unattended, run_agenda
from climbing_tricks._core.engine.chance import Chance
from climbing_tricks._core.engine.position import EVERYBODY
from climbing_tricks._core.rules.hooks import collect
from climbing_tricks._core.values.arguments import as_int, check_in_deck
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks.daifugo._engine import arranging
from climbing_tricks.daifugo._engine.engine import Engine
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._engine.settling import perform
from climbing_tricks.daifugo._engine.tricks import give_lead
from climbing_tricks.daifugo._model.context import Context


def first_carry(players: int, standings: Iterable[int] | None = None) -> Carry:
    """Return the start of a match, whose first game has classes if ``standings`` are given."""
    if standings is None:
        return Carry.fresh(players)
    given = [*map(as_int, standings)] if isinstance(standings, Iterable) else []
    order = tuple([player for player in given if player is not None])
    if len(given) != players or sorted(order) != [*range(players)]:
        raise SetupError(f"standings lists each of the players 0 to {players - 1} once, best first")
    return attrs.evolve(Carry.fresh(players), standings=order)


def start(engine: Engine, origin: Origin, chance: Chance) -> Position:
    """Deal, and run the game up to its first decision."""
    if origin.carry.resting:
        raise SetupError("Nobody rests in Daifugō: leave a player out of the roster instead")
    position = Position(engine, origin, chance)
    if origin.arranged is None:
        _deal(position)
        leader = position.classes[-1] if position.classes else position.seating[0]
    else:
        leader = arranging.lay_out(position, origin)
    position.phase, position.agenda = "exchange", (_begin_play,)
    position.begin_move(leader)
    hooks = engine.after_deal if origin.arranged is None else ()
    perform(position, collect(hooks, Context(position, None)), None)
    run_agenda(position)
    return position


def carry_on(position: Position, carry: Carry) -> Carry:
    """Hand the classes to the next game."""
    return attrs.evolve(carry, standings=position.next_classes)


def _deal(position: Position) -> None:
    perform_unattended(position, collect(position.engine.before_deal, Context(position, None)))
    hands = position.origin.hands
    if hands is None:
        hands = _shuffle(position)
    else:
        _check_deal(position.engine, hands, position.deal_sizes)
    position.deal(hands, "aside")


def _shuffle(position: Position) -> tuple[Mask, ...]:
    """Deal singly and clockwise, by default from the seat after the previous game's last player."""
    setup, classes, chosen = position.engine.setup, position.classes, position.pending_turn
    first = position.ring[classes[-1]] if classes else position.seating[0]
    order = position.in_turn(first if chosen is None else chosen.player, EVERYBODY)
    if (sizes := position.deal_sizes) is None:
        dealt = len(setup.deck) - setup.set_aside
        receivers = (order * (dealt // len(order) + 1))[:dealt]
    else:
        receivers = [player for lap in range(max(sizes)) for player in order if lap < sizes[player]]
    undealt = len(setup.deck) - len(receivers)
    aside = position.chance.set_aside(position, undealt, setup.always_dealt._mask)
    return position.chance.deal(position, position.engine.deck & ~aside, receivers, "deal")


def _check_deal(engine: Engine, hands: tuple[Mask, ...], wanted: tuple[int, ...] | None) -> None:
    check_in_deck(hands, engine.deck)
    sizes, total = [hand.bit_count() for hand in hands], engine.deck.bit_count()
    total -= engine.setup.set_aside
    if wanted is not None and tuple(sizes) != wanted:
        raise SetupError(f"These rules deal hands of {list(wanted)} cards here, not of {sizes}")
    if wanted is None and (sum(sizes) != total or max(sizes) - min(sizes) > 1):
        each, extra = divmod(total, engine.players)
        raise SetupError(
            f"These rules deal {total} cards, {each}{f' or {each + 1}' if extra else ''} to each"
            f" player, but the hands hold {', '.join(map(str, sizes))}"
        )
    if missing := engine.setup.always_dealt._mask & engine.deck & ~sum(hands):
        raise SetupError(f"These rules never set {cards_of(missing)} aside: deal it to somebody")


def _begin_play(position: Position) -> None:
    position.phase = "play"
    give_lead(position)
