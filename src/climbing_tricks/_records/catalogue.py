"""Every rule of a game as data, for a lobby's rule picker."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.rules.options import Option, Schema, options_of, plain
from climbing_tricks._core.rules.rule import Rule, listing_of, paragraphs_of
from climbing_tricks._core.rules.ruleset import version_of
from climbing_tricks._core.rules.summary import in_words
from climbing_tricks._core.values.containers import JsonObject
from climbing_tricks._core.values.moves import M
from climbing_tricks._core.values.text import (
    LANGUAGES,
    Text,
    check_language,
    phrase,
    phrases,
    verbatim,
)
from climbing_tricks._records.registry import Registry, RuleClass, check_custom
from climbing_tricks._records.rule_files import rule_named
from climbing_tricks._records.variants import options_of_variant


def catalogue(
    game: str,
    *,
    custom: Iterable[RuleClass] = (),
    lang: str = "en",
    name: str | None = None,
) -> list[JsonObject]:
    """Describe every rule of ``"daifugo"`` or ``"mighty"``, as data that is ready for JSON.

    Each rule is a dict with these keys:

    * ``id``; ``title`` and ``summary`` in ``lang``; ``names``, the title in every language.
    * ``version``: the newest, where ``custom`` holds several.
    * ``family``, an id to group by, and ``family_title`` in ``lang``.
    * ``commonness``: ``"common"``, ``"uncommon"`` or ``"rare"``, and ``commonness_label`` in
      ``lang``. Both are ``None`` for a rule without a :class:`Listing`.
    * ``aliases``: the other names that players use, in any language.
    * ``variants``: each with the ``names`` that stand for the rule with certain ``options``.
    * ``example``: the docstring's paragraph that begins "Example:", in English, or ``None``.
    * ``options``: by name, each one's ``label``, ``default`` and ``type``, with the ``min`` and
      ``max``, ``choices`` and ``choice_labels``, ``item`` or ``items`` that its type has, and
      ``optional`` if it may be ``None``.
    * ``requires`` and ``conflicts``: ids. A conflict is listed on both of its rules.
    * ``clashes``: the ids of rules that it cannot join unless an option is changed.
    * ``question``: rules that have the same ``question`` are alternatives to each other.
    * ``presets``: the ids of the presets that hold it.

    :param custom: Your own rule classes, to be listed after the built-in ones.
    :param name: Describe only the rule that this name finds in a rule file. For a variant's name,
        the ``summary`` and each option's ``default`` are the variant's.
    :raises RuleSetError: If ``name`` finds no rule.
    """
    check_language(lang)
    found = game_named(game)
    custom = check_custom(custom)
    rules = [rule() for rule in Registry(found.name, custom).newest()]
    conflicts = _mutual({rule.id: rule.conflicts for rule in rules})
    clashes = _mutual({rule.id: rule._clashes() for rule in rules})
    if name is not None:
        rules = [rule_named(name, found.name, custom)]
    presets = {id: info.rules._by_id() for id, info in found.presets.items()}
    return [
        {
            "id": rule.id,
            "title": rule.title.render(lang),
            "names": {language: rule.title.render(language) for language in LANGUAGES},
            "summary": rule.summary.render(lang),
            "version": version_of(type(rule)),
            **_listing(type(rule), lang),
            "example": _example(type(rule)),
            "options": {o.name: _option(rule, o, lang) for o in options_of(type(rule))},
            "requires": list(rule.requires),
            "conflicts": sorted(conflicts[rule.id]),
            "clashes": sorted(clashes[rule.id] - conflicts[rule.id]),
            "question": rule.question,
            "presets": [id for id, held in presets.items() if rule.id in held],
        }
        for rule in rules
    ]


def _mutual(declared: dict[str, Iterable[str]]) -> dict[str, set[str]]:
    found = {id: set(others) for id, others in declared.items()}
    for id, others in declared.items():
        for other in others:
            found.get(other, set()).add(id)
    return found


def _listing(rule: RuleClass, lang: str) -> dict[str, object]:
    listing = listing_of(rule)
    family = listing.family if listing else "house"
    title = (
        family if isinstance(family, Text) else phrases("families").get(family, verbatim(family))
    )
    return {
        "family": str(family),
        "family_title": title.render(lang),
        "commonness": listing and listing.commonness,
        "commonness_label": listing and phrase(f"sheet.{listing.commonness}").render(lang),
        "aliases": [*listing.aliases] if listing else [],
        "variants": [
            {
                "names": [*variant.names],
                "options": {k: plain(v) for k, v in options_of_variant(rule, variant).items()},
            }
            for variant in (listing.variants if listing else ())
        ],
    }


def _example(rule: RuleClass) -> str | None:
    examples = (text for text in paragraphs_of(rule) if text.startswith("Example:"))
    return next((text.removeprefix("Example:").strip() for text in examples), None)


def _option(rule: Rule[M], option: Option, lang: str) -> dict[str, object]:
    return {
        "label": option.label.render(lang),
        "default": plain(getattr(rule, option.name)),
        **_labelled(option.schema(option.hint), lambda value: in_words(value, option, lang)),
    }


def _labelled(schema: Schema, say: Callable[[object], str]) -> Schema:
    """Add the words for each choice, at every depth of a type."""
    if "choices" in schema:
        choices = schema["choices"]
        return schema | {"choices": [*map(plain, choices)], "choice_labels": [*map(say, choices)]}
    if "item" in schema:
        return schema | {"item": _labelled(schema["item"], say)}
    if "items" in schema:
        return schema | {"items": [_labelled(item, say) for item in schema["items"]]}
    return schema
