// The player's cards and buttons. Each click goes to the server, which says what it can mean.
import { cardLabel, coloured, DECK, drawCard, isJoker, rankLabel, SYMBOLS } from "./cards.js";
import { fill, h, notify } from "./dom.js";
import { say } from "./words.js";

const MANY = 8; // more buttons than this are set out as a grid

export class Hand {
  element = h("div.controls");
  #picked = []; // cards such as "QS", and ranks such as "Q"
  #link;
  #table;
  #menu;

  constructor(link) {
    this.#link = link;
  }

  /** Show a new picture of the table. A selection lasts as long as the turn. */
  show(table) {
    const moment = ({ view } = {}) =>
      `${view?.match.game_number} ${view?.move_number} ${view?.player}`;
    if (moment(table) !== moment(this.#table)) this.#picked = [];
    [this.#table, this.#menu] = [table, table.menu];
    this.#pick(this.#picked);
  }

  /** Take the server's answer to a click, unless there has been another since. */
  offer(menu) {
    if (menu.number !== this.#table.view.move_number || !this.#isFor(menu)) return;
    this.#menu = menu;
    this.#draw();
  }

  #isFor(menu) {
    return `${menu.picked.toSorted()}` === `${this.#picked.toSorted()}`;
  }

  #pick(picked) {
    const ofLength = (length) => picked.filter((item) => item.length === length);
    this.#picked = picked;
    if (picked.length) this.#link.send({ type: "pick", cards: ofLength(2), ranks: ofLength(1) });
    else this.#menu = this.#table.menu;
    this.#draw();
  }

  #toggle(item) {
    const others = this.#picked.filter((each) => each !== item);
    notify();
    if (others.length < this.#picked.length) this.#pick(others);
    else this.#pick(this.#menu.one_card ? [item] : [...others, item]);
  }

  /** Send a move, with the number that lets the server ignore a double click. */
  move(move) {
    notify();
    this.#link.send({ type: "move", move, number: this.#table.view.move_number });
  }

  /** What makes a card or a rank clickable. One that fits no move is dimmed, but can be tried. */
  #pickable(item) {
    const isPicked = this.#picked.includes(item);
    const { can_add } = this.#menu.one_card ? this.#table.menu : this.#menu;
    return {
      onclick: () => this.#toggle(item),
      ariaPressed: isPicked,
      "data-key": item,
      "data-fits": isPicked || can_add.includes(item),
    };
  }

  #button = ({ move, label }, look = "") =>
    h(
      `button${look}`,
      { onclick: () => this.move(move), "data-move": move, "data-key": `=${move}` },
      coloured(label),
    );

  #draw() {
    const { view, scene, seats, you } = this.#table;
    const { cards, ranks, plain } = this.#menu;
    const isMine = view.turn === you;
    const takesCards = view.phase === "play" || this.#table.menu.can_add.length > 0;
    const fromHand = isMine && takesCards && !cards.length && !ranks.length;
    const card = (each) =>
      fromHand ? drawCard(each, "button", this.#pickable(each)) : drawCard(each);
    const chip = (item, label) => h("button.chip", this.#pickable(item), coloured(label));
    const suits = Map.groupBy(
      DECK.filter((each) => cards.includes(each)),
      (each) => isJoker(each) || each[1],
    );
    const waiting = [you === null && say("watching"), say("waiting", seats[view.turn].name)];
    const hand = h("div.hand", {}, scene.hand.map(card));
    hand.style.setProperty("--count", Math.max(scene.hand.length, 2));
    this.element.ariaBusy = !this.#isFor(this.#menu);
    fill(
      this.element,
      h(
        isMine ? "p.prompt.mine" : "p.prompt",
        {},
        scene.prompt ?? waiting.filter(Boolean).join(" · "),
      ),
      h(
        "div.pool",
        {},
        h(
          "div.row",
          {},
          ranks.map((rank) => chip(rank, rankLabel(rank))),
        ),
        [...suits.values()].map((suit) =>
          h(
            "div.row",
            {},
            suit.map((each) => chip(each, cardLabel(each))),
          ),
        ),
      ),
      hand,
      h(
        "div.row.actions",
        {},
        this.#meanings(),
        plain.length <= MANY && plain.map((move) => this.#button(move)),
      ),
      plain.length > MANY && this.#grid(plain),
    );
  }

  /** A button for each reading of the selection. With none, one that asks the server why not. */
  #meanings() {
    if (!this.#picked.length) return [];
    if (!this.#isFor(this.#menu)) return h("button", { disabled: true }, say("play"));
    const { meant } = this.#menu;
    const attempt = { move: this.#picked.join(" "), label: say("play") };
    if (!meant.length) return this.#button(attempt, ".attempt");
    const [{ move, label }, ...others] = meant;
    if (others.length) return [say("which"), meant.map((each) => this.#button(each, ".primary"))];
    const hasVerb = /^[a-z]/.test(move);
    return this.#button({ move, label: hasVerb ? label : say("play-these", label) }, ".primary");
  }

  /** Many buttons. Bids and contracts go in a row for each trump, under short labels. */
  #grid(moves) {
    const level = ({ move }) => / (\d+)([SHDC]|NT)$/.exec(move) ?? [];
    const button = (each) => {
      const [, number, trump] = level(each);
      if (!trump) return this.#button(each);
      const short = this.#button({ ...each, label: (SYMBOLS[trump] ?? trump) + number }, ".chip");
      return Object.assign(short, { title: each.label, ariaLabel: each.label });
    };
    const rows = Map.groupBy(moves, (each) => level(each)[2]);
    return h(
      "div.grid.actions",
      {},
      [...rows.values()].map((row) => h("div.row", {}, row.map(button))),
    );
  }
}
