"""No value that a rule or a caller hands over can crash the engine, compiled or not.

The compiled engine keeps players and cards in C integers, so the numbers here straddle their sizes.
"""

import contextlib
import inspect
import json
import typing

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from tests.caches.comparing import house_rule
from tests.core.playing import GAMES, new_game

NUMBERS = [-1, 12, 2**31, 2**63, -(2**63) - 1]
OTHERS = [None, True, float("nan"), "x", object()]
JUNK = [*NUMBERS, *OTHERS, (None,), [10**400] * 5]
BASES = {"daifugo": ct.preset("daifugo/korean"), "mighty": ct.preset("mighty/standard")}
ALL = ct.ALL_CARDS
MEMORY, MOVE = object(), object()
"""These stand for the rule's memory and the play, which exist only inside the hook."""


def nothing(*_):
    return ()


@attrs.frozen
class Open(daifugo.Lock):
    def admits(self, play, game):
        return True


# What makes each answer, with arguments that work.
SHARED = [
    (ct.MoveCards, {"source": 0, "target": 1, "draw": 0}),
    (ct.MoveCards, {"source": 0, "target": "pot", "cards": ct.CardSet()}),
    (ct.ShowCards, {"zone": 0}),
    (ct.TurnFaceUp, {"zone": 0}),
    (ct.Remember, {"memory": MEMORY, "value": 1}),
    (ct.Announce, {"text": "Hello"}),
    (ct.ChangeSeats, {"seating": range(5)}),
    (ct.Later, {"step": nothing}),
    (ct.DrawLots, {"items": "ab", "then": nothing}),
    (ct.Ask.cards, {"player": 0, "prompt": "Pick"}),
    (ct.Ask.ranks, {"player": 0, "prompt": "Pick", "then": nothing}),
    (ct.Ask.player, {"player": 0, "prompt": "Pick", "among": [1], "then": nothing}),
    (ct.Ask.number, {"player": 0, "prompt": "Pick", "least": 0, "most": 2, "then": nothing}),
    (ct.Ask.yes_or_no, {"player": 0, "prompt": "Pick", "then": nothing}),
    (ct.Ask.moves, {"player": 0, "prompt": "Pick", "moves": [ct.ACCEPT], "then": nothing}),
]
OFFER = (ct.Offer, {"move": ct.Choice("wave"), "then": nothing})
ONE = {"player": 1}
MAKERS = {
    ("daifugo", "before_deal"): [(daifugo.DealFrom, ONE), (daifugo.DealSizes, {"sizes": [10] * 5})],
    ("daifugo", "before_effects"): [(daifugo.Cancel, {}), (daifugo.Delay, {})],
    ("daifugo", "after_play"): [
        *SHARED,
        *[(kind, ONE) for kind in (daifugo.GiveTurn, daifugo.GoOut, daifugo.SitOut)],
        *[(kind, ONE) for kind in (daifugo.Demote, daifugo.Disqualify)],
        *[(kind, {}) for kind in (daifugo.Revolt, daifugo.ReverseOrder, daifugo.ClearTable)],
        *[(kind, {}) for kind in (daifugo.Unlock, daifugo.ReverseDirection, daifugo.Skip)],
        (daifugo.CountAs, {"play": MOVE}),
        (Open, {"text": ct.Text("Open")}),
        (daifugo.EndGame, {"order": [0]}),
        (daifugo.ChangeClasses, {"standings": None}),
    ],
    ("daifugo", "allows"): [(daifugo.Allow, {"cards": ALL})],
    ("daifugo", "offers"): [OFFER],
    ("daifugo", "reactions"): [
        (daifugo.Reaction, {"prompt": "Now?", "cards": ALL, "size": 1, "effects": ()})
    ],
    ("mighty", "after_deal"): [
        *SHARED,
        (mighty.SetOpener, ONE),
        (mighty.SitOut, ONE),
        (mighty.Redeal, {}),
    ],
    ("mighty", "after_auction"): [
        (mighty.NewAuction, {}),
        (mighty.SetContract, {"contract": mighty.Contract(14, "S")}),
    ],
    ("mighty", "after_trick"): [
        (k, ONE) for k in (mighty.Befriend, mighty.GiveTurn, mighty.TakeRest)
    ],
    ("mighty", "allows"): [
        (k, {"number": 14, "trump": "S"}) for k in (mighty.Bid, mighty.Contract)
    ],
    ("mighty", "friend_calls"): [(mighty.FriendCall, ONE)],
    ("mighty", "limits"): [(mighty.Limit, {"to": ct.JOKERS, "reason": "No"})],
    ("mighty", "discard_limits"): [(mighty.Limit, {"to": ALL, "reason": "No"})],
    ("mighty", "offers"): [OFFER],
}


