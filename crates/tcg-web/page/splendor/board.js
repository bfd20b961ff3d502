// A Splendor table.

import { h, times } from "../dom.js";

const GEMS = ["white", "blue", "green", "red", "black", "gold"];

/** @param {number[]} cost */
function inWords(cost) {
  return cost.flatMap((count, gem) => (count ? [`${count} ${GEMS[gem]}`] : [])).join(", ");
}

/** @param {number[]} cost */
function price(cost) {
  const parts = cost.map((count, gem) => count > 0 && h("b", GEMS[gem], count));
  return h("span", "price", parts);
}

/**
 * @param {Development | { level: number }} card
 * @param {Seating} seating
 */
function development(card, { piece }) {
  if (!("id" in card)) return h("span", "development back", "•".repeat(card.level));
  const label = `${GEMS[card.bonus]} card, ${card.points} points, for ${inWords(card.cost)}`;
  return piece(
    { key: `card:${card.id}`, label, class: `development ${GEMS[card.bonus]}` },
    h("span", "worth", h("b", "", card.points || ""), h("small", "", GEMS[card.bonus])),
    price(card.cost),
  );
}

/**
 * @param {SplendorSide} side
 * @param {number} seat
 * @param {Seating} seating
 */
function holdings({ tokens, bonuses, points, reserve }, seat, seating) {
  const isNear = seat === seating.seat;
  const columns = GEMS.map((name, gem) => {
    const key = `${isNear ? "token" : "far-token"}:${gem}`;
    const label = `${tokens[gem]} ${name} tokens, and ${bonuses[gem]} ${name} cards`;
    const token = { key, label, class: `token ${name} ${tokens[gem] ? "" : "none"}` };
    const bonus = h("b", `bonus ${name} ${bonuses[gem] ? "" : "none"}`, bonuses[gem]);
    return h("span", "", seating.piece(token, tokens[gem]), name !== "gold" && bonus);
  });
  return h(
    "section",
    { class: `holdings ${isNear ? "near" : "far"}`, "aria-label": seating.names[seat] },
    h(
      "div",
      "player",
      h("bdi", "", seating.names[seat]),
      h("b", "", points, h("small", "", "/15")),
    ),
    h("div", "purse", columns),
    h(
      "div",
      "reserve",
      times(3, (at) =>
        reserve[at] ? development(reserve[at], seating) : h("span", "development vacant"),
      ),
    ),
  );
}

/**
 * @param {SplendorBoard} board
 * @param {Seating} seating
 */
export function splendorBoard(board, seating) {
  const { piece, seat } = seating;
  const nobles = board.nobles.map(({ id, cost }) =>
    piece(
      { key: `noble:${id}`, label: `A noble, for cards: ${inWords(cost)}`, class: "noble" },
      h("span", "worth", h("b", "", 3), h("small", "", "noble")),
      price(cost),
    ),
  );
  const rows = board.rows.toReversed().map(({ level, deck, cards }) => {
    const label = `The level ${level} deck, of ${deck} cards`;
    const back = { key: `deck:${level}`, label, class: "development back" };
    const faces = cards.map((card) => development(card, seating));
    return h("div", "row", piece(back, "•".repeat(level), h("small", "", deck)), faces);
  });
  const bank = board.bank.map((count, gem) => {
    const name = `token ${GEMS[gem]} ${count ? "" : "none"}`;
    const label = `${count} ${GEMS[gem]} tokens in the bank`;
    return piece({ key: `bank:${gem}`, label, class: name }, count, h("small", "", GEMS[gem]));
  });
  return [
    holdings(board.sides[1 - seat], 1 - seat, seating),
    h("div", "market", h("div", "nobles", nobles), h("div", "rows", rows), h("div", "bank", bank)),
    holdings(board.sides[seat], seat, seating),
  ];
}
