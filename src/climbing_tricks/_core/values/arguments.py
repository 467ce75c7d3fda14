"""Checking what callers give to start a game."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Any, TypeAlias

from climbing_tricks._core.values.cards import Card, cards_of, mask_of
from climbing_tricks._core.values.errors import NotationError, SetupError, quote

Hands: TypeAlias = Iterable[str | Iterable[Card | str]]
"""A deal: for each player, text such as ``"3S 4H"`` or a collection of cards."""


def as_int(value: Any) -> int | None:
    """Return a whole number, such as one of NumPy's, as an int. A bool is none."""
    try:
        return None if value is True or value is False else operator.index(value)
    except TypeError:
        return None


def read_hands(hands: Hands | None, players: int | None) -> tuple[int, ...] | None:
    """Return a deal as masks, refusing a card that is dealt twice."""
    if hands is None:
        return None
    if isinstance(hands, str | bytes) or not isinstance(hands, Iterable):
        raise SetupError(f"hands is a list with one hand a player, not {quote(hands)}")
    masks: list[int] = []
    for player, hand in enumerate(hands):
        try:
            parts = list(hand) if isinstance(hand, list | tuple) else [hand]
            found = [mask_of(part) for part in parts]
        except NotationError as error:
            raise SetupError(f"Player {player}'s hand cannot be read: {error}") from None
        masks.append(0)
        for mask in found:
            if doubled := mask & sum(masks):
                raise SetupError(f"{cards_of(doubled)} is dealt twice: deal each card once")
            masks[-1] |= mask
    if players is not None and as_int(players) != len(masks):
        raise SetupError(f"There are {len(masks)} hands for {quote(players)} players")
    return tuple(masks)


def check_in_deck(hands: Iterable[int], deck: int) -> None:
    """Refuse a deal with a card that the rules do not use."""
    if foreign := sum(hands) & ~deck:
        raise SetupError(
            f"{cards_of(foreign)} is not in the {deck.bit_count()}-card deck of these rules"
        )


def check_seat(player: object, players: int, role: str = "player") -> int:
    """Return a player's number."""
    seat = player if type(player) is int else as_int(player)
    if seat is None or not 0 <= seat < players:
        raise SetupError(f"The {role} is a number from 0 to {players - 1}, not {quote(player)}")
    return seat
