"""The events that both games share."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from typing import Literal

import attrs

from climbing_tricks._core.values.cards import CardSet
from climbing_tricks._core.values.containers import JsonObject
from climbing_tricks._core.values.moves import Move
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks._core.values.zones import Zone as Zone
from climbing_tricks._core.values.zones import name_of


@attrs.frozen
class Event:
    """Something that happened, as one player may see it."""

    rule: str | None
    """The id of the rule that caused the event, or ``None`` for the base game."""

    @property
    def kind(self) -> str:
        """The class's name as it stands in JSON, such as ``"cards-moved"``."""
        return _hyphenated(type(self).__name__)

    @property
    def text(self) -> Text:
        """What happened, as a sentence that can be rendered in any language."""
        raise NotImplementedError

    def message(self, lang: str = "en", names: Sequence[str] | None = None) -> str:
        """Return a line for a log, calling the players by ``names``."""
        return self.text.render(lang, names)

    def to_dict(self, lang: str = "en", names: Sequence[str] | None = None) -> JsonObject:
        """Return the kind, the fields and the message, as data that is ready for JSON."""
        from climbing_tricks._core.values.data import Writer

        return Writer(lang, names).event(self)


@attrs.frozen
class Dealt(Event):
    """The cards were dealt."""

    sizes: tuple[int, ...]
    """How many cards each player got."""
    cards: CardSet | None
    """The viewer's own cards; ``None`` for a spectator."""

    @property
    def text(self) -> Text:
        """A sentence such as "The cards are dealt"."""
        return phrase("core.dealt-to-you", cards=self.cards) if self.cards else phrase("core.dealt")


@attrs.frozen
class MoveMade(Event):
    """A player made a move. The events that the move causes come after this one."""

    player: int
    """Who moved."""
    move: Move | None
    """The move, or ``None`` if the viewer may not see it."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann: pass"."""
        if self.move is None:
            return phrase("core.moved-unseen", player=self.player)
        return phrase("core.moved", player=self.player, move=self.move)


@attrs.frozen
class Asked(Event):
    """A rule put a question to a player."""

    player: int
    """Who is asked."""
    prompt: Text
    """The question."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann is asked: Choose a card"."""
        return phrase("core.asked", player=self.player, prompt=self.prompt)


@attrs.frozen
class CardsMoved(Event):
    """Cards moved from one hand or zone to another, other than by being played."""

    source: Zone
    """Where the cards were."""
    target: Zone
    """Where the cards are now."""
    count: int
    """How many cards moved."""
    cards: CardSet | None
    """Which cards moved, or ``None`` if the viewer may not see them."""
    picked_by: Literal["player", "chance", "rule"] = "rule"
    """Who or what picked the cards. With ``"player"``, the latest move named them."""

    @property
    def text(self) -> Text:
        """A sentence such as "From Ann to Bo: 2 cards"."""
        cards = self.cards or _some_cards(self.count)
        from_hand, to_hand = isinstance(self.source, int), isinstance(self.target, int)
        if from_hand and self.target in ("pile", "discard"):
            key = "core.cards-discarded"
        elif from_hand:
            key = "core.cards-handed" if to_hand else "core.cards-put"
        else:
            key = "core.cards-received" if to_hand else "core.cards-moved"
        return phrase(key, cards=cards, source=name_of(self.source), target=name_of(self.target))


@attrs.frozen
class CardsShown(Event):
    """Cards were shown, and stay where they are."""

    zone: Zone
    """Where the cards are."""
    count: int
    """How many cards were shown."""
    cards: CardSet | None
    """Which cards were shown, or ``None`` if only other players saw them."""

    @property
    def text(self) -> Text:
        """A sentence such as "Shown from Ann: ♠A"."""
        cards = self.cards or _some_cards(self.count)
        key = "core.hand-shown" if isinstance(self.zone, int) else "core.cards-shown"
        return phrase(key, cards=cards, source=name_of(self.zone))


@attrs.frozen
class ZoneTurned(Event):
    """A hand or a zone was turned face up, or face down again."""

    zone: Zone
    """The player whose hand was turned, or the zone's name."""
    is_up: bool
    """Whether everybody sees its cards from now on."""

    @property
    def text(self) -> Text:
        """A sentence such as "Face up from now on: the cards of the kitty"."""
        key = "core.turned-up" if self.is_up else "core.turned-down"
        return phrase(key, source=name_of(self.zone))


@attrs.frozen
class LotsDrawn(Event):
    """A rule shuffled some items with :class:`DrawLots`."""

    order: tuple[int, ...]
    """The index that each item had before the shuffle, in the order drawn."""

    @property
    def text(self) -> Text:
        """A sentence such as "Lots are drawn"."""
        return phrase("core.lots-drawn")


@attrs.frozen
class SeatsChanged(Event):
    """The playing order changed. Players keep their numbers."""

    seating: tuple[int, ...]
    """The players, clockwise."""

    @property
    def text(self) -> Text:
        """A sentence such as "The seats are now Bo, Ann, Cy"."""
        return phrase("core.seats-changed", seating=self.seating)


@attrs.frozen
class LeadGiven(Event):
    """A player has the lead.

    Daifugō has this event before every trick. Mighty has it only when a rule gives the lead.
    """

    player: int
    """Who leads."""

    @property
    def text(self) -> Text:
        """A sentence such as "Ann leads"."""
        return phrase("core.leads", player=self.player)


@attrs.frozen
class Announced(Event):
    """A rule said something in its own words."""

    announcement: Text
    """What the rule said, with the code and the parameters of its text."""

    @property
    def text(self) -> Text:
        """The :attr:`announcement` itself."""
        return self.announcement


@attrs.frozen
class GameEnded(Event):
    """The game is over."""

    scores: tuple[int, ...]
    """This game's score for each player."""

    @property
    def text(self) -> Text:
        """A sentence such as "The game is over: Ann (2), Bo (0), Cy (1)"."""
        each = (phrase("core.score", player=p, score=s) for p, s in enumerate(self.scores))
        return phrase("core.game-ended", scores=tuple(each))


@attrs.frozen
class MatchEnded(Event):
    """The match is over."""

    winners: tuple[int, ...]
    """The players with the highest total."""

    @property
    def text(self) -> Text:
        """A sentence such as "The match is won by Ann"."""
        return phrase("core.match-ended", winners=self.winners)


@functools.lru_cache(maxsize=256)
def _hyphenated(name: str) -> str:
    return re.sub("(?<=.)(?=[A-Z])", "-", name).lower()


def _some_cards(count: int) -> Text:
    return phrase("core.one-card") if count == 1 else phrase("core.cards", count=count)
