"""The data behind the rule picker."""

from typing import Any

import climbing_tricks as ct

from .errors import TableError
from .settings import Settings
from .table import NEW_GAME, Table


def choices(lang: str, settings: Settings) -> dict[str, Any]:
    """Return each game's presets and rules."""
    return {
        game: {
            "presets": [_preset(ct.preset_info(id), lang) for id in ct.presets(game)],
            "rules": ct.catalogue(game, custom=settings.custom, lang=lang),
        }
        for game in NEW_GAME
    }


def review(request: object, lang: str, settings: Settings) -> dict[str, Any]:
    """Return the sheet of the rules that are picked. The library refuses a mix that cannot work."""
    match request:
        case {"rules": dict(data)}:
            rules = ct.RuleSet.from_dict(data, custom=settings.custom)
            return {"sheet": rules.describe(lang), "player_counts": rules.player_counts}
    raise TableError("malformed")


def new_table(request: object, settings: Settings) -> Table:
    """Return the table that a request asks for."""
    match request:
        case {"rules": dict(data), "players": int(players)}:
            return Table.empty(ct.RuleSet.from_dict(data, custom=settings.custom), players)
    raise TableError("malformed")


def _preset(info: ct.PresetInfo, lang: str) -> dict[str, Any]:
    return {
        "id": info.id,
        "title": info.title.render(lang),
        "players": info.players,
        "rules": info.rules.to_dict()["rules"],
    }
