// Choosing a player.

import { h } from "./dom.js";

const SEARCHES = [0, 50, 200, 1000];
/** The simulations behind a hint. */
export const HINT_SEARCH = 200;

/**
 * @param {string} label
 * @param {string[]} players
 * @param {number} [simulations] What it searches to begin with.
 * @param {() => void} [onchange]
 */
export function playerField(label, players, simulations = 0, onchange = undefined) {
  const player = h(
    "select",
    { "aria-label": label, onchange },
    players.map((name) => h("option", { value: name }, name)),
  );
  const search = h(
    "select",
    { "aria-label": `${label}'s search`, onchange },
    SEARCHES.map((it) =>
      h("option", { value: it, selected: it === simulations }, it ? `search ${it}` : "no search"),
    ),
  );
  return {
    element: h("div", "field", h("span", "", label), player, search),
    pick: () => ({ player: player.value, search: Number(search.value) }),
  };
}
