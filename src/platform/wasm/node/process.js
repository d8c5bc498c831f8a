// The programs that starstep test runs. Each has a process group of its own, which ends with it.
import { spawn, spawnSync } from "node:child_process";
import fs from "node:fs";
import { constants, tmpdir } from "node:os";
import { join } from "node:path";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Ran } from "../host.js" */

const ON_WINDOWS = process.platform === "win32";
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
 * @param {ChildProcess} child
 * @param {number} time In milliseconds.
 * @param {number} output In bytes.
 * @returns {Promise<Ran>}
 */
function converse(child, time, output) {
  return new Promise((resolve, reject) => {
    const begin = performance.now();
    /** @type {Buffer[]} */
    const out = [];
    let [size, errors] = [0, Buffer.alloc(0)];
    /** @type {(end: Ran["end"], code?: number) => void} */
    const finish = (end, code = 0) => {
      clearTimeout(timer);
      resolve({ end, code, out: Buffer.concat(out), errors, time: performance.now() - begin });
    };
    let timer = setTimeout(finish, time, "timed out");
    child.stdout?.on("data", (piece) => {
      out.push(piece);
      if ((size += piece.length) > output) finish("flooded");
    });
    child.stderr?.on("data", (piece) => (errors = Buffer.concat([errors, piece]).subarray(-MOST_ERROR_BYTES)));
    child.on("error", (error) => (clearTimeout(timer), reject(error)));
    child.on("exit", (status, signal) => {
      killTree(child);
      // Windows has statuses of 32 bits without a sign.
      const code = signal ? constants.signals[signal] : Number(status) | 0;
      const ended = () => finish(signal ? "signaled" : "exited", code);
      clearTimeout(timer);
      timer = setTimeout(ended, LAST_WORDS);
      child.on("close", ended);
    });
  });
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
    undo.unshift(() => (killTree(child), child.stdout?.destroy(), child.stderr?.destroy()));
    const ran = await converse(child, time, output);
    return { ...ran, readInput: fs.statSync(path).atimeMs > 0 || fs.readFileSync(descriptor).length < input.length };
  } catch (error) {
    const { code = "", syscall = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
    return { end: "refused", code: 0, why: (syscall.startsWith("spawn") && REFUSALS[code]) || message };
  } finally {
    endProgram();
  }
}
