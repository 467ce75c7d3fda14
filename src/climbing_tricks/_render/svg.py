"""Building SVG. It is a tree of elements until the end, so no text can become markup."""

from __future__ import annotations

from typing import Final
from xml.etree.ElementTree import Element, SubElement, tostring

from climbing_tricks._render.plain import printable, width

_FONTS: Final = "'Helvetica Neue', Arial, 'Noto Sans CJK KR', sans-serif"
COLUMN: Final = 0.56
"""How wide a column of text is at most, roughly, as a share of the font's size."""


def picture(title: str) -> Element:
    """Start a picture, with a title for readers who cannot see it."""
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "font-family": _FONTS})
    root.set("role", "img")
    SubElement(root, "title").text = printable(title)
    return root


def finish(root: Element, across: float, down: float) -> str:
    """Give a picture its size, and return its source."""
    root.attrib |= {"width": f"{across:g}", "height": f"{down:g}"}
    root.attrib |= {"viewBox": f"0 0 {across:g} {down:g}", "style": "max-width:100%;height:auto"}
    return tostring(root, encoding="unicode")


def add(parent: Element, tag: str, **attributes: str | float) -> Element:
    """Add an element. An underscore in an attribute's name stands for a hyphen."""
    element = SubElement(parent, tag)
    for name, value in attributes.items():
        element.set(name.replace("_", "-"), value if isinstance(value, str) else f"{value:g}")
    return element


def write(
    parent: Element, words: str, x: float, y: float, size: float, **attributes: str | float
) -> None:
    """Add a line of text, unless it is empty."""
    if words:
        add(parent, "text", x=x, y=y, font_size=size, **attributes).text = printable(words)


def shorten(words: str, room: float, size: float) -> str:
    """Cut a line down to what fits."""
    limit = int(room / (size * COLUMN))
    if width(words) <= limit:
        return words
    while width(words) >= limit:
        words = words[:-1]
    return words + "…"
