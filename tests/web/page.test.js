// The page in Chromium. Places are in pixels of a window of 1440 × 900.
import assert from "node:assert/strict";
import fs from "node:fs";
import http from "node:http";
import { test } from "node:test";
import { native, nativeLink, ROOT } from "./programs.js";
import { cell, copyLink, FILE_MENU, profile, topRow } from "./steps.js";
import { ADDRESS, BUILD, Tab } from "./tab.js";

/** The map, the explanation and the lists. */
const PICTURE = { x: 232, y: 76, width: 1208, height: 790 };
const MIDDLE = { x: 657, y: 435 };
const LESSON = JSON.parse(fs.readFileSync(`${ROOT}maps/detour.starstep`, "utf8"));
const MAZE = "S.#..\n..#..\n....G\n";

test("characters beyond U+FFFF are typed, pasted, copied and saved", async (t) => {
  const tab = await Tab.open(await profile(t));
  await tab.click(73, 15); // Edit
  await tab.click(120, 283); // Title and notes
  await tab.type("Quiz 😀 ");
  await tab.paste("𠮷!");
  await tab.press("Backspace", "Control+a", "Control+c");
  assert.equal(await tab.clipboard(), "Quiz 😀 𠮷");
  await tab.screenshot("notes");
  await tab.press("Escape");
  const saved = JSON.parse((await tab.download(() => tab.press("Control+s"))).bytes);
  assert.deepEqual([saved.title, saved.notes], ["Quiz 😀 𠮷", LESSON.notes]);
});

