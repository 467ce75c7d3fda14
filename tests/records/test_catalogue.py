import json

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks._core.engine.game import game_named
from tests.core.kitchen import Kitchen

GAMES = ["daifugo", "mighty"]


@attrs.frozen
class Fussy(daifugo.Rule):
    id = "club/fussy"
    question = "manners"
    requires = ("tax",)
    conflicts = ("eight-cut",)

    def clashes(self):
        yield "suit-lock"


def entries(game, **arguments):
    return {rule["id"]: rule for rule in ct.catalogue(game, **arguments)}


@pytest.mark.parametrize("lang", ct.LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_catalogue_is_plain_json(game, lang):
    rules = ct.catalogue(game, custom=[Kitchen], lang=lang)
    assert repr(json.loads(json.dumps(rules))) == repr(rules)
    assert all(rule["title"] == rule["names"][lang] for rule in rules)
    assert ("club/kitchen" in entries(game, custom=[Kitchen])) == (game == "daifugo")


@pytest.mark.parametrize("game", GAMES)
def test_every_built_in_rule_is_explained_and_names_only_real_rules(game):
    rules = entries(game)
    assert [id for id, rule in rules.items() if not (rule["summary"] and rule["example"])] == []
    for rule in rules.values():
        assert {*rule["requires"], *rule["conflicts"], *rule["clashes"]} <= set(rules)
    for id in ct.presets(game):
        held = {rule.id for rule in ct.preset(id)}
        assert {key for key, rule in rules.items() if id in rule["presets"]} == held


def test_an_entry_has_all_that_a_picker_needs():
    kitchen = entries("daifugo", custom=[Kitchen], lang="ko")["club/kitchen"]
    options = kitchen.pop("options")
    assert kitchen == {
        "id": "club/kitchen",
        "title": "부엌",
        "names": {"en": "Kitchen sink", "ko": "부엌", "ja": "台所"},
        "summary": "Has an option of every type.",
        "version": 1,
        "family": "house",
        "family_title": "하우스 룰",
        "commonness": None,
        "commonness_label": None,
        "aliases": [],
        "variants": [],
        "example": "nothing ever happens.",
        "requires": [],
        "conflicts": [],
        "clashes": [],
        "question": None,
        "presets": [],
    }
    assert options["count"] == {"label": "장수", "default": 2, "type": "int", "min": 1, "max": 4}
    assert options["card"] == {"label": "Card", "default": None, "type": "card", "optional": True}
    assert options["mode"]["choices"] == ["at-once", "some-day"]
    assert options["ranks"]["default"] == ["T", "2"]
    assert options["pairs"]["item"]["items"][0] == {
        "type": "suit",
        "choices": ["S", "H", "D", "C"],
        "choice_labels": ["스페이드", "하트", "다이아", "클로버"],
    }


def test_a_conflict_is_listed_on_both_rules():
    rules = entries("daifugo", custom=[Fussy])
    fussy = [rules["club/fussy"][key] for key in ("requires", "conflicts", "clashes", "question")]
    assert fussy == [["tax"], ["eight-cut"], ["suit-lock"], "manners"]
    assert "club/fussy" in rules["eight-cut"]["conflicts"]
    assert "club/fussy" in rules["suit-lock"]["clashes"]


@pytest.mark.parametrize("game", GAMES)
def test_the_stated_defaults_and_ranges_are_the_real_ones(game):
    rules = entries(game)
    for kind in game_named(game).rules:
        options = rules[kind.id]["options"]
        assert kind(**{name: option["default"] for name, option in options.items()}) == kind()
        for name, option in options.items():
            for beyond in (option["min"] - 1, option["max"] + 1) if "min" in option else ():
                with pytest.raises(ct.RuleSetError):
                    kind(**{name: beyond})


def test_bad_arguments_are_refused():
    with pytest.raises(ct.RuleSetError, match="Did you mean 'mighty'"):
        ct.catalogue("mightie")
    with pytest.raises(ct.ClimbingTricksError, match="no language"):
        ct.catalogue("mighty", lang="kr")
