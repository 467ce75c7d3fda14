"""From text to an outline."""

import pytest

import climbing_tricks as ct
from climbing_tricks._records.written.cards import plays_in, read_some
from climbing_tricks._records.written.outline import Cards, Draw, Due, Lots, Out, Seen, Turn
from climbing_tricks._records.written.parsing import outlines_of

HEAD = "Rules: mighty/standard\nPlayers: Ann, Bo, Mary Jo, Jack, 철수\n"


def mask(cards):
    return ct.CardSet(cards)._mask


def steps(text):
    [outline] = outlines_of(HEAD + text)
    return list(outline.steps)


@pytest.mark.parametrize(
    ("text", "known", "unseen"),
    [
        ("AS, 10h joker", "AS TH JK", 0),
        ("♠AQ92 ♥10J 조커", "AS QS 9S 2S TH JH JK", 0),
        ("스페이드 A K 하트 3", "AS KS 3H", 0),
        ("AS ? ??", "AS", 3),
        ("10 cards", "", 10),
        ("AS + 9장", "AS", 9),
        ("none", "", 0),
    ],
)
def test_a_hand(text, known, unseen):
    assert read_some(text) == Cards(mask(known), unseen)


@pytest.mark.parametrize(
    "plays",
    [
        ["AH", "2H", "JK=S", "3C call"],
        ["스페이드 A", "하트 3", "마이티", "조커"],
        ["joker hearts", "three of hearts", "?"],
        ["조커", "하트 3"],
        ["give 3S 4S"],
    ],
)
def test_spaces_can_part_the_cards_of_a_trick(plays):
    assert plays_in(" ".join(plays)) == plays


def test_moves_name_their_players_or_not():
    found = steps("Auction: mary jo 14S, pass, Jack: pass; P4 pass\n\n1. 철수 Jack H 2H # why?")
    assert found == [
        Turn(3, 2, "14S", "auction", True),
        Turn(3, None, "pass", "auction"),
        Turn(3, 3, "pass", "auction"),
        Turn(3, 4, "pass", "auction"),
        Turn(5, 4, "Jack H", "trick", True),
        Turn(5, None, "2H", "trick"),
    ]


def test_a_heading_is_the_verb_of_its_move():
    found = steps("공약: 15S\nDiscard: ???\nFriend: Bo\n프렌드: 노프")
    assert [turn.text for turn in found] == [
        "contract 15S",
        "discard ? ? ?",
        "friend player 1",
        "노프",
    ]
    assert [turn.is_unseen for turn in found] == [False, True, False, False]


def test_chance_and_what_a_player_saw():
    text = "Lots: 1 0 2\nDraw: Ann 3S ?, aside: 4S\nSeen: kitty > Bo 5S\nOut: Bo\nTurn: Ann"
    assert steps(text) == [
        Lots(3, (1, 0, 2)),
        Draw(4, 0, Cards(mask("3S"), 1)),
        Draw(4, "aside", Cards(mask("4S"))),
        Seen(5, "kitty", 1, Cards(mask("5S"))),
        Out(6, 1),
        Due(7, 0),
    ]


def test_the_hands_can_name_the_players():
    [outline] = outlines_of("Rules: daifugo\nHands:\n  Ann: 3S\n  Bo: 4S\n1. 3S")
    [other] = outlines_of("Rules: daifugo\n\nAnn’s hand: 3S\nBo의 패: 4S\n1. 3S")
    assert outline.names == other.names == ("Ann", "Bo")
    assert outline.hands == other.hands == {0: (3, (mask("3S"), 0)), 1: (4, (mask("4S"), 0))}


def test_a_later_game_keeps_the_rules_and_the_players():
    first, second, third = outlines_of(HEAD + "pass\n---\npass\nPlayers: 3\nView: P1\npass")
    assert (first.line, second.line, third.line) == (1, 5, 6)
    assert first.rules == second.rules == third.rules
    assert first.names == second.names != third.names == (None, None, None)
    assert (first.viewer, third.viewer) == (None, 1)
