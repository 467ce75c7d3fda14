"""The table of a rule set's actions, and the path of actions that each move is.

The order of everything here is part of the encoding's version.
"""

from __future__ import annotations

import string
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, islice
from typing import Final, TypeAlias, TypeVar

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.encoding import _internals
from climbing_tricks.encoding._positions.choices import Ids, cards_at

M = TypeVar("M", bound=ct.Move)

T = TypeVar("T")
Path: TypeAlias = tuple[int, ...]

_SEATS: Final = 12
_NUMBERS: Final = range(21)
_VERBS: Final = ("choose", "give", "discard", "name", "show", "kill", "friend")
_LETTERS: Final = string.ascii_lowercase + string.digits + " -+="
_MOST_PLAYS: Final = 10_000
"""A shape with more plays than this in one suit is played in steps."""
FRIEND_WORDS: Final = ("none", "first-trick", "last-trick")


class Actions:
    """The ids of one rule set: first the steps that every rule set has, then its whole moves."""

    def __init__(self, rules: ct.RuleSet[M], sample: ct.View[M]) -> None:
        self.names: list[str] = []
        self._add("pick {}", ct.ALL_CARDS)  # first, so that a card's id is its index
        self._ranks = self._add("pick rank {}", ct.Rank)
        self._seats = self._add("pick seat +{}", range(_SEATS))
        self._numbers = self._add("pick number {}", _NUMBERS)
        first = len(self.names)
        self._verbs = self._add("{} ...", _VERBS)
        self._letters = self._add("letter {!r}", _LETTERS)
        self.done: int = self._add("{}", ["done"])["done"]
        self._wording = set(range(first, len(self.names)))
        self.shapes: dict[str, int] = {}
        """The first step of each shape that is played in steps."""
        self._stand_ins: dict[daifugo.StandIn, int] = {}
        self._friends: dict[int, int] = {}
        self.shape_names: list[str] = ["group"]

        whole: Iterable[ct.Move]
        if isinstance(sample, mighty.View):
            self.steps = len(self.names)
            whole = _mighty_moves(sample.setup)
            self._friends = self._add("friend seat +{}", range(len(sample.seating)))
        else:
            ours = [rule for rule in rules if isinstance(rule, daifugo.Rule)]
            whole = self._daifugo_moves(ours, len(sample.seating))
            self.steps = len(self.names)
        self.ids: dict[ct.Move, int] = {}
        used = set(self.names)
        for move in dict.fromkeys((ct.ACCEPT, ct.DECLINE, *whole)):
            name = str(move)
            if name in used and isinstance(move, daifugo.Play):
                name += f" ({move.shape})"
            used.add(name)
            self.ids[move] = len(self.names)
            self.names.append(name)
        plays = [move for move in self.ids if isinstance(move, daifugo.Play)]
        self.also_whole = [play for play in plays if play.shape in self.shapes]
        """The plays that have ids though their shape goes in steps, since another joined it."""
        self.met = Ids(self.ids)

    def is_wording(self, action: int) -> bool:
        """Say whether a step only words a move, so that it is left out where there is no other."""
        return action in self._wording

    def cards(self, cards: ct.CardSet) -> Path:
        """Return the steps that pick these cards."""
        return _internals.indexes_of(cards)

    def picked_by(self, steps: Path) -> ct.CardSet:
        """Return the cards that some steps pick."""
        return cards_at(steps)

    def path(self, move: ct.Move, ring: Sequence[int]) -> Path | None:
        """Return a move's actions, if it has any. ``ring`` is the seating from the mover on."""
        if (whole := self.ids.get(move)) is not None:
            return (whole,)
        if isinstance(move, daifugo.Play) and move.shape in self.shapes:
            declared = [self._stand_ins[stand_in] for stand_in in move.stand_ins]
            return (self.shapes[move.shape], *self.cards(move.cards), *declared, self.done)
        if isinstance(move, mighty.Discard):
            move = ct.Choice("discard", move.cards)
        elif isinstance(move, mighty.FriendCall):
            if move.player in ring and not move.cards and move.word is None:
                return (self._friends[ring.index(move.player)],)
            move = ct.Choice("friend", move.cards, player=move.player, word=move.word)
        if isinstance(move, ct.Choice) and move.player in (None, *ring):
            return self._choice(move, ring)
        text = str(move).lower()
        return (*self._spelt(text), self.done) if set(text) <= set(_LETTERS) else None

    def _choice(self, move: ct.Choice, ring: Sequence[int]) -> Path:
        path = [self._verbs[move.verb]] if move.verb in self._verbs else self._spelt(move.verb)
        if move.word is not None:
            path += self._spelt(f" {move.word}")
        path += [self._ranks[rank] for rank in move.ranks]
        path += self.cards(move.cards)
        if move.player is not None:
            path.append(self._seats[ring.index(move.player)])
        if move.number in self._numbers:
            path.append(self._numbers[move.number])
        elif move.number is not None:
            path += self._spelt(f"={move.number}")
        return (*path, self.done)

    def _spelt(self, text: str) -> list[int]:
        return [self._letters[letter] for letter in text]

    def _add(self, name: str, things: Iterable[T]) -> dict[T, int]:
        ids = {thing: action for action, thing in enumerate(things, len(self.names))}
        self.names += [name.format(thing) for thing in ids]
        return ids

    def _daifugo_moves(self, rules: Sequence[daifugo.Rule], players: int) -> list[ct.Move]:
        """List the whole moves, and add steps for the shapes that have too many."""
        setup = daifugo.Setup(players=players)
        for rule in rules:
            setup = rule.configure(setup)
        moves: list[ct.Move] = [daifugo.PASS, *_groups(setup)]
        shapes = [shape for rule in rules for shape in rule.shapes(setup) or ()]
        for shape in shapes:
            self.shape_names.append(shape.name)
            if (plays := _all_plays(shape, setup.deck)) is not None:
                moves += plays
            else:
                self.shapes |= self._add("play {} ...", [shape.name])
        if self.shapes:
            self._wording.update(self.shapes.values())
            slots = [daifugo.StandIn(step, suit) for step in range(-1, 14) for suit in ct.Suit]
            self._stand_ins = self._add("joker as {}", slots)
        return moves


