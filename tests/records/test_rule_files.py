import json

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from tests.core.kitchen import Kitchen

from_dict, from_json, from_toml = ct.RuleSet.from_dict, ct.RuleSet.from_json, ct.RuleSet.from_toml

TOML = """\
# 우리 동네 규칙
preset = "daifugo/korean"
remove = ["miyako-ochi"]

[rules.eight-cut]
in_sequences = true
"""
DATA = {
    "preset": "daifugo/korean",
    "remove": ["miyako-ochi"],
    "rules": {"eight-cut": {"in_sequences": True}},
}
WANTED = (ct.preset("daifugo/korean") - "miyako-ochi") | daifugo.EightCut(in_sequences=True)


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("read", "text"), [(from_toml, TOML), (from_json, json.dumps(DATA, indent=1))]
)
def test_a_file_reads_the_same_however_it_was_saved(read, text, line_end, encoding):
    text = text.replace("\n", line_end)
    marked = "\ufeff" + text
    assert read(marked.encode(encoding) if encoding else marked) == WANTED
    assert read(text.encode() if encoding else text) == WANTED


def test_names_take_any_case_and_either_dash():
    text = 'Preset="Daifugo/Korean"\nREMOVE=["Miyako_Ochi"]\n[Rules.EIGHT_CUT]\nIn-Sequences=true'
    assert from_toml(text) == WANTED


def test_wide_letters_and_numbers_with_a_point_are_read():
    text = '{"game": "ｄａｉｆｕｇｏ", "rules": {"ｊｏｋｅｒｓ": {"count": 2.0}}}'
    assert repr(from_json(text)) == repr(daifugo.Jokers(count=2))
    with pytest.raises(ct.RuleSetError, match=r"not 1\.5"):
        from_json(text.replace("2.0", "1.5"))


def test_a_game_starts_from_no_rules():
    assert from_toml('game = "daifugo"\n[rules.eight-cut]') == daifugo.EightCut()
    assert len(from_dict({"game": "mighty"})) == 0


def test_a_table_changes_only_the_options_that_it_names():
    held = ct.preset("daifugo/korean")
    assert held["jokers"] != type(held["jokers"])()
    assert from_dict({"preset": "daifugo/korean", "rules": {"jokers": {}}}) == held


@pytest.mark.parametrize("id", ct.presets())
def test_a_preset_is_written_out_in_full_and_read_back(id):
    rules = ct.preset(id)
    data = json.loads(json.dumps(rules.to_dict()))
    assert data == rules.to_dict()
    assert "preset" not in data
    assert {id: set(table) for id, table in data["rules"].items()} == {
        rule.id: set(attrs.fields_dict(type(rule))) for rule in rules
    }
    assert from_dict(data) == rules


def test_a_rule_of_ones_own_needs_its_class():
    text = 'game = "daifugo"\n[rules."club/kitchen"]\ncount = 3'
    assert from_toml(text, custom=iter([Kitchen])) == Kitchen(count=3)
    with pytest.raises(ct.RuleSetError, match=r"no rule 'club/kitchen'.*custom="):
        from_toml(text)


@pytest.mark.parametrize("custom", [Kitchen, Kitchen(), [Kitchen()], "club/kitchen", [dict], None])
def test_custom_is_a_list_of_classes(custom):
    with pytest.raises(ct.RuleSetError, match="custom"):
        from_dict(DATA, custom=custom)


START = 'preset = "daifugo/korean"\n'


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (START + "[rules.eigth-cut]", "Did you mean 'eight-cut'"),
        (START + "[rules.eight-cut]\nin_sequence = true", "Did you mean 'in_sequences'"),
        (START + "[rules.eight-cut]\nin_sequences = 'yes'", "true or false, not 'yes'"),
        (START + "[rules.eight-cut]\nremove = ['tax']", "Put 'remove' at the top"),
        (START + "[rules.eight-cut]\n[rules.eight_cut]", "twice"),
        (START + "[rule.eight-cut]", "Did you mean 'rules'"),
        (START + "rules = ['eight-cut']", "must be a table"),
        (START + "rules.eight-cut = false", "a table of options"),
        (START + "rules.jokers.count = 1e9", "from 0 to 2"),
        (START + "remove = 'tax'", "must be a list"),
        (START + "remove = ['miyako-oti']", "Did you mean 'miyako-ochi'"),
        (START + "remove = ['eight-cut']", "Cannot remove 'eight-cut'"),
        (START + "remove = ['tax']\n[rules.tax]", "both 'remove' and 'rules'"),
        (START + "game = 'mighty'", "preset is one of daifugo"),
        (START + "[rules.show-revolution]\n[rules.revolution]", "conflicts with"),
        ("game = 'daifugo'\n[rules.sequence-revolution]", "needs rule 'sequences'"),
        ("game = 'mighty'\n[rules.eight-cut]", "is a rule of daifugo"),
        ("game = 'daifugou'", "Did you mean 'daifugo'"),
        ("game = 'os'", "no game 'os'"),
        ("[rules.eight-cut]", "begins with a preset or a game"),
        (START + "remove = [", "not valid TOML"),
        (START + "remove =\xa0[]", "line 2, column 9, where .* NO-BREAK SPACE"),
        ("game = “mighty”", "LEFT DOUBLE QUOTATION MARK"),
        ("\n", "is empty"),
        ("# 규칙\n".encode("cp949") + START.encode(), "line 1 that is not UTF-8"),
        (START.encode("utf-16-le"), "UTF-8"),
        (None, "not as None"),
    ],
)
def test_a_mistake_is_named(text, words):
    with pytest.raises(ct.RuleSetError, match=words):
        from_toml(text)


@pytest.mark.parametrize(
    ("read", "text", "words"),
    [
        (from_toml, START + "#" * 100_000, "limit of 100,000 characters"),
        (from_json, b" " * 100_001, "limit of 100,000 bytes"),
        (from_toml, "a = " + "[" * 50_000, "limit of 32 levels"),
        (from_toml, "a." * 40_000 + "a = 1", "limit of 32 levels"),
        (from_json, '{"a":' * 10_000, "limit of 32 levels"),
        (from_toml, "a = " + "9" * 50_000, "far too long"),
        (from_json, "9" * 50_000, "far too long"),
        (from_json, '{"game": "mighty", "game": "daifugo"}', "'game' twice"),
        (from_json, "[]", "must be a table"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str | bytes) else None,
)
def test_a_file_past_a_limit_is_refused(read, text, words):
    with pytest.raises(ct.RuleSetError, match=words):
        read(text)


def test_brackets_in_comments_and_texts_are_no_nesting():
    text = f"# {'[' * 50}\ngame = 'daifugo'\n[rules.'club/kitchen']\nmotto = '{'[.' * 40}'"
    assert from_toml(text, custom=[Kitchen]) == Kitchen(motto="[." * 40)