test("paint, step, save, and open the file again", async (t) => {
  const tab = await Tab.open(await profile(t));
  await tab.page.mouse.move(...cell(1, 0));
  await tab.page.mouse.down();
  await tab.page.mouse.move(...cell(4, 0));
  await tab.page.mouse.up();
  await tab.page.mouse.click(...cell(2, 0), { button: "right" });
  await tab.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  assert.equal(await tab.page.title(), "*detour - starstep");
  assert.match(await copyLink(tab), /#link=1&step=2&doc=/);
  await tab.screenshot("painted");

  const saved = await tab.download(() => tab.press("Control+s"));
  assert.equal(saved.name, "detour.starstep");
  assert.deepEqual(JSON.parse(saved.bytes).map, [".#.##.......", ...LESSON.map.slice(1)]);
  await tab.reload();
  assert.equal(await topRow(tab), ".#.##.......");

  const other = await Tab.open(await profile(t));
  await other.open({ name: "mine.starstep", buffer: saved.bytes });
  assert.equal(await other.page.title(), "mine.starstep - starstep");
  assert.equal(await topRow(other), ".#.##.......");

  const frames = await other.page.evaluate(() => window.seen.frames.length);
  await other.page.waitForTimeout(1000);
  assert.equal(await other.page.evaluate(() => window.seen.frames.length), frames, "idle, it draws nothing");
});

test("paste a map, type a path, and send the check as a link", async (t) => {
  const tab = await Tab.open(await profile(t));
  await tab.paste(MAZE);
  assert.equal(await tab.map(), MAZE);
  await tab.press("Control+k");
  await tab.type("(0,0) (1,0) (2,0)x");
  await tab.press("Backspace");
  await tab.paste(" (3,0) (4,1) (4,2)");
  await tab.press("Control+Enter");
  await tab.screenshot("checked");
  const checked = JSON.parse(native(["check", await copyLink(tab), "--json"]).stdout);
  assert.deepEqual(checked.findings.map((finding) => [finding.code, finding.cell])[0], ["illegal-move", [2, 0]]);
});

test("a graph is drawn, pasted from code, and sent as a link, and survives a reload", async (t) => {
  const tab = await Tab.open(await profile(t));
  await tab.click(...FILE_MENU);
  await tab.click(60, 72); // New graph
  await tab.click(657, 250);
  await tab.type("Mid");
  await tab.press("Tab");
  await tab.type("3");
  await tab.press("Enter");
  await tab.screenshot("graph-drawn");
  await tab.reload();
  assert.equal(await tab.map(), "start: S\ngoal: G\nnode: S\nnode: G\nnode: Mid\nh(G) = 0\nh(Mid) = 3\n");

  const other = await Tab.open(await profile(t));
  await other.paste("edges = {'S': [('A', 1), ('G', 8)], 'A': [('G', 5)]}\nh = {'S': 5, 'A': 9, 'G': 0}\n");
  await other.press("End");
  await other.screenshot("graph-pasted");
  const solved = JSON.parse(native(["solve", await copyLink(other), "--json"]).stdout);
  assert.deepEqual([solved.path, solved.cost], [["S", "G"], 8]);
});

test("a graph without places is laid out as the native program does it", async (t) => {
  const text = `${BUILD}screenshots/romania.txt`;
  native(["convert", `${ROOT}maps/romania.starstep`, text]);
  const tab = await Tab.open(await profile(t));
  await tab.open(text);
  await tab.press("End", "Control+e");
  const figure = await tab.download(() => tab.press("Enter"));
  native(["render", text, "-o", `${BUILD}screenshots/native-graph.png`]);
  assert.ok(figure.bytes.equals(fs.readFileSync(`${BUILD}screenshots/native-graph.png`)));
});

test("an unsure verdict travels in a link, and a click on a picture settles it", async (t) => {
  const tab = await Tab.open(await profile(t));
  await tab.paste(".......\n.......\n....#..\n.......\n.......\n.......\n.......\n");
  await tab.paste("(2,0) (2,1) (2,2) (2,3) (2,4) (2,5) (2,6)");
  await tab.screenshot("unsure");
  const verdict = async () => JSON.parse(native(["check", await copyLink(tab), "--json"]).stdout).verdict;
  assert.equal(await verdict(), "unsure");
  await tab.reload();
  await tab.screenshot("unsure-and-reloaded");
  assert.equal(await verdict(), "unsure");
  await tab.click(450, 480);
  await tab.screenshot("settled");
  assert.equal(await verdict(), "faulty");
  await tab.reload();
  await tab.screenshot("settled-and-reloaded");
  assert.equal(await verdict(), "faulty");
});

test("stepping another search both ways gives the picture of a link to that step", async (t) => {
  for (const lesson of [15, 20]) {
    const tab = await Tab.open(await profile(t), `#lesson=${lesson}&step=7`);
    const before = await tab.screenshot("before", PICTURE);
    await tab.press("ArrowRight", "ArrowRight", "ArrowLeft");
    const stepped = await tab.screenshot(`lesson-${lesson}`, PICTURE);
    const linked = await Tab.open(await profile(t), `#lesson=${lesson}&step=8`);
    assert.ok(stepped.equals(await linked.screenshot("linked", PICTURE)));
    assert.ok(!stepped.equals(before));
  }
});

test("an exported figure is the native program's", async (t) => {
  const tab = await Tab.open(await profile(t), "#lesson=1&step=5");
  await tab.press("Control+e");
  const figure = await tab.download(() => tab.press("Enter"));
  assert.equal(figure.name, "detour.png");
  native(["render", `${ROOT}maps/detour.starstep`, "--step", "5", "-o", `${BUILD}screenshots/native.png`]);
  assert.ok(figure.bytes.equals(fs.readFileSync(`${BUILD}screenshots/native.png`)));
});

test("a link shows the same picture, and asks before it replaces work", async (t) => {
  const tab = await Tab.open(await profile(t));
  await tab.click(...cell(3, 3));
  await tab.press("ArrowRight", "ArrowRight", "p");
  const link = await copyLink(tab);
  assert.ok(link.startsWith(`${ADDRESS}#`));
  const other = await Tab.open(await profile(t), "", link);
  // Only a lesson has a next one.
  const below = { ...PICTURE, y: 130, height: 730 };
  assert.ok((await other.screenshot("followed", below)).equals(await tab.screenshot("linked", below)));

  const edited = await tab.map();
  for (const [key, expected] of [["Escape", edited], ["Enter", MAZE]]) {
    await tab.page.evaluate((hash) => (location.hash = hash), nativeLink(MAZE));
    await tab.settle();
    await tab.press(key);
    assert.equal(await tab.map(), expected);
  }
  const cut = await Tab.open(await profile(t), "", link.slice(0, -40));
  await cut.screenshot("cut-short");
  assert.equal(await cut.page.title(), "detour - starstep");
});

test("two tabs each keep their work and the preferences through a reload", async (t) => {
  const context = await profile(t);
  const first = await Tab.open(context, "#lesson=1");
  await first.click(...cell(0, 0));
  const second = await Tab.open(context);
  await second.click(...cell(11, 0));
  await second.press("Control+-");
  const toolbar = { x: 0, y: 0, width: 600, height: 60 };
  const smaller = await second.screenshot("smaller", toolbar);
  for (const [tab, row] of [[first, "#..........."], [second, "...........#"], [first, "#..........."]]) {
    await tab.page.bringToFront();
    await tab.reload();
    assert.equal(await topRow(tab), row);
    assert.ok((await tab.screenshot("reloaded", toolbar)).equals(smaller));
  }
  await second.page.close();
  const third = await Tab.open(context);
  await third.press("Enter");
  assert.equal(await topRow(third), "...........#");
});

test("without storage it runs, and asks before work is lost", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => {
    for (const name of ["indexedDB", "sessionStorage", "localStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied", "SecurityError");
        },
      });
  });
  const tab = await Tab.open(context);
  await tab.click(...cell(0, 0));
  const [dialog] = await Promise.all([tab.page.waitForEvent("dialog"), tab.page.close({ runBeforeUnload: true })]);
  assert.equal(dialog.type(), "beforeunload");
  await dialog.dismiss();
  assert.equal(await topRow(tab), "#...........");
});

