// A table's page. The server sends the whole picture after every change, and this draws it.
import { Aside } from "./aside.js";
import { fill, h, notify } from "./dom.js";
import * as felt from "./felt.js";
import { guard } from "./guard.js";
import { Hand } from "./hand.js";
import { drawInterval, drawInvitation, drawScores } from "./interval.js";
import { connect } from "./link.js";
import { say } from "./words.js";

/** Show a table, and return what asks for it again in another language. */
export function openTable(main, tableId) {
  const link = connect(tableId, hear);
  const [facts, seats, middle] = [h("div.facts"), h("div.seats"), h("div.middle")];
  const [clock, dock] = [h("div.clock"), h("div.dock")];
  const taps = guard(dock);
  const guarded =
    (action) =>
    (...values) => {
      notify();
      taps.close();
      action(...values);
    };
  /** Whatever the player can ask for. The number lets the server refuse a move that comes late. */
  const ask = {
    move: guarded((move) => link.send({ type: "move", move, number })),
    ready: guarded(() => link.send({ type: "ready" })),
    sit: guarded(link.sit),
    comeBack: guarded(link.hello),
    pick: (cards, ranks) => link.send({ type: "pick", cards, ranks }),
    leave: link.leave,
  };
  const [hand, aside] = [new Hand(ask), new Aside(ask)];
  const ring = h("div.ring", {}, h("div.room", {}, seats, middle));
  const page = h("div.table", {}, h("div.felt", {}, facts, ring, clock, dock), aside.element);
  let number, lastError;
  page.dataset.offline = say("connecting");
  fill(main, page);

  function hear(message) {
    if (message.type === "table") draw(message);
    if (message.type === "menu") hand.offer(message);
    if (message.type === "error") notify((lastError = message.message));
    if (message.type === "offline") page.dataset.offline = say("reconnecting");
    if (["table", "error"].includes(message.type)) taps.release();
    if (message.type === "gone") {
      notify();
      const home = h("a", { href: "/" }, say("new-table"));
      fill(main, h("div.panel.gone", {}, h("p", {}, lastError), home));
    }
  }

  function draw(table) {
    const { view } = table;
    const stage = !view ? "waiting" : view.outcome ? "scores" : "playing";
    number = view?.move_number;
    if (sessionStorage.opened === tableId) {
      delete sessionStorage.opened;
      ask.sit(localStorage.playerName);
    }
    if (stage !== page.dataset.stage) taps.close(); // new buttons, perhaps under a finger
    delete page.dataset.offline;
    page.dataset.moment = view ? `${view.match.game_number}:${number}` : "";
    page.dataset.stage = stage;
    page.classList.toggle("crowded", table.seats.length > 8);
    fill(facts, felt.drawFacts(table));
    fill(seats, felt.drawSeats(table));
    if (stage === "playing") {
      fill(middle, felt.drawPiles(table), felt.drawNews(table));
      hand.show(table);
      if (!hand.element.isConnected) fill(dock, hand.element);
    } else {
      const last = view && h("div.last", {}, felt.drawPiles(table));
      fill(middle, view ? [last, drawScores(table)] : h("div.panel", {}, drawInvitation()));
      fill(dock, drawInterval(table, ask));
    }
    drawClock(table.seconds_left);
    aside.show(table);
  }

  /** A bar that runs down through the last half minute of a person's time. */
  function drawClock(seconds) {
    for (const animation of clock.getAnimations()) animation.cancel();
    if (seconds === null) return;
    clock.animate({ scale: ["1 1", "0 1"] }, { duration: 30000, delay: (seconds - 30) * 1000 });
  }

  return link.hello;
}
