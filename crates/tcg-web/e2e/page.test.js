import assert from "node:assert/strict";
import {
  appendFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, test } from "node:test";
import { clickOn, launch, PHONE, ROOT, settled, start } from "./support.js";

const MARKUP = "<img src=x onerror=alert(1)><b id=injected>";
/** Far more than a game takes. */
const MOST_CLICKS = 600;

const folder = mkdtempSync(`${tmpdir()}/tcg-web-`);
const site = await launch(["replays", folder]);
afterEach(() => assert.deepEqual(site.faults.splice(0), []));
after(async () => {
  await site.close();
  rmSync(folder, { recursive: true });
});

/** @param {import("./support.js").Page} page */
async function playToTheEnd(page) {
  let clicks = 0;
  while (await clickOn(page)) assert.ok(++clicks < MOST_CLICKS, "the game does not end");
  assert.match(await page.locator(".log").innerText(), /Won the game.*\s*$/);
}

test("a pasted deck plays a whole game by clicks, which can then be reviewed", async () => {
  const page = await site.open("");
  await page.getByLabel("Paste a list").first().check();
  const list = page.getByLabel("Your deck as text");
  await list.fill(`4 ${MARKUP}`);
  await page.getByRole("button", { name: "Start the game" }).click();
  await page.locator(".faults", { hasText: MARKUP }).waitFor();
  assert.equal(await page.locator("#injected").count(), 0);

  await list.fill(readFileSync(`${ROOT}crates/tcg-decks/decks/garchomp.txt`, "utf8"));
  await start(page);
  await playToTheEnd(page);
  assert.match(await page.locator(".log").innerText(), /Attached .* to .*was Knocked Out/s);
  await page.getByRole("button", { name: "Review this game" }).click();
  await page.locator(".ranking .chosen").waitFor();
  await page.close();
});

test("the keyboard plays, asks for a hint and takes a move back, and a reload keeps the game", async () => {
  const page = await site.open("");
  await page.getByLabel("Hints from's search").selectOption("50");
  await start(page);
  /** @param {string} key */
  const press = (key) => page.keyboard.press(key).then(() => settled(page));
  const stage = () => page.locator(".stage").innerText();
  const before = await stage();
  await press("ArrowRight");
  await press("Enter");
  const after = await stage();
  assert.notEqual(after, before);
  await page.reload();
  await settled(page);
  assert.equal(await stage(), after);
  await press("u");
  assert.equal(await stage(), before);
  await press("h");
  assert.equal(await page.locator(".buttons .hinted").count(), 1);
  assert.match(await page.locator("aside").innerText(), /you win \d+% of the time/);
  await page.close();
});

test("the opponent's moves are shown one by one", async () => {
  const page = await site.open("#play?game=splendor", { reducedMotion: "no-preference" });
  await start(page);
  const shown = page.waitForFunction(() =>
    document.querySelector(".waiting")?.textContent?.includes("Took 1 white, 1 blue and 1 green"),
  );
  for (const gem of ["white", "blue", "green"])
    await page.getByLabel(`${gem} tokens in the bank`).click();
  await shown;
  await settled(page);
  assert.equal(await page.locator(".log .move").count(), 2);
  await page.close();
});

test("Splendor plays to its end on a phone, and neither game is wider than the screen", async () => {
  for (const game of ["pokemon", "splendor"]) {
    const page = await site.open(`#play?game=${game}`, PHONE);
    await start(page);
    if (game === "splendor") await playToTheEnd(page);
    else {
      for (let clicks = 0; clicks < 12; clicks++) await clickOn(page);
      // Whether lasting effects are listed by now depends on the opponent's weights.
      await page.locator(".half .player").evaluateAll((players) => {
        for (const player of players) player.append("Premium Power Pro, ".repeat(4));
      });
    }
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, PHONE.viewport.width);
    await page.close();
  }
});

test("a review steps, ranks, graphs and plays on, and team names stay text", async () => {
  const page = await site.open("#review");
  await page.route("**/api/frames", async (route) => {
    const review = await (await route.fetch()).json();
    await route.fulfill({ json: { ...review, names: [MARKUP, "other"] } });
  });
  await page.getByLabel("Filter by name").fill("lopunny-lucario");
  await page.locator(".files a").click();
  await page.getByLabel("Judge", { exact: true }).selectOption("random");
  await page.locator(".graph:not([aria-busy]) .pin").first().click();
  await page.getByText("Marked: ").waitFor();
  assert.equal(await page.locator(".ranking .chosen").count(), 1);
  assert.equal(await page.locator(".near .player bdi").textContent(), MARKUP);
  assert.equal(await page.locator("#injected").count(), 0);
  const at = Number.parseInt(await page.locator("output").innerText(), 10);
  await page.keyboard.press("ArrowLeft");
  assert.equal(Number.parseInt(await page.locator("output").innerText(), 10), at - 1);

  const actives = async () => (await page.locator(".active").allInnerTexts()).sort();
  const reviewed = await actives();
  await page.getByRole("button", { name: "Play on from here" }).click();
  await settled(page);
  assert.deepEqual(await actives(), reviewed);
  assert.ok(await clickOn(page));
  await page.close();
});

test("a run's curves grow with its log, and names in a heat map stay text", async () => {
  mkdirSync(`${folder}/run`);
  /** @param {object} event */
  const log = (event) => appendFileSync(`${folder}/run/log.jsonl`, `${JSON.stringify(event)}\n`);
  log({ event: "update", moves: 1000, moves_per_s: 500 });
  log({ event: "standings", opponents: [{ name: MARKUP, share: 0.7, win_rate: 0.4, games: 9 }] });
  const cell = { wins: 30, losses: 10, draws: 0, errors: 0, low: 0.6, high: 0.86 };
  const entries = [{ name: MARKUP }, { name: "other" }];
  const report = { format: 1, entries, matchups: [[null, cell], []] };
  writeFileSync(`${folder}/a.tournament.json`, JSON.stringify(report));

  const page = await site.open("#runs");
  await page.getByRole("img", { name: "Moves a second, now 500" }).waitFor();
  await page.locator(".ranking li", { hasText: MARKUP }).getByText("70%").waitFor();
  log({ event: "update", moves: 2000, moves_per_s: 800 });
  await page.getByRole("img", { name: "Moves a second, now 800" }).waitFor();
  await page.getByRole("link", { name: "a.tournament.json" }).click();
  assert.match(await page.locator("tbody tr", { hasText: MARKUP }).innerText(), /\s75\s+40\s*$/);
  assert.equal(await page.locator("#injected").count(), 0);
  await page.close();
});
