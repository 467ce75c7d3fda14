"""Writing a game, or one player's view of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from climbing_tricks._core.cache.engines import engine_in_use
from climbing_tricks._core.play import view
from climbing_tricks._core.state import State
from climbing_tricks._core.values.errors import RecordError, one
from climbing_tricks._core.values.events import Dealt, Event
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import check_names
from climbing_tricks._core.view import View
from climbing_tricks._records.written.cards import write_some
from climbing_tricks._records.written.match import write_carry
from climbing_tricks._records.written.narrating import Narration
from climbing_tricks._records.written.outline import FORMAT, Cards
from climbing_tricks._records.written.players import MAX_NAME, Players
from climbing_tricks._records.written.positions import write_position
from climbing_tricks._records.written.results import write_result
from climbing_tricks._records.written.rules import write_rules


def write_game(state_or_view: State[M] | View[M], *, names: Sequence[str] | None = None) -> str:
    """Return a game as text for people, which :func:`read_game` reads back.

    From a state it shows every hand, but never the key to later deals. From a view it holds only
    what that player knows. Texts can be joined into one record, with a line ``---`` between them.

    :param names: A name for each player.
    :raises RecordError: If the names do not fit the players.
    :raises RuleError: If a rule's match memory does not have the type that it declares.
    """
    game = state_or_view
    if not isinstance(game, State | View):
        raise RecordError(f"write_game takes a state or a view, not {one(type(game))}")
    players = _players(names, len(game.seating))
    engine = engine_in_use(game.rules, len(game.seating))
    history: Sequence[Event]
    if isinstance(game, State):
        origin, history, public = game._position.origin, game._position.history(), view(game, None)
        carry, notes = origin.carry, origin.arranged
        deal = _whole_deal(
            origin.hands or (), 0 if notes else engine.deck, game.rules.game, players
        )
    else:
        carry, notes, history, public = game._carry, game._arranged, game.history, game
        deal = _seen_deal(game, players)
    story = Narration(history, engine, players, isinstance(game, View))
    usual = None if notes else engine.game.first_carry(engine.players).opener
    opener = usual if usual is None or story.first_bidder is None else story.first_bidder
    lines = [
        f"Format: {FORMAT}",
        *write_rules(game.rules),
        f"Players: {players.written()}",
        *write_carry(carry, engine, players, opener),
        *(write_position(notes, game.rules.game, players) if notes else ()),
        *deal,
        *story.lines(),
    ]
    if public.outcome is not None:
        lines += write_result(public.outcome, players)
    elif isinstance(game, View) and game.turn is not None:
        lines.append(f"Turn: {players.label(game.turn)}")
    return "\n".join(lines) + "\n"


def _players(names: Sequence[str] | None, count: int) -> Players:
    check_names(names)
    if names is None:
        return Players([None] * count)
    if isinstance(names, str) or len(names) != count:
        raise RecordError(f"names must be a list of {count} names, one a player")
    if any(len(name) > MAX_NAME for name in names):
        raise RecordError(f"A name is longer than the limit of {MAX_NAME} characters")
    return Players(names)


def _whole_deal(hands: tuple[Mask, ...], deck: Mask, game: str, players: Players) -> Iterator[str]:
    for player, hand in enumerate(hands):
        yield f"Hand {players.label(player)}: {write_some(Cards(hand))}"
    if any(hands) and (rest := deck & ~sum(hands)):
        yield f"{'Kitty' if game == 'mighty' else 'Aside'}: {write_some(Cards(rest))}"


def _seen_deal(seen: View[M], players: Players) -> Iterator[str]:
    yield f"View: {'spectator' if seen.player is None else players.label(seen.player)}"
    # A game can end before its deal, if a rule throws it in.
    for dealt in [event for event in seen.history if isinstance(event, Dealt)][:1]:
        for player, size in enumerate(dealt.sizes):
            is_known = player == seen.player and dealt.cards is not None
            cards = dealt.cards if is_known else f"{size} cards"
            yield f"Hand {players.label(player)}: {cards if size else 'none'}"
