"""What there is to see of a view, in a form that suits both games and both text and pictures."""

from __future__ import annotations

from typing import Final, TypeVar

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render.words import arrange, cards_in, joined

M = TypeVar("M", bound=ct.Move)

BLANK: Final = ct.Text()


@attrs.frozen
class Seat:
    """One player's place at the table."""

    player: int
    role: ct.Text
    note: ct.Text
    card: ct.Card | None = None
    """Their card in the open trick."""
    points: int | None = None


@attrs.frozen
class Board:
    """A view's game-specific part."""

    facts: tuple[ct.Text, ...]
    seats: tuple[Seat, ...]
    caption: ct.Text = BLANK
    """What the table holds, in words."""
    table: tuple[ct.Card, ...] = ()
    """The play to beat, in Daifugō."""


def board_of(view: ct.View[M]) -> Board:
    """Read a view of either game."""
    if isinstance(view, daifugo.View):
        return _daifugo(view)
    assert isinstance(view, mighty.View)
    return _mighty(view)


def status_of(view: ct.View[M]) -> ct.Text:
    """Say what the game is waiting for."""
    if isinstance(view.outcome, mighty.Outcome):
        return view.outcome.explain()[0]
    if view.turn is None:
        return phrase("render.over")
    if view.decision is None:
        return phrase("render.to-move", player=view.turn)
    if view.turn == view.player:
        return view.decision.prompt
    return ct.Asked(view.decision.rule, view.turn, view.decision.prompt).text


def hand_of(view: ct.View[M]) -> list[tuple[ct.Card, bool]]:
    """Return the sorted hand, and for each card whether it is of no use in this turn."""
    usable = view.can_add()
    picks = view.phase in ("exchange", "discard", "play") and (usable or view.decision is None)
    idle = view.hand - usable if view.legal_moves and picks else ct.CardSet()
    return [(card, card in idle) for card in arrange(view.rules, view.hand)]


def _daifugo(view: daifugo.View) -> Board:
    flags = {
        "render.revolution": view.is_revolution,
        "render.low-is-strong": view.is_reversed,
        "render.high-is-strong": view.is_revolution and not view.is_reversed,
        "render.anticlockwise": not view.is_clockwise,
    }
    facts = [phrase(key) for key, holds in flags.items() if holds]
    facts += [lock.text for lock in view.locks.values()]
    titles = (BLANK,) * len(view.titles) if view.standings is None else view.titles
    if view.is_over:
        titles = next(event.titles for event in view.history if isinstance(event, daifugo.Ranked))
    seats = tuple(Seat(p, titles[p], _daifugo_note(view, p)) for p in view.seating)
    if view.table is None or view.is_over:
        is_lead = view.phase == "play" and view.decision is None
        return Board(tuple(facts), seats, phrase("render.empty-table") if is_lead else BLANK)
    caption = phrase("render.to-beat", play=view.table, player=view.owner)
    return Board(tuple(facts), seats, caption, cards_in(view.table))


def _daifugo_note(view: daifugo.View, player: int) -> ct.Text:
    placed = view.finishers if view.outcome is None else view.outcome.standings
    if player in placed:
        return phrase("render.place", place=placed.index(player) + 1)
    if player in view.losers:
        return phrase("render.fallen")
    return phrase("render.passed") if player in view.sitting_out else BLANK


def _mighty(view: mighty.View) -> Board:
    trick, caption = view.trick, BLANK
    plays = {} if trick is None else dict(zip(trick.players, trick.plays, strict=False))
    notes = {p: call.label for p, call in view.auction} if view.declarer is None else {}
    if trick is not None:
        parts = [phrase("render.trick", number=trick.number, count=trick.number + trick.remaining)]
        if trick.suits:
            parts.append(phrase("render.suit-led", suit=frozenset(trick.suits)))
        if trick.called:
            parts.append(phrase("render.joker-called"))
        caption = joined(parts, " · ")
        if (winner := view.winner_after()) is not None:
            notes[winner] = phrase("render.winning")
    seats = tuple(
        Seat(
            p,
            BLANK if view.sides[p] == "unknown" else phrase(f"render.{view.sides[p]}"),
            notes.get(p, BLANK),
            plays[p].card if p in plays else None,
            view.points[p] if trick or view.tricks else None,
        )
        for p in view.seating
    )
    return Board(_mighty_facts(view), seats, caption)


def _mighty_facts(view: mighty.View) -> tuple[ct.Text, ...]:
    facts = []
    if view.contract is not None:
        bid = mighty.Bid(view.contract.number, view.contract.trump)
        facts += [
            phrase("render.contract", bid=bid),
            phrase("render.mighty-card", card=view.mighty),
        ]
        if view.callers:
            facts.append(phrase("render.callers", cards=view.callers))
    elif view.phase == "auction":
        facts.append(phrase("render.bid", bid=view.bid) if view.bid else phrase("render.no-bid"))
    if view.friend_call is not None:
        facts.append(phrase("render.called", call=view.friend_call))
    if view.discard:
        facts.append(phrase("render.discard", cards=view.discard))
    for zone, cards in view.seen.items():
        if cards != view.discard:
            name = ct.CardsShown(None, zone, len(cards), cards).text.params["source"]
            facts.append(phrase("render.seen", zone=name, cards=cards))
    return tuple(facts)
