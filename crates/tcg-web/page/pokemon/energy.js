// Types as symbols, so that no type is told by its colour alone.

import { h, svg } from "../dom.js";

/** @type {Record<string, string>} */
const SYMBOLS = {
  Colorless: "M12 2l2.6 5.5 6.1-.5-3.5 5 3.5 5-6.1-.5L12 22l-2.6-5.5-6.1.5 3.5-5-3.5-5 6.1.5z",
  Grass: "M20 4C9 4 4 9 5 17l8-7-9 10 1 1 3-2c8 1 12-5 12-15z",
  Fire: "M13 2c1 5 6 7 6 13a7 7 0 0 1-14 0c0-3 1-5 3-7 0 2 1 3 2 3 0-4 1-7 3-9z",
  Water: "M12 2c3 5 7 8 7 13a7 7 0 0 1-14 0c0-5 4-8 7-13z",
  Lightning: "M15 1L5 14h6l-2 9 10-13h-6z",
  Psychic:
    "M1 12c6-9 16-9 22 0-6 9-16 9-22 0zm7 0a4 4 0 1 0 8 0 4 4 0 0 0-8 0zm2 0a2 2 0 1 1 4 0 2 2 0 0 1-4 0z",
  Fighting: "M4 6h3v6H4zm4-2h3.5v7H8zm4.5 0H16v7h-3.5zM17 6h3v6h-3zM4 13h16v3l-3 5H7l-3-5z",
  Darkness: "M11 3a9 9 0 1 0 10 11A7.5 7.5 0 0 1 11 3z",
  Metal: "M7 3h10l5 9-5 9H7l-5-9zm1 9a4 4 0 1 0 8 0 4 4 0 0 0-8 0z",
  Dragon: "M3 20C4 10 11 4 22 3c-3 3-4 6-3 10-3-1-5 1-5 4-4-2-8-1-11 3z",
  Rainbow: "M2 17a10 10 0 0 1 20 0h-3a7 7 0 0 0-14 0zm5 0a5 5 0 0 1 10 0h-3a2 2 0 0 0-4 0z",
  TeamRocket: "M12 2c4 4 5 9 4 13l3 5-5-2h-4l-5 2 3-5c-1-4 0-9 4-13z",
  Item: "M9 2h6v3h-1v4l6 10-2 3H6l-2-3 6-10V5H9z",
  Tool: "M21 6l-4 4-3-3 4-4a6 6 0 0 0-8 7l-8 8 4 4 8-8a6 6 0 0 0 7-8z",
  Supporter: "M7 7a5 5 0 1 0 10 0A5 5 0 0 0 7 7zM3 22c0-11 18-11 18 0z",
  Stadium: "M12 2l10 6H2zM4 10h3v8H4zm6.5 0h3v8h-3zm6.5 0h3v8h-3zM2 19h20v3H2z",
};

/** @param {string} name An Energy type, or a sort of Trainer card. */
export function symbol(name) {
  const path = svg("path", { d: SYMBOLS[name] ?? SYMBOLS.Colorless, "fill-rule": "evenodd" });
  return svg("svg", { class: "symbol", viewBox: "0 0 24 24", "aria-hidden": "true" }, path);
}

/** @param {string[]} types */
export function energy(types) {
  const units = types.map((type) =>
    h("span", { class: `unit ${type}`, title: type }, symbol(type)),
  );
  return h("span", { class: "energy", role: "img", "aria-label": types.join(", ") }, units);
}
