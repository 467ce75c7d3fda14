"""Listings, versions, summaries that follow options, and the rare rules' loading."""

import json
import subprocess
import sys

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks._records import rule_files


@attrs.frozen
class Ferry(daifugo.Rule):
    """Stands in for a rare built-in rule."""

    __module__ = "climbing_tricks.daifugo.rare"  # so that saves take it for a built-in rule
    id = "club-ferry"
    title = ct.Text("Club ferry", "나룻배", "渡し")
    summary = ct.Text("{ranks} carry {size}.", "{ranks}이(가) {size}장", "{ranks}で{size}枚")
    listing = ct.Listing(
        "cuts",
        "rare",
        "ボート",
        ct.Variant("raft", ranks=["4"]),
        ct.Variant("liner", size=3),
    )

    ranks: frozenset[ct.Rank] = frozenset({ct.Rank.EIGHT})
    size: int = 1


def rule(name="Theirs", bases=(daifugo.Rule,), **body):
    return attrs.frozen(type(name, bases, {"id": "club-ferry", "__doc__": "Theirs.", **body}))


@pytest.fixture
def rare(monkeypatch):
    monkeypatch.setattr(daifugo.rare, "RULES", (*daifugo.rare.RULES, Ferry))


def read(tables, custom=()):
    return ct.RuleSet.from_dict({"game": "daifugo", "rules": tables}, custom=custom)


def entry(custom):
    (found,) = (e for e in ct.catalogue("daifugo", custom=custom) if e["id"] == "club-ferry")
    return found


def test_the_rare_rules_load_only_when_one_is_wanted():
    program = """if True:
        import sys, climbing_tricks as ct
        from climbing_tricks import daifugo
        for name in ct.presets("daifugo"):
            state = daifugo.new_game(ct.preset(name), seed=1)
            while not state.is_over:
                state = ct.apply(state, ct.legal_moves(state)[0])
            assert ct.loads(ct.dumps(state)) == state
            state.rules.describe()
        ct.RuleSet.from_dict({"preset": "daifugo/korean", "rules": {"8切り": {}}})
        assert "climbing_tricks.daifugo.rare" not in sys.modules
        assert daifugo.rare is sys.modules["climbing_tricks.daifugo.rare"]
    """
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.parametrize("name", ["club-ferry", "ＣＬＵＢ　Ｆｅｒｒｙ", "나룻 배", "ﾎﾞｰﾄ", "ぼーと"])
def test_a_rare_rule_is_found_by_any_name_and_saved(rare, name):
    assert read({name: {}}) == Ferry()
    state = daifugo.new_game(Ferry(size=2), seed=1)
    assert ct.loads(ct.dumps(state)) == state


@pytest.mark.parametrize(
    ("tables", "expected"),
    [
        ({"raft": {}}, Ferry(ranks={"4"})),
        ({"raft": {}, "渡し": {"size": 2}}, Ferry(ranks={"4", "8"}, size=2)),
        ({"raft": {}, "渡し": {"ranks": ["7"]}}, Ferry(ranks={"4", "7"})),
        ({"liner": {}, "渡し": {}}, Ferry(size=3)),
    ],
)
def test_the_names_of_one_rule_add_up_in_any_order(tables, expected):
    assert read(tables, [Ferry]) == read(dict(reversed(tables.items())), [Ferry]) == expected


def test_names_that_disagree_or_repeat_are_refused():
    with pytest.raises(ct.RuleSetError, match=r"'liner' and 'raft' .* cannot differ in 'size'"):
        read({"liner": {}, "raft": {"size": 2}}, [Ferry])
    with pytest.raises(ct.RuleSetError, match="name the same rule"):
        read({"渡し": {}, "ボート": {}}, [Ferry])
    with pytest.raises(ct.RuleSetError, match="'club-ferry' and 'other': write the id"):
        read({"渡し": {}}, [Ferry, rule(id="other", title="渡し")])


