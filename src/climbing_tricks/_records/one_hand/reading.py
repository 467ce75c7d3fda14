"""Reading a written view."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeAlias

import attrs

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.cache.engines import engine_for
from climbing_tricks._core.engine.chance import make_secret
from climbing_tricks._core.engine.engine import Engine
from climbing_tricks._core.following.facts import Facts, Sighting, Trial
from climbing_tricks._core.following.following import after_move
from climbing_tricks._core.following.happenings import UNDEALT
from climbing_tricks._core.state import begin
from climbing_tricks._core.values.cards import cards_of
from climbing_tricks._core.values.errors import (
    ClimbingTricksError,
    IllegalMoveError,
    MissingFactError,
    SetupError,
)
from climbing_tricks._core.values.events import Dealt
from climbing_tricks._core.values.match import Origin
from climbing_tricks._core.values.moves import DECLINE, Move
from climbing_tricks._core.values.text import phrase
from climbing_tricks._core.values.zones import Zone
from climbing_tricks._core.view import View
from climbing_tricks._records.one_hand.moments import Moment, moments_of, with_sighting
from climbing_tricks._records.one_hand.moving import make
from climbing_tricks._records.one_hand.opening import Opening
from climbing_tricks._records.registry import RuleClass, check_custom
from climbing_tricks._records.written.cards import words_in
from climbing_tricks._records.written.errors import at_line, fault
from climbing_tricks._records.written.match import read_carry
from climbing_tricks._records.written.outline import Hand, Outline, Turn
from climbing_tricks._records.written.parsing import outlines_of
from climbing_tricks._records.written.players import Players
from climbing_tricks._records.written.positions import read_position
from climbing_tricks._records.written.results import check_result
from climbing_tricks._records.written.rules import read_rules
from climbing_tricks._records.written.tricks import is_lead_due

_Go: TypeAlias = Callable[[Facts], View[Move]]


def read_view(text: str | bytes, *, custom: Iterable[RuleClass] = ()) -> View[Any]:
    """Return the view that a written game describes, with ``?`` for the cards that were not seen.

    The view belongs to the player whom the line ``View`` names, or else to the player whose hand is
    given. If the text holds several games, the last is read.

    :param text: The text, or a file's bytes.
    :param custom: Your own rule classes, in every version that the text may name.
    :raises RecordError: If a line is wrong or needs a further fact. The error gives the line and
        the reason.
    """
    classes = check_custom(custom)
    *_, outline = outlines_of(text)
    rules = read_rules(outline.rules, classes)
    with at_line(outline.facts.get("players", outline).line):
        engine = engine_for(rules, len(outline.names))
    carry, notes = read_carry(outline, engine), read_position(outline, rules.game)
    origin, walk = Origin(carry, make_secret(0), None, notes), _Walk(outline, engine)
    with at_line(min([hand.line for hand in outline.hands.values()] or [outline.line]), walk.names):
        sizes, known = _sizes(outline, engine, origin), _known(outline, engine)
        opening = Opening(engine, origin, _viewer(outline), sizes, known)
        return walk.finish(opening.walk(walk.moments, walk.advance))


class _Walk:
    """Follows a record's moves, with the passes and declines that it leaves out."""

    def __init__(self, outline: Outline, engine: Engine) -> None:
        self._outline, self._play = outline, engine.game.play_type
        self.names = [name or f"P{player}" for player, name in enumerate(outline.names)]
        self._kitty = outline.rest.cards.known if outline.rest else 0
        found = moments_of(outline.steps, self.names)
        self.moments = [
            moment._replace(facts=self._completed(moment, following))
            for moment, following in zip(found, [*found[1:], None], strict=True)
        ]

    def advance(self, view: View[Move], moment: Moment) -> View[Move]:
        """Return the view after a written move, and the unwritten ones before it."""
        move, facts, _ = moment
        assert move is not None
        with at_line(move.line, self.names):
            if isinstance(move, Turn) and move.text == "all pass":
                return self._pass_round(view, facts)
            if isinstance(move, Turn):
                view = self._wait(view, move)
            while True:
                try:
                    return self._with_kitty(view, facts, partial(make, view, move))
                except MissingFactError:
                    raise
                except ClimbingTricksError:
                    if not isinstance(move, Turn) or not (later := self._skip_before(view, move)):
                        raise
                    view = self._wait(later, move)

    def finish(self, view: View[Move]) -> View[Move]:
        """Go on to the turn or the result that the record ends with."""
        outline, due = self._outline, self.moments[-1].due
        if due is not None:
            with at_line(due.line, self.names):
                view = self._until(view, due.player)
        if stated := outline.facts.get("result") or outline.facts.get("scores"):
            with at_line(stated.line, self.names):
                while (later := self._skip(view)) is not None:
                    view = later
        check_result(outline, view.outcome, view.turn)
        return view

    def _completed(self, moment: Moment, following: Moment | None) -> Facts:
        """Take silence to mean that nothing happened, unless the record just stops there."""
        mover = following.move if following and isinstance(following.move, Turn) else None
        next_mover = moment.due.player if moment.due else mover.player if mover else None
        has_result = bool({"result", "scores"} & self._outline.facts.keys())
        is_complete = moment.facts.is_complete or following is not None or has_result
        ending = self._has_result if has_result and following is None else None
        return attrs.evolve(
            moment.facts, is_complete=is_complete, next_mover=next_mover, ending=ending
        )

    def _has_result(self, trial: Trial) -> bool:
        try:
            check_result(self._outline, trial.after.outcome, trial.after.turn)
        except ClimbingTricksError:
            return False
        return True

    def _with_kitty(self, view: View[Move], facts: Facts, go: _Go) -> View[Move]:
        """Make a move. A declarer may write the kitty anywhere, and leave the last passes out."""
        if view.phase != "auction" or view.decision is not None or view.player is None:
            return go(facts)
        kitty = [seen for seen in facts.sightings if seen[:2] == ("kitty", view.player)]
        self._kitty = kitty[0].cards if kitty else self._kitty
        others = attrs.evolve(facts, sightings=tuple(s for s in facts.sightings if s not in kitty))
        try:
            return go(others)
        except MissingFactError:
            if not self._kitty:
                raise
        taken = with_sighting(others, Sighting("kitty", view.player, self._kitty))
        return go(facts if kitty else taken)

    def _wait(self, view: View[Move], turn: Turn) -> View[Move]:
        while turn.is_first and turn.part == "trick" and not self._is_lead_due(view):
            if view.turn is None:
                break
            if (later := self._skip(view)) is None:
                raise fault("trick-goes-on", player=view.turn)
            view = later
        while True:
            view = view if turn.player is None else self._until(view, turn.player)
            is_pass = view.decision is not None and words_in(turn.text) == ["pass"]
            if not is_pass or (later := self._skip(view)) is None:
                return view
            view = later

    def _pass_round(self, view: View[Move], facts: Facts) -> View[Move]:
        """Let everybody pass, to the end of the auction or of the trick."""
        kitty = [seen.cards for seen in facts.sightings if seen[:2] == ("kitty", view.player)]
        self._kitty = kitty[0] if kitty else self._kitty
        while view.phase in ("deal", "auction") or not self._is_lead_due(view):
            if view.turn is None:
                break
            if (later := self._skip(view)) is None:
                raise fault("cannot-pass", player=view.turn)
            view = later
        return view

    def _until(self, view: View[Move], player: int) -> View[Move]:
        while view.turn != player:
            if view.turn is None:
                raise fault("game-over")
            if (later := self._skip(view)) is None:
                if view.decision is not None:
                    raise fault("answer-first", player=view.turn, prompt=view.decision.prompt)
                raise fault("not-their-turn", player=player, due=view.turn)
            view = later
        return view

    def _is_lead_due(self, view: View[Move]) -> bool:
        is_due = True
        for event in view.history:
            is_due = is_lead_due(is_due, event, self._play)
        return is_due

    def _skip_before(self, view: View[Move], move: Turn) -> View[Move] | None:
        """Skip a question, or the contract, if a move that fails here may be meant for later."""
        later = {"contract", "discard", "friend", "kill"} - {view.phase}
        is_later = move.part == "trick" or not later.isdisjoint(words_in(move.text))
        if view.decision is not None or (view.phase in ("auction", "contract") and is_later):
            return self._skip(view)
        return None

    def _skip(self, view: View[Move]) -> View[Move] | None:
        """Make the move that a record need not write down, if there is one here."""
        move: Move = daifugo.PASS
        if view.decision is not None:
            move = DECLINE
        elif isinstance(view, mighty.View):
            move = view.contract or mighty.PASS
        try:
            return self._with_kitty(view, Facts(is_complete=True), partial(after_move, view, move))
        except IllegalMoveError:
            return None


