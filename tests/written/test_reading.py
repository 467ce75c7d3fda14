"""Games as people type them."""

import re
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from tests.written.games import NAMES, essence, play_out

SEASON = (Path(__file__).parents[2] / "examples/season.txt").read_text(encoding="utf-8")
HAND = "Rules: mighty/standard\n" + SEASON[SEASON.rindex("Players:") :]
STATE = ct.read_game(HAND)
ENDING = """Rules: daifugo/basic
Position: leader Ann
Hand Ann: 3S 3H 9D
Hand Bo: 5S 5H KD
Hand Cy: 4C 6C 7C
"""


def without(text, *headings):
    return re.sub(f"(?m)^({'|'.join(headings)}).*\n", "", text)


def error_in(text):
    with pytest.raises(ct.RecordError) as caught:
        ct.read_game(text)
    return str(caught.value)


@pytest.mark.parametrize(
    "headings",
    [
        ["Kitty"],
        ["Hand Bo"],
        ["Hand"],
        ["Hand (Ed|Flo|Ann|Bo)", "Kitty"],
        ["Players", "Contract", "Discard"],
        ["Hand", "Discard", "Contract", "Result", "Scores"],
    ],
)
def test_what_the_rest_shows_may_be_left_out(headings):
    assert essence(ct.read_game(without(HAND, *headings))) == essence(STATE)


def test_hands_need_no_heading_and_passes_no_names():
    text = without(HAND, "Players").replace("Hand ", "")
    text = re.sub("Ann pass.*", "all pass", text)
    assert essence(ct.read_game(text)) == essence(STATE)
    assert ct.read_game(text.partition("Auction")[0] + "Auction: 모두 패스").outcome.redeal
    assert ct.read_game(ENDING + "9D, all pass").table is None


def test_without_hands_or_kitty_the_kitty_is_the_discard():
    state = ct.read_game(without(HAND, "Hand", "Kitty"))
    assert (state.moves, state.outcome) == (STATE.moves, STATE.outcome)
    assert next(ct.replay(state)).zones["kitty"] == ct.CardSet("5D 9S JS")


@pytest.mark.parametrize("preset", ["league", "network", "network-3", "network-4", "web-seoul"])
def test_hands_are_worked_out_under_other_rules(preset):
    info, rng = ct.preset_info(f"mighty/{preset}"), Random(1)
    games = (mighty.new_game(info.rules, players=info.players, seed=seed) for seed in range(20))
    played = (play_out(game, rng) for game in games)
    state = next(game for game in played if len(game.tricks) == 10)
    text = without(ct.write_game(state), "Hand")
    assert essence(ct.read_game(text)) == essence(state)


@pytest.mark.parametrize(
    "moves",
    [
        "3S 3H, 5S 5H, pass, pass, KD, pass, pass, 4C, 9D",
        "33, 55, K, 4, 9",
        "1. 3S 3H, 5S 5H\n2. KD\n3. 4C, 9D",
        "Ann: 3のペア\nBo: 5 두 장\nBo: king\nCy: ♣4\nAnn: 다이아 9",
        "Trick 1: ann 33; bo 55; cy pass\n2) K\n3. P2 4C、P0 9D",
    ],
)
def test_passes_may_be_left_out(moves):
    state = ct.read_game(f"{ENDING}{moves}\nResult: Bo Ann Cy")
    plays = [str(move) for move in state.moves if move != daifugo.PASS]
    assert plays == ["3S 3H", "5S 5H", "KD", "4C", "9D"]


def test_a_tribute_may_be_written_in_any_order():
    rules = ct.preset("daifugo/korean")
    state = daifugo.new_game(rules, standings=[0, 1, 2, 3], seed=1)
    state = play_out(state, Random(1), lambda now: now.phase == "play")
    head, _, gifts = ct.write_game(state).partition("Moves: ")
    assert gifts.count("give") == 4
    backwards = ", ".join(reversed(gifts.strip().split(", ")))
    assert ct.read_game(head + backwards).hands == state.hands


def test_a_kill_may_be_followed_by_the_new_hands_in_any_order():
    state = mighty.new_game(players=6, seed=2)
    state = ct.apply(state, ct.legal_moves(state)[-1])
    state = play_out(state, Random(2), lambda now: now.phase == "contract")
    text = ct.write_game(state, names=NAMES[:6])
    hands = [*state.hands]
    [kitty] = [e.cards for e in ct.events(state, state.turn)[-1:] if e.source == "kitty"]
    hands[state.declarer] -= kitty
    lines = [f"Hand {NAMES[p]}: {hands[p]}\n" for p in reversed(state.active)]
    assert ct.read_game(without(text, "Draw") + "".join(lines)).hands == state.hands
    assert "Chance now picks 2 cards" in error_in(without(text, "Draw"))
    assert "cannot be drawn" in error_in(re.sub(r"(Draw: \w+) \w+", r"\1 JR", text))


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("mighty/standard", "mighty/standrad", 1, "Did you mean 'mighty/standard'"),
        ("Players", "With: runn\nWithout: run\nPlayers", 2, "Did you mean 'run'"),
        ("Players", "With: run (pays = 3)\nPlayers", 2, "Option 'pays'"),
        ("Players", "Format: 2\nPlayers", 2, "upgrade"),
        ("Ed, Flo, Cy", 'Ed, "Flo, Cy', 2, "quotation mark"),
        ("Hand Bo", "Hand Bob", 7, "'Bob' is none of the players: Ed, Flo, Cy, Ann, Bo"),
        ("Hand Bo: 5H", "Hand Bo: 3D", 7, "♦3 is dealt twice"),
        ("Hand Bo: 5H", "Hand Bo:", 7, "has 9 cards"),
        ("Hand Bo: 5H", "Hand Bo: 5Z", 7, "5z"),
        ("Kitty: 3H", "Kitty:", 8, "♥3 is in no hand"),
        ("Cy 14C", "Cy 13C", 9, "Bid higher"),
        ("Contract:", "Contrat:", 10, "neither a heading nor one of the players"),
        ("5D 9S JS", "? ? ?", 11, "read_view"),
        ("5D 9S JS", "5D 9S", 11, "3"),
        ("Ann KH", "Ann 2S", 13, "follow"),
        ("Ann KH, ", "", 13, "It is not the turn of Bo: Ann must move first"),
        (", Flo AH", "", 14, "not over: Flo has yet to move"),
        ("\nResult", "\nDraw: 3S\nResult", 23, "Chance does nothing"),
        ("\nResult", "\n11. 3S\nResult", 23, "over"),
        (", Bo JD", "", 23, "no result yet: it is the turn of Bo"),
        ("made,", "failed,", 23, "another result: made, 14 points"),
        ("made,", "great,", 23, "not 'great'"),
        ("Cy +4", "Cy +3", 24, "Cy +4"),
    ],
)
def test_an_error_gives_the_line_and_the_reason(old, new, line, reason):
    message = error_in(HAND.replace(old, new, 1))
    assert message.startswith(f"Line {line}: ")
    assert reason in message


