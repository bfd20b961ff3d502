/** The clicks made so far towards one of a decision's options. */
export class Selection {
  /** @type {string[]} */
  keys = [];

  /** @param {Offer[]} options */
  constructor(options) {
    this.options = options;
  }

  /**
   * The options that these clicks could lead to.
   * @param {string[]} keys
   */
  matching(keys) {
    /** @type {(list: string[], key: string) => number} */
    const count = (list, key) => list.filter((it) => it === key).length;
    return this.options.filter(({ path, gesture }) =>
      keys.every((key, at) =>
        gesture === "any_order" ? count(keys, key) <= count(path, key) : path[at] === key,
      ),
    );
  }

  /** @param {string} key */
  state(key) {
    const next = this.matching([...this.keys, key]);
    if (this.keys.includes(key)) return "selected";
    if (!next.length) return "";
    if (next.some(({ role }) => role === "buy")) return "ready affordable";
    return this.keys.length ? "ready target" : "ready";
  }

  /** The options that have a button now. */
  buttons() {
    const gestures = this.keys.length ? ["button", "confirm"] : ["button"];
    return this.matching(this.keys).filter((it) => gestures.includes(it.gesture));
  }

  /**
   * Returns the option that this click completes, if it does.
   * @param {string} key
   */
  click(key) {
    const [isAgain, waiting] = [this.keys.includes(key), this.buttons()];
    if (isAgain && waiting.length === 1 && waiting[0].gesture === "confirm") return waiting[0];
    const attempts = [[...this.keys, key], ...(isAgain ? [] : [[key]])];
    this.keys = attempts.find((keys) => this.matching(keys).length) ?? [];
    return this.matching(this.keys).find(
      ({ path, gesture }) =>
        path.length === this.keys.length && ["clicks", "any_order"].includes(gesture),
    );
  }
}
