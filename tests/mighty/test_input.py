"""Typed moves, refusals, bad input and the default move."""

import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.testing import mighty_position
from tests.mighty.table import BLANK, STANDARD, deal, declare, lead, play, until

AUCTION = deal(STANDARD | mighty.FriendBySeat(), "2C 3C 4C", "KD")
CONTRACT = declare(AUCTION)
DISCARD = play(CONTRACT, "15S")
FRIEND = play(DISCARD, "2C 3C 4C")
LEAD = lead(STANDARD, "3C JK AS KS|2C 4C 2H 3H|4D 5D 6D 7D|8D 9D TD JD|2S 3S 4S 5S")
FOLLOW = play(LEAD, "3C")
KILL = declare(deal(STANDARD, players=6))
DRAFT = mighty.new_game(ct.preset("mighty/network-2"), seed=1)
MISDEAL = deal(ct.preset("mighty/pagat"), BLANK + " 3D")
RED = lead(STANDARD | mighty.Jokers(), "JR|2C|3C|4C|5C")

SPELLINGS = [
    (AUCTION, "bid 14S", "14S|14s|♠14|s 14|스페이드 14|スペード14|１４♠️|BID 14 spades"),
    (AUCTION, "bid 13S", "13S|13♠"),
    (AUCTION, "bid 15NT", "노기루 15|15nt|15 no trump|노기루다 15|ノートランプ15"),
    (AUCTION, "pass", "PASS|패스|パス|p"),
    (CONTRACT, "contract 15S", "15S|스페이드 15|공약 스페이드 15"),
    (DISCARD, "discard 3C 4C 2C", "2c, 3c, 4c|♣4 ♣3 ♣2 버리기|discard 4C 2C 3C"),
    (FRIEND, "friend AD", "friend mighty|마이티 프렌드|mighty|♦A|다이아 A 프렌드|マイティフレンド"),
    (FRIEND, "friend JK", "조커 프렌드|friend joker|🃏"),
    (FRIEND, "friend first-trick", "초구 프렌드|friend first trick|초구"),
    (FRIEND, "friend last-trick", "막구 프렌드"),
    (FRIEND, "friend none", "노프렌드|no friend|alone|ノーフレンド"),
    (FRIEND, "friend player 3", "friend 3|플레이어 3 프렌드"),
    (LEAD, "KS", "13S|♠k|king of spades"),
    (LEAD, "AS", "mighty|마이티"),
    (LEAD, "3C", "클로버 3"),
    (LEAD, "3C call", "call|조커콜|♣3 조커콜|call 3c"),
    (LEAD, "JK=H", "jk h|조커 하트|하트 조커|joker=♥"),
    (FOLLOW, "JK", "joker|ジョーカー"),
    (RED, "JR=H", "joker hearts"),
    (KILL, "kill AH", "AH|하트 A 킬"),
    (DRAFT, "keep hidden", "뒷면 갖기|hidden"),
    (MISDEAL, "misdeal", "딜미스|파토"),
]


@pytest.mark.parametrize(("state", "move", "texts"), SPELLINGS, ids=[row[1] for row in SPELLINGS])
def test_typed_moves(state, move, texts):
    for text in (move, *texts.split("|")):
        assert str(ct.parse_move(state, text)) == move, text


def test_a_led_joker_without_a_suit_lists_its_readings():
    with pytest.raises(ct.NotationError, match="JK=S, JK=H, JK=D, JK=C"):
        ct.parse_move(LEAD, "joker")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "bid",
        "bid 14",
        "bid S",
        "14X",
        "friend",
        "discard",
        "JK=",
        "pass pass",
        "bid 14S 15S",
        "?",
    ],
)
@pytest.mark.parametrize("state", [AUCTION, CONTRACT, DISCARD, FRIEND, LEAD])
def test_unreadable_text(state, text):
    with pytest.raises(ct.NotationError):
        ct.parse_move(state, text)


