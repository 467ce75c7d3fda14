"""A refused move says why, and by which rule; typed cards get their one reading."""

from random import Random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks._core.engine.game import game_named
from climbing_tricks.testing import daifugo_position, play
from tests.daifugo.script import run, start

HANDS = ["4S 4H 5S 6S JS 3C", "5H 6H 7S 7H 7D 7C JK 3H", "8S 8H 9S 9D KD TC"]


def refusal(state, text):
    move = ct.parse_move(state, text)
    with pytest.raises(ct.IllegalMoveError) as caught:
        ct.apply(state, move)
    why = ct.why_illegal(state, move)
    assert why.message() in str(caught.value)
    assert len({why.message(lang) for lang in ("en", "ko", "ja")}) == 3
    return why.code, why.rule


@pytest.mark.parametrize(
    ("rules", "script", "move", "code"),
    [
        ({}, "", "pass", "leader-must-play"),
        ({}, "", "KS", "not-in-hand"),
        ({}, "", "4S 5S 6S", "not-a-group"),
        ({}, "", "decline", "not-offered"),
        ({"sequences": {}}, "", "4S 6S JS", "not-a-play"),
        ({}, "0: 4S", "7S 7H", "wrong-size"),
        ({}, "0: 4S", "3H", "too-weak"),
        ({}, "0: 4S 4H", "7S JK=7H", "joker-declares-wrongly"),
        ({"sequences": {}}, "0: 4S 5S 6S", "7S 7H 7D", "wrong-shape"),
        ({"eleven-back": {}}, "0: JS; 1: 7S", "KD", "too-weak-reversed"),
        ({"jokers": {"largest_group": 4}}, "0: 4S", "7S 7H 7D 7C JK", "group-too-large"),
    ],
)
def test_the_base_game_refuses(rules, script, move, code):
    state = run(start({"hands": HANDS, "rules": rules}), script)
    assert refusal(state, move) == (code, None)


@pytest.mark.parametrize(
    ("rule", "options", "script", "move", "code"),
    [
        ("suit-lock", {}, "0: 4S; 1: 7S", "8H", "suits-locked"),
        ("number-lock", {}, "0: 4S; 1: 5H", "8H", "numbers-locked"),
        ("full-lock", {}, "0: 6S; 1: 7S", "9S", "fully-locked"),
        ("partial-lock", {}, "0: 4S 4H; 1: 7H 7D", "9S 9D", "partly-locked"),
        ("equal-play", {"then": "must-match"}, "0: 5S; 1: 5H", "8H", "must-match"),
    ],
)
def test_a_lock_refuses(rule, options, script, move, code):
    state = run(start({"hands": HANDS, "rules": {rule: options}}), script)
    assert refusal(state, move) == (code, rule)


def test_the_opening_card_refuses_another_lead_and_a_pass():
    rules = {"opening-card": {"must_play": True}, "pass-lock": {"leader_may_pass": True}}
    state = start({"deal": "by-suit", "rules": rules})
    assert refusal(state, "KD") == refusal(state, "pass") == ("must-open-with", "opening-card")


def test_a_forbidden_finish_is_refused():
    state = start({"hands": ["5S JK", "3H"], "rules": {"illegal-finish": {"penalty": "refuse"}}})
    assert refusal(state, "5S JK") == ("may-not-finish", "illegal-finish")


@pytest.mark.parametrize("move", ["give 3C 4C", "give JK", "JK", "pass"])
def test_a_wrong_tribute_is_refused_by_the_tax(move):
    state = start({"deal": "by-suit", "standings": [0, 1, 2, 3]})
    assert refusal(state, move)[1] == "tax"


def test_nobody_moves_out_of_turn_or_after_the_end():
    state = start({"hands": ["5S", "3H"]})
    [move] = ct.legal_moves(state)
    assert ct.why_illegal(state, move, player=1).code == "not-your-turn"
    assert ct.why_illegal(ct.apply(state, move), move).code == "game-over"


def with_sequences(*hands):
    return start({"hands": hands, "rules": {"sequences": {}, "jokers": {"count": 2}}})


def test_an_undeclared_joker_with_two_readings_is_refused_with_both():
    with pytest.raises(ct.NotationError) as caught:
        ct.parse_move(with_sequences("4S 5S JK", "3H"), "4S 5S JK")
    assert "JK=3S 4S 5S" in str(caught.value)
    assert "4S 5S JK=6S" in str(caught.value)


def test_undeclared_cards_are_a_group_if_they_can_be_one():
    assert ct.parse_move(with_sequences("5S JK JR", "3H"), "5S JK JR").is_group


def test_an_undeclared_joker_takes_its_one_legal_reading():
    state = run(with_sequences("3H 4H 5H KC", "4S 5S JK"), "0: 3H 4H 5H")
    assert str(ct.parse_move(state, "4S 5S JK")) == "4S 5S JK=6S"


def test_exchanging_the_jokers_makes_no_new_move():
    state = with_sequences("5S JK JR", "3H")
    assert str(ct.parse_move(state, "JR=4S 5S JK=6S")) == "JK=4S 5S JR=6S"


def test_a_pick_of_one_card_or_none_is_not_called_a_range():
    state = daifugo_position(daifugo.SevenPass(), ["7S 3S 4S", "2C"])
    state = ct.apply(state, ct.parse_move(state, "7S"))
    assert ct.DECLINE in ct.legal_moves(state)
    refusal = ct.why_illegal(state, ct.Choice("give", "3S 4S"))
    assert refusal.message() == "Choose exactly 1 of the cards"


