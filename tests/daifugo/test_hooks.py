"""The hooks and effects by which one rule changes what another does."""

import pickle
from random import Random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.encoding import Encoding
from climbing_tricks.testing import daifugo_position, mighty_position, play

STOCK = ct.NamedZone("stock", ct.Text("the stock", "더미", "山札"))


def rule(name="test", base=daifugo.Rule, **hooks):
    return attrs.frozen(
        type("Made", (base,), {"id": f"my/{name}", "__doc__": "A test.", **hooks})
    )()


def on(cards, *effects, name="test"):
    """Return a rule that yields some effects when exactly these cards are played."""
    wanted = ct.CardSet(cards)
    return rule(name, after_play=lambda self, p: effects if p.move.cards == wanted else ())


def moves(state):
    return [str(move) for move in ct.legal_moves(state)]


def test_a_cancelled_cut_neither_clears_nor_fouls():
    rules = daifugo.EightCut() | daifugo.IllegalFinish(on={"eight"})
    hands = ["8S", "9S 4D", "TS 5D"]
    assert ct.view(play(daifugo_position(rules, hands), "8S"), 0).losers == (0,)
    state = play(
        daifugo_position(rules | on("8S", daifugo.Cancel(daifugo.ClearTable)), hands), "8S"
    )
    assert (str(state.table), ct.view(state, 0).finishers) == ("8S", (0,))


@pytest.mark.parametrize(
    ("cancel", "is_reversed", "is_cleared"),
    [
        (daifugo.Cancel(), False, False),
        (daifugo.Cancel(rules="eight-cut"), True, False),
        (daifugo.Cancel([daifugo.Revolt, daifugo.Skip]), False, True),
        (daifugo.Cancel(daifugo.Revolt, rules=["eight-cut"]), True, True),
    ],
)
def test_cancel_picks_by_kind_and_by_rule(cancel, is_reversed, is_cleared):
    rules = daifugo.EightCut() | daifugo.Revolution() | on("8S 8H 8D 8C", cancel)
    state = play(daifugo_position(rules, ["8S 8H 8D 8C 3S", "4S"]), "8S 8H 8D 8C")
    assert (state.is_reversed, state.table is None) == (is_reversed, is_cleared)


def test_a_rule_puts_its_own_effect_in_the_place_of_a_cancelled_one():
    instead = on("5S", daifugo.Cancel(daifugo.Skip), daifugo.Skip(2))
    state = daifugo_position(daifugo.FiveSkip() | instead, ["5S 3S", "6S", "7S", "8S", "9S"])
    assert play(state, "5S").turn == 3


def test_a_rule_that_is_cancelled_in_full_cancels_nothing():
    no_skip = daifugo.FiveSkip() | on("5S", daifugo.Cancel(daifugo.Skip), name="no-skip")
    hands = ["5S 3S", "6S", "7S"]
    assert play(daifugo_position(no_skip, hands), "5S").turn == 1
    vetoed = no_skip | on("5S", daifugo.Cancel(rules="my/no-skip"))
    assert play(daifugo_position(vetoed, hands), "5S").turn == 2


def test_delayed_effects_land_after_the_clear_and_before_the_lead():
    rules = daifugo.SevenPass() | on("7S", daifugo.Delay(rules="seven-pass"))
    state = play(daifugo_position(rules, ["7S 3S 4S", "5S", "6S"]), "7S")
    assert (state.turn, moves(state)) == (1, ["pass"])
    state = play(state, "pass", "pass")
    assert (state.turn, state.table, ct.view(state, 0).decision.rule) == (0, None, "seven-pass")
    state = play(state, "give 3S")
    assert (moves(state), str(state.hands[1])) == (["4S"], "3S 5S")


def test_before_effects_reads_what_the_other_rules_yield():
    def before_effects(self, play):
        if "revolution" in play.effects_by_rule and play.effects == (daifugo.Revolt(),):
            yield daifugo.ClearTable()

    rules = daifugo.Revolution() | rule(before_effects=before_effects)
    state = daifugo_position(rules, ["6S 6H 6D 6C 3S", "4S"])
    assert play(state, "6S 6H 6D 6C").table is None
    assert play(state, "6S 6H").table is not None
    four = ct.parse_move(state, "6S 6H 6D 6C")
    assert ct.view(state, 0).effects_of(four) == {daifugo.Revolt, daifugo.ClearTable}


