"""What to_dict() remembers between calls never shows in its results."""

import copy
import dataclasses
import enum
import random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import CardSet, Rank, Text, daifugo, mighty
from climbing_tricks.testing import daifugo_position
from tests.core.playing import mighty_at, new_game


def late_view(id):
    state, rng = new_game(id, seed=3), random.Random(0)
    while not state.is_over:
        state = ct.apply(state, rng.choice(ct.legal_moves(state)))
    return ct.view(state, 0)


def empty_out(data):
    if isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            empty_out(part)
        data.clear()


def written(value):
    return ct.Announced(None, Text("{it}").fill(it=value)).to_dict()["announcement"]


@pytest.mark.parametrize("id", ["daifugo/korean-full", "mighty/standard"])
def test_a_caller_may_change_the_data(id):
    view = late_view(id)
    data = view.to_dict()
    before = copy.deepcopy(data)
    empty_out(data)
    assert view.to_dict() == before


@pytest.mark.parametrize("id", ["daifugo/korean-full", "mighty/standard"])
def test_each_call_has_its_own_language_and_names(id):
    view = late_view(id)
    for lang in ct.LANGUAGES:
        for names in (None, ["민준", "Bo", "Cy", "Di", "Ed"], ["Al", "지우"]):
            each = [event.to_dict(lang, names) for event in view.history]
            assert view.to_dict(lang, names)["history"] == each


@pytest.mark.parametrize("move", [ct.Choice("choose", player=1), mighty.FriendCall(player=1)])
def test_a_move_that_names_a_player_uses_this_tables_name(move):
    for name in ("Bo", "Cy"):
        assert name in ct.MoveMade(None, 0, move).message(names=["Al", name])


def test_values_that_are_equal_but_differ_are_written_as_they_are():
    for value in (1, True, 1.0):
        assert type(
            written(daifugo.Revolted(None, value))["params"]["it"]["is_revolution"]
        ) is type(value)
    assert [written(value)["text"] for value in (Rank.TEN, "T")] == ["10", "T"]


def test_a_users_own_label_is_asked_for_each_time():
    @attrs.frozen(repr=False)
    class Shout(ct.Move):
        words: str = attrs.field(eq=False)

        def __str__(self):
            return self.words

    for words in ("ho", "hey"):
        assert words in written(ct.MoveMade(None, 0, Shout(words)))["params"]["it"]["message"]


@pytest.mark.parametrize("lang", ct.LANGUAGES)
@pytest.mark.parametrize("cards", [CardSet(), CardSet("TS"), ct.ALL_CARDS])
def test_cards_in_a_sentence_read_as_their_label(cards, lang):
    assert Text("{it}").fill(it=cards).render(lang) == cards.label.render(lang)


def test_a_users_own_records_are_written_by_value():
    class Mood(enum.Enum):
        CALM = 2

    @dataclasses.dataclass(frozen=True)
    class Note:
        mood: "Mood"
        ranks: "frozenset[Rank]"
        key: bytes

    note = Note(Mood.CALM, frozenset({Rank.TWO, Rank.THREE}), b"\x01")
    assert written(note)["params"] == {"it": {"mood": 2, "ranks": ["3", "2"], "key": "01"}}


@pytest.mark.parametrize("lang", ct.LANGUAGES)
@pytest.mark.parametrize("phase", ["bid", "discard", "friend", "lead"])
def test_a_view_gives_the_label_of_each_legal_move(phase, lang):
    state = mighty_at(phase)
    for names in (None, [*"ABCDE"], [*"VWXYZ"]):
        labels = [move.label.render(lang, names) for move in ct.legal_moves(state)]
        assert ct.view(state, 0).to_dict(lang, names)["move_labels"] == labels
    assert ct.view(state, 1).to_dict(lang)["move_labels"] == []


@pytest.mark.parametrize("lang", ct.LANGUAGES)
def test_the_ways_to_pick_cards_have_their_own_labels(lang):
    state = daifugo_position(daifugo.SevenPass(), ["7S 7H 3D 9C TS", "4S 5S"])
    view = ct.view(ct.apply(state, ct.parse_move(state, "7S 7H")), 0)
    assert len(view.legal_moves) > 5
    assert view.to_dict(lang)["move_labels"] == [m.label.render(lang) for m in view.legal_moves]
