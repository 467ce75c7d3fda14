"""Positions for tests: a game at a trick's lead, built from small hands.

What was asked for is kept as text in the game's origin, so that it saves, undoes and replays.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.agenda import perform_unattended
from climbing_tricks._core.engine.chance import Seed, make_secret
from climbing_tricks._core.engine.game import check_rules
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.rules.ask import Ask
from climbing_tricks._core.rules.effects import DrawLots, Later
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import begin
from climbing_tricks._core.values.arguments import Hands, check_in_deck, check_seat, read_hands
from climbing_tricks._core.values.cards import cards_of, mask_of
from climbing_tricks._core.values.errors import SetupError, quote
from climbing_tricks._core.values.match import Carry, Origin
from climbing_tricks._core.values.notation import Reader
from climbing_tricks.mighty._engine import sides, tricks
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.records import Sides
from climbing_tricks.mighty._model.moves import Contract, FriendCall, Move
from climbing_tricks.mighty._model.names import TAKEN
from climbing_tricks.mighty._model.notation import read_friend, read_level

if TYPE_CHECKING:
    from climbing_tricks.mighty._model.state import State


def arrange(
    rules: RuleSet[Move],
    hands: Hands,
    *,
    declarer: int,
    contract: Contract | str,
    friend: FriendCall | str | None,
    leader: int | None,
    trick: int | None,
    taken: Hands | None,
    seed: Seed,
) -> State:
    """Return a game at a lead, as :func:`~climbing_tricks.testing.mighty_position` describes."""
    check_rules("mighty", rules)
    deal = read_hands(hands, None) or ()
    players = engine_for(rules, len(deal)).players
    piles = read_hands(taken, players) or (0,) * players
    if trick is not None and type(trick) is not int:
        raise SetupError(f"The trick is a number, not {quote(trick)}")
    notes = (
        str(check_seat(declarer, players, "declarer")),
        str(_contract(str(contract))),
        "" if friend is None else str(_friend(str(friend))),
        str(check_seat(declarer if leader is None else leader, players, "leader")),
        "" if trick is None else str(trick),
        *(str(cards_of(pile)) for pile in piles),
    )
    origin = Origin(Carry.fresh(players), make_secret(seed), deal, notes)
    return cast("State", hold(begin(rules, origin)))


def lay_out(position: Position, notes: tuple[str, ...]) -> None:
    """Build the position that :func:`arrange` described. The notes may come from a file."""
    engine, hands = position.engine, position.origin.hands or ()
    if len(notes) != 5 + engine.players or len(hands) != engine.players:
        raise SetupError("The notes on the position do not fit its players")
    piles = read_hands(notes[5:], engine.players) or ()
    check_in_deck(hands, engine.deck)
    check_in_deck(piles, engine.deck)
    if doubled := sum(hands) & sum(piles):
        raise SetupError(f"{cards_of(doubled)} is both in a hand and taken")
    position.active = tuple(player for player in position.seating if hands[player])
    sizes = {hand.bit_count() for hand in hands} - {0}
    if len(sizes) != 1 or len(position.active) < 2 or max(sizes) > engine.setup.tricks:
        raise SetupError(f"Give two or more hands of one size, up to {engine.setup.tricks} cards")
    latest = engine.setup.tricks - sizes.pop() + 1
    number = _number(notes[4], range(1, latest + 1), "trick") if notes[4] else latest
    position.declarer = declarer = _number(notes[0], position.active, "declarer")
    leader = _number(notes[3], position.active, "leader")
    position.phase, position.contract = "friend", _contract(notes[1])
    position.deal(hands, "aside")
    for player, pile in enumerate(piles):
        position.transfer(None, "aside", TAKEN[player], pile)
    position.played, position.sides = sum(piles), Sides(settled=True)
    if notes[2]:
        call = _friend(notes[2])
        check_in_deck([mask_of(call.cards)], engine.deck)
        if call.player is not None:
            _number(str(call.player), position.active, "friend")
        sides.take_call(position, call)
        effects = engine.after_friend.answers(position, declarer)
        at_once = [(rule, e) for rule, e in effects if not isinstance(e, Ask | Later | DrawLots)]
        perform_unattended(position, at_once)
    if position.outcome is None:
        tricks.first_lead(position, leader, number)


def _number(note: str, among: range | tuple[int, ...], role: str) -> int:
    if note not in map(str, among):
        raise SetupError(f"The {role} must be one of {list(among)}, not {quote(note)}")
    return int(note)


def _contract(text: str) -> Contract:
    reader = Reader(text)
    reader.remove("contract")
    contract = Contract(*read_level(reader))
    reader.finish()
    return contract


def _friend(text: str) -> FriendCall:
    reader = Reader(text)
    reader.remove("friend")
    return read_friend(reader)
