"""A house rule translates its own verbs and choices."""

import pickle
from typing import Literal

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing

BURY = ct.Word("bury", ct.Text("bury", "땅에 묻기", "埋める"))
SHOUT = ct.Word("shout", ct.Text("shout out", "외치기", "叫ぶ"))
LOUDLY = ct.Word("loudly", ct.Text("loudly", "크게", "大声"))
TALLEST = ct.Word("tallest", ct.Text("the tallest", "제일 큰 사람", "一番背の高い人"))


def nothing(game, move):
    return ()


@attrs.frozen
class Chatter(daifugo.Rule):
    """It is {volume} here."""

    id = "my/chatter"
    summary = ct.Text("It is {volume}.", "{volume} 분위기입니다.", "{volume}雰囲気です。")

    volume: Literal["very-loud", "quiet"] = ct.option(
        "very-loud", choice_labels={"very-loud": ct.Text("deafening", "시끄러운", "うるさい")}
    )

    def offers(self, game):
        yield ct.Offer(ct.Choice(SHOUT, word=LOUDLY), nothing)

    def after_play(self, play):
        if play.move.rank == "4":
            yield ct.Ask.cards(play.player, "Bury a card", to="pile", verb=BURY)
        if play.move.rank == "5":
            yield ct.Ask.ranks(play.player, "Shout a rank", verb=SHOUT, then=nothing)


START = testing.daifugo_position(Chatter(), ["4S 5S 9H KD", "6S"])


@pytest.mark.parametrize(
    ("moves", "notation", "labels"),
    [
        ([], "shout loudly", ["shout out loudly", "크게 외치기", "大声を叫ぶ"]),
        (["4S"], "bury 9H", ["bury ♥9", "♥9 땅에 묻기", "♥9を埋める"]),
        (["5S"], "shout K", ["shout out K", "K 외치기", "Kを叫ぶ"]),
    ],
)
def test_own_words_are_shown_and_read_in_every_language(moves, notation, labels):
    state = testing.play(START, *moves)
    for lang, label in zip(ct.LANGUAGES, labels, strict=True):
        move = ct.parse_move(state, label)
        assert (str(move), move.label.render(lang)) == (notation, label)
        assert label in ct.view(state, 0).to_dict(lang)["move_labels"]
        after = ct.apply(state, move)
        for same in (after, ct.loads(ct.dumps(after), custom=[Chatter])):
            made = ct.events(same, 0)[0]
            assert made.message(lang).endswith(label)
            assert made.to_dict(lang)["message"].endswith(label)
    assert pickle.loads(pickle.dumps(move)).label == move.label


def test_an_equal_move_of_another_rule_keeps_its_own_words():
    others = [BURY, "bury", ct.Word("bury", ct.Text("bury", "매장"))]
    events = [ct.MoveMade(None, 0, ct.Choice(verb)) for verb in others]
    wanted = ["플레이어 0: 땅에 묻기", "플레이어 0: bury", "플레이어 0: 매장"]
    assert [event.message("ko") for event in events] == wanted
    assert [event.to_dict("ko")["message"] for event in events] == wanted


def test_a_kind_of_friend_has_its_own_word():
    @attrs.frozen
    class Tallest(mighty.Rule):
        """The tallest player is the friend."""

        id = "my/tallest"

        def friend_calls(self, game):
            yield mighty.FriendCall(word=TALLEST)

    state = mighty.new_game(ct.preset("mighty/standard") | Tallest(), seed=1)
    state = testing.play(state, "bid 14S", *["pass"] * 4)
    while state.phase != "friend":
        state = ct.apply(state, ct.legal_moves(state)[0])
    call = ct.parse_move(state, "제일 큰 사람 프렌드")
    assert (str(call), call.label.render("ja")) == ("friend tallest", "フレンドは一番背の高い人")


def test_an_options_choices_are_translated_on_sheets_in_pickers_and_in_errors():
    assert "시끄러운 분위기입니다.\n    Volume: 시끄러운" in Chatter().describe("ko")
    [entry] = ct.catalogue("daifugo", lang="ja", custom=[Chatter], name=Chatter.id)
    assert entry["options"]["volume"]["choice_labels"] == ["うるさい", "quiet"]
    with pytest.raises(ct.RuleSetError) as caught:
        Chatter(volume="mute")
    assert "one of “deafening”, “quiet”" in caught.value.message()


def test_a_label_for_no_choice_is_the_rules_fault():
    @attrs.frozen
    class Typo(daifugo.Rule):
        """A test."""

        id = "my/typo"
        volume: Literal["loud"] = ct.option("loud", choice_labels={"luod": ct.Text("loud")})

    with pytest.raises(ct.RuleError, match="luod"):
        Typo()
