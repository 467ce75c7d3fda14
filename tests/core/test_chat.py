"""Moves as people type them in a chat, kind by kind."""

import pickle

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.testing import daifugo_position, mighty_position, play

FULL = ct.preset("daifugo/korean-full")
BASIC = ct.preset("daifugo/basic")
STANDARD = ct.preset("mighty/standard")
OTHERS = ["4S 4D 4C 5D", "4H 3C"]
HAND = "3S 6S 7S 7H 8S 9H 9D TH JH QH KD AS AC JK"
LEAD = daifugo_position(FULL, [HAND, *OTHERS])
FOLLOW = play(daifugo_position(FULL, [HAND, *OTHERS], leader=1), "4S", "pass")
MIXED = daifugo_position(BASIC | daifugo.Sequences(same_suit=False), ["6S 7H 8S 8D", *OTHERS])
BLIND = daifugo_position(ct.preset("daifugo/korean"), [HAND, *OTHERS])
GIVE = play(daifugo_position(FULL | daifugo.SevenPass(), [HAND, *OTHERS]), "7S 7H")
BOMB = play(daifugo_position(BASIC | daifugo.QueenBomber(), ["QS QH 3S", *OTHERS]), "QS QH")
STOP = play(daifugo_position(FULL | daifugo.FourStop(), [HAND, "4S 4D 5D", "4H 3C"]), "8S")
SHOW = daifugo_position(FULL, ["9S 9H 9D 9C 3S", *OTHERS])

MIGHTY_HANDS = [
    "JK 3C AH KH QH JH TH 9H 8H 7H",
    "2S 3S 4S 5S 6S 7S 8S 9S TS JS",
    "2D 3D 4D 5D 6D 7D 8D 9D TD JD",
    "2C 4C 5C 6C 7C 8C 9C TC JC QC",
    "QS KS AS QD KD AD KC AC 2H 3H",
]
AUCTION = mighty.new_game(STANDARD, hands=MIGHTY_HANDS)
CONTRACT = play(AUCTION, "14H", *["pass"] * 4)
DISCARD = play(CONTRACT, "14H")
FRIEND = play(DISCARD, "4H 5H 6H")
TRICK = mighty_position(
    STANDARD,
    ["3C AS TH TD", "2D 4H 4C JK", "3D 5H 5C 2S", "4D 9H 6C 3S", "5D 7H 7C 4S"],
    contract="15H",
    trick=4,
)

