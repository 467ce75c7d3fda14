"""Where a game's luck comes from.

The library has a shuffle of its own, which no change to Python's ``random`` can alter. Version 1 is
Fisher-Yates, with rejection sampling over the bytes of keyed BLAKE2b in counter mode. Each use has
a label of its own, so that no result tells anything about another.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Final, SupportsIndex, TypeAlias

from climbing_tricks._core.values.arguments import as_int
from climbing_tricks._core.values.errors import RecordError, SetupError, one
from climbing_tricks._core.values.masks import Mask, card_mask, indexes

if TYPE_CHECKING:
    from climbing_tricks._core.engine.position import Position

Seed: TypeAlias = SupportsIndex | str | bytes
Draw: TypeAlias = tuple[int, ...]
"""One result of chance other than the deal: a lot's order, or the indexes of the cards drawn."""

SECRET_BYTES: Final = 32


class Chance:
    """Luck as the match's secret decides it. A subclass can decide it in another way."""

    def set_aside(self, position: Position, count: int, always_dealt: Mask) -> Mask:
        """Return that many cards of the deck, to be left out of the deal."""
        spare = indexes(position.engine.deck & ~always_dealt) if count else []
        return sum(map(card_mask, _shuffled(position, spare, "aside")[:count]))

    def deal(
        self, position: Position, cards: Mask, receivers: Sequence[int], label: str
    ) -> tuple[Mask, ...]:
        """Shuffle some cards and return each player's hand. Cards may be left over.

        :param receivers: Who gets the first card, the second, and so on.
        :param label: Tells this shuffle from the game's others.
        """
        return hand_out(position, _shuffled(position, indexes(cards), label), receivers)

    def draw_cards(self, position: Position, cards: Mask, count: int) -> Draw:
        """Return the indexes of that many of these cards."""
        return self._draw(position, indexes(cards), count)

    def draw_lots(self, position: Position, count: int) -> Draw:
        """Return ``range(count)`` in a random order."""
        return self._draw(position, range(count), count)

    def _draw(self, position: Position, items: Sequence[int], count: int) -> Draw:
        return tuple(_shuffled(position, items, f"draw {len(position.draws)}")[:count])


BY_SECRET: Final = Chance()


class Recorded(Chance):
    """Luck that repeats a game's recorded draws. The secret decides any further ones."""

    def __init__(self, draws: tuple[Draw, ...]) -> None:
        self._draws = draws

    def _draw(self, position: Position, items: Sequence[int], count: int) -> Draw:
        made = len(position.draws)
        if made >= len(self._draws):
            return super()._draw(position, items, count)
        drawn = self._draws[made]
        if len(drawn) != count or len(set(drawn) & set(items)) != count:
            raise RecordError(f"Draw {made + 1} of the record is not one that chance could give")
        return drawn


def hand_out(position: Position, pack: Sequence[int], receivers: Sequence[int]) -> tuple[Mask, ...]:
    """Return the hands that result from giving each card of a pack to the next receiver."""
    hands, players = [0] * 12, position.engine.players  # the compiler needs the number itself
    for at in range(min(len(pack), len(receivers))):
        player = receivers[at]
        if not 0 <= player < players <= 12:  # compiled, nothing else guards the array
            raise IndexError("there is no such player")
        hands[player] |= card_mask(pack[at])
    return tuple([hands[player] for player in range(players)])


def make_secret(seed: Seed | None) -> bytes:
    """Return the key of a match's chance: fresh without a seed, else the seed's digest."""
    if seed is None:
        import secrets

        return secrets.token_bytes(SECRET_BYTES)
    if isinstance(seed, str):
        data = b"text:" + seed.encode("utf-8", "surrogatepass")
    elif isinstance(seed, bytes):
        data = b"bytes:" + seed
    elif (number := seed if isinstance(seed, int) else as_int(seed)) is not None:
        data = b"number:" + hex(number).encode()
    else:
        raise SetupError(f"A seed is an int, a str or bytes, not {one(type(seed))}")
    return hashlib.blake2b(data, digest_size=SECRET_BYTES, person=b"climbing-tricks1").digest()


def shuffled(items: Iterable[int], secret: bytes, label: str) -> list[int]:
    """Return up to 256 numbers below 256 in the order that the secret and the label decide."""
    order = bytearray(items)
    blocks, stream, at = 0, b"", 0
    last = len(order) - 1
    while last > 0:
        if at == len(stream):
            stream = hashlib.blake2b(f"{label}/{blocks}".encode(), key=secret).digest()
            blocks, at = blocks + 1, 0
        byte, choices = stream[at], last + 1
        at += 1
        if byte < 256 - 256 % choices:  # a higher byte would favour the first places
            other = byte % choices
            order[last], order[other] = order[other], order[last]
            last -= 1
    return list(order)


def _shuffled(position: Position, items: Iterable[int], label: str) -> list[int]:
    return shuffled(items, position.origin.secret, f"{position.match.game_number}/{label}")
