"""Records in wide encodings, and text that would take long to normalise."""

import io
import json
import unicodedata

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks._cli.keyboard import command_in

# In UTF-16, this title has a byte 10 and a byte 13 that end no line.
RULES = ct.preset("daifugo/basic") | daifugo.Titles(daifugo="上不")
GAMES = [daifugo.new_game(RULES, seed=seed) for seed in (1, 2)]
LINES = [json.dumps(json.loads(ct.dumps(game)), ensure_ascii=False) for game in GAMES]
MARKS = "a" + "\u0301\u0316" * 2000


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\n\r\n"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "utf-8"])
def test_an_open_file_is_read_as_its_bytes_are(encoding, end):
    for last in "", end:
        content = ("\ufeff" + end.join(LINES) + last).encode(encoding)
        for record in content, io.BytesIO(content), io.BytesIO(content).readlines():
            assert list(ct.replay(record)) == GAMES


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("\r\n{}".encode("utf-16-le"), "Line 3: "),
        (b"{", "not text in the encoding"),
        ("x".encode("utf-16-le") * 3_000_000, "Line 2: .* longer than the limit"),
    ],
    ids=range(3),
)
def test_damage_in_a_wide_file_is_reported(rest, words):
    file = io.BytesIO(f"\ufeff{LINES[0]}\r\n".encode("utf-16-le") + rest)
    with pytest.raises(ct.RecordError, match=words):
        list(ct.replay(file))
    assert file.tell() < 4_000_000


@pytest.fixture
def normalised(monkeypatch):
    """The lengths of the texts that are normalised."""
    lengths, normalize = [0], unicodedata.normalize

    def measure(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measure)
    return lengths


@pytest.mark.parametrize(
    "data",
    [
        {"game": MARKS},
        {"preset": MARKS},
        {MARKS: 1},
        {"game": "daifugo", "remove": [MARKS]},
        {"game": "daifugo", "rules": {MARKS: {}}},
        {"game": "daifugo", "rules": {"tax": {MARKS: 1}}},
        {"game": "daifugo", "rules": {"tax": {"joker": MARKS}}},
        {"game": "daifugo", "rules": {"titles": {"fugo": MARKS}}},
        {"game": "daifugo", "rules": {"opening-card": {"card": MARKS}}},
        {"game": "daifugo", "rules": {"eight-cut": {"ranks": [MARKS]}}},
    ],
)
def test_a_files_text_is_measured_before_it_is_normalised(normalised, data):
    with pytest.raises(ct.RuleSetError):
        ct.RuleSet.from_dict(data)
    with pytest.raises(ct.RecordError):
        ct.loads(json.dumps(json.loads(LINES[0]) | data))
    assert max(normalised) <= 400


def test_typed_text_is_measured_before_it_is_normalised(normalised):
    assert command_in(MARKS)[0] is None
    with pytest.raises(ct.NotationError):
        ct.parse_move(GAMES[0], MARKS)
    assert max(normalised) <= 400


def test_the_longest_title_may_come_decomposed():
    title = "ᾂ" * 100
    assert daifugo.Titles(fugo=unicodedata.normalize("NFD", title)).fugo == title
