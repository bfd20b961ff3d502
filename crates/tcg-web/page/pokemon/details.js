// A closer look at a card or a pile.

import { h, times } from "../dom.js";
import { abilityRow, attackRow, named, pool, sort, suit, tally } from "./cards.js";
import { energy, symbol } from "./energy.js";

/**
 * The simulator's letter for each type.
 * @type {Record<string, string>}
 */
const LETTERS = {
  C: "Colorless",
  G: "Grass",
  R: "Fire",
  W: "Water",
  L: "Lightning",
  P: "Psychic",
  F: "Fighting",
  D: "Darkness",
  M: "Metal",
  N: "Dragon",
};

/** @param {string} text It may name a type as `{G}` does. */
function sentences(text) {
  const parts = text.split(/\{([CGRWLPFDMN])\}/);
  return h(
    "p",
    "",
    parts.map((part, at) => (at % 2 ? energy([LETTERS[part]]) : part)),
  );
}

/**
 * @param {string} label
 * @param {Child} value
 */
function fact(label, value) {
  return Boolean(value) && h("p", "fact", h("small", "", label), value);
}

/**
 * @param {number} id
 * @param {Pokemon} [pokemon] How it stands, if it is in play.
 */
export function cardDetails(id, pokemon) {
  const card = pool.cards[id];
  const printed = card.attacks.map((id) => ({ id, cost: pool.attacks[id].cost }));
  const retreat = pokemon?.retreat ?? card.retreat;
  const hp = pokemon ? `${pokemon.hp}/${pokemon.max_hp}` : card.hp;
  const traits = [
    ...new Set([sort(card), ...card.tags]),
    card.evolves_from && `evolves from ${card.evolves_from}`,
    card.prizes > 1 && `${card.prizes} Prizes`,
  ];
  return h(
    "article",
    `sheet ${suit(card)}`,
    h("h2", "band", h("span", "", card.name), card.hp > 0 && `${hp} HP`, symbol(suit(card))),
    h("small", "", traits.filter(Boolean).join(" · ")),
    abilityRow(card),
    card.text !== "" && sentences(card.text),
    (pokemon?.attacks ?? printed).map(({ id, cost }) => [
      attackRow(id, cost),
      pool.attacks[id].text !== "" && sentences(pool.attacks[id].text),
    ]),
    card.kind === "Pokemon" &&
      h(
        "footer",
        "",
        fact("Weakness", card.weakness && energy([card.weakness])),
        fact("Resistance", card.resistance && energy([card.resistance])),
        fact("Retreat", retreat ? energy(times(retreat, () => "Colorless")) : "free"),
      ),
    pokemon && [
      fact("Attached", named([...pokemon.energy_cards, ...pokemon.tools])),
      fact("Beneath", named(pokemon.beneath)),
      fact("Under an effect of", named(pokemon.effects)),
    ],
  );
}

/**
 * @param {string} title
 * @param {Pile} pile
 */
export function pileDetails(title, { count, known }) {
  const rows = tally(known).map(({ id, copies }) =>
    h("li", suit(pool.cards[id]), h("b", "", copies), pool.cards[id].name),
  );
  return h(
    "article",
    "sheet Colorless",
    h("h2", "band", h("span", "", title), count),
    h("ul", "", rows),
    count > known.length && h("small", "", `${count - known.length} unseen`),
  );
}
