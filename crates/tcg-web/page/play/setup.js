// The form that starts a game.

import { address, call } from "../api.js";
import { fill, h, panel } from "../dom.js";
import { HINT_SEARCH, playerField } from "../players.js";
import { loadCards, pool, suit } from "../pokemon/cards.js";
import { symbol } from "../pokemon/energy.js";

const PASTED = "a list of your own";

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} checked
 * @param {string} look
 * @param {...Child} children
 */
function tile(name, value, checked, look, ...children) {
  return h("label", `tile ${look}`, h("input", { type: "radio", name, value, checked }), children);
}

/**
 * @param {string} name
 * @param {string} title
 * @param {Catalogue["decks"]} decks
 * @param {number} first The deck that is chosen to begin with.
 */
function deckField(name, title, decks, first) {
  const tiles = decks.map((deck, at) => {
    const cards = deck.cards.map((id) => pool.cards[id]).sort((a, b) => b.hp - a.hp);
    const star = cards.find((card) => card.name.toLowerCase().includes(deck.name)) ?? cards[0];
    return tile(name, deck.name, at === first, suit(star), symbol(suit(star)), deck.name);
  });
  const text = h("textarea", {
    name: `${name}_text`,
    "aria-label": `${title} as text`,
    placeholder: "4 Dreepy TWM 128\n4 Drakloak TWM 129\n…or 60 card ids",
    rows: 7,
    spellcheck: "false",
  });
  const own = tile(name, PASTED, false, "pasted", "Paste a list");
  return h("fieldset", "panel", h("legend", "", title), h("div", "tiles", tiles, own), text);
}

/**
 * @param {FormData} form
 * @param {string} name
 */
function list(form, name) {
  const chosen = form.get(name);
  return chosen === PASTED ? { text: form.get(`${name}_text`) } : { built_in: chosen };
}

/** @param {Visit} visit */
export async function setup({ query, show }) {
  const game = query.get("game") === "splendor" ? "splendor" : "pokemon";
  const [{ decks, players }] = await Promise.all([call("catalogue"), loadCards()]);
  const opponent = playerField("Opponent", players[game]);
  const adviser = playerField("Hints from", players[game], HINT_SEARCH);
  const faults = h("p", { class: "faults", role: "alert" });

  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const chosen = new FormData(form);
    const [deck, opponent_deck] = [list(chosen, "deck"), list(chosen, "opponent_deck")];
    const setup = { game, deck, opponent_deck, first: chosen.get("order") === "first" };
    const lineup = { opponent: opponent.pick(), adviser: adviser.pick() };
    try {
      const { id, notes } = await call("start", { setup, lineup });
      location.hash = address("play/game", notes.length ? { id, notes: notes.join("\n") } : { id });
    } catch (error) {
      fill(faults, error instanceof Error && error.message);
    }
  }

  const tabs = Object.entries({ pokemon: "Pokémon", splendor: "Splendor" }).map(([name, label]) =>
    h(
      "a",
      { href: address("play", { game: name }), "aria-current": name === game && "true" },
      label,
    ),
  );
  const order = h(
    "div",
    "tiles",
    tile("order", "first", true, "Water", "Go first"),
    tile("order", "second", false, "Fire", "Go second"),
  );
  const form = h(
    "form",
    { class: "sheet-page", onsubmit: start },
    h("div", "title", h("h1", "", "New game"), h("nav", "tabs", tabs)),
    game === "pokemon"
      ? h(
          "div",
          "pair",
          deckField("deck", "Your deck", decks, 0),
          deckField("opponent_deck", "The opponent's deck", decks, 4),
        )
      : panel("Order", order),
    panel("Players", h("div", "pair", opponent.element, adviser.element)),
    faults,
    h("button", "button primary large", "Start the game"),
  );
  show(form);
}
