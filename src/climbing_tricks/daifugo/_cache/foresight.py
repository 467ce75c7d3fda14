"""Working out which hooks are worth calling, so that a rule that does not fire costs nothing.

Hooks are pure. So what one answers when it is shown only the play, or only the table, is what it
answers in every game where those are the same. One that asks for more is called every time.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from operator import or_
from typing import TYPE_CHECKING, Any, Final

import attrs

from climbing_tricks._core.engine.agenda import Handler
from climbing_tricks._core.rules.hooks import Hook, Partial, awake, collect, foresee, probe
from climbing_tricks._core.values.containers import Memo
from climbing_tricks.daifugo._engine.effects import handler_of
from climbing_tricks.daifugo._engine.groups import Lister, group_detector
from climbing_tricks.daifugo._engine.position import IS_REVERSED
from climbing_tricks.daifugo._engine.shapes import distinct
from climbing_tricks.daifugo._model import effects
from climbing_tricks.daifugo._model.answers import Allow, Lock
from climbing_tricks.daifugo._model.context import Context, PlayContext
from climbing_tricks.daifugo._model.moves import PASS, Move, Play

if TYPE_CHECKING:
    from climbing_tricks.daifugo._engine.engine import Engine

_MAX_KEPT: Final = 4096
_FEW_CARDS: Final = 14
# These hold no function, which might have captured a probe.
_PLAIN_DATA: Final = (
    effects.ClearTable,
    effects.ReverseDirection,
    effects.ReverseOrder,
    effects.Revolt,
    effects.Skip,
    Lock,
)


@attrs.define(eq=False, repr=False)
class Triggers:
    """What a play sets off."""

    after_play: tuple[Hook, ...]
    """The hooks to call; none if ``effects`` is all that they yield."""
    effects: list[tuple[str, Any]]
    reactions: tuple[Hook, ...]
    handler: Handler | None = None
    """If all there is to do is one known effect, which moves no card: what carries it out."""


NOTHING: Final = Triggers((), [], ())


@attrs.define(eq=False, repr=False)
class Facing:
    """What a player faces, given the play on the table and the order."""

    plays: Lister
    """Lists a hand's leads, or its answers to the table but for those that ``allows`` add."""
    passing: tuple[Move, ...]
    """The pass, if it is allowed."""
    is_plain: bool
    """Whether no rule has anything to add to or take from those, locks aside."""
    exempt: frozenset[str]
    """The keys of the plays that ignore locks."""
    allows: tuple[Hook, ...]
    forbids: tuple[Hook, ...]
    forbids_pass: tuple[Hook, ...]
    triggers: dict[str, Triggers]
    """By the key of the play that is made."""


def face(engine: Engine, top: Play | None, order: int) -> Facing:
    """Return an entry of ``engine.facings``, working it out if need be."""
    key = "" if top is None else top._key
    return engine.facings[order].get(key) or _face(engine, top, order, key)


def _face(engine: Engine, top: Play | None, order: int, key: str) -> Facing:
    known = Partial(engine=engine, top=top, order=order)
    game = probe(Context, _position=known)
    plays, exempt = engine.beaters(top, IS_REVERSED[order]), frozenset[str]()
    allows = () if top is None else awake(engine.allows, game)
    if allows and not engine.strength:
        allowed = foresee(Hook("", _allowed), engine, allows, game)
        if allowed is not None:
            plays, allows = _with_extras(plays, [play for play, _ in allowed]), ()
            exempt = frozenset(play._key for play, through_locks in allowed if through_locks)
    forbids = engine.forbids and awake(engine.forbids, probe(PlayContext, _position=known))
    forbids_pass = engine.forbids_pass and awake(engine.forbids_pass, game)
    facing = Facing(
        plays,
        (PASS,) if top is not None or engine.setup.leader_may_pass else (),
        not (allows or forbids or forbids_pass or (top and engine.strength)),
        exempt,
        allows,
        forbids,
        forbids_pass,
        # Only leads and answers to a single are few enough to work out one by one.
        {} if top is None or top.size == 1 else engine.triggers,
    )
    _keep(engine.facings[order], key, facing)
    return facing


