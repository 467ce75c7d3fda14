"""What every rule of ``rare.RULES`` must pass. Try one rule with ``-k its-id``."""

import inspect
import os
import re
from random import Random

import pytest

import climbing_tricks as ct
from climbing_tricks import testing
from climbing_tricks.daifugo import rare
from climbing_tricks.testing._doubts import Doubts
from climbing_tricks.testing._trial import Trial
from tests.daifugo import test_cases as usual
from tests.daifugo.rare.examples import example_of, written_cases
from tests.daifugo.script import MismatchError, rules_of, run, start, with_value

CASES = [*written_cases()]
ENTRIES = {entry["id"]: entry for entry in ct.catalogue("daifugo")}
SOURCES = [
    "statiolake/rich-rich-daifugo",
    "qsona/daifugo-together",
    "corrupt952/Daifugo",
    "wecraw/daifugo",
    "KevinKib/BatailleCorse",
    "boku-boardgame.net",
    "gokurakism.com",
    "fuegogames.com",
    "pagat.com",
    "an unnamed public implementation",
    "a UECda server",
    "this library's first release",
]
# test_parts.py tries these, so a rule needs no cases for them.
SHARED_OPTIONS = {
    rare.ByRank: ["ranks", "jokers_count", "in_sequences"],
    rare.OnGroup: ["size"],
    rare.OnCards: ["cards", "size"],
}
SCRIPTS = {"ko": "[가-힣]", "ja": "[ぁ-ヶ一-龥]"}


def each_rule(kind=object):
    rules = [rule for rule in rare.RULES if issubclass(rule, kind)]
    return pytest.mark.parametrize("rule", rules, ids=lambda rule: rule.id)


def check_sampling(state):
    for viewer in (*state.seating[:2], None):
        view = ct.view(state, viewer)
        assert ct.view(ct.sample_state(view, Random(0)), viewer) == view


@each_rule()
def test_the_example_holds_and_fails_without_the_rule(rule):
    case = example_of(rule)
    usual.test_example(case)
    sentence = re.search(r"(?ms)^Example: (.*?)\n\n", inspect.getdoc(rule))[1]
    for quoted in re.findall("``(.+?)``", " ".join(sentence.split())):
        assert quoted in " ".join([case["script"], *case.get("hands", [])])


@each_rule()
def test_the_example_passes_the_checks_and_can_be_sampled(rule):
    case = example_of(rule)
    state = run(start(case), case["script"])
    testing.check_game(state)
    check_sampling(state)


@each_rule(rare.ByRank)
def test_the_example_depends_on_the_ranks(rule):
    case = example_of(rule)
    with pytest.raises(MismatchError):
        run(start(case, rules_of(case).with_options(rule.id, ranks=[])), case["script"])


@pytest.mark.slow
@each_rule()
def test_the_checker_passes_the_rule(rule):
    """Check the opening of one steered game. HYPOTHESIS_PROFILE=deep runs all of check_rule."""
    rules, players = rules_of(example_of(rule)), example_of(rule).get("players", 4)
    if os.environ.get("HYPOTHESIS_PROFILE") == "deep":
        testing.check_rule(rule(), matches=5)
    named = Doubts([rules[rule.id]]).mentions.cards
    trial = Trial(rules, players, 0, frozenset([rule.id]), named, steers=1, games=1, moves=25)
    if failure := trial.run():
        raise failure


@each_rule()
def test_the_rule_speaks_three_languages(rule):
    english = ENTRIES[rule.id]
    for lang, script in SCRIPTS.items():
        assert re.search(script, rule.summary.render(lang)), lang
        assert getattr(rule.title, lang), lang
        assert "{" not in rule.summary.render(lang) + english["summary"]


@pytest.mark.parametrize("lang", SCRIPTS)
def test_options_and_their_choices_are_translated(lang):
    ids = {rule.id for rule in rare.RULES}
    untranslated = [
        f"{entry['id']}.{name}"
        for entry in ct.catalogue("daifugo", lang=lang)
        for name, option in entry["options"].items()
        for words in [option["label"], *option.get("choice_labels", [])]
        if entry["id"] in ids and option["type"] in ("bool", "int", "choice")
        if not re.search(SCRIPTS[lang], words)
    ]
    assert untranslated == []


@each_rule()
def test_the_rule_names_its_source(rule):
    source = re.search(r"(?ms)^Source: (.*?)(\n\n|\Z)", inspect.getdoc(rule))
    assert source
    assert any(name in " ".join(source[1].split()) for name in SOURCES)


@each_rule()
def test_every_name_finds_the_rule(rule):
    entry = ENTRIES[rule.id]
    variants = [name for variant in entry["variants"] for name in variant["names"]]
    for name in [*entry["names"].values(), *entry["aliases"], *variants]:
        tables = {needed: {} for needed in rule.requires} | {name: {}}
        assert type(ct.RuleSet.from_dict({"game": "daifugo", "rules": tables})[rule.id]) is rule


@each_rule()
def test_every_option_value_has_a_case(rule):
    shared = [
        name for kind, names in SHARED_OPTIONS.items() if issubclass(rule, kind) for name in names
    ]
    for name, option in ENTRIES[rule.id]["options"].items():
        if name not in shared:
            assert usual.untried(CASES, f"{rule.id}.{name}", option) == [], name


@usual.each(case for case in CASES if "option" not in case)
def test_case(case):
    usual.test_example(case)
    check_sampling(run(start(case), case["script"]))


@usual.each(case for case in CASES if "option" in case)
def test_option(case):
    usual.test_option(case)
    for value, script in case["when"].items():
        check_sampling(run(start(with_value(case, value)), f"{case.get('script', '')}; {script}"))


def test_names_are_unique_and_no_key_is_misspelt():
    usual.check_spelling(CASES)
