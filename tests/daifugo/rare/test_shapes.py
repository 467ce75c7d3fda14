"""The rare shapes: their notation, their actions, their number and their refusals."""

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.daifugo import rare
from climbing_tricks.encoding import Encoding

BASE = daifugo.Jokers(count=2) | daifugo.Sequences()
HAND = "3S 3H 4S 4H 5H 5D 6S 6H 7S 7H 7D 9S QS QH KS KD AS 2S JK JR"
SHAPES = [rule for rule in rare.RULES if rule.shapes is not daifugo.Rule.shapes]


@pytest.mark.slow
@pytest.mark.parametrize("rule", SHAPES, ids=lambda rule: rule.id)
def test_every_play_can_be_read_and_encoded(rule):
    usual = set(ct.legal_moves(testing.daifugo_position(BASE, [HAND, "8C"])))
    rules = BASE | rule()
    state, encoding = testing.daifugo_position(rules, [HAND, "8C"]), Encoding(rules, 2)
    view = ct.view(state, 0)
    added = [move for move in ct.legal_moves(state) if move not in usual]
    assert added
    for move in added[:: len(added) // 12 + 1]:
        assert ct.parse_move(state, str(move)) == move
        assert encoding.decode(view, encoding.encode(view, move)) == move
        after = ct.apply(state, move)
        encoding.observe(ct.view(after, 1))
        assert ct.loads(ct.dumps(after)) == after


@pytest.mark.parametrize(
    ("rule", "table", "move", "code"),
    [
        (rare.SteppedSequence(), "3S 5S 7S", "6H 9H QH", "wrong-gap"),
        (rare.SteppedSequence(), "4S 6S 8S", "3H 5H 7H", "too-weak"),
        (rare.Disguise(), "KS KD", "QS KH", "disguise-too-weak"),
        (rare.Disguise(), "3S", "QS KH", "wrong-size"),
        (rare.PunRevolutions(), "3S 3H 9D 6C", "4S 4H 4D 4C", "unanswerable"),
        (rare.Shatter(), "3S 3H 3D 3C", "5H 5D 7H 7D", "lead-only"),
    ],
)
def test_a_refusal_gives_the_true_reason(rule, table, move, code):
    state = testing.play(testing.daifugo_position(rule, [f"{table} 2C", move]), table)
    assert ct.why_illegal(state, ct.parse_move(state, move)).code == code
