// The programs that starstep test runs. Each has a process group of its own, which ends with it.
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Ran } from "../host.js" */

export const ON_WINDOWS = process.platform === "win32";
const MOST_ERROR_BYTES = 8192;
/** After a program has ended, for output that something it left behind holds open. In milliseconds. */
const LAST_WORDS = 200;

/** @type {Record<string, string>} */
export const REFUSALS = {
  ENOENT: "there is no such program",
  EACCES: "it may not be run; name its interpreter before it, or make it executable",
  ENOEXEC: "it is no program; name its interpreter before it",
};

/** Ends the one that is running, and removes its input. */
export let endProgram = () => {};

/** @param {ChildProcess} child */
function killTree(child) {
  if (child.pid === undefined) return;
  try {
    if (!ON_WINDOWS) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null) spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]);
  } catch {
    // All of them have ended.
  }
}

/**
 * Resolves when it runs, and rejects if it cannot be started.
 * @param {ChildProcess} child
 */
export const whenStarted = (child) => new Promise((resolve, reject) => child.on("spawn", resolve).on("error", reject));

/**
 * Gives a function that waits for what the program writes next. That waits for the program's end, or with a request
 * for the zero byte that ends its reply. The time is in milliseconds, and the output in bytes.
 * @param {ChildProcess} child
 * @returns {(time: number, output: number, request?: Uint8Array) => Promise<Ran>}
 */
export function listenTo(child) {
  /** @type {Buffer[]} */
  const out = [];
  /** @type {Ran | null} */
  let exit = null;
  let [size, errors, isClosed, look] = [0, Buffer.alloc(0), false, () => {}];
  child.stdout?.on("data", (piece) => (out.push(piece), (size += piece.length), look())).pause();
  child.stderr?.on("data", (piece) => (errors = Buffer.concat([errors, piece]).subarray(-MOST_ERROR_BYTES)));
  // A write fails only when the program has ended, which its exit tells.
  child.stdin?.on("error", () => {});
  child.on("exit", (status, signal) => {
    killTree(child);
    // Windows has statuses of 32 bits without a sign.
    exit = { end: signal ? "signaled" : "exited", code: signal ? constants.signals[signal] : Number(status) | 0 };
    const close = () => ((isClosed = true), look());
    setTimeout(close, LAST_WORDS);
    child.on("close", close);
  });

  return async (time, output, request) => {
    const begin = performance.now();
    let [isSent, isLate] = [false, false];
    const timer = setTimeout(() => ((isLate = true), look()), time);
    if (request) child.stdin?.write(request, () => ((isSent = true), look()));
    child.stdout?.resume();
    /** @type {Ran} */
    const ending = await new Promise((resolve) => {
      look = () => {
        if (isSent && out.at(-1)?.at(-1) === 0 && size - 1 <= output) resolve({ end: "replied", code: 0 });
        else if (size > output) resolve({ end: "flooded", code: 0 });
        else if (exit && isClosed) resolve(exit);
        else if (isLate && !exit) resolve({ end: "timed out", code: 0 });
      };
      look();
    });
    clearTimeout(timer);
    child.stdout?.pause();
    // What it wrote to standard error before its reply arrives in this same turn of the event loop.
    await setImmediate();
    const bytes = Buffer.concat(out.splice(0), ending.end === "replied" ? size - 1 : size);
    const ran = { ...ending, out: bytes, errors, time: performance.now() - begin };
    [size, errors] = [0, Buffer.alloc(0)];
    return ran;
  };
}

/**
 * Ends it, and all that it has started.
 * @param {ChildProcess} child
 */
export function endChild(child) {
  killTree(child);
  for (const stream of child.stdio) stream?.destroy();
}

/**
 * @param {string[]} command
 * @param {Uint8Array} input
 * @param {number} time In milliseconds.
 * @param {number} output In bytes.
 * @returns {Promise<Ran>}
 */
export async function run(command, input, time, output) {
  /** @type {(() => void)[]} */
  const undo = [];
  endProgram = () => undo.splice(0).forEach((step) => step());
  try {
    // Node's pipes are sockets, which a program cannot open as /dev/stdin, and a file shows if it was read.
    const folder = fs.mkdtempSync(join(tmpdir(), "starstep-"));
    undo.unshift(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
    const path = join(folder, "map");
    fs.writeFileSync(path, input);
    fs.utimesSync(path, 0, new Date());
    const descriptor = fs.openSync(path, "r");
    undo.unshift(() => fs.closeSync(descriptor));
    const child = spawn(command[0], command.slice(1), {
      stdio: [descriptor, "pipe", "pipe"],
      detached: !ON_WINDOWS,
      windowsHide: true,
    });
    undo.unshift(() => endChild(child));
    await whenStarted(child);
    const ran = await listenTo(child)(time, output);
    return { ...ran, readInput: fs.statSync(path).atimeMs > 0 || fs.readFileSync(descriptor).length < input.length };
  } catch (error) {
    const { code = "", syscall = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
    return { end: "refused", code: 0, why: (syscall.startsWith("spawn") && REFUSALS[code]) || message };
  } finally {
    endProgram();
  }
}
