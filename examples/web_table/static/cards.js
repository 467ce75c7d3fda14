// Cards, drawn from their notation: "TH" is the ten of hearts, and "JK" and "JR" are the jokers.
import { h } from "./dom.js";
import { say } from "./words.js";

export const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };

export const DECK = [..."SHDC"]
  .flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit))
  .concat("JK", "JR");

export const isJoker = (card) => card === "JK" || card === "JR";
export const rankLabel = (rank) => (rank === "T" ? "10" : rank);
export const cardLabel = (card) =>
  isJoker(card) ? say(card) : SYMBOLS[card[1]] + rankLabel(card[0]);

export function drawCard(card, tag = "span", props = {}) {
  const [rank, suit] = isJoker(card) ? ["JOKER", "★"] : [rankLabel(card[0]), SYMBOLS[card[1]]];
  const looks = `${"HDR".includes(card[1]) ? ".red" : ""}${isJoker(card) ? ".joker" : ""}`;
  return h(
    `${tag}.card${looks}`,
    {
      "data-card": card,
      "aria-label": cardLabel(card),
      role: tag === "span" ? "img" : null,
      ...props,
    },
    h("span.corner", {}, h("b", {}, rank), !isJoker(card) && suit),
    h("span.pip", {}, suit),
  );
}

/** Split a sentence so that its hearts and diamonds show in red. It all stays text. */
export function coloured(text) {
  const parts = text.split(/([♥♦](?:\d+|[JQKA])?)/);
  return parts.map((part, index) => (index % 2 ? h("span.red", {}, part) : part));
}
