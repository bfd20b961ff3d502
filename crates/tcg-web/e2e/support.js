// Starts the real program and a real browser, and plays as a person would.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

/** @param {string[]} paths What the page may read. */
export async function launch(paths) {
  const program = process.env.TCG ?? `${ROOT}target/release/tcg`;
  const executablePath =
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const options = ["--port=0", "--seed=1", "--json"];
  const server = spawn(program, ["serve", ...paths, ...options], { cwd: ROOT });
  process.on("exit", () => server.kill());
  const [line] = await once(createInterface(server.stdout), "line");
  const { url, error } = JSON.parse(line);
  if (error) throw new Error(error);
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
  /**
   * Script errors, and requests to anywhere else.
   * @type {string[]}
   */
  const faults = [];
  return {
    faults,
    /**
     * @param {string} address
     * @param {import("playwright-core").BrowserContextOptions} [device]
     */
    async open(address, device = LAPTOP) {
      const page = await browser.newPage({ reducedMotion: "reduce", ...device });
      page.setDefaultTimeout(120_000);
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
      await page.goto(url + address);
      return page;
    },
    async close() {
      await browser.close();
      server.kill();
    },
  };
}

/** @param {Page} page */
export function settled(page) {
  return page.waitForFunction(() => document.querySelector(".dock:not([aria-busy]) .question"));
}

/** @param {Page} page */
export async function start(page) {
  await page.getByRole("button", { name: "Start the game" }).click();
  await settled(page);
}

/**
 * Clicks one lit piece or button, attacking and ending the turn last.
 * @param {Page} page
 * @returns {Promise<boolean>} Whether the game goes on.
 */
export async function clickOn(page) {
  const place = await page.evaluate(() => {
    if (document.querySelector(".question.result")) return null;
    const wanted = [
      ".target",
      ".table:has(.selected) .buttons [data-key]",
      ".tray .ready",
      ".hand .ready",
      ".buttons .attack",
      ".buttons .end",
      ".affordable",
      ".token.ready",
      ".mat .ready",
      ".buttons [data-key]",
    ];
    const found = wanted.map((it) => document.querySelector(it)).find((it) => it);
    if (!found) throw new Error("nothing can be clicked");
    found.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = found.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
  if (!place) return false;
  await page.mouse.click(place.x, place.y);
  await settled(page);
  return true;
}
