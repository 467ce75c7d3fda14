"""One random match, played with the caches and without them side by side."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import Final, Generic

import attrs

from climbing_tricks._core.engine.flow import MAX_MOVES
from climbing_tricks._core.play import apply, legal_moves
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.start import next_game, start_match
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import CardSet
from climbing_tricks._core.values.errors import RuleError, SetupError
from climbing_tricks._core.values.moves import M
from climbing_tricks.testing._checks import check_states
from climbing_tricks.testing._failures import CheckError, blaming, written
from climbing_tricks.testing._playing import STYLES
from climbing_tricks.testing._shadow import Shadow, difference
from climbing_tricks.testing._steering import Steering
from climbing_tricks.testing._watching import Sign, Watch

GAMES: Final = 3
"""The length of a match: enough for memory to carry over twice."""


@attrs.frozen
class Played(Generic[M]):
    """One game of a trial."""

    states: list[State[M]]
    signs: dict[Sign, list[int]]
    """What the watched rules said, each with the numbers of the moves after which they did."""
    shadow: Shadow[M]
    is_shuffled: bool

    def firings(self, rng: Random) -> list[int]:
        """Return the numbers of a few moves after which a rule fired, the rarest ways first."""
        fired = sorted((len(at), s) for s, at in self.signs.items() if not s.is_chance)
        return [rng.choice(self.signs[sign]) for _, sign in fired[:2]]

    def check(self, seed: int) -> None:
        """Run the checks, with a close look at the moments when a rule fired."""
        rng = Random(seed)
        check_states(self.states, rng, self.firings(rng))
        self.shadow.check_shapes(self.states[0], rng)


@attrs.frozen
class Trial(Generic[M]):
    """One random match. The same fields play the same match."""

    rules: RuleSet[M]
    players: int
    seed: int
    watched: frozenset[str]
    """The ids of the rules to steer for."""
    named: tuple[CardSet, ...]
    """The cards that those rules name."""
    steers: float
    """The share of games that are steered."""
    games: int = GAMES
    moves: int = MAX_MOVES
    """Where the last game is broken off."""

    def run(self, on_game: Callable[[Played[M]], None] | None = None) -> CheckError | None:
        """Return the first failure. Each game is checked, unless ``on_game`` takes it instead."""
        try:
            for game in self._play():
                if on_game is None:
                    game.check(self.seed)
                else:
                    on_game(game)
        except CheckError as failure:
            return failure
        except RuleError as error:
            error.add_note(f"Dealing to {self.players} with seed {self.seed}, by the rules:")
            error.add_note(written(self.rules))
            raise
        return None

    def _play(self) -> Iterator[Played[M]]:
        rng = Random(self.seed)
        deal: Callable[..., State[M]] = partial(start_match, self.rules, self.players, self.seed)
        state, favourite = deal(), rng.randrange(self.players)
        shadow = Shadow(self.rules, self.players, Watch(self.watched))
        is_loyal = self.games > GAMES and rng.randrange(2)  # for a rule that counts a streak
        for number in range(1, self.games + 1):
            steering, shuffled = None, state
            if rng.random() < self.steers:
                favourite = favourite if is_loyal else _favourite(state, rng)
                steering = Steering(shadow, self.named, favourite, rng)
                state = _stacked(state, deal, steering) if rng.randrange(6) else state
            game = Played([state], {}, shadow, state is shuffled)
            self._play_out(game, number, steering, rng)
            yield game
            state = game.states[-1]
            if not state.is_over or state.match.is_over or number == self.games:
                return
            deal = partial(next_game, state)
            state = deal()

    def _play_out(
        self, game: Played[M], number: int, steering: Steering[M] | None, rng: Random
    ) -> None:
        style, state = STYLES[(self.seed + number) % len(STYLES)], game.states[0]
        with blaming("agreement", "listing the moves", state):
            legal_moves(state)
        with blaming("caches", "dealing without the caches", state):
            now = game.shadow.start(state, shuffles=game.is_shuffled)
        while True:
            for sign in now.signs:
                game.signs.setdefault(sign, []).append(state.move_number)
            is_last = state.is_over or (number == self.games and state.move_number >= self.moves)
            if failure := difference(state, now.state, is_last=is_last):
                # Another check may see the same fault, and say more of it.
                check_states(game.states, Random(self.seed), [state.move_number])
                raise failure
            if is_last:
                return
            moves = legal_moves(state)
            if not moves:
                raise CheckError("agreement", "the game is not over, but has no legal move", state)
            move = steering.choose(now, style) if steering else style(moves, rng)
            with blaming("agreement", f"'{move}' is listed, but applying it", state):
                state = apply(state, move)
            with blaming("agreement", "listing the moves", state):
                legal_moves(state)
            with blaming("caches", f"making the move '{move}' without the caches", state):
                now = game.shadow.after(now, move)
            game.states.append(state)


def _favourite(state: State[M], rng: Random) -> int:
    """Pick any player, but most often the highest or the lowest class."""
    classes = state._position.origin.carry.standings
    return rng.choice(
        [*state.seating] if not classes else [*classes[:1], *classes[-1:] * 2, rng.choice(classes)]
    )


def _stacked(state: State[M], deal: Callable[..., State[M]], steering: Steering[M]) -> State[M]:
    """Deal a game again, with hands of the same sizes, if the rules take such a deal."""
    sizes = [hand.bit_count() for hand in state._position.origin.hands or ()]
    with contextlib.suppress(SetupError):
        return deal(hands=steering.deal(state.rules.game, sizes))
    return state
