"""The named rule sets: what they hold, and whole matches under them."""

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from tests.daifugo.script import finish

BASIC = {"jokers": {}, "opening-card": {}, "tax": {}}
TWO_JOKERS = BASIC | {"jokers": {"count": 2}}


def plain(ids):
    return {rule: {} for rule in ids.split()}


KOREAN = TWO_JOKERS | plain("rank-by-cards-left miyako-ochi reseat two-player-deck")
CONTENTS = {
    "basic": BASIC,
    "korean": KOREAN | plain("revolution"),
    "korean-full": {
        **KOREAN,
        **plain("show-revolution eight-cut nine-reverse eleven-back suit-lock sequences"),
        **plain("spade-three-return illegal-finish"),
        "sequence-revolution": {"length": 3, "invert_classes": True},
    },
    "federation": {
        **plain("blind-cards pass-lock revolution eight-cut suit-lock spade-three-return"),
        **plain("unbeatable-clear miyako-ochi"),
        "jokers": {"count": 2},
        "opening-card": {"card": None},
        "tax": {"timing": "simultaneous"},
        "sequences": {"past_the_ends": "strong-end"},
        "illegal-finish": {"on": ["joker", "strongest", "eight", "spade-three"]},
        "points": {"by_place": [6, 4, 2, 0], "set_bonus": 2},
        "match-length": {"games": 12, "set_size": 4},
    },
    "uecda": {
        **plain("jokers deal-start revolution spade-three-return"),
        "opening-card": {"with_classes": "holder"},
        "tax": {"ties": "by-suit"},
        "sequences": {"overlap": False, "past_the_ends": "both"},
        "sequence-revolution": {"length": 5},
        "eight-cut": {"in_sequences": True},
        "suit-lock": {"joker_starts": True},
        "pass-lock": {"owner_answers": True, "leader_may_pass": True},
        "reseat": {"order": "lot", "every": 3},
        "points": {"by_place": [5, 4, 3, 2, 1]},
        "match-length": {"games": None, "set_size": 100},
    },
    "tycoon": {
        **plain("opening-card tax revolution eight-cut spade-three-return miyako-ochi"),
        "jokers": {"count": 2, "largest_group": 4},
        "points": {"by_place": [30, 20, 10, 0]},
        "match-length": {"games": 3},
    },
    "worldwide-games": TWO_JOKERS | plain("revolution eight-cut spade-three-return illegal-finish"),
    "pagat": {
        **plain("tax sequences"),
        "jokers": {"largest_group": 4},
        "opening-card": {"card": None},
    },
    "president": {
        "opening-card": {"card": "3C", "with_classes": "daifugo"},
        "tax": {"sizes": "top-pair-one"},
        "points": {"by_place": [2, 1]},
        "match-length": {"games": None, "target": 11},
    },
    "president-party": {
        **plain("tax pass-lock equal-play twos-clear completion"),
        "opening-card": {"card": "3C", "must_play": True},
        "illegal-finish": {"on": ["strongest"]},
    },
}


def match(name, games, players=4):
    """Play up to so many games, and return each one's first and last state."""
    played = []
    first = daifugo.new_game(ct.preset(f"daifugo/{name}"), players=players, seed=3)
    while True:
        played.append((first, last := finish(first)))
        if last.match.is_over or len(played) == games:
            return played
        first = ct.next_game(last)


def by_place(last):
    return [last.outcome.scores[player] for player in last.outcome.standings]


def classes(state):
    return ct.view(state, None).standings


def opener(state, last):
    """Return who had the first lead, and the hand that they led from."""
    while ct.view(state, None).phase != "play":
        state = ct.apply(state, last.moves[state.move_number])
    return state.turn, state.hands[state.turn]


def test_every_preset_is_listed_here():
    named = {name for name in ct.presets() if name.startswith("daifugo/")}
    assert named == {f"daifugo/{name}" for name in CONTENTS}


@pytest.mark.parametrize("name", CONTENTS)
def test_contents(name):
    expected = ct.RuleSet.from_dict({"game": "daifugo", "rules": CONTENTS[name]})
    assert ct.preset(f"daifugo/{name}") == expected


