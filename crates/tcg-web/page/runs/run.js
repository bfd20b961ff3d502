// One run's figures and curves.

import { h, panel, percent } from "../dom.js";
import { chart, compact } from "./chart.js";

/** A run whose log has been still for longer is not shown as live. */
const LIVE_SECONDS = 120;

const percentage = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 })
  .format;

/** Each chart's figure, and the event that holds it. */
const CURVES = [
  { event: "probe", figure: "win_rate", title: "Score against the teacher", format: percentage },
  { event: "update", figure: "moves_per_s", title: "Moves a second" },
  { event: "update", figure: "entropy", title: "Entropy" },
  { event: "update", figure: "explained_variance", title: "Explained variance" },
  { event: "update", figure: "kl", title: "KL divergence" },
  { event: "update", figure: "outcome_loss", title: "Outcome loss" },
  { event: "update", figure: "end_turn_rate", title: "Turns given up", format: percentage },
  { event: "cloning", figure: "accuracy", title: "Cloning accuracy", format: percentage },
];

/**
 * A run that was killed resumes from its last checkpoint, so the points past that are dropped.
 * @param {RunEvent[]} events
 * @param {{ event: string, figure: string }} curve
 */
function series(events, { event, figure }) {
  /** @type {number[][]} */
  const points = [];
  for (const entry of events) {
    const [x, y] = [event === "cloning" ? entry.done : entry.moves, entry[figure]];
    if (entry.event !== event || typeof x !== "number" || typeof y !== "number") continue;
    while (points.length && points[points.length - 1][0] >= x) points.pop();
    points.push([x, y]);
  }
  return points;
}

/** @param {Standing[]} opponents */
function league(opponents) {
  const rows = opponents
    .toSorted((a, b) => b.share - a.share)
    .map(({ name, share, win_rate, games }) =>
      h(
        "li",
        { "--share": percent(share) },
        h("span", "", name),
        h("small", "", `the learner scores ${percent(win_rate)} · ${compact(games)} games`),
        h("b", "", percent(share)),
      ),
    );
  return panel("League: each opponent's share of new games", h("ol", "ranking", rows));
}

/**
 * @param {RunEvent[]} events
 * @param {number} idleSeconds
 */
export function run(events, idleSeconds) {
  /** @param {string} event */
  const latest = (event) => events.findLast((it) => it.event === event);
  const [started, update, probe] = ["started", "update", "probe"].map(latest);
  const isFinished = events.at(-1)?.event === "finished";
  const state = isFinished ? "Finished" : idleSeconds < LIVE_SECONDS ? "Live" : "Quiet";
  const figures = [
    [state, `${started?.net ?? "a"} network on ${started?.backend ?? "an unknown device"}`],
    [compact(Number(update?.moves ?? 0)), "moves trained"],
    [update ? compact(Number(update.moves_per_s)) : "–", "moves a second"],
    [probe ? percent(Number(probe.win_rate)) : "–", "against the teacher"],
  ].map(([value, label]) =>
    h("p", "panel", h("b", value === "Live" ? "live" : "", value), h("small", "", label)),
  );
  const charts = CURVES.map((curve) => {
    const points = series(events, curve);
    const along = curve.event === "cloning" ? "share done" : "moves";
    return points.length > 0 && chart({ ...curve, along }, points);
  });
  const warning = events.findLast((it) => ["warning", "started"].includes(it.event))?.message;
  const opponents = latest("standings")?.opponents;
  return [
    h("div", "figures", figures),
    warning && h("p", "flag", warning),
    h("div", "charts", charts),
    opponents && league(opponents),
  ];
}
