// Building the page. Every string becomes a text node or an attribute, never markup.

/**
 * Attributes by name; `onclick` and the like are listeners, and `--name` is a CSS variable.
 * @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Traits
 */

/**
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
}

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child === false || child === null || child === undefined) return [];
  return [child instanceof Node ? child : String(child)];
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string | Traits} traits
 * @param {Child[]} children
 */
function build(element, traits, children) {
  const entries = Object.entries(typeof traits === "string" ? { class: traits } : traits);
  for (const [name, value] of entries) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === undefined || value === false || value === "") continue;
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Traits} traits A string is its class.
 * @param {...Child} children
 */
export function h(tag, traits = {}, ...children) {
  return build(document.createElement(tag), traits, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {string | Traits} traits
 * @param {...Child} children
 */
export function svg(tag, traits, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), traits, children);
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Traits} [traits]
 */
export function button(label, onclick, traits) {
  return h("button", { type: "button", class: "button", onclick, ...traits }, label);
}

/**
 * @param {Child} title
 * @param {...Child} children
 */
export function panel(title, ...children) {
  return h("section", "panel", h("h2", "", title), children);
}

/**
 * Shows a message over the page, until it is clicked or the next one comes.
 * @param {string} text
 */
export function notify(text) {
  const notice = document.querySelector("#notice");
  if (notice) notice.textContent = text;
}

/** @param {number} share */
export function percent(share) {
  return `${Math.round(share * 100)}%`;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => T} make
 */
export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
