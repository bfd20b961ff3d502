// Stepping through a game.

import { address, call } from "../api.js";
import { button, fill, h, panel, percent } from "../dom.js";
import { HINT_SEARCH, playerField } from "../players.js";
import { onKeys } from "../table/keys.js";
import { ranking } from "../table/ranking.js";
import { Table } from "../table/table.js";
import { graph, markLabel } from "./graph.js";

class Viewer {
  at = 0;
  /** @type {{ opinions: Opinion[], marks: Mark[] }} */
  judged = { opinions: [], marks: [] };
  /** @type {HTMLElement[]} */
  groups = [];
  graph = h("div", "graph");
  legend = h("span");
  decision = h("div");
  counter = h("output");
  /** @type {HTMLInputElement} */
  slider = h("input", {
    type: "range",
    "aria-label": "Decision",
    oninput: () => this.go(this.slider.valueAsNumber),
  });
  playOnButton = button("Play on from here", () => this.playOn(), { class: "button primary" });
  controls = h(
    "div",
    "controls",
    button("«", () => this.turn(-1), { "aria-label": "Previous turn" }),
    button("‹", () => this.go(this.at - 1), { "aria-label": "Previous decision" }),
    button("›", () => this.go(this.at + 1), { "aria-label": "Next decision" }),
    button("»", () => this.turn(1), { "aria-label": "Next turn" }),
    this.slider,
    this.counter,
    button("Flip", () => this.flip(), { title: "Turn the table round (F)" }),
    this.playOnButton,
  );

  /**
   * @param {{ id: number, game: number }} which
   * @param {Reviewed} review
   * @param {string[]} players
   * @param {AbortSignal} signal
   */
  constructor(which, review, players, signal) {
    this.which = which;
    this.review = review;
    this.signal = signal;
    this.table = new Table(review.game, review.names, review.seat);
    this.player = playerField("Judge", players, 0, () => this.judge());
    this.slider.max = String(review.frames.length - 1);
  }

  drawLog() {
    const { table } = this;
    table.log.clear();
    this.groups = this.review.frames.map(({ lines }, frame) => {
      const group = table.log.add(lines, table);
      group.addEventListener("click", () => this.go(frame));
      return group;
    });
  }

  /** @param {number} frame */
  go(frame) {
    const { table, review } = this;
    const last = review.frames.length - 1;
    this.at = Math.max(0, Math.min(frame, last));
    const { board, asked, chosen } = review.frames[this.at];
    const played = asked?.options[chosen ?? 0].path ?? [];
    table.touch = { state: (key) => (played.includes(key) ? "hinted" : "") };
    table.draw(board, this.controls);
    this.slider.valueAsNumber = this.at;
    this.playOnButton.disabled = !asked;
    fill(this.counter, `${this.at + 1} / ${last + 1}`);
    this.graph.style.setProperty("--x", `${(this.at / Math.max(last, 1)) * 100}%`);
    for (const [frame, group] of this.groups.entries()) {
      group.className = frame === this.at ? "now" : frame > this.at ? "later" : "";
    }
    this.drawDecision();
    table.log.reveal(this.groups[this.at]);
  }

  drawDecision() {
    const { review, at } = this;
    const { asked, chosen } = review.frames[at];
    if (!asked) return fill(this.decision, panel("The end", review.note));
    const [opinion, name] = [this.judged.opinions.at(at), h("bdi", "", review.names[asked.seat])];
    const mark = this.judged.marks.find((it) => it.frame === at);
    const content = [
      h("p", "", asked.question),
      mark && h("p", "flag", `Marked: ${markLabel(mark, review)}.`),
      opinion ? ranking(asked, opinion, chosen) : `Played: ${asked.options[chosen ?? 0].label}`,
    ];
    const title = [
      name,
      opinion ? ` to move, with a ${percent(opinion.chance)} chance` : " to move",
    ];
    fill(this.decision, panel(title, content));
  }

  drawGraph() {
    const { review, table } = this;
    fill(this.legend, "Win chance of ", h("bdi", "near", review.names[table.seat]));
    fill(this.graph, graph(review, this.judged, table.seat, this.go.bind(this)));
  }

  /** Fetches opinions a few at a time, until they are all in or another judge is chosen. */
  async judge() {
    const judged = { opinions: /** @type {Opinion[]} */ ([]), marks: /** @type {Mark[]} */ ([]) };
    const request = { ...this.which, judge: this.player.pick() };
    this.judged = judged;
    this.graph.ariaBusy = "true";
    while (this.judged === judged && !this.signal.aborted) {
      const { opinions, marks } = await call("judge", { ...request, from: judged.opinions.length });
      judged.opinions.push(...opinions);
      judged.marks = marks ?? [];
      this.drawGraph();
      this.drawDecision();
      if (marks) break;
    }
    if (this.judged === judged) this.graph.ariaBusy = null;
  }

  /** @param {number} step */
  turn(step) {
    const { frames } = this.review;
    const starts = [...frames.keys()].filter((at) => frames[at].turn !== frames[at - 1]?.turn);
    const before = starts.findLast((at) => at < this.at) ?? 0;
    this.go(step < 0 ? before : (starts.find((at) => at > this.at) ?? frames.length));
  }

  nextMark() {
    const { marks } = this.judged;
    this.go((marks.find((it) => it.frame > this.at) ?? marks.at(0))?.frame ?? this.at);
  }

  flip() {
    this.table.seat = 1 - this.table.seat;
    this.drawLog();
    this.drawGraph();
    this.go(this.at);
  }

  async playOn() {
    const opponent = this.player.pick();
    const lineup = { opponent, adviser: { ...opponent, search: HINT_SEARCH } };
    const started = await call("play_on", { ...this.which, frame: this.at, lineup });
    location.hash = address("play/game", started);
  }
}

/** @param {Visit} visit */
export async function reviewGame({ query, signal, show }) {
  const [path, game] = [query.get("path"), Number(query.get("game"))];
  const listing = call("catalogue");
  const id = path ? (await call("review_file", { path })).id : Number(query.get("id"));
  const [review, { players }] = await Promise.all([call("frames", { id, game }), listing]);
  const viewer = new Viewer({ id, game }, review, players[review.game], signal);
  const { table } = viewer;
  const tabs = review.winners.map((winner, other) => {
    const href = address("review/game", path ? { path, game: other } : { id, game: other });
    const title = winner === null ? "No winner" : `Won by ${review.names[winner]}`;
    return h("a", { href, title, "aria-current": other === game && "true" }, `Game ${other + 1}`);
  });
  const page = await table.build(
    panel(
      viewer.legend,
      viewer.graph,
      viewer.player.element,
      review.note && h("p", "flag", review.note),
    ),
    viewer.decision,
    table.log.element,
    h("p", "keys", "← → step · Shift: by turn · M next mark · F flip"),
  );
  show(page, tabs.length > 1 && h("nav", "tabs", tabs));
  viewer.drawLog();
  viewer.drawGraph();
  viewer.go(0);
  /** @type {(step: number) => (event: KeyboardEvent) => void} */
  const by = (step) => (event) =>
    event.shiftKey ? viewer.turn(step) : viewer.go(viewer.at + step);
  const actions = {
    arrowleft: by(-1),
    arrowright: by(1),
    home: () => viewer.go(0),
    end: () => viewer.go(review.frames.length),
    m: () => viewer.nextMark(),
    f: () => viewer.flip(),
    escape: () => table.inspect(),
  };
  onKeys(actions, signal);
  viewer.judge();
}
