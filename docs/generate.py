"""Writes the parts of the manual that come from the code. Run ``python -m docs.generate``.

Such a part stands between two comments, ``<!-- generated: rules mighty -->`` and ``<!-- end -->``.
The pages are committed, so that they can be read without building the site, and a test fails when
one is out of date.
"""

import ast
import functools
import importlib
import inspect
import itertools
import json
import re
import textwrap
import tomllib
from pathlib import Path

import climbing_tricks as ct
from climbing_tricks._core.published import docstring_of

DOCS = Path(__file__).parent
PACKAGE = Path(ct.__file__).parent
PART = re.compile(r"(?ms)^(<!-- generated: (\w+) (.*?) -->\n).*?^(?=<!-- end -->$)")
HEADS = {
    "ko": ["이름", "id", "내용", "옵션", "빈도"],
    "ja": ["名前", "id", "内容", "オプション", "頻度"],
}

catalogue = functools.cache(ct.catalogue)


def rules(game):
    """Yield one game's catalogue: an index for each family, and then every rule in full."""
    for family, members in families(game, "en").items():
        yield f"## {family}\n"
        yield from table(
            ["Rule", "What it does", "How common"],
            [[link(e["id"]), e["summary"], e["commonness"]] for e in members],
        )
        for entry in members:
            yield from one_rule(game, entry)


def one_rule(game, entry):
    """Yield a rule's part of the catalogue."""
    rule, (english, *others) = classes(game)[entry["id"]], entry["names"].values()
    yield f"### {entry['id']}\n"
    yield f"**{english}** · {' · '.join(others)} · class `{path_of(rule)}`\n"
    yield as_markdown(inspect.cleandoc(docstring_of(rule))) + "\n"
    if entry["aliases"]:
        yield f"Also called {', '.join(entry['aliases'])}.\n"
    if entry["options"]:
        yield from table(
            ["Option", "Meaning", "Values", "Default"],
            [
                [f"`{name}`", option["label"], values(option), code(option["default"])]
                for name, option in entry["options"].items()
            ],
        )
    if entry["variants"]:
        yield from table(
            ["These names", "Stand for this rule with"],
            [[", ".join(each["names"]), settings(each["options"])] for each in entry["variants"]],
        )
    rivals = [e["id"] for e in catalogue(game) if e["question"] == entry["question"] and e != entry]
    for words, ids in (
        ("It needs", entry["requires"]),
        ("It cannot be played with", entry["conflicts"]),
        ("With its default options, it cannot be played with", entry["clashes"]),
        ("Adding it to a rule set takes out", rivals if entry["question"] else []),
    ):
        if ids:
            yield f"{words} {', '.join(map(link, ids))}.\n"


def names(game):
    """Yield a table from the names that players use to the ids of the common rules."""
    common = [entry for entry in catalogue(game) if entry["commonness"] == "common"]
    yield from table(
        ["Players say", "Rule"],
        [
            [", ".join(dict.fromkeys([*e["names"].values(), *e["aliases"]])), link(e["id"], game)]
            for e in common
        ],
    )


def translated(game, lang):
    """Yield one game's catalogue in Korean or Japanese."""
    for family, members in families(game, lang).items():
        yield f"### {family}\n"
        yield from table(
            HEADS[lang],
            [
                [
                    entry["title"],
                    link(entry["id"], game),
                    entry["summary"],
                    "<br>".join(itertools.starmap(in_brief, entry["options"].items())),
                    entry["commonness_label"],
                ]
                for entry in members
            ],
        )


def presets(game):
    """Yield one game's presets. Those that have one source and the same notes share a heading."""
    infos = [ct.preset_info(name) for name in ct.presets(game)]
    yield from table(
        ["Preset", "Name", "Players", "How sure"],
        [
            [f"[`{p.id}`](#{p.id.replace('/', '')})", p.title, p.players, p.confidence]
            for p in infos
        ],
    )
    for (source, notes), group in itertools.groupby(infos, lambda p: (p.source, p.notes)):
        first, *others = group
        about = f"Source: {with_links(source.rstrip('.'))}. {notes}\n"
        if others:
            yield f"### {first.title.render('en').partition(',')[0]}\n\n{about}"
        for preset in (first, *others):
            yield f"{'####' if others else '###'} {preset.id}\n"
            yield from () if others else [about]
            yield from rules_of(game, preset.rules.to_dict()["rules"])


def rules_of(game, held):
    """Yield a preset's rules by family, each with the options that are not at their defaults."""
    for family, members in families(game, "en").items():
        found = []
        for entry in members:
            if (options := held.get(entry["id"])) is not None:
                changed = {k: v for k, v in options.items() if v != entry["options"][k]["default"]}
                found.append(link(entry["id"], game) + f" ({settings(changed)})" * bool(changed))
        if found:
            yield f"- {family}: {', '.join(found)}"
    yield ""


def priorities(game):
    """Yield the rules of one game whose priority is not the usual 0."""
    found = {}
    for id, rule in sorted(classes(game).items()):
        found.setdefault(rule.priority, []).append(link(id, game))
    found[0] = ["every other rule, and yours unless you set its priority"]
    yield from table(["Priority", "Rules"], [[at, ", ".join(found[at])] for at in sorted(found)])


