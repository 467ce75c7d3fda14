import pytest

import climbing_tricks as ct
from climbing_tricks import Card, CardSet, Rank, Suit, Text


def test_the_language_is_chosen_per_call_and_falls_back_to_english():
    text = Text("{suit} it is", ko="{suit}입니다").fill(suit=Suit.HEARTS)
    assert [text.render(lang) for lang in ct.LANGUAGES] == [
        "hearts it is",
        "하트입니다",
        "ハート it is",
    ]


@pytest.mark.parametrize("lang", ["fr", "KO", "code", "", None, ["en"]])
def test_an_unknown_language_is_refused(lang):
    with pytest.raises(ct.ClimbingTricksError, match="use 'en', 'ko' or 'ja'"):
        Text("hello").render(lang)


def test_players_are_called_by_name_or_number():
    text = Text("{player} pays {others:player} {count}").fill(player=0, others=(2, 1), count=1)
    assert text.render(names=["Ann", "Bo", "Cy"]) == "Ann pays Cy, Bo 1"
    assert text.render(names=["Ann"]) == "Ann pays Player 2, Player 1 1"


def test_values_are_shown_in_the_players_words():
    text = Text("{a} / {b} / {c}").fill(
        a=CardSet("JK TS"), b=frozenset({Rank.TWO, Rank.TEN, Rank.THREE}), c=ct.DECLINE
    )
    assert text.render() == "♠10 Joker / 3, 10, 2 / decline"
    assert text.render("ja") == "♠10 ジョーカー / 3・10・2 / 見送る"


def test_names_and_values_are_never_read_as_templates():
    text = Text("{player} said {word}").fill(player=0, word="{player}")
    assert text.render(names=["{word.__class__}"]) == "{word.__class__} said {player}"


@pytest.mark.parametrize("words", ["{unfilled}", "{", "a } b", "{0.__class__}"])
def test_what_is_no_filled_blank_stays_as_written(words):
    assert Text(words).render() == words


def test_filling_makes_a_new_text():
    blank = Text("{a}{b}", code="pair")
    filled = blank.fill(a=1).fill(b=2)
    assert (str(filled), filled.code, filled.params, blank.params) == (
        "12",
        "pair",
        {"a": 1, "b": 2},
        {},
    )


@pytest.mark.parametrize(
    ("value", "particles"),
    [
        ("철수", "가를는와"),
        ("민준", "이을은과"),
        (Card("JK"), "가를는와"),
        (Suit.SPADES, "가를는와"),
        *[(Card(rank + "S"), "이을은과") for rank in "3678T"],
        *[(Card(rank + "S"), "가를는와") for rank in "2459JQKA"],
        ("Kim", "이을은과"),
        ("Jung", "이을은과"),
        ("Mina", "가를는와"),
        ("'사과밥'", "이을은과"),
        ("(민준)", "이을은과"),
        *[(name, "이을은과") for name in ("Jack", "Bob", "Jane", "JANG", "Kyle", "けん", "'JR'")],
        *[(name, "이을은과") for name in ("민준!", "민준^^", "민준 🎉", "민준 (bot)", "봇３")],
        *[(name, "가를는와") for name in ("Peter", "Alice", "James", "さくら", "철수~", "'7S'")],
    ],
)
def test_korean_particles_fit_the_word_before(value, particles):
    for written, wanted in zip(["이(가)", "을(를)", "은(는)", "과(와)"], particles, strict=True):
        sentence = Text("", "{it}" + written + " 끝").fill(it=value).render("ko")
        assert sentence == Text("{it}").fill(it=value).render("ko") + wanted + " 끝"


@pytest.mark.parametrize("name", ["太郎", "Pat", "Ayane", "José", "^^", "ㅋㅋ", ""])
def test_both_particles_stay_where_the_spelling_does_not_tell(name):
    assert Text("", "오늘은 {it}이(가)").fill(it=name).render("ko") == f"오늘은 {name}이(가)"


@pytest.mark.parametrize(
    ("template", "name", "wanted"),
    [
        *[("{it}이(가)", a, b) for a, b in [("나", "내가"), ("저", "제가"), ("너", "네가")]],
        ("{it}이(가)", "하나", "하나가"),
        ("{it}은(는)", "나", "나는"),
        ("“{it}”은(는)", "혁명", "“혁명”은"),
        *[("{it}(으)로", a, a + b) for a, b in [("♠3", "으로"), ("♠7", "로"), ("♠4", "로")]],
        *[("{it}(으)로", a, a + b) for a, b in [("더미", "로"), ("룰", "로"), ("바닥", "으로")]],
        *[("{it}(이)라는", a, a + b) for a, b in [("룰", "이라는"), ("더미", "라는")]],
    ],
)
def test_pronouns_and_further_particles(template, name, wanted):
    assert Text("", template).fill(it=name).render("ko") == wanted


def test_an_error_speaks_the_language_asked_for():
    with pytest.raises(ct.NotationError) as caught:
        CardSet("3S 3S")
    assert str(caught.value) == "♠3 is named twice"
    assert caught.value.message("ko") == "♠3이 두 번 나옵니다"


def test_an_error_escapes_and_shortens_what_was_typed():
    with pytest.raises(ct.NotationError) as caught:
        CardSet("\x1b[2J\u202e" + "x" * 900)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 150
