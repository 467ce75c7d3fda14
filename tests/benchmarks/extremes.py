"""The slowest call of each kind at hostile tables, against a budget of 0.1 s and 100 MB.

    python tests/benchmarks/extremes.py [WORD ...]

Each table whose name has one of the words is played in a process of its own, under caps on memory
and CPU time, and with every cache cold. Times are CPU time. It exits 1 if a call is over budget.
"""

import gc
import json
import random
import resource
import subprocess
import sys
from functools import partial
from time import process_time

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from climbing_tricks.testing import daifugo_position

SECONDS, MEGABYTES = 0.1, 100
CAPS = {resource.RLIMIT_AS: 1 << 30, resource.RLIMIT_CPU: 60}
CALLS = ("legal_moves", "apply", "view", "parse_move", "loads", "default_move", "bot")
MOST_MOVES = 40

JOKERS = daifugo.Jokers(2)
MIXED = JOKERS | daifugo.Sequences(same_suit=False, past_the_ends="both")
ONE_SUIT = JOKERS | daifugo.Sequences(past_the_ends="both")
JUDGES = (
    daifugo.OpeningCard(must_play=True)
    | daifugo.IllegalFinish(on={"joker", "eight", "jack"}, penalty="refuse")
    | daifugo.SuitLock(joker_starts=True)
    | daifugo.NumberLock(in_sequences=True)
    | daifugo.EqualPlay(then="must-match")
)
TRANSFERS = daifugo.SevenPass() | daifugo.TenDiscard() | daifugo.QueenBomber()


def extremes_of(option):
    """Return the values of an option, from the catalogue, that may cost the most."""
    if option["type"] == "set":
        return [option["item"]["choices"]] if "choices" in option["item"] else []
    if option["type"] == "bool":
        return [False, True]
    return option.get("choices") or [option[end] for end in ("min", "max") if end in option]


def piled_up(game, seed, first=None):
    """Return as many of a game's rules as go together, with each option at one of its ends."""
    rng = random.Random(seed)
    data = first.to_dict()["rules"] if first else {}
    seats = {2} if first else None

    def accept(more):
        try:
            rules = ct.RuleSet.from_dict({"game": game, "rules": more})
        except ct.ClimbingTricksError:
            return False
        return not seats or seats & {*rules.player_counts}

    entries = [entry for entry in ct.catalogue(game) if entry["id"] not in data]
    rng.shuffle(entries)
    for entry in entries:
        options = {
            name: rng.choice(ends)
            for name, option in entry["options"].items()
            if (ends := extremes_of(option))
        }
        for tried in (options, {}):
            if accept(data | {entry["id"]: tried}):
                data[entry["id"]] = tried
                break
    return ct.RuleSet.from_dict({"game": game, "rules": data})


def dealt(rules, players=None):
    game = daifugo if rules.game == "daifugo" else mighty
    return game.new_game(rules, players=players or rules.player_counts[0], seed=1)


def holding(rules, count):
    """Return a game in which the leader has so many cards, both jokers among them."""
    cards = [*ct.ALL_CARDS.naturals]
    random.Random(count).shuffle(cards)
    return daifugo_position(rules, [[*cards[: count - 2], *ct.JOKERS], cards[count - 2 :]])


def taxed(players, **options):
    rules = MIXED | daifugo.Tax(**options)
    return daifugo.new_game(rules, players=players, seed=1, standings=range(players))


def six_to_give(rank):
    state = holding(MIXED | TRANSFERS, 53)
    return ct.apply(state, daifugo.Play(state.hands[0] & (rank.cards | ct.JOKERS)))


def mighty_at_most(seed):
    rules = piled_up("mighty", seed)
    return dealt(rules, random.Random(seed).choice(rules.player_counts))


TABLES = {
    "mixed suits, dealt to two": partial(dealt, MIXED | JUDGES),
    "mixed suits, dealt to four": partial(dealt, MIXED | JUDGES, 4),
    "mixed suits, 40 cards": partial(holding, MIXED | JUDGES, 40),
    "mixed suits, 53 cards": partial(holding, MIXED | JUDGES, 53),
    "one suit, dealt to two": partial(dealt, ONE_SUIT | daifugo.Emperor() | JUDGES),
    "one suit, 40 cards": partial(holding, ONE_SUIT | daifugo.Emperor() | JUDGES, 40),
    "one suit, 53 cards": partial(holding, ONE_SUIT | daifugo.Emperor() | JUDGES, 53),
    "six to give": partial(six_to_give, ct.Rank.SEVEN),
    "six ranks to bomb": partial(six_to_give, ct.Rank.QUEEN),
    "tax between two": partial(taxed, 2, returns="weakest"),
    "tax among six": partial(taxed, 6, returns="weakest", sizes="growing"),
    **{
        f"every rule, dealt to two, {n}": lambda n=n, first=first: dealt(
            piled_up("daifugo", n, first)
        )
        for n, first in enumerate([MIXED, ONE_SUIT] * 2)
    },
    **{f"every rule of Mighty, {n}": partial(mighty_at_most, n) for n in range(6)},
}


def play(state):
    """Play some moves, and return the longest that each kind of call took."""
    worst, rng, bot = dict.fromkeys(CALLS, 0.0), random.Random(0), bots.HeuristicBot(seed=0)

    def timed(name, function, *args):
        began = process_time()
        try:
            return function(*args)
        except (ct.NotationError, ct.IllegalMoveError):  # a refusal must be as quick
            return None
        finally:
            worst[name] = max(worst[name], process_time() - began)

    while not state.is_over and state.move_number < MOST_MOVES:
        moves = timed("legal_moves", ct.legal_moves, state)
        view = timed("view", ct.view, state, state.turn)
        timed("default_move", ct.default_move, view)
        liked, other = timed("bot", bot.choose, view), rng.choice(moves)
        ranks = " ".join(str(card.rank or card) for card in other.cards)
        for text in (str(other), ranks, str(view.hand)):
            if (typed := timed("parse_move", ct.parse_move, state, text)) is not None:
                timed("apply", ct.apply, state, typed)
        state = timed("apply", ct.apply, state, rng.choice([liked, liked, other]))
    timed("loads", ct.loads, ct.dumps(state))
    return worst


def child(name):
    for limit, most in CAPS.items():
        resource.setrlimit(limit, (most, most))
    state = TABLES[name]()
    ct.loads(ct.dumps(dealt(ct.preset("daifugo/korean"), 4)))  # imports what saves need
    gc.collect()
    gc.freeze()  # or one call would pay for a sweep of everything that was imported
    worst = play(state)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(json.dumps([worst, peak / (1 << (20 if sys.platform == "darwin" else 10))]))


def main(words):
    print(f"{'ms, compiled' if ct.COMPILED else 'ms, pure':30}", *CALLS, "MB", sep="  ")
    is_over = False
    for name in TABLES:
        if words and not any(word in name for word in words):
            continue
        command = [sys.executable, __file__, "--table", name]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            print(f"{name:30}  stopped: {done.stderr.splitlines()[-1:] or done.returncode}")
            is_over = True
            continue
        worst, peak = json.loads(done.stdout)
        figures = [f"{1000 * worst[call]:{len(call)}.0f}" for call in CALLS]
        late = max(worst.values()) > SECONDS or peak > MEGABYTES
        print(f"{name:30}", *figures, f"{peak:2.0f}", "over budget" * late, sep="  ", flush=True)
        is_over |= late
    return is_over


if __name__ == "__main__":
    sys.exit(child(sys.argv[2]) if sys.argv[1:2] == ["--table"] else main(sys.argv[1:]))
