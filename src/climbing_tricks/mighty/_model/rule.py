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
    """A rule of Mighty. Override the hooks that it needs, which are listed in a game's order.

    A hook that *folds* gets the answer of the rules before it and returns its own. The effects of
    a stage are carried out in the order of the rules, except that :class:`Redeal`, then
    :class:`TakeRest`, then :class:`NewAuction` cancels the others of these and every waiting step.
    """

    _game = "mighty"
    _declares_hooks = True

    def configure(self, setup: Setup) -> Setup:
        """Change the fixed terms, once for each number of players. Folds.

        Raise :class:`~climbing_tricks.SetupError` to refuse that number.
        """
        return setup

    def before_deal(self, game: Context) -> Iterable[Effect]:
        """Yield effects before any card is dealt. Nobody can be asked yet."""
        return ()

    def weak_hand(self, game: Context) -> bool:
        """Say whether ``game.hand`` qualifies for a misdeal. One yes is enough.

        It runs when a rule asks :meth:`Context.is_weak`.
        """
        return False

    def rejects_deal(self, game: Context) -> bool:
        """Say whether to shuffle again, before anybody sees the deal. One yes is enough.

        It does not run on given hands, and the hundredth shuffle stands.
        """
        return False

    def after_deal(self, game: Context) -> Iterable[Effect]:
        """Yield effects between the deal and the auction."""
        return ()

    def bid_rank(self, rank: int, bid: Bid) -> int:
        """Give a bid's place in the auction, where a new bid must rank higher. Folds.

        It starts as twice the number, plus one for no-trump.
        """
        return rank

    def allows(self, game: Context) -> Iterable[Bid | Contract | Play]:
        """Yield further bids, contracts or ways to lead a card, as ``game.phase`` needs. All count.

        A bid must still outrank the last, and a card must be held and within the :meth:`limits`.
        """
        return ()

    def forbids(self, game: Context, move: Move) -> Text | str | None:
        """Give a reason why ``game.player`` may not make a move. One reason is enough.

        It is asked about passes, bids, contracts, friend calls, and the ways to lead a card that
        has several. Reasons that leave no move, or no way to lead a card, are all set aside.
        Which cards may be played is for :meth:`limits` to say.
        """
        return None

    def offers(self, game: Context) -> Iterable[Offer]:
        """Yield extra moves for an ordinary turn of ``game.player``, in any phase. All count."""
        return ()

    def ends_auction(self, over: bool, game: Context) -> bool:
        """Say whether the bid just made wins at once. Folds, from whether none could beat it."""
        return over

    def after_all_pass(self, game: Context) -> Iterable[Effect]:
        """Yield effects when an auction has had no bid. Without a new auction it is a redeal."""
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
        """Yield calls that the declarer may make. All count; with none there is no call.

        The engine finds the friend of a card or a seat. For a word, yield :class:`Befriend` from a
        later hook.
        """
        return ()

    def after_friend(self, game: Context) -> Iterable[Effect]:
        """Yield effects just before the first lead, whether or not a friend was called."""
        return ()

    def limits(self, game: Context) -> Iterable[Limit]:
        """Yield limits on the next card of ``game.trick``. :class:`Limit` says how they combine.

        Read only what everybody knows, so that hidden hands can be sampled.
        """
        return ()

    def after_play(self, play: PlayContext) -> Iterable[Effect]:
        """Yield what a card causes. The context shows it in the trick, which is not yet taken."""
        return ()

    def powerless(self, trick: Trick) -> Iterable[CardSet]:
        """Yield jokers or the mighty that have no power in a trick. All count.

        A powerless mighty is a plain card of its suit. Here ``trick.powerless`` is still empty.
        """
        return ()

    def ranking(self, ranking: Ranking, trick: Trick) -> Ranking:
        """Change which card wins a trick, which may be unfinished. Folds.

        It starts as four tiers: the mighty, the jokers, the trump suit and the suit to follow.
        """
        return ranking

    def after_trick(self, game: Context) -> Iterable[Effect]:
        """Yield effects once ``game.player`` has taken ``game.trick``."""
        return ()

    def before_score(self, game: Context) -> Iterable[Effect]:
        """Yield effects once every trick is taken or claimed, before the sides are disclosed."""
        return ()

    def tally(self, result: Result, game: Context) -> Result:
        """Change the facts that the game is scored on, such as whose the discard is. Folds."""
        return result

    def base_stake(self, base: int, result: Result, game: Context) -> int:
        """Give the stake before multipliers. Folds, from 1; less than 0 counts as 0.

        To replace the usual formula, set ``question`` to ``"win-formula"`` or ``"loss-formula"``.
        """
        return base

    def multipliers(self, result: Result, game: Context) -> Iterable[float]:
        """Yield factors of the stake. All are multiplied, and the product is rounded down.

        They change what everybody pays or gets. For one player's score, use :meth:`score`.
        """
        return ()

    def final_stake(self, stake: int, result: Result, game: Context) -> int:
        """Change the multiplied stake, as a cap does. Folds."""
        return stake

    def score(self, scores: tuple[int, ...], game: Context) -> tuple[int, ...]:
        """Change each player's score, after a redeal too. Folds, from the usual settlement."""
        return scores

    def after_game(self, game: Context) -> Iterable[Effect]:
        """Yield effects once ``game.outcome`` is fixed, after a redeal too. Nobody can be asked.

        ``game.match`` does not count this game yet.
        """
        return ()

    def clues(self, view: View) -> Iterable[Clue]:
        """Yield what a view's history shows about hidden cards under this rule. All count.

        Only :func:`~climbing_tricks.sample_state` asks. It is right without them, but may be slow.
        """
        return ()

    def next_opener(self, opener: int, game: Context) -> int:
        """Say who opens after this finished game, when the next is dealt. Folds.

        It starts as the next seat, or after a redeal the same one.
        """
        return opener