@pytest.mark.parametrize(
    ("state", "move", "code", "message"),
    [
        (AUCTION, mighty.Bid(12, "S"), "bid-too-low", "The lowest bid is 13"),
        (AUCTION, mighty.Play("2C"), "auction-expected", "It is the auction: bid or pass"),
        (AUCTION, ct.Choice("misdeal"), "not-offered", "That move is not open now: misdeal"),
        (
            play(AUCTION, "15NT"),
            mighty.Bid(15, "S"),
            "bid-not-higher",
            "Bid higher than 15 no-trump",
        ),
        (CONTRACT, mighty.Contract(13, "H"), "contract-lowered", "The contract cannot go below 14"),
        (CONTRACT, mighty.Contract(15, None), "change-too-cheap", "at least 16"),
        (CONTRACT, mighty.Discard("2C 3C 4C"), "contract-expected", "First state the contract"),
        (DISCARD, mighty.Discard("2C 3C"), "discard-count", "is 3"),
        (DISCARD, mighty.Discard("2C 3C KD"), "not-in-hand", "You do not hold ♦K"),
        (DISCARD, mighty.PASS, "discard-expected", "First discard"),
        (FRIEND, mighty.FriendCall("JR"), "not-in-deck", "without Red Joker"),
        (FRIEND, mighty.FriendCall(player=9), "not-offered", "friend Player 9"),
        (FRIEND, mighty.Play("AS"), "friend-expected", "First call the friend"),
        (LEAD, mighty.Play("KS", call=True), "not-the-caller", "♠K does not call"),
        (LEAD, mighty.Play("KS", "H"), "names-no-suit", "♠K cannot name a suit"),
        (LEAD, mighty.PASS, "play-expected", "Play a card"),
        (FOLLOW, mighty.Play("2H"), "follow-suit", "You must follow suit: play clubs"),
        (FOLLOW, mighty.Play("2C", call=True), "only-on-a-lead", "Only the leader"),
        (FOLLOW, mighty.Play("AS"), "not-in-hand", "You do not hold ♠A"),
        (FOLLOW, "2C", "not-a-move", "parse_move"),
        (until(LEAD, "over"), mighty.PASS, "game-over", "The game is over"),
    ],
)
def test_refusals(state, move, code, message):
    before = ct.dumps(state)
    with pytest.raises(ct.IllegalMoveError, match=message) as caught:
        ct.apply(state, move)
    refusal = caught.value.refusal
    assert refusal.code == code
    assert len({refusal.message(lang) for lang in ct.LANGUAGES}) == 3
    assert ct.dumps(state) == before


HANDS = list(AUCTION.hands)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"players": 2}, "for 3 to 8 players, not 2"),
        ({"players": 9}, "for 3 to 8 players, not 9"),
        ({"players": "5"}, "whole number"),
        ({"opener": 5}, "from 0 to 4"),
        ({"seed": 1.5}, "A seed is"),
        ({"hands": HANDS, "players": 4}, "5 hands for 4 players"),
        ({"hands": [*HANDS[:4], HANDS[0]]}, "dealt twice"),
        ({"hands": [*HANDS[:4], "JR"]}, "JR is not in the 53-card deck"),
        ({"hands": [*HANDS[:4], ""]}, "Player 4 has 0 cards, but these rules deal 10"),
        ({"hands": ["", *HANDS, "", ""]}, "Player 0 has 0 cards"),
        ({"hands": [*HANDS, AUCTION.zones["kitty"], "", ""]}, "Player 5 sits this game out"),
    ],
)
def test_a_game_that_cannot_start(options, message):
    with pytest.raises(ct.SetupError, match=message):
        mighty.new_game(**options)


def test_rules_that_cannot_mix_are_both_named():
    with pytest.raises(ct.SetupError, match=r"draft.*minimum-bid"):
        mighty.new_game(ct.preset("mighty/network-2") | mighty.MinimumBid(14), players=2)
    with pytest.raises(ct.SetupError, match=r"minimum-bid.*kill"):
        mighty.new_game(STANDARD | mighty.MinimumBid(20) | mighty.Kill(bids_higher=1), players=6)
    with pytest.raises(ct.SetupError, match=r"table-size.*resting-players"):
        mighty.new_game(ct.preset("mighty/network-6") | mighty.RestingPlayers(), players=6)


@pytest.mark.parametrize(
    "make",
    [
        lambda: mighty.Bid("14", "S"),
        lambda: mighty.Bid(14, "X"),
        lambda: mighty.Play("ZZ"),
        lambda: mighty.FriendCall(word="No!"),
    ],
)
def test_malformed_moves(make):
    with pytest.raises(ct.NotationError):
        make()


@pytest.mark.parametrize(
    "options",
    [
        {"declarer": 5},
        {"leader": -1},
        {"trick": 11},
        {"friend": "JR"},
        {"friend": "player 7"},
        {"taken": ["2C", "", "", "", ""]},
    ],
)
def test_a_position_that_cannot_be_staged(options):
    with pytest.raises(ct.SetupError):
        mighty_position(STANDARD, ["2C", "3C", "4C", "5C", "6C"], **options)


def test_a_staged_position_saves_and_undoes():
    assert ct.loads(ct.dumps(FOLLOW)) == FOLLOW
    assert ct.undo(FOLLOW) == LEAD


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (AUCTION, "pass"),
        (MISDEAL, "pass"),
        (deal(STANDARD | mighty.OpenerMustBid()), "bid 13S"),
        (CONTRACT, "contract 14H"),
        (
            play(declare(deal(STANDARD, "2H 3H AS JK KC KD KS QS 5C 6C", kitty="7D 9D 4H")), "14H"),
            "discard 5C 6C 7D",
        ),
        (until(declare(deal(STANDARD, "AS", "JK")), "friend"), "friend JK"),
        (LEAD, "3C"),
        (FOLLOW, "2C"),
    ],
)
def test_the_default_move_is_harmless(state, move):
    assert str(ct.default_move(ct.view(state, state.turn))) == move
