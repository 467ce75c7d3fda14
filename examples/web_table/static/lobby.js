// The lobby: pick a game and its rules, and open a table.
import { entry, fill, h, notify, select } from "./dom.js";
import { rulePicker, troubles } from "./picker.js";
import { language, say } from "./words.js";

const USUAL = { daifugo: "daifugo/korean", mighty: "mighty/standard" };

/** Ask the server. A refusal is thrown, with its sentence as the message. */
async function call(path, data) {
  const headers = { "content-type": "application/json" };
  const request = data && { method: "POST", headers, body: JSON.stringify(data) };
  const response = await fetch(`/api/${path}?lang=${language}`, request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (!response?.ok) throw new Error(answer?.message ?? say("offline"));
  return answer;
}

/** Show the lobby, and return what redraws it in another language. */
export function openLobby(main) {
  let choices, game, preset, chosen, players;
  let name = localStorage.playerName ?? "";
  let reviews = 0;
  const counts = h("span");
  const problems = h("div.problems", { role: "status" });
  const sheet = h("pre.sheet");
  const create = h("button.primary", { id: "create" });

  function choose(id) {
    game = id.split("/")[0];
    const found = choices[game].presets.find((each) => each.id === id);
    [preset, chosen, players] = [id, structuredClone(found.rules), found.players];
    draw();
  }

  async function review() {
    const mine = ++reviews;
    const { rules } = choices[game];
    let faults = rules.flatMap((rule) => troubles(rule, rules, chosen));
    let answer;
    create.disabled = true;
    try {
      if (!faults.length) answer = await call("review", { rules: { game, rules: chosen } });
    } catch (error) {
      faults = [error.message];
    }
    if (mine !== reviews) return; // a later change has overtaken this one
    fill(
      problems,
      faults.map((text) => h("p.trouble", {}, text)),
    );
    sheet.textContent = answer?.sheet ?? "";
    if (!answer) return;
    if (!answer.player_counts.includes(players)) players = answer.player_counts[0];
    const pairs = answer.player_counts.map((count) => [count, count]);
    fill(
      counts,
      select(pairs, players, (count) => (players = count), { id: "players" }),
    );
    create.disabled = false;
  }

  async function open() {
    try {
      const { id } = await call("tables", { rules: { game, rules: chosen }, players });
      localStorage.playerName = name;
      sessionStorage.opened = id; // so that the table's page sits down at once
      location.hash = id;
    } catch (error) {
      notify(error.message);
    }
  }

  function draw() {
    const gameButton = (id) =>
      h(
        "button.game",
        { ariaPressed: id === game, onclick: () => choose(USUAL[id]), "data-key": id },
        h("b", {}, say(id)),
        h("small", {}, say(`${id}-is`)),
      );
    const presets = choices[game].presets.map(({ id, title }) => [id, title]);
    const oninput = (event) => (name = event.target.value);
    create.textContent = say("create");
    const setup = h(
      "section.panel.setup",
      {},
      h("h1", {}, say("new-table")),
      h("div.games", {}, Object.keys(choices).map(gameButton)),
      h(
        "label.option",
        {},
        say("preset"),
        select(presets, preset, choose, { "data-key": "preset" }),
      ),
      h("label.option", {}, say("players"), counts),
      entry(
        { id: "name", value: name, maxLength: 20, placeholder: say("name"), oninput },
        create,
        open,
      ),
      problems,
    );
    const agreed = h("section.panel.agreed", {}, h("h2", {}, say("sheet")), sheet);
    fill(main, h("div.lobby", {}, setup, rulePicker(choices[game].rules, chosen, review), agreed));
    review();
  }

  async function load() {
    try {
      choices = await call("choices");
    } catch (error) {
      return notify(error.message);
    }
    if (game) draw();
    else choose(USUAL.daifugo);
  }

  load();
  return load;
}
