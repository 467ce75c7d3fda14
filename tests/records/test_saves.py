import dataclasses
import enum
import io
import json
import sys
from typing import NamedTuple

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position, mighty_position
from tests.core.playing import MAIN_PRESETS, finish, new_game, second_game, walk
from tests.records.house_rules import CUSTOM, HOUSE, ODD_MOVES, Fate


def reloaded(state, custom=CUSTOM):
    text = ct.dumps(state)
    loaded = ct.loads(text, custom=custom)
    assert (loaded, hash(loaded), ct.dumps(loaded)) == (state, hash(state), text)
    assert (loaded.zones, ct.view(loaded, state.turn)) == (state.zones, ct.view(state, state.turn))
    return loaded


@pytest.mark.parametrize("id", [*ct.presets(), "house"])
def test_a_loaded_match_goes_on_with_the_same_chance_and_deals(id):
    rules, players = (HOUSE, 4) if id == "house" else (id, ct.preset_info(id).players)
    state = new_game(rules, players=players, seed=5)
    for _ in range(2):
        states = walk(state)
        middle = states[len(states) // 2]
        assert reloaded(state) == state
        assert finish(reloaded(middle), 1) == finish(middle, 1)
        state = ct.next_game(states[-1])
        assert ct.next_game(reloaded(states[-1])) == state


def test_a_save_is_one_line_with_every_option_and_the_actual_deal():
    start = daifugo.new_game(ct.preset("daifugo/basic"), players=3)
    state = walk(start)[3]
    text = ct.dumps(state)
    save = json.loads(text)
    assert text.isascii()
    assert text.isprintable()
    assert (save["format"], save["rules"]) == (2, state.rules.to_dict()["rules"])
    assert save["hands"] == [str(hand) for hand in start.hands]
    assert save["moves"] == [str(move) for move in state.moves]
    assert reloaded(state) == state


def test_the_saved_deal_and_draws_stand_whatever_the_secret_would_give():
    end = finish(daifugo.new_game(ct.preset("daifugo/basic") | Fate(), seed=1))
    save = json.loads(ct.dumps(end))
    assert len(save["draws"]) > 2
    loaded = ct.loads(json.dumps(save | {"secret": "00" * 32}), custom=CUSTOM)
    assert loaded.zones == end.zones
    assert ct.undo(loaded).zones == ct.undo(end).zones
    assert ct.next_game(loaded).hands != ct.next_game(end).hands


def test_a_given_deal_and_given_standings_are_saved():
    hands = daifugo.new_game(seed=1).hands
    state = daifugo.new_game(hands=hands[::-1], standings=[2, 0, 3, 1])
    assert reloaded(walk(state)[6]).seating == (2, 0, 3, 1)


def test_a_staged_position_is_saved():
    rules = ct.preset("daifugo/korean")
    start = daifugo_position(rules, ["3S 9H", "4S 5S 6S", "JK KD"], leader=1, standings=[2, 0, 1])
    assert reloaded(start).turn == 1
    assert ct.next_game(reloaded(finish(start))) == ct.next_game(finish(start))


def test_a_staged_trick_of_mighty_is_saved():
    hands = ["AS KS", "AH KH", "AD KD", "AC KC", "QS QH"]
    start = mighty_position(ct.preset("mighty/standard"), hands, friend="AH", leader=2)
    assert reloaded(start).turn == 2
    assert reloaded(finish(start)).outcome == finish(start).outcome


@pytest.mark.parametrize("move", ODD_MOVES, ids=str)
def test_any_move_of_a_users_rule_is_saved(move):
    state = next(s for s in walk(daifugo.new_game(HOUSE, seed=5)) if move in ct.legal_moves(s))
    assert reloaded(ct.apply(state, move)).moves[-1] == move


class Mood(enum.Enum):
    CALM = 1


class Pair(NamedTuple):
    suit: ct.Suit
    count: int


@dataclasses.dataclass(frozen=True)
class Note:
    words: str


def remembering(kind, value):
    @attrs.frozen
    class Keeper(daifugo.Rule):
        id = "club/keeper"
        memory = ct.Memory[kind | None](None, lasts="match", public=True)

        def after_play(self, play):
            yield ct.Remember(self.memory, value)

    return second_game(Keeper(), players=2)


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        (int, -(10**30)),
        (float, 0.1),
        (bytes, b"\0\xff"),
        (int | str, "7"),
        (Mood, Mood.CALM),
        (Note, Note("혁명\n\u2028")),
        (tuple[Pair, ...], (Pair(ct.Suit.CLUBS, 2),)),
        (frozenset[tuple[ct.Card, int]], frozenset({(ct.Card("JK"), 1), (ct.Card("3S"), 2)})),
        (ct.Choice, ct.Choice("give", "3S 4H", ranks=[ct.Rank.TEN])),
    ],
)
def test_match_memory_of_any_declared_type_is_saved(kind, value):
    state = remembering(kind, value)
    view = ct.view(reloaded(state, [type(state.rules)]), None)
    assert view.facts["club/keeper"] == value
    assert json.loads(json.dumps(view.to_dict()))["facts"]["club/keeper"] is not None


