"""Starting a game."""

from __future__ import annotations

import functools
from typing import Final

import attrs

from climbing_tricks._core.engine.agenda import perform_unattended, run_agenda, run_stage
from climbing_tricks._core.engine.chance import Chance
from climbing_tricks._core.engine.checks import check_player
from climbing_tricks._core.roster import read_resting
from climbing_tricks._core.rules.hooks import call, fold
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.arguments import check_in_deck, check_seat
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks.mighty._engine import arranging, auction
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.moves import Move
from climbing_tricks.mighty._model.names import KITTY

_MOST_SHUFFLES: Final = 100


def usual_players(rules: RuleSet[Move]) -> int:
    """Return the one number of players that some rules allow, or else five."""
    counts = rules.player_counts
    return counts[0] if len(counts) == 1 else 5


def first_carry(players: int, opener: object = 0, resting: object = ()) -> Carry:
    """Return the start of a match."""
    return _first_carry(
        players, check_seat(opener, players, "opener"), read_resting(resting, players)
    )


def start(engine: Engine, origin: Origin, chance: Chance) -> Position:
    """Deal, or take the given hands, and run the game up to its first decision."""
    position = Position(engine, origin, chance)
    if origin.arranged is not None:
        arranging.lay_out(position, origin.arranged)
        return position
    perform_unattended(position, engine.before_deal.answers(position, None))
    if origin.carry.resting:
        _check_resting(position, origin.carry.resting)
    position.phase, position.opener = "deal", position.in_turn(position.opener)[0]
    hands = _shuffle(position) if origin.hands is None else _checked(position, origin.hands)
    position.deal(hands, KITTY)
    run_stage(position, engine.after_deal, None, auction.open_auction)
    run_agenda(position)
    return position


def carry_on(position: Position, carry: Carry) -> Carry:
    """Add the next opener to what the next game inherits, and after a redeal who rests."""
    game, seating, opener = Context(position, None), position.seating, position.opener
    if not game.outcome.redeal:
        opener = seating[(seating.index(opener) + 1) % len(seating)]
    for hook in position.engine.next_opener:
        opener = check_player(position, hook.rule, fold([hook], opener, game))
    resting = position.origin.carry.resting if game.outcome.redeal else ()
    return attrs.evolve(carry, opener=opener, resting=resting)


@functools.lru_cache(maxsize=64)
def _first_carry(players: int, opener: int, resting: tuple[int, ...]) -> Carry:
    return attrs.evolve(Carry.fresh(players), opener=opener, resting=resting)


def _check_resting(position: Position, chosen: tuple[int, ...]) -> None:
    resting = [player for player in range(position.engine.players) if player not in position.active]
    if [*chosen] != resting:
        if len(chosen) == len(resting):
            raise SetupError("These rules choose for themselves who rests")
        raise SetupError(f"Under these rules {len(resting)} of the players rest, not {len(chosen)}")


def _shuffle(position: Position) -> tuple[Mask, ...]:
    """Deal each player their cards in one batch, again and again while some rule objects."""
    engine, game = position.engine, Context(position, None)
    receivers: list[int] = []
    for player in sorted(position.active):
        receivers += [player] * (engine.setup.hand_size or 0)
    for attempt in range(_MOST_SHUFFLES):
        hands = position.chance.deal(position, engine.deck, receivers, f"deal {attempt}")
        position.lay_out(hands, KITTY)
        if not any(call(rule, rejects, game) for rule, rejects in engine.rejects_deal):
            break
    return hands


def _checked(position: Position, hands: tuple[Mask, ...]) -> tuple[Mask, ...]:
    setup = position.engine.setup
    check_in_deck(hands, position.engine.deck)
    # Where players build their own hands, a caller may give the finished ones.
    size = setup.hand_size or setup.tricks * any(hands)
    for player, hand in enumerate(hands):
        held = hand.bit_count()
        if player not in position.active and held:
            raise SetupError(f"Player {player} sits this game out, so their hand must be empty")
        if player in position.active and held != size:
            raise SetupError(f"Player {player} has {held} cards, but these rules deal {size} each")
    return hands
