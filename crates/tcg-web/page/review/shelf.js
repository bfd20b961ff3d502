// The games that can be reviewed.

import { address, call } from "../api.js";
import { fill, h } from "../dom.js";

const SHOWN = 200;

/** @param {Visit} visit */
export async function shelf({ show }) {
  const { games } = await call("catalogue");
  const list = h("div", "files panel");
  const filter = h("input", {
    type: "search",
    placeholder: "Filter by name",
    "aria-label": "Filter by name",
    oninput: draw,
  });
  const file = h("input", {
    type: "file",
    class: "unseen",
    onchange: async () => {
      const [chosen] = file.files ?? [];
      file.value = "";
      if (chosen) location.hash = address("review/game", await call("upload", chosen));
    },
  });

  function draw() {
    const found = games.filter((path) => path.toLowerCase().includes(filter.value.toLowerCase()));
    const links = found.slice(0, SHOWN).map((path) => {
      const cut = path.lastIndexOf("/") + 1;
      const parts = [h("b", "", path.slice(cut)), h("small", "", path.slice(0, cut))];
      return h("a", { href: address("review/game", { path }) }, parts);
    });
    const none = games.length
      ? "No name matches."
      : "No games here yet. Open a file, or start the server as `serve FOLDER`.";
    const more = found.length > SHOWN && `${found.length - SHOWN} more: filter to find them.`;
    fill(list, links, (!found.length || more) && h("p", "empty", more || none));
  }

  draw();
  const open = h("label", "button primary", "Open a file…", file);
  const title = h("div", "title", h("h1", "", "Review a game"), filter, open);
  show(h("div", "sheet-page", title, list));
}
