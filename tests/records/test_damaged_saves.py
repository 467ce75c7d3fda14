"""A save that cannot be loaded gets a RecordError that names the cause and keeps its secrets."""

import io
import json
import re
import sys

import pytest

import climbing_tricks as ct
from tests.core.playing import finish, second_game
from tests.records.house_rules import CUSTOM, HOUSE

TEXT = ct.dumps(finish(second_game(HOUSE, 5)))
SAVE = json.loads(TEXT)
HANDS, MOVES, DRAWS = SAVE["hands"], SAVE["moves"], SAVE["draws"]
LEDGER = SAVE["memory"]["club/scribe"]
MIGHTY = json.loads(ct.dumps(finish(second_game("mighty/standard"))))


def message_for(text):
    with pytest.raises(ct.RecordError) as caught:
        ct.loads(text, custom=CUSTOM)
    assert not re.search(r"\b([2-9TJQKA][SHDC]|J[KR])\b|[♠♥♦♣]|[0-9a-f]{12}", str(caught.value))
    return str(caught.value)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"format": 3}, "format is 3, .* upgrade"),
        ({"format": 1}, "no key 'versions'"),
        ({"versions": None}, "'versions' must be"),
        ({"versions": SAVE["versions"] | {HANDS[0]: 1}}, "'versions' must be"),
        ({"versions": SAVE["versions"] | {"club/fate": True}}, "'versions' must be"),
        ({"versions": SAVE["versions"] | {"club/fate": 2}}, "'club/fate' in version 2"),
        ({"check": {}}, "'check' must be"),
        ({"check": HANDS}, "'check' must be"),
        ({"check": {"cards": HANDS[0]}}, r"differs in: cards\)"),
        ({"check": SAVE["check"] | {"turn": "0" * 16}}, r"differs in: turn\)"),
        ({"totals": [9, 9, 9, 9]}, r"differs in: score\)"),
        ({"moves": MOVES[:-1]}, "another position"),
        ({"format": True}, "'format' must be"),
        ({"mvoes": []}, "no key 'mvoes'. Did you mean 'moves'"),
        ({HANDS[0]: []}, "no key of that name"),
        ({"game": SAVE["secret"]}, "'game' must be 'daifugo' or 'mighty'"),
        ({"rules": HANDS[0]}, "'rules' must be an object"),
        ({"game": "mighty"}, "is a rule of daifugo"),
        ({"rules": SAVE["rules"] | {"eigth-cut": {}}}, "Did you mean 'eight-cut'"),
        ({"rules": SAVE["rules"] | {"jokers": {"count": 3}}}, "from 0 to 2"),
        ({"rules": SAVE["rules"] | {"sequence-revolution": {}}}, "needs rule 'sequences'"),
        ({"rules": SAVE["rules"] | {"jokers": {"count": 0}}}, "not in the deck"),
        ({"game_number": 0}, "'game_number' must be"),
        ({"game_number": 10**9 + 1}, "to 1,000,000,000"),
        ({"games_played": 2}, "'games_played' must be"),
        ({"totals": [0, 0, 0]}, "'totals' must be"),
        ({"totals": [0, 0, 0, float("nan")]}, "'totals' must be"),
        ({"seating": [0, 1, 2, 2]}, "'seating' must be"),
        ({"seating": list(range(13))}, "2 to 12 players, not 13"),
        ({"standings": [0, 1, 2]}, "'standings' must be"),
        ({"opener": 4}, "'opener' must be"),
        ({"memory": {"tax": 1}}, "'memory' must be"),
        ({"memory": {"club/scribe": LEDGER | {"is_odd": "no"}}}, "memory of rule 'club/scribe'"),
        ({"memory": {"club/scribe": LEDGER | {"hand": "3S 3S"}}}, "memory of rule 'club/scribe'"),
        ({"memory": {"club/scribe": LEDGER | {"plays": []}}}, "'club/scribe' fails with its"),
        ({"secret": SAVE["secret"][:-1]}, "64 hexadecimal digits"),
        ({"hands": HANDS[:3]}, "one text a player"),
        ({"hands": [*HANDS[:3], HANDS[0]]}, "Player 3's hand .* dealt twice"),
        ({"hands": [HANDS[0] + " 1X", *HANDS[1:]]}, "Player 0's hand .* not a list"),
        ({"hands": [HANDS[0][12:], *HANDS[1:]]}, "no deal that its rules allow"),
        ({"staged": 1}, "'staged' must be"),
        ({"staged": ["nonsense"]}, "'staged' are no deal"),
        ({"draws": [0]}, "'draws' must be"),
        ({"draws": [[0, 0, 1, 2], *DRAWS[1:]]}, "Draw 1 .* not one that chance could give"),
        ({"draws": DRAWS[:-1]}, "'draws' are not the ones"),
        ({"draws": [*DRAWS, [0]]}, "'draws' are not the ones"),
        ({"moves": MOVES[1:]}, r"Move 1 of the save is not legal \(.*'tax'\)"),
        ({"moves": [*MOVES[:4], "pass"]}, r"Move 5 of the save is not legal"),
        ({"moves": [*MOVES[:4], HANDS[0] + "%"]}, "Move 5 of the save cannot be read"),
        ({"moves": [*MOVES, "pass"]}, f"Move {len(MOVES) + 1} .* after the end"),
        ({"moves": ["pass"] * 10_001}, "at most 10,000 moves"),
        (MIGHTY | {"hands": [""] * 5}, "no deal that its rules allow"),
        (MIGHTY | {"staged": ["0", "14X", "", "0", "", *[""] * 5]}, "'staged' are no deal"),
        (MIGHTY | {"moves": ["bid 21S"]}, "Move 1 of the save"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_field_is_named(change, words):
    assert re.search(words, message_for(json.dumps(SAVE | change)))


@pytest.mark.parametrize("key", SAVE)
def test_a_missing_field_is_named(key):
    assert repr(key) in message_for(json.dumps({k: v for k, v in SAVE.items() if k != key}))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "is empty"),
        (None, "not as None"),
        (SAVE, "not as a dict"),
        ("[]", "not a save"),
        (TEXT[:-40], "not valid JSON"),
        (TEXT + "\n" + TEXT, r"second JSON object at line 2.*replay\(\)"),
        (TEXT[:-1] + ',"moves":[]}', "'moves' twice"),
        (TEXT + " " * 1_000_000, "limit of 1,000,000 characters"),
        ("[" * 500_000, "limit of 32 levels"),
        (TEXT.replace('"totals":[', '"totals":[' + "9" * 601), "far too long"),
        (b"\x80\x04\x95", "not UTF-8"),
    ],
    ids=range(11),
)
def test_what_is_no_save_is_refused(text, words):
    assert re.search(words, message_for(text))