def test_errors_without_the_hands():
    text = without(HAND, "Hand", "Kitty")
    assert error_in(text.replace("Ann QS", "Ann KH")).startswith("Line 8: ♥K has been played")
    assert "do not show all the cards" in error_in(without(text, "10", "Result", "Scores"))


def test_an_error_speaks_three_languages():
    with pytest.raises(ct.RecordError) as caught:
        ct.read_game(HAND.replace("Ann KH, ", ""))
    assert caught.value.message("ko").startswith("13번째 줄: Bo의 차례가 아닙니다")
    assert caught.value.message("ja").startswith("13行目：Boの番ではありません")


def test_an_illegal_play_is_not_saved_by_passes():
    for moves in "1. 9D, 4C", "9D, 4C", "Ann 9D, Cy 4C":
        assert error_in(ENDING + moves).startswith("Line 6: That does not beat ♦9")
    assert error_in(ENDING + "1. Ann 9D, Ann 3S").startswith("Line 6: The trick ends")


KOREAN = ENDING.replace("Ann", "“가영”").replace("Bo", "똠방").replace("Hand", "패") + "1. ♠3 ♥3"
JAPANESE = ENDING.replace("Ann", "葵").replace("Hand", "手札") + "1. スペード3 ハート3"


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *[(KOREAN, each) for each in ("utf-8", "utf-8-sig", "utf-16", "cp949")],
        (KOREAN.replace("똠", "나"), "cp949"),
        (JAPANESE, "shift_jis"),
        (ENDING.replace("Bo", "“Bo”") + "1. 3S 3H", "cp932"),
    ],
)
def test_any_encoding_of_notepad(text, encoding):
    [clean] = ct.read_games(text)
    [game] = ct.read_games(f"```\n{text}\n```".replace("\n", "\r\n\r\n").encode(encoding))
    assert (game.names, essence(game.state)) == (clean.names, essence(clean.state))
    assert game.state.move_number == 1


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (ENDING.replace("Ann", "Renée").encode("cp1252"), "not UTF-8"),
        (ENDING.encode("utf-16-le"), "not text in UTF-8"),
        (" \n# nothing\n", "empty"),
        ("x" * 5_000_001, "limit"),
        (None, "text or bytes"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_read(content, reason):
    assert reason in error_in(content)


def test_a_season_and_a_match_that_goes_on():
    games = [*ct.read_games(SEASON)]
    assert [game.notes["event"] for game in games] == ["Round 1", "Round 2", "Round 3"]
    assert essence(ct.read_game(SEASON)) == essence(games[-1].state)
    later = ct.next_game(STATE, roster=[1, 0, 2, 3, None])
    hands = "".join(f"Hand P{player}: {hand}\n" for player, hand in enumerate(later.hands))
    text = f"{HAND}Game: next\nPlayers: Flo, Ed, Cy, Ann, Gus\n{hands}"
    assert essence(ct.read_game(text)) == essence(later)


def test_notes_may_repeat():
    [game] = ct.read_games(f"{ENDING}Note: it's \"odd\nNote: #2")
    assert game.notes == {"note": "it's \"odd #2"}


PIECES = [*':,#"()[]?>=\n .-', "Hand", "Draw:", "Lots: 0", "Seen:", "P9", "Game: 0", "9" * 5000]
PIECES += ["Position: trick", "Memory run: [", "Turn: Bo", "Resign: Cy", "Out: Ed", "Taken Ed: 3S"]


@pytest.mark.slow
@given(st.sampled_from([HAND, without(HAND, "Hand"), ENDING + "1. 33, 55"]), st.data())
def test_a_damaged_record_is_read_or_refused_by_its_line(text, data):
    at = data.draw(st.integers(0, len(text)))
    added = "".join(data.draw(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=4)))
    try:
        state = ct.read_game(text[:at] + added + text[at + data.draw(st.integers(0, 9)) :])
    except ct.RecordError as error:
        assert re.match(r"Line \d+: |The record ", str(error))  # noqa: PT017
    else:
        assert ct.loads(ct.dumps(state)) == state
