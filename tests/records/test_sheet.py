import re

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from tests.core.kitchen import Kitchen


def test_a_sheet_says_every_value_in_words():
    assert Kitchen(mode="some-day").describe().splitlines() == [
        "Daifugō: house rules",
        "For 2 to 12 players",
        "",
        "- Kitchen sink: Has an option of every type.",
        "    Flag: no | How many: 2 | Bonus: 0 | Motto: all-in | Mode: some day | Rank: 6"
        " | Suit: spades | Card: not set | Cards: ♠3 Joker | Ranks: 10, 2 | Steps: 2, 1"
        " | Pairs: (hearts, 1)",
    ]


def test_a_sheet_is_in_the_language_asked_for():
    korean, japanese = (
        set(re.split(r"\n *| \| ", Kitchen(flag=True).describe(lang))) for lang in ("ko", "ja")
    )
    assert {"대부호: 하우스 룰", "2~12인용", "장수: 2", "Suit: 스페이드"} <= korean
    assert {"大富豪：ハウスルール", "Flag：はい", "Cards：♠3 ジョーカー"} <= japanese
    with pytest.raises(ct.ClimbingTricksError, match="no language"):
        Kitchen().describe("jp")


@pytest.mark.parametrize("id", ct.presets())
def test_a_presets_sheet_names_it_and_each_of_its_rules(id):
    rules = ct.preset(id)
    for lang in ct.LANGUAGES:
        sheet = rules.describe(lang)
        assert sheet.splitlines()[0].endswith(ct.preset_info(id).title.render(lang))
        assert all(f"\n- {rule.title.render(lang)}" in sheet for rule in rules)
        assert not re.search(r"[{}`]|True|False|frozenset", sheet)
        if lang != "en":
            assert not re.search("[a-z]{4}", sheet.partition("\n")[2])


def test_a_choice_has_its_rules_own_words_and_a_summary_no_markup():
    @attrs.frozen
    class Levy(daifugo.Tax):
        """Is like :class:`Tax`, with ``give``."""

        id = "club/levy"

    assert "- Levy: Is like Tax, with give." in Levy().describe().splitlines()
    assert "가장 약한 카드" in Levy(returns="weakest").describe("ko")


def test_a_sheet_can_be_shown_while_the_rules_are_being_picked():
    assert "cannot be played" in daifugo.SequenceRevolution().describe()
    assert "no further rules" in (Kitchen() - Kitchen).describe()