KINDS = {
    "ranks alone": [
        (LEAD, "KD", "K|k|13|king|킹|キング|a king"),
        (LEAD, "9H 9D", "99|9 9|9,9|９９|♥9 9|9 and 9"),
        (LEAD, "AS AC", "aa|A A|1 1"),
        (LEAD, "KD JK", "K joker|조커 K|k+jk"),
        (LEAD, "6S 7S 8S", "678|8 7 6|6-7-8|♠6 7 8"),
        (LEAD, "9H TH JH QH", "910JQ|9tjq|9101112|9 10 j q"),
        (SHOW, "9S 9H 9D 9C", "9999"),
        (SHOW, "show 9S 9H 9D 9C", "show 9999|9 네 장 공개"),
        (DISCARD, "discard 4H 5H 6H", "456|4 5 6|discard 4 5 6|456 버릴게요"),
        (TRICK, "AS", "A|에이스"),
    ],
    "suits that cannot matter": [
        (BLIND, "9H", "9|nine"),
        (BLIND, "9H JK", "9 joker"),
        (BLIND, "9D", "♦9"),
        (MIXED, "6S 7H 8S", "678"),
    ],
    "counts": [
        (LEAD, "9H 9D", "9のペア|9を2枚|9 二枚|9 페어|9 두 장|9 2장|9×2|9x2|♥9 ♦9 pair"),
        (LEAD, "9H 9D", "nines|two nines|2 nines|a pair of nines|pair of 9s|two 9s|9's"),
        (LEAD, "KD", "one king|K 한 장|K1枚"),
        (SHOW, "9S 9H 9D 9C", "four nines|9 포카드|9のフォーカード"),
    ],
    "runs": [
        (LEAD, "6S 7S 8S", "♠678|678♠|s678|678s|6♠-7♠-8♠|♠6–♠7–♠8|♠6-7-8|6s+7s+8s"),
        (
            LEAD,
            "6S 7S 8S",
            "스페이드 6 7 8|스678 계단|スペードの678の階段|six-seven-eight of spades",
        ),
        (LEAD, "TH JH QH", "♥10JQ|htjq|ten-jack-queen"),
        (LEAD, "6S JK=7S 8S", "♠6🃏8|6 joker 8|6S-JK=7S-8S"),
        (LEAD, "JK=5S 6S 7S", "JK=5S 67"),
        (MIXED, "6S 7S 8S", "♠678"),
    ],
    "spellings of a card": [
        (
            LEAD,
            "3S",
            "three of spades|the three of spades|S-3|3-s|스3|삽3|스페이드 삼|スペードの三",
        ),
        (LEAD, "TH", "HX|xh|♥X|하10|하텐"),
        (LEAD, "KD", "다K|다이아 케이"),
        (TRICK, "AS", "스A|삽에이|마|S-A"),
        (TRICK, "TH", "하10|기루 10|trump ten"),
    ],
    "answers": [
        (GIVE, "give 3S KD", "3S KD|♦K ♠3|3 K|give k 3|3이랑 K 드릴게요|3とKを渡します"),
        (GIVE, "give 9H 9D", "99|give 99|two nines"),
        (GIVE, "give JK", "joker"),
        (GIVE, "give 3S 6S 8S", "3S 6S 8S|♠368"),
        (GIVE, "decline", "pass|패스요|no thanks|ㄴㄴ"),
        (BOMB, "name 5", "5|five"),
        (BOMB, "name 5 7", "5 7|57|name 57"),
        (STOP, "4S 4D", "44|4S 4D|fours!"),
        (STOP, "decline", "pass"),
    ],
    "endings": [
        (
            FOLLOW,
            "pass",
            "pass.|Pass!!|pass?|I pass|pass, please|パス！|パスです。|パスします|パスで",
        ),
        (FOLLOW, "pass", "パスー|パスw|패스요|패스~|패스할게요|패스합니다^^|패스ㅠㅠ|ㅍㅅ|pass…"),
        (LEAD, "3S", "3S!|I'll play 3S.|스3이요|스3 낼게요ㅋㅋ|スペ3を出します|♠3でお願いします"),
        (AUCTION, "bid 14S", "14S!|스페이드 14입니다|14스로 하겠습니다|スペード14で"),
        (TRICK, "AS", "♠A!"),
    ],
    "bids": [
        (AUCTION, "bid 13S", "셋스|셋삽|13스|스13|S-13|thirteen spades|기루다 스페이드 13"),
        (AUCTION, "bid 14NT", "14노|노14|넷노|노기 14|ノートラ14|14-NT|열넷 노기루"),
        (AUCTION, "bid 15C", "닷클|클로버 다섯|십오 클로버"),
        (AUCTION, "bid 15D", "섯다리|닷다|15다이"),
        (AUCTION, "bid 16H", "엿하|여섯 하트"),
        (AUCTION, "bid 17NT", "곱노"),
        (AUCTION, "bid 18S", "덟삽"),
        (AUCTION, "bid 19C", "홉클|아홉클"),
        (AUCTION, "bid 20NT", "풀노|풀 노기루"),
        (CONTRACT, "contract 15H", "닷하|공약 닷하|기루다 15"),
    ],
    "friends": [
        (FRIEND, "friend AS", "마프|마이티 프렌|스A 프렌드요|フレンドはマイティ"),
        (FRIEND, "friend AH", "기루다 A 프렌드|기아 프렌드|기아프|기A|friend trump ace"),
        (FRIEND, "friend KH", "기킹 프렌드"),
        (FRIEND, "friend JK", "조프|조커프"),
        (FRIEND, "friend first-trick", "초프|초구프"),
        (FRIEND, "friend none", "노프!|노프랜드"),
    ],
    "the call": [
        (TRICK, "3C call", "조콜|조커콜|♣3!|클3 조콜|3C!!|3!|3 콜|조콜이요"),
        (TRICK, "3C", "♣3|클3|3|♣3."),
    ],
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_is_read(kind):
    wanted = [(state, text, move) for state, move, row in KINDS[kind] for text in row.split("|")]
    assert [(text, reading(state, text)) for state, text, _ in wanted] == [w[1:] for w in wanted]


def reading(state, text):
    try:
        return str(ct.parse_move(state, text))
    except ct.NotationError as error:
        return error


@attrs.frozen
class Unknown(daifugo.Rule):
    """A rule that might look at suits."""

    id = "unknown"


@pytest.mark.parametrize(
    ("state", "text", "readings"),
    [
        (LEAD, "9", ["9H", "9D"]),
        (LEAD, "67 joker", ["JK=5S 6S 7S", "6S 7S JK=8S"]),
        (GIVE, "give 9", ["give 9H", "give 9D"]),
        (daifugo_position(BASIC, ["9S 9H 9D", *OTHERS]), "nines", ["9S 9H", "9S 9H 9D"]),
        (daifugo_position(BASIC | Unknown(), [HAND, *OTHERS]), "9", ["9H", "9D"]),
        (TRICK, "10", ["TH", "TD"]),
        (FRIEND, "A 프렌드", ["friend AS", "friend AH", "friend AD", "friend AC"]),
        (
            mighty.new_game(STANDARD | mighty.MinimumBid(8), hands=MIGHTY_HANDS),
            "여덟 하트",
            ["bid 8H", "bid 18H"],
        ),
    ],
)
def test_several_readings_are_listed(state, text, readings):
    with pytest.raises(ct.AmbiguousMoveError) as caught:
        ct.parse_move(state, text)
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert list(map(str, error.readings)) == readings
        assert all(move in ct.legal_moves(state) for move in error.readings)
        assert str(error).endswith(", ".join(readings))


def test_very_many_readings_are_cut_short():
    hand = " ".join(rank + suit for rank in "345678" for suit in "SHD")
    rules = BASIC | daifugo.Sequences(same_suit=False) | daifugo.SuitLock()
    with pytest.raises(ct.AmbiguousMoveError, match=r"…$") as caught:
        ct.parse_move(daifugo_position(rules, [hand, "2C"]), "345678")
    assert len(caught.value.readings) == 24


def test_a_lock_leaves_one_reading():
    state = play(daifugo_position(FULL, [HAND, "4H 4S", "5H 5S"], leader=1), "4H", "5H")
    assert reading(state, "9") == "9H"


def test_a_run_is_no_group():
    state = daifugo_position(FULL.with_options("jokers", count=2), ["3S JK JR", *OTHERS])
    assert reading(state, "3 joker joker") == "3S JK JR"
    assert reading(state, "3 joker joker 階段") == "3S JK=4S JR=5S"


@pytest.mark.parametrize(
    ("state", "text", "reason"),
    [
        (LEAD, "kk", "You do not hold kk"),
        (LEAD, "999", "You do not hold"),  # a joker is never spent unasked
        (LEAD, "3 K", "neither a group"),
        (FOLLOW, "3", "♠4"),
        (play(TRICK, "AS"), "조콜", "no card that can call"),
        (GIVE, "K 스페이드 3", "does not answer"),
        (GIVE, "hello", "does not answer"),
        (GIVE, "14", "does not answer"),
        (GIVE, "cat", "does not answer"),
        (LEAD, "99 triple", "is not a move"),
        (LEAD, "99 階段", "is not a move"),
        (LEAD, "K is good", "is not a move"),
        (LEAD, "3S! 3H", "is not a move"),
        (LEAD, "!", "is not a move"),
        (TRICK, "클셋", "is not a move"),
        (AUCTION, "기루다 14", "not a bid"),
    ],
)
def test_text_without_a_reading_says_why(state, text, reason):
    with pytest.raises(ct.NotationError, match=reason) as caught:
        ct.parse_move(state, text)
    assert not isinstance(caught.value, ct.AmbiguousMoveError)


@attrs.frozen
class OddWords(daifugo.Rule):
    """Asks a question whose words are also those of chat."""

    id = "odd-words"
    answers = (
        ct.Choice("play", word="please"),
        ct.Choice("triple", "9S"),
        ct.Choice("run", "3S", number=-2),
        ct.Choice("choose", word="nines"),
        ct.Choice("choose", number=99),
    )

    def after_play(self, play):
        yield ct.Ask.moves(play.player, "Well?", self.answers, then=lambda *_: ())


def test_a_rules_own_words_come_first():
    state = play(daifugo_position(BASIC | OddWords(), [HAND, *OTHERS]), "KD")
    assert tuple(ct.parse_move(state, str(move)) for move in OddWords.answers) == OddWords.answers
    assert reading(state, "99") == "choose 99"


def test_a_joker_past_the_end_keeps_its_sign():
    rules = FULL.with_options("sequences", past_the_ends="both")
    state = daifugo_position(rules, ["3S 4S JK", "2C"])
    assert reading(state, "JK=S- 3S 4S") == reading(state, "JK=-S-3S-4S") == "JK=-S 3S 4S"
