"""Whether rules can step in during the tricks, and what they will make of the points at the end."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple, NoReturn, cast

import attrs

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks._core.cache.edits import is_built_in
from climbing_tricks._core.rules.hooks import Hook, collect, fold, gather
from climbing_tricks.analysis._internals.mighty_probe import Foresight, LazyTuple, Lookahead
from climbing_tricks.analysis._internals.mighty_rulings import Untabled, from_places, leads_of
from climbing_tricks.mighty._engine import ending
from climbing_tricks.mighty._engine.records import terms_of
from climbing_tricks.mighty._model.names import DISCARD


class Ending(NamedTuple):
    """What it means that one player takes the last trick."""

    joins: bool
    """Whether that makes the player a friend."""
    extra: int
    """What the rules add to the points of the declarer's side."""
    needed: int
    """The points that make the contract."""


@attrs.frozen
class Claims:
    """Asks the rules whether a leader may take the rest, which only the very cards can tell."""

    _hooks: tuple[Hook, ...]
    _cards: int
    """The mask of all the cards that have been played or will be."""
    _discard: ct.CardSet
    _last: int
    _probe: Lookahead = attrs.field(eq=False)

    def __call__(self, seat: int, hand: int, live: int, left: int) -> bool:
        """Say whether a seat may claim. ``live`` are the cards of all hands."""
        probe, player = self._probe, _fact(self._probe, "active")[seat]
        game = mighty.Context(probe.as_position(), player)

        def trick() -> mighty.Trick:
            terms = terms_of(game.contract.trump, self._last - left + 1, True, None, 0)
            return probe.trick_with(terms, None)

        def claims() -> bool | None:
            offers = [cast(ct.Offer, offer) for _, offer in collect(self._hooks, game)]
            effects = [_that_matter(probe, one.then(game, one.move)) for one in offers]
            return bool(offers) if all(e == [mighty.TakeRest(player)] for e in effects) else None

        probe.moment = {
            "trick": trick,
            "cards": lambda zone: from_places(hand) if zone == player else probe.refuse(zone),
            "played": lambda: self._cards & ~from_places(live)._mask,
            "table": lambda: 0,
        }
        if (answer := probe.attempt(claims)) is None:
            raise Untabled
        return answer


def claims_in(foresight: Foresight, state: mighty.State, numbers: range) -> Claims | None:
    """Make sure that the tricks of these numbers hold only plays and claims, and return the claims.

    No probe can show that a hook which reads the hands offers nothing but claims. So that is taken
    on trust, and only from the library's own rules.

    :raises Untabled: If a rule may offer any other move, or yield an effect that matters.
    """
    position, claiming = state._position, []
    for stage, hook, sizes in foresight.ask(state, _hooks_in_play):
        if not foresight.ask(state, _is_quiet, stage, hook, numbers[0], sizes):
            if 0 not in sizes or not is_built_in(type(position.engine.by_id[hook.rule])):
                raise Untabled
            claiming.append(hook)
    if not claiming:
        return None
    cards = position.played | position.table | sum(map(position.hand, position.active))
    discard = position.card_set(DISCARD)
    return Claims(tuple(claiming), cards, discard, numbers[-1], Lookahead(position))


def endings(foresight: Foresight, state: mighty.State, left: int) -> tuple[Ending, ...]:
    """Return the ending for each player in the game, when so many tricks are left.

    :raises Untabled: If the points at the end depend on more.
    """
    position = state._position
    sizes = len(position.tricks), len(position.tricks) + left
    found = foresight.ask(state, _endings, ending.result_of(position, 0), *sizes)
    if found is None:
        raise Untabled
    return found


def _hooks_in_play(probe: Lookahead) -> list[tuple[str, Hook, range]]:
    """Return each hook that runs during the tricks, with how many cards the trick can then have."""
    seats = len(_fact(probe, "active"))
    stages = [
        ("after_trick", range(seats, seats + 1)),
        ("after_play", range(1, seats + 1)),
        ("offers", range(1, seats)),
        ("offers", range(1)),
    ]
    rules = probe.engine.rules
    return [(name, hook, sizes) for name, sizes in stages for hook in gather(rules, name)]


def _is_quiet(probe: Lookahead, stage: str, hook: Hook, number: int, sizes: range) -> bool:
    """Say whether a hook of some stage changes nothing in any trick from that number on."""

    def answers() -> list[object]:
        player = probe.guess("player", _fact(probe, "active"))
        game = mighty.Context(probe.as_position(), player)
        if stage == "after_play":
            game = mighty.PlayContext(game._position, player, probe.guess("move", leads))
        return _that_matter(probe, [effect for _, effect in collect([hook], game)])

    leads = leads_of(probe)
    probe.moment = {
        "trick": partial(_AnyTrick._knowing, probe),
        "trick field": partial(_trick_field, probe, number, sizes, leads),
    }
    return all(found == [] for found in probe.cases(answers))


