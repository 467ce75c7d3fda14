"""Errors in options and mixes come in three languages, with titles and labels in place of ids."""

import pickle
import re

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty


def read(rules, preset="daifugo/basic", **more):
    return lambda: ct.RuleSet.from_dict({"preset": preset, "rules": rules, **more})


def check(error):
    words = [error.message(lang) for lang in ct.LANGUAGES]
    assert re.search("[가-힣]", words[1]), words
    assert re.search("[ぁ-ヿ]", words[2]), words
    assert not re.search(r"[{}_]|\(가\)|\(를\)|\(는\)", "".join(words)), words
    assert not re.search("[a-z]{4}", re.sub("'.*?'", "", words[1] + words[2])), words
    assert pickle.loads(pickle.dumps(error)).message("ko") == words[1]
    return words


@pytest.mark.parametrize(
    ("make", "for_programmers", "for_players"),
    [
        (read({"revolution": {"size": 9}}), "'size'", "“혁명”의 “필요한 장수”"),
        (read({"revolution": {"starts": "soon"}}), "'after-clear'", "“즉시”, “바닥을 치운 뒤” 중"),
        (read({"revolution": {"colour": 1}}), "'colour'", "“혁명”에는"),
        (read({"opening-card": {"card": "JK"}}), "'opening-card'", "조커는"),
        (read({"four-stop": {}}), "'eight-cut'", "“하치기리(8 클리어)”도 켜야"),
        (read({"escalation": {}, "sequences": {}}), "'escalation'", "“장수 올리기”와 “계단”은"),
        (read({"emperor": {}, "sequences": {"same_suit": False}}), "'emperor'", "이 설정의"),
        (read({"nothing": {}}), "'nothing'", "대부호에는"),
        (read({"kill": {}}), "'kill'", "마이티의 룰은 대부호에서"),
        (read({}, remove=["coup"]), "'coup'", "“쿠데타”는"),
        (read({"tax": {}}, remove=["tax"]), "'tax'", "“세금”을"),
        (read({"eight-cut": {}, "8切り": {}}), "'eight-cut'", "두 번"),
        (read({}, "daifugo/none"), "'daifugo/none'", "프리셋"),
        (lambda: daifugo.Coup() - "omen", "'omen'", "“오멘”은"),
        (lambda: daifugo.Coup().with_options("coup", size=1), "'size'", "“쿠데타”에는"),
        (lambda: daifugo.Coup() | mighty.Kill(), "mighty", "마이티의 룰은"),
        (
            lambda: daifugo.new_game(daifugo.BlindCards(40), players=5),
            "2, 3 players, not 5",
            "2, 3인용이라 5명으로는 할 수 없습니다. 블라인드로 40장을",
        ),
        (lambda: mighty.new_game(ct.preset("mighty/league"), players=9), "not 9", "9명으로는"),
    ],
)
def test_an_error_has_ids_for_programmers_and_titles_for_players(
    make, for_programmers, for_players
):
    with pytest.raises((ct.RuleSetError, ct.SetupError)) as caught:
        make()
    assert for_programmers in str(caught.value)
    assert for_players in check(caught.value)[1]


@pytest.mark.parametrize("game", ["daifugo", "mighty"])
def test_every_option_refuses_a_wrong_value_in_its_own_words(game):
    for rule in ct.catalogue(game, lang="ja"):
        for name, option in rule["options"].items():
            with pytest.raises(ct.RuleSetError) as caught:
                ct.RuleSet.from_dict({"game": game, "rules": {rule["id"]: {name: 1.5}}})
            assert f"「{rule['title']}」の「{option['label']}」" in caught.value.message("ja")
            assert "{" not in caught.value.message("ko")


def test_rules_that_nobody_can_play_name_the_rules_behind_that():
    with pytest.raises(ct.RuleSetError) as caught:
        ct.RuleSet.from_dict(mighty.TableSize(frozenset()).to_dict())
    assert "'table-size'" in str(caught.value)
    assert "몇 명이든 플레이할 수 없습니다. “" in check(caught.value)[1]
    with pytest.raises(ct.SetupError, match="resting-players") as caught:
        mighty.new_game(mighty.RestingPlayers() | mighty.TableSize(frozenset({6})), players=6)
    assert "관련 룰: “" in caught.value.message("ko")
