"""Moves as people really type them, and as they click them."""

import pytest

import climbing_tricks as ct
from climbing_tricks import CardSet, daifugo
from climbing_tricks.testing import daifugo_position
from tests.core.playing import MAIN_PRESETS, mighty_at, play, second_game, walk

RULES = ct.preset("daifugo/basic").with_options("jokers", count=2) | daifugo.Sequences()
LEAD = daifugo_position(RULES, ["3S 3D 4S 5S 6S 7S 7H TS JS QS AS JK JR", "2C"])


def spellings(table):
    return [(text, move) for move, texts in table.items() for text in texts]


@pytest.mark.parametrize(
    ("text", "move"),
    spellings(
        {
            "3S": [
                *("3S", "S3", "3s", "s3", "  3 s ", "3S\n", "\u30003S", "３Ｓ", "ｓ３"),
                *("♠3", "3♠", "♤3", "♠\ufe0f3", "3♠\ufe0e", "♠３"),
                *("스페이드 3", "스페이드3", "スペード3", "スペードの３", "ｽﾍﾟｰﾄﾞ3", "3 of Spades"),
            ],
            "3D": ["◆3", "◆\ufe0f3", "♦\ufe0f3", "3♢", "다이아 3", "ダイヤ3"],
            "TS": ["10S", "TS", "ts", "St", "s10", "♠10", "１０♠"],
            "JS": ["11♠", "♠11", "js", "sJ", "jack of spades"],
            "AS": ["as", "sa", "♠1", "스페이드 에이스"],
            "7S 7H": ["7h 7s", "7S,7H", " 7S ,  7H, ", "7S，7H", "♠7、♥7", "7s7h", "♠7♡7", "7S H7"],
            "JK": ["joker", "JOKER", "조커", "ジョーカー", "🃏", "🃏\ufe0f", "jk", "ｼﾞｮｰｶｰ"],
            "JK JR": ["jr jk", "joker joker", "🃏🃏", "red joker, joker"],
            "7S JK": ["joker 7s", "조커, 스페이드 7"],
            "4S 5S 6S": ["6s 4s 5s", "♠4♠5♠6"],
            "4S 5S JK=6S": ["JK=6S 4S 5S", "4s 5s joker = ♠6", "4S 5S ＪＫ＝６Ｓ"],
            "4S JK=5S 6S": ["4S 6S joker", "🃏 ♠6 ♠4"],
            "JK=3S 4S JR=5S": ["JR=3S 4S JK=5S"],
            "pass": ["pass", "PASS", " Pass ", "패스", "パス", "ﾊﾟｽ", "ｐａｓｓ"],
        }
    ),
)
def test_daifugo(text, move):
    assert str(ct.parse_move(LEAD, text)) == move


@pytest.mark.parametrize(
    ("phase", "text", "move"),
    [
        (phase, text, move)
        for phase, table in {
            "bid": {
                "bid 14S": ["bid 14S", "14S", "s14", "14♠", "스페이드 14", "スペード14", "１４ｓ"],
                "bid 13H": ["13H", "♥13", "BID h 13"],
                "bid 15NT": ["bid 15NT", "15nt", "노기루 15", "15 노기루다", "15 no trump"],
                "pass": ["pass", "패스", "パス"],
            },
            "contract": {"contract 14H": ["contract 14H", "14h", "하트 14"]},
            "discard": {"discard 3S 3D 2C": ["discard 2c, 3d, 3s", "♠3 ◆3 ♣2", "3S 3D 2C 버리기"]},
            "friend": {
                "friend AS": ["friend AS", "friend mighty", "마이티 프렌드", "♠A 프렌드"],
                "friend JK": ["friend joker", "조커 프렌드", "friend 🃏"],
                "friend first-trick": ["friend first-trick", "초구 프렌드", "초구프렌드"],
                "friend none": ["friend none", "노프렌드", "노 프렌드", "no friend"],
            },
            "lead": {"3S": ["3S", "스페이드 3", "♤３"], "JH": ["11♥"]},
        }.items()
        for text, move in spellings(table)
    ],
)
def test_mighty(phase, text, move):
    assert str(ct.parse_move(mighty_at(phase), text)) == move


def test_friend_mighty_follows_the_trump():
    state = play(mighty_at("contract"), "contract 15S", "discard 2H 2D 2C")
    assert str(ct.parse_move(state, "마이티 프렌드")) == "friend AD"


def test_a_joker_with_several_readings_lists_them():
    with pytest.raises(ct.NotationError) as caught:
        ct.parse_move(LEAD, "4S 5S joker")
    for lang in ct.LANGUAGES:
        assert "JK=3S 4S 5S" in caught.value.message(lang)
        assert "4S 5S JK=6S" in caught.value.message(lang)


@pytest.mark.parametrize("state", [LEAD, mighty_at("bid"), mighty_at("lead")], ids=repr)
@pytest.mark.parametrize(
    "text", ["", " ", "3", "S", "3S 4", "3S 3S", "S S", "!3S", "3X", "pass 3S", "x" * 1001, None, 3]
)
def test_what_is_no_move_is_never_guessed_at(state, text):
    with pytest.raises(ct.NotationError):
        ct.parse_move(state, text)


@pytest.mark.parametrize("rules", MAIN_PRESETS)
def test_every_legal_move_reads_back_from_its_notation(rules):
    for state in walk(second_game(rules)):
        for move in ct.legal_moves(state)[:60]:
            assert ct.parse_move(state, str(move)) == move


def test_clicked_cards_give_every_move_that_they_can_mean():
    view = ct.view(LEAD, 0)
    assert list(map(str, view.moves_for("7H 7S"))) == ["7S 7H"]
    assert set(map(str, view.moves_for(["4S", "5S", "JK"]))) == {"JK=3S 4S 5S", "4S 5S JK=6S"}
    assert view.moves_for("3S 7H") == view.moves_for("2C") == ()
    assert view.can_add("7H") == CardSet("7S JK JR")
    assert view.can_add("QS AS") == CardSet("TS JS JK JR")
    assert view.can_add() == view.hand
    waiting = ct.view(LEAD, 1)
    assert (waiting.moves_for("2C"), waiting.can_add()) == ((), CardSet())


@pytest.mark.parametrize("rules", MAIN_PRESETS)
def test_picking_agrees_with_the_legal_moves(rules):
    for state in walk(second_game(rules))[:-1:2]:
        view = ct.view(state, state.turn)
        moves = list(view.legal_moves)
        picks = [move.cards for move in moves[:3]] + [CardSet(), *view.hand.combinations(1)]
        for pick in (*picks, CardSet(list(view.hand)[-2:]), view.deck - view.hand):
            assert view.moves_for(pick) == tuple(move for move in moves if move.cards == pick)
            reach = CardSet(card for move in moves if pick <= move.cards for card in move.cards)
            assert view.can_add(pick) == reach - pick
