"""The names of Mighty's phases, sides and zones."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

Phase: TypeAlias = Literal[
    "seating", "deal", "auction", "kitty", "contract", "discard", "friend", "play", "score", "over"
]
"""The parts of a game, in order. Only rules ask anything in ``"deal"``, which lasts until the
auction, in ``"kitty"``, from the auction's end until the kitty is taken, and in ``"score"``."""

Side: TypeAlias = Literal["declarer", "friend", "defender", "unknown", "out"]
"""A player's part in the game, as far as the viewer knows it."""

KITTY: Final = "kitty"
DISCARD: Final = "discard"
TABLE: Final = "table"
TAKEN: Final = tuple(f"taken {player}" for player in range(8))
"""The zone of the cards that each player has won."""
