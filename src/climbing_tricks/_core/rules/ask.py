"""How a rule asks a player something, or offers them an extra move."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from itertools import combinations
from typing import Any, TypeAlias, TypeVar

import attrs

from climbing_tricks._core.values.cards import ALL_CARDS, NO_CARDS, RANKS, CardSet, Rank
from climbing_tricks._core.values.moves import ACCEPT, DECLINE, Choice, Move
from climbing_tricks._core.values.text import Text
from climbing_tricks._core.values.zones import Zone

A = TypeVar("A", bound=Move)
Then: TypeAlias = Callable[[Any, A], Iterable[object]]


@attrs.frozen
class Decision:
    """A question that a rule has put, as a view shows it."""

    rule: str | None
    """The id of the rule that asks."""
    player: int
    """Who must answer."""
    prompt: Text
    """The question."""
    least: int = 0
    """The fewest cards or ranks that an answer names, or the lowest number."""
    most: int = 0
    """The most cards or ranks that an answer names, or the highest number."""


@attrs.frozen(repr=False)
class CardPick:
    """The details of :meth:`Ask.cards`."""

    verb: str
    source: Zone
    among: CardSet
    where: Callable[[CardSet, CardSet], bool] | None
    to: Zone | None
    together: bool


@attrs.frozen(repr=False)
class Ask:
    """An effect that queues a question for any player. Make one with a class method.

    The answer is a move like any other, so it needs no parser and works in saves, views and bots.
    ``then`` is called with a fresh context, whose ``player`` is the one who answered, and with the
    answer; it yields more effects. The question is put even if it has a single answer, so that
    the turn gives no hand away; with no legal answer the move is ``decline``.
    """

    _player: int
    _prompt: Text | str
    _then: Then[Any] | None
    _secret: bool = False
    _moves: tuple[Move, ...] = ()
    _least: int = 0
    _most: int = 0
    _pick: CardPick | None = None
    _at_once: bool = False

    @classmethod
    def cards(
        cls,
        player: int,
        prompt: Text | str,
        count: int = 1,
        *,
        least: int | None = None,
        source: Zone | None = None,
        among: CardSet = ALL_CARDS,
        where: Callable[[CardSet, CardSet], bool] | None = None,
        to: Zone | None = None,
        together: bool = False,
        verb: str = "choose",
        then: Then[Choice] | None = None,
    ) -> Ask:
        """Ask for cards. The bounds shrink to what is there when the question comes up.

        The question is dropped if the source is then empty. Only the players whose hands are
        involved see the answer, unless the source or ``to`` is face up.

        :param count: How many cards, at most.
        :param least: How many at least; by default ``count``. With 0 the player may ``decline``.
        :param source: Where to pick from; by default the player's hand. The player is shown it.
        :param among: The only cards that may be picked.
        :param where: Given the picked cards and all the source's, says if the pick is allowed.
        :param to: Where the engine moves the picked cards, if anywhere.
        :param together: Hold the cards back, unseen, until the questions of this kind that follow
            directly are answered too.
        :param verb: The first word of the answer.
        """
        pick = CardPick(verb, player if source is None else source, among, where, to, together)
        return cls(player, prompt, then, False, (), count if least is None else least, count, pick)

    @classmethod
    def ranks(
        cls,
        player: int,
        prompt: Text | str,
        count: int = 1,
        *,
        least: int | None = None,
        among: Iterable[Rank] = RANKS,
        joker: bool = False,
        verb: str = "choose",
        then: Then[Choice],
    ) -> Ask:
        """Ask for ``least`` to ``count`` different ranks, as in ``choose Q``.

        With ``joker``, ``JK`` can be named like a rank, and is then the answer's one card.
        """
        least = count if least is None else least
        # A rule's own word equals the plain one, so the cache would mix their labels up.
        choices = _rank_choices if type(verb) is str else _rank_choices.__wrapped__
        moves = choices(verb, frozenset(among), joker, range(max(least, 1), count + 1))
        return cls(player, prompt, then, False, moves + (DECLINE,) * (not least), least, count)

    @classmethod
    def player(
        cls,
        player: int,
        prompt: Text | str,
        among: Iterable[int],
        *,
        optional: bool = False,
        then: Then[Choice],
    ) -> Ask:
        """Ask for one of some players, as in ``choose player 2``, or if ``optional`` for none."""
        moves = [Choice("choose", player=other) for other in among] + [DECLINE] * bool(optional)
        return cls(player, prompt, then, False, tuple(moves))

    @classmethod
    def number(
        cls, player: int, prompt: Text | str, least: int, most: int, *, then: Then[Choice]
    ) -> Ask:
        """Ask for a whole number from ``least`` to ``most``, as in ``choose 12``.

        The two may be up to 10,000 apart.
        """
        if most - least > 10_000:
            raise ValueError("A question's least and most may be up to 10,000 apart")
        moves = tuple(Choice("choose", number=number) for number in range(least, most + 1))
        return cls(player, prompt, then, False, moves, least, most)

    @classmethod
    def yes_or_no(
        cls, player: int, prompt: Text | str, *, able: bool = True, then: Then[Choice]
    ) -> Ask:
        """Ask for ``accept`` or ``decline``. A player who is not ``able`` can only decline."""
        return cls(player, prompt, then, False, (ACCEPT, DECLINE) if able else (DECLINE,))

    @classmethod
    def moves(cls, player: int, prompt: Text | str, moves: Iterable[A], *, then: Then[A]) -> Ask:
        """Ask for one of any moves that the rule lists."""
        return cls(player, prompt, then, False, tuple(dict.fromkeys(moves)))

    def in_secret(self) -> Ask:
        """Return this question with its answer hidden from everybody else."""
        return attrs.evolve(self, secret=True)

    def at_once(self) -> Ask:
        """Return this question, marked as one that need not wait for the answers before it.

        A server may then put it together with the marked questions next to it: see
        :func:`waiting_for`. The answers still take effect in order. A question for cards that has
        no ``then`` needs no mark.
        """
        return attrs.evolve(self, at_once=True)


@functools.lru_cache(maxsize=16)
def _rank_choices(verb: str, among: frozenset[Rank], joker: bool, sizes: range) -> tuple[Move, ...]:
    names = [*sorted(among, key=RANKS.index), *[None] * bool(joker)]
    return tuple(
        Choice(verb, "JK" if None in some else NO_CARDS, ranks=filter(None, some))
        for size in range(sizes.start, min(sizes.stop, len(names) + 1))
        for some in combinations(names, size)
    )


@attrs.frozen(repr=False)
class Offer:
    """An extra move on a player's ordinary turn. Afterwards the turn is still theirs."""

    move: Choice
    """The move, which everybody sees."""
    then: Then[Choice]
    """Called with a fresh context and the move. It yields the move's effects."""
