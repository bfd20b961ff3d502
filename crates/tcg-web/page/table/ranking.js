import { h, percent } from "../dom.js";

const SHOWN = 5;

/**
 * The option to play: a sure win if there is one, or else the player's best.
 * @param {Opinion} opinion
 */
export function favourite(opinion) {
  return opinion.win ?? opinion.ranking[0].option;
}

/**
 * A player's best options, and the one that was chosen wherever it stands.
 * @param {Asked} asked
 * @param {Opinion} opinion
 * @param {number | null} [chosen]
 */
export function ranking(asked, opinion, chosen) {
  const shown = opinion.ranking.filter(
    ({ option, share }, rank) =>
      (rank < SHOWN && (rank === 0 || share > 0.0001)) || [chosen, opinion.win].includes(option),
  );
  const rows = shown.map(({ option, share, chance }) =>
    h(
      "li",
      { class: option === chosen ? "chosen" : "", "--share": percent(share) },
      h("span", "", asked.options[option].label),
      option === opinion.win && h("em", "tag win", "sure win"),
      option === chosen && h("em", "tag", "played"),
      chance !== null && h("small", "", `${percent(share)} of visits`),
      h("b", "", chance === null ? percent(share) : `wins ${percent(chance)}`),
    ),
  );
  return h("ol", "ranking", rows);
}
