"""Whom a table is waiting for, and until when."""

import time
from collections.abc import Hashable, Set

from .settings import Settings
from .table import Table


class Clock:
    """The deadlines of one table. Each runs on for as long as its reason holds."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._moment: Hashable = None
        self._deadlines: dict[tuple[int, Hashable], float] = {}
        self.asked: tuple[int, ...] = ()
        """All who were to move at this point. Who has answered since would hint at their cards."""

    def set(self, table: Table, present: Set[int], ready: Set[int]) -> None:
        """Start and stop deadlines, given the seats whose pages are open and who are ready."""
        state, awaited = table.state, table.waiting_for
        moment = state and (state.match, state.move_number)
        if moment != self._moment:
            self._moment, self.asked = moment, awaited
        limits: dict[tuple[int, Hashable], float] = {}
        for seat, person in enumerate(table.seats):
            if not person or seat in table.away:
                if seat in awaited:
                    limits[seat, ("bot", moment)] = self._settings.pace
                continue
            if seat not in present:
                limits[seat, "closed"] = self._settings.patience / 3
            if table.is_in_play:
                keeps_others_waiting = seat in awaited and bool(present - table.away - {seat})
            else:
                keeps_others_waiting = seat not in ready and bool(present & ready)
            if keeps_others_waiting:
                limits[seat, ("person", moment)] = self._settings.patience
        now = time.monotonic()
        self._deadlines = {why: self._deadlines.get(why, now + s) for why, s in limits.items()}

    def seconds_left(self) -> dict[int, float]:
        """Return how long each seat still has, if it has a deadline."""
        latest_first = sorted(self._deadlines.items(), key=lambda item: -item[1])
        return {seat: max(when - time.monotonic(), 0) for (seat, _), when in latest_first}
