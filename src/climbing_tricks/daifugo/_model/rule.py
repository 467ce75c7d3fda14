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

    At each stage of a game the engine first calls the hook of every rule, and only then carries out
    the effects that they yielded. So a hook never sees another rule's half-done work.
    """

    _game = "daifugo"
    _declares_hooks = True

    def configure(self, setup: Setup) -> Setup:
        """Return the setup with this rule's changes, such as jokers added to the deck.

        Each rule is given the setup that the rule before it returned. Raise
        :class:`~climbing_tricks.SetupError` to refuse a number of players.
        """
        return setup

    def shapes(self, setup: Setup) -> Iterable[Shape]:
        """Yield the kinds of play that this rule adds, such as sequences.

        If two shapes make a play that is written the same way, the shape that was yielded first is
        used.
        """
        return ()

    def before_deal(self, game: Context) -> Iterable[Effect]:
        """Yield effects that change the seats, the classes or the deal, but no questions."""
        return ()

    def after_deal(self, game: Context) -> Iterable[Effect]:
        """Yield effects that come before the first lead, such as an exchange of cards.

        To act before or after a built-in rule, yield :class:`~climbing_tricks.Later` with an
        ``order``. The built-in rules swap hands at order 10, collect tax at 20, and choose who
        leads first at 30.
        """
        return ()

    def strength(self, card: Card, game: Context) -> float | None:
        """Return a card's strength when it is played in a group, or ``None`` to leave it be.

        The usual strengths run from 0, for the weakest rank in the current order, to 12, and a
        joker has 13. A group is as strong as its weakest card other than a joker. If several rules
        answer, the first counts.
        """
        return None

    def allows(self, game: Context) -> Iterable[Allow]:
        """Yield plays that may go on the table although they do not beat it.

        What any rule allows is allowed. This hook is not called on a lead.
        """
        return ()

    def forbids(self, play: PlayContext) -> Text | str | None:
        """Return a reason to refuse a play that is otherwise legal, or ``None`` to let it be.

        One rule's refusal is enough. If a rule would leave the leader nothing to play, it is
        ignored for that lead.
        """
        return None

    def explains(self, play: PlayContext) -> Text | str | None:
        """Return a better reason for refusing a play, where this rule makes the usual one false.

        The hook is called only for a valid combination that does not beat the table and that no
        rule allows. It changes the message, and never which moves are legal. If several rules
        answer, the first counts.
        """
        return None

    def forbids_pass(self, game: Context) -> Text | str | None:
        """Return a reason why the player may not pass, or ``None``.

        A player who has nothing to play may always pass.
        """
        return None

    def offers(self, game: Context) -> Iterable[Offer]:
        """Yield extra moves that ``game.player`` may make on their turn, before they play."""
        return ()

    def after_play(self, play: PlayContext) -> Iterable[Effect]:
        """Yield the effects of a play. The context shows the game as it was before the play."""
        return ()

    def before_effects(self, play: PlayContext) -> Iterable[Effect]:
        """Yield further effects of a play, after seeing what every :meth:`after_play` yielded.

        Read those in ``play.effects``. None has been carried out yet, so this hook can still
        :class:`Cancel` or :class:`Delay` them. The context shows the game as it was before the
        play.
        """
        return ()

    def interruptions(self, play: PlayContext) -> Iterable[Reaction]:
        """Yield the ways in which players may interrupt a play, before its effects happen.

        The context shows the play on the table, with its ``effects``. The first player to interrupt
        discards the reaction's cards, by default to the pile, and the interrupted play stays the
        play to beat. Any :class:`Cancel` or :class:`Delay` among the reaction's effects applies to
        the play's effects. The reaction's other effects are carried out after the play's.
        """
        return ()

    def after_last_play(self, play: PlayContext) -> Iterable[Effect]:
        """Yield further effects of a play or a reaction that empties a hand, such as a foul.

        The context shows the game as it was before the play, and has the play's ``effects``.
        """
        return ()

    def after_finish(self, finish: FinishContext) -> Iterable[Effect]:
        """Yield the effects of a player's hand becoming empty, whether by a play or otherwise."""
        return ()

    def reactions(self, play: PlayContext) -> Iterable[Reaction]:
        """Yield the ways in which players may answer a play out of turn, after its effects.

        The context shows the play on the table, with its effects carried out and its questions
        answered. Each player is asked once, with the reactions of all rules to choose from.
        """
        return ()

    def after_pass(self, game: Context) -> Iterable[Effect]:
        """Yield the effects of a pass by ``game.player``."""
        return ()

    def after_trick(self, play: PlayContext) -> Iterable[Effect]:
        """Yield the effects of a play having won its trick.

        The context shows the table just before it clears. The effects are carried out after it has
        cleared.
        """
        return ()

    def after_game(self, end: EndContext) -> Iterable[Effect]:
        """Yield effects once every player has a place. Questions are not allowed.

        Use it to remember or announce something, or to change the next game's classes.
        """
        return ()

    def score(self, scores: tuple[int, ...], end: EndContext) -> tuple[int, ...]:
        """Return this game's scores, by player, with this rule's changes.

        Each rule is given the scores that the rule before it returned. The first rule is given one
        point for each player for every opponent who finished below them.
        """
        return scores

    def clues(self, view: View) -> Iterable[Clue]:
        """Yield what a player can deduce about hidden cards from their view, given this rule.

        Only :func:`~climbing_tricks.sample_state` calls this hook. Its samples are valid without
        clues, but it may be slow to find them.
        """
        return ()
