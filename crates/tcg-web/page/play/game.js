// A game in progress.

import { address, call } from "../api.js";
import { button, fill, h, notify, panel, percent } from "../dom.js";
import { onKeys } from "../table/keys.js";
import { favourite, ranking } from "../table/ranking.js";
import { Selection } from "../table/selection.js";
import { Table } from "../table/table.js";
import { decisionDock, resultDock, waitingDock } from "./dock.js";

/** How long each of the opponent's moves stays on the board, in milliseconds. */
const PACE = 750;
/** An answer that comes sooner than this needs no word about waiting. */
const PATIENCE = 200;

class Sitting {
  selection = new Selection([]);
  /** @type {Offer | undefined} */
  hinted;
  isBusy = false;
  isSkipping = false;
  advice = h("div");
  undoButton = button("Undo", () => this.undo(), { title: "Undo (U)" });
  hintButton = button("Hint", () => this.hint(), { title: "Hint (H)" });

  /**
   * @param {number} id
   * @param {Update} update
   */
  constructor(id, update) {
    this.id = id;
    this.update = update;
    this.board = update.scenes[0].board;
    this.table = new Table(update.game, update.names, update.seat);
  }

  /**
   * Shows each scene in turn, and then the next decision.
   * @param {Update} update
   */
  async take(update) {
    const { table } = this;
    this.isSkipping = matchMedia("(prefers-reduced-motion)").matches;
    table.touch = { state: () => "" };
    table.inspect();
    fill(this.advice);
    for (const scene of update.scenes) {
      this.board = scene.board;
      table.log.reveal(table.log.add(scene.lines, table));
      if (this.isSkipping || scene === update.scenes.at(-1)) continue;
      const move = scene.lines.find((line) => line.kind === "move");
      const said = move ? `${update.names[move.seat ?? 0]}: ${move.text}` : "…";
      table.draw(
        scene.board,
        waitingDock(said, () => this.cancel()),
      );
      await new Promise((wake) => setTimeout(wake, PACE));
    }
    this.update = update;
    this.selection = new Selection(update.asked?.options ?? []);
    this.hinted = undefined;
    this.undoButton.disabled = !update.can_undo;
    this.hintButton.disabled = !update.asked;
    this.draw();
  }

  /** @param {Update} update One with the whole log. */
  restart(update) {
    this.table.log.clear();
    return this.take(update);
  }

  draw() {
    const { table, selection, hinted } = this;
    const { asked, result } = this.update;
    table.touch = {
      state: (key) => `${selection.state(key)} ${hinted?.path.includes(key) ? "hinted" : ""}`,
      click: (key) => {
        if (this.isBusy) return;
        const offer = selection.click(key);
        if (offer) this.play(offer);
        else this.draw();
      },
    };
    const actions = {
      piece: table.piece.bind(table),
      play: this.play.bind(this),
      cancel: this.cancel.bind(this),
    };
    const dock = asked
      ? decisionDock(asked, selection, hinted, actions)
      : result && resultDock(result, () => this.review());
    table.draw(this.board, dock);
  }

  /**
   * Does one thing at a time. After a refusal it shows the game as the server has it.
   * @param {() => Promise<void>} work
   */
  async alone(work) {
    if (this.isBusy) return;
    const { dock } = this.table;
    const asked = dock.querySelector(".question");
    const slow = setTimeout(() => asked && fill(asked, "Thinking…"), PATIENCE);
    this.isBusy = true;
    dock.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      await this.restart(await call("show", { id: this.id }));
      throw error;
    } finally {
      clearTimeout(slow);
      this.isBusy = false;
      dock.ariaBusy = null;
    }
  }

  /** @param {Offer | undefined} offer */
  play(offer) {
    const move = { id: this.id, version: this.update.version };
    const option = offer ? this.selection.options.indexOf(offer) : -1;
    if (option >= 0) this.alone(async () => this.take(await call("move", { ...move, option })));
  }

  undo() {
    if (!this.update.can_undo) return;
    this.alone(async () => this.restart(await call("undo", { id: this.id })));
  }

  hint() {
    const { asked } = this.update;
    if (!asked) return;
    this.alone(async () => {
      const opinion = await call("hint", { id: this.id });
      const title = `Hint: you win ${percent(opinion.chance)} of the time`;
      fill(this.advice, panel(title, ranking(asked, opinion)));
      this.table.log.reveal();
      this.hinted = asked.options[favourite(opinion)];
      this.draw();
    });
  }

  cancel() {
    this.isSkipping = true;
    this.selection.keys = [];
    this.table.inspect();
    if (!this.isBusy) this.draw();
  }

  async review() {
    location.hash = address("review/game", await call("review_play", { id: this.id }));
  }

  /** @param {number} step */
  moveFocus(step) {
    const live = this.table.live();
    const at = live.findIndex((it) => it.matches(":focus"));
    live.at(at < 0 ? Math.min(step, 0) : (at + step) % live.length)?.focus();
  }
}

/** @param {Visit} visit */
export async function playGame({ query, signal, show }) {
  const id = Number(query.get("id"));
  const update = await call("show", { id });
  const sitting = new Sitting(id, update);
  const { table } = sitting;
  const keys = h("p", "keys", "← → move · Enter choose · E end · U undo · H hint · Esc cancel");
  const page = await table.build(table.log.element, sitting.advice, keys);
  show(page, [sitting.undoButton, sitting.hintButton]);
  await sitting.restart(update);
  notify(query.get("notes") ?? "");
  const actions = {
    arrowleft: () => sitting.moveFocus(-1),
    arrowright: () => sitting.moveFocus(1),
    e: () => sitting.play(sitting.selection.options.find((it) => it.role === "end")),
    u: () => sitting.undo(),
    h: () => sitting.hint(),
    escape: () => sitting.cancel(),
  };
  onKeys(actions, signal);
}
