// The table that both games, and both playing and reviewing, share.

import { fill, h } from "../dom.js";
import { pokemonBoard } from "../pokemon/board.js";
import { loadCards } from "../pokemon/cards.js";
import { splendorBoard } from "../splendor/board.js";
import { Log } from "./log.js";

/**
 * How a piece takes part in the present decision.
 * @typedef {{ state(key: string): string, click?(key: string): void }} Touch
 */

export class Table {
  mat = h("div", "mat");
  dock = h("div", "dock");
  details = h("div", { class: "details", onclick: () => this.inspect() });
  log = new Log();
  /** @type {Scene["board"] | undefined} */
  board;
  /** @type {Touch} */
  touch = { state: () => "" };

  /**
   * @param {GameName} game
   * @param {string[]} names
   * @param {number} seat The one at the bottom.
   */
  constructor(game, names, seat) {
    this.game = game;
    this.names = names;
    this.seat = seat;
  }

  /** @param {...Child} panels What goes beside the board. */
  async build(...panels) {
    if (this.game === "pokemon") await loadCards();
    const stage = h("div", "stage", this.mat, this.dock);
    return h("div", `table ${this.game}`, stage, h("aside", "", this.details, panels));
  }

  /**
   * Draws the board and the dock, and leaves the focus where it was.
   * @param {Scene["board"]} board
   * @param {Child} dock
   */
  draw(board, dock) {
    const focused = document.activeElement?.closest(".stage [data-key]")?.getAttribute("data-key");
    const scrolled = this.mat.querySelector(".hand")?.scrollLeft;
    const seating = {
      seat: this.seat,
      names: this.names,
      earlier: this.board,
      piece: this.piece.bind(this),
    };
    this.board = board;
    fill(this.mat, "bank" in board ? splendorBoard(board, seating) : pokemonBoard(board, seating));
    if (dock !== this.dock.firstChild) fill(this.dock, dock);
    this.mat.querySelector(".hand")?.scrollTo({ left: scrolled });
    if (!focused) return;
    const same = this.live().find((it) => it.dataset.key === focused);
    (same ?? this.live()[0])?.focus({ preventScroll: true });
  }

  /** The pieces and buttons that lead to a move. */
  live() {
    const found = this.mat.parentElement?.querySelectorAll(".ready, .selected, .dock [data-key]");
    return [...(found ?? [])].filter((it) => it instanceof HTMLElement);
  }

  /** @param {() => Child} [details] */
  inspect(details) {
    fill(this.details, details?.());
  }

  /** @type {Seating["piece"]} */
  piece({ key, label, details, class: name }, ...children) {
    const state = this.touch.state(key);
    const byMouse = /** @param {() => Child} [shown] */ (shown) => (/** @type {Event} */ event) => {
      if (event instanceof PointerEvent && event.pointerType === "mouse") this.inspect(shown);
    };
    /** @type {HTMLElement} */
    const element = h(
      "button",
      {
        type: "button",
        class: `piece ${name} ${state}`,
        "data-key": key,
        "aria-label": label,
        "aria-pressed": state.includes("selected") && "true",
        onclick: () => {
          this.inspect(details);
          this.touch.click?.(key);
        },
        oncontextmenu: (event) => {
          event.preventDefault();
          this.inspect(details);
        },
        onpointermove: byMouse(details),
        onpointerleave: byMouse(),
        onfocus: () => element.matches(":focus-visible") && this.inspect(details),
      },
      children,
    );
    return element;
  }
}
