"""The data behind the rule picker."""

import climbing_tricks as ct

from .errors import TableError
from .settings import Settings
from .table import NEW_GAME, Table


def choices(lang: str, settings: Settings) -> dict[str, object]:
    """Return each game's presets and rules."""
    return {
        game: {
            "presets": [_preset(ct.preset_info(id), lang) for id in ct.presets(game)],
            "rules": ct.catalogue(game, custom=settings.custom, lang=lang),
        }
        for game in NEW_GAME
    }


def review(request: object, lang: str, settings: Settings) -> dict[str, object]:
    """Return the sheet of the rules that are picked, and why they cannot seat ``players``, if so.

    The library refuses a mix that cannot work for any number.
    """
    match request:
        case {"rules": dict(data), **others}:
            rules = ct.RuleSet.from_dict(data, custom=settings.custom)
            answer = {"sheet": rules.describe(lang), "player_counts": rules.player_counts}
            try:
                if "players" in others:
                    new_table(request, settings)
            except ct.SetupError as error:
                return {**answer, "trouble": error.message(lang)}
            return {**answer, "trouble": None}
    raise TableError("malformed")


def new_table(request: object, settings: Settings) -> Table:
    """Return the table that a request asks for."""
    match request:
        case {"rules": dict(data), "players": int(players)}:
            return Table.empty(ct.RuleSet.from_dict(data, custom=settings.custom), players)
    raise TableError("malformed")


def _preset(info: ct.PresetInfo, lang: str) -> dict[str, object]:
    return {
        "id": info.id,
        "title": info.title.render(lang),
        "players": info.players,
        "rules": info.rules.to_dict()["rules"],
    }
