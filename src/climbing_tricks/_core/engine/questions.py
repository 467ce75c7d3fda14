"""Putting a rule's question to a player, and taking the answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import attrs

from climbing_tricks._core.engine.checks import IN_TRANSIT, check_player, check_text, check_zone
from climbing_tricks._core.engine.position import EVERYBODY, Position
from climbing_tricks._core.rules.ask import Ask, CardPick, Decision, Offer
from climbing_tricks._core.rules.hooks import Hook, call, collect, expect
from climbing_tricks._core.values.cards import CardSet, cards_of
from climbing_tricks._core.values.errors import Refusal
from climbing_tricks._core.values.events import Asked, CardsShown, MoveMade
from climbing_tricks._core.values.moves import DECLINE, CardChoices, Choice, Move
from climbing_tricks._core.values.text import phrase


@attrs.frozen(eq=False, repr=False)
class Question:
    """A decision that is waiting for its answer."""

    rule: str
    decision: Decision
    """As the asked player sees it."""
    public: Decision
    """As everybody else does, with bounds that rest on no hidden card."""
    moves: Sequence[Move]
    resolve: Callable[[Any, Any], None]
    """Given the next position and the answer, logs the answer and acts on it."""


def pose(position: Position, question: Question) -> None:
    """Give the turn to the player whom a question is for."""
    asked = question.decision
    position.question, position.turn, position.moves = question, asked.player, question.moves
    position.note(Asked(asked.rule, asked.player, asked.prompt))


def refuse(question: Question, move: Move) -> Refusal:
    """Explain why a move does not answer the question."""
    asked = question.decision
    like = question.moves[0]
    if isinstance(move, Choice) and isinstance(like, Choice) and like.cards and not like.ranks:
        count = len(move.cards)
        if move.verb == like.verb and asked.most and not asked.least <= count <= asked.most:
            least = max(asked.least, 1)
            key = "core.pick-exactly" if least == asked.most else "core.pick-between"
            return Refusal(question.rule, phrase(key, least=least, most=asked.most))
    if len(question.moves) <= 4:
        text = phrase("core.answer-with", prompt=asked.prompt, moves=tuple(question.moves))
    else:
        text = phrase("core.answer-like", prompt=asked.prompt, move=like)
    return Refusal(question.rule, text)


def follow_up(
    position: Position, rule: str, step: Callable[..., Any], player: int | None, *args: object
) -> None:
    """Call a rule back with a fresh context, and carry out what it yields."""
    game = position.engine.game
    effects = collect([Hook(rule, step)], game.context(position, player), *args)
    game.perform(position, effects, player)


def offers(position: Position, hooks: Sequence[Hook]) -> dict[Choice, Hook]:
    """Return the extra moves of the player whose turn it is. The first rule to offer one has it."""
    found: dict[Choice, Hook] = {}
    for rule, item in collect(hooks, position.engine.game.context(position, position.turn)):
        offer = expect(rule, item, Offer)
        found.setdefault(expect(rule, offer.move, Choice), Hook(rule, offer.then))
    return found


def take_offer(position: Position, offer: Hook, player: int, move: Choice) -> None:
    """Log an extra move and carry out its effects."""
    position.note(MoveMade(offer.rule, player, move))
    follow_up(position, offer.rule, offer.function, player, move)


def is_passing_cards(position: Position) -> bool:
    """Say whether cards are on their way between hands, so that an empty hand means nothing yet."""
    return any(zone.startswith(f"{IN_TRANSIT} ") and mask for zone, mask in position.piles.items())


@attrs.frozen(eq=False, repr=False)
class Asking:
    """The task that puts an :class:`Ask` to its player."""

    rule: str
    ask: Ask

    def __call__(self, position: Position) -> None:
        """Put the question, or drop it if it is public that there is nothing to pick."""
        rule, ask = self.rule, self.ask
        player = check_player(position, rule, ask._player)
        bounds = expect(rule, ask._least, int), expect(rule, ask._most, int)
        asked = Decision(rule, player, check_text(rule, ask._prompt), *bounds)
        if ask._pick is None:
            moves = tuple(expect(rule, move, Move) for move in ask._moves) or (DECLINE,)
            pose(position, Question(rule, asked, asked, moves, self._resolve))
        elif position.mask(check_zone(position, rule, ask._pick.source)) and asked.most > 0:
            pose(position, self._card_question(position, asked, ask._pick))
        else:
            _deliver(position, rule)
            position.engine.game.perform(position, [], player)

    def _card_question(self, position: Position, asked: Decision, pick: CardPick) -> Question:
        rule, there = self.rule, position.mask(pick.source)
        if pick.to is not None:
            check_zone(position, rule, pick.to)
        if not position.witnesses(pick.source) >> asked.player & 1:
            position.confide(
                position.witnesses(pick.source) | 1 << asked.player,
                CardsShown(rule, pick.source, there.bit_count(), cards_of(there)),
                CardsShown(rule, pick.source, there.bit_count(), None),
            )
        pool = there & expect(rule, pick.among, CardSet)._mask
        own = _within(asked, pool)
        call(rule, Choice, pick.verb)
        sizes, make = range(max(own.least, 1), own.most + 1), partial(Choice, pick.verb)
        moves: Sequence[Move] = CardChoices(pool, sizes, make, (DECLINE,) * (own.least <= 0))
        if pick.where is not None:
            allowed = partial(call, rule, pick.where)
            moves = tuple(m for m in moves if m == DECLINE or allowed(m.cards, cards_of(there)))
        return Question(rule, own, _within(asked, there), moves or (DECLINE,), self._resolve)

    def _resolve(self, position: Position, move: Move) -> None:
        rule, ask, pick = self.rule, self.ask, self.ask._pick
        player, audience = ask._player, EVERYBODY
        if pick is not None and move.cards:
            seen = () if pick.to is None or pick.together else (pick.to,)
            audience = position.witnesses(player, pick.source, *seen)
        if ask._secret:
            audience = 1 << player
        position.confide(audience, MoveMade(rule, player, move), MoveMade(rule, player, None))
        if pick is not None and pick.to is not None:
            target = f"{IN_TRANSIT} {pick.to}" if pick.together else pick.to
            mask = move.cards._mask
            position.transfer(
                rule, pick.source, target, mask, seen_by=1 << player, picked_by="player"
            )
            _deliver(position, rule)
        follow_up(position, rule, ask._then or _nothing, player, move)


def _within(asked: Decision, mask: int) -> Decision:
    size = mask.bit_count()
    return attrs.evolve(asked, least=min(asked.least, size), most=min(asked.most, size))


def _deliver(position: Position, rule: str) -> None:
    """Hand over the cards that were held back, unless more are about to join them."""
    upcoming = position.agenda[0] if position.agenda else None
    if isinstance(upcoming, Asking) and upcoming.ask._pick and upcoming.ask._pick.together:
        return
    for zone, mask in position.piles.items():
        name, _, target = zone.partition(" ")
        if name == IN_TRANSIT:
            position.transfer(rule, zone, int(target) if target.isdecimal() else target, mask)
            position.piles = {key: cards for key, cards in position.piles.items() if key != zone}


def _nothing(*_: object) -> tuple[()]:
    return ()
