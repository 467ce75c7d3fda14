"""Code that mypy must reject, on each marked line and no other."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing


def mix_the_games(state: daifugo.State, other: mighty.State) -> None:
    daifugo.new_game(mighty.Claim())  # rejected
    daifugo.new_game(ct.preset("mighty/standard"))  # rejected
    mighty.new_game(ct.preset("daifugo/korean"))  # rejected
    testing.daifugo_position(mighty.Claim(), ["3S", "4S"])  # rejected
    print(ct.preset("daifugo/korean") | mighty.Claim())  # rejected
    print(daifugo.EightCut() | ct.preset("mighty/standard"))  # rejected
    ct.apply(state, mighty.PASS)  # rejected
    ct.apply(state, ct.legal_moves(other)[0])  # rejected
    ct.apply(other, daifugo.PASS)  # rejected
    ct.why_illegal(state, mighty.Bid(13, None))  # rejected
    ct.apply(state, "3S")  # rejected


@attrs.frozen
class Muddled(daifugo.Rule):
    id = "muddled"
    memory = ct.Memory(0)

    def after_pass(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        yield mighty.Redeal()  # rejected
        yield ct.Remember(self.memory, "one")  # rejected

    def after_deal(self, game: mighty.Context) -> Iterator[daifugo.Effect]:  # rejected
        yield daifugo.Skip()
