"""A joker that is led by colour shows both of its suits, in observations and in pictures."""

import climbing_tricks as ct
from climbing_tricks import mighty, testing
from climbing_tricks.encoding import Encoding

RULES = ct.preset("mighty/standard") | mighty.Jokers(names_colour=True)
HANDS = ["JK 3H", "4D 4H", "5C 5H", "6S 6H", "7S 7H"]


def test_both_suits_are_led():
    state = testing.mighty_position(RULES, HANDS, contract="14H", trick=4)
    view = ct.view(testing.play(state, "JK=black", "4D", "5C"), 0)
    encoding = Encoding(RULES, 5)
    seen = encoding.observe(view)
    assert encoding.segments["suit"].read(seen).sum() == 2
    assert encoding.segments["off_suit"].read(seen).sum() == 2
    assert "spades, clubs" in view._repr_svg_()
