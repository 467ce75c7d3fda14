"""The windows in which players may answer a play out of turn: before its effects, and after."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from climbing_tricks._core.engine.checks import check_players, check_text
from climbing_tricks._core.engine.position import EVERYBODY
from climbing_tricks._core.engine.questions import Query, Question, pose
from climbing_tricks._core.engine.stage import Stage
from climbing_tricks._core.rules.hooks import Answers, call, collect, expect
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.events import MoveMade
from climbing_tricks._core.values.moves import DECLINE, Move
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo._engine.explain import wrong_reaction
from climbing_tricks.daifugo._engine.judge import matching
from climbing_tricks.daifugo._engine.position import Delayed, Players, Position
from climbing_tricks.daifugo._engine.settling import with_last_play
from climbing_tricks.daifugo._engine.tricks import land_late, perform_then_move_on, put_down
from climbing_tricks.daifugo._model.amending import standing
from climbing_tricks.daifugo._model.answers import Reaction
from climbing_tricks.daifugo._model.context import PlayContext
from climbing_tricks.daifugo._model.effects import Amendment
from climbing_tricks.daifugo._model.moves import GROUP, Play

Tasks: TypeAlias = tuple[Callable[[Position], None], ...]
TakeReaction: TypeAlias = Callable[[Position, int, Play, "_OpenReaction"], None]
"""Acts on a reaction, given the player and their play."""
LandEffects: TypeAlias = Callable[[Answers, Tasks, Position], None]
"""Lands a play's effects, with some tasks to follow them."""


class Window:
    """The task that lets players react to the play on the table, whose effects have landed."""

    __slots__ = ("effects",)

    def __init__(self, effects: Answers) -> None:
        self.effects = effects
        """What the play has caused."""

    def __call__(self, position: Position) -> None:
        """Queue the turns of those who could react."""
        polls = _polls(position, position.engine.reactions, self.effects, self._take)
        position.agenda = polls + position.agenda

    def _take(self, position: Position, player: int, play: Play, chosen: _OpenReaction) -> None:
        effects = chosen.effects()
        if chosen.reaction.to is not None:
            _discard(position, player, play, chosen)
            position.agenda = (self,)
        else:
            if play._mask == position.hand(player):
                effects = with_last_play(position, player, play, effects)
            position.note(partial(MoveMade, chosen.rule, player, play))
            put_down(position, player, play)
            position.begin_move(player)
            position.agenda = ()  # the others are not asked any more
        perform_then_move_on(position, effects, player)


def ask_for_interruptions(position: Position, effects: Answers, go_on: LandEffects) -> None:
    """Let players interrupt the play on the table, and go on with its effects after that."""
    take = partial(_interrupt, effects, go_on)
    polls = _polls(position, position.engine.interruptions, effects, take)
    position.agenda = (*polls, partial(go_on, effects, ()))


def _interrupt(
    effects: Answers,
    go_on: LandEffects,
    position: Position,
    player: int,
    play: Play,
    chosen: _OpenReaction,
) -> None:
    _discard(position, player, play, chosen)
    amendments = [one for one in chosen.effects() if isinstance(one[1], Amendment)]
    others = partial(land_late, Delayed(standing(chosen.effects()), player))
    go_on([*effects, *amendments], (others,), position)


def _discard(position: Position, player: int, play: Play, chosen: _OpenReaction) -> None:
    """Put down cards that do not become the play to beat."""
    position.note(partial(MoveMade, chosen.rule, player, play))
    position.take_from_hand(player, play._mask)
    position.table |= play._mask
    if chosen.reaction.to != "table":
        position.transfer(chosen.rule, "table", "pile", play._mask)


def _polls(position: Position, stage: Stage, effects: Answers, take: TakeReaction) -> Tasks:
    """Return a task for each player who might react, going by public facts alone."""
    possible = _possible_reactions(position, stage, effects)
    if not possible:
        return ()
    polls, in_trick = [], position.active & ~position.sitting_out
    for player in position.in_turn(position.ring[position.owner], position.active):
        theirs = [one for one in possible if one.is_open_to(position, player, in_trick)]
        if theirs:
            polls.append(_Poll(player, theirs, take))
    return tuple(polls)


class _OpenReaction:
    """A reaction that the deck has the cards for, with its rule."""

    __slots__ = ("cards", "players", "prompt", "reaction", "rule", "size")

    def __init__(self, position: Position, rule: str, reaction: Reaction) -> None:
        self.rule = rule
        self.reaction = reaction
        self.cards = reaction.cards._mask
        self.size = reaction.size
        self.players = check_players(position, rule, reaction.players)
        self.prompt: Text = check_text(rule, reaction.prompt)

    def is_open_to(self, position: Position, player: int, in_trick: Players) -> bool:
        """Say whether a player might have this reaction, for all that the others know."""
        asked = in_trick if self.players == EVERYBODY else self.players
        if not asked >> player & 1 or count(position.hand(player)) < self.size:
            return False
        return player != position.owner or bool(self.reaction.owner_too)

    def effects(self) -> Answers:
        """Return what the reaction causes."""
        return [(self.rule, effect) for effect in self.reaction.effects]


def _possible_reactions(position: Position, stage: Stage, effects: Answers) -> list[_OpenReaction]:
    owner, top = position.owner, position.top
    hooks = stage.hooks_for(position, owner, top)
    possible = []
    for rule, answer in collect(hooks, PlayContext(position, owner, top, effects)) if hooks else ():
        reaction = expect(rule, answer, Reaction)
        if count(reaction.cards._mask & position.engine.deck) >= reaction.size:
            possible.append(_OpenReaction(position, rule, reaction))
    return possible


class _Poll(Query):
    """The task that asks one player, with every reaction that is open to them."""

    __slots__ = ("player", "possible", "take")

    def __init__(self, player: int, possible: list[_OpenReaction], take: TakeReaction) -> None:
        self.player = player
        self.possible = possible
        self.take = take

    def __call__(self, position: Position) -> None:
        if position.resigned >> self.player & 1:
            return
        first, bounds = self.possible[0], (0, max([one.size for one in self.possible]))
        moves = (*self._plays(position), DECLINE)
        question = Question(first.rule, self.player, first.prompt, moves, self, bounds)
        question.explain = self._explain
        pose(position, question)

    def _explain(self, position: Position, move: Move) -> Text | None:
        reactions = [(one.reaction, one.effects()) for one in self.possible]
        return wrong_reaction(position, self.player, move, reactions)

    def _plays(self, position: Position) -> dict[Play, _OpenReaction]:
        plays: dict[Play, _OpenReaction] = {}
        for one in self.possible:
            cards = position.hand(self.player) & one.cards
            if count(cards) >= one.size:
                for play in matching(
                    position, one.rule, cards, GROUP, one.size, one.reaction.where
                ):
                    if not _is_forbidden(position, self.player, play, one.effects()):
                        plays.setdefault(play, one)
        return plays

    def can_join(self, position: object, earlier: Sequence[Query]) -> bool:
        """Say whether the open question is also a chance to react to this play."""
        return isinstance(earlier[0], _Poll)

    def resolve(self, position: Position, move: Move) -> None:
        if isinstance(move, Play):
            self.take(position, self.player, move, self._plays(position)[move])
        else:
            position.note(partial(MoveMade, self.possible[0].rule, self.player, move))


def _is_forbidden(position: Position, player: int, play: Play, effects: Answers) -> bool:
    before = PlayContext(position, player, play, effects)
    for hook in position.engine.forbids.hooks:  # noqa: SIM110 - a generator is slower
        if call(hook.rule, hook.function, before):
            return True
    return False