def refusals(area):
    """Yield the refusals that the engine itself gives, in ``core`` or in one game."""
    locale = (PACKAGE / "_locale" / f"{area}.toml").read_text(encoding="utf-8")
    texts = tomllib.loads(re.search(r"(?ms)^# Refusals$(.*?)^# ", locale)[1])
    yield from codes_table({name: text["en"] for name, text in texts.items()})


def codes(game):
    """Yield the refusals, prompts and announcements of one game's rules."""
    found = {}
    for path in sorted([*PACKAGE.glob(f"{game}/rules/*.py"), *PACKAGE.glob(f"{game}/rare/*.py")]):
        for node in ast.walk(ast.parse(path.read_bytes())):
            for keyword in getattr(node, "keywords", ()):
                if keyword.arg == "code" and isinstance(keyword.value, ast.Constant):
                    found.setdefault(keyword.value.value, ast.literal_eval(node.args[0]))
    yield from codes_table(found)


def codes_table(sentences):
    """Yield codes with their English sentences."""
    rows = [[f"`{name}`", sentences[name]] for name in sorted(sentences)]
    yield from table(["Code", "In English"], rows)


def families(game, lang):
    """Return a game's catalogue, by the title of each family."""
    found = {}
    for entry in catalogue(game, lang=lang):
        found.setdefault(entry["family_title"], []).append(entry)
    return found


@functools.cache
def classes(game):
    """Return a game's rule classes, by id."""
    module = importlib.import_module(f"climbing_tricks.{game}")
    homes = [module, module.rare] if hasattr(module, "rare") else [module]
    items = [getattr(home, name) for home in homes for name in home.__all__]
    return {item.id: item for item in items if inspect.isclass(item) and hasattr(item, "id")}


def path_of(rule):
    """Return a rule's class as a program writes it, such as ``daifugo.rare.AceHigh``."""
    game, *inside = rule.__module__.split(".")[1:]
    return f"{game}{'.rare' * ('rare' in inside)}.{rule.__name__}"


def as_markdown(docstring):
    """Rewrite the little reStructuredText that rules' docstrings have."""
    text = re.sub(r":[a-z]+:`(?:~[\w.]+\.)?(.*?)`", r"`\1`", docstring).replace("``", "`")
    script = re.compile(r"(?m)^::\n\n((?: {4}.*\n?)+)")
    return script.sub(lambda found: f"```text\n{textwrap.dedent(found[1]).strip()}\n```\n", text)


def values(option):
    """Say which values an option takes."""
    kind = option["type"]
    if kind in ("set", "list"):
        words = f"a list, each item being:<br>{values(option['item'])}"
    elif kind == "tuple":
        words = "a list: " + ", then ".join(map(values, option["items"]))
    elif kind == "choice":
        pairs = zip(option["choices"], option["choice_labels"], strict=True)
        words = "<br>".join(code(c) + f": {label}" * (str(c) != label) for c, label in pairs)
    elif kind == "int":
        words = f"{option['min']:,} to {option['max']:,}"
    else:
        words = {"bool": "`true` or `false`", "text": "text", "cards": "cards"}.get(kind)
    return (words or f"a {kind}") + '<br>or `"none"`' * option.get("optional", False)


def in_brief(name, option):
    """Word an option and its choices on one line."""
    kind = option.get("item", option)
    pairs = zip(kind["choices"], kind["choice_labels"], strict=True) if "choices" in kind else ()
    choices = [f"`{choice}` {label}" for choice, label in pairs if kind["type"] == "choice"]
    return f"`{name}`: {option['label']}" + f" ({' / '.join(choices)})" * bool(choices)


def settings(options):
    """Write options as a rule file does."""
    return ", ".join(f"`{name} = {code(value)[1:-1]}`" for name, value in options.items())


def code(value):
    """Write a value as a rule file does."""
    return f"`{json.dumps('none' if value is None else value, ensure_ascii=False)}`"


def link(rule, game=None):
    """Link to a rule's entry: on this page, or in a game's catalogue."""
    return f"[`{rule}`]({f'{game}-rules.md' if game else ''}#{rule})"


def with_links(text):
    """Make each address in a text a link."""
    return re.sub(r"https://[^\s,]+", r"<\g<0>>", text)


def table(head, rows):
    """Yield a Markdown table."""
    for row in (head, ["---"] * len(head), *rows):
        yield "| " + " | ".join(str(cell).replace("|", r"\|") for cell in row) + " |"
    yield ""


MAKERS = {f.__name__: f for f in (rules, names, translated, presets, priorities, refusals, codes)}


def brought_up_to_date(page):
    """Return the text of a page with each of its generated parts written afresh."""
    return PART.sub(lambda at: "\n".join([at[1], *MAKERS[at[2]](*at[3].split()), ""]), page)


if __name__ == "__main__":
    for path in DOCS.glob("*.md"):
        path.write_bytes(brought_up_to_date(path.read_text(encoding="utf-8")).encode())
