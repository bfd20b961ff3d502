// Shows the page that the address names.

import { fill, h, notify } from "./dom.js";
import { playGame } from "./play/game.js";
import { setup } from "./play/setup.js";
import { reviewGame } from "./review/game.js";
import { shelf } from "./review/shelf.js";
import { runs } from "./runs/page.js";

/** @type {Map<string, (visit: Visit) => Promise<void>>} */
const PAGES = new Map([
  ["#play", setup],
  ["#play/game", playGame],
  ["#review", shelf],
  ["#review/game", reviewGame],
  ["#runs", runs],
]);

let leaving = new AbortController();

async function route() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [name, query] = (location.hash || "#play").split("?");
  for (const link of document.querySelectorAll("header a")) {
    link.ariaCurrent = name.split("/")[0] === link.getAttribute("href") ? "page" : null;
  }
  const [tools, main] = document.querySelectorAll("#tools, main");
  /** @type {Visit["show"]} */
  const show = (content, buttons) => {
    if (signal.aborted) return;
    fill(main, content);
    fill(tools, buttons);
  };
  notify("");
  try {
    await (PAGES.get(name) ?? setup)({ query: new URLSearchParams(query), signal, show });
  } catch (error) {
    show(h("p", "empty", error instanceof Error ? error.message : String(error)));
  }
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", ({ reason }) => notify(reason.message));
document.querySelector("#notice")?.addEventListener("click", () => notify(""));
route();
