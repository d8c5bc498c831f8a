// The program that starstep debug runs. It shares our streams and our terminal, and has no limit.
import { spawn, spawnSync } from "node:child_process";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { REFUSALS, whenStarted } from "./process.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Running } from "../host.js" */
/** @typedef {ReturnType<Running["wait"]>} End */

/** How long the program has to end by an interrupt that it may have got already. In milliseconds. */
const TIME_TO_END = 500;

/** @type {{child: ChildProcess, end: End, wake: () => void, wasInterrupted: boolean} | null} */
let current = null;

/**
 * @param {string[]} command
 * @param {boolean} printsToErrors
 * @param {string} folder
 * @returns {Promise<ReturnType<Running["start"]>>}
 */
export async function startProgram(command, printsToErrors, folder) {
  try {
    const stdio = [0, printsToErrors ? 2 : 1, 2];
    const child = spawn(command[0], command.slice(1), { stdio, cwd: folder || undefined });
    /** @type {NonNullable<typeof current>} */
    const started = { child, end: null, wake() {}, wasInterrupted: false };
    current = started;
    child.on("exit", (status, signal) => {
      // Windows has statuses of 32 bits without a sign.
      started.end = { code: signal ? constants.signals[signal] : Number(status) | 0, isSignal: signal !== null };
      started.wake();
    });
    await whenStarted(child);
    return null;
  } catch (error) {
    current = null;
    const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
    return { code, why: REFUSALS[code] ?? message };
  }
}

/**
 * @param {number} time In milliseconds.
 * @returns {Promise<End>}
 */
export function waitForProgram(time) {
  const started = current;
  return new Promise((resolve) => {
    if (!started || started.end || time <= 0) return resolve(started?.end ?? null);
    const timer = setTimeout(() => started.wake(), time);
    started.wake = () => (clearTimeout(timer), resolve(started.end));
  });
}

/**
 * @param {number} root
 * @returns {number[]} It and all that it has started, as far as the system tells.
 */
function treeOf(root) {
  const table = spawnSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" }).stdout ?? "";
  const rows = table.split("\n").map((row) => row.trim().split(/\s+/).map(Number));
  const tree = [root];
  for (const parent of tree) tree.push(...rows.filter((row) => row[1] === parent).map((row) => row[0]));
  return tree;
}

export const interruptProgram = () => void current?.child.kill("SIGINT");

export function stopProgram() {
  const id = current?.child.pid;
  if (id === undefined || current?.end) return;
  if (process.platform === "win32") return void spawnSync("taskkill", ["/pid", String(id), "/t", "/f"]);
  for (const member of treeOf(id)) {
    try {
      process.kill(member, "SIGKILL");
    } catch {
      // It has ended meanwhile.
    }
  }
}

export function closeProgram() {
  stopProgram();
  current = null;
}

export const wasInterrupted = () => current?.wasInterrupted ?? false;

/** Returns whether there is a program that Ctrl+C is meant for. */
export function takeInterrupt() {
  if (!current) return false;
  const { child } = current;
  current.wasInterrupted = true;
  // A terminal interrupts the program itself. A process may have sent the signal to us alone.
  if (![0, 1, 2].some(isatty)) setTimeout(() => child.kill("SIGINT"), TIME_TO_END);
  return true;
}
