// A table's page. The server sends the whole picture after every change, and this draws it.
import { coloured } from "./cards.js";
import { entry, fill, h, notify } from "./dom.js";
import * as felt from "./felt.js";
import { Hand } from "./hand.js";
import { connect } from "./link.js";
import { say } from "./words.js";

/** Show a table, and return what asks for it again in another language. */
export function openTable(main, tableId) {
  const link = connect(tableId, hear);
  const hand = new Hand(link);
  const [facts, seats, middle] = [h("div.facts"), h("div.seats"), h("div.middle")];
  const [clock, dock, extras] = [h("div.clock"), h("div.dock"), h("div.extras")];
  const [logTitle, log] = [h("h2"), h("ol.log", { role: "log", tabIndex: 0 })];
  const [sheetTitle, sheet] = [h("summary"), h("pre.sheet")];
  const page = h(
    "div.table",
    {},
    h("div.felt", {}, facts, h("div.ring", {}, seats, middle), clock, dock),
    h("aside.panel", {}, logTitle, log, extras, h("details", {}, sheetTitle, sheet)),
  );
  let lastError, extrasFor;

  function hear(message) {
    if (message.type === "table") draw(message);
    if (message.type === "menu") hand.offer(message);
    if (message.type === "error") notify((lastError = message.message));
    if (message.type === "offline") page.dataset.offline = say("reconnecting");
    if (message.type === "gone") {
      notify();
      fill(
        main,
        h("div.panel.gone", {}, h("p", {}, lastError), h("a", { href: "/" }, say("new-table"))),
      );
    }
  }

  function draw(table) {
    const { view, you } = table;
    const isPlaying = Boolean(view && !view.outcome);
    if (!page.isConnected) fill(main, page);
    if (sessionStorage.opened === tableId) {
      delete sessionStorage.opened;
      link.send({ type: "sit", name: localStorage.playerName });
    }
    delete page.dataset.offline;
    page.dataset.moment = view ? `${view.match.game_number}:${view.move_number}` : "";
    page.dataset.stage = isPlaying ? "playing" : view ? "scores" : "waiting";
    page.classList.toggle("crowded", table.seats.length > 8);
    fill(facts, felt.drawFacts(table));
    fill(seats, felt.drawSeats(table));
    if (isPlaying) {
      fill(middle, felt.drawPiles(table));
      hand.show(table);
      if (!hand.element.isConnected) fill(dock, hand.element);
    } else {
      fill(
        middle,
        view
          ? [h("div.last", {}, felt.drawPiles(table)), felt.drawScores(table)]
          : felt.drawInvitation(),
      );
      fill(dock, felt.drawInterval(table, link));
    }
    drawClock(table.seconds_left);
    drawExtras(you !== null, isPlaying);
    [logTitle.textContent, sheetTitle.textContent] = [say("log"), say("sheet")];
    if (sheet.textContent !== table.sheet) sheet.textContent = table.sheet;
    drawLog(view?.history ?? []); // last, when its height is settled
  }

  /** A bar that runs down through the last half minute of a person's time. */
  function drawClock(seconds) {
    for (const animation of clock.getAnimations()) animation.cancel();
    if (seconds === null) return;
    clock.animate({ scale: ["1 1", "0 1"] }, { duration: 30000, delay: (seconds - 30) * 1000 });
  }

  /** Add only the new lines, so that scrolling and screen readers are not disturbed. */
  function drawLog(events) {
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    if ([...log.children].some((line, n) => line.textContent !== events[n]?.message)) fill(log);
    for (const { kind, message } of events.slice(log.children.length)) {
      log.append(h(kind === "move-made" ? "li" : "li.effect", {}, coloured(message)));
    }
    if (atEnd) log.scrollTop = log.scrollHeight;
  }

  function drawExtras(isSeated, isPlaying) {
    const wanted = `${isSeated} ${isPlaying} ${say("send")}`;
    if (wanted === extrasFor) return; // keep what is being typed
    extrasFor = wanted;
    const typed = entry(
      { id: "typed", placeholder: say("typed") },
      h("button", {}, say("send")),
      (text) => {
        hand.move(text);
        typed.reset();
      },
    );
    const onclick = () => confirm(say("leave-sure")) && link.leave();
    fill(
      extras,
      isSeated && [isPlaying && typed, h("button.quiet", { id: "leave", onclick }, say("leave"))],
    );
  }

  return link.hello;
}
