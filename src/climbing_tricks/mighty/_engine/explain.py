"""Why a move is not legal. Every reason rests on public facts and the mover's own cards."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Final

from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import Refusal, refusal
from climbing_tricks._core.values.moves import Choice
from climbing_tricks._core.values.text import phrase
from climbing_tricks.mighty._engine.candidates import added_by_rules, calls_put_forward, veto
from climbing_tricks.mighty._engine.judge import discard_size
from climbing_tricks.mighty._engine.limits import why_kept_back
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._engine.tricks import called_by
from climbing_tricks.mighty._model.context import Context
from climbing_tricks.mighty._model.moves import Bid, Contract, Discard, FriendCall, Move, Pass, Play

_KINDS: Final[Mapping[str, tuple[type, ...]]] = {
    "auction": (Pass, Bid),
    "contract": (Contract,),
    "discard": (Discard,),
    "friend": (FriendCall,),
    "play": (Play,),
}


def explain(position: Position, player: int, move: Move) -> Refusal:
    """Return why a move is not among those of an ordinary turn."""
    game, found = Context(position, player), None
    if isinstance(move, Choice):
        return refusal("core.not-offered", move=move)
    if not isinstance(move, _KINDS[position.phase]):
        return refusal(f"mighty.{position.phase}-expected")
    if isinstance(move, Discard | Play):
        if missing := move.cards - game.hand:
            return refusal("core.not-in-hand", cards=missing)
        found = _discard(game, move) if isinstance(move, Discard) else _play(game, move)
    elif move in calls_put_forward(game):
        found = veto(game, move)
    elif isinstance(move, Bid | Contract):
        found = _level(game, move)
    elif isinstance(move, FriendCall):
        found = _friend(game, move)
    return found or refusal("core.not-offered", move=move)


def _by_setup(game: Context, field: str, key: str, **params: object) -> Refusal:
    return Refusal(game._position.engine.set_by.get(field), phrase(key, **params))


def _level(game: Context, move: Bid | Contract) -> Refusal:
    setup = game.setup
    if move.trump not in setup.trumps:
        return _by_setup(game, "no_trump", "mighty.no-no-trump")
    if move.number > setup.highest_bid:
        return _by_setup(game, "highest_bid", "mighty.bid-too-high", highest=setup.highest_bid)
    if isinstance(move, Contract):
        return refusal("mighty.contract-lowered", number=game.contract.number)
    if game.bid is not None and not game.outranks(move, game.bid):
        return refusal("mighty.bid-not-higher", bid=game.bid)
    return _by_setup(game, "lowest_bid", "mighty.bid-too-low", lowest=game.lowest_bid)


def _friend(game: Context, move: FriendCall) -> Refusal | None:
    if foreign := move.cards - game.deck:
        return refusal("mighty.not-in-deck", cards=foreign)
    if move.cards and len(move.cards) != game.setup.friends:
        return _by_setup(game, "friends", "mighty.friend-cards", count=game.setup.friends)
    return None


def _discard(game: Context, move: Discard) -> Refusal | None:
    size = max(discard_size(game._position, game.player), 1)
    if len(move.cards) != size:
        return refusal("mighty.discard-count", count=size)
    limits = game._position.engine.limits_on_discard(game._position, game.player)
    return why_kept_back(game.hand._mask, limits, move.cards._mask, size)


def _play(game: Context, move: Play) -> Refusal | None:
    position, trick = game._position, game.trick
    limits = position.engine.limits_on_play(position, game.player)
    if kept_back := why_kept_back(game.hand._mask, limits, move._mask, 1):
        return kept_back
    if not trick.is_lead:
        return refusal("mighty.only-on-a-lead")
    if move in added_by_rules(game, Play):
        return veto(game, move)
    if move.call:
        jokers = called_by(game.setup, trick.trump, move._mask)
        if not jokers:
            return _by_setup(game, "callers", "mighty.not-the-caller", card=move.card)
        if not jokers & ~position.played:
            return _by_setup(game, "callers", "mighty.joker-gone", cards=cards_of(jokers))
    if move.card.is_joker == (move.suit is None):
        key = "mighty.name-a-suit" if move.card.is_joker else "mighty.names-no-suit"
        return refusal(key, card=move.card)
    return veto(game, move)
