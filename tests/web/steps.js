// What the tests of the page share: a browser, and steps by the pixels of a window of 1440 × 900.
import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { launchChromium } from "./tab.js";

const browser = await launchChromium();
after(() => browser.close());

export const FILE_MENU = [30, 15];
export const COPY_LINK = [60, 249];

/** A browser profile of its own. */
export async function profile(t, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  t.after(() => context.close());
  return context;
}

/** The middle of a cell of the first lesson. */
export const cell = (x, y) => [347 + 57 * x, 195 + 57 * y];
export const topRow = async (tab) => (await tab.map()).split("\n")[0];

export async function copyLink(tab) {
  await tab.click(...FILE_MENU);
  await tab.click(...COPY_LINK);
  // What lies under that item has a tooltip, which would cover the map.
  await tab.page.mouse.move(600, 888);
  await tab.settle();
  return tab.clipboard();
}

/** Asks again and again until `look` gives what is expected, and fails if that takes half a minute. */
export async function eventually(look, expected) {
  const deadline = Date.now() + 30_000;
  let found = await look();
  while (!isDeepStrictEqual(found, expected) && Date.now() < deadline) found = await setTimeout(50).then(look);
  assert.deepEqual(found, expected);
}