def test_unreadable_text_at_a_question_is_shown_an_answer():
    state = play(daifugo_position(daifugo.SevenPass(), ["7S 4D", "5H"]), "7S")
    with pytest.raises(ct.NotationError, match="something like give 4D"):
        ct.parse_move(state, "what now")


@pytest.mark.parametrize(
    ("rule", "options", "script", "move", "code"),
    [
        ("escalation", {}, "0: 6S", "5H JK", "more-but-weaker"),
        ("escalation", {}, "0: 4S 4H", "7S", "too-few-cards"),
        ("sandstorm", {}, "0: 4S", "7S 7H 7D", "only-ranks-differ"),
        ("twos-clear", {"also": "one-fewer"}, "0: 4S 4H", "7S", "only-ranks-differ"),
        ("completion", {"out_of_turn": False}, "0: 4S", "7S 7H 7D", "only-the-rest"),
    ],
)
def test_a_rule_explains_where_the_count_is_not_the_reason(rule, options, script, move, code):
    state = run(start({"hands": HANDS, "rules": {rule: options}}), script)
    assert refusal(state, move) == (code, rule)


@attrs.frozen
class Unexplained(daifugo.Rule):
    """Three eights go on anything, red fives are strong, and nobody passes on a six."""

    id = "my/unexplained"

    def allows(self, game):
        yield daifugo.Allow(ct.Rank.EIGHT.cards, 3)

    def strength(self, card, game):
        return 12.5 if card.rank == "5" and card.is_red else None

    def forbids_pass(self, game):
        return "Play" if game.table.rank == "6" else None


@pytest.mark.parametrize(
    ("lead", "hand", "move", "code", "says"),
    [
        ("4S", "7S 7H 7D", "7S 7H 7D", "cannot-answer", "nor is allowed on it"),
        ("4S", "8S 8H 8D", "8S 8H", "wrong-size", "has the wrong number"),
        ("4S", "7S 7H", "7S 7H", "wrong-size", "play the same number"),
        ("5H", "KS", "KS", "too-weak", "is not stronger"),
        ("9S", "5H 7S", "7S", "too-weak", "is not stronger"),
        ("9S", "KS 7S", "7S", "too-weak", "play higher or pass"),
        ("6S", "KS 4D", "4D", "too-weak", "is not stronger"),
    ],
)
def test_the_base_reasons_stay_true_under_a_rule_that_explains_nothing(
    lead, hand, move, code, says
):
    state = run(daifugo_position(Unexplained(), [f"{lead} 3C", hand]), f"0: {lead}")
    assert refusal(state, move) == (code, None)
    assert says in ct.why_illegal(state, ct.parse_move(state, move)).message()


def test_nothing_lower_beats_a_joker_in_a_reversal():
    rules = daifugo.Jokers() | daifugo.ElevenBack()
    state = run(daifugo_position(rules, ["JS 5S", "JK 4S"]), "0: JS; 1: JK")
    assert "lower" not in ct.why_illegal(state, daifugo.Play("5S")).message()


def test_a_joker_that_must_declare_is_told_so():
    state = daifugo_position(
        daifugo.Jokers() | daifugo.SuitLock(joker_starts=True), ["7S JK", "3S"]
    )
    assert ct.why_illegal(state, daifugo.Play("7S JK")).code == "joker-must-declare"


WIDENING = [
    kind
    for kind in game_named("daifugo").rules
    if any(
        getattr(kind, h) is not getattr(daifugo.Rule, h) for h in ("allows", "strength", "shapes")
    )
]


def every_setting(kind):
    yield kind()
    for name, option in next(r for r in ct.catalogue("daifugo") if r["id"] == kind.id)[
        "options"
    ].items():
        values = [True, False] if option["type"] == "bool" else option.get("choices", [])
        yield from (kind(**{name: value}) for value in values if value != option["default"])


@pytest.mark.parametrize("kind", WIDENING, ids=lambda kind: kind.id)
def test_what_a_refusal_blames_is_true_of_the_legal_moves(kind):
    checked = 0
    for seed, rule in enumerate(every_setting(kind)):
        tables = {id: {} for id in ("eleven-back", *kind.requires)}
        rules = ct.RuleSet.from_dict({"preset": "daifugo/basic", "rules": tables}) | rule
        state, random = daifugo.new_game(rules, players=4, seed=seed), Random(seed)
        for _ in range(40):
            view = ct.view(state, state.turn)
            legal = [move for move in view.legal_moves if isinstance(move, daifugo.Play)]
            for tried in [*view.leads()][:60] if view.table and not view.decision else ():
                if why := ct.why_illegal(state, tried):
                    check_blame(why, tried, view, legal)
                    checked += 1
            state = ct.apply(state, random.choice(view.legal_moves))
            if state.is_over:
                break
    assert checked


def check_blame(why, play, view, legal):
    table, says = view.table, why.message()
    assert "{" not in says
    if why.code == "wrong-size":
        assert all(move.size != play.size for move in legal), says
    if why.code == "wrong-shape":
        assert all((move.shape, move.size) != (play.shape, play.size) for move in legal), says
    if why.code.startswith("too-weak") and play.is_group and not (play.jokers or table.jokers):
        strength = min(map(view.strength, play.cards))
        assert (
            strength <= min(map(view.strength, table.cards))
            or table.rank not in table.cards.by_rank()
        )
    if "play the same" in says and why.rule is None:
        assert all((move.shape, move.size) == (table.shape, table.size) for move in legal), says
    if "play higher" in says or "play lower" in says:
        sign = -1 if "play lower" in says else 1
        assert sign * play.low <= sign * table.low, says
        assert all(sign * move.low > sign * table.low or not move.suits for move in legal), says
