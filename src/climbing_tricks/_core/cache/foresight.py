"""Foreseeing what hooks will say, so that a rule that has nothing to say costs nothing.

The answers are kept in a tree. At its root the hooks are tried on a probe that knows nothing. If a
hook reads a fact that has few values, such as the play on the table, the tree branches on that
fact, and the hooks are tried again for each value as it comes up. A hook that reads anything else,
such as a hand, is called every time that a game reaches its branch.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from climbing_tricks._core.cache.probes import MOVE, PLAYER, Fact, Probe, can_be_kept
from climbing_tricks._core.engine.stage import Stage
from climbing_tricks._core.rules.hooks import Answers, Hook

if TYPE_CHECKING:
    from climbing_tricks._core.engine.position import Position
    from climbing_tricks._core.values.moves import Move

Facts: TypeAlias = Mapping[str, Callable[..., Hashable] | None]
"""The facts that are worth a branch. Each has a reader of its arguments and a position, or
``None`` if it is simply the position's field of that name."""
MakeProbe: TypeAlias = Callable[[Mapping[Fact, object]], Probe]
Attempt: TypeAlias = Callable[[Hook, Probe, object, object], Answers | None]
"""Given a hook, a probe, a player and a move, returns the hook's answers if they can be kept."""

_PLAYER: Final = PLAYER
"""The same object under a name that the compiler can read without a lookup."""
_MOST_VALUES: Final = 1 << 16
"""A tree that has met this many values starts afresh."""
_VISITS: Final = 3
"""A value gets its branch when it has come up this often, since many never come up again."""


class Branch:
    """What is known of some hooks wherever certain facts hold."""

    __slots__ = (
        "answers",
        "fact",
        "field",
        "foreseen",
        "further",
        "hooks",
        "known",
        "read",
        "undecided",
        "visits",
    )

    def __init__(self, hooks: tuple[Hook, ...], known: Mapping[Fact, object]) -> None:
        self.known = known
        self.hooks = hooks
        """The hooks that may have something to say."""
        self.foreseen: dict[str, Answers] = {}
        """The answers of some of them, by rule."""
        self.answers: Answers | None = None
        """All their answers, if every hook is foreseen."""
        self.undecided = hooks
        """The hooks that one more fact may settle."""
        self.fact: Fact | None = None
        """The fact that picks a further branch, if there is one."""
        self.field: str | None = None
        self.read: Callable[..., Hashable] | None = None
        self.further: dict[Hashable, Branch] = {}
        self.visits: dict[Hashable, int] = {}
        """How often each value that has no branch yet has come up."""


_SILENT: Final = Branch((), {})
_SILENT.answers = ()


