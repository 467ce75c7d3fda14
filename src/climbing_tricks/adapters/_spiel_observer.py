"""What OpenSpiel's observers show of a node: the present, or the information state."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping
from typing import Final, Protocol

import numpy as np
from numpy.typing import NDArray

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.adapters._spiel_moment import Moment
from climbing_tricks.encoding import Encoding, Segment

CARDS: Final = tuple(ct.ALL_CARDS)
_PRIVATE: Final = ("hand", "known", "face_down", "steps")
"""The segments about cards that a player may be the only one to have seen."""


class Node(Protocol):
    """An OpenSpiel state of ours."""

    _moment: Moment


class Observer:
    """Turns nodes into a tensor and into text, from one player's view or a spectator's.

    :param recalls: Whether to show the way to the present too.
    :param private: Whether to see as the player, and not as a spectator.
    :param public: Whether to show more than the player's own cards.
    """

    def __init__(
        self, encoding: Encoding[ct.Move], *, recalls: bool, private: bool, public: bool
    ) -> None:
        self._encoding, self._recalls, self._is_private = encoding, recalls, private
        ids = {name: action for action, name in enumerate(encoding.actions)}
        self._actions_in = functools.lru_cache(4096)(functools.partial(_actions_in, ids))
        self._shown = {n: s for n, s in encoding.segments.items() if public or n in _PRIVATE}
        self._places = np.concatenate([np.arange(s.start, s.stop) for s in self._shown.values()])
        shapes = {name: segment.shape for name, segment in self._shown.items()}
        if recalls:
            actions = (len(encoding.actions),)
            shapes |= {"dealt": (len(CARDS),), "moves": (1,)}
            shapes |= {"taken_at": actions, "taken_by": actions}
        segments, size = {}, 0
        for name, shape in shapes.items():
            segments[name] = Segment(size, shape, "")
            size = segments[name].stop
        self.tensor = np.zeros(size, np.float32)
        self.dict = {name: segment.read(self.tensor) for name, segment in segments.items()}

    def set_from(self, state: Node, player: int) -> None:
        """Fill the tensor, which is all zero during the deal."""
        self.tensor[:] = 0
        if (seen := state._moment.seen_by(player if self._is_private else None)) is not None:
            self.tensor[: len(self._places)] = self._encoding.observe(*seen)[self._places]
            if self._recalls:
                self._recall(seen[0])

    def string_from(self, state: Node, player: int) -> str:
        """Return the text."""
        lines = [f"player {player}" if self._is_private else "spectator"]
        if (seen := state._moment.seen_by(player if self._is_private else None)) is None:
            return lines[0]
        if self._recalls:
            lines += map(repr, seen[0].history)
            lines += [self._encoding.actions[step] for step in seen[1]]
            if state._moment.move is not None and seen[0].legal_moves:
                lines.append(str(state._moment.move))
        else:
            lines += self._describe(self._encoding.observe(*seen))
        return "\n".join(lines)

    def _recall(self, view: ct.View[ct.Move]) -> None:
        """Note when each action was taken and by whom, which fixes the order of the game.

        A card is played once and a bid made once, so only passes overwrite one another, and they
        are the gaps between the other moves.
        """
        number, seats = 0, len(view.seating)
        own = 0 if view.player is None else view.seating.index(view.player)
        for event in view.history:
            if isinstance(event, ct.Dealt):
                self.dict["dealt"][[CARDS.index(card) for card in event.cards or ()]] = 1
            elif isinstance(event, ct.MoveMade):
                number += 1
                seat = (view.seating.index(event.player) - own) % seats
                for action in () if event.move is None else self._actions_in(event.move):
                    self.dict["taken_at"][action] = _squashed(number)
                    self.dict["taken_by"][action] = (seat + 1) / seats
        self.dict["moves"][0] = _squashed(number)

    def _describe(self, observation: NDArray[np.float32]) -> Iterator[str]:
        """Write out the numbers that are not zero, so that text and tensor say the same."""
        for name, segment in self._shown.items():
            rows = segment.read(observation).reshape(-1, segment.shape[-1])
            if not rows.any():
                continue
            labels = CARDS if segment.shape[-1] == len(CARDS) else range(segment.shape[-1])
            marks = (
                " ".join(f"{labels[at]}" + f"={x:.3g}" * (x != 1) for at, x in enumerate(row) if x)
                for row in rows.tolist()
            )
            yield f"{name}: {' | '.join(marks)}"


def _actions_in(ids: Mapping[str, int], move: ct.Move) -> Iterable[int]:
    """Return a whole move's action, or else the steps that pick its cards and ranks."""
    name = str(move)
    if isinstance(move, daifugo.Play) and f"{name} ({move.shape})" in ids:
        name += f" ({move.shape})"
    if name in ids:
        return [ids[name]]
    ranks = move.ranks if isinstance(move, ct.Choice) else ()
    return [ids[f"pick {card}"] for card in move.cards] + [ids[f"pick rank {r}"] for r in ranks]


def _squashed(number: int) -> float:
    return number / (50 + number)
