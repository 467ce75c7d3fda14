"""The base of Mighty's rules, with every hook."""

from __future__ import annotations

from collections.abc import Iterable

import attrs

from climbing_tricks._core.rules import rule
from climbing_tricks._core.rules.ask import Offer
from climbing_tricks._core.rules.clues import Clue
from climbing_tricks._core.values.cards import CardSet
from climbing_tricks._core.values.text import Text
from climbing_tricks.mighty._model.context import Context, PlayContext
from climbing_tricks.mighty._model.effects import Effect
from climbing_tricks.mighty._model.moves import Bid, Contract, FriendCall, Move, Play
from climbing_tricks.mighty._model.outcome import Result
from climbing_tricks.mighty._model.setup import Setup
from climbing_tricks.mighty._model.trick import Limit, Ranking, Trick
from climbing_tricks.mighty._model.view import View


@attrs.frozen
class Rule(rule.Rule[Move]):
    """A rule of Mighty. Subclass it with ``@attrs.frozen``, and override the hooks that you need.

    The hooks are listed in the order in which a game reaches them. Some are given a value and
    return it changed, such as :meth:`score`: there each rule is given what the rule before it
    returned.

    The effects of a stage are carried out in the order of the rules. Three effects cut the stage
    short, and drop the questions and steps that are still waiting: :class:`Redeal`,
    :class:`TakeRest` and :class:`NewAuction`. If a stage has more than one of these, the earliest
    in that list wins.
    """

    _game = "mighty"
    _declares_hooks = True

    def configure(self, setup: Setup) -> Setup:
        """Return the setup with this rule's changes, such as another minimum bid.

        The hook is called once for each number of players. Raise
        :class:`~climbing_tricks.SetupError` to refuse that number.
        """
        return setup

    def before_deal(self, game: Context) -> Iterable[Effect]:
        """Yield effects before any card is dealt. Questions are not allowed yet."""
        return ()

    def weak_hand(self, game: Context) -> bool:
        """Say whether ``game.hand`` qualifies for a misdeal. One rule's yes is enough.

        The hook is called when a rule asks :meth:`Context.is_weak`.
        """
        return False

    def rejects_deal(self, game: Context) -> bool:
        """Say whether to shuffle again, before anybody sees the deal. One rule's yes is enough.

        The hook is not called for ``hands`` that a program gives. The hundredth shuffle is always
        kept.
        """
        return False

    def after_deal(self, game: Context) -> Iterable[Effect]:
        """Yield effects between the deal and the auction."""
        return ()

    def bid_rank(self, rank: int, bid: Bid) -> int:
        """Return a number that ranks a bid in the auction, where each bid must outrank the last.

        :param rank: The rank so far. Before any rule changes it, it is twice the bid's number, plus
            one for no-trump.
        """
        return rank

    def allows(self, game: Context) -> Iterable[Bid | Contract | Play]:
        """Yield bids, contracts or ways to lead a card that are legal besides the usual ones.

        Read ``game.phase`` to see which kind is wanted. A bid must still outrank the last bid, and
        a card must still be in the hand and pass the :meth:`limits`.
        """
        return ()

    def forbids(self, game: Context, move: Move) -> Text | str | None:
        """Return a reason why ``game.player`` may not make a move, or ``None`` to let it be.

        The hook is called for passes, bids, contracts and friend calls. It is also called for each
        way to lead a card that can be led in several ways, such as a joker. To restrict which cards
        may be played, use :meth:`limits`.

        One rule's refusal is enough. If the refusals would leave the player no move, or no way to
        lead some card, they are all ignored.
        """
        return None

    def offers(self, game: Context) -> Iterable[Offer]:
        """Yield extra moves that ``game.player`` may make on their turn, in any phase."""
        return ()

    def ends_auction(self, over: bool, game: Context) -> bool:
        """Say whether the bid just made wins the auction at once, with no more turns.

        :param over: The answer so far. Before any rule changes it, it is true only if no higher bid
            is possible.
        """
        return over

    def after_all_pass(self, game: Context) -> Iterable[Effect]:
        """Yield effects when everybody has passed without a bid.

        Unless some rule yields :class:`NewAuction`, the game then ends as a redeal.
        """
        return ()

    def after_auction(self, game: Context) -> Iterable[Effect]:
        """Yield effects before the declarer, who is ``game.player``, takes the kitty."""
        return ()

    def after_contract(self, game: Context) -> Iterable[Effect]:
        """Yield effects once the declarer has stated the contract, before the discard."""
        return ()

    def discard_limits(self, game: Context) -> Iterable[Limit]:
        """Yield limits on the declarer's discard. :class:`Limit` says how they combine."""
        return ()

    def after_discard(self, game: Context) -> Iterable[Effect]:
        """Yield effects between the discard and the friend call."""
        return ()

    def friend_calls(self, game: Context) -> Iterable[FriendCall]:
        """Yield ways in which the declarer may name a friend.

        The declarer chooses among the calls of all rules. If no rule yields a call, the game has no
        friend call. The engine finds the friend for a call that names a card or a player. For a
        call with a ``word``, your rule must yield :class:`Befriend` from a later hook.
        """
        return ()

    def after_friend(self, game: Context) -> Iterable[Effect]:
        """Yield effects just before the first lead, whether or not a friend was called."""
        return ()

    def limits(self, game: Context) -> Iterable[Limit]:
        """Yield limits on the next card of ``game.trick``. :class:`Limit` says how they combine.

        Base the limits only on what every player knows, or :func:`~climbing_tricks.sample_state`
        cannot tell what a play shows about a hand.
        """
        return ()

    def after_play(self, play: PlayContext) -> Iterable[Effect]:
        """Yield the effects of a card being played.

        The context shows the card in the trick, which nobody has taken yet.
        """
        return ()

    def powerless(self, trick: Trick) -> Iterable[CardSet]:
        """Yield the special cards, jokers or the mighty, that lose their power in this trick.

        A powerless mighty is a plain card of its suit. During this hook ``trick.powerless`` is
        still empty.
        """
        return ()

    def ranking(self, ranking: Ranking, trick: Trick) -> Ranking:
        """Return the order in which cards win this trick, which may be unfinished.

        :param ranking: The order so far. Before any rule changes it, it has four tiers: the mighty,
            the jokers, the trump suit, and the suit that was led.
        """
        return ranking

    def after_trick(self, game: Context) -> Iterable[Effect]:
        """Yield effects once ``game.player`` has taken ``game.trick``."""
        return ()

    def before_score(self, game: Context) -> Iterable[Effect]:
        """Yield effects once every trick is taken or claimed, before the sides are disclosed."""
        return ()

    def tally(self, result: Result, game: Context) -> Result:
        """Return the result with this rule's changes, such as points moved to the defenders."""
        return result

    def base_stake(self, base: int, result: Result, game: Context) -> int:
        """Return the stake before multipliers. A result below 0 counts as 0.

        To replace the usual formula, set the rule's ``question`` to ``"win-formula"`` or
        ``"loss-formula"``.

        :param base: The stake so far, which is 1 before any rule changes it.
        """
        return base

    def multipliers(self, result: Result, game: Context) -> Iterable[float]:
        """Yield factors by which to multiply the stake, such as 2 to double it.

        The factors of all rules apply, and the resulting stake is rounded down. They change what
        every player pays or gets. To change one player's score, use :meth:`score`.
        """
        return ()

    def final_stake(self, stake: int, result: Result, game: Context) -> int:
        """Return the stake after its multipliers, with this rule's changes, such as a cap."""
        return stake

    def score(self, scores: tuple[int, ...], game: Context) -> tuple[int, ...]:
        """Return this game's scores, by player, with this rule's changes.

        The hook is called after a redeal too.

        :param scores: The scores so far. Before any rule changes them, they are each player's
            :attr:`Outcome.shares` times the stake.
        """
        return scores

    def after_game(self, game: Context) -> Iterable[Effect]:
        """Yield effects once ``game.outcome`` is fixed, which includes a redeal.

        Questions are not allowed. ``game.match`` does not include this game yet.
        """
        return ()

    def clues(self, view: View) -> Iterable[Clue]:
        """Yield what a player can deduce about hidden cards from their view, given this rule.

        Only :func:`~climbing_tricks.sample_state` calls this hook. Its samples are valid without
        clues, but it may be slow to find them.
        """
        return ()

    def next_opener(self, opener: int, game: Context) -> int:
        """Return who opens the next game's auction. ``game`` is the game that has just ended.

        :param opener: The answer so far. Before any rule changes it, it is the player after this
            game's opener or, after a redeal, the same opener.
        """
        return opener
