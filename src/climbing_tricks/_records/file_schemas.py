"""The JSON Schemas of rule files and saves, and the pieces that schemas are built from."""

from __future__ import annotations

import re
from collections import Counter

from climbing_tricks._core.engine.chance import SECRET_BYTES
from climbing_tricks._core.engine.flow import MAX_MOVES
from climbing_tricks._core.engine.game import GAMES
from climbing_tricks._core.presets import presets
from climbing_tricks._core.rules.options import MAX_ITEMS
from climbing_tricks._records.catalogue import catalogue
from climbing_tricks._records.check import DIGEST_BYTES
from climbing_tricks._records.files import JsonObject
from climbing_tricks._records.registry import RuleClass
from climbing_tricks._records.save_format import FORMAT, KEYS, MAX_GAMES


def ref(name: str) -> JsonObject:
    """Point to a definition."""
    return {"$ref": f"#/$defs/{name}"}


def any_of(*schemas: JsonObject) -> JsonObject:
    """Describe a value of one of several types."""
    distinct = [schema for at, schema in enumerate(schemas) if schema not in schemas[:at]]
    return {"anyOf": distinct}


def list_of(item: JsonObject) -> JsonObject:
    """Describe a list of one type."""
    return {"type": "array", "items": item}


def tuple_of(items: list[JsonObject]) -> JsonObject:
    """Describe a list with a type for each place."""
    places = {"prefixItems": items, "minItems": len(items), "maxItems": len(items)}
    return list_of(any_of(*items)) | places  # "items" is for the tools that lack "prefixItems"


def map_of(value: JsonObject) -> JsonObject:
    """Describe an object with any keys."""
    return {"type": "object", "additionalProperties": value}


def table(properties: JsonObject) -> JsonObject:
    """Describe an object with some of these keys."""
    return {"type": "object", "properties": properties, "additionalProperties": False}


def record(properties: JsonObject) -> JsonObject:
    """Describe an object with exactly these keys."""
    return table(properties) | {"required": [*properties]}


def rule_files(custom: tuple[RuleClass, ...]) -> dict[str, JsonObject]:
    """Define ``RuleFile``, with every name of every rule in the catalogue, and their options."""
    daifugo, mighty = ref("DaifugoRuleFile"), ref("MightyRuleFile")
    is_daifugo = {"properties": {"game": {"const": "daifugo"}, "preset": {"pattern": "^daifugo/"}}}
    # The condition lets an editor name the wrong key, where anyOf blames the whole file.
    by_game = {"if": is_daifugo, "then": daifugo, "else": mighty, **any_of(daifugo, mighty)}
    definitions = {"RuleFile": {"description": "The rules of a table.", **by_game}}
    for game in GAMES:
        rules, options = catalogue(game, custom=custom), {}
        for rule in rules:
            name = "".join(map(str.capitalize, re.split("[-/.]", f"{game}-{rule['id']}-options")))
            while name in definitions:  # the ids 'a-b' and 'a/b' differ, and these names do not
                name += "_"
            definitions[name], options[rule["id"]] = _options(rule), ref(name)
        tables = {name: options[id] for name, id in _names(rules).items()}
        definitions[f"{game.capitalize()}RuleFile"] = _rule_file(game, tables)
    return definitions


def _rule_file(game: str, tables: JsonObject) -> JsonObject:
    # An id with a prefix is a user's rule, which this schema may not have been told of.
    rules = table(tables) | {"patternProperties": {"/": {"type": "object"}}}
    keys = {
        "preset": {"description": "The preset to start from.", "enum": [*presets(game)]},
        "game": {"description": "In place of a preset, to start from no rules.", "const": game},
        "remove": {"description": "Rules to take out.", **list_of({"enum": [*tables]})},
        "rules": {"description": "A table for each rule to add or change.", **rules},
    }
    # This asks for a preset or a game. Generators of types cope with it better than with anyOf.
    return table(keys) | {"not": {"properties": {"preset": False, "game": False}}}


def _names(rules: list[JsonObject]) -> dict[str, str]:
    """Return the id for each name. A name that two rules share finds neither."""
    pairs = dict.fromkeys(
        (name, rule["id"])
        for rule in rules
        for names in (rule["names"].values(), rule["aliases"], *_variants(rule))
        for name in names
    )
    uses, ids = Counter(name for name, _ in pairs), {rule["id"]: rule["id"] for rule in rules}
    return ids | {name: id for name, id in pairs if uses[name] == 1 and name not in ids}


def _variants(rule: JsonObject) -> list[list[str]]:
    return [variant["names"] for variant in rule["variants"]]


def _options(rule: JsonObject) -> JsonObject:
    options = {
        name: {"description": option["label"], "default": option["default"], **_value(option)}
        for name, option in rule["options"].items()
    }
    return {"description": f"{rule['title']}. {rule['summary']}", **table(options)}


def _value(option: JsonObject) -> JsonObject:
    """Describe the values of a type of option, as the catalogue gives it."""
    if option.get("optional"):
        return any_of(_value(option | {"optional": False}), {"enum": [None, "none"]})
    match option["type"]:
        case "bool":
            return {"type": "boolean"}
        case "int":
            return _number(option["min"], option["max"])
        case "text":
            return {"type": "string", "maxLength": MAX_ITEMS}
        case "rank":
            return any_of(ref("Rank"), {"const": "10"}, _number(1, 13))
        case "card":
            return any_of(ref("Card"))  # some tools drop a description that stands beside a $ref
        case "cards":
            return any_of(ref("CardSet"), {"type": "string"})
        case "list" | "set":
            return list_of(_value(option["item"])) | {"maxItems": MAX_ITEMS}
        case "tuple":
            return tuple_of([*map(_value, option["items"])])
    return {"enum": option["choices"]}


def saves() -> dict[str, JsonObject]:
    """Define ``Save``, in each of its formats."""
    text, null, whole = {"type": "string"}, {"type": "null"}, {"type": "integer"}
    player = whole | {"minimum": 0}
    order = list_of(player) | {"uniqueItems": True}
    fields = {
        "game": {"enum": [*GAMES]},
        "rules": map_of(map_of({})),
        "game_number": _number(1, MAX_GAMES),
        "games_played": _number(0, MAX_GAMES - 1),
        "totals": list_of(whole),
        "seating": order,
        "standings": any_of(order, null),
        "opener": any_of(player, null),
        "memory": map_of({}),
        "secret": _hexadecimal(SECRET_BYTES),
        "hands": list_of(text),
        "staged": any_of(list_of(text), null),
        "draws": list_of(list_of(whole)),
        "moves": list_of(text) | {"maxItems": MAX_MOVES},
        "versions": map_of(whole),
        "check": any_of(map_of(_hexadecimal(DIGEST_BYTES)) | {"minProperties": 1}, null),
    }
    formats = {
        f"Save{number}": record(
            {k: {"const": number} if k == "format" else fields[k] for k in keys}
        )
        for number, keys in KEYS.items()
    }
    occasional = {"resting": order, "answers": list_of(tuple_of([player, text]))}
    formats[f"Save{FORMAT}"]["properties"] |= occasional
    about = "A saved game. It holds every secret, so keep it from players."
    return {"Save": {"description": about, **any_of(*map(ref, formats))}, **formats}


def _number(low: int, high: int) -> JsonObject:
    return {"type": "integer", "minimum": low, "maximum": high}


def _hexadecimal(size: int) -> JsonObject:
    return {"type": "string", "pattern": f"^[0-9a-f]{{{2 * size}}}$"}
