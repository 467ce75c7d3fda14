// The seats and the middle of the table.
import { coloured, drawCard } from "./cards.js";
import { h } from "./dom.js";
import { say } from "./words.js";

export const badge = (text) => h("span.badge", {}, coloured(text));
export const drawName = (name, isMine) => h("bdi.name", {}, isMine ? say("you", name) : name);

/** What is said of whoever sits in a seat. */
export function drawPresence({ bot, here, away, ready }) {
  if (bot) return [];
  return [away ? "timed-out" : !here && "away", ready && "ready"]
    .filter(Boolean)
    .map((word) => badge(say(word)));
}

/** The seats in playing order, clockwise from the viewer's at the bottom. */
export function drawSeats({ seats, you, view, scene, names, asked }) {
  const order = view?.seating ?? seats.map((_, seat) => seat);
  const first = Math.max(order.indexOf(you), 0);
  return order.map((_, place) => {
    const seat = order[(first + place) % order.length];
    const name = names?.[seat] ?? seats[seat].name;
    const size = view?.hand_sizes[seat];
    const element = h(
      "div.seat",
      { "data-seat": seat },
      drawName(name, seat === you),
      view && h("span.count", { title: say("cards", size) }, h("i.back"), size),
      view?.match.games_played > 0 &&
        h("span.count", {}, `${say("total")} ${view.match.totals[seat]}`),
      h(
        "div.badges",
        {},
        scene?.badges[seat].map(badge),
        name === seats[seat].name ? drawPresence(seats[seat]) : badge(say("left")),
      ),
    );
    const angle = (2 * Math.PI * place) / order.length;
    element.style.setProperty("--x", -Math.sin(angle));
    element.style.setProperty("--y", Math.cos(angle));
    element.classList.toggle("turn", asked?.includes(seat) ?? false);
    element.classList.toggle("bot", seats[seat].bot);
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

/** Where the marked cards of the hand came from. */
export function drawNews({ scene }) {
  return scene.news.map((line) => h("p.news", {}, coloured(line)));
}
