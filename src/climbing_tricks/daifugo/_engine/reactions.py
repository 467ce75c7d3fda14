"""The window in which players may answer a play out of turn."""

from __future__ import annotations

from functools import partial

from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.engine.questions import Question, pose
from climbing_tricks._core.rules.hooks import Answers, call, collect, expect
from climbing_tricks._core.values.events import MoveMade
from climbing_tricks._core.values.masks import count
from climbing_tricks._core.values.moves import DECLINE, Move
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo._engine.judge import matching
from climbing_tricks.daifugo._engine.position import Position
from climbing_tricks.daifugo._engine.settling import with_last_play
from climbing_tricks.daifugo._engine.tricks import perform_then_move_on, put_down
from climbing_tricks.daifugo._model.answers import Reaction
from climbing_tricks.daifugo._model.context import PlayContext
from climbing_tricks.daifugo._model.moves import GROUP, Play


class Window:
    """The task that finds out who could react to the play on the table, and queues their turns."""

    __slots__ = ("effects",)

    def __init__(self, effects: Answers) -> None:
        self.effects = effects
        """What the play has caused."""

    def __call__(self, position: Position) -> None:
        """Go by public facts alone, so that being asked gives no hand away."""
        possible = _possible_reactions(position, self.effects)
        if not possible:
            return
        polls, in_trick = [], position.active & ~position.sitting_out
        for player in position.in_turn(position.ring[position.owner], in_trick):
            theirs = [one for one in possible if one.is_open_to(position, player)]
            if theirs:
                polls.append(_Poll(player, theirs))
        position.agenda = tuple(polls) + position.agenda


class _Possible:
    """A reaction that the deck has the cards for, with its rule."""

    __slots__ = ("cards", "prompt", "reaction", "rule", "size")

    def __init__(self, rule: str, reaction: Reaction) -> None:
        self.rule = rule
        self.reaction = reaction
        self.cards = reaction.cards._mask
        self.size = reaction.size
        self.prompt: Text = check_text(rule, reaction.prompt)

    def is_open_to(self, position: Position, player: int) -> bool:
        """Say whether a player might have this reaction, for all that the others know."""
        has_enough = count(position.hand(player)) >= self.size
        return has_enough and (player != position.owner or bool(self.reaction.owner_too))

    def effects(self) -> Answers:
        """Return what the reaction causes."""
        return [(self.rule, effect) for effect in self.reaction.effects]


def _possible_reactions(position: Position, effects: Answers) -> list[_Possible]:
    owner, top = position.owner, position.top
    hooks = position.engine.reactions.hooks_for(position, owner, top)
    possible = []
    for rule, answer in collect(hooks, PlayContext(position, owner, top, effects)) if hooks else ():
        reaction = expect(rule, answer, Reaction)
        if count(reaction.cards._mask & position.engine.deck) >= reaction.size:
            possible.append(_Possible(rule, reaction))
    return possible


class _Poll:
    """The task that asks one player, with every reaction that is open to them."""

    __slots__ = ("player", "possible")

    def __init__(self, player: int, possible: list[_Possible]) -> None:
        self.player = player
        self.possible = possible

    def __call__(self, position: Position) -> None:
        first, bounds = self.possible[0], (0, max([one.size for one in self.possible]))
        moves = (*self._plays(position), DECLINE)
        pose(
            position, Question(first.rule, self.player, first.prompt, moves, self._resolve, bounds)
        )

    def _plays(self, position: Position) -> dict[Play, _Possible]:
        plays: dict[Play, _Possible] = {}
        for one in self.possible:
            cards = position.hand(self.player) & one.cards
            if count(cards) >= one.size:
                for play in matching(
                    position, one.rule, cards, GROUP, one.size, one.reaction.where
                ):
                    if not _is_forbidden(position, self.player, play, one.effects()):
                        plays.setdefault(play, one)
        return plays

    def _resolve(self, position: Position, move: Move) -> None:
        player = self.player
        if not isinstance(move, Play):
            position.note(partial(MoveMade, self.possible[0].rule, player, move))
            return
        chosen = self._plays(position)[move]
        effects = chosen.effects()
        if move._mask == position.hand(player):
            effects = with_last_play(position, player, move, effects)
        position.note(partial(MoveMade, chosen.rule, player, move))
        put_down(position, player, move)
        position.begin_move(player)
        position.agenda = ()  # the others are not asked any more
        perform_then_move_on(position, effects, player)


def _is_forbidden(position: Position, player: int, play: Play, effects: Answers) -> bool:
    before = PlayContext(position, player, play, effects)
    for hook in position.engine.forbids.hooks:  # noqa: SIM110 - the compiler takes no generator here
        if call(hook.rule, hook.function, before):
            return True
    return False
