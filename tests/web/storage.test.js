// Unsaved work in the browser's storage, as tabs come and go.
import assert from "node:assert/strict";
import { test } from "node:test";
import { cell, eventually, FILE_MENU, profile, topRow } from "./steps.js";
import { Tab } from "./tab.js";

const RECOVER = [90, 127];
const DISCARD = [814, 493];

/** The top row of each map that is in storage. It opens no database where there is none. */
const storedRows = (tab) =>
  tab.page.evaluate(async () => {
    const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    if ((await indexedDB.databases()).length === 0) return [];
    const database = await resultOf(indexedDB.open("starstep"));
    const files = await resultOf(database.transaction("files").objectStore("files").getAll());
    database.close();
    const texts = files.map((file) => new TextDecoder().decode(file.bytes)).filter((text) => text.includes('"map"'));
    return texts.map((text) => JSON.parse(text).map[0]).sort();
  });

const expectStored = (tab, ...rows) => eventually(() => storedRows(tab), rows);
const expectLocks = (tab, count) =>
  eventually(() => tab.page.evaluate(async () => (await navigator.locks.query()).held.length), count);
const asksBeforeLeaving = (tab) =>
  tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

/** Opens the offer of File > Recover unsaved work, which comes once storage has been read. */
async function recover(tab) {
  await tab.click(...FILE_MENU);
  await tab.page.evaluate(() => {
    const { getAll } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.getAll = function () {
      this.transaction.addEventListener("complete", () => (window.hasRead = true));
      return getAll.call(this);
    };
  });
  await tab.page.mouse.click(...RECOVER);
  await eventually(() => tab.page.evaluate(() => window.hasRead), true);
  await tab.settle();
}

test("tabs that are reloaded at once get their own work back, and a duplicate gets none", async (t) => {
  const context = await profile(t);
  const [first, second] = [await Tab.open(context), await Tab.open(context)];
  await first.click(...cell(0, 0));
  await second.click(...cell(11, 0));
  await expectStored(first, "#...........", "...........#");
  await eventually(() => Promise.all([first, second].map(asksBeforeLeaving)), [false, false]);
  await Promise.all([first.reload(), second.reload()]);
  assert.deepEqual([await topRow(first), await topRow(second)], ["#...........", "...........#"]);

  // A tab that is opened by another starts with its session storage, as a duplicate does.
  const opened = context.waitForEvent("page");
  await first.page.evaluate(() => void open());
  const duplicate = await Tab.load(await opened);
  assert.equal(await duplicate.page.title(), "detour - starstep");
  assert.equal(await duplicate.page.evaluate(() => sessionStorage.starstep), "", "nor can it after a reload");

  await second.page.close();
  await expectLocks(first, 1);
  await recover(duplicate);
  await duplicate.press("Enter");
  assert.equal(await topRow(duplicate), "...........#");
});

test("after Back a tab has its work, which another tab's open offer can neither hide nor discard", async (t) => {
  const context = await profile(t);
  const tab = await Tab.open(context);
  await tab.click(...cell(0, 0));
  await eventually(() => asksBeforeLeaving(tab), false);
  await tab.page.goto("about:blank");
  const other = await Tab.open(context);
  await tab.page.goBack();
  await tab.settle();
  assert.equal(await tab.page.title(), "*detour - starstep");

  // The other tab could take the lock now, but what it offers is older than what is stored.
  await tab.click(...cell(1, 0));
  await expectStored(tab, "##..........");
  await tab.page.close();
  await expectLocks(other, 0);
  await other.click(...DISCARD);
  await other.screenshot("not-discarded");
  await recover(other);
  await other.press("Enter");
  assert.equal(await topRow(other), "##..........");
});

/** As Safari's back-forward cache does, it releases the page's locks, and tells only that the page is hidden. */
function cacheLikeSafari() {
  const request = navigator.locks.request.bind(navigator.locks);
  const releases = [];
  navigator.locks.request = (name, ...rest) => {
    const hold = rest.pop();
    return request(name, ...rest, (lock) => Promise.race([hold(lock), new Promise((end) => releases.push(end))]));
  };
  window.cache = (type) => {
    dispatchEvent(new PageTransitionEvent(type, { persisted: true }));
    if (type === "pagehide") for (const release of releases.splice(0)) release();
  };
}

test("a page that returns from the back-forward cache owns its copy again, or else makes another", async (t) => {
  const context = await profile(t);
  await context.addInitScript(cacheLikeSafari);
  const tab = await Tab.open(context);
  const cache = (type) => tab.page.evaluate((given) => window.cache(given), type);
  await tab.click(...cell(0, 0));
  await expectStored(tab, "#...........");
  await cache("pagehide");
  await expectLocks(tab, 0);
  await cache("pageshow");
  await expectLocks(tab, 1);

  await cache("pagehide");
  await expectLocks(tab, 0);
  const other = await Tab.open(context);
  await other.press("Enter");
  await other.click(...cell(11, 0));
  await expectStored(other, "#..........#");
  await cache("pageshow");
  await expectStored(other, "#..........#", "#...........");
  await expectLocks(tab, 2);
  const noteOf = ({ page }) => page.evaluate(() => sessionStorage.starstep);
  assert.notEqual(await noteOf(tab), await noteOf(other), "a reload leads each to its own");
});

test("storage that is cleared is written again, and until then the page asks before it is left", async (t) => {
  const context = await profile(t);
  const tab = await Tab.open(context);
  await tab.click(...cell(0, 0));
  await expectStored(tab, "#...........");
  // This way of clearing sends no event.
  await tab.page.evaluate(async () => {
    const request = indexedDB.open("starstep");
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.transaction("files", "readwrite").objectStore("files").clear();
    request.result.close();
  });
  await expectStored(tab, "#...........");

  await tab.page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    sessionStorage.clear();
  });
  const protocol = await context.newCDPSession(tab.page);
  await protocol.send("Storage.clearDataForOrigin", { origin: "file://", storageTypes: "all" });
  await eventually(() => asksBeforeLeaving(tab), true);
  await expectStored(tab);
  await tab.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await eventually(() => asksBeforeLeaving(tab), false);
  await tab.reload();
  assert.equal(await topRow(tab), "#...........");
});

test("a download that may have been cancelled is recovered in another tab", async (t) => {
  const context = await profile(t);
  const first = await Tab.open(context);
  for (const x of [0, 1]) {
    await first.click(...cell(x, 0));
    await first.download(() => first.press("Control+s"));
  }
  // One copy is of the last download, and the other is for a reload.
  await expectStored(first, "##..........", "##..........");
  await first.page.close();
  const second = await Tab.open(context);
  assert.equal(await topRow(second), "............");
  await recover(second);
  await second.screenshot("downloaded");
  await second.press("Enter");
  assert.equal(await topRow(second), "##..........");
});
