"""help() says what fields and options mean."""

import importlib
import pydoc
import subprocess
import sys

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._core import field_docs


def help_for(thing):
    return " ".join(pydoc.plain(pydoc.render_doc(thing)).replace("|", "").split())


@pytest.mark.parametrize(
    ("thing", "words"),
    [
        (ct.Match, "games_played How many games the totals cover."),
        (ct.Match((0, 0)), "totals Each player's total score so far"),
        (ct.Card, "rank The card's rank; ``None`` for a joker."),  # in a compiled module
        (ct.IllegalMoveError, "refusal The reason, with its code and rule."),
        (mighty.View, "discard The cards that the declarer buried."),
        (mighty.View, "hand_sizes How many cards each player holds."),
        (daifugo.Cancel, "kinds The class of effect that is meant"),  # from a private base
        (daifugo.Rule, "requires The ids of rules that must be in the set too."),
        (daifugo.EightCut, "ranks Ranks that trigger the rule."),
        (daifugo.Revolution, "How long the revolution lasts. - 'game': until the end of the game"),
        (daifugo.IllegalFinish, "- 'spade-three': the lone ♠3"),
    ],
)
def test_help_shows_what_a_field_means(thing, words):
    assert words in help_for(thing if isinstance(thing, type) else type(thing))
    assert words in " ".join(thing.__doc__.split())


@pytest.mark.parametrize("name", ["", ".daifugo", ".daifugo.rare", ".mighty", ".bots"])
def test_every_public_field_is_listed_once_and_no_private_one(name):
    module = importlib.import_module(f"climbing_tricks{name}")
    values = [getattr(module, item) for item in module.__all__]
    for cls in [value for value in values if isinstance(value, type) and attrs.has(value)]:
        if issubclass(cls, ct.Rule) and not hasattr(cls, "id"):
            continue  # the options of a base are described by its docstring
        for field in attrs.fields(cls):
            listed = cls.__doc__.count(f"\n    {field.name}\n")
            assert listed == (not field.name.startswith("_")), f"{cls.__name__}.{field.name}"


def test_the_options_stay_out_of_what_players_read():
    assert "Options:" in mighty.FewPoints.__doc__
    [entry] = ct.catalogue("mighty", name="few-points")
    assert entry["summary"].endswith("qualifies for a misdeal.")
    assert entry["example"].endswith("qualifies too.")


def test_a_subclass_keeps_its_own_docstring():
    @attrs.frozen
    class SixCut(daifugo.EightCut):
        """Sixes cut."""

        id = "club/six-cut"

    assert SixCut.__doc__ == str(SixCut.summary) == "Sixes cut."


def test_help_works_without_the_source(monkeypatch):
    monkeypatch.setitem(field_docs.HOMES, ct.Match, "climbing_tricks.frozen_away")
    assert ct.Match.__doc__.startswith("Where a match")
    assert "Attributes" not in ct.Match.__doc__


def test_no_source_is_read_until_help_is_asked_for():
    program = (
        "import sys, climbing_tricks as ct; ct.catalogue('mighty'); ct.json_schema();"
        f" assert {field_docs.__name__!r} not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
