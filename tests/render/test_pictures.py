"""Cards, moves and views in a notebook and in print."""

import random
import re
from xml.etree import ElementTree

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._render.plain import columns, printable, width, wrap
from climbing_tricks.testing import daifugo_position


def parse(thing):
    root = ElementTree.fromstring(thing._repr_svg_())
    assert root.tag == "{http://www.w3.org/2000/svg}svg"
    return root


def faces(thing):
    return [group for group in parse(thing).iter() if "data-card" in group.attrib]


def drawn(thing):
    return [group.get("data-card") for group in faces(thing)]


def words(thing):
    return " ".join(parse(thing).itertext())


def states(preset, players):
    game, rng = daifugo if preset.startswith("daifugo") else mighty, random.Random(1)
    state = game.new_game(ct.preset(preset), players=players, seed=1)
    for _ in range(2):
        while not state.is_over:
            yield state
            state = ct.apply(state, rng.choice(ct.legal_moves(state)))
        yield state
        state = ct.next_game(state)


@pytest.mark.parametrize("cards", [ct.CardSet(), ct.CardSet("TH JR"), ct.ALL_CARDS], ids=len)
def test_a_set_draws_each_card_inside_its_picture(cards):
    across, down = map(float, parse(cards).get("viewBox").split()[2:])
    assert drawn(cards) == str(cards).split()
    for face in faces(cards):
        x, y = map(float, re.findall(r"[\d.]+", face.get("transform")))
        assert x + float(face[0].get("width")) <= across
        assert y + float(face[0].get("height")) <= down


def test_a_card_and_a_move_draw_themselves():
    sequence = daifugo.Play(ct.CardSet("4S 6S JK"), "sequence", [ct.Card("5S")])
    assert drawn(ct.Card("AS")) == ["AS"]
    assert drawn(sequence) == ["4S", "JK", "6S"]
    assert "Joker=♠5" in words(sequence)
    assert "calling the joker" in words(mighty.Play("3C", call=True))
    assert daifugo.PASS._repr_svg_() is None


def test_a_view_shows_the_table_and_greys_the_cards_that_cannot_be_played():
    state = daifugo_position(ct.preset("daifugo/basic"), ["7S 8S", "3H KH", "4D"])
    view = ct.view(ct.apply(state, ct.parse_move(state, "7S")), 1)
    seven, three, king = (face[0].get("fill") for face in faces(view))
    assert drawn(view) == ["7S", "3H", "KH"]
    assert seven == king != three
    assert str(view).splitlines() == [
        "Daifugō, game 1",
        "            cards",
        "  Player 0      1",
        "> Player 1      2",
        "  Player 2      1",
        "To beat: ♠7 (Player 0)",
        "Hand: ♥3 ♥K",
        "Player 1 to move",
    ]


@pytest.mark.parametrize(
    ("preset", "players"),
    [
        ("daifugo/korean-full", 4),
        ("daifugo/korean", 12),
        ("mighty/standard", 5),
        ("mighty/standard", 8),
        ("mighty/network-2", 2),
    ],
)
def test_every_view_draws_its_own_hand_and_nobody_elses(preset, players):
    for state in states(preset, players):
        player = random.Random(state.move_number).choice([None, state.turn, 0])
        view = ct.view(state, player)
        others = ct.CardSet(card for hand in state.hands for card in hand) - view.hand
        cards, text = ct.CardSet(drawn(view)), str(view)
        assert view.hand <= cards
        assert not cards & others
        assert all(str(card.label) in text for card in view.hand)
        assert "{" not in text


@pytest.mark.parametrize("game", [daifugo, mighty])
def test_what_is_shown_does_not_depend_on_hidden_cards(game):
    state = game.new_game(seed=1)
    hands = list(state.hands)
    swap = ct.CardSet([max(hands[1]), max(hands[2])])
    twin = game.new_game(hands=[hands[0], hands[1] ^ swap, hands[2] ^ swap, *hands[3:]])
    assert (twin.hands != state.hands, twin.turn) == (True, state.turn)
    assert ct.view(twin, 0)._repr_svg_() == ct.view(state, 0)._repr_svg_()
    assert str(ct.view(twin, 0)) == str(ct.view(state, 0))
    assert str(twin) == str(state)
    assert not hasattr(state, "_repr_svg_")


@attrs.frozen
class Shouting(daifugo.Rule):
    """Every play is followed by a question in words that no page should obey."""

    id = "test/shouting"

    def after_play(self, play):
        yield ct.Ask.yes_or_no(play.player, "<script>&\x00\ud800\x1b[2J\uffff", then=lambda *_: ())


def test_users_words_stay_text():
    titles = daifugo.Titles(daifugo='"/><script>', hinmin="긴" * 90)
    rules = ct.preset("daifugo/korean") | titles | Shouting()
    state = daifugo_position(rules, ["3S 4S", "5S", "6S", "7S"], standings=range(4))
    view = ct.view(ct.apply(state, ct.parse_move(state, "3S")), 0)
    assert '"/><script>' in words(view)
    assert "<script>&\ufffd\ufffd\ufffd[2J\ufffd" in words(view)
    assert "긴긴…" in words(view)
    assert not any(element.tag.endswith("script") for element in parse(view).iter())
    assert str(view).replace("\n", "").isprintable()


def test_text_is_laid_out_by_its_columns():
    assert printable("a\tb\r\n\x07　") == "a b  \ufffd　"
    assert width("대부호 e\u0301") == 8
    assert columns([["", "", "n"], ["봇", "", "7"], ["abc", "", "-12"]]) == [
        "       n",
        "봇     7",
        "abc  -12",
    ]
    assert wrap("go: a b · c d · e f", 13) == ["go: a b ·", "  c d · e f"]
    assert wrap("場が流れます。次です", 12) == ["場が流れま", "  す。次です"]
