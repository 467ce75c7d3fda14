"""A bot made of a function from arrays to an action, such as a trained network."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, SupportsIndex, TypeVar, cast

import climbing_tricks as ct
from climbing_tricks.bots._basic import generator, moves_of

if TYPE_CHECKING:
    import numpy.typing

    import climbing_tricks.encoding

M = TypeVar("M", bound=ct.Move)


class PolicyBot:
    """Plays as a function of observation and mask says, so that a trained agent can be seated.

    :param encoding: The :class:`~climbing_tricks.encoding.Encoding` that the agent learnt with.
    :param policy: Called with an observation and its mask, once for each step of a move. It returns
        an action, or else a probability for every action, and the bot draws among the legal ones.
    :param seed: Fixes those draws.
    """

    def __init__(
        self,
        encoding: climbing_tricks.encoding.Encoding[M],
        policy: Callable[
            [numpy.typing.NDArray[numpy.float32], numpy.typing.NDArray[numpy.int8]], object
        ],
        *,
        seed: SupportsIndex | str | bytes | None = None,
    ) -> None:
        if not hasattr(encoding, "decode") or not hasattr(encoding, "mask"):
            raise ct.SetupError(f"Give an Encoding first, not a {type(encoding).__name__}")
        if not callable(policy):
            raise ct.SetupError("A policy is a function, which takes an observation and a mask")
        self._encoding = cast("climbing_tricks.encoding.Encoding[ct.Move]", encoding)
        self._policy = policy
        self._rng = generator(seed)

    def choose(self, view: ct.View[M]) -> M:
        """Return one of the view's legal moves.

        :raises IllegalMoveError: If it is not the viewer's turn, or the mask forbids the action.
        :raises EncodingError: If the view has other rules or players than the encoding.
        :raises SetupError: If the policy returns neither an action nor probabilities.
        """
        moves_of(view)  # refuses a view that is not the mover's
        encoding, steps = cast("climbing_tricks.encoding.Encoding[M]", self._encoding), list[int]()
        while True:
            answer = self._policy(encoding.observe(view, steps), encoding.mask(view, steps))
            action = _as_action(answer)
            if action is None:
                action = self._draw(answer, encoding.legal_actions(view, steps))
            steps.append(action)
            if (move := encoding.decode(view, steps)) is not None:
                return move

    def _draw(self, answer: object, legal: list[int]) -> int:
        count = len(self._encoding.actions)
        try:
            chances = [*map(float, cast("Iterable[float]", answer))]
        except (TypeError, ValueError):
            chances = []
        if len(chances) != count:
            raise ct.SetupError(
                f"A policy returns an action or {count} probabilities, not {answer!r:.60}"
            )
        weights = [chances[action] for action in legal]
        if min(weights) < 0 or not 0 < sum(weights) < math.inf:
            raise ct.SetupError(
                "The legal actions' probabilities must be finite, none below 0 and not all 0"
            )
        return self._rng.choices(legal, weights)[0]


def _as_action(answer: object) -> int | None:
    """Read any whole number. An array claims to be one whatever its shape, so it must be tried."""
    try:
        return None if isinstance(answer, bool) else operator.index(cast("SupportsIndex", answer))
    except TypeError:
        return None