def _viewer(outline: Outline) -> int | None:
    if outline.viewer is not None:
        return None if outline.viewer == "spectator" else outline.viewer
    whole = [p for p, hand in outline.hands.items() if hand.cards.known and not hand.cards.unseen]
    if len(whole) != 1:
        raise SetupError(phrase("following.whose-view", name=Players(outline.names).label(0)))
    return whole[0]


def _known(outline: Outline, engine: Engine) -> dict[Zone, int]:
    known: dict[Zone, int] = {}
    hands: list[tuple[Zone, Hand]] = [*outline.hands.items()]
    hands += [(UNDEALT, outline.rest)] if outline.rest else []
    for zone, hand in hands:
        with at_line(hand.line):
            if foreign := hand.cards.known & ~engine.deck:
                raise SetupError(phrase("following.not-in-deck", cards=cards_of(foreign)))
            if twice := hand.cards.known & sum(known.values()):
                raise SetupError(phrase("following.already-seen", cards=cards_of(twice)))
        known[zone] = hand.cards.known
    return known


def _sizes(outline: Outline, engine: Engine, origin: Origin) -> tuple[int, ...]:
    """Return the size of each hand. One that is left out must follow from the rules."""
    given = {p: cards.known.bit_count() + cards.unseen for p, (_, cards) in outline.hands.items()}
    players = range(engine.players)
    if len(given) < engine.players and origin.arranged is None:
        usual = _usual_sizes(engine, origin)
        if engine.game.name == "mighty":  # the rules say who rests, and the others get alike
            return tuple([given.get(player, usual[player]) for player in players])
        left = Counter(usual) - Counter(given.values())
        if len(left) == 1 or left.total() > engine.players - len(given):
            return tuple([given.get(player, min(left)) for player in players])
    if lacking := [player for player in players if player not in given]:
        raise SetupError(phrase("following.hand-size", player=lacking[0]))
    return tuple([given[player] for player in players])


def _usual_sizes(engine: Engine, origin: Origin) -> Sequence[int]:
    dealt = [event for event in begin(engine.rules, origin).history() if isinstance(event, Dealt)]
    return dealt[0].sizes if dealt else [0] * engine.players
