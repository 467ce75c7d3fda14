// Before the first game and between games: the invitation, the scores, and taking a seat.
import { coloured } from "./cards.js";
import { entry, h } from "./dom.js";
import { badge, drawName, drawPresence } from "./felt.js";
import { say } from "./words.js";

export function drawInvitation() {
  const value = `${location.origin}/${location.hash}`;
  const onfocus = () => link.select();
  const link = h("input", { value, readOnly: true, ariaLabel: say("link"), onfocus });
  const onclick = async ({ target }) => {
    await navigator.clipboard.writeText(value);
    target.textContent = say("copied");
  };
  // Browsers lend the clipboard only to https and to this machine.
  const copy = navigator.clipboard && h("button", { onclick }, say("copy"));
  return h("div.invitation", {}, h("p", {}, say("invite")), h("div.row", {}, link, copy));
}

export function drawScores({ view, scene, names, record }) {
  const { outcome, match, seating } = view;
  const order =
    outcome.standings ?? seating.toSorted((a, b) => outcome.scores[b] - outcome.scores[a]);
  const cells = (tag, ...contents) =>
    h(
      "tr",
      {},
      contents.map((each) => h(tag, {}, each)),
    );
  const row = (player) => {
    const who = [drawName(names[player], player === view.player), scene.badges[player].map(badge)];
    const score = outcome.scores[player];
    return cells("td", who, score > 0 ? `+${score}` : score, match.totals[player]);
  };
  const winners = match.winners.map((player) => names[player]).join(", ");
  const title = match.is_over ? say("winners", winners) : say("game-over", match.game_number);
  const download = {
    id: "record",
    href: `data:text/plain;charset=utf-8,${encodeURIComponent(record)}`,
    download: `${view.game}-${match.game_number}.txt`,
  };
  const [why, ...workings] = scene.summary.map(coloured);
  return h(
    "div.panel.scores",
    {},
    h("div.row", {}, h("h2", {}, title), h("a", download, say("record"))),
    h("p.why", {}, why),
    h("table", {}, cells("th", "", say("score"), say("total")), order.map(row)),
    h(
      "ul",
      {},
      workings.map((line) => h("li", {}, line)),
    ),
  );
}

/** What a visitor can do between games, under the people who will play the next one. */
export function drawInterval(table, ask) {
  const person = (seat, number) =>
    !seat.bot &&
    h(
      "span.person",
      { "data-person": number },
      drawName(seat.name, number === table.you),
      h("span.count", {}, `${say("total")} ${seat.total}`),
      drawPresence(seat),
    );
  return [
    table.view && h("div.row.people", {}, table.seats.map(person)),
    table.you === null ? drawSitting(table, ask) : drawReadiness(table, ask),
  ];
}

function drawSitting({ seats }, ask) {
  if (!seats.some((seat) => seat.free)) return h("p.prompt", {}, say("full"));
  const field = {
    id: "name",
    value: localStorage.playerName ?? "",
    maxLength: 20,
    placeholder: say("name"),
    oninput: (event) => (localStorage.playerName = event.target.value),
    "data-key": "name",
  };
  return entry(field, h("button.primary", {}, say("sit")), ask.sit);
}

function drawReadiness({ seats, you, view }, ask) {
  if (seats[you].ready) {
    const slow = seats.filter(({ bot, away, ready }) => !bot && !away && !ready);
    const names = slow.map((seat) => seat.name).join(", ");
    return h("p.prompt", {}, names && say("waiting", names));
  }
  const word = !view ? "start" : view.match.is_over ? "rematch" : "next";
  return h("button.primary", { id: "ready", onclick: ask.ready, "data-key": "ready" }, say(word));
}