def test_an_unknown_rule_is_never_dropped_or_imported():
    with pytest.raises(ct.RecordError, match=r"no rule 'club/scribe'.*custom="):
        ct.loads(TEXT, custom=CUSTOM[1:])
    message_for(json.dumps(SAVE | {"game": "tabnanny"}))
    message_for(json.dumps(SAVE | {"rules": {"tabnanny.check": {}}}))
    assert "tabnanny" not in sys.modules


def test_a_record_gives_its_sound_games_and_then_names_the_damaged_line():
    steps = ct.replay(f"{TEXT}\n\n{TEXT[:100]}", custom=CUSTOM)
    assert [next(steps) for _ in range(len(MOVES) + 1)][-1].is_over
    with pytest.raises(ct.RecordError, match="Line 3: The save is not valid JSON"):
        next(steps)


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ("\n\n", "is empty"),
        (None, "not as None"),
        ([3], "Line 1"),
        (json.dumps([SAVE], indent=1), "must be JSON Lines"),
        (io.StringIO(json.dumps(SAVE, indent=1)), "must be JSON Lines"),
        (io.StringIO("x" * 3_000_000), "Line 1: .* limit of 1,000,000"),
        (io.TextIOWrapper(io.BytesIO(b"\xff"), "utf-8"), "encoding"),
    ],
    ids=range(7),
)
def test_what_is_no_record_is_refused(record, words):
    with pytest.raises(ct.RecordError, match=words):
        list(ct.replay(record))
