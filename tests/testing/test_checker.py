import pickle

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing
from climbing_tricks.testing import _checker, _trial
from tests.testing import broken_rules as broken
from tests.testing import rare_rules


def failure_of(rule, **options):
    with pytest.raises(testing.CheckError) as caught:
        testing.check_rule(rule, **options)
    return caught.value


@pytest.fixture
def no_search(monkeypatch):
    """Skip the search for a shorter game, where only the verdict is tested."""
    monkeypatch.setattr(_checker, "_TRIES_FOR_A_SHORTER_GAME", 0)
    monkeypatch.setattr(_checker, "_TRIES_WITHOUT_A_RULE", 0)


@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize(
    ("rule", "check", "words"),
    [
        (broken.Forger, "conservation", "is in two places"),
        (broken.Windfall, "conservation", "of 20 points"),
        (broken.Dither, "termination", "only the limit of 10,000 moves"),
        (broken.Fickle, "agreement", "quit"),
        (broken.Overdraft, "agreement", "names cards that are not in player"),
        (broken.Mislabelled, "saves", "broken/mislabelled"),
        (broken.Ticker, "saves", "memory of broken/ticker"),
        (broken.AsksHolders, "leaks", "from the events"),
        (broken.Tattler, "leaks", "from the refusal of"),
        (broken.TeamTotal, "leaks", "from view.facts"),
        (broken.Mercy, "leaks", "from view.legal_moves"),
        (broken.EveryOtherPass, "caches", "Keep a count in a Memory"),
        (broken.LuckyLead, "caches", "Without them: Announced"),
        (broken.GapRuns, "caches", "GapRun.ignores_other_cards is True, but"),
    ],
)
def test_a_broken_rule_fails_the_check_that_it_breaks(rule, check, words):
    failure = failure_of(rule(), players=5)
    assert failure.check == check
    assert words in str(failure)
    assert f"{rule.__name__}()" in str(failure)
    assert len(str(failure).splitlines()) < 50


def test_one_game_is_compared_without_the_caches_too():
    state = testing.daifugo_position(broken.EveryOtherPass(), ["3S 4S", "5S", "6S", "7S", "8S"])
    state = testing.play(state, "3S", "pass", "pass")
    with pytest.raises(testing.CheckError, match="when every hook is called every time"):
        testing.check_game(state)


@pytest.mark.slow
@pytest.mark.usefixtures("no_search")
@pytest.mark.parametrize("rule", rare_rules.ALL)
def test_play_is_steered_to_a_rare_moment(rule, monkeypatch):
    monkeypatch.setattr(_trial.Played, "check", lambda *_: None)  # playing alone finds these
    failure = failure_of(rule(), players=5)
    assert failure.__cause__.rule == rule.id


def test_a_fault_that_needs_another_rule_is_cut_down_to_that_rule_and_a_few_moves():
    failure = failure_of(broken.NeedsNaturals())
    assert {rule.id for rule in failure.state.rules} == {"broken/needs-naturals", "jokers"}
    assert failure.state.match.game_number == 1
    assert failure.state.move_number <= 2
    assert isinstance(failure.__cause__, ct.RuleError)


def test_the_printed_game_can_be_typed_in_again():
    state = testing.daifugo_position(broken.AsksHolders(), ["3S 4S", "5S 6S", "AS 7S"])
    with pytest.raises(testing.CheckError) as caught:
        testing.check_game(testing.play(state, "3S"))
    assert str(caught.value).endswith(
        "Rules: AsksHolders()\nGame 1 of the match, dealt as\n"
        '  0: 3S 4S\n  1: 5S 6S\n  2: 7S AS\nMoves (1):\n  "0: 3S"'
    )
    assert caught.value.state == testing.play(state, "0: 3S")
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


@pytest.mark.usefixtures("no_search")
def test_a_rule_that_reveals_on_purpose_excuses_itself_and_no_other():
    @attrs.frozen
    class Candid(broken.AsksHolders):
        id = "candid"

        def reveals(self):
            return True

    testing.check_rule(Candid(), players=5, matches=2)
    assert failure_of(Candid() | broken.Mercy(), players=5).check == "leaks"


@pytest.mark.usefixtures("no_search")
def test_the_same_seed_finds_the_same_game():
    assert (
        failure_of(broken.Overdraft(), seed=3).state == failure_of(broken.Overdraft(), seed=3).state
    )


@pytest.mark.parametrize(
    ("rule", "options", "error", "words"),
    [
        (daifugo.EightCut, {}, ct.RuleSetError, r"write EightCut\(\)"),
        ("eight-cut", {}, ct.RuleSetError, "Rules are a RuleSet"),
        (daifugo.Revolution() | daifugo.ShowRevolution(), {}, ct.RuleSetError, "conflicts"),
        (daifugo.EightCut(), {"matches": 0}, ct.SetupError, "from 1 up"),
        (mighty.Claim(), {"players": 9}, ct.SetupError, "seats 9 players"),
    ],
)
def test_what_cannot_be_checked_is_refused_and_never_passed(rule, options, error, words):
    with pytest.raises(error, match=words):
        testing.check_rule(rule, **options)


def test_only_a_state_is_a_game():
    with pytest.raises(ct.SetupError, match="is a state"):
        testing.check_game(ct.view(daifugo.new_game(), 0))


def test_a_fault_at_the_deal_comes_with_the_table_that_shows_it():
    @attrs.frozen
    class FifthSeat(daifugo.Rule):
        id = "fifth-seat"

        def after_deal(self, game):
            yield daifugo.GiveTurn(4)

    with pytest.raises(ct.RuleError, match="not at the table") as caught:
        testing.check_rule(FifthSeat(), players=3)
    assert caught.value.__notes__[0].startswith("Dealing to 3 with seed")
    assert caught.value.__notes__[1] == "FifthSeat()"
