"""What one player may know of a game of Mighty."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import ClassVar, cast

import attrs

from climbing_tricks._core import view
from climbing_tricks._core.cache.engines import engine_in_use
from climbing_tricks._core.values.cards import NO_CARDS, Card, CardSet, cards_of
from climbing_tricks._core.values.containers import JsonObject
from climbing_tricks._core.values.errors import SetupError
from climbing_tricks._core.values.events import CardsMoved, CardsShown, Zone
from climbing_tricks.mighty._engine import sides
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.ranking import ranking_of
from climbing_tricks.mighty._engine.records import TrickRecord
from climbing_tricks.mighty._engine.tricks import terms_after
from climbing_tricks.mighty._model.moves import Bid, Contract, FriendCall, Move, Pass, Play
from climbing_tricks.mighty._model.names import DISCARD, Phase, Side
from climbing_tricks.mighty._model.outcome import Outcome
from climbing_tricks.mighty._model.setup import Setup
from climbing_tricks.mighty._model.trick import Ranking, Trick


@attrs.frozen(kw_only=True)
class View(view.View[Move]):
    """A game of Mighty as one player or a spectator may see it."""

    phase: Phase
    """The stage that the game is in, such as ``"auction"`` or ``"play"``."""
    outcome: Outcome | None
    """How the game ended; ``None`` until it is over."""
    setup: Setup = attrs.field(repr=False)
    """The deck and the other settings that the rules fixed before the match began."""
    opener: int
    """Who opens this game's auction."""
    active: tuple[int, ...]
    """The players who are in this game, clockwise."""
    auction: tuple[tuple[int, Bid | Pass], ...]
    """The bids and passes of the latest auction, each with its player."""
    bid: Bid | None
    """The highest bid of the latest auction; ``None`` until somebody bids."""
    declarer: int | None
    """Who won the auction; ``None`` until somebody has."""
    contract: Contract | None
    """The contract, which is the winning bid until the declarer states another."""
    mighty: Card
    """The mighty, given the trump of the contract or else of the highest bid."""
    callers: CardSet
    """The cards that can call a joker, given the trump of the contract or the highest bid."""
    discard: CardSet
    """The cards that the declarer buried. It is empty in everybody else's view."""
    friend_call: FriendCall | None
    """How the declarer named their friend; ``None`` until they have."""
    sides: tuple[Side, ...]
    """Each player's role, such as ``"friend"``, or ``"unknown"`` if the viewer cannot tell yet."""
    points: tuple[int, ...]
    """The points that each player has won in tricks. Points in the discard are not counted."""
    _open: TrickRecord | None = attrs.field(repr=False)
    _tricks: tuple[TrickRecord, ...] = attrs.field(repr=False)

    _PAST: ClassVar[tuple[str, ...]] = (*view.View._PAST, "auction", "_tricks")
    _ALSO_IN_JSON: ClassVar[tuple[str, ...]] = ("trick", "tricks", "seen")

    @property
    def key(self) -> Hashable:
        """A hashable summary of the hand and the public position, for a transposition table."""
        return super().key, self.played, self.auction if self.declarer is None else ()

    @property
    def trick(self) -> Trick | None:
        """The trick that is being played, or ``None`` if there is none."""
        return None if self._open is None else self._engine().trick(self._open)

    @property
    def tricks(self) -> tuple[Trick, ...]:
        """The tricks that have been played out."""
        return tuple(map(self._engine().trick, self._tricks))

    @property
    def played(self) -> CardSet:
        """Every card that has been played, including those in the current trick."""
        records = self._tricks if self._open is None else (*self._tricks, self._open)
        return cards_of(sum([play._mask for record in records for play in record.plays]))

    @property
    def seen(self) -> dict[str, CardSet]:
        """The face-down cards whose place this player knows, such as a turned-up kitty, by zone."""
        seen: dict[Zone, CardSet] = {}
        for event in self.history:
            if isinstance(event, CardsShown) and event.cards:
                seen[event.zone] = seen.get(event.zone, NO_CARDS) | event.cards
            elif isinstance(event, CardsMoved):
                there = seen.pop(event.source, NO_CARDS)  # any of them may have left unseen
                if event.cards:
                    seen[event.source] = there - event.cards
                    seen[event.target] = seen.get(event.target, NO_CARDS) | event.cards
        named = {
            zone: seen[zone] for zone in seen if isinstance(zone, str) and zone in self.zone_sizes
        }
        return {zone: cards for zone, cards in named.items() if cards and zone not in self.face_up}

    def winner_after(self, *plays: Play | Card) -> int | None:
        """Return who would be winning the current trick if the next players added these plays.

        With no plays, return who is winning now, or ``None`` before the lead. The plays need not be
        legal.

        :raises SetupError: If no trick is being played, or there are too many plays for it.
        """
        record = self._after(plays)
        return self._engine().winner_of(record) if record.plays else None

    def ranking(self, *plays: Play | Card) -> Ranking:
        """Return the order in which cards would win the current trick, after these further plays.

        :raises SetupError: If no trick is being played, or there are too many plays for it.
        """
        engine, record = self._engine(), self._after(plays)
        return tuple(tier & self.deck for tier in ranking_of(engine, engine.trick(record)))

    def to_dict(self, lang: str = "en", names: Sequence[str] | None = None) -> JsonObject:
        """Return the view as data for JSON, with :attr:`trick`, :attr:`tricks` and :attr:`seen`."""
        return view.View.to_dict(self, lang, names)

    def _engine(self) -> Engine:
        return cast(Engine, engine_in_use(self.rules, len(self.seating)))

    def _after(self, added: Sequence[Play | Card]) -> TrickRecord:
        if self._open is None:
            raise SetupError("No trick is being played")
        terms, players, plays = self._open.terms, self._open.players, self._open.plays
        if len(plays) + len(added) > len(players):
            raise SetupError(f"The trick has room for {len(players) - len(plays)} more cards")
        for item in added:
            play = item if isinstance(item, Play) else Play(item)
            if terms.suit is None:
                gone = self.played._mask if play.call else 0
                terms = terms_after(self.setup, terms, play, gone)
            plays += (play,)
        return TrickRecord(terms, players, plays, None)


def view_of(position: Position, player: int | None) -> View:
    """Build a view from what that player is allowed to know."""
    engine, auction = position.engine, position.auction
    standing = position.contract or auction.bid
    trump = standing.trump if standing else None
    declares = player is not None and player == position.declarer
    return View(
        **view.shared_fields(position, player),
        phase=position.phase,
        setup=engine.setup,
        opener=position.opener,
        active=position.active,
        auction=auction.calls,
        bid=auction.bid,
        declarer=position.declarer,
        contract=position.contract,
        mighty=engine.setup.mighty_for(trump),
        callers=CardSet([caller for _, caller in engine.setup.callers_for(trump)]),
        discard=cards_of(position.cards_in(DISCARD)) if declares else NO_CARDS,
        friend_call=position.sides.call,
        sides=sides.as_seen_by(position, player),
        points=position.points(),
        open=position.open_trick(),
        tricks=position.tricks,
    )
