import functools
import operator
import pickle

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from tests.core.kitchen import Kitchen

BASIC = ct.preset("daifugo/basic")


@attrs.frozen
class Tea(daifugo.Rule):
    id = "club/tea"
    question = "drink"


@attrs.frozen
class Coffee(daifugo.Rule):
    id = "club/coffee"
    question = "drink"


@attrs.frozen
class Milk(daifugo.Rule):
    id = "club/milk"
    requires = ("club/tea",)
    priority = -1


@attrs.frozen
class Lemon(daifugo.Rule):
    id = "club/lemon"
    conflicts = ("club/milk",)

    sour: bool = True

    def clashes(self):
        if self.sour:
            yield "club/coffee"


def union(rules):
    return functools.reduce(operator.or_, rules)


@given(st.permutations([*BASIC, Tea(), Milk(), Kitchen()]))
def test_the_order_of_a_union_never_matters(rules):
    wanted = BASIC | Tea() | Milk() | Kitchen()
    assert (union(rules), hash(union(rules))) == (wanted, hash(wanted))


@given(
    *[st.lists(st.sampled_from([Tea(), Coffee(), Lemon(), Lemon(False), BASIC]), min_size=1)] * 3
)
def test_union_is_associative_and_idempotent(a, b, c):
    a, b, c = union(a), union(b), union(c)
    assert (a | b) | c == a | (b | c)
    assert a | a == a
    assert b in a | b


def test_the_right_side_replaces_the_same_rule_whole():
    assert (BASIC | Kitchen(flag=True) | Kitchen(count=3))[Kitchen] == Kitchen(count=3)


def test_the_right_side_replaces_another_answer_to_its_question():
    assert BASIC | Tea() | Coffee() == BASIC | Coffee()


def test_a_set_of_one_is_the_rule_itself():
    assert type((Tea() | Milk()) - Milk) is Tea
    assert (len(Tea()), list(Tea()), len(Tea() - Tea)) == (1, [Tea()], 0)


def test_rules_run_by_priority_and_then_by_id():
    assert list(Tea() | Lemon() | Milk()) == [Milk(), Lemon(), Tea()]


@pytest.mark.parametrize("key", [Lemon, Lemon(), Lemon(False), "club/lemon", " Club/LEMON"])
def test_removal_goes_by_class_set_or_id(key):
    assert (BASIC | Lemon()) - key == BASIC


def test_looking_inside():
    rules = BASIC | Lemon(False)
    assert [key in rules for key in (Lemon, "club/lemon", Lemon(False), BASIC)] == [True] * 4
    assert [key in rules for key in (Tea, "club/tea", Lemon(True))] == [False] * 3
    assert rules[Lemon] == rules["club/lemon"] == Lemon(False)


def test_with_options_changes_only_those_named():
    rules = BASIC | Kitchen(flag=True)
    assert rules.with_options(Kitchen, count=3) == BASIC | Kitchen(flag=True, count=3)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda: BASIC | Tea() - Lemon, r"Cannot remove 'club/lemon'"),
        (lambda: BASIC | Tea() - "revolution", r"a \| \(b - c\)"),
        (lambda: BASIC - "jokres", "Did you mean 'jokers'"),
        (lambda: BASIC - 3, "by its class or its id"),
        (lambda: BASIC[Tea], "does not hold 'club/tea'"),
        (lambda: BASIC | Tea, r"write Tea\(\)"),
        (lambda: Tea | BASIC, r"write Tea\(\)"),
        (lambda: BASIC | "eight-cut", "Only a rule"),
        (lambda: BASIC | ct.preset("mighty/standard"), "mighty cannot mix with .* daifugo"),
        (lambda: Kitchen().with_options(Kitchen, cuont=1), "Did you mean 'count'"),
        (lambda: ct.preset("daifugo/koraen"), "Did you mean 'daifugo/korean'"),
        (lambda: ct.preset(None), "no preset None"),
        (lambda: ct.presets("go"), "no game 'go'"),
        (lambda: mighty.new_game(BASIC), "rules of daifugo, not of mighty"),
        (lambda: daifugo.new_game("daifugo/basic"), "Rules are a RuleSet"),
    ],
)
def test_a_mistake_in_an_expression_is_explained(mistake, words):
    with pytest.raises(ct.RuleSetError, match=words):
        mistake()


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (Milk(), "'club/milk' needs rule 'club/tea'"),
        (Milk() | Tea() | Lemon(), "'club/lemon' conflicts with rule 'club/milk'"),
        (Coffee() | Lemon(), "with these options, conflicts with rule 'club/coffee'"),
    ],
)
def test_a_bad_mix_is_refused_at_the_deal_and_in_a_file(rules, words):
    with pytest.raises(ct.RuleSetError, match=words):
        daifugo.new_game(rules)
    with pytest.raises(ct.RuleSetError, match=words):
        ct.RuleSet.from_dict(rules.to_dict(), custom=[Tea, Coffee, Milk, Lemon])


def test_another_option_resolves_a_clash():
    assert daifugo.new_game(Coffee() | Lemon(sour=False)).rules == Coffee() | Lemon(sour=False)


@pytest.mark.parametrize("id", ct.presets())
def test_a_preset_is_a_value_that_its_own_table_can_play(id):
    info = ct.preset_info(id.upper().replace("-", "_"))
    assert (info.id, info.rules.game) == (id, id.partition("/")[0])
    assert info.players in info.rules.player_counts
    assert pickle.loads(pickle.dumps(info.rules)) == ct.preset(id)
