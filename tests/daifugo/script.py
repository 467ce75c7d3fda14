"""Plays the examples of cases/*.toml.

A case names a `preset` (by default daifugo/basic), further `rules`, rules to `remove`, the previous
game's `standings` and a `seed`. It starts from `hands` (play starts at once, player 0 leading),
from a `deal` named in DEALS, or from a shuffle for so many `players`.

A case about a `rule` must fail without that rule. A case about an `option` has one ending for each
value, under `when`; each must pass with its own value, and fail with every other.

The steps of a `script` are separated by ";" or line ends. A leading number asserts whose turn it
is.

    0: 5S 5H            a move by player 0
    1 may 7H | pass     player 1's whole list of legal moves
    1 can 7H            some of that list; `cannot` is the opposite
    1 gives 2           player 1 hands over that many cards, whichever they are
    1 plays             player 1 makes their first legal move
    1 leads             the table is empty; `follows` says that it is not
    around              everybody passes until the table clears
    next                the next game is dealt
    finish              the game is played to its end
    hand 1 3S 4S        player 1 holds exactly these cards
    event revolted coup the last move caused an event of this kind, naming this rule; or `no-event`
    standings 1 2 0     the final places, best first; FACTS has others
"""

import json
import tomllib
from pathlib import Path

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position

RANKS = "3456789TJQKA2"
BY_RANK = [rank + suit for rank in RANKS for suit in "SHDC"]
DEALS = {
    # Spades, hearts, diamonds and clubs, with the joker in the last hand.
    "by-suit": [" ".join(BY_RANK[suit::4]) + " JK" * (suit == 3) for suit in range(4)],
    # 3S to 6S, 6H to 9H, 9D to QD, and QC to 2C with the joker.
    "by-rank": [" ".join(BY_RANK[13 * i :][:13]) + " JK" * (i == 3) for i in range(4)],
    # Six hands: 3S to 5S, 5H to 7H, 7D to 9D, 9C to JC, QS to AS, and AH to 2C with the joker.
    "six-by-rank": [" ".join([*BY_RANK, "JK"][9 * i :][:9]) for i in range(6)],
    "no-diamond-three": [
        "3S 3H 4S 4H 4D 4C 5S 5H 5D 5C JS JH JD",
        "3C JC QS QH QD QC KS KH KD KC AS AH AD",
    ],
}
FACTS = {
    "standings": lambda state: state.outcome.standings if state.is_over else ["open"],
    "scores": lambda state: state.outcome.scores,
    "classes": lambda state: ct.view(state, None).standings or ["none"],
    "seating": lambda state: state.seating,
    "sizes": lambda state: map(len, state.hands),
    "pile": lambda state: state.zones["pile"] or ["empty"],
    "shown": lambda state: (e.cards for e in ct.events(state, 0) if isinstance(e, ct.CardsShown)),
    "aside": lambda state: [len(state.zones["aside"])],
    "jokers-dealt": lambda state: [sum(len(hand & ct.JOKERS) for hand in state.hands)],
    "match": lambda state: ["over" if state.match.is_over else "open"],
    "order": lambda state: ["reversed" if ct.view(state, None).is_reversed else "normal"],
    "titles": lambda state: (title.render("en") for title in ct.view(state, None).titles),
}


class MismatchError(AssertionError):
    pass


def expect(what, got, wanted):
    if got != wanted:
        raise MismatchError(f"{what}: got {got}, expected {wanted}")


def is_legal(state, text):
    try:
        move = ct.parse_move(state, text)
    except ct.NotationError:
        return False
    listed = move in ct.legal_moves(state)
    assert listed == (ct.why_illegal(state, move) is None)
    return listed


def play(state, text):
    return ct.apply(state, ct.parse_move(state, text))


def finish(state):
    """Play on to the end, shedding as many cards at a time as possible."""
    while not state.is_over:
        state = ct.apply(state, max(ct.legal_moves(state), key=lambda move: len(move.cards)))
    return state


def step(state, line):
    head, _, rest = line.partition(" ")
    if head in FACTS:
        expect(line, " ".join(map(str, FACTS[head](state))).split(), rest.split())
    elif head == "hand":
        player, _, cards = rest.partition(" ")
        expect(line, state.hands[int(player)], ct.CardSet(cards))
    elif head in ("event", "no-event"):
        seen = [f"{event.kind} {event.rule}" for event in ct.events(state, None)]
        expect(f"{line} in {seen}", rest in seen, head == "event")
    elif head == "around":
        while state.table is not None:
            state = play(state, "pass")
    elif head == "next":
        return ct.next_game(state)
    elif head == "finish":
        return finish(state)
    else:
        expect(f"the turn at {line}", state.turn, int(head.rstrip(":")))
        if head.endswith(":"):
            expect(line, is_legal(state, rest), True)
            return play(state, rest)
        if rest == "plays":
            return ct.apply(state, ct.legal_moves(state)[0])
        if rest.startswith("gives "):
            move = ct.legal_moves(state)[0]
            expect(line, f"{str(move).split()[0]}s {len(move.cards)}", rest)
            return ct.apply(state, move)
        check_turn(state, line, *rest.partition(" ")[::2])
    return state


def check_turn(state, line, verb, rest):
    texts = [text.strip() for text in rest.split("|")]
    if verb == "may":
        listed = sorted(sorted(str(move).split()) for move in ct.legal_moves(state))
        expect(line, listed, sorted(sorted(text.split()) for text in texts))
    elif verb in ("can", "cannot"):
        for text in texts:
            expect(f"{line} ({text})", is_legal(state, text), verb == "can")
    else:
        expect(line, state.table is None, {"leads": True, "follows": False}[verb])


def run(state, script):
    for line in script.replace("\n", ";").split(";"):
        if line.strip():
            state = step(state, line.strip())
    return state


def rules_of(case):
    named = [case["rule"]] if "rule" in case else []
    if "option" in case:
        named.append(case["option"].partition(".")[0])
    return ct.RuleSet.from_dict(
        {
            "preset": case.get("preset", "daifugo/basic"),
            "remove": case.get("remove", []),
            "rules": {rule: {} for rule in named} | case.get("rules", {}),
        }
    )


def with_value(case, key):
    """Return the case with its option set to the value that a key of `when` spells."""
    rule, _, name = case["option"].partition(".")
    rules = case.get("rules", {})
    return case | {"rules": rules | {rule: rules.get(rule, {}) | {name: value_of(key)}}}


def value_of(key):
    try:
        return json.loads(key)
    except ValueError:
        return key


def start(case, rules=None):
    rules = rules_of(case) if rules is None else rules
    given = {"standings": case.get("standings"), "seed": case.get("seed", 0)}
    if "hands" in case:
        return daifugo_position(rules, case["hands"], **given)
    hands = DEALS[case["deal"]] if "deal" in case else None
    return daifugo.new_game(rules, hands=hands, players=case.get("players"), **given)


def written_cases():
    for path in sorted(Path(__file__).with_name("cases").glob("*.toml")):
        yield from tomllib.loads(path.read_text(encoding="utf-8"))["case"]
