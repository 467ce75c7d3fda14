"""Following an ordinary move without replaying the game: guessed cards are swapped in place."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Final

from climbing_tricks._core.engine.flow import advance, is_legal, moves_at
from climbing_tricks._core.engine.log import History
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.following.facts import Facts, Trial, is_draw
from climbing_tricks._core.following.luck import Luck
from climbing_tricks._core.following.reading import Unseen, source_of, takes_cards
from climbing_tricks._core.following.stand_ins import (
    Places,
    hidden_places,
    keep,
    latest_events,
    swapped_into,
    with_places,
)
from climbing_tricks._core.play import position_of
from climbing_tricks._core.sampling.placing import deal_out, possibilities
from climbing_tricks._core.sampling.sample import find_state
from climbing_tricks._core.sampling.trail import Step, read_trail
from climbing_tricks._core.sampling.unmarked import seen_like
from climbing_tricks._core.values.errors import ClimbingTricksError, RuleError
from climbing_tricks._core.values.events import CardsMoved, CardsShown, LotsDrawn, MoveMade
from climbing_tricks._core.values.masks import Mask, indexes
from climbing_tricks._core.values.moves import Choice, M, Move
from climbing_tricks._core.view import View

_MOST_GUESSES: Final = 30


def follow_quickly(
    view: View[M], stand_ins: Sequence[Position], seen: Move | Unseen, facts: Facts, rng: Random
) -> View[M] | None:
    """Return the next view, or ``None`` if the move may be impossible or rest on a guess."""
    position = stand_ins[0]
    further = facts.stated & ~(seen.cards._mask if isinstance(seen, Move) else 0)
    if further and further & sum(hidden_places(position, view.player).values()):
        return None
    if isinstance(seen, Choice) and position.question is None:  # a rule offers it to some hands
        return None
    try:
        return _follow(view, stand_ins, seen, facts, rng)
    except (ClimbingTricksError, RuleError, LookupError):  # from cards that do not fit their past
        return None


def could_be_made(position: Position, viewer: int | None, move: Move) -> Position | None:
    """Return a position that holds a move's cards, if the move is legal with them or them alone."""
    places, source, cards = hidden_places(position, viewer), source_of(position), move.cards._mask
    if source not in places or not cards or not takes_cards(position, move):
        return position if is_legal(position, move) else None
    if not cards & ~places[source] and is_legal(position, move):
        return position
    places = swapped_into(places, source, cards)
    if cards & ~places[source]:
        return None
    holding = with_places(position, places)
    if position.question is not None:
        return holding if position.question.pick or is_legal(holding, move) else None
    if is_legal(holding, move) or is_legal(with_places(position, {source: cards}), move):
        return holding
    return None


def _follow(
    view: View[M], stand_ins: Sequence[Position], seen: Move | Unseen, facts: Facts, rng: Random
) -> View[M] | None:
    before, viewer = stand_ins[0], view.player
    if isinstance(seen, Unseen):
        move = seen.guess(before, rng) if seen.size and not seen.known else None
    else:
        move = seen
    if move is None:
        return None
    played = move.cards._mask if takes_cards(before, move) else 0
    named = 0 if isinstance(seen, Unseen) else move.cards._mask
    called, have_moved = _named_earlier(view, before) if played & named else (0, False)
    if called & played:
        if have_moved or called & ~played:
            return None
        if (found := _always_holding(view, before, played, rng)) is None:
            return None
        before, stand_ins = found, [found]
    if not move.cards and before.question is None and not is_legal(before, move):
        before = _with_no_choice(view, before, move, rng)
    if (holding := could_be_made(before, viewer, move)) is None:
        return None
    places = hidden_places(holding, viewer)
    wanted = dict.fromkeys(range(len(before.draws), len(before.draws) + 12), facts.stated)
    after = advance(holding, move, Luck(rng, facts, wanted))
    trial = Trial(places, before.still_playing(), after, latest_events(after, viewer), named)
    if not _is_plain(trial, seen, facts) or not facts.fit(trial):
        return None
    following = seen_like(view, after)
    if isinstance(following.history, History):
        following.history._events = (*view.history, *trial.events)  # saves working them out anew
    if holding is not before and not _redeal(following, trial, before, move, rng):
        return None
    others = []
    for at, shuffled in enumerate(_shuffles(places, played, named & ~played, len(stand_ins))):
        other = stand_ins[at % len(stand_ins)].copy()
        for zone, cards in shuffled.items():
            other.put(zone, cards)
        others.append(advance(other, move, Luck(rng, facts, wanted)))
        if not _looks_the_same(others[-1], trial, viewer):
            return None
    keep(following, (after, *others))
    return following


