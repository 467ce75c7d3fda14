// The lobby: pick a game and its rules, and open a table.
import { picksOf, readAddress, USUAL, writeAddress } from "./address.js";
import { entry, fill, h, notify, select } from "./dom.js";
import { rulePicker, troubles } from "./picker.js";
import { language, say } from "./words.js";

const RETRY = 2000; // milliseconds

/** Ask the server. A failure comes back as { message }, with `isOffline` unless it is a refusal. */
async function call(path, data) {
  const headers = { "content-type": "application/json" };
  const request = data && { method: "POST", headers, body: JSON.stringify(data) };
  const options = { ...request, signal: AbortSignal.timeout(20000) };
  const response = await fetch(`/api/${path}?lang=${language}`, options).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (answer && (response.ok || answer.type === "error")) return answer;
  return { message: say("offline"), isOffline: true };
}

/** Show the lobby, and return what redraws it in another language. */
export function openLobby(main) {
  let choices, picks, retry;
  let name = localStorage.playerName ?? "";
  let [reviews, isOpening] = [0, false];
  const setAside = {}; // the picks for the game that is not shown
  const counts = h("span");
  const problems = h("div.problems", { role: "status" });
  const sheet = h("pre.sheet");
  const create = h("button.primary", { id: "create" });
  const request = () => ({
    rules: { game: picks.game, rules: picks.chosen },
    players: picks.players,
  });

  function choose(next) {
    setAside[picks.game] = picks;
    picks = next;
    draw();
  }

  async function review() {
    const mine = ++reviews;
    clearTimeout(retry);
    writeAddress(choices, picks);
    const conflicts = troubles(choices[picks.game].rules, picks.chosen);
    const answer = conflicts.length ? {} : await call("review", request());
    if (mine !== reviews) return; // a later change has overtaken this one
    const faults = [...conflicts, answer.message, answer.trouble].filter(Boolean);
    fill(
      problems,
      faults.map((text) => h("p.trouble", {}, text)),
    );
    sheet.textContent = answer.sheet ?? "";
    create.disabled = faults.length > 0 && !answer.isOffline;
    if (answer.isOffline) retry = setTimeout(review, RETRY);
    if (answer.player_counts) drawCounts(answer.player_counts);
  }

  /** The number that was picked stays, even if the rules cannot seat it: the review says why. */
  function drawCounts(possible) {
    const all = [...new Set([...possible, picks.players])].sort((a, b) => a - b);
    const set = (count) => {
      picks.players = count;
      review();
    };
    const pairs = all.map((count) => [count, count]);
    fill(counts, select(pairs, picks.players, set, { id: "players", "data-key": "players" }));
  }

  async function open() {
    if (isOpening) return;
    isOpening = true;
    const { id, message } = await call("tables", request());
    isOpening = Boolean(id);
    if (!id) return notify(message);
    localStorage.playerName = name;
    sessionStorage.opened = id; // so that the table's page sits down at once
    location.assign(`/#${id}`);
  }

  function draw() {
    const { game, preset, chosen } = picks;
    const gameButton = (id) => {
      const onclick = () => id === game || choose(setAside[id] ?? picksOf(choices, USUAL[id]));
      const props = { ariaPressed: id === game, onclick, "data-key": id };
      return h("button.game", props, h("b", {}, say(id)), h("small", {}, say(`${id}-is`)));
    };
    const presets = choices[game].presets.map(({ id, title }) => [id, title]);
    const startFrom = (id) => choose(picksOf(choices, id));
    const oninput = (event) => (name = event.target.value);
    const field = { id: "name", value: name, maxLength: 20, placeholder: say("name"), oninput };
    create.textContent = say("create");
    drawCounts([]);
    const setup = h(
      "section.panel.setup",
      {},
      h("h1", {}, say("new-table")),
      h("div.games", {}, Object.keys(choices).map(gameButton)),
      h(
        "label.option",
        {},
        say("preset"),
        select(presets, preset, startFrom, { "data-key": "preset" }),
      ),
      h("label.option", {}, say("players"), counts),
      entry(field, create, open),
      problems,
    );
    const shared = h("small", {}, say("in-address"));
    const agreed = h("section.panel.agreed", {}, h("h2", {}, say("sheet")), shared, sheet);
    fill(main, h("div.lobby", {}, setup, rulePicker(choices[game].rules, chosen, review), agreed));
    review();
  }

  async function load() {
    const answer = await call("choices");
    notify(answer.message);
    if (answer.message) return setTimeout(load, RETRY);
    choices = answer;
    if (!picks) {
      const [found, unused] = readAddress(choices);
      picks = found;
      if (unused.length) notify(say("unused", unused.join(", ")));
    }
    draw();
  }

  load();
  return load;
}
