"""Telling what happens in a game, from the events that one seat may see."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeVar

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._cli.screen import Screen, Style
from climbing_tricks._core.values.text import phrase
from climbing_tricks._render.plain import width
from climbing_tricks._render.words import game_title, in_order, name_of, signed

M = TypeVar("M", bound=ct.Move)


class Narrator:
    """Tells games as one player or a spectator sees them. A brief one puts a trick on a line."""

    def __init__(self, screen: Screen, player: int | None, *, is_brief: bool = False) -> None:
        self.screen = screen
        self.player = player
        self.is_brief = is_brief
        self._moves: list[str] = []
        self._question: ct.Asked | None = None
        self._was_forced = False

    def tell(self, state: ct.State[M], *, was_forced: bool = False) -> None:
        """Tell the deal or the move that led to a state."""
        self._was_forced = was_forced
        if state.move_number == 0:
            self.flush()
            self.screen.heading(game_title(state.rules, state.match))
        self.tell_events(state.rules, ct.events(state, self.player))
        if state.is_over:
            self.tell_result(ct.view(state, self.player))

    def tell_events(self, rules: ct.RuleSet[M], events: Sequence[ct.Event]) -> None:
        """Tell events, but for those that only repeat their neighbour."""
        for event, following in zip(events, (*events[1:], None), strict=False):
            if isinstance(event, ct.Asked):
                self._question = event
            elif isinstance(event, ct.MoveMade):
                self._tell_move(rules, event, following)
            elif isinstance(event, ct.Dealt):
                self._tell_deal(rules, event)
            elif isinstance(event, daifugo.TableCleared) and event.rule is None and self.is_brief:
                self.flush()
            elif not self._goes_without_saying(event):
                self._say(self._sentence(rules, event), _style(event))

    def tell_result(self, view: ct.View[M]) -> None:
        """Show a finished game's scores, and the match's winners if it has any."""
        outcome = view.outcome
        assert outcome is not None
        self.flush()
        players: Iterable[int] = view.seating
        parts: Sequence[ct.Text | str] = [""] * len(view.seating)
        if isinstance(view, daifugo.View) and view.outcome is not None:
            players = view.outcome.standings
            parts = next(e.titles for e in view.history if isinstance(e, daifugo.Ranked))
        elif isinstance(view, mighty.View) and view.outcome and not view.outcome.redeal:
            parts = [phrase(f"render.{side}") for side in view.sides]
            sums = (line for line in view.outcome.explain()[1:] if "player" not in line.params)
            self._say(" · ".join(map(self.screen.words, sums)), "dim")
        if any(outcome.scores) or not is_redeal(outcome):
            totals = view.match.totals
            rows = [
                (name_of(p), parts[p], signed(outcome.scores[p]), str(totals[p])) for p in players
            ]
            self.screen.say()
            self.screen.table([("", "", phrase("cli.score"), phrase("render.total")), *rows])
        if view.match.is_over:
            self.screen.say()
            self._say(ct.MatchEnded(None, view.match.winners).text, "bold")

    def with_rule(self, rules: ct.RuleSet[M], rule: str | None, words: str) -> str:
        """Name the rule behind a sentence, unless the sentence does."""
        if rule is None or rule not in rules:
            return words
        title = self.screen.words(rules[rule].title)
        return words if title.lower() in words.lower() else f"{words} [{title}]"

    def flush(self) -> None:
        """Show the moves that are waiting for their line to fill."""
        if self._moves:
            self.screen.say(" · ".join(self._moves), indent=2)
            self._moves.clear()

    def _tell_move(
        self, rules: ct.RuleSet[M], event: ct.MoveMade, following: ct.Event | None
    ) -> None:
        question, self._question = self._question, None
        if _says_the_same(following, event.move):
            return
        if event.move == ct.DECLINE:  # everybody is asked for a reaction, able or not
            return
        if question is not None and event.move == ct.ACCEPT and event.player != self.player:
            self._say(question.text, "dim")
        words = self._sentence(rules, event)
        if self._was_forced:
            words = self.screen.words(phrase("cli.forced", move=words))
        if width("  " + " · ".join([*self._moves, words])) > self.screen.columns:
            self.flush()
        self._moves.append(words)
        if not self.is_brief or isinstance(event.move, mighty.FriendCall):
            self.flush()

    def _tell_deal(self, rules: ct.RuleSet[M], event: ct.Dealt) -> None:
        cards = event.cards and in_order(rules, event.cards)
        self._say(event.text.fill(cards=cards) if cards else event.text, "dim")

    def _goes_without_saying(self, event: ct.Event) -> bool:
        if isinstance(event, ct.LeadGiven):
            return event.rule is None and self.is_brief
        if isinstance(event, ct.CardsMoved):  # unseen, and from one pile to another
            places = event.source, event.target
            return event.cards is None and all(isinstance(place, str) for place in places)
        return isinstance(event, ct.GameEnded | ct.MatchEnded | ct.LotsDrawn | daifugo.Ranked)

    def _sentence(self, rules: ct.RuleSet[M], event: ct.Event) -> str:
        return self.with_rule(rules, event.rule, self.screen.words(event.text))

    def _say(self, text: ct.Text | str, style: Style) -> None:
        self.flush()
        self.screen.say(text, style, indent=2)


def is_redeal(outcome: ct.Outcome) -> bool:
    """Say whether a game was thrown in."""
    return isinstance(outcome, mighty.Outcome) and outcome.redeal


def _says_the_same(event: ct.Event | None, move: ct.Move | None) -> bool:
    if isinstance(event, ct.CardsShown):
        return isinstance(move, ct.Choice) and move.cards == event.cards
    return isinstance(event, ct.CardsMoved) and event.picked_by == "player"


def _style(event: ct.Event) -> Style:
    routine = (daifugo.TableCleared, ct.LeadGiven, mighty.TrickWon, ct.CardsMoved)
    return "dim" if isinstance(event, routine) and event.rule is None else "yellow"