def trigger(engine: Engine, facing: Facing, top: Play | None, order: int, play: Play) -> Triggers:
    """Work out an entry of ``facing.triggers``."""
    if play.jokers and not play.is_group:  # too many, and each too rare, to repay the work
        return Triggers(engine.after_play, [], engine.reactions)
    found = engine.triggers.get(play._key)
    if found is None:
        alone = probe(PlayContext, _position=Partial(engine=engine), move=play)
        found = _triggers(engine.after_play, alone, awake(engine.reactions, alone))
        _keep(engine.triggers, play._key, found)
    if facing.triggers is not engine.triggers:
        if found.after_play:
            known = Partial(engine=engine, top=top, order=order)
            on_table = probe(PlayContext, _position=known, move=play)
            found = _triggers(found.after_play, on_table, found.reactions)
        _keep(facing.triggers, play._key, found)
    return found


def offers_need(engine: Engine) -> Callable[[int], int] | None:
    """Return a test for groups of one size, if rules offer nothing to a hand without one."""
    sizes: set[int] = set()

    def no_groups(size: int) -> tuple[()]:
        sizes.add(size)
        return ()

    game = probe(Context, _position=Partial(engine=engine), groups=no_groups)
    if awake(engine.offers, game) or len(sizes) != 1:
        return None
    return group_detector(sizes.pop())


def kinds_of_effect(engine: Engine, play: Play, order: int, is_last: bool) -> frozenset[type]:
    """Return the types of the effects that a lead has, whatever the rest of the game is."""
    known = Partial(engine=engine, top=None, order=order, slow=Partial(can_revolt=True))
    found: list[tuple[str, Any]] = []
    for hooks in engine.after_play, engine.after_last_play if is_last else ():
        lead = probe(PlayContext, _position=known, _player=0, move=play, _effects=found[:])
        found += [(hook.rule, effect) for hook in hooks for effect in foresee(hook, lead) or ()]
    return frozenset(type(effect) for _, effect in found)


def _allowed(engine: Engine, hooks: tuple[Hook, ...], game: Context) -> Iterator[tuple[Play, bool]]:
    """Yield each play that permissions add, and whether it ignores locks. Give up on many."""
    for _, allow in collect(hooks, game):
        cards = allow.cards._mask & engine.deck
        if type(allow) is not Allow or cards.bit_count() > _FEW_CARDS:
            raise LookupError
        for play in engine.lister(allow.shape, allow.size, game.is_reversed)(cards):
            if allow.where is None or allow.where(play):
                yield play, allow.through_locks


def _with_extras(beaters: Lister, allowed: list[Play]) -> Lister:
    ordinary = {other._text for play in allowed for other in beaters(play._mask)}
    extras = [play for play in distinct(allowed) if play._text not in ordinary]
    cards = functools.reduce(or_, [play._mask for play in extras], 0)
    held = Memo[int, tuple[Play, ...]](
        lambda some: tuple([play for play in extras if not play._mask & ~some]), 64
    )
    return lambda hand: beaters(hand) + held[hand & cards]


def _triggers(hooks: tuple[Hook, ...], play: PlayContext, reactions: tuple[Hook, ...]) -> Triggers:
    kept, known, is_settled = [], [], True
    for hook in hooks:
        answer = foresee(hook, play)
        if answer is None or not all(isinstance(effect, _PLAIN_DATA) for effect in answer):
            kept.append(hook)
            is_settled = False
        elif answer:
            kept.append(Hook(hook.rule, _always(answer)))
            known += [(hook.rule, effect) for effect in answer]
    if not kept and not reactions:
        return NOTHING
    if not is_settled:
        return Triggers(tuple(kept), [], reactions)
    is_single = len(known) == 1 and not reactions
    return Triggers((), known, reactions, handler_of(known[0][1], "play") if is_single else None)


def _always(answer: list[Any]) -> Callable[[object], list[Any]]:
    return lambda _: answer


def _keep(cache: dict[str, Any], key: str, value: object) -> None:
    if len(cache) >= _MAX_KEPT:
        cache.clear()
    cache[key] = value
