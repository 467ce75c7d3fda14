"""The names of Mighty's phases, sides and zones."""

from __future__ import annotations

from typing import Final, Literal, TypeAlias

Phase: TypeAlias = Literal[
    "seating", "deal", "auction", "kitty", "contract", "discard", "friend", "play", "score", "over"
]
"""The stages of a game, in order.

In three of them players move only if a rule asks them something: ``"deal"``, which lasts until the
auction, ``"kitty"``, from the end of the auction until the kitty is taken, and ``"score"``.
"""

Side: TypeAlias = Literal["declarer", "friend", "defender", "unknown", "out"]
"""A player's role in the game, as far as the viewer knows it."""

KITTY: Final = "kitty"
DISCARD: Final = "discard"
TABLE: Final = "table"
TAKEN: Final = tuple(f"taken {player}" for player in range(8))
"""The zone of the cards that each player has won."""