@pytest.mark.parametrize(
    ("kind", "value"), [(int, 1.5), (int, (1,)), (float, float("nan")), (int, 10**700)]
)
def test_memory_that_would_not_come_back_is_refused_when_saving(kind, value):
    with pytest.raises(ct.RuleError, match="'club/keeper' has match memory that a save cannot"):
        ct.dumps(remembering(kind, value))


def test_only_a_state_of_a_loadable_size_is_saved():
    with pytest.raises(ct.RecordError, match="not a View"):
        ct.dumps(ct.view(daifugo.new_game(), 0))
    with pytest.raises(ct.RecordError, match="limit of 1,000,000"):
        ct.dumps(remembering(str, "x" * 1_000_000))


def calls_to_load(text):
    """Count the work, which unlike time is the same on every machine."""
    ct.loads(text)
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        ct.loads(text)
    finally:
        sys.setprofile(None)
    return len(calls)


@pytest.mark.parametrize("rules", ["daifugo/korean", "mighty/standard"])
def test_a_save_does_not_grow_with_the_match(rules):
    state, saves = new_game(rules, seed=1), {}
    for number in range(1, 1001):
        if number in (100, 1000):
            saves[number] = ct.dumps(state)
            assert ct.loads(saves[number]).match.game_number == number
        state = ct.next_game(finish(state, number))
    assert len(saves[1000]) < len(saves[100]) + 20
    assert calls_to_load(saves[1000]) < 1.2 * calls_to_load(saves[100])


@pytest.mark.parametrize("rules", [*MAIN_PRESETS, HOUSE], ids=[*MAIN_PRESETS, "house"])
def test_a_record_steps_through_every_state_of_a_match(rules):
    first = walk(new_game(rules, seed=2))
    second = walk(ct.next_game(first[-1]))[:9]
    lines = [ct.dumps(first[-1]), ct.dumps(second[-1])]
    assert list(ct.replay("\n".join(lines), custom=CUSTOM)) == first + second
    assert list(ct.replay(first[-1])) == first


def test_a_record_comes_as_text_bytes_lines_or_a_file():
    states = walk(daifugo.new_game(seed=2))[:4]
    line = ct.dumps(states[-1])
    text = f"\ufeff{line}\r\n\r\n{line}\r\n"
    files = io.StringIO(text), *(io.BytesIO(text.replace("\n", end).encode()) for end in ("\n", ""))
    for record in (text, text.encode(), text.encode("utf-16"), [line, line], *files):
        assert list(ct.replay(record)) == states * 2
    spread = json.dumps(json.loads(line), indent=2, sort_keys=True)
    assert list(ct.replay(spread)) == states
    assert ct.loads(("\ufeff" + spread).replace("\n", "\r\n").encode()) == states[-1]


def test_a_replayed_state_can_take_another_turn():
    played = walk(daifugo.new_game(HOUSE, seed=5))
    for original, replayed in list(zip(played, ct.replay(played[-1]), strict=True))[:40:8]:
        assert finish(replayed, 9) == finish(original, 9)
