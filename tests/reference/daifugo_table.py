"""Which plays of Daifugō may go on the table, written with no help from the library.

The table is told of each play, pass and clear. It keeps the order and the locks for itself.
"""

from tests.reference.daifugo_plays import RANKS, every_play

PASS = frozenset(["pass"])


class Table:
    def __init__(self, rules, players):
        self.rules = rules
        self.players = players
        self.revolution = False
        self.no_more_revolutions = False
        self.clear()

    def clear(self):
        self.trick = []
        self.eleven_back = False
        self.locked_suits = []
        self.shared_suits = set()
        self.number_lock = False
        self.full_lock = False
        self.must_match = False

    @property
    def up(self):
        """The step from a rank to the next stronger one."""
        return -1 if self.revolution != self.eleven_back else 1

    def option(self, rule, name):
        return self.rules.get(rule, {}).get(name)

    def legal(self, hand):
        """Map each legal move's words to its play, or to None for the pass."""
        plays = every_play(hand, self.rules, self.players, self.up < 0)
        if not self.trick:
            return {play.words: play for play in plays}
        return {PASS: None} | {play.words: play for play in plays if self.answers(play)}

    def answers(self, play):
        top = self.trick[-1]
        if self.goes_through_locks(play, top):
            return True
        if self.must_match and not is_equal(play, top):
            return False
        return (self.beats(play, top) or self.is_let_in(play, top)) and self.fits_locks(play, top)

    def beats(self, play, top):
        if play.shape != top.shape:
            return False
        mine = [rank * self.up for rank in play.ranks] or [100]
        theirs = [rank * self.up for rank in top.ranks] or [100]
        if "escalation" in self.rules and len(play.cards) > len(top.cards):
            return mine[0] >= theirs[0]
        if len(play.cards) != len(top.cards):
            return False
        if play.shape == "sequence" and not self.option("sequences", "overlap"):
            return min(mine) > max(theirs)
        return min(mine) > min(theirs)

    def goes_through_locks(self, play, top):
        if "spade-three-return" in self.rules and len(top.cards) == 1 and top.jokers:
            card = self.option("spade-three-return", "in_revolution") if self.revolution else "3S"
            if play.cards == (card,):
                return True
        on_triple = top.shape == "group" and len(top.cards) == 3
        if self.is_group_of("sandstorm", play, 3):
            return on_triple or not self.option("sandstorm", "on_triples_only")
        return self.option("twos-clear", "also") == "one-on-anything" and self.is_twos(play, 1)

    def is_let_in(self, play, top):
        if "equal-play" in self.rules and is_equal(play, top):
            return True
        is_one_down = play.suits == top.suits and self.gap(top, play) == -1
        if "down-number" in self.rules and len(play.cards) == len(top.cards) == 1 and is_one_down:
            return True
        if self.option("twos-clear", "also") == "one-fewer" and top.shape == "group":
            return self.is_twos(play, len(top.cards) - 1)
        return False

    def is_twos(self, play, size):
        moved = self.revolution and self.option("twos-clear", "follows_revolution")
        return self.is_group_of("twos-clear", play, size, "3" if moved else "2")

    def is_group_of(self, rule, play, size, ranks=None):
        if rule not in self.rules or play.shape != "group" or len(play.cards) != size:
            return False
        return self.count(rule, play, ranks) == size > 0

    def count(self, rule, play, ranks=None):
        """Count the cards of a play that trigger a rule."""
        options = self.rules[rule]
        if play.shape != "group" and not options.get("in_sequences"):
            return 0
        if options["jokers_count"]:
            faces = [RANKS[rank] for rank in play.ranks if 0 <= rank < len(RANKS)]
        else:
            faces = [card[0] for card in play.naturals]
        return sum(face in (ranks or options["ranks"]) for face in faces)

    def gap(self, top, play):
        """How many ranks stronger than the top a play is; None if either has no rank."""
        return (play.ranks[0] - top.ranks[0]) * self.up if play.ranks and top.ranks else None

    def fits_locks(self, play, top):
        if not play.naturals:
            return not self.number_lock or self.option("number-lock", "jokers_fit")
        is_stepping = self.number_lock or self.full_lock
        if play.is_mixed:
            return not (is_stepping or self.locked_suits or self.shared_suits)
        if is_stepping and self.gap(top, play) != 1:
            return False
        if not includes(play, self.shared_suits):
            return False
        if play.shape == "sequence":
            return all(play.suits == suits for suits in self.locked_suits)
        # Twos may be fewer than the locked suits, and an escalation more.
        return all(play.suits <= suits or includes(play, suits) for suits in self.locked_suits)

    def play(self, play):
        self.must_match = False
        if play is None:
            return
        if self.trick:
            top = self.trick[-1]
            self.lock(play, top)
            self.must_match = self.option("equal-play", "then") == "must-match"
            self.must_match &= is_equal(play, top)
        self.trick.append(play)
        self.turn_over(play)

    def lock(self, play, top):
        if play.is_mixed or top.is_mixed or not play.naturals or not top.naturals:
            return
        are_groups = play.shape == top.shape == "group"
        no_jokers = not play.jokers and not top.jokers
        is_step = self.gap(top, play) == 1
        if "suit-lock" in self.rules:
            needed = self.option("suit-lock", "plays")
            run = [*self.trick, play][-needed:]
            may_start = self.option("suit-lock", "joker_starts") or not any(p.jokers for p in run)
            same = all(p.suits == play.suits and not p.is_mixed for p in run)
            if len(run) == needed and may_start and same:
                self.locked_suits.append(play.suits)
        if "number-lock" in self.rules and is_step:
            self.number_lock |= are_groups or self.option("number-lock", "in_sequences")
        if not are_groups or not no_jokers:
            return
        if "full-lock" in self.rules and is_step and play.suits == top.suits:
            self.full_lock = True
            self.locked_suits.append(play.suits)
        may_grow = not self.shared_suits or self.option("partial-lock", "widens")
        if "partial-lock" in self.rules and len(top.cards) > 1 and may_grow:
            self.shared_suits |= play.suits & top.suits

    def turn_over(self, play):
        if self.revolts(play) and not self.no_more_revolutions:
            self.revolution = not self.revolution
        self.no_more_revolutions |= self.is_group_of("omen", play, 3)
        if "eleven-back" in self.rules and (jacks := self.count("eleven-back", play)):
            mode = self.option("eleven-back", "mode")
            if mode == "stays-on":
                self.eleven_back = True
            elif mode == "toggles" or jacks % 2:
                self.eleven_back = not self.eleven_back

    def revolts(self, play):
        size = len(play.cards)
        if play.shape == "emperor":
            return True
        if play.shape == "sequence":
            return size >= (self.option("sequence-revolution", "length") or 100)
        if self.is_group_of("coup", play, 3) or self.is_group_of("omen", play, 3):
            return True
        if not self.option("revolution", "with_jokers"):
            size = len(play.naturals)
        return size >= (self.option("revolution", "size") or 100)


def is_equal(play, top):
    return (play.shape, len(play.cards), play.ranks) == (top.shape, len(top.cards), top.ranks)


def includes(group, suits):
    """Whether a group covers the suits, with each joker that declares nothing filling in one."""
    return len(suits - group.suits) <= len(group.jokers) - len(group.declared)
