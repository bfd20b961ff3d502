// Times the page from a click to the next drawn frame: `npm run bench -- EPISODES [PLAYER]`.
// EPISODES is a folder, and both are taken from the repository's root.

import { basename } from "node:path";
import { clickOn, launch, start } from "./support.js";

const [episodes, player] = process.argv.slice(2);
const [GAMES, EPISODES] = [2, 10];
const site = await launch(player ? [episodes, player] : [episodes]);

/**
 * Keeps, in the page, the time from each click until a frame is drawn with its answer on it.
 * @param {string} answered A selector that matches once the answer is in.
 */
function stopwatch(answered) {
  let since = 0;
  addEventListener("click", (event) => (since = event.timeStamp), { capture: true });
  const observer = new MutationObserver((changes) => {
    const began = since;
    const isAnswer = changes.some(
      ({ target }) => target instanceof Element && target.matches(answered),
    );
    if (!began || !isAnswer) return;
    since = 0;
    requestAnimationFrame(() => setTimeout(() => performance.measure("answer", { start: began })));
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

/**
 * @param {string} what
 * @param {number[]} times
 */
function report(what, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, high, worst] = [0.5, 0.95, 1].map((share) =>
    Math.round(sorted[Math.floor(share * (sorted.length - 1))]),
  );
  console.log(
    `${what}: median ${median} ms, 95% ${high} ms, worst ${worst} ms, of ${times.length}`,
  );
}

/** @param {import("./support.js").Page} page */
function measured(page) {
  return page.evaluate(() => performance.getEntriesByName("answer").map((it) => it.duration));
}

const moves = [];
for (let game = 0; game < GAMES; game++) {
  const page = await site.open("");
  await page.getByLabel("Opponent", { exact: true }).selectOption(player ?? "scripted");
  await start(page);
  await page.evaluate(stopwatch, ".log");
  while (await clickOn(page));
  moves.push(...(await measured(page)));
  await page.close();
}
report(`A move against ${basename(player ?? "scripted")}`, moves);

const openings = [];
for (let episode = 0; openings.length < EPISODES; episode++) {
  const page = await site.open("#review");
  await page.locator(".files a").first().waitFor();
  if (episode >= (await page.locator(".files a").count())) break;
  await page.evaluate(stopwatch, ".mat");
  await page.locator(".files a").nth(episode).click();
  await page.waitForFunction(() => performance.getEntriesByName("answer").length);
  if ((await page.locator(".tabs a").count()) === 3) openings.push(...(await measured(page)));
  await page.close();
}
report("Opening a three-game episode", openings);
await site.close();
