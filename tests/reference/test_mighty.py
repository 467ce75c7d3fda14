"""The engine and the plain reference agree on playable cards and on who wins each trick."""

import random
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.testing import mighty_position
from tests.reference.mighty_tricks import JOKER_SUITS, House, Tricks

# Each preset's rules of play, stated afresh and not read from the preset.
STANDARD = House()
NETWORK = House(
    joker_first="not-played",
    joker_last="not-played",
    call_on_first=True,
    shield=False,
    second_card="wins-if-unfollowed",
)
SHIELDED = replace(NETWORK, shield=True)
WEB = House(trump_ban="not-played", unless_only="trumps-jokers-and-mighty", call_on_first=True)
STRONG_JOKER = {"joker_first": "full-power", "joker_last": "full-power"}
HEART_CALLER = ("3C", "3H")
PRESETS = [
    ("standard", 3, House(caller=("7C", "7S"))),
    *[("standard", players, STANDARD) for players in range(4, 9)],
    ("pagat", 5, STANDARD),
    ("namuwiki", 5, STANDARD),
    ("tichu-kr", 5, STANDARD),
    ("tichu-kr", 6, STANDARD),
    (
        "league",
        5,
        House(
            call_after_joker=True,
            caller=HEART_CALLER,
            unless_only="trumps-and-jokers",
            joker_names_trump=False,
            second_card="wins-if-unfollowed",
        ),
    ),
    ("network", 5, NETWORK),
    *[(f"network-{players}", players, NETWORK) for players in (2, 3, 4, 6, 7)],
    ("network-gwanak", 6, replace(SHIELDED, caller=HEART_CALLER)),
    ("network-sinchon", 5, replace(SHIELDED, call_on_first=False)),
    (
        "network-gyeonggi",
        5,
        replace(
            SHIELDED, caller=HEART_CALLER, called_keeps_power=True, trump_ban=None, **STRONG_JOKER
        ),
    ),
    ("network-busan", 4, SHIELDED),
    ("network-daegu", 5, replace(SHIELDED, mighty_first="powerless")),
    ("network-daejeon", 6, SHIELDED),
    (
        "network-gwangju",
        5,
        House(mighty_first="powerless", shield=False, second_card="wins-if-unfollowed"),
    ),
    ("network-jeju", 3, SHIELDED),
    ("web-dongshin", 5, replace(WEB, caller=("3C", "3C"))),
    ("web-daegu", 5, replace(WEB, mighty_first="powerless")),
    ("web-minsa", 5, replace(WEB, shield=False)),
    ("web-gwangju", 5, replace(WEB, mighty_first="powerless", **STRONG_JOKER)),
    ("web-gyeonggi", 5, replace(WEB, jokers=2)),
    ("web-skku", 5, replace(WEB, called_keeps_power=True, trump_ban=None, **STRONG_JOKER)),
    ("web-seoul", 5, replace(WEB, call_on_first=False)),
    ("web-yonsei", 5, replace(WEB, call_on_first=False)),
]

FLAG = st.booleans()
ON_FIRST = st.sampled_from(["full-power", "powerless", "not-led", "not-played"])
ON_LAST = st.sampled_from(["full-power", "powerless", "not-played"])
HOUSES = st.builds(
    House,
    mighty=st.sampled_from([("AS", "AD"), ("AS", "AC"), ("KH", "QS")]),
    jokers=st.sampled_from([1, 2, 1, 2, 0]),
    other_needs_colour=FLAG,
    calls=st.sampled_from([True, True, True, False]),
    caller=st.sampled_from([("3C", "3S"), ("3C", "3C"), ("3C", "4H")]),
    call_on_first=FLAG,
    call_after_joker=FLAG,
    shield=FLAG,
    called_keeps_power=FLAG,
    trump_ban=st.sampled_from(["not-led", "not-played", None]),
    unless_only=st.sampled_from(["trumps", "trumps-and-jokers", "trumps-jokers-and-mighty"]),
    joker_names_trump=FLAG,
    joker_first=ON_FIRST,
    joker_last=ON_LAST,
    mighty_first=ON_FIRST,
    mighty_last=ON_LAST,
    play_early=FLAG,
    second_card=st.sampled_from([None, "wins-if-unfollowed", "sets-suit", "sets-winning-suit"]),
).map(lambda house: house if house.trump_ban else replace(house, joker_names_trump=True))


