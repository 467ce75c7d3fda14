import pickle

import attrs
import numpy as np
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.encoding import Encoding, EncodingError
from climbing_tricks.testing import daifugo_position
from tests.encoding import club

KOREAN, STANDARD = ct.preset("daifugo/korean"), ct.preset("mighty/standard")


def leaves(encoding, view, steps=()):
    """Yield every sequence of actions that the masks allow, with its move."""
    actions = encoding.legal_actions(view, steps)
    assert actions, "a dead end"
    for action in actions:
        move = encoding.decode(view, (*steps, action))
        if move is None:
            yield from leaves(encoding, view, (*steps, action))
        else:
            yield (*steps, action), move


def check_game(rules, players=None, seed=0, most=20):
    """Check that moves and sequences of actions match one to one. Return the names used."""
    encoding, used = Encoding(rules, players), set()
    for state in club.states(rules, players, seed):
        view = ct.view(state, state.turn)
        moves = view.legal_moves
        if len(moves) > most:
            found = [(encoding.encode(view, m), m) for m in (moves[0], moves[most], moves[-1])]
            assert all(encoding.decode(view, steps) == move for steps, move in found)
        elif moves:
            found = [*leaves(encoding, view)]
            assert sorted(str(move) for _, move in found) == sorted(map(str, moves))
            assert all(encoding.encode(view, move) == steps for steps, move in found)
        used.update(encoding.actions[step] for steps, _ in found for step in steps)
    assert len(set(encoding.actions)) == len(encoding.actions)
    return used


def spells(names):
    return any(name.startswith("letter") for name in names)


@pytest.mark.parametrize("preset", ct.presets())
def test_every_preset_is_lossless_and_spells_nothing(preset):
    assert not spells(check_game(ct.preset(preset), ct.preset_info(preset).players))


def catalogue_sets():
    for base in (ct.preset("daifugo/basic") | daifugo.Sequences(), STANDARD):
        for entry in ct.catalogue(base.game):
            if entry["id"] not in base:
                yield pytest.param(base, entry["id"], id=f"{base.game}/{entry['id']}")


def with_rule(base, game, id):
    """Add a catalogue rule with what it needs, and without what it conflicts with."""
    names = vars(game) | (vars(daifugo.rare) if game is daifugo else {})
    (kind,) = (k for k in names.values() if isinstance(k, type) and vars(k).get("id") == id)
    for needed in kind.requires:
        base = base if needed in base else with_rule(base, game, needed)
    for rule in base:
        if rule.id in kind.conflicts or id in rule.conflicts:
            base -= rule
    return base | kind()


@pytest.mark.slow
@pytest.mark.parametrize(("base", "id"), [*catalogue_sets()])
def test_every_catalogue_rule_is_lossless(base, id):
    rules = with_rule(base, daifugo if base.game == "daifugo" else mighty, id)
    new_counts = [count for count in rules.player_counts if count not in base.player_counts]
    used = check_game(rules, new_counts[0] if new_counts else None, most=8)
    # The word of the one, and the high numbers of the other, have no actions of their own.
    assert spells(used) == (id in ("relief", "guillotine"))


def test_mixed_suit_sequences_go_in_steps():
    rules = daifugo.Jokers() | daifugo.Sequences(same_suit=False, past_the_ends="both")
    state = daifugo_position(rules, ["3S 4H 4D 5C JK", "6S"])
    encoding, view = Encoding(rules, 2), ct.view(state, 0)
    found = {move: steps for steps, move in leaves(encoding, view)}
    assert found.keys() == set(view.legal_moves)
    assert [encoding.actions[step] for step in found[ct.parse_move(state, "JK=-S 3S 4H")]] == [
        *("play sequence ...", "pick 3S", "pick 4H", "pick JK", "joker as -S"),
    ]


@pytest.mark.parametrize("rules", [club.DAIFUGO, club.MIGHTY], ids=["daifugo", "mighty"])
def test_users_rules_are_lossless(rules):
    assert spells(check_game(rules, most=110))


def test_a_users_one_suit_shape_has_whole_ids():
    assert {"3S 4S", "AC 2C", "play two-pairs ..."} <= set(Encoding(club.DAIFUGO).actions)


@pytest.mark.parametrize("questions", [1, 2])
def test_a_free_pick_reaches_each_of_its_moves_once(questions):
    state = club.deal(club.DAIFUGO, players=6)
    for _ in range(questions):
        state = ct.apply(state, ct.legal_moves(state)[0])
    view = ct.view(state, state.turn)
    found = [move for _, move in leaves(Encoding(club.DAIFUGO, 6), view)]
    assert len(found) == len(view.legal_moves) > 80
    assert set(found) == set(view.legal_moves)


