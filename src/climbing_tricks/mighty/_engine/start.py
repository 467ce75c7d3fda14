"""Starting a game."""

from __future__ import annotations

from typing import Final

import attrs

from climbing_tricks._core.engine import agenda
from climbing_tricks._core.engine.checks import check_player
from climbing_tricks._core.engine.position import Draw, inherited
from climbing_tricks._core.rules.hooks import call, collect, fold
from climbing_tricks._core.values.arguments import check_in_deck, check_seat
from climbing_tricks._core.values.cards import indexes
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks.mighty._engine import auction, staging
from climbing_tricks.mighty._engine import ending as scoring
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.position import KITTY, Position
from climbing_tricks.mighty._model.context import Context

MOST_SHUFFLES: Final = 100


def start(engine: Engine, origin: Origin, draws: tuple[Draw, ...]) -> Position:
    """Deal, or take the given hands, and run the game up to its first decision."""
    carry = origin.carry
    position = Position(
        **inherited(engine, origin, draws),
        opener=check_seat(0 if carry.opener is None else carry.opener, engine.players, "opener"),
        active=carry.seating,
        taken=(0,) * engine.players,
    )
    if origin.staged is not None:
        staging.set_up(position, origin.staged)
        return position
    scoring.unattended(position, collect(engine.before_deal, Context(position, None)))
    position.phase, position.opener = "deal", position.in_turn(position.opener)[0]
    hands = _shuffle(position) if origin.hands is None else _checked(position, origin.hands)
    position.deal(hands, KITTY)
    position.stage(engine.after_deal, None, auction.open_auction)
    agenda.run(position)
    return position


def carry_on(position: Position, carry: Carry) -> Carry:
    """Add the next opener to what the next game inherits."""
    game, seating, opener = Context(position, None), position.seating, position.opener
    if not game.outcome.redeal:
        opener = seating[(seating.index(opener) + 1) % len(seating)]
    for hook in position.engine.next_opener:
        opener = check_player(position, hook.rule, fold([hook], opener, game))
    return attrs.evolve(carry, opener=opener)


def _shuffle(position: Position) -> tuple[int, ...]:
    engine, game = position.engine, Context(position, None)
    size = engine.setup.hand_size or 0
    for attempt in range(MOST_SHUFFLES):
        cards, hands = position.shuffled(indexes(engine.deck), f"deal {attempt}"), [0] * 8
        for at, player in enumerate(sorted(position.active)):
            hands[player] = sum([1 << index for index in cards[at * size : (at + 1) * size]])
        position.hands = tuple(hands[: engine.players])
        position.put(KITTY, engine.deck - sum(hands))
        if not any(call(rule, rejects, game) for rule, rejects in engine.rejects_deal):
            break
    return position.hands


def _checked(position: Position, hands: tuple[int, ...]) -> tuple[int, ...]:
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
