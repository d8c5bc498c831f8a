// The npm package, installed from its file, against the native program.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { native, nativeLink, ROOT, run } from "./programs.js";

const scratch = fs.mkdtempSync(join(tmpdir(), "starstep package é "));
after(() => fs.rmSync(scratch, { recursive: true }));
const version = native(["--version"]).stdout.trim().split(" ")[1];
const archive = `${ROOT}build-web/starstep-${version}.tgz`;
assert.equal(run("npm", ["install", "--offline", "--no-audit", "--prefix", scratch, archive]).status, 0);
const installed = join(scratch, "node_modules/starstep");
const packaged = (words, options) => run(join(scratch, "node_modules/.bin/starstep"), words, options);

const MAZE = "S.#..\r\n..#..\r\n....G\r\n";
const lesson = (name) => `${ROOT}maps/${name}.starstep`;
const child = `${ROOT}build/starstep_child`;

/** What a command prints and writes, in a folder of its own. */
function outcome(program, words, input) {
  const cwd = fs.mkdtempSync(join(scratch, "run-"));
  fs.writeFileSync(join(cwd, "mäze.txt"), MAZE);
  const ran = program(words, { cwd, input });
  const untimed = ran.stdout.replace(/"(seconds|ms|\w+_ms|\w+_seconds)": ?[\d.e-]+/g, "");
  const files = fs.readdirSync(cwd).map((name) => [name, fs.readFileSync(join(cwd, name), "latin1")]);
  return { ...ran, stdout: untimed, files };
}

const images = fs.readdirSync(`${ROOT}tests/samples/images`).map((name) => `${ROOT}tests/samples/images/${name}`);
const COMMANDS = [
  [["--help"]],
  [["solve", "mäze.txt", "--trace", "run.jsonl"]],
  [["solve", "-", "--json"], MAZE],
  [["solve", lesson("no-path")]],
  [["solve", lesson("landmarks"), "--heuristic", "sqrt(dx^2+dy^2)*1.1", "--json"]],
  [["solve", nativeLink(MAZE)]],
  [["link", lesson("ties"), "--step", "3"]],
  [["inspect", lesson("reopening"), "--step", "9"]],
  ...["depth-first", "both-ends", "jump-points", "any-angle", "deepening"].map((name) => [
    ["inspect", lesson(name), "--step", "6"],
  ]),
  [["convert", lesson("terrain"), "out.png"]],
  [["compare", lesson("three-searches"), "--queries", "200", "--json"]],
  [["counterexample", "--heuristic", "manhattan", "-o", "small.starstep"]],
  [["check", "mäze.txt", "--path", "-"], "(0,0)\r\n(1,0)\r\n(2,0)\r\n(3,1)\r\n(4,2)\r\n"],
  ...["png", "svg", "gif", "md"].map((ending) => [["render", lesson("detour"), "--size", "500", "-o", `a.${ending}`]]),
  ...["scatter", "maze", "rooms", "caves"].map((kind) => [["generate", "--kind", kind, "-o", "map.txt"]]),
  ...images.slice(0, 6).map((image) => [["convert", image, "out.txt"]]),
  [["test", "--maps", "30", "--json", "--", child, "bug=0"]],
  [["test", "--json", "-o", "bug.starstep", "--", child, "bug=3"]],
  [["test", `${ROOT}tests/samples/lab3.py`, "--json", "-o", "bug.starstep"]],
  [["debug", `${ROOT}tests/samples/lab3.py`]],
  [["debug", `${ROOT}tests/samples/lab3.py`, "--json", "-o", "bug.starstep"]],
];
const REFUSED = [
  [["solve", "missing.txt"]],
  [["solve", "."]],
  [["convert", "mäze.txt", "nowhere/out.csv"]],
  [["test", "--", "no-such-program"]],
  [["test", `${ROOT}tests/samples/lab3.py`, "--python", "no-such-program"]],
  [["debug", `${ROOT}tests/samples/lab3.py`, "--python", "no-such-program"]],
];

for (const command of [...COMMANDS, ...REFUSED]) {
  const [words, input] = command;
  test(words.join(" ").replaceAll(ROOT, "").slice(0, 80), () => {
    const expected = outcome(native, words, input);
    // Both programs would refuse an outdated command alike.
    assert.equal(expected.status === 2, REFUSED.includes(command), expected.stderr);
    assert.deepEqual(outcome(packaged, words, input), expected);
  });
}

/** Runs the command with a browser that only notes what it is given. Returns that file. */
function opened(words, name, more = {}) {
  const opener = join(scratch, name);
  fs.mkdirSync(dirname(opener), { recursive: true });
  fs.writeFileSync(opener, `#!/bin/sh\nprintf %s "$*" >"$0.given"\n`, { mode: 0o755 });
  const env = { ...process.env, BROWSER: opener, TMPDIR: scratch, HOME: join(scratch, "home"), ...more };
  assert.equal(packaged(words, { env, input: MAZE }).status, 0);
  return fs.readFileSync(`${opener}.given`, "utf8");
}

