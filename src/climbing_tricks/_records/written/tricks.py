"""Where one trick ends, which the reader and the writer must agree on."""

from __future__ import annotations

from climbing_tricks import mighty
from climbing_tricks._core.values.events import Event, LeadGiven, MoveMade
from climbing_tricks._core.values.moves import Move


def is_lead_due(was_due: bool, event: Event, play: type[Move]) -> bool:
    """Say whether the next play opens a trick, given whether it did before an event."""
    if isinstance(event, LeadGiven | mighty.TrickWon):
        return True
    return was_due and not (isinstance(event, MoveMade) and isinstance(event.move, play))
