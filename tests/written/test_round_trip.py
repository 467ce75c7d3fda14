"""Every game reads back from its text."""

import contextlib
from random import Random

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing
from climbing_tricks._core.start import start_match
from climbing_tricks._records.written.parsing import outlines_of
from climbing_tricks.testing import strategies
from tests.written.games import NAMES, play_out, reads_back

ODD_NAMES = [
    *["P1", "2", "Jack", "pass", "Ann", "ann", "Ann 7S", "P0 7S", "Result", "spectator", "none"],
    *["a, b", "a: b", "#1", '"', "“x”", "\\", "", " ", "\n", "\x1b[2J", "=1+1", "(kitty)", "kitty"],
    *["철수", "하", "太郎", "Mary Jo", "O'Neil", "{line}", "?", "player 1", "resign", "\ud800"],
]
names = st.lists(st.sampled_from(ODD_NAMES) | st.text(max_size=5), min_size=12, max_size=12)


@pytest.mark.parametrize("game", ["daifugo", "mighty"])
@settings(max_examples=settings().max_examples // 4)
@given(data=st.data())
def test_any_game_of_any_mix(game, data):
    state = data.draw(strategies.states(game))
    players = len(state.seating)
    called = data.draw(st.none() | names.map(lambda some: some[:players]))
    for _ in range(data.draw(st.integers(0, 2))):
        with contextlib.suppress(ct.IllegalMoveError):
            state = ct.resign(state, data.draw(st.integers(0, players - 1)))
        later = state.move_number + 5
        state = play_out(state, Random(0), lambda now, later=later: now.move_number > later)
    text = reads_back(state, called)
    assert state._position.origin.secret.hex() not in text
    viewer = data.draw(st.none() | st.integers(0, players - 1))
    [outline] = outlines_of(ct.write_game(ct.view(state, viewer), names=called))
    assert outline.viewer == ("spectator" if viewer is None else viewer)


@pytest.mark.parametrize("preset", ct.presets())
def test_a_preset_is_written_by_its_name(preset):
    info = ct.preset_info(preset)
    state = play_out(start_match(info.rules, info.players, 1), Random(1))
    lines = reads_back(state, NAMES[: info.players]).splitlines()
    assert ct.preset(lines[1].removeprefix("Rules: ")) == info.rules
    assert lines[2].startswith("Players: ")


def test_a_standard_hand_fits_a_chat_message():
    state = mighty.new_game(seed=3)
    state = play_out(ct.apply(state, ct.legal_moves(state)[-1]), Random(3))
    text = reads_back(state, NAMES[:5])
    assert len(state.tricks) == 10
    assert len(text.splitlines()) == 25
    assert len(text) < 1000


@pytest.mark.parametrize(
    ("preset", "players"), [("network-2", 2), ("standard", 6), ("standard", 7)]
)
def test_chance_is_stated(preset, players):
    state = mighty.new_game(ct.preset(f"mighty/{preset}"), players=players, seed=2)
    state = play_out(ct.apply(state, ct.legal_moves(state)[-1]), Random(2))
    assert "\nDraw: " in reads_back(state)


def test_a_state_that_was_read_has_a_fresh_secret():
    state = play_out(daifugo.new_game(seed=1), Random(1))
    text = ct.write_game(state)
    deals = {ct.next_game(one).hands for one in (state, ct.read_game(text), ct.read_game(text))}
    assert len(deals) == 3


def test_a_table_that_changes():
    rules = ct.preset("mighty/standard") | mighty.RestingPlayers()
    first = play_out(mighty.new_game(rules, players=6, seed=1), Random(1))
    second = ct.next_game(first, roster=[0, 1, None, 3, 4, 5, 2], resting=[1, 3])
    assert "\nResting: Bo, Di\n" in reads_back(play_out(second, Random(1)), NAMES[:7])
    assert "\nOpener: none\n" in reads_back(ct.next_game(first, players=5))


def test_positions():
    hands = ["AS 3H", "KS 4H", "QS 5H", "JS 6H", "TS 7H"]
    position = testing.mighty_position(
        ct.preset("mighty/standard"),
        hands,
        declarer=1,
        contract="14H",
        friend="player 3",
        leader=2,
        taken=["AH KH", "", "", "QD", ""],
    )
    for state in position, play_out(position, Random(0)):
        assert "\nTaken Di: QD\n" in reads_back(state, NAMES[:5])
    rules = ct.preset("daifugo/korean")
    position = testing.daifugo_position(rules, hands, leader=3, standings=[4, 3, 2, 1, 0])
    assert "\nPosition: leader P3\n" in reads_back(play_out(position, Random(0)))


@attrs.frozen
class Tally(daifugo.Rule):
    """Counts the games, and draws lots before each."""

    id = "tally"
    memory = ct.Memory[tuple[str, int]](("", 0), lasts="match")

    word: str | None = 'a "b", (c) # d'
    ranks: frozenset[ct.Rank] = frozenset({ct.Rank.EIGHT, ct.Rank.TEN})

    def after_deal(self, game):
        yield ct.Remember(self.memory, ("“é” # :", game.recall(self.memory)[1] + 1))
        yield ct.DrawLots("abcdefg", lambda game, drawn: ())


@attrs.frozen
class NewTally(Tally):
    """The same rule, a version later."""

    version = 2


@pytest.mark.parametrize("rule", [Tally(), Tally(None), Tally("null"), NewTally("12")])
def test_a_users_rule_with_its_version_and_memory(rule):
    first = play_out(daifugo.new_game(ct.preset("daifugo/basic") | rule, seed=1), Random(1))
    text = reads_back(ct.next_game(first), custom=[NewTally, Tally])
    assert f"With: tally v{rule.version} (" in text
    assert "\nMemory tally: " in text
    with pytest.raises(ct.RecordError, match=f"Line 3: .* 'tally' in version {rule.version}"):
        ct.read_game(text, custom=[Tally if rule.version == 2 else NewTally])


@pytest.mark.parametrize("viewer", [None, 0, 1, 2, 3, 4, 5])
def test_a_view_names_no_card_that_its_player_has_not_seen(viewer):
    state = mighty.new_game(players=6, seed=5)
    state = ct.apply(state, ct.legal_moves(state)[-1])
    seen = ct.view(play_out(state, Random(5), lambda now: len(now.tricks) == 2), viewer)
    text = ct.write_game(seen)
    assert "\n2. " in text
    for seed in range(3):
        assert ct.write_game(ct.view(ct.sample_state(seen, Random(seed)), viewer)) == text
    told = {card for event in seen.history for card in cards_in(event)}
    assert {word.strip(",") for word in text.split()} & {*map(str, ct.ALL_CARDS)} <= told


def cards_in(event):
    holder = event.move if isinstance(event, ct.MoveMade) else event
    return map(str, getattr(holder, "cards", None) or ())


@pytest.mark.parametrize("names", [["Ann"], "abcde", [1, 2, 3, 4, 5], ["x" * 101] * 5])
def test_names_that_do_not_fit(names):
    with pytest.raises(ct.ClimbingTricksError, match="name"):
        ct.write_game(mighty.new_game(), names=names)
