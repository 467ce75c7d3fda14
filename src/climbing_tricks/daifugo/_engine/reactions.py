"""The window in which players may answer a play out of turn."""

from __future__ import annotations

from typing import TypeAlias

import attrs

from climbing_tricks._core.engine import questions
from climbing_tricks._core.engine.agenda import Effects
from climbing_tricks._core.engine.checks import check_text
from climbing_tricks._core.rules.ask import Decision
from climbing_tricks._core.rules.hooks import Hook, call, collect, expect
from climbing_tricks._core.values.events import MoveMade
from climbing_tricks._core.values.moves import DECLINE
from climbing_tricks.daifugo._engine.ending import perform
from climbing_tricks.daifugo._engine.judge import matching
from climbing_tricks.daifugo._engine.position import Pending, Position
from climbing_tricks.daifugo._engine.tricks import move_on, put_down
from climbing_tricks.daifugo._model.answers import Reaction
from climbing_tricks.daifugo._model.context import PlayContext
from climbing_tricks.daifugo._model.moves import GROUP, Move, Play

Open: TypeAlias = list[tuple[str, Reaction]]


@attrs.frozen(eq=False, repr=False)
class Window:
    """The task that finds out who could react to the play on the table, and queues their turns."""

    hooks: tuple[Hook, ...]
    effects: Effects

    def __call__(self, position: Position) -> None:
        """Go by public facts alone, so that being asked gives no hand away."""
        owner, top = position.owner, position.top
        assert top is not None
        found = collect(self.hooks, PlayContext(position, owner, top, self.effects))
        possible = [
            (rule, reaction)
            for rule, reaction in found
            if (expect(rule, reaction, Reaction).cards._mask & position.engine.deck).bit_count()
            >= reaction.size
        ]
        polls = []
        for player in position.in_turn(
            position.ring[owner], position.active & ~position.sitting_out
        ):
            held = position.hands[player].bit_count()
            if theirs := [
                (rule, reaction)
                for rule, reaction in possible
                if held >= reaction.size and (player != owner or reaction.owner_too)
            ]:
                polls.append(_Poll(player, theirs))
        position.agenda = (*polls, *position.agenda)


@attrs.frozen(eq=False, repr=False)
class _Poll:
    """The task that asks one player, with every reaction that is open to them."""

    player: int
    reactions: Open

    def __call__(self, position: Position) -> None:
        rule, first = self.reactions[0]
        sizes = [reaction.size for _, reaction in self.reactions]
        asked = Decision(rule, self.player, check_text(rule, first.prompt), 0, max(sizes))
        moves = (*self._plays(position), DECLINE)
        questions.pose(position, questions.Question(rule, asked, asked, moves, self._resolve))

    def _plays(self, position: Position) -> dict[Play, tuple[str, Reaction]]:
        plays: dict[Play, tuple[str, Reaction]] = {}
        for rule, reaction in self.reactions:
            cards = position.hands[self.player] & reaction.cards._mask
            for play in matching(position, rule, cards, GROUP, reaction.size, reaction.where):
                effects: Effects = [(rule, effect) for effect in reaction.effects]
                before = PlayContext(position, self.player, play, effects)
                if not any(call(by, forbids, before) for by, forbids in position.engine.forbids):
                    plays.setdefault(play, (rule, reaction))
        return plays

    def _resolve(self, position: Position, move: Move) -> None:
        player = self.player
        if not isinstance(move, Play):
            position.note(MoveMade(self.reactions[0][0], player, move))
            return
        rule, reaction = self._plays(position)[move]
        effects: Effects = [(rule, effect) for effect in reaction.effects]
        if move._mask == position.hands[player]:
            before = PlayContext(position, player, move, effects)
            effects = effects + collect(position.engine.after_last_play, before)
        position.note(MoveMade(rule, player, move))
        put_down(position, player, move)
        position.pending, position.agenda = Pending(player), (move_on,)
        perform(position, effects, player)
