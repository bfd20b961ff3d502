// The two sides of a Pokémon table.

import { h, times } from "../dom.js";
import { face, inPlay, named, pool, suit, tally } from "./cards.js";
import { cardDetails, pileDetails } from "./details.js";

/**
 * @param {PokemonBoard} board
 * @param {Seating} seating
 */
export function pokemonBoard(board, seating) {
  const [near, far] = [seating.seat, 1 - seating.seat];
  return [
    farHand(board.sides[far].hand, far, seating),
    half(board, far, seating),
    half(board, near, seating),
    hand(board.sides[near].hand, near, seating),
  ];
}

/**
 * A card that is not in play.
 * @param {Seating["piece"]} piece
 * @param {string} key
 * @param {number} id
 * @param {...Child} extra
 */
export function looseCard(piece, key, id, ...extra) {
  const card = pool.cards[id];
  const details = () => cardDetails(id);
  return piece({ key, label: card.name, class: `card ${suit(card)}`, details }, face(card), extra);
}

/**
 * @param {Pile} pile
 * @param {number} seat
 * @param {Seating} seating
 */
function hand({ known, count }, seat, { piece }) {
  const cards = tally(known).map(({ id, copies }) =>
    looseCard(piece, `hand:${seat}:${id}`, id, copies > 1 && h("b", "copies", `×${copies}`)),
  );
  const unseen = times(count - known.length, () => h("span", "card back"));
  return h("div", { class: "hand", role: "group", "aria-label": "Hand" }, cards, unseen);
}

/**
 * @param {Pile} pile
 * @param {number} seat
 * @param {Seating} seating
 */
function farHand({ known, count }, seat, { piece }) {
  const chips = tally(known).map(({ id, copies }) =>
    chip(piece, `hand:${seat}:${id}`, id, copies > 1 && ` ×${copies}`),
  );
  const unseen = times(count - known.length, () => h("span", "back"));
  return h("div", "far-hand", h("small", "", `Hand ${count}`), chips, unseen);
}

/**
 * @param {Seating["piece"]} piece
 * @param {string} key
 * @param {number} id
 * @param {Child} [extra]
 */
function chip(piece, key, id, extra) {
  const card = pool.cards[id];
  const details = () => cardDetails(id);
  return piece({ key, label: card.name, class: `chip ${suit(card)}`, details }, card.name, extra);
}

/**
 * @param {PokemonSide} side
 * @param {number} seat
 * @param {number} place
 * @param {Seating} seating
 */
function spot(side, seat, place, { piece, earlier }) {
  const pokemon = side.pokemon.find((it) => it.place === place);
  const [key, size] = [`spot:${seat}:${place}`, place ? "benched" : "active"];
  if (!pokemon) return h("span", `${size} vacant`);
  const card = pool.cards[pokemon.card];
  if (!card) return piece({ key, label: "A face-down Pokémon", class: `${size} back` });
  const label = [
    `${place ? `Bench ${place}` : "Active"}: ${card.name}`,
    `${pokemon.hp} of ${pokemon.max_hp} HP`,
    named([...pokemon.energy_cards, ...pokemon.tools]),
    ...pokemon.conditions,
  ];
  const details = () => cardDetails(pokemon.card, pokemon);
  const lineup = earlier && "turn" in earlier ? earlier.sides[seat].pokemon : [];
  const isHit = lineup.some(
    (it) => it.place === place && it.card === pokemon.card && it.hp > pokemon.hp,
  );
  const name = `${size} pokemon-card ${suit(card)} ${isHit ? "hit" : ""}`;
  return piece({ key, label: label.join(", "), class: name, details }, inPlay(pokemon));
}

/**
 * @param {PokemonBoard} board
 * @param {number} seat
 * @param {Seating} seating
 */
function half(board, seat, seating) {
  const { piece, names } = seating;
  const [side, isNear] = [board.sides[seat], seat === seating.seat];
  const hasTurn = board.turn > 0 && board.player === seat;
  /** @type {(title: string, pile: Pile, name: string, shape: Child) => Child} */
  const pile = (title, pile, name, shape) => {
    const [key, label] = [`${title}:${seat}`, `${title}: ${pile.count} cards`];
    const details = () => pileDetails(title, pile);
    return piece({ key, label, class: name, details }, shape, h("small", "", title));
  };
  const prizes = times(6, (at) => h("span", at < side.prizes.count ? "back" : "vacant"));
  const allowances = Object.entries(board.used).map(([name, isUsed]) =>
    h(isUsed ? "s" : "span", "", name),
  );
  const places = Math.max(side.bench_size, ...side.pokemon.map((it) => it.place));
  return h(
    "section",
    { class: `half ${isNear ? "near" : "far"}`, "aria-label": names[seat] },
    h(
      "div",
      "player",
      h("bdi", hasTurn ? "to-move" : "", names[seat]),
      hasTurn && h("small", "allowances", h("b", "", `Turn ${board.turn}`), allowances),
      side.effects.length > 0 && h("small", "", `In effect: ${named(side.effects)}`),
    ),
    pile("Prizes", side.prizes, "prizes", h("span", "", prizes)),
    spot(side, seat, 0, seating),
    h(
      "div",
      "piles",
      pile("Deck", side.deck, "pile", h("b", "back", side.deck.count)),
      pile("Discard", side.discard, "pile", h("b", "vacant", side.discard.count)),
      side.looking.count > 0 &&
        pile("Turned up", side.looking, "pile", h("b", "vacant", side.looking.count)),
    ),
    isNear && board.stadium && h("div", "stadium", looseCard(piece, "stadium", board.stadium)),
    h(
      "div",
      "bench",
      times(places, (at) => spot(side, seat, at + 1, seating)),
    ),
  );
}