test("a presentation fills the screen, takes a clicker, and ends with the full screen", async (t) => {
  const tab = await Tab.open(await profile(t));
  const isFull = () => tab.page.evaluate(() => document.fullscreenElement !== null);
  await tab.press("F5", "PageDown", "PageDown", "PageUp");
  assert.ok(await isFull());
  await tab.screenshot("presenting");
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.settle();
  assert.match(await copyLink(tab), /#link=1&step=1&doc=/);
  await tab.press("F5");
  await tab.press("F5");
  assert.ok(!(await isFull()));
});

test("several files are dropped together", async (t) => {
  const tab = await Tab.open(await profile(t));
  const files = {
    "room.yaml": "image: maps/room.pgm\nresolution: 1\norigin: [0, 0, 0]\noccupied_thresh: 0.65\nfree_thresh: 0.2\n",
    "room.pgm": "P2\n3 2\n255\n255 0 255\n255 255 255\n",
  };
  await tab.page.evaluate((given) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(given)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
  await tab.settle();
  await tab.screenshot("dropped");
  await tab.press("Enter");
  assert.equal(await tab.page.title(), "room.yaml - starstep");
  assert.equal((await tab.map()).replace(/[SG]/g, "."), ".#.\n...\n");
});

test("on a Mac, Cmd is the key", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
  const tab = await Tab.open(context);
  await tab.click(...cell(0, 0));
  await tab.press("Control+z");
  assert.equal(await tab.page.title(), "*detour - starstep");
  await tab.press("Meta+z");
  assert.equal(await tab.page.title(), "detour - starstep");
});

test("on a tablet a finger paints, and two pan and zoom", async (t) => {
  const context = await profile(t, { hasTouch: true, deviceScaleFactor: 2 });
  const tab = await Tab.open(context);
  const protocol = await context.newCDPSession(tab.page);
  const swipe = async (...moments) => {
    for (const [index, fingers] of moments.entries()) {
      const type = fingers.length > (moments[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await protocol.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await protocol.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await tab.settle();
  };
  await swipe([cell(0, 0)]);
  await swipe([cell(3, 0)], [cell(4, 0)], [cell(5, 0)]);
  // The first finger slips before the second lands. They then spread to twice as far, and move a cell down.
  await swipe([cell(7, 0)], [cell(8, 0)], [cell(8, 0), cell(10, 0)], [cell(7, 1), cell(11, 1)]);
  assert.equal(await topRow(tab), "#..###......");
  await swipe([cell(11, 1)]);
  assert.equal(await topRow(tab), "#..###....#.");

  await tab.page.setViewportSize({ width: 820, height: 1180 });
  await tab.press("f", "End");
  assert.deepEqual(await tab.page.$eval("canvas", ({ width, height }) => [width, height]), [1640, 2360]);
  await tab.screenshot("tablet");
});

test("long work goes on in slices, and can be cancelled", async (t) => {
  const tab = await Tab.open(await profile(t), "#lesson=3");
  const row = `${"0,".repeat(2999)}0\n`;
  await tab.choose({ name: "large.csv", buffer: Buffer.from(row.repeat(3000)) });
  await tab.page.waitForFunction(() => window.seen.turns.length > 10, null, { polling: 10 });
  await tab.press("Escape");
  assert.equal(await tab.page.title(), "three-searches - starstep");
});

test("a map that is too large for the device gets a message", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 0.25 }));
  const tab = await Tab.open(context);
  const rows = `${".".repeat(4096)}\n`.repeat(4096);
  await tab.open({ name: "large.map", buffer: Buffer.from(`type octile\nheight 4096\nwidth 4096\nmap\n${rows}`) });
  await tab.press("End");
  await tab.screenshot("too-large");
  assert.equal(await tab.page.title(), "large.map - starstep");
  assert.match(await copyLink(tab), /&step=0&/, "there is no search");
  await tab.press("Escape");
  await tab.paste(MAZE);
  assert.equal(await tab.map(), MAZE);
});

test("a course page on a plain host embeds a frame", async (t) => {
  const course = `<link rel="icon" href="data:,"><iframe src="starstep.html#lesson=1&embed" width="800" height="600">`;
  const server = http.createServer((request, response) => {
    response.setHeader("Content-Type", "text/html");
    response.end(request.url === "/" ? course : fs.readFileSync(`${BUILD}starstep.html`));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => server.close());
  const page = await (await profile(t)).newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.frames()[1].waitForSelector("#cover", { state: "hidden" });
  const pictures = [];
  for (const key of ["Home", "End"]) {
    await page.mouse.click(MIDDLE.x, MIDDLE.y);
    await page.keyboard.press(key);
    await page.waitForTimeout(3000);
    pictures.push(await page.screenshot({ path: `${BUILD}screenshots/embedded.png` }));
  }
  assert.ok(!pictures[0].equals(pictures[1]));
  assert.equal(await page.frames()[1].title(), "detour - starstep");
});

test("without WebGL 2 it says so, and the licenses are in it", async (t) => {
  const context = await profile(t);
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await context.newPage();
  await page.goto(ADDRESS);
  assert.match(await page.innerText("body"), /^starstep needs WebGL 2/);
  const licenses = await page.textContent("#licenses");
  for (const holder of ["Omar Cornut", "Mozilla Public License", "FreeType", "Apache License", "Rich Felker"])
    assert.ok(licenses.includes(holder), holder);
});
