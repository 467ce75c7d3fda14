"""Putting a rule's question to a player and taking the answer, and the extra moves rules offer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Final, Literal

from climbing_tricks._core.engine.agenda import call_back
from climbing_tricks._core.engine.checks import IN_TRANSIT, check_player, check_text, check_zone
from climbing_tricks._core.engine.position import EVERYBODY, Position
from climbing_tricks._core.rules.ask import Ask, CardPick, Decision, Offer
from climbing_tricks._core.rules.hooks import Answers, Hook, call, expect
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.events import Asked, CardsShown, MoveMade
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.masks import Mask
from climbing_tricks._core.values.moves import DECLINE, CardChoices, Choice, Move
from climbing_tricks._core.values.text import Text

_choice: Final[Callable[..., Choice]] = maker_of(Choice)


class Query:
    """A task that puts a question to one player."""

    __slots__ = ()

    def __call__(self, position: Any) -> None:
        """Put the question, unless there is no need."""
        raise NotImplementedError

    def resolve(self, position: Any, move: Move) -> None:
        """Log the answer on the next position, and act on it."""
        raise NotImplementedError

    def can_join(self, position: Position, earlier: Sequence[Query]) -> bool:
        """Say whether this can be asked now, because no earlier answer can change it."""
        return False


class Question:
    """A question that is waiting for its answer."""

    __slots__ = (
        "bounds", "explain", "moves", "pick", "player", "prompt", "public_bounds", "query", "rule",
    )  # fmt: skip

    def __init__(
        self,
        rule: str,
        player: int,
        prompt: Text,
        moves: Sequence[Move],
        query: Query,
        bounds: tuple[int, int],
    ) -> None:
        self.rule = rule
        self.player = player
        self.prompt = prompt
        self.moves = moves
        self.query = query
        """What put the question, and takes its answer."""
        self.bounds = bounds
        """The least and the most that an answer names."""
        self.public_bounds = bounds
        """The same as the other players see them, which rest on no hidden card."""
        self.pick: CardPick | None = None
        """Which cards it asks for, if it is about cards."""
        self.explain: Callable[[Any, Move], Text | None] | None = None
        """Given the position and a wrong answer, may say what is wrong with it."""

    def as_seen_by(self, viewer: int | None) -> Decision:
        """Return the question as a view shows it."""
        least, most = self.bounds if viewer == self.player else self.public_bounds
        return Decision(self.rule, self.player, self.prompt, least, most)


def pose(position: Position, question: Question) -> None:
    """Give the turn to the player whom a question is for."""
    position.question, position.turn, position.moves = question, question.player, question.moves
    position.note(partial(Asked, question.rule, question.player, question.prompt))


def offered(offers: Answers) -> dict[Choice, Hook]:
    """Return extra moves, each with what follows it. The first rule to offer a move has it."""
    found: dict[Choice, Hook] = {}
    for rule, item in offers:
        offer = expect(rule, item, Offer)
        found.setdefault(expect(rule, offer.move, Choice), Hook(rule, offer.then))
    return found


def take_offer(position: Position, offers: Answers, player: int, move: Choice) -> None:
    """Log an extra move and carry out its effects."""
    offer = offered(offers)[move]
    position.note(MoveMade(offer.rule, player, move))
    call_back(position, offer.rule, offer.function, player, move)


def is_passing_cards(position: Position) -> bool:
    """Say whether cards are on their way between hands, so that an empty hand means nothing yet."""
    for zone, cards in position.zones.items():
        if cards and zone.startswith(f"{IN_TRANSIT} "):
            return True
    return False


class Asking(Query):
    """The task that puts an :class:`Ask` to its player."""

    __slots__ = ("ask", "rule")

    def __init__(self, rule: str, ask: Ask) -> None:
        self.rule = rule
        self.ask = ask

    def __call__(self, position: Position) -> None:
        """Put the question, or drop it if everybody knows that there is nothing to pick."""
        rule, ask, pick = self.rule, self.ask, self.ask._pick
        player = check_player(position, rule, ask._player)
        least, most = expect(rule, ask._least, int), expect(rule, ask._most, int)
        prompt = check_text(rule, ask._prompt)
        moves = tuple([expect(rule, move, Move) for move in ask._moves]) or (DECLINE,)
        question = Question(rule, player, prompt, moves, self, (least, most))
        if pick is None:
            self._put(position, question)
        elif position.cards_in(check_zone(position, rule, pick.source)) and most > 0:
            _list_picks(position, question, pick)
            self._put(position, question)
        else:
            _deliver(position, rule)
            position.engine.game.perform(position, (), player)

    def resolve(self, position: Position, move: Move) -> None:
        """Log the answer on the next position, and act on it."""
        rule, player = self.rule, self.ask._player
        seen, unseen = partial(MoveMade, rule, player, move), partial(MoveMade, rule, player, None)
        position.confide(self._audience(position, move), seen, unseen)
        self._act_on(position, move)

    def can_join(self, position: Position, earlier: Sequence[Query]) -> bool:
        """Say whether no earlier answer can bear on this question."""
        asks = [query.ask for query in (*earlier, self) if isinstance(query, Asking)]
        if len(asks) <= len(earlier) or not all(map(_stands_alone, asks)):
            return False
        pick = self.ask._pick
        if pick is None:
            return True
        picks = [ask._pick for ask in asks[:-1] if ask._pick is not None]
        touched = [other.source for other in picks]
        if not all([ask._pick and ask._pick.together for ask in asks]):  # noqa: C419
            touched += [other.to for other in picks if other.to is not None]
        # Being asked shows a player the source, which an earlier answer might have prevented.
        is_seen = pick.source == self.ask._player or position.is_face_up(pick.source)
        return is_seen and pick.source not in touched

    def _put(self, position: Position, question: Question) -> None:
        """Give the player the turn. One who has resigned declines, or gives the first answer."""
        if position.resigned >> question.player & 1:
            self._act_on(position, DECLINE if DECLINE in question.moves else question.moves[0])
        else:
            pose(position, question)

    def _act_on(self, position: Position, move: Move) -> None:
        rule, ask, pick, player = self.rule, self.ask, self.ask._pick, self.ask._player
        if pick is not None and pick.to is not None:
            target = f"{IN_TRANSIT} {pick.to}" if pick.together else pick.to
            by: Literal["rule", "player"] = "rule" if position.resigned >> player & 1 else "player"
            position.transfer(rule, pick.source, target, move.cards._mask, 1 << player, by)
            _deliver(position, rule)
        call_back(position, rule, ask._then or _nothing, player, move)

    def _audience(self, position: Position, move: Move) -> int:
        """Return who sees an answer."""
        player, pick = self.ask._player, self.ask._pick
        if self.ask._secret:
            return 1 << player
        if pick is None or not move.cards:
            return EVERYBODY
        audience = position.witnesses(player) | position.witnesses(pick.source)
        if pick.to is not None and not pick.together:
            audience |= position.witnesses(pick.to)
        return audience


def _stands_alone(ask: Ask) -> bool:
    return ask._at_once or (ask._pick is not None and ask._then is None)


def _list_picks(position: Position, question: Question, pick: CardPick) -> None:
    """Show a player the cards to pick from, and give their question its moves and true bounds."""
    rule, there = question.rule, position.cards_in(pick.source)
    question.pick = pick
    if pick.to is not None:
        check_zone(position, rule, pick.to)
    if not position.witnesses(pick.source) >> question.player & 1:
        position.confide(
            position.witnesses(pick.source) | 1 << question.player,
            CardsShown(rule, pick.source, count(there), cards_of(there)),
            CardsShown(rule, pick.source, count(there), None),
        )
    pool = there & expect(rule, pick.among, CardSet)._mask
    question.public_bounds = _within(question.bounds, there)
    question.bounds = least, most = _within(question.bounds, pool)
    call(rule, Choice, pick.verb)
    sizes, make = range(max(least, 1), most + 1), partial(_with, pick.verb, 0)
    others = (DECLINE,) * (least <= 0)
    moves: Sequence[Move] = CardChoices(pool, sizes, make, others)
    if fixed := pool & expect(rule, pick.including, CardSet)._mask:
        further = range(max(sizes.start - count(fixed), 0), sizes.stop - count(fixed))
        moves = tuple(CardChoices(pool & ~fixed, further, partial(_with, pick.verb, fixed), others))
    if pick.where is not None:
        is_allowed = partial(call, rule, pick.where)
        moves = tuple([m for m in moves if m == DECLINE or is_allowed(m.cards, cards_of(there))])
    question.moves = moves or (DECLINE,)


def _with(verb: str, fixed: Mask, cards: CardSet) -> Move:
    return _choice(verb, cards_of(fixed | cards._mask), (), None, None, None)


def _within(bounds: tuple[int, int], cards: Mask) -> tuple[int, int]:
    least, most = bounds
    return min(least, cards.bit_count()), min(most, cards.bit_count())


def _deliver(position: Position, rule: str) -> None:
    """Hand over the cards that were held back, unless more are about to join them."""
    upcoming = position.agenda[0] if position.agenda else None
    if isinstance(upcoming, Asking) and upcoming.ask._pick and upcoming.ask._pick.together:
        return
    for zone, cards in position.zones.items():
        name, _, target = zone.partition(" ")
        if name == IN_TRANSIT:
            position.transfer(rule, zone, int(target) if target.isdecimal() else target, cards)
            position.zones = {key: held for key, held in position.zones.items() if key != zone}


def _nothing(*_: object) -> tuple[()]:
    return ()
