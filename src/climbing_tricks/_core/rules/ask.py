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
    """A question that a rule has asked a player, as :attr:`View.decision` shows it."""

    rule: str | None
    """The id of the rule that asks."""
    player: int
    """Who must answer."""
    prompt: Text
    """The question."""
    least: int = 0
    """The fewest cards or ranks that an answer may name. For a number, the lowest allowed."""
    most: int = 0
    """The most cards or ranks that an answer may name. For a number, the highest allowed."""


@attrs.frozen(repr=False)
class CardPick:
    """The details of :meth:`Ask.cards`."""

    verb: str
    source: Zone
    among: CardSet
    where: Callable[[CardSet, CardSet], bool] | None
    to: Zone | None
    together: bool
    including: CardSet


@attrs.frozen(repr=False)
class Ask:
    """An effect that asks a player a question. Make one with a class method such as :meth:`cards`.

    The player answers with an ordinary move, so typing, saves, views and bots all work with the
    question as they are. Each class method takes the ``player`` to ask, the ``prompt`` to show
    them, and a function ``then``. The engine calls ``then(game, answer)`` once the player has
    answered, and carries out the effects that it yields. There, ``game`` is a fresh context whose
    ``player`` is the player who answered.

    A question is asked even if it has only one legal answer, because skipping it would tell the
    others something about the player's hand. If it has no legal answer, the player must
    ``decline``.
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
        including: CardSet = NO_CARDS,
    ) -> Ask:
        """Ask a player to pick cards, as in ``choose 3S 4D``.

        If the source holds too few cards when the question comes up, the player picks as many as
        there are. If the source is empty, the question is dropped. The answer is seen only by the
        players whose hands are involved, unless the source or ``to`` is face up.

        :param count: The most cards to pick.
        :param least: The fewest cards to pick; by default ``count``. With 0 the player may
            ``decline``.
        :param source: Where to pick from; by default the player's hand. The player is shown its
            cards.
        :param among: The only cards that may be picked.
        :param where: A further test, called as ``where(picked, all_cards_in_source)``.
        :param to: Where the engine moves the picked cards. By default they stay where they are.
        :param together: Move the cards only when the ``together`` questions that directly follow
            are answered too, so that nobody sees what they get before choosing what they give.
        :param verb: The first word of the answer, such as ``"give"``.
        :param including: Cards that every pick must have, if they are there to be picked.
        """
        source = player if source is None else source
        pick = CardPick(verb, source, among, where, to, together, including)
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

        With ``joker``, the player may also name the joker as if it were a rank. The answer then has
        ``JK`` in its ``cards``.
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
        """Ask a player to name one of the players ``among``, as in ``choose player 2``.

        With ``optional``, they may ``decline`` instead.
        """
        moves = [Choice("choose", player=other) for other in among] + [DECLINE] * bool(optional)
        return cls(player, prompt, then, False, tuple(moves))

    @classmethod
    def number(
        cls, player: int, prompt: Text | str, least: int, most: int, *, then: Then[Choice]
    ) -> Ask:
        """Ask for a whole number from ``least`` to ``most``, as in ``choose 12``.

        ``least`` and ``most`` may be up to 10,000 apart.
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
        """Ask a player to pick one of these ``moves``, for a question that no other method fits."""
        return cls(player, prompt, then, False, tuple(dict.fromkeys(moves)))

    def in_secret(self) -> Ask:
        """Return this question with its answer hidden from everybody else."""
        return attrs.evolve(self, secret=True)

    def at_once(self) -> Ask:
        """Return this question, marked as independent of the answers that come before it.

        A server may then ask several marked questions at the same time: see :func:`waiting_for`.
        The answers still take effect in the order of the questions. A question from :meth:`cards`
        that has no ``then`` counts as marked already.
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
    """An extra move that a rule offers on a player's turn, such as claiming a misdeal.

    Yield it from the hook ``offers``. Making the move does not use up the player's turn.
    """

    move: Choice
    """The move, which everybody sees."""
    then: Then[Choice]
    """Called as ``then(game, move)`` with a fresh context. It yields the move's effects."""
