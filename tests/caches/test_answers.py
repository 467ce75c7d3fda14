"""Whatever a hook answers, it works or is refused in the same way with the caches as without."""

import dataclasses
from functools import partial

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing
from tests.caches.comparing import compare, faults, house_rule, said
from tests.core.playing import GAMES, new_game

BASES = {"daifugo": ct.preset("daifugo/korean"), "mighty": ct.preset("mighty/standard")}
HELLO = ct.Announce("Hello")
both_games = pytest.mark.parametrize("game", GAMES)


def each(**cases):
    return pytest.mark.parametrize("case", cases.values(), ids=cases)


def after_play(game, hook):
    return compare(BASES[game] | house_rule(GAMES[game].Rule, after_play=hook), seeds=[1, 2])


@both_games
@each(
    list=lambda: [HELLO],
    tuple=lambda: (HELLO,),
    iterator=lambda: iter([HELLO]),
    dict=lambda: {HELLO: 1},
    audience_as_list=lambda: [ct.Announce("Hello", to=[0, 1])],
    audience_as_set=lambda: [ct.Announce("Hello", to={0, 1})],
    audience_read_once=lambda: [ct.Announce("Hello", to=iter([0, 1]))],
    steps_read_once=lambda: [ct.Later(partial(lambda left, game: left, iter([HELLO])))],
)
def test_effects_may_come_in_any_collection(game, case):
    lines = after_play(game, lambda self, play: case())
    assert not faults(lines)
    assert len(said(lines)) > 20


@both_games
@each(effect=HELLO, text="Hello", true=True, none=[None], nested=[[HELLO]], kind=[ct.Announce])
def test_what_is_no_collection_of_effects_is_refused(game, case):
    [fault] = faults(after_play(game, lambda self, play: case))
    assert "club/odd" in fault


def tell(play, game):
    return [ct.Announce(str(len(play.hand)))]


@attrs.frozen
class Step:
    play: object

    def __call__(self, game):
        return tell(self.play, game)


@dataclasses.dataclass(frozen=True)
class Steps:
    plays: tuple

    def first(self, game):
        return tell(self.plays[0], game)


def with_attribute(play):
    def step(game):
        return tell(step.play, game)

    step.play = play
    return step


@both_games
@each(
    closure=lambda play: lambda game: tell(play, game),
    default=lambda play: lambda game, play=play: tell(play, game),
    keyword=lambda play: lambda game, *, play=play: tell(play, game),
    attribute=with_attribute,
    partial=lambda play: partial(tell, play),
    callable=Step,
    method=lambda play: Steps((play,)).first,
    contexts_method=lambda play: partial(lambda f, _: [ct.Announce(str(len(f(0))))], play.cards),
)
def test_a_step_may_hold_the_context_that_made_it(game, case):
    lines = after_play(game, lambda self, play: [ct.Later(case(play))])
    assert not faults(lines)
    assert len(set(said(lines))) > 3


@each(
    allows=lambda self, game: [daifugo.Allow(ct.ALL_CARDS, 1, where=lambda _: len(game.hand) % 2)],
    reactions=lambda self, play: [
        daifugo.Reaction("Now?", ct.ALL_CARDS, 1, [], where=lambda _: len(play.hand) % 2)
    ],
    offers=lambda self, game: [ct.Offer(ct.Choice("wave"), lambda *_: tell(game, None))],
    after_play=lambda self, play: [ct.Ask.yes_or_no(0, "Yes?", then=lambda *_: tell(play, None))],
)
def test_an_answer_of_daifugo_may_hold_its_context(case, request):
    rule = house_rule(daifugo.Rule, **{request.node.callspec.id: case})
    lines = compare(BASES["daifugo"] | rule)
    assert not faults(lines)
    usual = compare(BASES["daifugo"])
    assert [one for one in lines if one[0] == "moves"] != [o for o in usual if o[0] == "moves"]


@each(
    reason=lambda game: mighty.Limit(ct.JOKERS, ct.Text("{trick}").fill(trick=game.trick)),
    cards=lambda game: mighty.Limit(game.trick.trumps, "Trumps", at_least=game.trick.number % 3),
)
def test_a_limit_may_be_made_from_its_trick(case):
    rule = house_rule(mighty.Rule, limits=lambda self, game: [case(game)])
    assert not faults(compare(BASES["mighty"] | rule, seeds=[1, 2]))


@attrs.frozen
class Testing(daifugo.Lock):
    __test__ = False
    test: object = None

    def admits(self, play, game):
        return self.test is None or self.test(play)


@pytest.mark.parametrize("before", [[], ["3D"]])
def test_a_lock_that_holds_a_function_is_refused_whatever_came_before(before):
    def lock(self, play):
        yield Testing(ct.Text("No"), (lambda _: len(play.hand) > 1) if play.move.size > 1 else None)

    rule = house_rule(daifugo.Rule, after_play=lock)
    state = testing.daifugo_position(rule, ["5S 5H 3D", "6H 6D 4D"])
    testing.play(state, *before)
    with pytest.raises(ct.RuleError, match=r"club/odd.*mutable"):
        testing.play(state, "5S 5H")


@attrs.frozen
class Parity(daifugo.Lock):
    """Locks of this class are all equal, and their marks are too."""

    mark: object = attrs.field(eq=False)

    def admits(self, play, game):
        return play.low % 2 == (repr(self.mark) in ("1", "(1,)", "0.0"))


@each(uncompared=(1, 2), truth=(1, True), nested=((1,), (True,)), zeros=(0.0, -0.0))
def test_locks_that_are_equal_but_differ_are_told_apart(case):
    def lock(self, play):
        yield Parity(ct.Text("No"), case[play.move.low % 2])

    assert not faults(after_play("daifugo", lock))


@both_games
@each(truth=(0, False), float=(0, 0.0), nested=((0,), (False,)))
def test_a_memory_that_only_equals_its_first_value_is_read_afresh(game, case):
    def hook(self, play):
        yield ct.Announce(repr(play.recall(self.memory)))
        yield ct.Remember(self.memory, case[1])

    rule = house_rule(GAMES[game].Rule, after_play=hook, memory=ct.Memory(case[0]))
    assert set(said(compare(BASES[game] | rule, seeds=[1, 2]))) == set(map(repr, case))


def saying(game, hint, default, decorate=attrs.frozen, **field):
    members = {
        "id": "club/say",
        "__annotations__": {"words": hint},
        "words": attrs.field(default=default, **field),
        "after_deal": lambda self, game: [ct.Announce(repr(self.words))],
    }
    return decorate(type("Say", (GAMES[game].Rule,), members))


@both_games
@each(
    uncompared=lambda game: map(saying(game, str, "", eq=False), ["one", "two"]),
    by_key=lambda game: map(saying(game, str, "", eq=str.lower), ["one", "ONE"]),
    no_eq=lambda game: map(saying(game, str, "", attrs.frozen(eq=False)), ["one", "two"]),
    order=lambda game: map(saying(game, tuple[int, ...], (), eq=frozenset), [(1, 2), (2, 1)]),
    same_name=lambda game: [saying(game, str, "one")(), saying(game, str, "two")()],
)
def test_rules_that_would_be_equal_but_differ_each_play_as_written(game, case):
    for rule in case(game):
        for rules in (BASES[game] | rule, rule):
            state = new_game(rules, seed=1)
            assert repr(rule.words) in [event.message() for event in ct.events(state, None)]
            assert [one.words for one in state.rules if one.id == rule.id] == [rule.words]
