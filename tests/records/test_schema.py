"""The JSON Schema accepts all that the library writes and reads, and refuses wrong data."""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from tests.core.playing import finish, mighty_at, new_game, second_game, walk
from tests.records.house_rules import CUSTOM, HOUSE

SCHEMA = ct.json_schema()
FOLDER = Path(__file__).parent


def validator(name, schema=SCHEMA):
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": schema["$defs"]})


def validate(name, data):
    validator(name).validate(json.loads(json.dumps(data)))


def test_the_schema_is_valid_fresh_json():
    Draft202012Validator.check_schema(SCHEMA)
    assert json.loads(json.dumps(SCHEMA)) == SCHEMA
    ct.json_schema()["$defs"]["Card"]["enum"].clear()
    assert ct.json_schema() == SCHEMA


def test_it_is_loaded_on_first_use():
    code = "import sys, climbing_tricks as ct; ct.loads; sys.exit('.schema' in str(sys.modules))"
    subprocess.run([sys.executable, "-c", code], check=True)


CHECKED = set()


@pytest.mark.slow
@pytest.mark.parametrize("id", [*ct.presets(), "house"])
def test_the_data_of_a_game_fits(id):
    rules, players = (HOUSE, 4) if id == "house" else (ct.preset(id), ct.preset_info(id).players)
    states = walk(second_game(rules, seed=1, players=players))
    middle, end = states[len(states) // 2], states[-1]
    # Events are slow to validate, so each form of one is validated once, and apart from its view.
    for state, player in ((states[0], states[0].turn), (middle, middle.turn), (end, None)):
        view = ct.view(state, player).to_dict("ko", "ABCDEFGHIJKL")
        validate("View", view | {"history": view["history"][-1:]})
        for event in view["history"]:
            if (form := (event["kind"], *map(type, event.values()))) not in CHECKED:
                validate("Event", event)
                CHECKED.add(form)
        validate("Save", json.loads(ct.dumps(state)))
    for move in {*end.moves[::9], daifugo.PASS, mighty.PASS}:
        if refusal := ct.why_illegal(middle, move):
            validate("Refusal", refusal.to_dict("ja"))
    validate("Refusal", ct.why_illegal(end, end.moves[0]).to_dict())
    validate("RuleFile", rules.to_dict())


def test_every_kind_of_event_is_defined():
    def below(kind):
        return {kind}.union(*map(below, kind.__subclasses__()))

    ours = {k for k in below(ct.Event) - {ct.Event} if k.__module__.startswith("climbing_tricks")}
    names = [each["$ref"].rpartition("/")[2] for each in SCHEMA["$defs"]["Event"]["anyOf"]]
    kinds = {SCHEMA["$defs"][name]["properties"]["kind"]["const"] for name in names}
    assert kinds == {kind.__new__(kind).kind for kind in ours}
    # Both games may have a kind, but a client must be able to tell the fields from the kind alone.
    assert len(kinds) == len({json.dumps(SCHEMA["$defs"][name]["properties"]) for name in names})


def test_views_with_a_lock_or_too_many_moves_fit():
    states = walk(daifugo.new_game(daifugo.SuitLock(), seed=1))
    validate("View", next(v for s in states if (v := ct.view(s, 0)).locks).to_dict())
    start = daifugo.new_game(daifugo.SevenPass(), players=2, hands=hands_with("7S 7H 7D 7C"))
    state = ct.apply(start, ct.parse_move(start, "7S 7H 7D 7C"))
    view = ct.view(state, 0).to_dict()
    assert (view["legal_moves"], view["move_labels"]) == (None, None)
    validate("View", view)


def hands_with(cards):
    rest = list(ct.view(daifugo.new_game(daifugo.SevenPass()), 0).deck - ct.CardSet(cards))
    half = (len(rest) + 4) // 2
    return [ct.CardSet(rest[half:]) | ct.CardSet(cards), ct.CardSet(rest[:half])]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("format-*/*[!g].json*")), ids=lambda p: p.name)
def test_kept_saves_fit(path):
    for line in path.read_text(encoding="utf-8").splitlines():
        validate("Save", json.loads(line))


def test_the_rule_files_of_the_manual_fit():
    pages = "".join(page.read_text(encoding="utf-8") for page in FOLDER.glob("../../docs/*.md"))
    files = re.findall(r"(?ms)^```toml\n(.*?)^```$", pages)
    assert files
    for text in files:
        validate("RuleFile", tomllib.loads(text))