def veto(self, play):
    if play.effects and play.move.rank:
        spade = play.move.rank.cards & ct.Suit.SPADES.cards
        yield daifugo.Reaction("Veto?", spade, 1, [daifugo.Cancel(), ct.Announce("Vetoed")])


def test_an_interruption_comes_before_questions_and_leaves_the_top():
    rules = daifugo.SevenPass() | rule(interruptions=veto)
    asked = play(daifugo_position(rules, ["7H 3S", "8S 4D", "7S 5D"]), "7H")
    assert (asked.turn, moves(asked)) == (1, ["decline"])
    state = play(asked, "decline", "7S")
    view = ct.view(state, 1)
    assert (str(view.table), view.owner, view.turn, view.decision) == ("7H", 0, 1, None)
    assert str(view.face_up["pile"]) == "7S"
    assert ct.events(state, 1)[-1].message() == "Vetoed"
    assert ct.view(ct.sample_state(view, Random(0)), 1) == view
    assert ct.view(play(asked, "decline", "decline"), 0).decision.rule == "seven-pass"


def test_the_interrupted_player_goes_out_first_and_a_vetoed_cut_is_no_foul():
    rules = daifugo.EightCut() | daifugo.IllegalFinish(on={"eight"}) | rule(interruptions=veto)
    asked = play(daifugo_position(rules, ["8H", "8S", "4S", "5S"]), "8H")
    assert ct.view(play(asked, "8S"), 0).finishers == (0, 1)
    assert ct.view(play(asked, "decline", "decline", "decline"), 0).losers == (0,)


def test_a_reaction_for_the_skipped_that_is_only_discarded():
    def reactions(self, play):
        threes = ct.Rank.THREE.cards
        yield daifugo.Reaction("Shed?", threes, 1, [], players=play.will_skip, to="table")

    rules = daifugo.FiveSkip() | rule(reactions=reactions)
    state = play(daifugo_position(rules, ["5S 4S", "3S 3H 9S", "3D TS"]), "5S", "3S")
    assert (state.turn, moves(state)) == (1, ["3H", "decline"])
    state = play(state, "decline")
    assert (state.turn, str(state.table), str(state.zones["table"])) == (2, "5S", "3S 5S")


def test_the_top_counts_as_the_joined_group():
    joined = daifugo.CountAs(daifugo.Play(ct.CardSet("9S 9H")))
    rules = daifugo.EqualPlay() | on("9H", joined)
    state = play(daifugo_position(rules, ["9S 3S", "9H 4S", "TS TH"]), "9S", "9H")
    assert moves(state) == ["TS TH", "pass"]
    assert ct.events(state, 0)[-1].message() == "The table counts as ♠9 ♥9"


@pytest.mark.parametrize("extra", [rule("plain"), rule("fives", strength=lambda s, c, g: None)])
def test_the_top_takes_over_a_rank_and_keeps_its_suit(extra):
    def after_play(self, play):
        if play.table and play.move.rank == "3":
            yield daifugo.CountAs(play.move, ranked_as=play.table)

    clear = rule(after_play=after_play, allows=lambda s, g: [daifugo.Allow(ct.Rank.THREE.cards, 1)])
    rules = daifugo.EqualPlay() | daifugo.SuitLock() | clear | extra
    state = play(daifugo_position(rules, ["KS 4D 2S 2H", "3H 5D", "9D KD AH"]), "KS", "3H")
    assert moves(state) == ["AH", "KD", "pass"]
    assert (state.table.rank, str(state.table)) == ("K", "3H")
    assert pickle.loads(pickle.dumps(state.table)) == state.table != daifugo.Play("3H")
    assert moves(play(state, "AH")) == ["2H", "pass"]


@pytest.mark.parametrize("cards", ["KD", "4S 5S"])
def test_the_top_cannot_count_as_absent_cards_or_as_no_shape(cards):
    rules = on("5S", daifugo.CountAs(daifugo.Play(ct.CardSet(cards))))
    with pytest.raises(ct.RuleError, match="my/test"):
        play(daifugo_position(rules, ["4S 3S", "5S KD"]), "4S", "5S")


