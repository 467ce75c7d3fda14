"""Telling a person what they can do, in a line or two however many the legal moves are."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, TypeVar

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render.words import arrange, in_order, joined

M = TypeVar("M", bound=ct.Move)

FEW: Final = 12
MANY: Final = 60
_MOST_SORTED: Final = 2000


def summary(view: ct.View[M], spell: Callable[[ct.Move], str]) -> ct.Text:
    """Sum the legal moves up, giving those that it names as ``spell`` writes them."""
    moves, first = view.legal_moves, view.legal_moves[0]
    is_pick = isinstance(first, mighty.Discard) or (view.decision is not None and first.cards)
    if is_pick and len(moves) > (4 if view.decision else 0):
        return _pick(view, spell)
    if view.phase in ("auction", "contract") and view.decision is None:
        return _levels(view, spell)
    if view.phase == "friend" and view.decision is None:
        calls = [ct.default_move(view), *(move for move in moves if not move.cards)]
        key = "cli.offer-friend" if calls[0].cards else "cli.offer"
        return phrase(key, moves=listing([*dict.fromkeys(calls)], spell, FEW))
    if view.phase == "play" and view.decision is None and len(moves) <= _MOST_SORTED:
        singles = [move for move in moves if _is_one_card(move)]
        if len(singles) == len(view.hand) > 3:
            others = listing([move for move in moves if not _is_one_card(move)], spell, FEW)
            return phrase("cli.offer-any-or", moves=others) if others else phrase("cli.offer-any")
        if isinstance(view, mighty.View):
            order = arrange(view.rules, view.hand)
            moves = sorted(moves, key=lambda m: min(map(order.index, m.cards), default=len(order)))
        else:
            moves = sorted(moves, key=lambda move: isinstance(move, daifugo.Play))
    return phrase("cli.offer", moves=listing(moves, spell, FEW))


def listing(moves: Sequence[ct.Move], spell: Callable[[ct.Move], str], most: int) -> ct.Text | str:
    """Name the first moves, and count the rest."""
    if len(moves) <= most + 3:  # counting them would take as much room
        most = len(moves)
    named = " · ".join(map(spell, moves[:most]))
    if len(moves) > most:
        return phrase("cli.and-more", moves=named, count=f"{len(moves) - most:,}")
    return named


def _pick(view: ct.View[M], spell: Callable[[ct.Move], str]) -> ct.Text:
    pool, example = view.can_add(), view.legal_moves[0].cards
    among = phrase("cli.your-hand") if pool == view.hand else in_order(view.rules, pool)
    if view.decision is None:
        return phrase("cli.offer-discard", count=len(example), among=among, example=str(example))
    text = phrase("cli.offer-pick", among=among, example=str(example))
    if ct.DECLINE in view.legal_moves:
        return phrase("cli.or", first=text, move=spell(ct.DECLINE))
    return text


def _levels(view: ct.View[M], spell: Callable[[ct.Move], str]) -> ct.Text:
    """Name every move that is no bid or contract, then the lowest of those in each trump."""
    others, lowest = [], dict[ct.Suit | None, ct.Text]()
    for move in view.legal_moves:
        if isinstance(move, mighty.Bid | mighty.Contract):
            lowest.setdefault(move.trump, mighty.Bid(move.number, move.trump).label)
        else:
            others.append(move)
    parts = [*(ct.Text("{move}").fill(move=spell(move)) for move in others), *lowest.values()]
    return phrase(f"cli.offer-{view.phase}" if lowest else "cli.offer", moves=joined(parts, " · "))


def _is_one_card(move: ct.Move) -> bool:
    return len(move.cards) == 1 and str(move) == str(move.cards)
