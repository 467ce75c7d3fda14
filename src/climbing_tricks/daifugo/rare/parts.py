"""Effects that many rules share. Use them with ``yield from``."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, pairwise
from typing import Final, cast

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.transfers import DISCARD, GIVE

__all__ = [
    "choose_player",
    "discard_cards",
    "give_cards",
    "move_strongest",
    "opponents",
    "show_strongest",
    "strongest_clues",
    "swap_hands",
    "take_cards",
]

_TAKE: Final = ct.Text(
    "Choose cards for {player} to take",
    "{player}이(가) 가져갈 카드를 고르세요",
    "{player}の手札に加えるカードを選んでください",
    code="take-cards",
)
_LOSES_STRONGEST: Final = ct.Text(
    "{player} loses their strongest cards ({count})",
    "{player}이(가) 가장 강한 카드 {count}장을 잃습니다",
    "{player}は最も強いカードを{count}枚失います",
    code="loses-strongest",
)
_SHOWS_STRONGEST: Final = ct.Text(
    "{player} shows their strongest card",
    "{player}이(가) 가장 강한 카드를 공개합니다",
    "{player}は最も強いカードを公開します",
    code="shows-strongest",
)
_SHOWS_WEAKEST: Final = ct.Text(
    "{player} shows their weakest card",
    "{player}이(가) 가장 약한 카드를 공개합니다",
    "{player}は最も弱いカードを公開します",
    code="shows-weakest",
)


def opponents(game: daifugo.Context) -> tuple[int, ...]:
    """Return the other players who are still in the game, in turn order after ``game.player``."""
    return tuple(player for player in game.in_turn(game.player) if player != game.player)


def choose_player(
    game: daifugo.Context,
    prompt: ct.Text | str,
    then: Callable[[daifugo.Context, int], Iterable[daifugo.Effect]],
    *,
    among: Iterable[int] | None = None,
    optional: bool = False,
) -> Iterator[daifugo.Effect]:
    """Ask ``game.player`` to name somebody, unless there is nobody to name.

    :param then: Called with a fresh context and the player who was named. It yields more effects.
    :param among: Who may be named; by default the :func:`opponents`.
    :param optional: Whether the player may decline, and ``then`` is not called.
    """

    def go_on(game: daifugo.Context, answer: ct.Choice) -> Iterable[daifugo.Effect]:
        return () if answer.player is None else then(game, answer.player)

    if players := sorted(opponents(game) if among is None else among):
        yield ct.Ask.player(game.player, prompt, players, optional=optional, then=go_on)


def give_cards(
    game: daifugo.Context, to: int, count: int = 1, *, least: int | None = None
) -> Iterator[daifugo.Effect]:
    """Ask ``game.player`` to give ``count`` cards to the player ``to``.

    With ``least``, they may give any number from ``least`` to ``count``.
    """
    prompt = GIVE.fill(player=to)
    yield ct.Ask.cards(game.player, prompt, count, least=least, to=to, verb="give")


def discard_cards(
    game: daifugo.Context, count: int = 1, *, least: int | None = None
) -> Iterator[daifugo.Effect]:
    """Ask ``game.player`` to discard ``count`` cards to the pile.

    With ``least``, they may discard any number from ``least`` to ``count``.
    """
    yield ct.Ask.cards(game.player, DISCARD, count, least=least, to="pile", verb="discard")


def take_cards(
    game: daifugo.Context,
    count: int = 1,
    *,
    source: ct.Zone = "pile",
    among: ct.CardSet = ct.ALL_CARDS,
    to: int | None = None,
) -> Iterator[daifugo.Effect]:
    """Ask ``game.player`` to pick ``count`` cards from the pile, or as many as there are.

    Nothing happens if the player who would get them is out of the game.

    :param source: Another place to pick from. The player is shown it.
    :param among: The only cards that may be picked.
    :param to: Who gets the cards; by default the player who picks.
    """
    to = game.player if to is None else to
    if to in game.active and among:
        prompt = _TAKE.fill(player=to)
        yield ct.Ask.cards(
            game.player, prompt, count, source=source, among=among, to=to, verb="take"
        )


def swap_hands(game: daifugo.Context, other: int) -> Iterator[daifugo.Effect]:
    """Exchange the hands of ``game.player`` and another player."""
    # One hand is put down first, so that the events show that the two never mix.
    yield ct.MoveCards(game.player, "swap")
    yield ct.MoveCards(other, game.player)
    yield ct.MoveCards("swap", other)


def move_strongest(
    game: daifugo.Context, player: int, to: ct.Zone, count: int = 1
) -> Iterator[daifugo.Effect]:
    """Move a player's strongest cards, by the strengths in force, to a hand or to ``"pile"``.

    Among equals, spades go first, then hearts, diamonds and clubs. A rule that uses this returns
    :func:`strongest_clues` from its ``clues``.
    """
    order = game.by_strength(game.deck)
    if cards := _first(game.cards(player), order, count):
        yield ct.Announce(_LOSES_STRONGEST.fill(player=player, count=len(cards), order=order))
        yield ct.MoveCards(player, to, cards)


def show_strongest(
    game: daifugo.Context, player: int, *, weakest: bool = False
) -> Iterator[daifugo.Effect]:
    """Show everybody the strongest or the weakest card of a hand. See :func:`move_strongest`."""
    order = game.by_strength(game.deck)[:: -1 if weakest else 1]
    if card := _first(game.cards(player), order, 1):
        text = _SHOWS_WEAKEST if weakest else _SHOWS_STRONGEST
        yield ct.Announce(text.fill(player=player, order=order))
        yield ct.ShowCards(player, card)


def strongest_clues(view: daifugo.View, rule: str) -> Iterator[ct.Clue]:
    """Yield the clues for a rule that uses :func:`move_strongest` or :func:`show_strongest`.

    :param rule: That rule's id.
    """
    # Strengths change during a game, so each announcement carries the order of its moment.
    codes = (_LOSES_STRONGEST.code, _SHOWS_STRONGEST.code, _SHOWS_WEAKEST.code)
    for at, (said, event) in enumerate(pairwise(view.history), 1):
        if said.rule == rule and isinstance(said, ct.Announced) and said.text.code in codes:
            cards = [*chain(*cast("Iterable[ct.CardSet]", said.text.params["order"]))]
            if isinstance(event, ct.CardsMoved):
                yield ct.Clue.first_in(map(ct.CardSet, cards), at=at)
            elif isinstance(event, ct.CardsShown) and event.cards:
                earlier = cards[: cards.index(min(event.cards))]
                yield ct.Clue.lacks(event.zone, ct.CardSet(earlier), at=at)


def _first(hand: ct.CardSet, order: Iterable[ct.CardSet], count: int) -> ct.CardSet:
    return ct.CardSet([card for card in chain(*order) if card in hand][:count])
