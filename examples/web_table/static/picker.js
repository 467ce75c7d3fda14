// The rule picker. `catalogue` is the library's; `chosen` maps each picked rule's id to its options.
import { fill, h } from "./dom.js";
import { editor } from "./options.js";
import { say } from "./words.js";

/** Return why a picked rule cannot stand with the others, in the player's words. */
export function troubles(rule, catalogue, chosen) {
  const title = (id) => catalogue.find((other) => other.id === id)?.title ?? id;
  const explain = (word) => (id) => say(word, rule.title, title(id));
  if (!(rule.id in chosen)) return [];
  return [
    ...rule.conflicts.filter((id) => id in chosen).map(explain("conflict")),
    ...rule.requires.filter((id) => !(id in chosen)).map(explain("needs")),
  ];
}

/** Return the list of rules. It edits `chosen` in place, and then calls `onChange`. */
export function rulePicker(catalogue, chosen, onChange) {
  const list = h("div.rules");
  const search = h("input", { type: "search", placeholder: say("search"), oninput: () => draw() });
  const rivals = (rule) =>
    catalogue.filter((o) => rule.question && o.question === rule.question && o.id in chosen);

  function toggle(rule) {
    if (rule.id in chosen) delete chosen[rule.id];
    else {
      for (const rival of rivals(rule)) delete chosen[rival.id];
      const defaults = Object.entries(rule.options).map(([name, type]) => [name, type.default]);
      chosen[rule.id] = Object.fromEntries(defaults);
    }
    draw();
    onChange();
  }

  function option(rule, [name, type]) {
    const set = (value) => {
      chosen[rule.id][name] = value;
      onChange();
    };
    const field = editor(type, chosen[rule.id][name], set);
    const props = { role: "group", ariaLabel: type.label, "data-option": name };
    return h(
      field.matches("span") ? "div.option" : "label.option",
      props,
      h("span", {}, type.label),
      field,
    );
  }

  function row(rule) {
    const checked = rule.id in chosen;
    const box = { type: "checkbox", checked, onchange: () => toggle(rule), "data-key": rule.id };
    return h(
      checked ? "div.rule.on" : "div.rule",
      { "data-rule": rule.id },
      h("label.title", {}, h("input", box), rule.title),
      h("p", {}, rule.summary),
      !checked && rivals(rule).map((rival) => h("p", {}, h("i", {}, say("replaces", rival.title)))),
      troubles(rule, catalogue, chosen).map((text) => h("p.trouble", {}, text)),
      checked && Object.entries(rule.options).map((entry) => option(rule, entry)),
    );
  }

  function draw() {
    const words = (rule) => [rule.id, rule.summary, ...Object.values(rule.names)].join(" ");
    const sought = search.value.trim().toLowerCase();
    fill(list, catalogue.filter((rule) => words(rule).toLowerCase().includes(sought)).map(row));
  }

  draw();
  return h("section.panel.picker", {}, h("div.row", {}, h("h2", {}, say("rules")), search), list);
}