def simple_move(state):
    """Pass now and then in Daifugō. In Mighty, let the first bid win."""
    moves = ct.legal_moves(state)
    if daifugo.PASS in moves and state.move_number % 3:
        return daifugo.PASS
    is_opening = mighty.PASS in moves[:1] and ct.view(state, None).bid is None
    return moves[min(is_opening, len(moves) - 1)]


def outcome(game, hook, function, moves=4):
    """Play on for some moves after a hook's first call. Say whether it "works" or is "refused"."""
    calls = []

    def noted(*arguments):
        calls.append(hook)
        return function(*arguments)

    rule = house_rule(GAMES[game].Rule, memory=ct.Memory(0), **{hook: noted})
    try:
        state = new_game(BASES[game] | rule, players=5, seed=1)
        deck = ct.view(state, None).deck
        while not state.is_over and moves:
            moves -= bool(calls)
            for card in state.hands[state.turn] if hook == "explains" else ():
                ct.why_illegal(state, daifugo.Play(card))
            state = ct.apply(state, mighty.PASS if hook == "after_all_pass" else simple_move(state))
        assert sorted(map(str, deck)) == sorted(str(c) for z in state.zones.values() for c in z)
        json.dumps(ct.view(state, state.turn).to_dict(), allow_nan=False)
        if state.is_over and not state.match.is_over:
            ct.next_game(state)
    except ct.RuleError as error:
        if isinstance(error.__cause__, MemoryError):
            return "runs out of memory"
        return "refused" if error.rule == rule.id else f"blames another: {error}"
    except Exception as error:
        is_unplayable = isinstance(error, ct.SetupError) and hook == "configure"
        return "refused" if is_unplayable else f"raises {error!r:.100}"
    return "works" if calls else "is never called"


def check(outcomes):
    odd = [f"{case} {what}" for case, what in outcomes.items() if what not in ("works", "refused")]
    assert not odd, "\n".join(odd)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "hook", "make", "usual"),
    [
        pytest.param(game, hook, make, usual, id=f"{game}-{hook}-{make.__qualname__}")
        for (game, hook), makers in MAKERS.items()
        for make, usual in makers
    ],
)
def test_junk_in_any_part_of_an_answer(game, hook, make, usual):
    def given(**changes):
        def answer(self, context):
            if make is not mighty.NewAuction or context.auction_number == 1:
                arguments = (usual | changes).items()
                own = {id(MEMORY): self.memory, id(MOVE): getattr(context, "move", None)}
                yield make(**{name: own.get(id(value), value) for name, value in arguments})

        # Bids and contracts are allowed by one hook, each in its own phase.
        return outcome(game, hook, answer, 8 if hook == "allows" else 4)

    assert given() == "works"
    parts = inspect.signature(make).parameters
    check({f"{p}={j!r:.30}": given(**{p: j}) for p in parts for j in JUNK})


@pytest.mark.parametrize("game", GAMES)
def test_every_effect_with_a_part_is_tried(game):
    made = {getattr(make, "__self__", make) for makers in MAKERS.values() for make, _ in makers}
    kinds = [typing.get_origin(kind) or kind for kind in typing.get_args(GAMES[game].Effect)]
    assert {kind for kind in kinds if attrs.fields(kind)} - made <= {daifugo.Lock}


