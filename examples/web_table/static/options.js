// An editor for each type of option that the catalogue can describe. None of them names a rule.
import { cardLabel, DECK } from "./cards.js";
import { fill, h, select } from "./dom.js";
import { say } from "./words.js";

/** Return an element that shows `value`, and calls `set` with each new one. */
export function editor(type, value, set) {
  if (type.choices || type.type === "card") {
    const unset = type.optional ? [[null, say("not-set")]] : [];
    return select([...unset, ...choicesOf(type)], value, set);
  }
  return (type.optional ? optional : EDITORS[type.type])(type, value, set);
}

/** Say whether a value has the shape that its editor needs. The server judges the rest. */
export function fits(type, value) {
  if (value === null) return Boolean(type.optional);
  if (type.choices || type.type === "card") return choicesOf(type).some(([each]) => each === value);
  if (type.type === "int") return typeof value === "number" || value === "";
  if (type.type === "bool") return typeof value === "boolean";
  if (type.type === "text") return typeof value === "string";
  const typeAt = (n) => type.items?.[n] ?? type.item ?? { type: "card" };
  const isList = Array.isArray(value) && value.length === (type.items ?? value).length;
  return isList && value.every((item, n) => fits(typeAt(n), item));
}

const EDITORS = {
  bool: (_, checked, set) =>
    h("input", { type: "checkbox", checked, onchange: (event) => set(event.target.checked) }),
  int: ({ min, max }, value, set) => {
    const oninput = ({ target }) => set(target.value === "" ? "" : Number(target.value));
    return h("input", { type: "number", min, max, value, oninput });
  },
  text: (_, value, set) =>
    h("input", { value, maxLength: 100, oninput: (event) => set(event.target.value) }),
  cards: (_, cards, set) => list({ item: { type: "card" } }, cards, set),
  set: (type, items, set) => (type.item.choices ? ticks : list)(type, items, set),
  list,
  tuple: ({ items }, values, set) => {
    const setAt = (index) => (value) => set((values = values.with(index, value)));
    return h(
      "span.row",
      {},
      items.map((item, n) => editor(item, values[n], setAt(n))),
    );
  },
};

function optional(type, value, set) {
  const box = h("span.row");
  const inner = { ...type, optional: false };
  const draw = (current) => {
    const onchange = ({ target }) => {
      const next = target.checked ? blank(inner) : null;
      set(next);
      draw(next);
    };
    fill(
      box,
      h("input", { type: "checkbox", checked: current !== null, onchange, "data-key": "is-set" }),
      current === null ? h("small", {}, say("not-set")) : editor(inner, current, set),
    );
  };
  draw(value);
  return box;
}

function ticks({ item }, values, set) {
  const tick = ([value, label]) => {
    const toggle = (on) =>
      set((values = on ? [...values, value] : values.filter((v) => v !== value)));
    return h("label.tick", {}, EDITORS.bool(item, values.includes(value), toggle), label);
  };
  return h("span.row", {}, choicesOf(item).map(tick));
}

function list({ item }, values, set) {
  const box = h("span.row");
  const reshape = (next) => {
    set((values = next));
    draw();
  };
  const part = (value, index) => [
    editor(item, value, (next) => set((values = values.with(index, next)))),
    button("×", "remove", () => reshape(values.toSpliced(index, 1))),
  ];
  const draw = () =>
    fill(
      box,
      values.map(part),
      button("+", "add", () => reshape([...values, blank(item, values)])),
    );
  draw();
  return box;
}

function button(sign, word, onclick) {
  return h(
    "button.small",
    { type: "button", onclick, ariaLabel: say(word), "data-key": word },
    sign,
  );
}

function choicesOf(type) {
  if (type.type === "card") return DECK.map((card) => [card, cardLabel(card)]);
  return type.choices.map((choice, index) => [choice, type.choice_labels[index]]);
}

/** Return a first value of a type; among choices, one that is not taken. */
function blank(type, taken = []) {
  if (type.choices || type.type === "card") {
    const values = choicesOf(type).map(([value]) => value);
    return values.find((value) => !taken.includes(value)) ?? values[0];
  }
  if (type.type === "int") return Math.min(Math.max(0, type.min), type.max);
  if (type.type === "tuple") return type.items.map((item) => blank(item));
  return { bool: false, text: "" }[type.type] ?? [];
}
