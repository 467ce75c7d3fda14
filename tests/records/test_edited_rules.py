"""A save never loads as another game, whatever has happened to its rules."""

import json
import re

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.testing import daifugo_position
from tests.core.playing import MIGHTY_DEAL, finish, mighty_at, new_game, play, walk

BASE = {daifugo: ct.preset("daifugo/basic"), mighty: ct.preset("mighty/standard")}


def club_rule(game, **body):
    return attrs.frozen(type("Club", (game.Rule,), {"id": "club/rule", **body}))


@attrs.frozen
class AtLeast(daifugo.Lock):
    step: int

    def admits(self, play, game):
        return play.low >= self.step


def on_play(effect):
    """Return a rule that has an effect after each play, given the edit, the rule and the play."""
    return lambda n: {"after_play": lambda self, play: [effect(n, self, play)]}


def counting(lasts):
    count = on_play(lambda n, rule, play: ct.Remember(rule.memory, play.recall(rule.memory) + n))
    return lambda n: count(n) | {"memory": ct.Memory(0, lasts=lasts)}


def first_cards(n, play):
    return ct.CardSet(list(play.cards(play.player) - play.move.cards)[: n - 1])


def scoring(n):
    return {"score": lambda self, scores, end: tuple(score * n for score in scores)}


def ending(n):
    return {"ends_match": lambda self, match: n == 2}


def offering(n):
    return {"offers": lambda self, game: [ct.Offer(ct.Choice("bet", number=n), lambda *_: ())]}


BOTH = {
    "game memory": (counting("game"), "memory of club/rule"),
    "match memory": (counting("match"), "memory of club/rule"),
    "first memory": (lambda n: {"memory": ct.Memory(n)}, "memory of club/rule"),
    "new memory": (lambda n: {"memory": ct.Memory(0)} if n == 2 else {}, "memory of club/rule"),
    "zones": (on_play(lambda n, *_: ct.MoveCards("pile", f"box {n}")), "cards"),
    "scores": (scoring, "score"),
    "match": (ending, "score"),
    "moves": (offering, "moves"),
}
EDITS = {
    **{f"daifugo {name}": (daifugo, *edit) for name, edit in BOTH.items()},
    **{f"mighty {name}": (mighty, *edit) for name, edit in BOTH.items() if name != "zones"},
    "daifugo lock": (daifugo, on_play(lambda n, *_: AtLeast(ct.Text("No"), -n)), "table"),
    "daifugo turn": (daifugo, on_play(lambda n, *_: daifugo.Skip(n)), "turn"),
    "daifugo hands": (
        daifugo,
        on_play(lambda n, _, play: ct.MoveCards(play.player, "box", first_cards(n, play))),
        "cards",
    ),
    "mighty zones": (
        mighty,
        lambda n: {"after_discard": lambda self, game: [ct.MoveCards("discard", f"box {n}")]},
        "cards",
    ),
    "mighty lead": (
        mighty,
        lambda n: {"after_trick": lambda self, game: [mighty.GiveTurn(n)]},
        "turn",
    ),
}


def position(state):
    """Return all that the players know together, the way there and the rules' classes apart."""
    views = [ct.view(state, player).to_dict() for player in state.seating]
    return [view | {"history": None} for view in views], state.zones, state._position.memory


def without_check(text):
    return json.dumps(json.loads(text) | {"check": None})


@pytest.mark.slow
@pytest.mark.parametrize(("game", "body", "part"), EDITS.values(), ids=EDITS)
def test_a_save_is_refused_exactly_when_an_edit_changes_its_position(game, body, part):
    old, new = club_rule(game, **body(1)), club_rule(game, **body(2))
    states, messages = walk(new_game(BASE[game] | old(), seed=2), seed=1), []
    for state in (*states[:3], *states[8:20], *states[20:-1:15], states[-1]):
        text = ct.dumps(state)
        assert ct.loads(text, custom=[old]) == state
        try:
            is_same = position(ct.loads(without_check(text), custom=[new])) == position(state)
        except ct.RecordError:
            is_same = False
        if is_same:
            assert ct.loads(text, custom=[new]).moves == state.moves
            continue
        with pytest.raises(
            ct.RecordError, match=r"own rules \('club/rule'\) has changed"
        ) as caught:
            ct.loads(text, custom=[new])
        messages.append(str(caught.value))
    assert re.search(f"differs in: [^)]*{part}", "".join(messages))
    assert not re.search(r"\b([2-9TJQKA][SHDC]|J[KR])\b|[♠♥♦♣]|[0-9a-f]{12}", "".join(messages))


