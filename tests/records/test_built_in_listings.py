"""The built-in rules' families, names and summaries."""

import collections
import re

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._core.engine.game import GAMES, game_named
from climbing_tricks._core.rules.listing import folded
from climbing_tricks._core.values.text import phrases
from climbing_tricks._records.registry import Registry, names_of

RULES = [(game, entry) for game in GAMES for entry in ct.catalogue(game)]


def test_every_rule_has_a_listing_in_a_known_family():
    known = phrases("families").keys() - {"house"}
    assert [entry["id"] for _, entry in RULES if entry["family"] not in known] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_name_finds_its_own_rule_and_no_other(game):
    registry, meanings = Registry(game, ()), collections.defaultdict(set)
    for rule in game_named(game).rules:
        for name, variant in names_of(rule):
            meanings[folded(name)].add((rule.id, variant))
    assert {name: found for name, found in meanings.items() if len(found) > 1} == {}
    for rule in game_named(game).rules:
        for name, variant in names_of(rule):
            assert registry.find(name) == registry.find(f" {name.upper()} ") == (rule, variant)


def on(preset, *added, remove=()):
    tables = {name: {} for name in added}
    return ct.RuleSet.from_dict({"preset": f"daifugo/{preset}", "rules": tables, "remove": remove})


def test_a_variant_adds_to_the_presets_rule_unless_that_is_removed():
    assert on("basic", "4-cut")["eight-cut"] == daifugo.EightCut({"4"})
    assert on("tycoon", "4-cut")["eight-cut"] == daifugo.EightCut({"4", "8"})
    assert on("tycoon", "4-cut", remove=["8-cut"])["eight-cut"] == daifugo.EightCut({"4"})
    assert on("uecda", "5切り", "6切り")["eight-cut"] == daifugo.EightCut(
        revolution_ranks={"5", "6"}, in_sequences=True
    )
    assert on("basic", "seven-discard")["ten-discard"] == daifugo.TenDiscard({"7"})
    assert on("tycoon", "スペ2返し")["spade-three-return"].in_revolution == "2S"


def test_removing_a_variant_leaves_the_rest_of_its_rule():
    with pytest.raises(ct.RuleSetError, match="Cannot remove '4-cut'"):
        on("tycoon", remove=["4-cut"])
    lone = [id for id in ct.presets("mighty") if mighty.FewPoints in ct.preset(id)]
    id = next(id for id in lone if ct.preset(id)[mighty.FewPoints].lone_ten)
    rules = ct.RuleSet.from_dict({"preset": id, "remove": ["lone ten"]})
    assert rules == ct.preset(id).with_options("few-points", lone_ten=False)


def values_to_try(option):
    if option["type"] == "bool":
        return [True, False]
    if option.get("item", {}).get("type") == "rank":
        return [[], ["4", "K"]]
    bounds = [option[key] for key in ("min", "max") if key in option]
    return [*option.get("choices", ()), *bounds, *[None] * option.get("optional", False)]


@pytest.mark.parametrize("game", GAMES)
def test_every_summary_is_whole_under_every_option(game):
    for kind, entry in zip(game_named(game).rules, ct.catalogue(game), strict=True):
        for name, option in entry["options"].items():
            for value in values_to_try(option):
                summary = kind(**{name: value}).summary
                texts = [getattr(summary, lang) for lang in ct.LANGUAGES]
                assert all(texts)
                assert not re.search("[{}]|not set", "".join(texts)), (kind.id, name, value)
                assert not re.search("[a-z]{4}", "".join(texts[1:])), (kind.id, name, value)


@pytest.mark.parametrize("game", GAMES)
def test_a_summary_names_the_ranks_that_are_set(game):
    for kind, entry in zip(game_named(game).rules, ct.catalogue(game), strict=True):
        if entry["options"].get("ranks", {}).get("type") == "set":
            for lang, words in ("en", "tens or aces"), ("ko", "10 또는 A"), ("ja", "10かA"):
                assert words in kind(ranks={"T", "A"}).summary.render(lang), kind.id


@pytest.mark.parametrize(
    ("rule", "said", "unsaid"),
    [
        (daifugo.Revolution(size=3), "Playing 3 of a kind", "four"),
        (ct.preset("daifugo/president")["opening-card"], "♣3 .* the Daifugō leads", "Daihinmin"),
        (ct.preset("daifugo/federation")["opening-card"], "by lot", "holder"),
        (ct.preset("daifugo/president-party")["illegal-finish"], "the strongest rank", "joker"),
        (ct.preset("daifugo/uecda")["match-length"], "no fixed end", "after"),
        (daifugo.SpadeThreeReturn(clears=False), "beats a lone joker", "clears"),
        (daifugo.Sequences(4, same_suit=False), "4 or more .* any suits", "one suit"),
        (daifugo.SevenPass(exactly=True), "makes you give", "lets"),
        (mighty.JokerCall(keeps_power=True), "the joker or the mighty", "no power"),
        (mighty.NoTrump(allowed=False), "cannot be bid", "Against"),
        (mighty.DiscardLimits(mighty=False), "A joker", "mighty"),
        (mighty.Jokers(1), "one joker", "two"),
    ],
)
def test_a_summary_says_what_the_options_say(rule, said, unsaid):
    assert re.search(said, str(rule.summary))
    assert unsaid not in str(rule.summary)