def _that_matter(probe: Lookahead, effects: Iterable[object] | None) -> list[object]:
    """Return some effects, but for those that only tell the players something."""
    return [
        effect
        for effect in effects or ()
        if not isinstance(effect, ct.Announce | ct.ShowCards | ct.TurnFaceUp)
        if not (isinstance(effect, mighty.Befriend) and effect.player in _side(probe))
    ]


def _endings(
    probe: Lookahead, result: mighty.Result, done: int, total: int
) -> tuple[Ending, ...] | None:
    ending_after = partial(_ending, probe, result, done, total)
    found = [probe.certain(partial(ending_after, last)) for last in _fact(probe, "active")]
    return None if None in found else tuple(filter(None, found))


def _ending(
    probe: Lookahead, result: mighty.Result, done: int, total: int, last: int
) -> Ending | None:
    """Return the ending after ``last`` takes the last trick, if it is the same for any points."""

    def winner(at: int) -> int:
        return last if at == total - 1 else probe.refuse(at)

    probe.moment = {
        "phase": lambda: "score",
        "winners": partial(LazyTuple, winner, lambda: total),
        "tricks": partial(
            LazyTuple, probe.refuse, partial(probe.guess, "", range(done, total + 1))
        ),
    }
    game = _AtTheEnd(probe.as_position(), None)
    answers = collect(gather(probe.engine.rules, "before_score"), game)
    effects = _that_matter(probe, [effect for _, effect in answers])
    if any(not isinstance(one, mighty.Befriend) or one.player != last for one in effects):
        return None
    if effects:
        friends = tuple(sorted({*result.friends, last}))
        defenders = tuple([player for player in result.defenders if player != last])
        result = attrs.evolve(result, friends=friends, defenders=defenders)
    result = attrs.evolve(result, alone=result.alone and not result.friends)
    probe.moment = {**probe.moment, "sides.friends": lambda: result.friends}
    found = set()
    for points in range(result.total + 1 if probe.engine.tally else 1):
        tallied = fold(probe.engine.tally, attrs.evolve(result, points=points), game)
        found.add(Ending(bool(effects), tallied.points - points, tallied.needed))
    return found.pop() if len(found) == 1 else None


class _AtTheEnd(mighty.Context):
    """The game after its last trick."""

    __slots__ = ()

    @property
    def tricks(self) -> tuple[mighty.Trick, ...]:
        """The tricks that were played out, of which only the number can be guessed."""
        return cast("tuple[mighty.Trick, ...]", self._position.tricks)


class _AnyTrick(mighty.Trick):
    """A trick whose fields are guessed as they are read."""

    __slots__ = ()
    _probe: Lookahead

    def __getattr__(self, name: str) -> object:
        return self._probe.fact("trick field", name)

    @property
    def cards(self) -> ct.CardSet:
        """The cards played so far."""
        return cast(ct.CardSet, _AnyCards(self._probe, self._probe.engine.setup.deck))


class _AnyCards:
    """Some of the cards ``among`` a set. All that can be guessed is whether there are any."""

    def __init__(self, probe: Lookahead, among: ct.CardSet) -> None:
        self._probe, self._among = probe, among

    def __and__(self, other: ct.CardSet) -> _AnyCards:
        return _AnyCards(self._probe, self._among & other)

    __rand__ = __and__

    def __bool__(self) -> bool:
        return self._probe.guess(self._among, (False, True))

    def __getattr__(self, *name: object) -> NoReturn:
        self._probe.refuse("cards")

    __eq__ = __hash__ = __iter__ = __len__ = __repr__ = __getattr__

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        self._probe.refuse("cards")


def _trick_field(
    probe: Lookahead, first: int, sizes: range, leads: Sequence[mighty.Play], name: str
) -> object:
    """Guess a field of a trick. Some of the tricks so made cannot occur, which does no harm."""
    setup, active = probe.engine.setup, _fact(probe, "active")
    match name:
        case "number" | "remaining":
            number = probe.guess("number", range(first, setup.tricks + 1))
            return number if name == "number" else setup.tricks - number
        case "trump" | "mighty":
            trump = cast(mighty.Contract, probe.fact("contract")).trump
            return trump if name == "trump" else setup.mighty_for(trump)
        case "is_lead":
            return probe.guess("size", sizes) == 0
        case "suit":
            return probe.guess(name, (None, *ct.Suit))
        case "players":
            return probe.in_turn(probe.guess(name, active))
        case "plays":
            return LazyTuple(lambda at: probe.guess(at, leads), lambda: probe.guess("size", sizes))
    return probe.refuse(name)


def _side(probe: Lookahead) -> tuple[object, ...]:
    return probe.fact("declarer"), *_fact(probe, "sides.friends")


def _fact(probe: Lookahead, name: str) -> tuple[int, ...]:
    return cast("tuple[int, ...]", probe.fact(name))