def test_the_default_is_korean_for_four():
    state = daifugo.new_game()
    assert (state.rules, len(state.hands)) == (ct.preset("daifugo/korean"), 4)


@pytest.mark.parametrize(
    ("name", "confidence", "players"),
    [
        ("uecda", "checked", 5),
        ("federation", "second-hand", 4),
        ("tycoon", "second-hand", 4),
        ("president", "second-hand", 4),
        ("president-party", "second-hand", 4),
        ("worldwide-games", "approximate", 4),
    ],
)
def test_a_preset_says_how_sure_it_is(name, confidence, players):
    info = ct.preset_info(f"daifugo/{name}")
    assert (info.confidence, info.players) == (confidence, players)


@pytest.mark.parametrize("players", [2, 3, 12])
@pytest.mark.parametrize("name", CONTENTS)
def test_classes_carry_over_and_scores_add_up(name, players):
    (_, first), (second, last) = match(name, 2, players)
    assert classes(second) == first.outcome.standings
    totals = tuple(map(sum, zip(first.outcome.scores, last.outcome.scores, strict=True)))
    assert last.match.totals == totals


@pytest.mark.parametrize("name", ["basic", "pagat", "worldwide-games", "president-party"])
def test_an_open_match_scores_by_place_and_the_daihinmin_leads(name):
    games = match(name, 5)
    assert len(games) == 5
    for first, last in games[1:]:
        assert by_place(last) == [3, 2, 1, 0]
        assert first.seating == (0, 1, 2, 3)
        assert opener(first, last)[0] == classes(first)[-1]


@pytest.mark.parametrize("name", ["korean", "korean-full"])
def test_korean_games_stop_at_the_first_finish_and_seat_the_classes_in_order(name):
    games = match(name, 6)
    assert len(games) == 6
    for first, last in games[1:]:
        assert first.seating == classes(first)
        assert len(ct.view(last, None).finishers) == 1
        reigning, fouls = classes(last)[0], ct.view(last, None).losers
        assert reigning == last.outcome.standings[0] or reigning in fouls


def test_federation_is_three_sets_of_four_with_a_bonus_for_each_last_game():
    games = match("federation", 20)
    assert [classes(first) is None for first, _ in games] == [True, False, False, False] * 3
    assert [by_place(last) for _, last in games] == ([[6, 4, 2, 0]] * 3 + [[8, 4, 2, 0]]) * 3
    for first, _ in games:
        assert [len(hand) for hand in first.hands] == [13] * 4
        assert not first.zones["aside"] & ct.JOKERS
        assert first.seating == (0, 1, 2, 3)
    end = games[-1][1]
    totals = end.match.totals
    assert [*end.match.winners] == [p for p in range(4) if totals[p] == max(totals)]
    with pytest.raises(ct.SetupError):
        ct.next_game(end)


def test_uecda_draws_seats_every_third_game_and_resets_classes_every_hundredth():
    games = match("uecda", 102, players=5)
    assert len(games) == 102
    assert [at for at, (first, _) in enumerate(games) if classes(first) is None] == [0, 100]
    moved = {at for at in range(1, 102) if games[at][0].seating != games[at - 1][0].seating}
    assert moved <= set(range(3, 102, 3))
    assert len(moved) > 25
    for first, last in games[1:10]:
        assert by_place(last) == [5, 4, 3, 2, 1]
        assert ct.Card("3D") in opener(first, last)[1]
        seat = first.seating.index(classes(first)[0])
        sizes = [len(first.hands[player]) for player in (first.seating * 2)[seat : seat + 5]]
        assert sizes == [11, 11, 11, 10, 10]


def test_tycoon_is_three_games():
    assert [by_place(last) for _, last in match("tycoon", 20)] == [[30, 20, 10, 0]] * 3


def test_president_is_played_to_eleven_and_the_president_leads():
    games = match("president", 50)
    assert [max(last.match.totals) >= 11 for _, last in games[-2:]] == [False, True]
    assert games[-1][1].match.is_over
    assert ct.Card("3C") in opener(*games[0])[1]
    for first, last in games[1:]:
        assert by_place(last) == [2, 1, 0, 0]
        assert opener(first, last)[0] == classes(first)[0]
