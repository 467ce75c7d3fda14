"""The terminal. All output passes through here, so none of it can carry markup or an escape."""

from __future__ import annotations

import os
import shutil
import unicodedata
from collections.abc import Sequence
from typing import TYPE_CHECKING, Final, Literal, TextIO, TypeAlias

import climbing_tricks as ct
from climbing_tricks._render.plain import columns, printable, width, wrap

if TYPE_CHECKING:
    from rich.console import Console

Style: TypeAlias = Literal["", "bold", "dim", "yellow", "cyan", "bold cyan"]

_SUIT_LETTERS: Final = str.maketrans({suit.symbol: suit.value for suit in ct.Suit})
_DASHES: Final = dict.fromkeys("─–—−", "-")
_STAND_INS: Final = _DASHES | {"→": "->", "×": "x", "·": "|", "±": "+/-", "〜": "~"}
_RED_CARD: Final = r"[♥♦](?:10|[2-9JQKA+-])?"


class Screen:
    """A stream, with the language and the players' names that sentences are put into."""

    def __init__(self, stream: TextIO, lang: str = "en") -> None:
        self.stream = stream
        self.lang = lang
        self.names: Sequence[str] | None = None
        self.encoding = stream.encoding or "utf-8"
        self.is_terminal = stream.isatty()
        self.console = _console(stream) if self.is_terminal else None
        self._has_suits = self._can_show("♠♥♦♣")

    @property
    def columns(self) -> int:
        """How wide a line may be."""
        return max(shutil.get_terminal_size().columns - 1, 20) if self.is_terminal else 99

    def can_show_language(self) -> bool:
        """Say whether the encoding has the letters of the language."""
        return self._can_show(ct.Suit.SPADES.label.render(self.lang))

    def words(self, text: ct.Text | str) -> str:
        """Put a text into this screen's language."""
        return text if isinstance(text, str) else text.render(self.lang, self.names)

    def say(self, text: ct.Text | str = "", style: Style = "", indent: int = 0) -> None:
        """Show a sentence. A terminal gets it broken between words."""
        whole = self.fit(" " * indent + printable(self.words(text)))
        for part in wrap(whole, self.columns) if self.is_terminal else [whole]:
            self.line(part, style)

    def line(self, text: str, style: Style = "") -> None:
        """Show one line as it is, such as an error or a command to copy."""
        text = self.fit(printable(text))
        if self.console is None:
            self.stream.write(text + "\n")
            return
        from rich.text import Text

        styled = Text(text, style)
        styled.highlight_regex(_RED_CARD, "red")
        self.console.print(styled, soft_wrap=True)

    def heading(self, text: ct.Text | str) -> None:
        """Start a new part."""
        title = f"── {self.words(text)} "
        self.say()
        self.say(title + "─" * (min(self.columns, 60) - width(title)), "bold cyan")

    def table(self, rows: Sequence[Sequence[ct.Text | str]], *, has_head: bool = True) -> None:
        """Show rows with their cells lined up."""
        lines = columns([[self.fit(self.words(cell)) for cell in row] for row in rows])
        for at, line in enumerate(lines):
            self.say(line, "dim" if has_head and at == 0 else "", indent=2)

    def fit(self, text: str) -> str:
        """Spell a text with what the encoding has: ``S10`` for ♠10, ``Daifugo`` for Daifugō."""
        if not self._has_suits:
            text = text.translate(_SUIT_LETTERS)
        return text if self._can_show(text) else "".join(map(self._fit_char, text))

    def _fit_char(self, char: str) -> str:
        bare = unicodedata.normalize("NFKD", char).encode("ascii", "ignore").decode()
        return char if self._can_show(char) else _STAND_INS.get(char) or bare or "?"

    def _can_show(self, text: str) -> bool:
        try:
            text.encode(self.encoding)
        except UnicodeError:
            return False
        return True


def _console(stream: TextIO) -> Console | None:
    if os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return None
    try:
        from rich.console import Console
    except ImportError:
        return None
    return Console(file=stream, markup=False, emoji=False, highlight=False)
