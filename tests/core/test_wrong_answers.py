"""A refused answer to a question says what was wrong, and how many cards are wanted."""

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position, play


def nothing(game, answer):
    return ()


def asked(ask):
    @attrs.frozen
    class Asks(daifugo.Rule):
        """A test."""

        id = "my/asks"

        def after_pass(self, game):
            yield ask

    return play(daifugo_position(Asks(), ["3S 9S", "4S 4H 5S KD", "6S"]), "3S", "pass")


FOURS = ct.Ask.cards(1, "Fours", 2, among=ct.Rank.FOUR.cards, verb="give")
PAIR = ct.Ask.cards(1, "A pair", 2, where=lambda cards, _: len(cards.by_rank()) == 1)
RANKS = ct.Ask.ranks(1, "Ranks", 2, least=1, among=daifugo.ORDER[:4], then=nothing)
NUMBER = ct.Ask.number(1, "A number", 10, 50, then=nothing)


@pytest.mark.parametrize(
    ("ask", "move", "fault", "says"),
    [
        (FOURS, ct.Choice("give", "4S 4D"), "not-in-hand", "not hold ♦4. Fours. It takes 2 cards"),
        (FOURS, ct.Choice("give", "4S KD"), "not-among", "cannot choose ♦K"),
        (FOURS, ct.Choice("discard", "4S 4H"), "wrong-verb", "“discard ♠4 ♥4” is no answer"),
        (FOURS, daifugo.PASS, "wrong-verb", "It takes 2 cards"),
        (FOURS, ct.DECLINE, "may-not-decline", "It takes 2 cards"),
        (PAIR, ct.Choice("choose", "4S 5S"), "not-together", "♠4 ♠5"),
        (
            ct.Ask.cards(1, "Pick", source="table"),
            ct.Choice("choose", "4S"),
            "not-there",
            "the table, where there is no ♠4. Pick. It takes 1 card",
        ),
        (RANKS, ct.Choice("choose", ranks="3K"), "not-among", "cannot choose K"),
        (RANKS, ct.Choice("choose", ranks="345"), "some-ranks", "from 1 to 2 ranks"),
        (NUMBER, ct.Choice("choose", number=51), "out-of-range", "from 10 to 50"),
        (
            ct.Ask.player(1, "Who", [0], then=nothing),
            ct.Choice("choose", player=2),
            "not-that-player",
            "Player 2 cannot",
        ),
        (
            ct.Ask.yes_or_no(1, "Well", able=False, then=nothing),
            ct.ACCEPT,
            "can-only-decline",
            "You can answer: decline",
        ),
    ],
)
def test_the_fault_is_named(ask, move, fault, says):
    refusal = ct.why_illegal(asked(ask), move)
    assert (refusal.rule, refusal.to_dict()["params"]["fault"]) == ("my/asks", fault)
    assert refusal.code in ("answer-with", "answer-like")
    assert says in refusal.message()
    assert "{" not in refusal.message("ko") + refusal.message("ja")


@pytest.mark.parametrize(
    ("hand", "move", "fault", "says"),
    [
        ("4S 4H 5S", "4S", "wrong-size", "must be 2, not 1"),
        ("4S 4H 5S", "4S 4D", "not-in-hand", "♦4"),
        ("4S 5H 5S", "5S 5H", "not-among", "♠5 ♥5"),
        ("4S JK", "4S JK", "may-not-finish", "may not go out"),
    ],
)
def test_a_wrong_reaction(hand, move, fault, says):
    rules = daifugo.EightCut() | daifugo.FourStop() | daifugo.IllegalFinish(penalty="refuse")
    state = play(daifugo_position(rules | daifugo.Jokers(), ["8S 3S", hand]), "8S")
    refusal = ct.why_illegal(state, ct.parse_move(state, move))
    assert refusal.params["fault"] == fault
    assert says in refusal.message()
