// The lobby's picks live in its address, so that they outlast a reload and a club can share them:
//   /?preset=daifugo/korean&players=5&off=tax&on=eight-cut&eight-cut.in_sequences=true
import { fits } from "./options.js";

export const USUAL = { daifugo: "daifugo/korean", mighty: "mighty/standard" };

export const defaultsOf = (rule) =>
  Object.fromEntries(Object.entries(rule.options).map(([name, type]) => [name, type.default]));

function presetOf(choices, id) {
  const game = id?.split("/")[0];
  return Object.hasOwn(choices, game) && choices[game].presets.find((each) => each.id === id);
}

/** Return a preset as picks. `chosen` maps each picked rule's id to its options. */
export function picksOf(choices, preset) {
  const { rules, players } = presetOf(choices, preset);
  return { game: preset.split("/")[0], preset, players, chosen: structuredClone(rules) };
}

/** Return the address's picks, and those of its parts that cannot be used. */
export function readAddress(choices) {
  const query = new URLSearchParams(location.search);
  const preset = query.get("preset") ?? USUAL.daifugo;
  if (!presetOf(choices, preset)) return [picksOf(choices, USUAL.daifugo), [preset]];
  const picks = picksOf(choices, preset);
  const ruleOf = (id) => choices[picks.game].rules.find((rule) => rule.id === id);
  const unused = [];
  for (const id of query.getAll("off")) delete picks.chosen[id];
  for (const id of query.getAll("on")) {
    if (ruleOf(id)) picks.chosen[id] ??= defaultsOf(ruleOf(id));
    else unused.push(id);
  }
  for (const [key, text] of query) {
    const [, id, name] = /^(.+)\.(.+)$/.exec(key) ?? [];
    if (!id) continue;
    const [type, value] = [ruleOf(id)?.options[name], parsed(text)];
    if (type && id in picks.chosen && fits(type, value)) picks.chosen[id][name] = value;
    else unused.push(key);
  }
  const players = query.get("players");
  if (/^\d\d?$/.test(players)) picks.players = Number(players);
  else if (players !== null) unused.push("players");
  return [picks, unused];
}

/** Put in the address whatever differs from the preset. */
export function writeAddress(choices, { game, preset, players, chosen }) {
  const base = presetOf(choices, preset).rules;
  const query = new URLSearchParams({ preset, players });
  for (const rule of choices[game].rules) {
    const { id } = rule;
    if (id in base !== id in chosen) query.append(id in base ? "off" : "on", id);
    for (const [name, value] of Object.entries(chosen[id] ?? {})) {
      const [text, usual] = [value, (base[id] ?? defaultsOf(rule))[name]].map(asJson);
      if (text !== usual) query.append(`${id}.${name}`, text);
    }
  }
  history.replaceState(null, "", `/?${query}`.replaceAll("%2F", "/"));
}

const asJson = (value) => JSON.stringify(value);

function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text; // a word, typed without its quotation marks
  }
}