def test_a_rule_reads_strengths_as_another_has_set_them():
    seen = []

    def after_pass(self, game):
        hand = game.hand
        seen.append([[*map(str, game.by_strength(hand, is_revolution=r))] for r in (None, False)])

    fives = rule("fives", strength=lambda self, card, game: 12.5 if card.rank == "5" else None)
    rules = daifugo.Jokers() | daifugo.ElevenBack() | fives | rule(after_pass=after_pass)
    state = play(daifugo_position(rules, ["JS 3H", "3S 5S 5H 2S JK"]), "JS")
    view = ct.view(state, 1)
    play(state, "pass")
    assert seen[-1] == [["JK", "5S 5H", "3S", "2S"], ["JK", "5S 5H", "2S", "3S"]]
    assert [*map(str, view.by_strength(view.hand))] == seen[-1][0]
    assert (view.strength(ct.Card("5D")), view.strength(ct.Card("3D"))) == (12.5, 12)


def test_a_player_who_sits_out_gets_no_turn_but_can_win_the_trick():
    once = rule(after_play=lambda self, play: [daifugo.SitOut(play.player)])
    state = play(daifugo_position(once, ["3S 9S", "4S TS", "5S JS"]), "3S", "4S", "pass")
    assert (state.turn, state.table) == (1, None)


def test_a_face_up_hand_is_in_views_observations_and_samples():
    rules = daifugo.SevenPass() | on("7S", ct.TurnFaceUp(1))
    state = play(daifugo_position(rules, ["7S 3S 4S", "5S 9S", "6S"]), "7S", "give 3S")
    view = ct.view(state, 2)
    assert view.open_hands == {1: ct.CardSet("3S 5S 9S")}
    assert view.to_dict()["open_hands"] == {"1": ["3S", "5S", "9S"]}
    assert ct.sample_state(view, Random(0)).hands[1] == state.hands[1]
    encoding = Encoding(rules, 3)
    assert encoding.segments["known"].read(encoding.observe(view)).sum() == 3


def test_a_hand_can_be_turned_down_again():
    rules = on("3S", ct.TurnFaceUp(1), name="up") | on("5S", ct.TurnFaceUp(1, is_up=False))
    state = play(daifugo_position(rules, ["3S 4S", "5S 9S"]), "3S", "5S")
    assert not ct.view(state, 0).open_hands


def test_a_named_zone_is_translated_and_can_be_face_up():
    rules = on("3S", ct.TurnFaceUp(STOCK), ct.MoveCards("aside", STOCK, draw=2))
    state = play(daifugo_position(rules, ["3S 4S", "5S"]), "3S")
    view = ct.view(state, None)
    assert view.face_up["stock"] == state.zones["stock"] != ct.CardSet()
    assert view.zone_labels["stock"].render("ko") == "더미"
    assert "山札" in ct.events(state, None)[-1].message("ja")
    assert pickle.loads(pickle.dumps(STOCK)).label == STOCK.label


def test_a_hand_of_mighty_can_be_face_up():
    dummy = rule(base=mighty.Rule, after_play=lambda self, play: [ct.TurnFaceUp(2)])
    hands = ["3S 3H", "4S 4H", "5S 5H", "6S 6H", "7S 7H"]
    state = mighty_position(ct.preset("mighty/standard") | dummy, hands, contract="14C", trick=4)
    assert ct.view(play(state, "3S"), 0).open_hands == {2: ct.CardSet("5S 5H")}


def test_hands_of_different_sizes():
    rules = rule(before_deal=lambda self, game: [daifugo.DealSizes([5, 10, 20])])
    state = daifugo.new_game(rules, players=3, seed=1)
    assert [*map(len, state.hands), len(state.zones["aside"])] == [5, 10, 20, 17]
    assert ct.loads(ct.dumps(state), custom=[type(rules)]) == state
    assert ct.view(ct.sample_state(ct.view(state, 0), Random(0)), 0) == ct.view(state, 0)
    with pytest.raises(ct.SetupError, match=r"\[5, 10, 20\]"):
        daifugo.new_game(rules, hands=state.hands[::-1])


