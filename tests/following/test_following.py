import gc
import pickle
from random import Random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty, testing
from climbing_tricks._core.following import stand_ins
from tests.following.test_games import assert_reads_back, assert_rebuilds
from tests.following.watching import follow_game, game_from

MIGHTY = "Rules: mighty/standard\nPlayers: 5\nHand P1: AS KS 9S 4H 7H QD 2D 5C 8C JC\n"
OPENED = "Auction: P0 14H\nDiscard: ? ? ?\nFriend: AD\n"
SIX = "Rules: mighty/standard\nPlayers: 6\nHand P1: AS KS 9S 4H 7H QD 2D 5C\nAuction: P0 14H\n"
FOUR = """Rules: daifugo
With: queen-bomber, seven-pass
Players: 4
Hand P1: 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS 2S
"""
UNMARKED = """Rules: daifugo/uecda
Players: 5
Classes: P0, P1, P2, P3, P4
View: P0
Hand P0: 11 cards
Hand P1: 11 cards
Hand P2: 11 cards
Moves: P4 give ? ?
Seen: P0 3S 4S 5H 6D 8C 9C TD JS QH KC AS 2H JK
"""


def after(start, *moves):
    view = ct.read_view(start) if isinstance(start, str) else start
    for move in moves:
        view = ct.follow(view, move)
    return view


def code_of(view, text):
    with pytest.raises(ct.IllegalMoveError) as caught:
        ct.follow(view, text)
    assert all(caught.value.message(lang) for lang in ct.LANGUAGES)
    return caught.value.refusal.code


def question(view, text):
    with pytest.raises(ct.MissingFactError) as caught:
        ct.follow(view, text)
    return str(caught.value)


@pytest.fixture(scope="module")
def second_trick():
    """Player 2 has shown a void in diamonds, and is to play."""
    return after(MIGHTY + OPENED + "1. KD 2D 3C 4D 5D", "6C", "5C")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("KD", "already-seen"),
        ("AS", "in-own-hand"),
        ("9D", "void"),
        ("JR", "not-in-deck"),
        ("?", "seen-by-all"),
        ("bid 15S", "play-expected"),
        ("P3 7C", "not-your-turn"),
        ("7C\nOut: P3", "facts-do-not-fit"),
    ],
)
def test_a_move_that_cannot_have_happened(second_trick, text, code):
    assert code_of(second_trick, text) == code


def test_the_number_of_cards_is_checked():
    view = after(MIGHTY + "Auction: P0 14H\nContract: 14H")
    assert code_of(view, "discard ? ?") == code_of(view, "give ? ? ?") == "no-such-unseen-move"
    assert code_of(view, "discard" + " ?" * 14) == "too-many"


@pytest.mark.parametrize("text", ["", "7C\n8C", "Out: P1", "Rules: mighty", "x" * 9999, '"', "\0"])
def test_a_text_that_is_not_one_move(second_trick, text):
    with pytest.raises(ct.NotationError):
        ct.follow(second_trick, text)


@pytest.mark.parametrize("text", ["7", "7 7", "9 9 9"])
def test_no_guess_fills_in_a_suit(text):
    with pytest.raises(ct.NotationError, match="with its suit"):
        after(FOUR, text)


def test_moves_are_typed_freely(second_trick):
    names, view = ["Ann", "Bo", "Cy", "Di", "Ed"], ct.follow(second_trick, "7C")
    for text in ("♣7", "클로버 7", "Cy 7c", "P2: seven of clubs  # a comment"):
        assert ct.follow(second_trick, text, names=names) == view


def test_a_view_judges_its_own_players_moves(second_trick):
    view = after(MIGHTY + OPENED, "KD")
    state = ct.sample_state(view, Random(0))
    for text in ("5C", "2D", "3H", "pass"):
        move = ct.parse_move(view, text)
        assert ct.why_illegal(view, move) == ct.why_illegal(state, move)
    assert ct.why_illegal(second_trick, mighty.PASS).code == "not-your-turn"
    assert ct.why_illegal(ct.view(state, None), mighty.PASS).code == "not-your-turn"
    with pytest.raises(ct.SetupError, match="its own player"):
        ct.parse_move(second_trick, "7C", player=2)


