"""What a table's cells mean. Rows 0 to 4 hold cards, and rows 5 and 6 the server's status."""

from __future__ import annotations

import functools
from typing import Final, NamedTuple

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks._core.values.text import phrase
from climbing_tricks.adapters.uecda._wire import CELLS, ProtocolError, Table

RULES: Final = ct.preset("daifugo/uecda")
PLAYERS: Final = 5
VERSION: Final = 20070
REFUSED, ACCEPTED = 8, 9
"""The replies to a move."""
GOES_ON, GAME_OVER, MATCH_OVER = 0, 1, 2
"""What the server says after each turn."""

_WIDTH: Final = 15
_CARD_CELLS: Final = 5 * _WIDTH
_SUITS: Final = [ct.Suit(letter) for letter in "SHDC"]
_NO_SUIT: Final = 4
_NATURAL, _WILD = 1, 2
_JOKER: Final = ct.Card("JK")
_CELL_OF: Final = {
    ct.Card(rank + suit): row * _WIDTH + column
    for row, suit in enumerate(_SUITS)
    for column, rank in enumerate(daifugo.ORDER, 1)
}
_CARD_AT: Final = {cell: card for card, cell in _CELL_OF.items()}
NO_CARDS: Final[Table] = (0,) * _CARD_CELLS


class Status(NamedTuple):
    """Rows 5 and 6 of a table from the server."""

    sizes: Table
    classes: Table
    """Each player's place in the last game, or all zeros. Only a deal's table has them right."""
    seating: Table
    is_deal: int = 0
    owed: int = 0
    """How many cards the receiver must give back."""
    is_asked: int = 0
    mover: int = 6
    is_lead: int = 0
    is_eleven_back: int = 0
    is_revolution: int = 0
    is_locked: int = 0

    @classmethod
    def of(cls, table: Table) -> Status:
        """Read a table's status."""
        flags, row = table[_CARD_CELLS : _CARD_CELLS + 8], table[6 * _WIDTH : 7 * _WIDTH]
        return cls(row[:5], row[5:10], row[10:], *flags)

    def under(self, cards: Table) -> Table:
        """Return the whole table with these rows of cards."""
        flags = self[3:]
        unused = (0,) * (_WIDTH - len(flags))
        return _padded([*cards, *flags, *unused, *self.sizes, *self.classes, *self.seating])


def greeting(name: str) -> Table:
    """Return a client's first table. Its second row is a string of C."""
    letters = name.encode("utf-8", "replace")[: _WIDTH - 1].decode("utf-8", "ignore").encode()
    return _padded([VERSION, *[0] * (_WIDTH - 1), *letters])


def name_in(table: Table) -> str:
    """Return the name in a greeting. A client in C may send a byte as a negative number."""
    letters = bytes(cell % 256 for cell in table[_WIDTH : 2 * _WIDTH])
    return letters.partition(b"\0")[0].decode("utf-8", "replace")


def card_rows(table: Table) -> Table:
    """Return the rows that hold cards."""
    return table[:_CARD_CELLS]


@functools.lru_cache(maxsize=16)  # every hand is sent at every turn
def write_cards(cards: ct.CardSet) -> Table:
    """Return the rows for a hand or a gift."""
    cells = [*NO_CARDS]
    for card in cards:
        if card.is_joker:
            cells[_NO_SUIT * _WIDTH + 1] = _WILD
        else:
            cells[_CELL_OF[card]] = _NATURAL
    return tuple(cells)


def write_move(move: ct.Move, is_revolution: bool) -> Table:
    """Return a client's table for a move. A joker is in the cell of what it stands for."""
    if not isinstance(move, daifugo.Play) or not move.jokers:
        return _padded(write_cards(move.cards))
    if move.stand_ins:
        row, column = _SUITS.index(move.stand_ins[0].suit), move.stand_ins[0].step + 1
    elif move.size > 1:
        row, column = _NO_SUIT, move.low + 1
    else:
        row, column = 0, 0 if is_revolution else _WIDTH - 1
    cells = [*write_cards(move.cards.naturals)]
    cells[row * _WIDTH + column] = _WILD
    return _padded(cells)


def read_cards(table: Table) -> ct.CardSet | None:
    """Return the cards in a table, or ``None`` if some cell is no card or a second joker."""
    cards = [
        _JOKER if value == _WILD else _CARD_AT.get(cell) if value == _NATURAL else None
        for cell, value in enumerate(card_rows(table))
        if value
    ]
    known = {card for card in cards if card is not None}
    return ct.CardSet(known) if len(known) == len(cards) else None


def read_move(table: Table) -> daifugo.Move | None:
    """Return the play or pass in a table, which need not be legal, or ``None`` if it is neither."""
    if not (cards := read_cards(table)):
        return None if cards is None else daifugo.PASS
    cells = [cell for cell, value in enumerate(card_rows(table)) if value]
    shape = "group" if len({cell % _WIDTH for cell in cells}) == 1 else "sequence"
    if _JOKER not in cards:
        return daifugo.Play(cards, shape)
    row, column = divmod(table.index(_WILD), _WIDTH)
    if row == _NO_SUIT:
        return daifugo.Play(cards) if shape == "group" and len(cards) == 5 else None
    stand_ins = [daifugo.StandIn(column - 1, _SUITS[row])] if cards.naturals else []
    return daifugo.Play(cards, shape, stand_ins)


def strongest(hand: ct.CardSet, count: int) -> ct.CardSet:
    """Return the cards that a server takes from a hand: the joker, then by rank and by row."""
    naturals = sorted(hand.naturals, key=lambda card: (-(_CELL_OF[card] % _WIDTH), _CELL_OF[card]))
    return ct.CardSet([*hand.jokers, *naturals][:count])


def other_rules(reason: ct.Text) -> ProtocolError:
    """Return the error for tables that cannot come from the contest's rules."""
    return ProtocolError(phrase("uecda.other-rules", reason=reason))


def _padded(cells: Table) -> Table:
    return [*cells, *[0] * (CELLS - len(cells))]