def _is_plain(trial: Trial, seen: Move | Unseen, facts: Facts) -> bool:
    """Say whether a move showed no unstated luck, and no card whose place was in doubt."""
    after, made = trial.after, trial.events[0]
    if sum([type(event) is LotsDrawn for event in trial.events]) > len(facts.lots):
        return False
    if any(map(is_draw, facts.unstated(trial))):
        return False
    if isinstance(seen, Unseen) and isinstance(made, MoveMade) and made.move is not None:
        return False
    others = [cards for there in trial.places.values() if (cards := there & ~trial.named)]
    hidden = 0 if len(others) == 1 and after.turn is None else sum(others)
    shown = [event.cards for event in trial.events if isinstance(event, CardsMoved | CardsShown)]
    return not any(cards and cards._mask & hidden for cards in shown)


def _named_earlier(view: View[M], position: Position) -> tuple[Mask, bool]:
    """Return the hidden cards that a move has named, as a friend call does, and if any have moved.

    Who held one at the time may have had consequences, which swapping it in place would miss.
    """
    named, latest, have_moved, play = 0, 0, False, position.engine.game.play_type
    hidden = sum(hidden_places(position, view.player).values())
    for event in view.history:
        if type(event) is MoveMade and type(event.move) is not play:
            named |= latest
            latest = 0 if event.move is None else event.move.cards._mask & hidden
        elif type(event) is CardsShown and event.cards:
            latest &= ~event.cards._mask
        elif type(event) is CardsMoved:
            latest = 0 if event.picked_by == "player" else latest
            have_moved |= bool(named | latest) and event.cards is None
    return named | latest, have_moved


def _always_holding(view: View[M], position: Position, cards: Mask, rng: Random) -> Position | None:
    """Return a game in which the next mover came by some cards as the rules would have it."""
    trail = read_trail(view, position.engine)
    trail.steps.append(Step("holds", source_of(position), cards))
    state = find_state(view, position.engine, trail, rng)
    return None if state is None else position_of(state)


def _with_no_choice(view: View[M], position: Position, move: Move, rng: Random) -> Position:
    """Guess again, until the mover has none of the plays that a rule may put before a pass."""
    engine, mover, guess = position.engine, source_of(position), position
    trail, zones = read_trail(view, engine), hidden_places(position, view.player)
    for _ in range(_MOST_GUESSES):
        plays = [other.cards._mask for other in islice(moves_at(guess), 50) if other.cards]
        if not (lacked := sum({1 << rng.choice(indexes(cards)) for cards in plays})):
            break
        trail.steps.append(Step("lacks", mover, lacked))
        possible = possibilities(trail, engine.deck, ())
        if possible is None or (placed := deal_out(possible, engine.deck, rng)) is None:
            trail.steps.pop()
            continue
        guess = with_places(position, {zone: placed[zone] for zone in zones})
        if is_legal(guess, move):
            return guess
    return position


def _redeal(view: View[M], trial: Trial, before: Position, move: Move, rng: Random) -> bool:
    """Give a trial hidden cards that fit its view, and say if its move is legal with those."""
    after, engine = trial.after, before.engine
    possible = possibilities(read_trail(view, engine), engine.deck, ())
    if possible is None or (placed := deal_out(possible, engine.deck, rng)) is None:
        return False
    # Each new card takes the place of an old one, before the move as well as after it.
    earlier = dict(trial.places)
    for zone, cards in hidden_places(after, view.player).items():
        if guessed := cards & ~trial.named:
            if guessed & ~earlier.get(zone, 0):
                return False
            earlier[zone] = earlier[zone] & ~guessed | placed[zone] & ~trial.named
        after.put(zone, placed[zone])
    if after.turn not in (view.player, None):
        after.moves = with_places(after, {}).moves  # any that were listed are for other cards
    return is_legal(with_places(before, earlier), move)


def _shuffles(places: Places, played: Mask, named: Mask, least: int) -> Iterator[Places]:
    """Yield other guesses, in which each hand in turn has each hidden card.

    The ``played`` cards stay put, and the ``named`` ones visit even the smallest zone.
    """
    zones = [*places]
    cards = [1 << index for zone in zones for index in indexes(places[zone] & ~played)]
    rounds = max(len(zones) if named else len(zones) - 1, least if least > 1 else 0)
    for turn in range(1, rounds + 1):
        start = turn * len(cards) // len(zones) % max(len(cards), 1) if zones else 0
        pack, shuffled = cards[start:] + cards[:start], {}
        for zone in zones:
            size = (places[zone] & ~played).bit_count()
            shuffled[zone], pack = sum(pack[:size]) | places[zone] & played, pack[size:]
        yield swapped_into(shuffled, zones[turn % len(zones)], named) if zones else shuffled


def _looks_the_same(other: Position, trial: Trial, viewer: int | None) -> bool:
    after = trial.after
    return (
        (other.turn, other.outcome) == (after.turn, after.outcome)
        and all(other.memory[rule] == after.memory[rule] for rule in after.engine.public_memory)
        and latest_events(other, viewer) == trial.events
    )
