"""Whatever the text, a reader returns a sound value or raises the library's own error."""

import contextlib
import json
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks._core.values.text import phrases, read_locale
from tests.core.kitchen import Kitchen
from tests.core.playing import MAIN_PRESETS, second_game, walk
from tests.records.house_rules import CUSTOM, HOUSE

GAMES = [walk(second_game(rules, 5)) for rules in (*MAIN_PRESETS, HOUSE)]
SAVES = [ct.dumps(states[40]) for states in GAMES]
# One state for each kind of turn.
STATES = list(
    {
        (view.phase, view.decision and view.decision.prompt): state
        for states in GAMES
        for state in states[:-1]
        for view in [ct.view(state, state.turn)]
    }.values()
)
TOML = """\
preset = "daifugo/korean"  # a comment
remove = ["miyako-ochi", 'tax']
[rules."club/kitchen"]
pairs = [["S", 2]]
cards = \"""3S 4H\"""
[rules]
jokers = { count = 1 }
"""
WORDS = [
    *[
        "3",
        "5",
        "10",
        "14",
        "20",
        "0",
        "99999999999",
        "T",
        "A",
        "S",
        "H",
        "NT",
        "JK",
        "JR",
        "3S",
        "4S",
        "5S",
        "=",
        "+",
        "-",
        ",",
    ],
    *phrases("words"),
    *(spelling for others in read_locale("spellings").values() for spelling in others),
    *(word for states in GAMES for move in states[-1].moves for word in str(move).split()),
]

any_text = st.text(st.characters(exclude_categories=()), max_size=30)
typed = any_text | st.lists(st.sampled_from(sorted(set(WORDS))), max_size=6).map(" ".join)
scalars = st.none() | st.booleans() | st.integers(-2, 14) | st.integers() | st.floats() | typed
any_data = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(typed, inner, max_size=3),
    max_leaves=6,
)


@st.composite
def with_damaged_text(draw, texts):
    text = draw(st.sampled_from(texts))
    start = draw(st.sampled_from(range(len(text))))
    patch = draw(st.text('[]{}",:.=\\\n 019-eSHJK', max_size=2) | any_text)
    return text[:start] + patch + text[start + draw(st.integers(0, 8)) :]


@st.composite
def with_damaged_data(draw, texts):
    """Replace, drop or copy one value, at any depth of a real file."""
    root = parent = json.loads(draw(st.sampled_from(texts)))
    while True:
        keys = st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent)))
        key = draw(keys)
        if not (isinstance(parent[key], dict | list) and parent[key] and draw(st.integers(0, 4))):
            break
        parent = parent[key]
    if draw(st.integers(0, 5)):
        parent[key] = draw(any_data | keys.map(parent.__getitem__))
    else:
        del parent[key]
    return json.dumps(root)


@given(typed)
def test_cards(text):
    with contextlib.suppress(ct.NotationError):
        cards = ct.CardSet(text)
        assert ct.CardSet(str(cards)) == cards


@given(typed)
def test_moves(text):
    for state in STATES:
        try:
            move = ct.parse_move(state, text)
        except ct.NotationError as error:
            said = error
        else:
            said = ct.why_illegal(state, move)
            assert (said is None) == (move in ct.legal_moves(state))
        assert said is None or all(said.message(lang).isprintable() for lang in ct.LANGUAGES)


RULE_FILES = [json.dumps(rules.to_dict()) for rules in (Kitchen(), *map(ct.preset, ct.presets()))]


@pytest.mark.parametrize(
    ("read", "sources"),
    [
        (ct.RuleSet.from_toml, any_text | st.binary(max_size=30)),
        (ct.RuleSet.from_toml, with_damaged_text([TOML])),
        (ct.RuleSet.from_json, with_damaged_text(RULE_FILES)),
        (ct.RuleSet.from_json, with_damaged_data(RULE_FILES)),
        (ct.RuleSet.from_dict, any_data),
    ],
    ids=["any text", "damaged TOML", "damaged JSON", "damaged values", "any data"],
)
@given(data=st.data())
def test_rule_files(read, sources, data):
    try:
        rules = read(data.draw(sources), custom=[Kitchen])
    except ct.RuleSetError as error:
        said = str(error)
    else:
        assert ct.RuleSet.from_dict(rules.to_dict(), custom=[Kitchen]) == rules
        said = rules.describe().replace("\n", "")
    assert not {unicodedata.category(character) for character in said} & {"Cc", "Cs", "Zl", "Zp"}


@pytest.mark.parametrize(
    "sources",
    [
        any_text | st.binary(max_size=30) | any_data.map(json.dumps),
        with_damaged_text(SAVES),
        with_damaged_data(SAVES),
    ],
    ids=["anything", "damaged text", "damaged values"],
)
@given(data=st.data())
def test_saves(sources, data):
    text = data.draw(sources)
    try:
        state = ct.loads(text, custom=CUSTOM)
    except ct.RecordError as error:
        said = str(error)
    else:
        assert ct.loads(ct.dumps(state), custom=CUSTOM) == state
        said = json.dumps(ct.view(state, state.turn).to_dict())
    assert said.isprintable()
    assert not any(json.loads(save)["secret"][20:40] in said for save in SAVES)
    with contextlib.suppress(ct.RecordError):
        assert list(ct.replay(text, custom=CUSTOM))