class Foresight:
    """The tree of what some hooks say."""

    def __init__(
        self, hooks: tuple[Hook, ...], attempt: Attempt, make_probe: MakeProbe, facts: Facts
    ) -> None:
        self.all_hooks = hooks
        self.stage: Stage | None = None
        """A stage to relieve of the hooks that are silent even on a probe that knows nothing."""
        self._attempt = attempt
        self._make_probe = make_probe
        self._facts = facts
        self._root: Branch | None = None
        self._size = 0

    def clear(self) -> None:
        """Forget every answer."""
        self._root, self._size = None, 0

    def find(self, position: Position, player: int | None, move: Move | None) -> Branch:
        """Return the furthest branch that fits a position."""
        branch = self._root
        if branch is None:
            branch = self._root = self._grow(Branch(self.all_hooks, {}), {})
            if self.stage is not None:
                self.stage.hooks = branch.hooks
        while branch.fact is not None:
            value: Hashable
            if branch.field is not None:
                value = getattr(position, branch.field)
            elif branch.read is not None:
                value = branch.read(position)
            elif branch.fact is _PLAYER:
                value = player
            elif move is None:
                break
            else:
                value = move
            further = branch.further.get(value)
            if further is None:
                if not self._is_frequent(branch, value):
                    break
                further = self._grow(branch, {**branch.known, branch.fact: value})
                branch.further[value] = further
            branch = further
        return branch

    def _is_frequent(self, branch: Branch, value: Hashable) -> bool:
        """Count a visit, and say whether the value is now worth a branch."""
        visits = branch.visits.pop(value, 0) + 1
        if visits < _VISITS:
            branch.visits[value] = visits
        self._size += visits == 1
        if self._size > _MOST_VALUES:
            self.clear()
        return visits == _VISITS

    def _grow(self, parent: Branch, known: Mapping[Fact, object]) -> Branch:
        """Try out the hooks that a branch leaves undecided, knowing one more fact."""
        probe, foreseen = self._make_probe(known), dict(parent.foreseen)
        wanted: dict[Hook, Fact] = {}
        for hook in parent.undecided:
            answers = self._attempt(hook, probe, known.get(PLAYER), known.get(MOVE))
            missed = probe.missed
            if answers is not None:
                foreseen[hook.rule] = answers
            elif missed is not None and missed not in known and self._is_worth_a_branch(missed):
                wanted[hook] = missed
        hooks = tuple([hook for hook in parent.hooks if foreseen.get(hook.rule, True)])
        if not hooks:
            return _SILENT
        branch = Branch(hooks, known)
        branch.foreseen = {rule: answers for rule, answers in foreseen.items() if answers}
        branch.undecided = tuple(wanted)
        if len(branch.foreseen) == len(hooks):
            branch.answers = tuple([one for hook in hooks for one in foreseen[hook.rule]])
        elif wanted:
            self._fork(branch, next(iter(wanted.values())))
        return branch

    def _is_worth_a_branch(self, fact: Fact) -> bool:
        return fact in (PLAYER, MOVE) or fact.name in self._facts

    def _fork(self, branch: Branch, fact: Fact) -> None:
        if fact in (PLAYER, MOVE):
            branch.fact = PLAYER if fact == PLAYER else MOVE
        elif (read := self._facts[fact.name]) is None:
            branch.fact, branch.field = fact, fact.name
        else:
            branch.fact, branch.read = fact, partial(read, *fact.args) if fact.args else read


class ForeseenStage(Stage):
    """A stage that calls only the hooks whose answers it cannot foresee."""

    __slots__ = ("foresight",)

    def __init__(self, plain: Stage, make_probe: MakeProbe, facts: Facts) -> None:
        Stage.__init__(self, plain.hooks, plain.make_context, plain.read)
        self.foresight = Foresight(plain.hooks, self._attempt, make_probe, facts)
        self.foresight.stage = self

    def clear(self) -> None:
        """Forget every answer, and which hooks never have a say."""
        self.foresight.clear()
        self.hooks = self.foresight.all_hooks

    def answers(self, position: Position, player: int | None, move: Move | None = None) -> Answers:
        """Return what all the hooks say."""
        branch = self.foresight.find(position, player, move)
        if branch.answers is not None:
            return branch.answers
        context = self.make_context(position, player, move)
        answers: list[tuple[str, object]] = []
        for hook in branch.hooks:
            foreseen = branch.foreseen.get(hook.rule)
            answers += foreseen or self.read(hook.rule, hook.function, context)
        return answers

    def hooks_for(
        self, position: Position, player: int | None, move: Move | None = None
    ) -> tuple[Hook, ...]:
        """Return the hooks that may have something to say."""
        return self.foresight.find(position, player, move).hooks

    def _attempt(self, hook: Hook, probe: Probe, player: object, move: object) -> Answers | None:
        context = self.make_context(probe, player, move)
        answers = probe.attempt(self.read, hook.rule, hook.function, context)
        if answers is None or not all([can_be_kept(answer) for _, answer in answers]):  # noqa: C419
            return None
        return tuple(answers)


class Remembered:
    """The results of an engine's function that calls hooks, where they can be foreseen."""

    __slots__ = ("foresight",)

    def __init__(
        self, work_out: Callable[..., object], make_probe: MakeProbe, facts: Facts
    ) -> None:
        """``work_out`` takes a position, a player and a move, and never returns ``None``."""
        self.foresight = Foresight((Hook("", work_out),), _attempt_whole, make_probe, facts)

    def get(self, position: Position, player: int | None, move: Move | None = None) -> Any:
        """Return the result, or ``None`` if it must be worked out on the position itself."""
        answers = self.foresight.find(position, player, move).answers
        if answers is None:
            return None
        _, result = answers[0]
        return result


def _attempt_whole(hook: Hook, probe: Probe, player: object, move: object) -> Answers | None:
    result = probe.attempt(hook.function, probe, player, move)
    return None if result is None else ((hook.rule, result),)