@pytest.mark.parametrize("game", ["daifugo", "mighty"])
def test_every_rule_option_and_name_is_offered(game):
    keys = SCHEMA["$defs"][f"{game.capitalize()}RuleFile"]["properties"]
    offered, rules = keys["rules"]["properties"], ct.catalogue(game)
    assert keys["preset"]["enum"] == list(ct.presets(game))
    for rule in rules:
        options = SCHEMA["$defs"][offered[rule["id"]]["$ref"].rpartition("/")[2]]
        assert rule["summary"] in options["description"]
        assert options["properties"].keys() == rule["options"].keys()
        variants = [name for variant in rule["variants"] for name in variant["names"]]
        for name in (*rule["names"].values(), *rule["aliases"], *variants):
            assert offered[name] == offered[rule["id"]], name
    defaults = {r["id"]: {key: o["default"] for key, o in r["options"].items()} for r in rules}
    validate("RuleFile", {"game": game, "rules": defaults})


def test_a_users_rule_is_offered_when_it_is_passed():
    def fits(schema, options):
        data = {"game": "daifugo", "rules": {"club/fate": options}}
        return validator("RuleFile", schema).is_valid(data)

    told = ct.json_schema(custom=CUSTOM)
    assert (fits(SCHEMA, {"size": 1}), fits(told, {"size": 1}), fits(told, {})) == (
        True,
        False,
        True,
    )


@pytest.mark.parametrize(
    "rules",
    [
        {"8切り": {"ranks": [8, "10", "K"]}},
        {"jokers": {"count": 2, "largest_group": "none"}},
        {"opening-card": {"card": "3S"}},
    ],
)
def test_what_people_write_in_a_rule_file_fits(rules):
    data = {"preset": "daifugo/korean", "remove": ["miyako-ochi"], "rules": rules}
    assert ct.RuleSet.from_dict(data).player_counts
    validate("RuleFile", data)


@pytest.mark.parametrize(
    "data",
    [
        {},
        {"rules": {}},
        {"preset": "daifugo/none"},
        {"preset": "daifugo/korean", "game": "mighty"},
        {"preset": "daifugo/korean", "rule": {}},
        {"preset": "daifugo/korean", "remove": ["no-such-rule"]},
        {"game": "mighty", "rules": {"eight-cut": {}}},
        {"game": "daifugo", "rules": {"eigth-cut": {}}},
        {"game": "daifugo", "rules": {"eight-cut": True}},
        {"game": "daifugo", "rules": {"eight-cut": {"in_sequence": True}}},
        {"game": "daifugo", "rules": {"eight-cut": {"in_sequences": 1}}},
        {"game": "daifugo", "rules": {"eight-cut": {"ranks": ["Z"]}}},
        {"game": "daifugo", "rules": {"jokers": {"count": 3}}},
        {"game": "daifugo", "rules": {"tax": {"joker": "sometimes"}}},
        {"game": "daifugo", "rules": {"opening-card": {"card": "1X"}}},
    ],
    ids=json.dumps,
)
def test_a_rule_file_that_the_library_refuses_does_not_fit(data):
    with pytest.raises(ct.RuleSetError):
        ct.RuleSet.from_dict(data)
    assert not validator("RuleFile").is_valid(data)


def samples():
    lead, end = mighty_at("lead"), finish(new_game("daifugo/korean", seed=1))
    yield "View", ct.view(lead, 0).to_dict() | {"history": []}
    yield "View", ct.view(end, 0).to_dict() | {"history": []}
    yield "Event", ct.events(lead, 0)[0].to_dict()
    yield "Refusal", ct.why_illegal(lead, mighty.PASS).to_dict()
    yield "Save", json.loads(ct.dumps(lead))


@pytest.mark.parametrize(("name", "data"), [*samples()], ids=range(5))
def test_a_missing_an_unknown_or_a_mistyped_key_does_not_fit(name, data):
    fits = validator(name).is_valid
    assert fits(data)
    assert Draft202012Validator(SCHEMA).is_valid(data)
    assert not Draft202012Validator(SCHEMA).is_valid(data | {"unknown": 1})
    for key in data:
        assert not fits({other: data[other] for other in data if other != key}), key
        assert not fits(data | {key: [[[0.5]]]}), key


@pytest.mark.parametrize(
    "change",
    [
        {"hand": ["1X"]},
        {"game": "daifugo"},
        {"phase": "exchange"},
        {"auction": [["pass", 0]]},
        {"history": [{"kind": "no-such-event", "rule": None, "message": ""}]},
        {"history": [{"kind": "lead-given", "rule": None, "player": "0", "message": ""}]},
    ],
    ids=json.dumps,
)
def test_a_view_with_a_wrong_value_does_not_fit(change):
    assert not validator("View").is_valid(ct.view(mighty_at("bid"), 0).to_dict() | change)