const isThePage = (path) => fs.readFileSync(path).equals(fs.readFileSync(`${ROOT}build-web/starstep.html`));

/** Checks that only the user can read it, and that it goes once it is old. Returns the page that it leads to. */
async function followForwarder(path) {
  const address = new URL(JSON.parse(/replace\((.*)\)/.exec(fs.readFileSync(path, "utf8"))[1]));
  assert.equal(address.hash, nativeLink(MAZE));
  assert.equal(fs.statSync(dirname(path)).mode & 0o077, 0);
  fs.utimesSync(dirname(path), 0, 0);
  for (let looks = 0; looks < 600 && fs.existsSync(dirname(path)); looks++) await setTimeout(50);
  assert.ok(!fs.existsSync(dirname(path)));
  return fileURLToPath(address);
}

test("with no command it opens the page, at the map if one is named", async () => {
  assert.ok(isThePage(opened([], "browser")));
  assert.ok(isThePage(await followForwarder(opened(["-"], "browser"))));
  assert.ok(!fs.existsSync(join(scratch, "home")));
  assert.match(fs.readFileSync(join(installed, "THIRD-PARTY-LICENSES.txt"), "utf8"), /Mozilla Public License/);
});

test("a browser that is a snap or a Flatpak is given only files in its own folder", async () => {
  const commands = join(scratch, "snap/bin");
  const desktop = { BROWSER: "", DISPLAY: ":0", PATH: `${commands}:${process.env.PATH}` };
  const makeDefault = (name) =>
    fs.writeFileSync(join(commands, "xdg-mime"), `#!/bin/sh\necho ${name}`, { mode: 0o755 });
  const snap = join(scratch, "home/snap/firefox/common/starstep");
  assert.equal(opened([], "snap/bin/firefox", { PATH: desktop.PATH }), join(snap, "starstep.html"));

  const flatpak = join(scratch, "home/.var/app/org.mozilla.firefox/cache/starstep");
  fs.mkdirSync(dirname(flatpak), { recursive: true });
  for (const [name, folder] of [["firefox_firefox.desktop", snap], ["org.mozilla.firefox.desktop", flatpak]]) {
    makeDefault(name);
    // A shutdown has left this behind.
    fs.mkdirSync(join(folder, "starstep-open-0"), { recursive: true });
    fs.utimesSync(join(folder, "starstep-open-0"), 0, 0);
    const forwarder = opened(["-"], "snap/bin/xdg-open", desktop);
    assert.equal(dirname(dirname(forwarder)), folder);
    assert.equal(await followForwarder(forwarder), join(folder, "starstep.html"));
    assert.ok(isThePage(join(folder, "starstep.html")));
    assert.deepEqual(fs.readdirSync(folder), ["starstep.html"]);
  }
});

test("a map's other files are found by Windows' paths", async () => {
  const rest = "occupied_thresh: 0.65\r\nfree_thresh: 0.2\r\n";
  const disk = {
    "C:/levels/room.yaml": `image: D:\\scans\\room.pgm\r\n${rest}`,
    "C:/levels/near.yaml": `image: room.pgm\r\n${rest}`,
    "C:/levels/room.pgm": "P2 2 1 255 255 255",
    "D:/scans/room.pgm": "P2 3 1 255 255 255 255",
  };
  const read = (path) => disk[path.replaceAll("\\", "/")];
  const files = {
    windows: true,
    info: (path) => (read(path) ? { isRegular: true, size: read(path).length, written: 0 } : null),
    open: (path) => {
      const pieces = [Buffer.from(read(path))];
      return { read: () => pieces.pop() ?? Buffer.alloc(0), close() {} };
    },
  };
  const { attempt } = await import(join(installed, "host.js"));
  const { default: createStarstep } = await import(join(installed, "starstep.cjs"));
  for (const [name, width] of [["room", 3], ["near", 2]]) {
    const printed = ["", "", ""];
    const print = (descriptor, bytes) => Boolean((printed[descriptor] += Buffer.from(bytes)));
    const terminal = { color: false, showsProgress: false, inputPath: "" };
    const program = await createStarstep({ host: { files, print, terminal }, attempt });
    program.callMain(["solve", `C:\\levels\\${name}.yaml`, "--start", "0,0", "--goal", `${width - 1},0`, "--json"]);
    assert.equal(JSON.parse(printed[1] || assert.fail(printed[2])).path.length, width);
  }
});

test("Ctrl+C during a save leaves no temporary file", () => {
  const cwd = fs.mkdtempSync(join(scratch, "save-"));
  // This stands in for the program. It begins a save, sends the signal, and waits to be ended.
  const program = join(scratch, "interrupted.cjs");
  fs.writeFileSync(
    program,
    `module.exports = ({ host }) => ({
      callMain([signal]) {
        host.files.create("map.txt").write(Buffer.from("new"));
        process.kill(process.pid, signal);
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20000);
        return 1;
      },
    });`,
  );
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const ran = spawnSync(process.execPath, [`${ROOT}tests/web/unit.js`, program, signal], { cwd });
    assert.equal(ran.signal, signal);
    assert.deepEqual(fs.readdirSync(cwd), []);
  }
});
