// Every element is made here, and strings only ever become text nodes: a name cannot be markup.

/** Make an element, as in h("button.primary", { onclick }, "Play"). */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  fill(element, ...children); // first, since a select's value needs its options
  for (const [name, value] of Object.entries(props)) {
    if (name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  return element;
}

/** Replace an element's children. Lists are flattened, and false and null are left out. */
export function fill(element, ...children) {
  const focused = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  if (focused) element.querySelector(`[data-key="${CSS.escape(focused)}"]`)?.focus();
}

/** A drop-down list of [value, label] pairs, whose values can be of any type. */
export function select(pairs, value, onChange, props = {}) {
  const selectedIndex = pairs.findIndex(([each]) => each === value);
  const onchange = (event) => onChange(pairs[event.target.selectedIndex][0]);
  const options = pairs.map(([each, label]) => h("option", { value: each }, label));
  return h("select", { selectedIndex, onchange, ...props }, options);
}

/** A form of one text field and its button. */
export function entry(field, button, onSubmit) {
  const input = h("input", { required: true, autocomplete: "off", ...field });
  input.ariaLabel = field.placeholder;
  const onsubmit = (event) => {
    event.preventDefault();
    onSubmit(input.value);
  };
  return h("form.row", { onsubmit }, input, button);
}

let fading;

/** Show a refusal or other news for a few seconds. Without a text, hide it. */
export function notify(text = "") {
  document.querySelector("#notice").textContent = text;
  clearTimeout(fading);
  if (text) fading = setTimeout(notify, 6000);
}
