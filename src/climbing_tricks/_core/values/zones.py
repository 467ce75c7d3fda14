"""The places that hold cards, and their names."""

from __future__ import annotations

from typing import TypeAlias

from climbing_tricks._core.values.text import Labelled, Text, phrases, verbatim

Zone: TypeAlias = int | str
"""A place that holds cards: a player's number for their hand, or a name such as ``"pile"``."""


class NamedZone(Labelled):
    """A zone's name, with its translations. Use it in place of a plain name such as ``"stock"``.

    Events then call the zone by its label. It equals the plain name, which views and JSON use as
    the key.

    >>> stock = NamedZone("stock", Text("the stock", "더미", "山札"))
    >>> stock == "stock", stock.label.render("ja")
    (True, '山札')
    """


def name_of(zone: Zone) -> Text:
    """Name a zone. One such as ``"taken 2"`` is the entry ``taken``, with player 2 filled in."""
    if isinstance(zone, int):
        return Text("{player}").fill(player=zone)
    if isinstance(zone, NamedZone):
        return zone.label
    name, _, owner = zone.rpartition(" ")
    known = phrases("zones")
    if name in known and owner.isdecimal():
        return known[name].fill(player=int(owner))
    return known.get(zone) or verbatim(zone)
