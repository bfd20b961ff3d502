// A line chart.

import { h, svg } from "../dom.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM, MARGIN] = [360, 170, 44, 20, 10];
/** A longer series is drawn as this many means. */
const MOST_POINTS = 300;

export const compact = new Intl.NumberFormat("en", {
  notation: "compact",
  maximumSignificantDigits: 3,
}).format;

/** @param {number[][]} points */
function thinned(points) {
  const size = Math.ceil(points.length / MOST_POINTS);
  return Array.from({ length: Math.ceil(points.length / size) }, (_, at) => {
    const some = points.slice(at * size, (at + 1) * size);
    return [0, 1].map((axis) => some.reduce((sum, point) => sum + point[axis], 0) / some.length);
  });
}

/**
 * Round values that span these, and the map from a value to its place between two ends.
 * @param {number[]} values
 * @param {number} start
 * @param {number} end
 */
function axis(values, start, end) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || Math.abs(most) || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((it) => it * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step) - first, 1);
  return {
    ticks: Array.from({ length: steps + 1 }, (_, at) => (first + at) * step),
    /** @param {number} value */
    place: (value) => start + ((value / step - first) / steps) * (end - start),
  };
}

/**
 * @param {{ title: string, along: string, format?: (value: number) => string }} labels
 * @param {number[][]} series Pairs of x and y; at least one.
 */
export function chart({ title, along, format = compact }, series) {
  const points = thinned(series);
  const [xs, ys] = [0, 1].map((at) => points.map((point) => point[at]));
  const [x, y] = [axis(xs, LEFT, WIDTH - 2 * MARGIN), axis(ys, HEIGHT - BOTTOM, MARGIN)];
  const placed = points.map((point) => [x.place(point[0]), y.place(point[1])]);
  const [[cx, cy], latest] = [placed[placed.length - 1], format(series[series.length - 1][1])];
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `${title}, now ${latest}` },
    y.ticks.map((tick) => [
      svg("path", { class: "grid", d: `M${LEFT} ${y.place(tick)}H${WIDTH - MARGIN}` }),
      svg("text", { x: LEFT - 6, y: y.place(tick) + 4, "text-anchor": "end" }, format(tick)),
    ]),
    x.ticks.map((tick) =>
      svg("text", { x: x.place(tick), y: HEIGHT - 4, "text-anchor": "middle" }, compact(tick)),
    ),
    svg("polyline", { class: "near", points: placed.join(" ") }),
    svg("circle", { cx, cy, r: 3.5 }),
  );
  const heading = h("h2", "", title, h("small", "", ` by ${along}`), h("b", "", latest));
  return h("section", "panel chart", heading, picture);
}
