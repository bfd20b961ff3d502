// The bar under the board, which asks the question and holds the buttons.

import { button, h } from "../dom.js";
import { looseCard } from "../pokemon/board.js";
import { pool } from "../pokemon/cards.js";

/**
 * @param {Asked} asked
 * @param {import("../table/selection.js").Selection} selection
 * @param {Offer | undefined} hinted
 * @param {{ piece: Seating["piece"], play(offer: Offer): void, cancel(): void }} actions
 */
export function decisionDock(asked, selection, hinted, { piece, play, cancel }) {
  const laidOut = asked.options.flatMap(({ card, path, label }) => {
    if (!card) return [];
    const place = label.slice(pool.cards[card].name.length);
    return [looseCard(piece, path[0], card, place !== "" && h("small", "", place))];
  });
  const offers = selection.buttons();
  if (hinted && !offers.includes(hinted)) offers.unshift(hinted);
  const buttons = offers.map((offer) => {
    const look = offer === hinted ? "hinted" : (offer.role ?? "");
    const key = `option:${asked.options.indexOf(offer)}`;
    return button(offer.label, () => play(offer), { class: `button ${look}`, "data-key": key });
  });
  const isBegun = selection.keys.length > 0;
  const question = isBegun && !selection.buttons().length ? "Now choose a lit one" : asked.question;
  return [
    laidOut.length > 0 && h("div", "tray", h("h2", "", asked.question), h("div", "", laidOut)),
    h("p", { class: "question", role: "status" }, question),
    h("div", "buttons", buttons, isBegun && button("Cancel", cancel, { class: "button quiet" })),
  ];
}

/**
 * @param {NonNullable<Update["result"]>} result
 * @param {() => void} review
 */
export function resultDock(result, review) {
  const words = { win: "You won!", loss: "You lost.", draw: "The game is drawn." };
  return [
    h("p", { class: `question result ${result}`, role: "status" }, words[result]),
    h(
      "div",
      "buttons",
      button("Review this game", review, { "data-key": "review" }),
      h("a", { class: "button primary", href: "#play" }, "New game"),
    ),
  ];
}

/**
 * @param {string} text
 * @param {() => void} [skip]
 */
export function waitingDock(text, skip) {
  return [
    h("p", "question waiting", text),
    skip && button("Skip", skip, { class: "button quiet", "data-key": "skip" }),
  ];
}
