"""The social classes."""

from __future__ import annotations

import enum
import functools

from climbing_tricks._core.values.text import Text, phrase


class SocialClass(enum.StrEnum):
    """A player's class, which comes from their place in the previous game.

    The first player becomes the Daifugō and the last the Daihinmin. With four players or more, the
    second becomes the Fugō and the last but one the Hinmin. Everybody else is a Heimin, as all
    players are in a game without classes.
    """

    DAIFUGO = "daifugo"
    FUGO = "fugo"
    HEIMIN = "heimin"
    HINMIN = "hinmin"
    DAIHINMIN = "daihinmin"

    @property
    def label(self) -> Text:
        """The class's usual title. A rule can rename the classes: see :attr:`View.titles`."""
        return phrase(f"daifugo.{self}")


@functools.lru_cache(maxsize=1024)
def classes_of(standings: tuple[int, ...] | None, players: int) -> tuple[SocialClass, ...]:
    """Return each player's class, given the players from best to worst."""
    if standings is None:
        return (SocialClass.HEIMIN,) * players
    by_place = [SocialClass.HEIMIN] * players
    if players >= 4:
        by_place[1], by_place[-2] = SocialClass.FUGO, SocialClass.HINMIN
    by_place[0], by_place[-1] = SocialClass.DAIFUGO, SocialClass.DAIHINMIN
    return tuple(by_place[standings.index(player)] for player in range(players))