def rules_for(house):
    limits = ("joker_first", "joker_last", "mighty_first", "mighty_last", "play_early")
    rules = {
        "mighty-card": dict(zip(("card", "alternate"), house.mighty, strict=True)),
        "jokers": {"count": house.jokers, "other_needs_colour": house.other_needs_colour},
        "first-and-last-trick": {name: getattr(house, name) for name in limits},
        "joker-call": house.calls
        and {
            "card": house.caller[0],
            "alternate": house.caller[1],
            "first_trick": house.call_on_first,
            "after_joker": house.call_after_joker,
            "shield": house.shield,
            "keeps_power": house.called_keeps_power,
        },
        "first-trick-trumps": house.trump_ban
        and {
            "ban": house.trump_ban,
            "unless_only": house.unless_only,
            "joker_names_trump": house.joker_names_trump,
        },
        "powerless-joker-lead": house.second_card and {"second_card": house.second_card},
    }
    return ct.RuleSet.from_dict(
        {
            "preset": "mighty/standard",
            "remove": [rule for rule in ("joker-call", "first-trick-trumps") if not rules[rule]],
            "rules": {rule: options for rule, options in rules.items() if options},
        }
    )


def first_lead(rules, players, rng):
    """Deal, and make random moves up to the first lead."""
    state = None
    while state is None or state.is_over:
        state = mighty.new_game(rules, players=players, seed=rng.getrandbits(32))
        while not state.is_over and not isinstance(ct.legal_moves(state)[0], mighty.Play):
            state = ct.apply(state, rng.choice(ct.legal_moves(state)))
    return state


def stacked(state, house, rng):
    """Deal again in long suits, with the cards that have rules of their own close together."""
    view = ct.view(state, None)
    suits = rng.sample("SHDC", 4)
    trump = rng.choice([suits[0], suits[0], suits[1], "NT"])
    special = {*JOKER_SUITS, *house.mighty, *house.caller, *house.red_caller}
    size, reach = len(state.hands[state.turn]), rng.choice([0.5, 1.5, 3])

    def place(card):
        return rng.random() * reach if card in special else suits.index(card[1]) + rng.random()

    cards = sorted(map(str, view.deck), key=place)
    seats = [player for player in view.seating if state.hands[player]]
    hands = [""] * len(state.hands)
    for at, player in enumerate(rng.sample(seats, len(seats))):
        hands[player] = " ".join(cards[at * size :][:size])
    contract = f"{view.contract.number}{trump}"
    return mighty_position(state.rules, hands, declarer=rng.choice(seats), contract=contract)


def compare(state, house, rng):
    view = ct.view(state, None)
    hands = [set(map(str, hand)) for hand in state.hands]
    seats = [player for player in view.seating if hands[player]]
    trump, leader = view.contract.trump, view.declarer
    tricks = Tricks(house, trump and trump.value, len(hands[leader]))
    # Some players spend the mighty, the jokers and the calls at once, and some hoard them.
    eagerness = rng.choice([0.02, 1, 20])
    for _ in range(tricks.count):
        order = (seats * 2)[seats.index(leader) :][: len(seats)]
        for player in order:
            story = f"{house}, {trump}, trick {tricks.number}: {tricks.moves}, {hands[player]}"
            assert state.turn == player, story
            listed = {str(m): m for m in ct.legal_moves(state) if str(m) != "claim"}
            assert listed.keys() == tricks.legal(hands[player]), story
            weights = [
                eagerness if m[:2] in (*JOKER_SUITS, tricks.mighty) else 30 if "call" in m else 1
                for m in listed
            ]
            [move] = rng.choices(list(listed), weights)
            state = ct.apply(state, listed[move])
            hands[player].remove(move[:2])
            tricks.moves.append(move)
        story = f"{house}, {trump}, trick {tricks.number}: {tricks.moves}"
        leader = order[tricks.take()]
        won = [event for event in ct.events(state, None) if isinstance(event, mighty.TrickWon)]
        assert [event.player for event in won] == [leader], story
    assert state.is_over


def check(rules, players, house, seed):
    rng = random.Random(seed)
    state = first_lead(rules, players, rng)
    compare(state, house, rng)
    for _ in range(3):
        compare(stacked(state, house, rng), house, rng)


def test_every_preset_is_stated():
    named = {name for name in ct.presets() if name.startswith("mighty/")}
    assert named == {f"mighty/{name}" for name, _, _ in PRESETS}


@pytest.mark.parametrize(
    ("name", "players", "house"), [pytest.param(*row, id=f"{row[0]}, {row[1]}") for row in PRESETS]
)
@settings(max_examples=settings().max_examples // 30, phases=[Phase.generate])
@given(seed=st.integers(0, 2**32))
def test_a_preset(name, players, house, seed):
    check(ct.preset(f"mighty/{name}"), players, house, seed)


@pytest.mark.slow
@settings(max_examples=settings().max_examples * 2, phases=[Phase.generate])
@given(house=HOUSES, players=st.integers(4, 8), seed=st.integers(0, 2**32))
def test_a_mix_of_house_rules(house, players, seed):
    check(rules_for(house), players, house, seed)
