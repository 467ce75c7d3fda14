"""From what a player has clicked to the buttons that they are offered. It knows neither game."""

from collections.abc import Sequence
from typing import Any, Final

import climbing_tricks as ct

MAX_BUTTONS: Final = 200
"""A house rule could ask for any number up to a million. The rest can be typed."""


def menu(
    view: ct.View[Any],
    lang: str,
    names: Sequence[str],
    cards: Sequence[str] = (),
    ranks: Sequence[str] = (),
) -> dict[str, object]:
    """Say what a selection can mean and what can join it.

    Giving six cards from a big hand has 300,000 ways, so the page never gets a list to search: it
    sends each click, and gets this.
    """
    picked, named = ct.CardSet(cards), set(ranks)
    fitting, pool = view.moves_for(picked), view.can_add()
    meant = [move for move in fitting if _ranks(move) == named] if picked or named else []
    plain = [move for move in view.moves_for(()) if not _ranks(move)]
    nameable = {rank for move in view.moves_for(()) for rank in _ranks(move)}
    addable = {rank for move in fitting if named <= _ranks(move) for rank in _ranks(move)}

    def buttons(moves: list[ct.Move]) -> list[dict[str, str]]:
        return [{"move": str(m), "label": m.label.render(lang, names)} for m in moves[:MAX_BUTTONS]]

    return {
        "number": view.move_number,
        "picked": [*cards, *ranks],
        "meant": buttons(meant),  # several, if a joker can be read in several ways
        "plain": buttons(plain),  # a pass, bids, answers
        "can_add": [*map(str, view.can_add(picked)), *sorted(addable - named)],
        "one_card": bool(pool) and not nameable and not any(view.can_add([c]) for c in pool),
        # A friend call, a kill or a rule's question may name what the player does not hold.
        "cards": [] if pool <= view.hand and not nameable else [*map(str, pool)],
        "ranks": [rank for rank in ct.Rank if rank in nameable],
    }


def _ranks(move: ct.Move) -> set[str]:
    return set(move.ranks) if isinstance(move, ct.Choice) else set()
