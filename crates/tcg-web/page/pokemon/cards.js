// The card pool, and cards as they lie on the table.

import { call } from "../api.js";
import { h } from "../dom.js";
import { energy, symbol } from "./energy.js";

/** @type {Pool} */
export const pool = { cards: {}, attacks: {} };

export async function loadCards() {
  if (!pool.cards[1]) Object.assign(pool, await call("cards"));
}

/**
 * The name of a card's colour and symbol.
 * @param {Card} card
 */
export function suit(card) {
  return card.kind === "Pokemon" || card.kind.endsWith("Energy") ? card.type : card.kind;
}

/** @param {Card} card */
export function sort(card) {
  return card.kind === "Pokemon" ? card.tags[0] : card.kind.replace("Energy", " Energy");
}

/** @param {number[]} ids */
export function named(ids) {
  return ids.map((id) => pool.cards[id]?.name).join(", ");
}

/**
 * Each distinct card with its number of copies.
 * @param {number[]} ids
 */
export function tally(ids) {
  return [...new Set(ids)].map((id) => ({ id, copies: ids.filter((it) => it === id).length }));
}

/**
 * A card that is not in play.
 * @param {Card} card
 */
export function face(card) {
  return [
    h("span", "band", h("span", "", sort(card)), card.hp > 0 && h("b", "", card.hp)),
    h("span", "art", symbol(suit(card))),
    h("span", "name", card.name),
  ];
}

/**
 * @param {number} id
 * @param {string[]} cost
 * @param {boolean} [isPaid]
 */
export function attackRow(id, cost, isPaid = true) {
  const { name, damage } = pool.attacks[id];
  const parts = [energy(cost), h("span", "", name), h("b", "", damage || "")];
  return h("span", isPaid ? "attack" : "attack unpaid", parts);
}

/** @param {Card} card */
export function abilityRow(card) {
  return card.ability !== "" && h("span", "attack", h("em", "", "Ability"), card.ability);
}

/**
 * A Pokémon in play. The Active one also shows its attacks.
 * @param {Pokemon} pokemon
 */
export function inPlay(pokemon) {
  const card = pool.cards[pokemon.card];
  const health = pokemon.hp / pokemon.max_hp;
  const level = health > 0.5 ? "" : health > 0.25 ? "hurt" : "critical";
  const attacks = pokemon.attacks.map(({ id, cost, paid }) => attackRow(id, cost, paid));
  return [
    h("span", "band", h("span", "", card.name), symbol(suit(card))),
    h("span", "watermark", symbol(suit(card))),
    h(
      "span",
      { class: `health ${level}`, "--health": health },
      h("span", "bar"),
      h("b", "", pokemon.hp, h("small", "", `/${pokemon.max_hp}`)),
    ),
    pokemon.place === 0 && h("span", "attacks", abilityRow(card), attacks),
    h(
      "span",
      "attached",
      energy(pokemon.energy),
      pokemon.tools.map((id) => h("span", "tool", symbol("Tool"), h("span", "", named([id])))),
    ),
    h(
      "span",
      "conditions",
      pokemon.conditions.map((it) => h("span", it, it)),
      pokemon.effects.length > 0 && h("span", "", "Effect"),
      pokemon.aimed > 0 && h("span", "Burned", `Aimed ×${pokemon.aimed}`),
    ),
  ];
}
