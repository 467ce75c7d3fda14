"""What every example must do. The files beside this one test what each is about."""

import ast
import importlib
from pathlib import Path

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing

FILES = sorted((Path(__file__).parents[2] / "examples" / "house_rules").glob("*.py"))
each_example = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def rule_in(path):
    module = importlib.import_module(f"examples.house_rules.{path.stem}")
    return getattr(module, path.stem.title().replace("_", ""))()


@pytest.mark.slow
@each_example
def test_it_passes_the_checker(path):
    testing.check_rule(rule_in(path), matches=3)


@each_example
def test_it_is_short_and_uses_public_names_only(path):
    source = path.read_text(encoding="utf-8")
    assert len(source.splitlines()) <= 42
    public = {"ct": ct.__all__, "daifugo": daifugo.__all__, "mighty": mighty.__all__}
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            assert "climbing_tricks." not in ast.unparse(node)
        elif isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value)
            assert node.attr in public.get(owner, [node.attr])
            assert owner == "self" or not node.attr.startswith("_")


@pytest.mark.slow
@pytest.mark.parametrize(("preset", "count"), [("daifugo/korean-full", 9), ("mighty/standard", 5)])
def test_a_games_examples_all_work_together(preset, count):
    rules = ct.preset(preset)
    examples = [rule for rule in map(rule_in, FILES) if rule.game == rules.game]
    assert len(examples) == count
    for rule in examples:
        rules |= rule
    testing.check_rule(rules, matches=3)
    assert ct.RuleSet.from_dict(rules.to_dict(), custom=map(type, examples)) == rules