@pytest.mark.parametrize("bot", [bots.RandomBot, bots.HeuristicBot, bots.SearchBot])
def test_bots_play_from_a_followed_view(bot):
    view = after(MIGHTY + OPENED, "KD")
    assert bot(seed=1).choose(view) in view.legal_moves


def test_a_kill_is_asked_about():
    view = after(SIX, *["pass"] * 5)
    assert "'Out: P" in question(view, "kill AH")
    assert "'Draw: P1 ? ?'" in question(view, "kill AH\nOut: P3")
    hit, miss = after(view, "kill AH\nOut: P3\nDraw: P1 AH 2C"), after(view, "kill AH\nTurn: P0")
    assert (hit.active, hit.hand - view.hand) == ((0, 1, 2, 4, 5), ct.CardSet("AH 2C"))
    assert (len(miss.active), miss.decision.rule) == (6, "kill")
    assert code_of(view, "kill AH\nOut: P3\nDraw: P1 KS 2C") == "facts-do-not-fit"


def test_a_bomb_is_asked_about_unless_its_cards_are_known():
    view = after(FOUR, "QH")
    assert "> pile: " in question(view, "name 5")
    bombed = after(view, "name 5\nSeen: P2 > pile: 5H 5D, P3 > pile: 5C")
    assert bombed.hand_sizes == (12, 12, 11, 12)
    assert after(bombed, "pass", "pass", "pass", "QD", "name 5").hand_sizes == (11, 12, 11, 12)


def test_a_gift_is_named_or_worked_out_from_the_hand():
    view = after(FOUR, "7H")
    assert "write it in full" in question(view, "give ?")
    assert after(view, f"give ?\nHand P1: {view.hand} 4D") == after(view, "give 4D")


def test_a_tribute_that_is_not_marked():
    view = ct.read_view(UNMARKED)
    later = after(view, "give ?", "give 3S 4S", "give ?\nTurn: P3", "7H")
    assert next(e.cards for e in later.history if isinstance(e, ct.CardsMoved)) is None
    assert later.history[0].cards is None
    tributes = {str(ct.sample_state(later, Random(seed)).moves[0]) for seed in range(30)}
    assert len(tributes) > 1
    assert_reads_back(later)
    assert_rebuilds(later)


@attrs.frozen
class Tattle(daifugo.Rule):
    """A seven makes known who holds the ace of hearts."""

    id = "tattle"

    def after_play(self, play):
        if play.move.cards & ct.Rank.SEVEN.cards:
            yield ct.Announce(f"Player {play.holder(ct.CardSet('AH'))} has the ace")


def test_a_users_rule_that_needs_a_fact_asks_for_it():
    view = ct.read_view(FOUR.replace("queen-bomber, seven-pass", "tattle"), custom=[Tattle])
    assert ct.follow(view, "6H").move_number == 1
    assert "'Told: Player " in question(view, "7H")
    told = ct.follow(view, "7H\nTold: Player 3 has the ace")
    assert ct.Card("AH") in ct.sample_state(told, Random(0)).hands[3]
    assert ct.read_view(ct.write_game(told), custom=[Tattle]) == told


@pytest.mark.parametrize("seed", range(2))
def test_a_friend_who_is_shown_by_a_trick_is_asked_about(seed):
    rules = ct.preset("mighty/standard") | mighty.FriendReveal()
    state = testing.play(mighty.new_game(rules, seed=seed), "13S", *["pass"] * 4, "contract 13S")
    state = ct.apply(state, ct.legal_moves(state)[0])
    state = testing.play(state, f"friend {next(iter(state.hands[2]))}")
    assert follow_game(game_from(state, Random(seed), most=22), None) > 0


@pytest.mark.parametrize("player", [0, 1, None])
def test_a_misdeal_is_followed(player):
    rules = ct.preset("mighty/standard") | mighty.ClaimedMisdeal(when="before-bids", shown=True)
    low = ct.CardSet("2S 3S 4S 5S 6S 2H 3H 4H 5H 6H")
    rest = [*ct.ALL_CARDS - ct.JOKERS - low]
    hands = [rest[:40:4], low, rest[1:40:4], rest[2:40:4], rest[3:40:4]]
    states = [mighty.new_game(rules, hands=[*map(ct.CardSet, hands)])]
    for move in ("decline", "misdeal"):
        states.append(testing.play(states[-1], move))
    follow_game(states, player)
    assert_reads_back(ct.view(states[-1], player))


