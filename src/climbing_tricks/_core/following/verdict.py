"""From trials to the one view that they agree on, or to a question about what they do not."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Final, TypeVar

from climbing_tricks._core.following.facts import Facts, Trial, is_draw
from climbing_tricks._core.following.told import is_tellable, words_for
from climbing_tricks._core.values.errors import MissingFactError
from climbing_tricks._core.values.events import CardsMoved, CardsShown, Event, LotsDrawn, MoveMade
from climbing_tricks._core.values.text import Text, phrase
from climbing_tricks._core.values.zones import Zone

T = TypeVar("T")
_MOST_EXAMPLES: Final = 3
_MOST_ROUNDS: Final = 10
_TELLING: Final = 6
"""This many trials show what is in doubt."""


def agreeing(
    found: Iterable[Trial | None], facts: Facts, enough: int, viewer: int | None
) -> list[Trial]:
    """Return trials with one outcome: ``enough`` of them if possible, or none if none fits.

    :raises MissingFactError: If the facts leave several outcomes open.
    """
    fitting: list[Trial] = []
    for trial in filter(None, found):
        fitting.append(trial)
        is_open = not facts.is_complete and trial.events != fitting[0].events
        if is_open and len(fitting) >= _TELLING:
            break
        if len(fitting) % enough == 0:
            chosen = _quietest(fitting, facts) if facts.is_complete else fitting
            if _agree(chosen, viewer):
                return chosen
            # Silence may mean something rare, such as a bomb that hits nobody.
            if not facts.is_complete or len(fitting) >= _MOST_ROUNDS * enough:
                break
    chosen = _quietest(fitting, facts) if facts.is_complete else fitting
    is_thin = len(chosen) < min(enough, _TELLING) and any(map(facts.unstated, chosen))
    if is_thin or not _agree(chosen, viewer):
        raise MissingFactError(_question(chosen, facts))
    return chosen


def _agree(trials: Sequence[Trial], viewer: int | None) -> bool:
    if any(trial.events != trials[0].events for trial in trials):
        return False
    views = [trial.after.engine.game.view(trial.after, viewer) for trial in trials]
    return all(view.key == views[0].key for view in views)


def _quietest(trials: list[Trial], facts: Facts) -> list[Trial]:
    """Keep the trials in which nothing happens that a complete account would have mentioned."""
    tests: list[Callable[[Trial], object]] = [
        facts.ending or bool,
        lambda trial: not facts.unstated(trial),
        lambda trial: trial.after.turn is not None,
        lambda trial: trial.put_out <= facts.out,
        lambda trial: trial.after.turn == facts.next_mover,
    ]
    for test in tests:
        trials = [*filter(test, trials)] or trials
    shortest = min([trial.events for trial in trials], key=len, default=())
    if all(_is_part(shortest, trial.events) for trial in trials):
        return [trial for trial in trials if trial.events == shortest]
    return trials


def _is_part(some: Sequence[Event], events: Sequence[Event]) -> bool:
    rest = iter(events)
    return all(event in rest for event in some)


def _question(trials: Sequence[Trial], facts: Facts) -> Text:
    """Ask for the first thing on which the trials differ. No guessed card is in the question."""

    def differ(read: Callable[[Trial], T]) -> bool:
        return any(read(trial) != read(trials[0]) for trial in trials)

    turn = next((trial.after.turn for trial in trials if trial.put_out <= facts.out), None)
    otherwise = phrase("following.otherwise", line=f"Turn: P{turn or 0}")
    if differ(lambda trial: [event for event in trial.events if isinstance(event, MoveMade)]):
        return phrase("following.need-move")
    if differ(lambda trial: [event for event in trial.events if isinstance(event, LotsDrawn)]):
        lots = next(e for trial in trials for e in trial.events if isinstance(e, LotsDrawn))
        order = " ".join(map(str, sorted(lots.order)))
        return phrase("following.need-lots", line=f"Lots: {order}")
    unstated = [facts.unstated(trial) for trial in trials]
    has_cards = any(unstated) and (len(trials) == 1 or differ(facts.unstated))
    has_draw = any(is_draw(event) for events in unstated for event in events)
    if differ(lambda trial: trial.put_out) and (has_draw or not has_cards):
        out = min(player for trial in trials for player in trial.put_out - facts.out)
        return phrase("following.need-out", line=f"Out: P{out}", otherwise=otherwise)
    if has_cards:
        lines = dict.fromkeys(map(_line_for, next(filter(None, unstated))))
        key = "following.need-cards" if all(unstated) else "following.need-any-cards"
        return phrase(key, line="', '".join(lines), otherwise=otherwise)
    if differ(lambda trial: trial.after.turn) and all(t.after.turn is not None for t in trials):
        first = min(trial.after.turn or 0 for trial in trials)
        return phrase("following.need-turn", line=f"Turn: P{first}")
    news = {
        words_for(event)
        for trial in trials
        for event in filter(is_tellable, trial.events)
        if not all(event in other.events for other in trials)
    }
    if not news:
        return phrase("following.need-more")
    lines = dict.fromkeys([f"Told: {words}" for words in sorted(news)[:_MOST_EXAMPLES]])
    return phrase("following.need-told", line="', '".join(lines), otherwise=otherwise)


def _line_for(event: CardsMoved | CardsShown) -> str:
    """Return the line that would state an event, with a ``?`` where each card goes."""
    blanks = " ".join("?" * event.count)
    if isinstance(event, CardsShown):
        return f"Seen: {_place(event.zone, ':')} {blanks}"
    if is_draw(event):
        return f"Draw: {_place(event.target, ':')} {blanks}"
    return f"Seen: {_place(event.source, '')} > {_place(event.target, ':')} {blanks}"


def _place(zone: Zone, mark: str) -> str:
    return f"P{zone}" if isinstance(zone, int) else f"{zone}{mark}"
