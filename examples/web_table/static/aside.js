// Beside the table: the log, the field for a typed move, the invitation and the rule sheet.
import { coloured } from "./cards.js";
import { entry, fill, h } from "./dom.js";
import { drawInvitation } from "./interval.js";
import { language, say } from "./words.js";

export class Aside {
  #title = h("h2");
  #log = h("ol.log", { role: "log", tabIndex: 0 });
  #extras = h("div.extras");
  #sheetTitle = h("summary");
  #sheet = h("pre.sheet");
  #ask;
  #extrasFor;
  element = h(
    "aside.panel",
    {},
    this.#title,
    this.#log,
    this.#extras,
    h("details", {}, this.#sheetTitle, this.#sheet),
  );

  constructor(ask) {
    this.#ask = ask;
  }

  show(table) {
    [this.#title.textContent, this.#sheetTitle.textContent] = [say("log"), say("sheet")];
    if (this.#sheet.textContent !== table.sheet) this.#sheet.textContent = table.sheet;
    this.#drawExtras(table.you !== null, Boolean(table.view), Boolean(table.view?.outcome));
    this.#drawLog(table.view ? lines(table) : []); // last, when its height is settled
  }

  /** Add only the new lines, so that scrolling and screen readers are not disturbed. */
  #drawLog(lines) {
    const log = this.#log;
    const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
    if ([...log.children].some((line, n) => line.textContent !== lines[n]?.message)) fill(log);
    for (const { kind, message } of lines.slice(log.children.length)) {
      log.append(h(kind === "move-made" ? "li" : "li.effect", {}, coloured(message)));
    }
    if (atEnd) log.scrollTop = log.scrollHeight;
  }

  #drawExtras(isSeated, isDealt, isOver) {
    const wanted = `${[isSeated, isDealt, isOver, language]}`;
    if (wanted === this.#extrasFor) return; // keep what is being typed
    this.#extrasFor = wanted;
    const field = { id: "typed", placeholder: say("typed") };
    const typed = entry(field, h("button", {}, say("send")), (text) => {
      this.#ask.move(text);
      typed.reset();
    });
    const onclick = () => confirm(say("leave-sure")) && this.#ask.leave();
    fill(
      this.#extras,
      isSeated && isDealt && !isOver && typed,
      isDealt && drawInvitation(),
      isSeated && h("button.quiet", { id: "leave", onclick }, say("leave")),
    );
  }
}

/** The game's events, with each of the server's notes before the move that followed it. */
function lines({ view, notes }) {
  const notesAt = (number) => notes.filter((note) => note.move_number === number);
  let moves = 0;
  const withNotes = (event) => (event.kind === "move-made" ? [...notesAt(moves++), event] : event);
  return [...view.history.flatMap(withNotes), ...notesAt(moves)];
}
