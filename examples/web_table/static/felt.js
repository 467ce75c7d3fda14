// The seats and the middle of the table, during a game and between games.
import { coloured, drawCard } from "./cards.js";
import { entry, h } from "./dom.js";
import { say } from "./words.js";

const badge = (text) => h("span.badge", {}, coloured(text));
const nameOf = ({ seats, you }, seat) =>
  seat === you ? say("you", seats[seat].name) : seats[seat].name;

/** The seats in playing order, clockwise from the viewer's at the bottom. */
export function drawSeats(table) {
  const { seats, you, view, scene } = table;
  const order = view?.seating ?? seats.map((_, seat) => seat);
  const first = Math.max(order.indexOf(you), 0);
  return order.map((_, place) => {
    const seat = order[(first + place) % order.length];
    const { bot, here, ready } = seats[seat];
    const size = view?.hand_sizes[seat];
    const element = h(
      "div.seat",
      { "data-seat": seat },
      h("bdi.name", {}, nameOf(table, seat)),
      view && h("span.count", { title: say("cards", size) }, h("i.back"), size),
      view?.match.games_played > 0 &&
        h("span.count", {}, `${say("total")} ${view.match.totals[seat]}`),
      h(
        "div.badges",
        {},
        scene?.badges[seat].map(badge),
        !bot && !here && badge(say("away")),
        ready && badge(say("ready")),
      ),
    );
    const angle = (2 * Math.PI * place) / order.length;
    element.style.setProperty("--x", -Math.sin(angle));
    element.style.setProperty("--y", Math.cos(angle));
    element.classList.toggle("turn", view?.turn === seat);
    element.classList.toggle("bot", bot);
    return element;
  });
}

export function drawFacts({ view, scene }) {
  return view && [say("game", view.match.game_number), ...scene.facts].map(badge);
}

export function drawPiles({ scene }) {
  return scene.piles.map(({ caption, cards, look }) =>
    h(
      "figure",
      { className: `pile ${look}` },
      h(
        "div.fan",
        {},
        cards.map((card) => drawCard(card)),
      ),
      h("figcaption", {}, coloured(caption)),
    ),
  );
}

export function drawInvitation() {
  const onfocus = (event) => event.target.select();
  const link = h("input", {
    value: location.href,
    readOnly: true,
    ariaLabel: say("link"),
    onfocus,
  });
  return h("div.panel.invitation", {}, h("p", {}, say("invite")), link);
}

export function drawScores(table) {
  const { outcome, match, seating } = table.view;
  const order =
    outcome.standings ?? seating.toSorted((a, b) => outcome.scores[b] - outcome.scores[a]);
  const cells = (tag, ...contents) =>
    h(
      "tr",
      {},
      contents.map((each) => h(tag, {}, each)),
    );
  const row = (seat) => {
    const who = [h("bdi", {}, nameOf(table, seat)), table.scene.badges[seat].map(badge)];
    const score = outcome.scores[seat];
    return cells("td", who, score > 0 ? `+${score}` : score, match.totals[seat]);
  };
  const winners = match.winners.map((seat) => table.seats[seat].name).join(", ");
  return h(
    "div.panel.scores",
    {},
    h("h2", {}, match.is_over ? say("winners", winners) : say("game-over", match.game_number)),
    h("table", {}, cells("th", "", say("score"), say("total")), order.map(row)),
    h(
      "ul",
      {},
      table.scene.summary.map((line) => h("li", {}, coloured(line))),
    ),
  );
}

/** What a visitor can do between games: sit down, or say that they are ready. */
export function drawInterval({ seats, you, view }, link) {
  if (you === null) {
    const oninput = (event) => (localStorage.playerName = event.target.value);
    const value = localStorage.playerName ?? "";
    const field = {
      id: "name",
      value,
      maxLength: 20,
      placeholder: say("name"),
      oninput,
      "data-key": "name",
    };
    const sit = (name) => link.send({ type: "sit", name });
    if (seats.some((seat) => seat.bot))
      return entry(field, h("button.primary", {}, say("sit")), sit);
    return h("p.prompt", {}, say("watching"));
  }
  if (seats[you].ready) {
    const slow = seats.filter((seat) => seat.here && !seat.ready).map((seat) => seat.name);
    return slow.length > 0 && h("p.prompt", {}, say("waiting", slow.join(", ")));
  }
  const word = !view ? "start" : view.match.is_over ? "rematch" : "next";
  const onclick = () => link.send({ type: "ready" });
  return h("button.primary", { id: "ready", onclick, "data-key": "ready" }, say(word));
}