def test_a_game_that_is_given_up_is_counted_with_unseen_cards():
    rules = ct.preset("mighty/standard") | mighty.HiddenPiles()
    states = game_from(testing.play(mighty.new_game(rules, seed=1), "13S"), Random(0), most=40)
    states.append(ct.resign(states[-1], 2))
    follow_game(states[-2:], 1)
    assert_reads_back(ct.view(states[-1], 1))


def test_a_pass_that_was_forced_is_followed():
    rules = daifugo.rare.MustPlay() | daifugo.Jokers()
    follow_game(game_from(daifugo.new_game(rules, seed=2), Random(0), most=40), 1)


def test_test_positions_read_back():
    rules = ct.preset("mighty/standard")
    hands = ["AS 2H", "KS 3H", "QS 4H", "JS 5H", "TS 6H"]
    state = testing.mighty_position(rules, hands, declarer=0, contract="14S", friend="KS")
    others = testing.daifugo_position(ct.preset("daifugo/korean"), ["3S 4S", "5S", "6S 7S"])
    for view in ct.view(testing.play(state, "2H"), 2), ct.view(testing.play(others, "3S"), 2):
        assert_reads_back(view)
        assert_rebuilds(view)


def test_a_view_holds_no_guess_and_its_stand_ins_go_with_it():
    view = after(MIGHTY + OPENED, "KD")
    seen, reached = {id(view.rules)}, [view]
    while reached:
        item = reached.pop()
        assert not type(item).__name__.endswith(("Position", "State"))
        for part in gc.get_referents(item):
            if id(part) not in seen and not callable(part):
                seen.add(id(part))
                reached.append(part)
    assert ct.follow(pickle.loads(pickle.dumps(view)), "2D") == ct.follow(view, "2D")
    key = id(view)
    assert key in stand_ins._KEPT
    del view
    assert key not in stand_ins._KEPT


def test_a_view_of_a_question_put_at_once_is_rebuilt():
    rules = ct.preset("mighty/standard") | mighty.ClaimedMisdeal(when="before-bids")
    state = ct.apply(mighty.new_game(rules, seed=1), ct.DECLINE, player=3, at_once=True)
    for player in (0, 2, 3):
        view = ct.view(state, player, at_once=True)
        assert_rebuilds(view)
        refusal = ct.why_illegal(state, ct.DECLINE, player=player, at_once=True)
        assert ct.why_illegal(view, ct.DECLINE) == refusal


@pytest.mark.parametrize("junk", [None, 7, "x", [], {}, [[]], True])
def test_damaged_json_is_refused(junk):
    data = after(MIGHTY + "Auction: P0 14H").to_dict()
    for key in ("rules", "history", "start", "hand", "turn", "zone_sizes"):
        if junk is not True or key != "turn":  # Python takes True for player 1
            with pytest.raises(ct.RecordError):
                ct.View.from_dict(data | {key: junk})
    with pytest.raises(ct.RecordError):
        ct.View.from_dict(junk)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (MIGHTY + OPENED + "1. KD 2D KD", "Line 7: You have seen ♦K"),
        (MIGHTY.replace("JC", "?"), "whose view"),
        (MIGHTY.replace("JC", "?") + "View: P1", "give every card"),
        (MIGHTY.replace(" JC", ""), "has 9 cards"),
        (MIGHTY + "Hand P2: AS + 9 cards", "Line 4"),
        (FOUR.replace("With:", "With: jokers,"), "how many cards P0"),
        (FOUR.replace("With:", "With: opening-card,"), "whose turn it is"),
    ],
)
def test_a_written_view_that_is_wrong(text, said):
    with pytest.raises(ct.RecordError, match=said):
        ct.read_view(text)


def test_a_declarer_may_write_the_kitty_at_the_top():
    view = ct.read_view(MIGHTY + "Kitty: 2C 3C 4C\nAuction: P0 pass, 14S\nDiscard: 2C 3C 4H")
    assert view.discard == ct.CardSet("2C 3C 4H")
    later = "Auction: P0 pass, 14S\nSeen: kitty > P1 2C 3C 4C\nDiscard: 2C 3C 4H"
    assert ct.read_view(MIGHTY + later) == view
