// The rule picker. `catalogue` is the library's; `chosen` maps each picked rule's id to its options.
import { defaultsOf } from "./address.js";
import { fill, h } from "./dom.js";
import { editor } from "./options.js";
import { say } from "./words.js";

const rarity = (rule) => ["uncommon", "rare"].indexOf(rule.commonness) + 1;
const commonFirst = (rules) => rules.toSorted((a, b) => rarity(a) - rarity(b));
const folded = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s_-]/g, "");
const clashing = (rule, chosen) => rule.conflicts.filter((id) => id in chosen);
const missing = (rule, chosen) => rule.requires.filter((id) => !(id in chosen));

/** Return why the picked rules cannot stand together, in the player's words. */
export function troubles(catalogue, chosen) {
  const title = (id) => catalogue.find((other) => other.id === id)?.title ?? id;
  const explain = (rule) => [
    ...clashing(rule, chosen)
      .filter((id) => id > rule.id) // both rules list the conflict
      .map((id) => say("conflict", rule.title, title(id))),
    ...missing(rule, chosen).map((id) => say("needs", rule.title, title(id))),
  ];
  return catalogue.filter((rule) => rule.id in chosen).flatMap(explain);
}

/** Return the rules that a search finds, best first, each with the variant that it names if any. */
function search(catalogue, sought) {
  const has = (texts) => texts.some((text) => folded(text).includes(sought));
  const is = (texts) => texts.some((text) => folded(text) === sought);
  const match = (rule) => {
    const names = [rule.id, ...Object.values(rule.names), ...rule.aliases];
    const named = (test) => rule.variants.find((variant) => test(variant.names));
    const ways = [is(names), named(is), has(names), named(has), has([rule.summary])];
    const rank = ways.findIndex(Boolean);
    return rank < 0 ? [] : { rule, rank, variant: ways[rank].names && ways[rank] };
  };
  return commonFirst(catalogue)
    .flatMap(match)
    .sort((a, b) => a.rank - b.rank);
}

/** Return the list of rules. It edits `chosen` in place, and then calls `onChange`. */
export function rulePicker(catalogue, chosen, onChange) {
  const list = h("div.rules");
  const field = h("input", { type: "search", placeholder: say("search"), oninput: () => draw() });
  const shown = new Set(catalogue.filter((rule) => !rarity(rule) || rule.id in chosen));
  const unfolded = new Set(); // the rules whose options show
  const rivals = (rule) =>
    catalogue.filter((o) => rule.question && o.question === rule.question && o.id in chosen);

  function toggle(rule, variant) {
    if (rule.id in chosen) delete chosen[rule.id];
    else {
      for (const rival of rivals(rule)) delete chosen[rival.id];
      chosen[rule.id] = { ...defaultsOf(rule), ...variant?.options };
      shown.add(rule);
      unfolded.add(rule);
    }
    draw();
    onChange();
  }

  function option(rule, [name, type]) {
    const set = (value) => {
      chosen[rule.id][name] = value;
      onChange();
    };
    const input = editor(type, chosen[rule.id][name], set);
    const props = { role: "group", ariaLabel: type.label, "data-option": name };
    const tag = input.matches("span") ? "div.option" : "label.option";
    return h(tag, props, h("span", {}, type.label), input);
  }

  function options(rule) {
    const all = Object.entries(rule.options).map((entry) => option(rule, entry));
    const ontoggle = ({ target }) => (target.open ? unfolded.add(rule) : unfolded.delete(rule));
    const props = { open: unfolded.has(rule), ontoggle };
    return all.length > 0 && h("details", props, h("summary", {}, say("options")), all);
  }

  function row({ rule, variant }) {
    const checked = rule.id in chosen;
    const onchange = () => toggle(rule, variant);
    const box = h("input", { type: "checkbox", checked, onchange, "data-key": rule.id });
    const isTroubled = checked && [...clashing(rule, chosen), ...missing(rule, chosen)].length > 0;
    const remarks = [
      variant && say("variant", variant.names.join(" / ")),
      ...rivals(rule).map((rival) => rival !== rule && say("replaces", rival.title)),
    ];
    return h(
      checked ? "div.rule.on" : "div.rule",
      { "data-rule": rule.id, "data-troubled": isTroubled },
      h("label.title", {}, box, rule.title, h("small", {}, rule.commonness_label)),
      h("p", {}, rule.summary),
      remarks.map((remark) => remark && h("p", {}, h("i", {}, remark))),
      checked && options(rule),
    );
  }

  /** A family shows its common rules and the picked ones, and the others on request. */
  function family([id, rules]) {
    const hidden = rules.filter((rule) => !shown.has(rule));
    const onclick = () => {
      for (const rule of hidden) shown.add(rule);
      draw();
    };
    return h(
      "section.family",
      { "data-family": id },
      h("h3", {}, rules[0].family_title),
      rules.map((rule) => shown.has(rule) && row({ rule })),
      hidden.length > 0 && h("button.quiet", { onclick }, say("more", hidden.length)),
    );
  }

  function draw() {
    const sought = folded(field.value);
    const families = Map.groupBy(commonFirst(catalogue), (rule) => rule.family);
    const rows = sought ? search(catalogue, sought).map(row) : [...families].map(family);
    fill(list, rows.length ? rows : h("p", {}, say("not-found")));
  }

  draw();
  return h("section.panel.picker", {}, h("div.row", {}, h("h2", {}, say("rules")), field), list);
}