@pytest.mark.parametrize("sizes", [[5, 5], [0, 5, 5], [20, 20, 20], [5, 5, "5"], 5])
def test_impossible_sizes_are_the_rules_fault(sizes):
    rules = rule(before_deal=lambda self, game: [daifugo.DealSizes(sizes)])
    with pytest.raises(ct.RuleError, match="my/test"):
        daifugo.new_game(rules, players=3, seed=1)


def test_later_runs_for_the_player_it_names():
    rules = on("3S", ct.Later(lambda game: [ct.ShowCards(game.player)], player=1))
    state = play(daifugo_position(rules, ["3S 4S", "5S"]), "3S")
    assert ct.events(state, 0)[-1].cards == ct.CardSet("5S")


@attrs.frozen
class Bomb(daifugo.Shape):
    name = "bomb"

    def plays(self, cards):
        return [daifugo.Play(some, "bomb") for some in cards.by_rank().values() if len(some) == 4]


@pytest.mark.parametrize(("largest", "shape"), [(3, "bomb"), (4, "group")])
def test_cards_of_one_rank_are_a_shape_where_they_are_no_group(largest, shape):
    bombs = rule(
        configure=lambda self, setup: attrs.evolve(setup, largest_group=largest),
        shapes=lambda self, setup: [Bomb()],
    )
    state = daifugo_position(bombs, ["7S 7H 7D 7C 3S", "8S 8H 8D 8C 4S"])
    assert [move.shape for move in ct.legal_moves(state) if move.size == 4] == [shape]
    assert moves(play(state, "7S 7H 7D 7C")) == ["8S 8H 8D 8C", "pass"]


@attrs.frozen
class RoundTheCorner(daifugo.Shape):
    name = "sequence"
    joins = True

    def plays(self, cards):
        if ct.CardSet("AS 2S 3S") <= cards:
            yield daifugo.Play(ct.CardSet("AS 2S 3S"), self.name, steps=range(-1, 1))


def test_a_shape_joins_another_of_its_name_at_steps_of_its_own():
    rules = daifugo.Sequences() | rule("a", shapes=lambda self, setup: [RoundTheCorner()])
    state = play(daifugo_position(rules, ["AS 2S 3S 9D", "3H 4H 5H 9C"]), "AS 2S 3S")
    assert moves(state) == ["3H 4H 5H", "pass"]
    assert pickle.loads(pickle.dumps(state.table)) == state.table


def test_a_lone_joker_is_the_card_that_it_declares():
    declares = rule(configure=lambda self, setup: attrs.evolve(setup, lone_jokers_declare=True))
    rules = daifugo.Jokers() | daifugo.EightCut() | declares
    state = daifugo_position(rules, ["AS 7S 3S", "JK 4S", "TS 5S"])
    assert moves(play(state, "AS")) == ["JK", "JK=2S", "JK=2H", "JK=2D", "JK=2C", "pass"]
    assert play(state, "7S", "JK=8H").table is None
    assert moves(play(state, "7S", "JK=9H")) == ["TS", "pass"]


def test_a_rule_gives_the_true_reason():
    rules = rule(explains=lambda self, play: "Not on a three" if play.table.rank == "3" else None)
    state = play(daifugo_position(rules, ["3S 4S", "5S 5H"]), "3S")
    refusal = ct.why_illegal(state, ct.parse_move(state, "5S 5H"))
    assert (refusal.rule, refusal.message()) == ("my/test", "Not on a three")


def test_a_state_has_its_phase():
    state = daifugo.new_game(ct.preset("daifugo/korean"), seed=1, standings=[0, 1, 2, 3])
    assert state.phase == ct.view(state, None).phase == "exchange"
    assert play(daifugo_position(rule(), ["3S", "4S"]), "3S").phase == "over"


def test_an_option_may_have_the_name_of_a_newer_hook():
    @attrs.frozen
    class Old(daifugo.Rule):
        """An option that is no hook."""

        id = "my/old"
        interruptions: int = 2

    assert play(daifugo_position(Old(), ["3S 5S", "4S"]), "3S").turn == 1