@pytest.mark.parametrize(
    ("rule", "before", "text", "names"),
    [
        (daifugo.ShowRevolution(), (), "show QS QH QD QC", "show ...,QS,QH,QD,QC"),
        (daifugo.QueenBomber(), ("QS QH",), "name 5 2", "name ...,rank 5,rank 2"),
        (daifugo.QueenBomber(), ("QS QH",), "name 5", "name ...,rank 5,done"),
        (daifugo.SevenPass(), ("7S",), "give 3S", "give ...,3S"),
    ],
)
def test_the_steps_of_rarer_moves(rule, before, text, names):
    state = club.play(daifugo_position(rule, ["3S 7S QS QH QD QC", "4S"]), *before)
    encoding = Encoding(rule, 2)
    steps = encoding.encode(ct.view(state, 0), ct.parse_move(state, text))
    assert ",".join(encoding.actions[step].removeprefix("pick ") for step in steps) == names


def discarding():
    state = mighty.new_game(seed=1)
    return club.play(state, "bid 13S", "pass", "pass", "pass", "pass", "contract 13S")


def test_a_discard_is_one_step_a_card():
    encoding, view = Encoding(STANDARD), ct.view(discarding(), 0)
    move = view.legal_moves[100]
    steps = encoding.encode(view, move)
    assert [encoding.actions[step] for step in steps] == [f"pick {card}" for card in move.cards]
    assert len(encoding.legal_actions(view)) == 11  # the two highest cards cannot come first


def test_a_named_player_is_counted_from_the_mover():
    rules = STANDARD | mighty.FriendBySeat()
    state = mighty.new_game(rules, seed=1, opener=3)
    state = club.play(state, "bid 13S", *["pass"] * 4, "contract 13S")
    view = ct.view(ct.apply(state, ct.legal_moves(state)[0]), 3)
    encoding = Encoding(rules)
    (action,) = encoding.encode(view, mighty.FriendCall(player=0))
    assert encoding.actions[action] == "friend seat +2"


def test_masks_are_int8_and_zero_for_whoever_waits():
    state, encoding = discarding(), Encoding(STANDARD)
    for player in (None, *range(5)):
        mask = encoding.mask(ct.view(state, player))
        assert (mask.dtype, mask.shape) == (np.int8, (len(encoding.actions),))
        assert mask.sum() == (11 if player == 0 else 0)


@pytest.mark.parametrize("steps", [[-1], [10**6], [10**5000], ["3"], [None], [1.0], [True], [147]])
def test_a_wrong_action_is_refused(steps):
    with pytest.raises(ct.IllegalMoveError) as caught:
        Encoding(STANDARD).decode(ct.view(discarding(), 0), steps)
    assert caught.value.refusal.code == "illegal-action"


def test_steps_past_the_end_and_illegal_moves_are_refused():
    encoding, view = Encoding(STANDARD), ct.view(discarding(), 0)
    steps = encoding.encode(view, view.legal_moves[0])
    with pytest.raises(ct.IllegalMoveError):
        encoding.decode(view, (*steps, steps[-1] + 1))
    with pytest.raises(ct.IllegalMoveError):
        encoding.encode(view, mighty.PASS)


def test_other_rules_players_and_states_are_refused():
    encoding = Encoding(KOREAN)
    with pytest.raises(EncodingError, match="other rules"):
        encoding.mask(ct.view(mighty.new_game(), 0))
    with pytest.raises(EncodingError, match="5 players"):
        encoding.observe(ct.view(daifugo.new_game(players=5), 0))
    with pytest.raises(EncodingError, match="reads a view"):
        encoding.observe(daifugo.new_game())
    with pytest.raises(ct.RuleSetError, match="preset"):
        Encoding("daifugo/korean")


@attrs.frozen(repr=False)
class Shout(ct.Move):
    text: str

    def __str__(self):
        return self.text


@attrs.frozen
class Shouting(daifugo.Rule):
    """Asks for moves of a class of its own."""

    id = "club/shouting"
    words: tuple[str, ...] = ()

    def after_deal(self, game):
        yield ct.Ask.moves(0, "Shout", map(Shout, self.words), then=lambda *_: ())


@pytest.mark.parametrize(
    ("words", "reason"), [(("혁명",), "cannot be encoded"), (("hey", "HEY"), "written alike")]
)
def test_a_move_that_cannot_be_encoded_is_an_error(words, reason):
    rules = Shouting(words)
    with pytest.raises(EncodingError, match=reason):
        Encoding(rules).mask(ct.view(daifugo.new_game(rules), 0))


def test_an_encoding_pickles():
    assert pickle.loads(pickle.dumps(Encoding(KOREAN, 3))).players == 3
