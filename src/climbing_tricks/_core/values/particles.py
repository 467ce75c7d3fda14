"""Choosing the Korean particle that fits the word before it."""

from __future__ import annotations

import functools
import re
import unicodedata
from typing import Final, Literal, TypeAlias

_Ending: TypeAlias = Literal["vowel", "l", "consonant"]

PARTICLE: Final = re.compile(
    r"(?P<quote>['\"’”」]?)(?P<both>이\(가\)|을\(를\)|은\(는\)|과\(와\)|\([으이]\))"
)
"""Both forms of a particle, as a template writes them after a blank."""

_SUBJECTS: Final = {"나": "내", "저": "제", "너": "네"}
_REMARK: Final = re.compile(r"(?<=\S)\s*\([^()]*\)$")
_LAST_WORD: Final = re.compile(r"[A-Za-z]+$")
# How Korean reads the end of a name in Latin letters. The first pattern that fits counts, and a
# name that none fits could go either way: Kate is 케이트, but Pat is 팻.
_LATIN: Final[dict[str, _Ending | None]] = {
    r"l$|^[^aeiou]*[aeiouy]le$": "l",
    r"([mn]|ng|ck)$|^[^aeiou]*[aeiou]([bp]|ne)$": "consonant",
    r"[lmn]e$": None,
    r"[aeiouyrsxzfvhwd]$": "vowel",
}


def with_particle(word: str, words: str) -> str:
    """Join a word to the words after it, which begin with both forms of a particle.

    Both forms stay if the spelling does not tell how the word ends.
    """
    match, ending = PARTICLE.match(words), _ending(word)
    if match is None or ending is None:
        return word + words
    both = match["both"]
    if both[0] == "(":
        particle = "" if ending == "vowel" or (both, ending) == ("(으)", "l") else both[1]
    else:
        particle = both[2] if ending == "vowel" else both[0]
    if particle == "가" and not match["quote"]:
        word = _SUBJECTS.get(word, word)
    return word + match["quote"] + particle + words[match.end() :]


@functools.lru_cache(maxsize=1024)
def _ending(word: str) -> _Ending | None:
    """Say how a word ends when read aloud, which skips symbols and a remark in brackets."""
    word = _REMARK.sub("", unicodedata.normalize("NFKC", word[-100:]))
    while word and not word[-1].isalnum():
        word = word[:-1]
    last = word[-1:]
    if "가" <= last <= "힣":
        final = (ord(last) - ord("가")) % 28
        return "vowel" if not final else "l" if final == 8 else "consonant"
    if "ぁ" <= last <= "ー":
        return "consonant" if last in "んン" else "vowel"
    letters = found[0] if (found := _LAST_WORD.search(word)) else ""
    if len(letters) > 2 or (len(letters) == 2 and not letters.isupper()):
        return next((end for how, end in _LATIN.items() if re.search(how, letters.lower())), None)
    if not last or not last.isascii():
        return None
    # A digit, or a letter that is read by its name, as in 7S or JK.
    return "l" if last in "178LRlr" else "consonant" if last in "036MNmn" else "vowel"
