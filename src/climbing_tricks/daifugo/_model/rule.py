"""The base of every Daifugō rule: its hooks, in the order in which a game reaches them."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from climbing_tricks._core.rules import rule
from climbing_tricks._core.rules.ask import Offer
from climbing_tricks._core.rules.clues import Clue
from climbing_tricks._core.values.cards import Card
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo._model.answers import Allow, Reaction, Shape
from climbing_tricks.daifugo._model.context import Context, EndContext, FinishContext, PlayContext
from climbing_tricks.daifugo._model.effects import Effect
from climbing_tricks.daifugo._model.moves import Move
from climbing_tricks.daifugo._model.setup import Setup
from climbing_tricks.daifugo._model.view import View


@attrs.frozen
class Rule(rule.Rule[Move]):
    """A rule of Daifugō. Subclass it with ``@attrs.frozen``, and override the hooks that you need.

    All rules are asked before any effect of a stage lands, so none sees another's half-done work.
    """

    _game = "daifugo"
    _declares_hooks = True

    def configure(self, setup: Setup) -> Setup:
        """Change the deck or the table's habits. Each rule gets what the one before returned.

        Raise :class:`~climbing_tricks.SetupError` to refuse a number of players.
        """
        return setup

    def shapes(self, setup: Setup) -> Iterable[Shape]:
        """Yield the shapes that this rule adds. Where two read alike, the earlier has the play."""
        return ()

    def before_deal(self, game: Context) -> Iterable[Effect]:
        """Yield effects on seats, classes and the deal. Nobody can be asked anything yet."""
        return ()

    def after_deal(self, game: Context) -> Iterable[Effect]:
        """Yield effects that come before the first lead, such as an exchange of cards.

        As steps of :class:`~climbing_tricks.Later`, the built-in rules swap hands at order 10,
        collect tax at 20 and find the opener at 30.
        """
        return ()

    def strength(self, card: Card, game: Context) -> float | None:
        """Give a card another strength in groups, or return ``None``. The first answer counts.

        Ranks run from 0, the weakest in the current order, to 12, and a joker has 13. A group is
        as strong as its weakest natural card.
        """
        return None

    def allows(self, game: Context) -> Iterable[Allow]:
        """Yield further plays that may answer the table. They add up. Not called on a lead."""
        return ()

    def forbids(self, play: PlayContext) -> Text | str | None:
        """Return why a play that is otherwise legal may not be made. One refusal is enough.

        On a lead, a rule that would leave no play at all is ignored.
        """
        return None

    def explains(self, play: PlayContext) -> Text | str | None:
        """Return why a play cannot answer the table, where this rule makes the usual reason false.

        It is asked only about a well-formed play that neither beats the table nor is allowed by a
        rule, and it changes no legal move. The first answer counts.
        """
        return None

    def forbids_pass(self, game: Context) -> Text | str | None:
        """Return why the player may not pass. This is ignored when they have no play."""
        return None

    def offers(self, game: Context) -> Iterable[Offer]:
        """Yield extra moves for the player whose ordinary turn it is. They add up."""
        return ()

    def after_play(self, play: PlayContext) -> Iterable[Effect]:
        """Yield what a play causes. The context shows the game as it was before the play."""
        return ()

    def before_effects(self, play: PlayContext) -> Iterable[Effect]:
        """Yield more for a play, knowing what every rule's :meth:`after_play` has yielded.

        The context is that of :meth:`after_play`, with its ``effects`` filled in. Nothing has
        landed yet, so a :class:`Cancel` or a :class:`Delay` is in time.
        """
        return ()

    def interruptions(self, play: PlayContext) -> Iterable[Reaction]:
        """Yield what may be put down out of turn before any of a play's effects land.

        The context shows the play on the table, and its ``effects``. The first to interrupt
        discards their cards, by default to the pile, and the play stays the one to beat. The
        reaction's :class:`Cancel` and :class:`Delay` apply to the play's effects, and its other
        effects land after those.
        """
        return ()

    def after_last_play(self, play: PlayContext) -> Iterable[Effect]:
        """Yield more for a play or a reaction that empties a hand, such as a foul.

        The context is that of :meth:`after_play`, with its ``effects`` filled in.
        """
        return ()

    def after_finish(self, finish: FinishContext) -> Iterable[Effect]:
        """Yield what follows when a hand is empty, however that came about."""
        return ()

    def reactions(self, play: PlayContext) -> Iterable[Reaction]:
        """Yield what may be put down out of turn. All rules share one window.

        The context shows the play on the table, with its effects landed and questions answered.
        """
        return ()

    def after_pass(self, game: Context) -> Iterable[Effect]:
        """Yield what a pass causes."""
        return ()

    def after_trick(self, play: PlayContext) -> Iterable[Effect]:
        """Yield what follows when a play has won its trick.

        The context shows the table as it is about to be cleared; the effects land after that.
        """
        return ()

    def after_game(self, end: EndContext) -> Iterable[Effect]:
        """Yield memory, announcements or the next game's classes. Nobody can be asked any more."""
        return ()

    def score(self, scores: tuple[int, ...], end: EndContext) -> tuple[int, ...]:
        """Change each player's score. Each rule gets what the one before returned.

        At first a player scores one point for every player below them.
        """
        return scores

    def clues(self, view: View) -> Iterable[Clue]:
        """Yield what a view's history shows about hidden cards under this rule. All count.

        Only :func:`~climbing_tricks.sample_state` asks. It is right without them, but may be slow.
        """
        return ()
