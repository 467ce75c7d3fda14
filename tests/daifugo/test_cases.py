"""Every example holds, none holds without what it is about, and nothing lacks an example."""

import pytest

import climbing_tricks as ct
from climbing_tricks.daifugo import rare
from tests.daifugo.script import (
    MismatchError,
    rules_of,
    run,
    start,
    value_of,
    with_value,
    written_cases,
)
from tests.daifugo.triggers import trigger_cases

CASES = [*written_cases(), *trigger_cases()]
RARE = {rule.id for rule in rare.RULES}  # these have their cases in rare/
CATALOGUE = [rule for rule in ct.catalogue("daifugo") if rule["id"] not in RARE]


def each(cases):
    return pytest.mark.parametrize("case", [pytest.param(case, id=case["name"]) for case in cases])


@each(case for case in CASES if "option" not in case)
def test_example(case):
    run(start(case), case["script"])
    if "rule" in case:
        without = start(case, rules_of(case) - case["rule"])
        with pytest.raises(MismatchError):
            run(without, case["script"])


@each(case for case in CASES if "option" in case)
def test_option(case):
    assert len(case["when"]) > 1
    for value in case["when"]:
        state = run(start(with_value(case, value)), case.get("script", ""))
        run(state, case["when"][value])
        for other in case["when"].keys() - {value}:
            with pytest.raises(MismatchError):
                run(state, case["when"][other])


def test_every_rule_has_an_example_that_fails_without_it():
    assert {case["rule"] for case in CASES if "rule" in case} == {rule["id"] for rule in CATALOGUE}


def untried(cases, name, option):
    """Return the values of an option that no case tries."""
    tried = [value_of(key) for case in cases if case.get("option") == name for key in case["when"]]
    wanted = [option["default"], *option.get("choices", [])]
    if option["type"] == "bool":
        wanted += [True, False]
    if option.get("optional"):
        wanted.append(None)
    if option.get("item", {}).get("type") == "choice":
        wanted += [[choice] for choice in option["item"]["choices"]]
    return [value for value in wanted if value not in tried]


@pytest.mark.parametrize("rule", CATALOGUE, ids=lambda rule: rule["id"])
def test_every_option_value_has_an_example_that_fails_without_it(rule):
    for name, option in rule["options"].items():
        assert untried(CASES, f"{rule['id']}.{name}", option) == [], name


def check_spelling(cases):
    assert len({case["name"] for case in cases}) == len(cases)
    known = "name rule option when preset rules remove standings seed hands deal players script"
    assert {key for case in cases for key in case} <= set(known.split())


def test_names_are_unique_and_no_key_is_misspelt():
    check_spelling(CASES)
