"""Looking up named rule sets."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Literal, TypeAlias, overload

import attrs

from climbing_tricks._core.engine.game import GAMES, game_named
from climbing_tricks._core.rules.options import spelling
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.errors import RuleSetError, did_you_mean, quote, with_hint
from climbing_tricks._core.values.text import Text, phrase

if TYPE_CHECKING:
    from climbing_tricks import daifugo, mighty

DaifugoPreset: TypeAlias = Literal[
    "daifugo/basic",
    "daifugo/korean",
    "daifugo/korean-full",
    "daifugo/federation",
    "daifugo/uecda",
    "daifugo/tycoon",
    "daifugo/worldwide-games",
    "daifugo/pagat",
    "daifugo/president",
    "daifugo/president-party",
]
MightyPreset: TypeAlias = Literal[
    "mighty/standard",
    "mighty/pagat",
    "mighty/namuwiki",
    "mighty/league",
    "mighty/tichu-kr",
    "mighty/network",
    "mighty/network-2",
    "mighty/network-3",
    "mighty/network-4",
    "mighty/network-6",
    "mighty/network-7",
    "mighty/network-gwanak",
    "mighty/network-sinchon",
    "mighty/network-gyeonggi",
    "mighty/network-busan",
    "mighty/network-daegu",
    "mighty/network-daejeon",
    "mighty/network-gwangju",
    "mighty/network-jeju",
    "mighty/web-dongshin",
    "mighty/web-daegu",
    "mighty/web-minsa",
    "mighty/web-gwangju",
    "mighty/web-gyeonggi",
    "mighty/web-skku",
    "mighty/web-seoul",
    "mighty/web-yonsei",
]


@attrs.frozen
class PresetInfo:
    """A preset, which is a named rule set, with its source and how reliable that source is."""

    id: str
    """The name that :func:`preset` takes."""
    title: Text
    """The name for players."""
    rules: RuleSet[Any] = attrs.field(repr=False)
    """The rules."""
    source: str
    """Where the rules are stated."""
    confidence: Literal["checked", "first-hand", "second-hand", "approximate"]
    """How well the preset is known to match its source.

    - ``"checked"``: games recorded by a referee that plays these rules replay move for move.
    - ``"first-hand"``: it follows the source's own text.
    - ``"second-hand"``: it follows a summary of the source.
    - ``"approximate"``: it is partly guessed.
    """
    players: int
    """The number of players that the source is about."""
    notes: str = ""
    """What the preset assumes on points that its source does not cover."""


@overload
def preset(id: DaifugoPreset) -> RuleSet[daifugo.Move]: ...
@overload
def preset(id: MightyPreset) -> RuleSet[mighty.Move]: ...
@overload
def preset(id: str) -> RuleSet[Any]: ...
def preset(id: str) -> RuleSet[Any]:
    """Return a named rule set, such as ``"daifugo/korean"`` or ``"mighty/standard"``."""
    return preset_info(id).rules


def preset_info(id: str) -> PresetInfo:
    """Return a preset's rules together with its title, its source and its notes."""
    name = spelling(id) if isinstance(id, str) else ""
    game = name.partition("/")[0]
    if game in GAMES and name in (known := game_named(game).presets):
        return known[name]
    hint = did_you_mean(name, presets()) or " presets() lists them."
    raise RuleSetError(
        f"There is no preset {quote(id)}.{hint}",
        with_hint(phrase("errors.no-preset", name=quote(id)), name, presets()),
    )


def presets(game: str | None = None) -> tuple[str, ...]:
    """Return the ids of all presets, or only those of ``"daifugo"`` or of ``"mighty"``."""
    return tuple(
        id for name in (GAMES if game is None else [game]) for id in game_named(name).presets
    )
