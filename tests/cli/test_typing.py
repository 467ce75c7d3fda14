"""What a person can type, and what they are told."""

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.testing import daifugo_position
from tests.cli.matches import NEW, RESUME, keep, kept, own_moves

RULES = ct.preset("daifugo/korean") | daifugo.Sequences()
HANDS = ["3S 4S 7S 7H 7D TH JS JH JR", "5D 5C 6D 6C 9D", "8D 8C QD QC KD"]
MIGHTY_HANDS = [
    "JK 3C AH KH QH JH TH 9H 8H 7H",
    "2S 3S 4S 5S 6S 7S 8S 9S TS JS",
    "2D 3D 4D 5D 6D 7D 8D 9D TD JD",
    "2C 4C 5C 6C 7C 8C 9C TC JC QC",
    "QS KS AS QD KD AD KC AC 2H 3H",
]
AUCTION = ["bid 14H", *["pass"] * 4]


@pytest.mark.parametrize(
    ("lines", "move"),
    [
        (["h7, ♠7"], "7S 7H"),
        (["하트 10"], "TH"),
        (["ハート１０"], "TH"),
        (["10"], "TH"),
        (["jj"], "JS JH"),
        (["7 7 7"], "7S 7H 7D"),
        (["10 joker"], "TH JR"),
        (["7", "2"], "7H"),
        (["7", "3s"], "3S"),
        (["7", "hint", "", "table", "3"], "7D"),
        (["7", "kk", "3"], "3S"),
        (["", "  ", "4s"], "4S"),
    ],
)
def test_cards_are_typed_freely(run, lines, move):
    keep(daifugo_position(RULES, HANDS))
    run(RESUME, *lines)
    assert own_moves()[0] == move


def test_a_menu_ends_with_its_turn(run):
    keep(daifugo_position(RULES, HANDS), "4S", "pass", "pass")
    run(RESUME, "7", "undo", "3")
    assert own_moves() == ["3S"]


def test_ranks_alone_are_refused_in_the_rules_name(run):
    hands = ["7H 8S 9S", "4S 4D", "5S 5D"]
    keep(daifugo_position(RULES | daifugo.SuitLock(), hands, leader=1), "4S", "5S")
    assert "[Suit lock]" in run(RESUME, "7").out.split("> 7")[1]


def test_a_joker_with_two_readings_gets_a_menu(run):
    keep(daifugo_position(RULES, ["4S 5S JK 9H", "3D 3C", "3H 6C"]))
    out = run(RESUME, "4s 5s joker", "2").out
    second = out.split("2) ")[1].splitlines()[0]
    assert "Which do you mean?" in out
    assert kept().moves[0].label.render() == second


@pytest.mark.parametrize(
    ("line", "lang", "reason"),
    [
        ("pass", "en", "You lead, so you cannot pass"),
        ("pass", "ko", "선은 패스할 수 없습니다"),
        ("pass", "ja", "親はパスできません"),
        ("AS", "en", "You do not hold ♠A"),
        ("kk", "en", "You do not hold kk"),
        ("3 10", "en", "♠3 ♥10 is neither a group"),
        ("what?", "en", "is not a move"),
        ("7" * 5000, "en", "longer than 1000"),
    ],
    ids=range(8),
)
def test_a_refusal_gives_its_reason_and_changes_nothing(run, line, lang, reason):
    state = keep(daifugo_position(RULES, HANDS))
    assert reason in run(f"{RESUME} --lang {lang}", line).out
    assert kept() == state


def rich_player():
    """Return a game in which the person, as the Daifugō, has any two cards to give back."""
    state = daifugo.new_game(seed=1, standings=[0, 1, 2, 3])
    while state.turn != 0:
        state = ct.apply(state, ct.legal_moves(state)[0])
    return keep(state)


def test_bare_cards_answer_the_tax(run):
    first, second, *_ = rich_player().hands[0]
    out = run(RESUME, str(first), f"{second} {first}").out
    assert "Choose exactly 2 of the cards" in out
    assert own_moves()[0] == f"give {first} {second}"


def test_bare_ranks_answer_the_queen_bomber(run):
    keep(daifugo_position(RULES | daifugo.QueenBomber(), ["QS 3S 4S", *HANDS[1:]]), "QS")
    run(RESUME, "5")
    assert own_moves()[1] == "name 5"


def test_pass_declines_a_reaction(run):
    hands = ["4D 4C 5S", "8S 9S 9H", "3H"]
    rules = RULES | daifugo.EightCut() | daifugo.FourStop()
    assert keep(daifugo_position(rules, hands, leader=1), "8S").turn == 0
    run(RESUME, "pass")
    assert own_moves()[0] == "decline"


@pytest.mark.parametrize(
    "lines",
    [
        ["14h", "4 5 6", "friend mighty", "joker", "1"],
        ["하트 14", "하트 4, 하트 5, 하트 6", "마이티", "조커 스페이드"],
    ],
)
def test_a_declarer_needs_no_verbs(run, lines):
    keep(mighty.new_game(hands=MIGHTY_HANDS), *AUCTION)
    run(RESUME, *lines)
    assert own_moves()[1:5] == ["contract 14H", "discard 4H 5H 6H", "friend AS", "JK=S"]


def test_a_friend_is_called_by_name(run):
    rules = ct.preset("mighty/standard") | mighty.FriendBySeat()
    keep(mighty.new_game(rules, hands=MIGHTY_HANDS), *AUCTION, "14H", "4H 5H 6H")
    run(RESUME, "friend bot3")
    assert own_moves()[3] == "friend player 3"


def test_the_hint_can_be_typed_back(run):
    hint = run(f"play mighty {NEW} --lang ko", "힌트").out.split("힌트: ")[1].splitlines()[0]
    assert own_moves() == []
    run(RESUME, hint)
    assert kept().moves[0].label.render("ko") == hint


def test_many_moves_are_never_listed(run):
    state = keep(mighty.new_game(hands=MIGHTY_HANDS), *AUCTION, "14H")
    out = run(RESUME, "moves").out
    assert len(ct.legal_moves(state)) == 286
    assert out.count("discard ♥") + out.count("discard ♣") == 60
    assert "226 more" in out


@pytest.mark.slow
@pytest.mark.parametrize("lang", ct.LANGUAGES)
@pytest.mark.parametrize("game", ["daifugo", "mighty"])
def test_every_command_in_the_help_is_understood(run, game, lang):
    rows = run(f"play {game} --seed 1 --lang {lang}", "?").out.split("> ?\n")[1].splitlines()[2:12]
    words = [row.split()[0] for row in rows]
    out = run(f"play {game} {NEW} --lang {lang}", *words, "never read").out
    assert len(set(words)) == 10
    assert not any(f"'{word}'" in out.split("> ", 1)[1] for word in words)  # quoted if refused
    assert "never read" not in out
