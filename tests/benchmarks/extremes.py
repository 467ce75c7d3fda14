"""The slowest call of each kind at hostile tables, against a budget of 0.1 s and 100 MB.

    python tests/benchmarks/extremes.py [WORD ...]

Each table whose name has one of the words is played in a process of its own, under caps on memory
and CPU time, and with every cache cold. Times are CPU time. A busy machine inflates even that, so
a table that is over budget gets up to three runs, and each call its best. If one is still over
budget, the exit status is 1.
Rubbish as large as a file may be has a second to be refused in, since all of it must be parsed.
"""

import contextlib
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
from climbing_tricks.daifugo import rare
from climbing_tricks.testing import daifugo_position

SECONDS, MEGABYTES = 0.1, 100
SECONDS_FOR_A_FULL_FILE = 1
CAPS = {resource.RLIMIT_AS: 1 << 30, resource.RLIMIT_CPU: 60}
CALLS = ("legal_moves", "apply", "view", "parse_move", "loads", "default_move", "bot")
MOST_MOVES = 40
RUNS = 3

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


def taxed_for_long(defences, **options):
    """Return a game of two, in which the tax has risen with each defence of the title."""
    rules = MIXED | daifugo.Tax(returns="weakest", joker="optional", **options) | rare.RisingTax()
    text = ct.write_game(daifugo.new_game(rules, players=2, seed=1, standings=[0, 1]))
    return ct.read_game(text.replace("Hand", f"Memory rising-tax: [0, {defences}]\nHand", 1))


def barred():
    """Return a game in which a big hand must answer a long run without some ranks."""
    rules = (
        JOKERS
        | daifugo.Sequences(same_suit=False, overlap=True)
        | rare.NoCourtCards(in_sequences=True)
    )
    run = ct.CardSet("3S 4S 5S 6S 7S 8S 9S TS")
    leader = run | ct.CardSet("2C")
    return ct.apply(
        daifugo_position(rules, [leader, ct.ALL_CARDS - leader]), daifugo.Play(run, "sequence")
    )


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
    "ranks barred, 45 cards": barred,
    "six to give": partial(six_to_give, ct.Rank.SEVEN),
    "six ranks to bomb": partial(six_to_give, ct.Rank.QUEEN),
    "tax between two": partial(taxed, 2, returns="weakest"),
    "tax among six": partial(taxed, 6, returns="weakest", sizes="growing"),
    "tax of 14 cards": partial(taxed_for_long, 12, timing="simultaneous"),
    "tax of 24 cards": partial(taxed_for_long, 22),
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


def drag_out(state):
    """Return the save of a whole game of Daifugō, in which everybody passes when they can."""
    passes = 0
    while moves := ct.legal_moves(state):
        is_passing = daifugo.PASS in moves and (passes < 19 or len(moves) == 1)
        passes = passes + 1 if is_passing else 0
        state = ct.apply(state, daifugo.PASS if is_passing else moves[0])
    return ct.dumps(state)


def padded(**fields):
    save = json.loads(ct.dumps(dealt(ct.preset("daifugo/korean"))))
    return json.dumps(save | fields, separators=(",", ":"))


def toml(text):
    return 'preset = "daifugo/korean"\n' + text


LONG_GAMES = {
    "whole game, 12 who pass leads": lambda: drag_out(dealt(ct.preset("daifugo/uecda"), 12)),
    "whole game, mixed suits": lambda: drag_out(TABLES["mixed suits, 53 cards"]()),
    "whole game, one suit": lambda: drag_out(TABLES["one suit, 53 cards"]()),
}
# Each is rubbish that only just fits the limit on a file's size.
FULL_FILES = {
    "full save, draws": lambda: padded(draws=[[0]] * 240_000),
    "full save, rules": lambda: padded(rules={f"k{n}": {} for n in range(80_000)}),
    "full save, objects": lambda: padded(moves=[{}] * 330_000),
    "full save, one move": lambda: padded(moves=["3S " * 330_000]),
    "full rule file, tables": lambda: toml("".join(f"[rules.k{n}]\n" for n in range(7000))),
    "full rule file, a list": lambda: toml(f"[rules.points]\nby_place = [{'0,' * 49_000}]"),
}


def read(text, is_rubbish):
    """Return how long a save or a rule file takes to read or to refuse."""
    began = process_time()
    with contextlib.suppress(*[ct.RecordError, ct.RuleSetError] * is_rubbish):
        (ct.loads if text.startswith("{") else ct.RuleSet.from_toml)(text)
    return {"loads": process_time() - began}


def child(name):
    for limit, most in CAPS.items():
        resource.setrlimit(limit, (most, most))
    subject = (TABLES | LONG_GAMES | FULL_FILES)[name]()
    ct.loads(ct.dumps(dealt(ct.preset("daifugo/korean"), 4)))  # imports what saves need
    gc.collect()
    gc.freeze()  # or one call would pay for a sweep of everything that was imported
    worst = play(subject) if name in TABLES else read(subject, name in FULL_FILES)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(json.dumps([worst, peak / (1 << (20 if sys.platform == "darwin" else 10))]))


def measure(name):
    """Return a table's times, its peak of memory, and whether they are over budget."""
    budget, best = SECONDS_FOR_A_FULL_FILE if name in FULL_FILES else SECONDS, {}
    for _ in range(RUNS):
        command = [sys.executable, __file__, "--table", name]
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        worst, peak = json.loads(done.stdout)
        best = {call: min(seconds, best.get(call, seconds)) for call, seconds in worst.items()}
        if max(best.values()) <= budget:
            break
    return best, peak, max(best.values()) > budget or peak > MEGABYTES


def main(words):
    print(f"{'ms, compiled' if ct.COMPILED else 'ms, pure':30}", *CALLS, "MB", sep="  ")
    is_over = False
    for name in TABLES | LONG_GAMES | FULL_FILES:
        if words and not any(word in name for word in words):
            continue
        try:
            worst, peak, late = measure(name)
        except subprocess.CalledProcessError as error:
            print(f"{name:30}  stopped: {error.stderr.splitlines()[-1:] or error.returncode}")
            is_over = True
            continue
        figures = [f"{1000 * worst[c]:{len(c)}.0f}" if c in worst else " " * len(c) for c in CALLS]
        print(f"{name:30}", *figures, f"{peak:2.0f}", "over budget" * late, sep="  ", flush=True)
        is_over |= late
    return is_over


if __name__ == "__main__":
    sys.exit(child(sys.argv[2]) if sys.argv[1:2] == ["--table"] else main(sys.argv[1:]))
