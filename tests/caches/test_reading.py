"""However a hook reads its context, it gets the same answers with the caches as without."""

import contextlib
import copy
import pickle
import zlib

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from tests.caches.comparing import compare, faults, house_rule, said
from tests.core.playing import GAMES

BASES = {
    "daifugo": ct.preset("daifugo/korean") | daifugo.Sequences(),
    "mighty": ct.preset("mighty/standard"),
}
LOW = ct.CardSet(card for rank in "34567" for card in ct.Rank(rank).cards)


def reading_everywhere(game, read):
    """Return rules in which each hook that has a cache depends on what ``read`` returns."""

    def toss(context):
        return zlib.crc32(repr(read(context)).encode()) % 2

    def announce(self, context):
        yield ct.Announce(str(zlib.crc32(repr(read(context)).encode())))

    def offer(self, context):
        if toss(context):
            yield ct.Offer(ct.Choice("wave"), lambda game, move: ())

    @attrs.frozen
    class Tossing(daifugo.Lock):
        def admits(self, play, game):
            return play.size > 1 or not toss(game)

    def sometimes(answer):
        return lambda self, context: [answer] * toss(context)

    if game == "daifugo":
        hooks = {
            **dict.fromkeys(
                ["after_play", "before_effects", "after_pass", "after_trick"], announce
            ),
            "allows": sometimes(daifugo.Allow(LOW, 1)),
            "forbids": lambda self, play: "No" if toss(play) and play.move.low > 9 else None,
            "forbids_pass": lambda self, game: "No" if toss(game) else None,
            "explains": lambda self, play: "Because" if toss(play) else None,
            "interruptions": sometimes(daifugo.Reaction("Wait!", LOW, 3, [])),
            "reactions": sometimes(daifugo.Reaction("Now?", LOW, 2, [])),
        }
        locks = house_rule(daifugo.Rule, after_play=lambda *_: [Tossing(ct.Text("No"))])
        rules = BASES[game] | locks
    else:
        stages = ["after_deal", "after_auction", "after_friend", "after_play", "after_trick"]
        hooks = {
            **dict.fromkeys(stages, announce),
            "forbids": lambda self, game, move: "No" if "NT" in str(move) and toss(game) else None,
            "limits": sometimes(mighty.Limit(LOW, "Low")),
            "discard_limits": sometimes(mighty.Limit(LOW, "Low")),
            "friend_calls": sometimes(mighty.FriendCall("2C")),
        }
        rules = BASES[game]
    for name, hook in {**hooks, "offers": offer}.items():
        rules |= house_rule(GAMES[game].Rule, name.replace("_", "-"), **{name: hook})
    return rules


def check(game, read):
    lines = compare(reading_everywhere(game, read), seeds=[1])
    assert not faults(lines)
    assert said(lines)


def facts_of(context):
    return [name for name in dir(context) if isinstance(getattr(context, name), property)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "fact"),
    [(game, fact) for game in GAMES for fact in facts_of(GAMES[game].PlayContext)],
)
def test_a_hook_may_read_a_fact_and_catch_the_lack_of_it(game, fact):
    def read(context):
        try:
            value = getattr(context, fact)
        except (LookupError, AttributeError):
            return None
        return len(value) if fact in ("history", "locks", "effects", "effects_by_rule") else value

    check(game, read)


def bare_except(game):
    try:
        return len(game.cards(0))
    except:  # noqa: E722
        return 0


def suppressing(game):
    with contextlib.suppress(BaseException):
        return len(game.cards(0))


def second_try(game):
    """Fall back on a fact that the caches do know."""
    try:
        return len(game.cards(0))
    except Exception:
        return game.phase if isinstance(game, mighty.Context) else game.table


def another_error(game):
    try:
        return len(game.cards(0))
    except Exception as error:
        raise ct.RuleError("club/odd", "could not read a hand") from error


def matching(game):
    match game:
        case daifugo.PlayContext(move=move) | mighty.PlayContext(move=move):
            return move
    return None


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    "read",
    [
        bare_except,
        suppressing,
        second_try,
        another_error,
        matching,
        pytest.param(lambda game: type(game).__name__, id="class"),
        pytest.param(lambda game: hasattr(game, "move"), id="hasattr"),
        pytest.param(lambda game: copy.copy(game).cards(0), id="copy"),
        pytest.param(lambda game: game.holder(ct.JOKERS), id="holder"),
        pytest.param(lambda game: game.in_turn(2), id="in_turn"),
    ],
)
def test_a_hook_may_catch_anything_and_test_its_context(game, read):
    check(game, read)


@pytest.mark.parametrize("size", [1, 3, 4])
def test_a_hook_may_read_groups(size):
    check("daifugo", lambda game: game.groups(size))


TRICK_READERS = {
    "getattr": lambda trick: getattr(trick, "plays", ()),
    "hasattr": lambda trick: hasattr(trick, "winner"),
    "repr": repr,
    "tuple": lambda trick: attrs.astuple(trick, recurse=False),
    "evolve": lambda trick: attrs.evolve(trick, number=1).plays,
    "copy": lambda trick: copy.copy(trick).plays,
    "pickle": lambda trick: pickle.loads(pickle.dumps(trick)).plays,
    "class": lambda trick: (type(trick) is mighty.Trick, trick.number),
    "powerless": lambda trick: (trick.powerless, trick.suit),
}


@pytest.mark.parametrize("read", TRICK_READERS.values(), ids=TRICK_READERS)
def test_a_hook_may_do_anything_with_a_trick(read):
    def toss(trick):
        try:
            return zlib.crc32(repr(read(trick)).encode()) % 2
        except Exception:
            return 0

    rule = house_rule(
        mighty.Rule,
        powerless=lambda self, trick: [ct.JOKERS | ct.CardSet(trick.mighty)] * toss(trick),
        ranking=lambda self, ranking, trick: (LOW,) * toss(trick) + ranking,
        limits=lambda self, game: [mighty.Limit(LOW, "Low")] * toss(game.trick),
        after_play=lambda self, play: [ct.Announce(str(toss(play.trick)))],
    )
    lines = compare(BASES["mighty"] | rule, seeds=[1, 2])
    assert not faults(lines)
    assert said(lines)
