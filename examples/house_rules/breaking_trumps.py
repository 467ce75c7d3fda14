"""Breaking trumps: a restriction on play for Mighty."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import mighty

UNBROKEN = ct.Text(
    "Trumps cannot be led until one has been played",
    ko="기루다가 나오기 전에는 기루다로 선을 할 수 없습니다",
    ja="切り札が出るまでは切り札でリードできません",
    code="trumps-unbroken",
)


@attrs.frozen
class BreakingTrumps(mighty.Rule):
    """A trump may not be led until one has been played, unless the leader has nothing else."""

    id = "my-club/breaking-trumps"

    def limits(self, game: mighty.Context) -> Iterator[mighty.Limit]:
        trumps = game.trick.trumps
        if game.trick.is_lead and not game.played & trumps:
            yield mighty.Limit(game.deck - trumps, UNBROKEN)  # lifted if it would leave no card
