"""Every built-in text is there in all three languages, with the same blanks."""

import ast
import re
import string
import tomllib
from importlib import resources

import pytest

import climbing_tricks as ct
from climbing_tricks._core.engine.game import GAMES, game_named
from climbing_tricks._core.rules.options import options_of
from climbing_tricks._core.values.text import phrases

PACKAGE = resources.files("climbing_tricks")
LOCALES = sorted(file.name for file in (PACKAGE / "_locale").iterdir())
SCRIPTS = {"ko": "[가-힣]", "ja": "[ぁ-ヿ一-鿿]"}
FIXED_PARTICLE = (
    r"\}[”’]?(?!\((이|으)\))"
    r"(\(?(이|가|을|를|은|는|과|와|으?로)[ ),.]|(이?나|이?라는|면) )"
)
LOOSE_PARTICLE = r"(?<![}”])(이\(가\)|을\(를\)|은\(는\)|과\(와\)|\((으|이)\))"
AVOIDED = {
    r"(^| )(나면|났습니다|난 사람|날 수)": "패를 다 털다",
    "8 자르기": "하치기리",
    "여당": "주공 팀",
    "헛다리": "헛킬",
    "자살": "자폭",
    "힘없는": "효력 없는",
    "무료": "공약 유지",
    "당신": "the player's name",
    "初手": "初回トリック",
    "クレーム": "全勝宣言",
    "絵札不足": "得点札",
    "無料": "契約据え置き",
}


def blanks(wording):
    return {(name, kind) for _, name, kind, _ in string.Formatter().parse(wording) if name}


def faults(text):
    """Say what keeps a text from being complete."""
    for lang in ct.LANGUAGES:
        wording = getattr(text, lang)
        if not wording:
            yield f"no {lang}"
            continue
        if blanks(wording) != blanks(text.en):
            yield f"other blanks in {lang}"
        words = re.sub(r"\{.*?\}", "", wording)
        if lang != "en" and re.search("[a-z]{4}", words) and not re.search(SCRIPTS[lang], words):
            yield f"{lang} is not translated"
        if lang != "ko" and re.search(SCRIPTS["ko"], words):
            yield f"Korean in {lang}"
        if lang == "ko" and re.search(FIXED_PARTICLE, wording):
            yield "a Korean particle that cannot fit every value"
        if lang == "ko" and re.search(LOOSE_PARTICLE, wording):
            yield "both forms of a particle, but no blank before them"
        for word, better in AVOIDED.items():
            if re.search(word, words):
                yield f"{word}, where the glossary has {better}"


def all_faults(texts):
    assert texts
    return {name: found for name, text in texts.items() if (found := list(faults(text)))}


def test_the_check_notices_each_fault():
    assert list(faults(ct.Text("{a} passes", "{b}이 패스"))) == [
        "other blanks in ko",
        "a Korean particle that cannot fit every value",
        "no ja",
    ]
    assert list(faults(ct.Text("pass", "pass", "パ스"))) == ["ko is not translated", "Korean in ja"]
    assert list(faults(ct.Text("a", "여당이(가)", "あ"))) == [
        "both forms of a particle, but no blank before them",
        "여당, where the glossary has 주공 팀",
    ]


@pytest.mark.parametrize("name", [name for name in LOCALES if not name.startswith("spellings")])
def test_a_locale_file_is_complete(name):
    entries = tomllib.loads((PACKAGE / "_locale" / name).read_text(encoding="utf-8"))
    found = all_faults({key: ct.Text(**entry) for key, entry in entries.items()})
    citing = [key for key in entries if key.endswith(" source")]  # a Korean guide, by its title
    assert found == {key: ["Korean in en"] for key in citing if name == "presets.toml"}


def texts_of(rule):
    """Yield a rule's option labels, and the texts that its class and its module keep."""
    yield from ((option.name, option.label) for option in options_of(rule))
    for owner in (*rule.__mro__, __import__(rule.__module__, fromlist=["_"])):
        yield from ((name, v) for name, v in vars(owner).items() if isinstance(v, ct.Text))


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_complete(game):
    texts = {}
    for rule in game_named(game).rules:
        texts |= {f"{rule.id} {name}": text for name, text in texts_of(rule)}
        texts |= {f"{rule.id} title": rule.title, f"{rule.id} summary": rule.summary}
    assert all_faults(texts) == {}


def texts_in(source):
    """Yield the texts that a file writes out, also inside functions."""
    for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
        is_text = isinstance(node, ast.Call) and ast.unparse(node.func) == "ct.Text"
        if is_text and [*map(type, node.args)] == [ast.Constant] * 3:
            yield f"{source.name}:{node.lineno}", ct.Text(*[arg.value for arg in node.args])


def test_every_text_that_a_rule_writes_out_is_complete():
    sources = [*PACKAGE.glob("*/rules/*.py"), *PACKAGE.glob("*/rare/*.py")]
    assert all_faults({name: text for source in sources for name, text in texts_in(source)}) == {}


def test_the_translated_notes_of_presets_are_of_todays_english():
    for key, text in phrases("presets").items():
        id, field = key.split()
        assert text.en == getattr(ct.preset_info(id), field)


def test_every_preset_has_a_title():
    titles = {id: ct.preset_info(id).title for id in ct.presets()}
    # A title may be a proper name, which stays in Latin letters.
    assert [id for id, title in titles.items() if not (title.en and title.ko and title.ja)] == []


def choices_of(schema):
    if schema["type"] == "choice":
        yield from (choice for choice in schema["choices"] if isinstance(choice, str))
    for inner in schema.get("items", [schema["item"]] if "item" in schema else []):
        yield from choices_of(inner)


def test_every_choice_of_an_option_has_words_and_no_words_are_left_over():
    choices = {
        f"{rule['id']}={choice}"
        for game in GAMES
        for rule in ct.catalogue(game)
        for schema in rule["options"].values()
        for choice in choices_of(schema)
        if not choice.isdigit() or f"{rule['id']}={choice}" in phrases("values")
    }
    assert choices == set(phrases("values"))


def test_every_phrase_that_the_code_names_exists():
    areas = "|".join(name.removesuffix(".toml") for name in LOCALES)
    named = {
        key
        for source in PACKAGE.rglob("*.py")
        for key in re.findall(
            rf'(?:phrase|refusal|error|finish)\(\s*"({areas})\.([a-z-]+)"',
            source.read_text(encoding="utf-8"),
        )
    }
    assert ("core", "not-your-turn") in named
    assert [(area, name) for area, name in named if name not in phrases(area)] == []


@pytest.mark.parametrize(
    ("area", "lang", "word"),
    [("mighty", "ko", "기루다"), ("mighty", "ko", "주공"), ("daifugo", "ja", "都落ち")],
)
def test_the_words_are_the_players_own(area, lang, word):
    assert any(word in rule["title"] + rule["summary"] for rule in ct.catalogue(area, lang=lang))
