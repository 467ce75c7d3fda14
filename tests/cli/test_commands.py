"""The commands that ask nothing, and every command's errors."""

import json
import re
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from tests.cli.matches import FILE, NEW, keep, kept

HOUSE = 'preset = "daifugo/korean"\nremove = ["reseat"]\n[rules.eight-cut]\n'
HOUSE += "[rules.jokers]\ncount = 1\n"


@pytest.mark.parametrize(
    ("lang", "ending"), [("en", "The match is won by"), ("ko", "최종 승자"), ("ja", "優勝")]
)
def test_the_demo_finishes_a_match_of_each_game(run, lang, ending):
    status, out, err = run(f"demo --lang {lang}")
    assert (status, err, out.count(ending)) == (0, "", 2)
    assert len(out.splitlines()) < 250


def test_a_closed_output_is_no_error(run, monkeypatch):
    monkeypatch.setattr("sys.stdout", None)
    assert run("rules") == (0, "", "")
    monkeypatch.undo()


def test_the_language_follows_the_locale(run, monkeypatch):
    monkeypatch.setenv("LANG", "ko_KR.UTF-8")
    assert "프리셋" in run("rules").out
    assert "プリセット" in run("--lang ja rules list").out


def test_the_presets_are_listed_and_described(run):
    assert re.findall(r"^  (\S+/\S+)", run("rules").out, re.MULTILINE) == list(ct.presets())
    assert "daifugo/" not in run("rules list mighty").out
    out = run("rules describe mighty --lang ko").out
    assert out.startswith(ct.preset("mighty/standard").describe("ko"))
    assert "마이티 규칙 완벽 정리" in out
    assert "guide" not in out  # the source is translated too
    assert ct.preset_info("mighty/standard").source in run("rules describe mighty").out


def test_a_rule_file_is_checked_compared_and_played(run):
    Path("house.toml").write_text(HOUSE, encoding="utf-16")
    rules = ct.RuleSet.from_toml(HOUSE)
    Path("house.json").write_text(json.dumps(rules.to_dict()))
    assert "house.toml is valid" in run("rules check house.toml").out
    assert run("rules compare house.toml house.json").out == "The rules are the same\n"
    assert run("rules compare daifugo house.toml").out.splitlines() == [
        "Only in daifugo",
        f"  reseat  {daifugo.Reseat.title}",
        "Only in house.toml",
        f"  eight-cut  {daifugo.EightCut.title}",
        "Other options (daifugo → house.toml)",
        "  jokers  Jokers",
        "    Number of jokers: 2 → 1",
    ]
    run(f"play house.toml --players 3 {NEW}")
    assert (kept().rules, len(kept().hands)) == (rules, 3)


@pytest.mark.parametrize("game", ["daifugo", "mighty"])
def test_the_catalogue_is_in_the_form_of_a_rule_file(run, game):
    tables = run(f"rules catalogue {game}").out.strip().split("\n\n")
    usual = {rule.id: rule for rule in ct.preset(ct.presets(game)[0])}
    assert len(tables) == len(ct.catalogue(game))
    for table in tables:
        if (id := re.search(r"\[rules\.(.*?)\]", table)[1]) in usual:
            rules = ct.RuleSet.from_toml(f'preset = "{ct.presets(game)[0]}"\n{table}')
            assert rules[id] == type(usual[id])()


def test_the_catalogue_finds_rules_by_any_name(run):
    out = run("rules catalogue daifugo ４切り bankruptcy --lang ko").out
    assert re.findall("# == (.*) ==", out) == ["자르기와 받아치기", "나기와 순위"]
    assert "야기리" in out
    assert "八切り" not in out
    rules = ct.RuleSet.from_toml(f'game = "daifugo"\n{out}')
    assert rules == daifugo.EightCut(ranks={"4"}) | daifugo.MiyakoOchi()
    assert "Did you mean 'bankruptcy'" in run("rules catalogue daifugo bankrupcy").err


def test_a_replay_shows_only_the_hands_that_are_asked_for(run):
    hands = [str(hand.label) for hand in keep(daifugo.new_game(seed=1)).hands]

    def shown(options):
        out = run(f"replay {FILE} {options}").out
        return [player for player, hand in enumerate(hands) if hand in out]

    assert (shown(""), shown("--player 2"), shown("--reveal")) == ([], [2], [0, 1, 2, 3])


def test_a_revealing_replay_shows_the_kitty(run):
    kitty = keep(mighty.new_game(seed=1)).zones["kitty"]
    row = next(row for row in run(f"replay {FILE} --reveal").out.splitlines() if "kitty" in row)
    assert ct.CardSet(row.split("kitty")[1]) == kitty
    assert not any(str(card.label) in run(f"replay {FILE}").out for card in kitty)


def test_a_replay_tells_every_move_of_a_match(run):
    run("play --seed 1 --games 2", *["auto", ""] * 100)
    out = run("replay").out
    [path] = Path("state/climbing-tricks").iterdir()
    games = map(ct.loads, path.read_text().splitlines())
    moves = [str(m.label) for game in games for m in game.moves if not isinstance(m, ct.Choice)]
    assert re.findall(r"(?:^  |· )Player \d: (.*?)(?= ·|$)", out, re.MULTILINE) == moves


def test_the_arena_reports_the_librarys_figures_with_any_number_of_jobs(run):
    makers = {"heuristic": bots.HeuristicBot, "random": bots.RandomBot}
    report = bots.arena(ct.preset("daifugo/korean"), makers, deals=3)
    alone = run("arena --deals 3")
    assert re.search(rf"heuristic +{report.scores['heuristic'].mean:.3f}  ± ", alone.out)
    assert alone.err == ""
    assert run("arena --deals 3 --jobs 2") == alone


def test_the_arena_fails_if_a_bot_does(run, monkeypatch):
    monkeypatch.setattr(bots.RandomBot, "choose", lambda *_: 1 / 0)
    status, _, err = run("arena --deals 2")
    assert status == 1
    assert "random bot raised ZeroDivisionError" in err


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("dance", 2, "invalid choice"),
        ("demo --lang fr", 2, "--lang"),
        ("demo mighty \x1b[2J", 2, "unrecognized"),
        ("play --games 0", 2, "from 1 to"),
        ("play --players 13", 1, "not 13"),
        ("play daifugo/koreen", 1, "Did you mean 'daifugo/korean'"),
        ("play nowhere.toml", 1, "nowhere.toml: No such file"),
        ("play --save no/folder", 1, "no/folder: No such file"),
        ("play --resume", 1, "no saved match"),
        ("play --resume junk", 1, "junk: "),
        (f"play --resume {FILE} --players 3", 2, "keeps its rules"),
        (f"play mighty --resume {FILE}", 1, "a match of daifugo"),
        ("rules check typo.toml", 1, "Did you mean 'eight-cut'"),
        ("rules check junk", 1, "junk: "),
        ("rules check .", 1, ".: "),
        ("rules compare daifugo mighty", 1, "cannot be compared"),
        ("replay typo.toml", 1, "Line 1: A written game begins with its rules"),
        (f"replay {FILE} --player 9", 1, "9"),
        ("arena --players 2 --bots random random search", 1, "3 bots cannot share 2"),
    ],
)
def test_bad_input_gives_one_line(run, command, status, cause):
    keep(daifugo.new_game(seed=1))
    Path("junk").write_bytes(b"\x1b[2J\x80\n\n")
    Path("typo.toml").write_text(HOUSE.replace("eight-cut", "eight-cat"))
    result = run(command)
    assert (result.status, result.out) == (status, "")
    assert cause in result.err
    assert result.err.removesuffix("\n").isprintable()
