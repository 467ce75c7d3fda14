"""Rules as a user's module writes them, in source text so that older Pythons can skip them."""

import sys
import textwrap
import types
import typing

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import Rank, daifugo

HEAD = """
import typing
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import Rank, daifugo

if TYPE_CHECKING:
    import typing as t
    from collections.abc import Iterator
    from climbing_tricks import Text
    from climbing_tricks.daifugo import PlayContext
"""
FUTURE = "from __future__ import annotations\n"


def since(minor):
    return pytest.mark.skipif(sys.version_info < (3, minor), reason=f"needs Python 3.{minor}")


@pytest.fixture
def define(monkeypatch):
    def define(body, above="", first=""):
        module = types.ModuleType("my_club")
        monkeypatch.setitem(sys.modules, "my_club", module)
        rule = "@attrs.frozen\nclass Mine(daifugo.Rule):\n    id = 'my-club/mine'\n"
        source = f"{first}{HEAD}\n{above}\n{rule}{textwrap.indent(textwrap.dedent(body), '    ')}"
        exec(source, vars(module))
        return module.Mine

    return define


either_way = pytest.mark.parametrize("first", ["", FUTURE], ids=["evaluated", "quoted"])
lazily = pytest.mark.parametrize(
    "first", [pytest.param("", marks=since(14)), FUTURE], ids=["deferred", "quoted"]
)


def options(rule):
    return ct.catalogue("daifugo", custom=[rule])[-1]["options"]


@lazily
def test_annotations_may_name_what_only_type_checkers_import(define, first):
    body = """
        title: ClassVar[Text] = ct.Text("Six cut")
        _spare: ClassVar[daifugo.NotThere[Text] | None] = None
        priority: t.ClassVar[int] = 1
        rank: Rank = Rank.SIX

        def after_play(self, play: PlayContext) -> Iterator[daifugo.NotThere]:
            yield daifugo.ClearTable()
    """
    rule = define(body, first=first)(rank="7")
    assert rule.rank is Rank.SEVEN
    state = daifugo.new_game(rule, seed=1)
    state = ct.apply(state, ct.legal_moves(state)[0])
    assert any(event.rule == rule.id for event in ct.events(state, None))


@lazily
def test_such_a_hook_still_needs_the_right_parameters(define, first):
    with pytest.raises(ct.RuleError, match="must define its hook as after_play"):
        define("def after_play(self, a: PlayContext, b: Text) -> Iterator[int]: ...", first=first)


@lazily
@pytest.mark.parametrize("hint", ["Text", "tuple[Text, ...]", "Text | None", "ct.NotThere"])
def test_an_option_needs_its_type_at_run_time(define, first, hint):
    with pytest.raises(ct.RuleError, match=r"has an option of unknown type.*(Text|NotThere)"):
        define(f"words: {hint} = ()", first=first)()


@since(12)
@either_way
@pytest.mark.parametrize(
    ("aliases", "hint", "meaning", "default"),
    [
        ("type A = Literal['a', 'b']", "A", "Literal['a', 'b']", "a"),
        ("type A = B; type B = Rank", "A", "Rank", "8"),
        ("type A = Rank", "frozenset[A]", "frozenset[Rank]", ["8"]),
        ("type A = Rank", "A | None", "Rank | None", "none"),
        ("type A = int | None", "A", "int | None", None),
        ("type A = int | None", "A | None", "int | None", 3),
        ("type A = str", "typing.Optional[A]", "str | None", "none"),
        ("type A = None", "int | A", "int | None", None),
        ("type A = Literal['a']", "Literal[A, 'b']", "Literal['a', 'b']", "b"),
        ("type A = Annotated[int, 'count']", "A", "int", 1),
        ("type A = tuple['Rank', ...]", "A", "tuple[Rank, ...]", ["8"]),
        ("type A[T] = T", "A[bool]", "bool", True),
        ("type A[T] = T | None", "A[A[Rank]]", "Rank | None", "8"),
        ("type A[T, U] = tuple[U, T]", "A[int, bool]", "tuple[bool, int]", [True, 2]),
        ("type A[T] = B[T, T]; type B[T, U] = tuple[T, U]", "A[int]", "tuple[int, int]", [1, 2]),
        ("type A[*Ts] = tuple[int, *Ts]", "A[bool, str]", "tuple[int, bool, str]", [1, True, ""]),
        pytest.param(
            "type A[T = int] = tuple[T, ...]", "A", "tuple[int, ...]", [], marks=since(13)
        ),
    ],
)
def test_an_alias_is_the_type_that_it_stands_for(define, first, aliases, hint, meaning, default):
    plain = define(f"x: {meaning} = {default!r}")
    aliased = define(f"x: {hint} = {default!r}", aliases, first)
    assert options(aliased) == options(plain)
    assert aliased().x == plain().x
    assert aliased().describe("ko") == plain().describe("ko")
    with pytest.raises(ct.RuleSetError, match="Option 'x' of rule 'my-club/mine' must be"):
        aliased(x=1.5)


@since(12)
@either_way
def test_an_alias_may_stand_in_the_class(define, first):
    rule = define("type Mode = Literal['a', 'b']\nmode: Mode = 'a'", first=first)
    assert rule(mode="B").mode == "b"


@since(12)
@pytest.mark.parametrize(
    ("alias", "fault"),
    [
        ("type A = tuple[A, ...]", "a rule file cannot hold"),
        ("type A = list[int]", "a rule file cannot hold"),
        ("type A[T] = tuple[T, ...]", "a rule file cannot hold"),
        ("type A = Text", "unknown type: name 'Text'"),
    ],
)
def test_an_unusable_alias_is_the_rules_fault(define, alias, fault):
    with pytest.raises(ct.RuleError, match=fault):
        define("x: A = ()", alias)()


@since(12)
@pytest.mark.parametrize("hint", ["Ranks", "Many[Rank]", "tuple[One, ...]"])
def test_match_memory_may_have_an_alias_for_its_type(define, hint):
    body = f"""
        memory = ct.Memory[{hint}]((), lasts="match", public=True)

        def after_play(self, play):
            yield ct.Remember(self.memory, (Rank.SIX,))
    """
    rule = define(body, "type One = Rank; type Many[T] = tuple[T, ...]; type Ranks = Many[One]")
    state = daifugo.new_game(rule(), seed=1)
    while not state.is_over:
        state = ct.apply(state, ct.default_move(ct.view(state, state.turn)))
    loaded = ct.loads(ct.dumps(ct.next_game(state)), custom=[rule])
    assert ct.view(loaded, None).facts[rule.id][0] is Rank.SIX


def test_a_forward_reference_is_read_in_the_module_that_it_names(define):
    define("pass", "Text = Literal['a', 'b']")

    @attrs.frozen
    class Moved(daifugo.Rule):
        __module__ = "climbing_tricks"  # where Text is another thing
        id = "my-club/moved"
        mode: typing.ForwardRef("tuple[Text, ...]", module="my_club") = ("a",)

    assert Moved(mode=["B"]).mode == ("b",)
