// The player's cards and buttons. Each click goes to the server, which says what it can mean.
// No click on a card moves anything on the screen, or a second click might land on a button.
import { cardLabel, coloured, DECK, drawCard, isJoker, rankLabel, SYMBOLS } from "./cards.js";
import { fill, h, notify } from "./dom.js";
import { say } from "./words.js";

const FEW = 14; // more cards or bids than this are set out by suit
const LONGEST_ROW = 14; // of cards on a phone

const isPlay = (view) => view.phase === "play" && !view.decision;

export class Hand {
  element = h("div.controls");
  #picked = []; // cards such as "QS", and ranks such as "Q"
  #tab = 0; // the suit whose row a small screen shows
  #ask;
  #table;
  #menu;

  constructor(ask) {
    this.#ask = ask;
  }

  /** Show a new picture of the table. A selection lasts as long as the turn. */
  show(table) {
    const moment = ({ view, scene } = {}) =>
      `${view?.match.game_number} ${view?.move_number} ${view?.player} ${!scene?.prompt}`;
    if (moment(table) !== moment(this.#table)) [this.#picked, this.#tab] = [[], 0];
    const isKept = this.#picked.length && table.scene.prompt === this.#table.scene.prompt;
    this.#table = table;
    if (isKept && this.#isFor(this.#menu)) this.#draw();
    else this.#pick(this.#picked);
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
    if (picked.length) this.#ask.pick(ofLength(2), ofLength(1));
    else this.#menu = this.#table.menu;
    this.#draw();
  }

  #toggle(item) {
    const others = this.#picked.filter((each) => each !== item);
    notify();
    if (others.length < this.#picked.length) this.#pick(others);
    else this.#pick(this.#menu.one_card ? [item] : [...others, item]);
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
      { onclick: () => this.#ask.move(move), "data-move": move, "data-key": `=${move}` },
      h("span", {}, coloured(label)),
    );

  #draw() {
    const { view, scene, seats, you, menu } = this.#table;
    const isAway = seats[you]?.away;
    const isMine = Boolean(scene.prompt) && !isAway;
    const takesCards = isMine && (menu.can_add.length > 0 || isPlay(view));
    const fromHand = takesCards && !menu.cards.length && !menu.ranks.length;
    const card = (each) =>
      drawCard(each, fromHand ? "button" : "span", {
        ...(fromHand && this.#pickable(each)),
        "data-new": scene.received.includes(each),
      });
    const hand = h("div.hand", {}, scene.hand.map(card));
    const count = Math.max(scene.hand.length, 2);
    hand.style.setProperty("--cards", count);
    hand.style.setProperty("--even-row", Math.ceil(count / Math.ceil(count / LONGEST_ROW)));
    const moves = isMine ? menu.plain : [];
    const inGrid = (each) => moves.length > FEW / 2 && /\d([SHDC]|NT)?$/.test(each.move);
    const readings = this.#isFor(this.#menu) && this.#menu.meant.length > 1 && this.#menu.meant;
    this.element.ariaBusy = !this.#isFor(this.#menu);
    fill(
      this.element,
      isMine &&
        readings &&
        h(
          "div.row.actions.readings",
          {},
          readings.map((each) => this.#button(each, ".primary")),
        ),
      isMine ? this.#prompt() : h("p.prompt", {}, isAway ? say("stood-in") : this.#waiting()),
      isMine && h("div.choices", {}, this.#pool(), this.#grid(moves.filter(inGrid))),
      hand,
      h(
        "div.row.actions",
        {},
        isAway && h("button.primary", { id: "back", onclick: this.#ask.comeBack }, say("back")),
        takesCards && this.#meaning(),
        moves.filter((each) => !inGrid(each)).map((each) => this.#button(each)),
      ),
    );
  }

  #prompt() {
    const { prompt, wanted } = this.#table.scene;
    const range = [...new Set(wanted)].join("–");
    const count = wanted && h("span.badge.wanted", {}, `${this.#picked.length} / ${range}`);
    return h("p.prompt.mine", {}, coloured(prompt), count && [" ", count]);
  }

  #waiting() {
    const { you, asked, names } = this.#table;
    const others = asked.filter((seat) => seat !== you).map((seat) => names[seat]);
    return you === null ? say("watching") : say("waiting", others.join(", "));
  }

  /** The button for the selection. If that is no move, the button asks the server why not. */
  #meaning() {
    const idle = (word) => h("button.meaning", { disabled: true }, say(word));
    const verb = isPlay(this.#table.view) ? "play" : "ok";
    if (!this.#picked.length || !this.#isFor(this.#menu)) return idle(verb);
    const [meant, another] = this.#menu.meant;
    if (another) return idle("which");
    const attempt = { move: this.#picked.join(" "), label: say(verb) };
    if (!meant) return this.#button(attempt, ".meaning.attempt");
    const label = /^[a-z]/.test(meant.move) ? meant.label : say("play-these", meant.label);
    return this.#button({ move: meant.move, label }, ".meaning.primary");
  }

  /** The ranks and cards that can be named, whoever holds them. */
  #pool() {
    const { cards, ranks } = this.#table.menu;
    const chip = (label) => (item) => h("button.chip", this.#pickable(item), coloured(label(item)));
    const sorted = DECK.filter((card) => cards.includes(card));
    const suitOf = (card) => (isJoker(card) ? "★" : SYMBOLS[card[1]]);
    return [
      h("div.row", {}, ranks.map(chip(rankLabel))),
      this.#bySuit(sorted, suitOf, chip(cardLabel)),
    ];
  }

  /** Many buttons. Bids and contracts go in a row for each trump, under short labels. */
  #grid(moves) {
    const level = ({ move }) => / (\d+)([SHDC]|NT)$/.exec(move) ?? [];
    const trumpOf = (each) => level(each)[2] && (SYMBOLS[level(each)[2]] ?? say("NT"));
    const button = (each) => {
      if (!trumpOf(each)) return this.#button(each, ".chip");
      const label = [trumpOf(each), level(each)[1]].join(each.move.endsWith("NT") ? " " : "");
      const short = this.#button({ ...each, label }, ".chip.bid");
      return Object.assign(short, { title: each.label, ariaLabel: each.label });
    };
    return h("div.grid.actions", {}, this.#bySuit(moves, trumpOf, button));
  }

  /** A row for each suit. A small screen has room for one, so there the suits are tabs. */
  #bySuit(items, suitOf, draw) {
    const suits = [...Map.groupBy(items, suitOf)];
    if (items.length <= FEW || !suits.every(([suit]) => suit)) {
      return h("div.row", {}, items.map(draw));
    }
    const tab = ([suit], n) => {
      const onclick = () => {
        this.#tab = n;
        this.#draw();
      };
      const props = { onclick, ariaPressed: n === this.#tab, "data-key": `tab ${suit}` };
      return h("button.tab", props, coloured(suit));
    };
    const row = ([, ofSuit], n) =>
      h("div.row.suit", { "data-shown": n === this.#tab }, ofSuit.map(draw));
    return [h("div.row.tabs", {}, suits.map(tab)), h("div.suits", {}, suits.map(row))];
  }
}
