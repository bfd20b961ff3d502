// The runs and matchup tables, one at a time.

import { address, call } from "../api.js";
import { fill, h, notify } from "../dom.js";
import { heatmap } from "./heatmap.js";
import { run } from "./run.js";

/** How often a run's log is read, in milliseconds. */
const POLL = 2000;

/**
 * @param {string} path
 * @param {HTMLElement} view
 * @param {AbortSignal} signal
 */
async function follow(path, view, signal) {
  /** @type {RunEvent[]} */
  let events = [];
  let from = 0;
  while (!signal.aborted) {
    const read = await call("run", { path, from });
    events = read.from === 0 ? read.events : events.concat(read.events);
    from = read.next;
    if (read.has_more) continue;
    fill(view, run(events, read.idle_seconds));
    await new Promise((wake) => setTimeout(wake, POLL));
  }
}

/** @param {Visit} visit */
export async function runs({ query, signal, show }) {
  const { runs, tables } = await call("catalogue");
  const path = query.get("path") ?? runs.at(0) ?? tables.at(0);
  if (!path) {
    return show(h("p", "empty", "No runs here yet. Start `train`, or run `serve FOLDER`."));
  }
  /** @type {(title: string, paths: string[]) => Child} */
  const links = (title, paths) =>
    paths.length > 0 && [
      h("h2", "", title),
      paths.map((it) =>
        h("a", { href: address("runs", { path: it }), "aria-current": it === path && "true" }, it),
      ),
    ];
  const view = h("div", "run");
  const list = h("nav", "files panel", links("Runs", runs), links("Matchups", tables));
  show(h("div", "runs", list, h("div", "", h("h1", "", path), view)));
  const shown = tables.includes(path)
    ? call("table", { path }).then((table) => fill(view, heatmap(table)))
    : follow(path, view, signal);
  await shown.catch((error) => signal.aborted || notify(error.message));
}