def test_a_secret_friend_is_part_of_the_position():
    def befriending(player):
        return club_rule(
            mighty, after_friend=lambda self, game: [mighty.Befriend(player, secret=True)]
        )

    start = mighty_at("friend")
    state = mighty.new_game(start.rules | (old := befriending(2))(), hands=MIGHTY_DEAL)
    state = play(state, *map(str, start.moves), "friend AH")
    assert ct.loads(ct.dumps(state), custom=[old]) == state
    with pytest.raises(ct.RecordError, match=r"differs in: table\)"):
        ct.loads(ct.dumps(state), custom=[befriending(3)])


def test_new_wording_is_no_other_position():
    old, new = (
        club_rule(daifugo, **on_play(lambda _, *__, words=words: AtLeast(ct.Text(words), 0))(0))
        for words in ("Higher", "Higher, please")
    )
    state = play(daifugo_position(old(), ["3S 4S", "5H 6H"]), "3S")
    assert str(ct.view(ct.loads(ct.dumps(state), custom=[new]), 0).locks["club/rule"].text) == (
        "Higher, please"
    )


def test_memory_that_comes_back_as_an_equal_number_is_the_same():
    rule = club_rule(
        daifugo,
        memory=ct.Memory(0.5, lasts="match"),
        after_game=lambda self, end: [ct.Remember(self.memory, 3)],
    )
    state = ct.next_game(finish(daifugo.new_game(rule(), seed=1)))
    assert ct.loads(ct.dumps(state), custom=[rule]) == state


def test_a_huge_choice_is_checked_without_being_listed():
    def asking(among):
        ask = ct.Ask.cards(0, "Which?", 13, among=ct.ALL_CARDS - ct.CardSet(among))
        return club_rule(daifugo, after_deal=lambda self, game: [ask])

    cards = list(ct.ALL_CARDS - ct.JOKERS)
    hands = [ct.CardSet(cards[:26]), ct.CardSet(cards[26:])]
    state = daifugo.new_game(daifugo.Jokers(count=0) | (old := asking("3S"))(), hands=hands)
    assert len(ct.legal_moves(state)) > 5_000_000
    assert ct.loads(ct.dumps(state), custom=[old]) == state
    with pytest.raises(ct.RecordError, match=r"differs in: moves\)"):
        ct.loads(ct.dumps(state), custom=[asking("7D")])


def test_a_game_whose_rule_fails_is_saved_and_loads_once_the_rule_is_mended():
    faulty = club_rule(daifugo, forbids=lambda self, play: 1 / 0)
    state = daifugo_position(faulty(), ["3S 4S", "5H 6H"])
    with pytest.raises(ct.RuleError):
        ct.legal_moves(state)
    assert len(ct.legal_moves(ct.loads(ct.dumps(state), custom=[club_rule(daifugo)]))) == 2


def test_a_part_of_a_later_release_is_passed_over():
    state = mighty_at("lead")
    save = json.loads(ct.dumps(state))
    save["check"]["later"] = "0" * 16
    assert ct.loads(json.dumps(save)) == state


OLD = club_rule(daifugo, **scoring(1))
NEW = club_rule(daifugo, version=2, **scoring(10))


@pytest.mark.parametrize("custom", [[OLD, NEW], [NEW, OLD]])
@pytest.mark.parametrize("rule", [OLD, NEW])
def test_a_match_goes_on_under_the_version_that_it_began_with(rule, custom):
    state = walk(daifugo.new_game(BASE[daifugo] | rule(), seed=1))[9]
    assert json.loads(ct.dumps(state))["versions"] == {"club/rule": rule.version}
    loaded = ct.loads(ct.dumps(state), custom=custom)
    assert finish(loaded).outcome == finish(state).outcome
    assert ct.next_game(finish(loaded)).rules == state.rules


def test_another_version_never_stands_in():
    with pytest.raises(ct.RecordError, match=r"no rule 'club/rule' in version 1.*custom="):
        ct.loads(ct.dumps(daifugo.new_game(OLD())), custom=[NEW])


def as_format_1(state):
    save = json.loads(ct.dumps(state)) | {"format": 1}
    return json.dumps({key: save[key] for key in save if key not in ("versions", "check")})


def test_a_save_of_format_1_gets_the_oldest_version():
    text = as_format_1(daifugo.new_game(OLD()))
    for custom, expected in ([OLD, NEW], OLD), ([NEW, OLD], OLD), ([NEW], NEW):
        assert ct.loads(text, custom=[*custom, daifugo.EightCut]).rules == expected()


@pytest.mark.parametrize(
    ("body", "options"),
    [
        ({"__annotations__": {"version": int}, "version": 3}, {"version": 7}),
        ({"__annotations__": {"version": str}, "version": "kansai"}, {}),
        ({"version": "1.2"}, {}),
        ({"version": 3}, {}),
    ],
)
def test_a_rule_may_use_the_name_version_as_it_could_in_the_first_release(body, options):
    rule = club_rule(daifugo, **body)
    state = walk(daifugo.new_game(rule(**options)))[3]
    for text in (ct.dumps(state), as_format_1(state)):
        assert ct.loads(text, custom=[rule]) == state
