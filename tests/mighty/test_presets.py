"""Every preset, and the catalogue as a whole."""

import importlib
import typing
from pathlib import Path

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks._core.presets import MightyPreset
from climbing_tricks.mighty.rules import RULES
from tests.mighty.table import BARE, at_random, deal, declare, scored, until

# Players, the lowest suit and no-trump bids, the top bid, the least change from 14♥ to ♠ and to
# no-trump, and the stakes of 15♥ with a friend taking 17 and taking 5.
FACTS = {
    "standard": ((3, 4, 5, 6, 7, 8), 13, 13, 20, 15, 16, 6, 20),
    "pagat": ((5,), 13, 13, 20, 16, 15, 6, 20),
    "namuwiki": ((5,), 13, 13, 20, 16, 15, 6, 20),
    "league": ((5,), 14, 14, 20, 16, 15, 1200, 2000),
    "tichu-kr": ((5, 6), 13, 13, 20, 16, 16, 8, 20),
    "network": ((5,), 13, 13, 20, 16, 16, 6, 10),
    "network-3": ((3,), 12, 12, 20, 16, 16, 8, 10),
    "network-4": ((4,), 14, 14, 20, 16, 16, 4, 10),
    "network-6": ((6,), 13, 13, 20, 16, 16, 6, 10),
    "network-7": ((7,), 13, 13, 20, 16, 16, 6, 10),
    "network-gwanak": ((6,), 13, 12, 20, 16, 15, 2, 20),
    "network-sinchon": ((5,), 14, 13, 25, 16, 15, 4, 20),
    "network-gyeonggi": ((5,), 12, 12, 20, 15, 15, 8, 20),
    "network-busan": ((4,), 13, 12, 20, 16, 15, 6, 20),
    "network-daegu": ((5,), 12, 11, 25, 16, 15, 8, 20),
    "network-daejeon": ((6,), 13, 12, 20, 16, 15, 6, 20),
    "network-gwangju": ((5,), 12, 11, 20, 16, 15, 8, 20),
    "network-jeju": ((3,), 12, 12, 20, 15, 15, 8, 20),
    "web-dongshin": ((5,), 13, None, 20, 15, None, 7, 20),
    "web-daegu": ((5,), 12, 11, 23, 16, 15, 7, 20),
    "web-minsa": ((5,), 13, 12, 20, 16, 15, 7, 20),
    "web-gwangju": ((5,), 12, 11, 20, 16, 15, 7, 20),
    "web-gyeonggi": ((5,), 14, 13, 20, 16, 15, 7, 20),
    "web-skku": ((5,), 12, 11, 20, 14, 14, 7, 20),
    "web-seoul": ((5,), 13, 12, 20, 16, 15, 7, 20),
    "web-yonsei": ((5,), 14, None, 23, 16, None, 7, 20),
}


def lowest(state, trump):
    moves = [move for move in ct.legal_moves(state) if getattr(move, "trump", "") == trump]
    return min((move.number for move in moves), default=None)


@pytest.mark.parametrize("name", FACTS)
def test_a_presets_numbers(name):
    info = ct.preset_info(f"mighty/{name}")
    rules, players = info.rules, info.players
    state = deal(rules, players=players)
    won = until(declare(state), "contract")
    bids = lowest(state, "S"), lowest(state, None), ct.view(state, None).setup.highest_bid
    stakes = [scored(rules, "15H", points, None, players).outcome.stake for points in (17, 5)]
    assert (rules.player_counts, *bids, lowest(won, "S"), lowest(won, None), *stakes) == FACTS[name]


def test_the_type_of_presets_lists_them_all():
    assert typing.get_args(MightyPreset) == ct.presets("mighty")
    assert {name.partition("/")[2] for name in ct.presets("mighty")} == {*FACTS, "network-2"}


TABLES = [(name, count) for name in ct.presets("mighty") for count in ct.preset(name).player_counts]


@pytest.mark.parametrize(("name", "players"), [*TABLES, (None, 5)])
def test_a_game_plays_saves_and_reads_in_three_languages(name, players):
    start = mighty.new_game(ct.preset(name) if name else BARE, players=players, seed=players)
    deck = ct.view(start, None).deck
    for state in at_random(start, players):
        cards = [card for zone in state.zones.values() for card in zone]
        assert (len(cards), ct.CardSet(cards)) == (len(deck), deck)
    assert sum(state.outcome.scores) == -ct.view(state, None).facts.get("misdeal-fee", 0)
    assert ct.loads(ct.dumps(state)) == state
    for event in ct.view(state, 0).history:
        assert all("{" not in event.message(lang) for lang in ct.LANGUAGES)


def test_the_one_allowed_count_is_the_default():
    assert len(mighty.new_game(ct.preset("mighty/network-7")).hands) == 7


def test_every_rule_and_option_has_an_example_that_fails_without_it():
    covered = set()
    for path in Path(__file__).parent.glob("test_*.py"):
        for test in vars(importlib.import_module(f"tests.mighty.{path.stem}")).values():
            covered |= getattr(test, "covers", set())
    missing = []
    for rule in RULES:
        assert "Example:" in rule.__doc__
        missing += [rule.id] * ((rule.id, None, None) not in covered)
        hints = typing.get_type_hints(rule, localns={"Memory": ct.Memory})
        for field in attrs.fields(rule):
            tried = {value for id, name, value in covered if (id, name) == (rule.id, field.name)}
            is_choice = typing.get_origin(hints[field.name]) is typing.Literal
            choices = set(typing.get_args(hints[field.name])) if is_choice else set()
            if not tried or choices - tried - {field.default}:
                missing.append((rule.id, field.name))
    assert not missing
