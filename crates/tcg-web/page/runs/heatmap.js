// Who beats whom.

import { h, panel, percent } from "../dom.js";

/** @param {MatchupTable} table */
export function heatmap({ names, cells, left_out }) {
  const rows = cells.map((row, own) => {
    const data = row.map((cell, other) => {
      if (!cell) return h("td");
      const { win_rate, low, high, games } = cell;
      const range = `${percent(low)} to ${percent(high)}, from ${games} games`;
      const traits = {
        class: `${win_rate < 0.5 ? "behind" : "ahead"} ${low > 0.5 || high < 0.5 ? "clear" : ""}`,
        title: `${names[own]} against ${names[other]}: ${range}`,
        // A wide interval fades the colour, so that a few lucky games do not stand out.
        "--lead": percent(Math.min(Math.abs(win_rate - 0.5) * 3, 1) * (1 - (high - low))),
      };
      return h("td", traits, Math.round(win_rate * 100), h("small", "", games));
    });
    return h("tr", "", h("th", { scope: "row" }, h("bdi", "", names[own])), data);
  });
  const columns = names.map((name) => h("th", { scope: "col" }, h("bdi", "", name)));
  const head = h("thead", "", h("tr", "", h("td"), columns));
  return panel(
    "The row's share of the points against the column, in percent",
    h("div", { class: "heatmap", tabindex: 0 }, h("table", "", head, h("tbody", "", rows))),
    h(
      "small",
      "",
      "Small figures count games. Bold ones have a 95% interval that is clear of 50.",
      left_out > 0 && ` The last ${left_out} rows are left out.`,
    ),
  );
}