def test_a_users_rule_takes_the_place_of_a_rare_one_with_its_id(rare):
    theirs = rule()
    state = daifugo.new_game(theirs(), seed=1)
    assert read({"club-ferry": {}}, [theirs]) == theirs()
    assert entry([theirs])["summary"] == "Theirs."
    assert ct.loads(ct.dumps(state), custom=[theirs]) == state
    with pytest.raises(ct.RecordError, match="custom="):
        ct.loads(ct.dumps(state))
    with pytest.raises(ct.RuleSetError, match="not the built-in rule"):
        rule_files.read_rules(Ferry().to_dict(), (), with_rare=False)


def test_a_users_title_does_not_hide_a_rare_id(rare):
    theirs = rule(id="my/club-ferry")
    assert read({"club-ferry": {}}, [theirs]) == Ferry()
    assert read({"Club ferry": {}}, [theirs]) == theirs()


def test_a_save_names_rules_by_id_only():
    save = json.loads(ct.dumps(daifugo.new_game(daifugo.EightCut(), seed=1)))
    with pytest.raises(ct.RecordError, match="no rule '8切り'"):
        ct.loads(json.dumps(save | {"rules": {"8切り": {}}}))


def test_files_take_the_newest_version_and_saves_their_own():
    old, new = rule(), rule(version=2)
    assert (old.version, entry([new, old])["version"]) == (1, 2)
    assert read({"club-ferry": {}}, [new, old]) == old() | new() == new()
    assert rule_files.read_rules(old().to_dict(), (old, new), {"club-ferry": 1}) == old()
    with pytest.raises(ct.RuleSetError, match="Pass version 1 of rule 'club-ferry'"):
        rule_files.read_rules(old().to_dict(), (new,), {"club-ferry": 1})
    with pytest.raises(ct.RuleError, match="two classes"):
        entry([new, rule(version=2)])


@pytest.mark.parametrize("name", ["version", "listing", "summarize", "family", "aliases"])
def test_a_rule_may_use_a_name_that_the_first_release_left_free(name):
    with_option = rule(**{name: 3, "__annotations__": {name: int}})
    changed = read({"club-ferry": {name: 5}}, [with_option])
    assert getattr(changed, name) == 5
    assert "Theirs." in changed.describe()
    mixin = type("Mixin", (), {name: "mine", "__slots__": ()})
    for kind in (with_option, rule(**{name: "mine"}), rule(bases=(daifugo.Rule, mixin))):
        assert getattr(kind(), name) in (3, "mine")
        assert (entry([kind])["version"], entry([kind])["family"]) == (1, "house")


def test_a_summary_follows_the_options():
    assert isinstance(Ferry.summary, ct.Text)
    assert str(Ferry.summary) == "eights carry 1."
    summary = Ferry(ranks={"J", "4", "T"}, size=2).summary
    assert [summary.render(lang) for lang in ct.LANGUAGES] == [
        "fours, tens or jacks carry 2.",
        "4 또는 10 또는 J가 2장",
        "4か10かJで2枚",
    ]


def test_a_subclass_with_its_own_id_keeps_its_own_words():
    base = rule(listing=Ferry.listing, summarize=lambda self, usual: [usual, "And {more}."])
    assert str(base.summary) == "Theirs. And {more}."
    child = rule(bases=(base,), id="child")
    assert str(child().summary) == "Theirs."
    assert ct.catalogue("daifugo", custom=[child])[-1]["aliases"] == []


def test_faulty_declarations_are_refused():
    with pytest.raises(ct.RuleSetError, match="not 'often'"):
        ct.Listing("cuts", "often")
    with pytest.raises(ct.RuleSetError, match="a text of its own"):
        ct.Listing("cuts", "rare", ["a", "b"])
    with pytest.raises(ct.RuleError, match="'ranks', which is none of its options"):
        entry([rule(listing=Ferry.listing)])
    with pytest.raises(ct.RuleError, match="must yield texts"):
        rule(summarize=lambda self, usual: [3])().describe()