HOOKS = [
    (game, name)
    for game, module in GAMES.items()
    for name in [*vars(module.Rule), "ends_match"]
    if not name.startswith("_") and name != "clues"
]


@pytest.mark.parametrize(("game", "hook"), HOOKS)
def test_junk_as_a_whole_answer(game, hook):
    answers = [*JUNK, [2**63], [float("nan")], ["x"]]
    check({f"{j!r:.30}": outcome(game, hook, lambda *_, j=j: j) for j in answers})


@pytest.mark.parametrize(
    ("game", "hook", "field"),
    [
        *[(g, "configure", field.name) for g in GAMES for field in attrs.fields(GAMES[g].Setup)],
        *[("mighty", "tally", field.name) for field in attrs.fields(mighty.Result)],
    ],
)
def test_junk_in_a_setup_or_a_result(game, hook, field):
    def given(junk):
        return outcome(game, hook, lambda _, value, *__: attrs.evolve(value, **{field: junk}), 500)

    check({f"{junk!r:.30}": given(junk) for junk in JUNK})


@pytest.mark.parametrize("game", GAMES)
def test_junk_given_to_a_context_is_only_an_error(game):
    tried = []

    def after_play(self, play):
        methods = [m for name, m in inspect.getmembers(type(play), callable) if name[0] != "_"]
        for method in methods:
            for junk in JUNK:
                tried.append(method.__name__)
                with contextlib.suppress(Exception):
                    method(play, *[junk] * (len(inspect.signature(method).parameters) - 1))
        return ()

    assert outcome(game, "after_play", after_play) == "works"
    assert {"cards", "holder", "in_turn", "recall"} <= set(tried)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("junk", JUNK, ids=lambda junk: f"{type(junk).__name__}")
def test_junk_from_a_caller_gets_the_librarys_error(game, junk):
    state = new_game(BASES[game], seed=1)
    move = ct.legal_moves(state)[0]
    with pytest.raises(ct.ClimbingTricksError):
        ct.apply(state, junk)
    with pytest.raises(ct.ClimbingTricksError):
        ct.legal_moves(junk)
    for call in (
        lambda: ct.apply(state, move, player=junk),
        lambda: ct.apply(state, move, move_number=junk),
        lambda: ct.view(state, junk),
        lambda: ct.events(state, junk),
        lambda: ct.parse_move(state, junk),
        lambda: new_game(BASES[game], players=junk),
        lambda: new_game(BASES[game], hands=junk),
        lambda: new_game(BASES[game], **{"standings" if game == "daifugo" else "opener": junk}),
        lambda: ct.CardSet(junk),
        lambda: GAMES[game].Play(junk),
    ):
        with contextlib.suppress(ct.ClimbingTricksError):
            call()


@pytest.mark.parametrize("game", GAMES)
def test_a_value_that_was_never_filled_in_is_only_an_error(game):
    state, kind = new_game(BASES[game], seed=1), GAMES[game]
    blank, play = kind.State.__new__(kind.State), kind.Play.__new__(kind.Play)
    for call in (
        lambda: ct.legal_moves(blank),
        lambda: ct.view(blank, 0),
        lambda: ct.apply(blank, ct.legal_moves(state)[0]),
        lambda: ct.apply(state, play),
    ):
        with pytest.raises((AttributeError, TypeError, ct.ClimbingTricksError)):
            call()


@pytest.mark.parametrize("game", GAMES)
def test_states_cards_and_moves_refuse_assignment(game):
    state = new_game(BASES[game], seed=1)
    for value in (state, state.hands[0], GAMES[game].Play("3S"), ct.Card("3S")):
        for name in [*(name for name in dir(value) if not name.startswith("_")), "other"]:
            with pytest.raises(AttributeError):
                setattr(value, name, None)
            with pytest.raises(AttributeError):
                delattr(value, name)
