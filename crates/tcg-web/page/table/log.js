import { h } from "../dom.js";

/** The game in words. */
export class Log {
  element = h("div", { class: "log panel", role: "log", "aria-label": "Log", tabindex: 0 });

  clear() {
    this.element.replaceChildren();
  }

  /**
   * Adds some lines as one group, and returns it.
   * @param {Line[]} lines
   * @param {{ names: string[], seat: number }} seating
   */
  add(lines, { names, seat: near }) {
    const rows = lines.map(({ seat, kind, text }) => {
      const side = seat === null ? "" : seat === near ? "near" : "far";
      // A colour tells the side of the other lines, and screen readers get the name.
      const isNamed = kind === "turn" || kind === "result";
      const name = seat !== null && h("bdi", isNamed ? "" : "unseen", names[seat]);
      return h("p", `${kind} ${side}`, name, " ", h("span", "", text));
    });
    return this.element.appendChild(h("div", "", rows));
  }

  /**
   * Scrolls the log alone, not the page.
   * @param {HTMLElement} [group] Without one, it goes to the end.
   */
  reveal(group) {
    const { element } = this;
    const bottom = group ? group.offsetTop + group.offsetHeight : element.scrollHeight;
    element.scrollTop = bottom - element.clientHeight + 32;
  }
}