def _groups(setup: daifugo.Setup) -> Iterator[daifugo.Play]:
    jokers = setup.deck.jokers
    for size in range(1, min(setup.largest_group, 6) + 1):
        for rank, naturals in setup.deck.by_rank().items():
            for cards in (naturals | jokers).combinations(size):
                wild = len(cards.jokers) if setup.jokers_declare_suits and size <= 4 else 0
                for declared in combinations(rank.cards - cards, wild) if cards.naturals else ():
                    yield daifugo.Play(cards, stand_ins=declared)
        yield from map(daifugo.Play, jokers.combinations(size))


def _all_plays(shape: daifugo.Shape, deck: ct.CardSet) -> list[daifugo.Play] | None:
    """List a shape of one suit. One that mixes suits can have millions of plays."""
    plays: set[daifugo.Play] = set()
    for form in {shape, shape.when_reversed()}:
        if not form.is_one_suit:
            return None
        for suit in ct.Suit:
            found = [*islice(form.plays(deck & (suit.cards | ct.JOKERS)) or (), _MOST_PLAYS + 1)]
            if len(found) > _MOST_PLAYS:
                return None
            plays.update(play for play in found if play.cards.naturals)
    return sorted(plays, key=lambda play: (play.size, play.low, str(play)))


def _mighty_moves(setup: mighty.Setup) -> Iterator[ct.Move]:
    yield mighty.PASS
    yield from (ct.Choice("misdeal"), ct.Choice("claim"))
    yield from (ct.Choice("keep", word="shown"), ct.Choice("keep", word="hidden"))
    yield from map(mighty.Play, setup.deck)
    yield from (mighty.Play(joker, suit) for joker in setup.deck.jokers for suit in ct.Suit)
    yield from (mighty.Play(card, call=True) for _, *callers in setup.callers for card in callers)
    yield from (mighty.FriendCall(word=word) for word in FRIEND_WORDS)
    yield from map(mighty.FriendCall, setup.deck.combinations(1))
    # A rule may lower the lowest bid during a game, so the numbers start from 1.
    for kind in (mighty.Bid, mighty.Contract):
        for number in range(1, setup.highest_bid + 1):
            yield from (kind(number, trump) for trump in setup.trumps)
