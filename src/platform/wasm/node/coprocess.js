// Programs that stay alive between requests. Each has a process group of its own, which ends with it.
import { spawn } from "node:child_process";
import { endChild, listenTo, ON_WINDOWS, REFUSALS, whenStarted } from "./process.js";

/** @import { ChildProcess } from "node:child_process" */
/** @import { Coprocesses, Ran } from "../host.js" */

/** @type {Map<number, {child: ChildProcess, exchange: ReturnType<typeof listenTo>}>} */
const living = new Map();
let lastId = 0;

/**
 * @param {string[]} command
 * @param {string[]} variables Each as NAME=VALUE.
 * @param {string} folder
 * @returns {Promise<ReturnType<Coprocesses["start"]>>}
 */
export async function startCoprocess(command, variables, folder) {
  try {
    const env = { ...process.env, ...Object.fromEntries(variables.map((entry) => entry.split(/=(.*)/s))) };
    const options = { env, cwd: folder || undefined, detached: !ON_WINDOWS, windowsHide: true };
    const child = spawn(command[0], command.slice(1), options);
    await whenStarted(child);
    living.set(++lastId, { child, exchange: listenTo(child) });
    return lastId;
  } catch (error) {
    const { code = "", message } = /** @type {NodeJS.ErrnoException} */ (error);
    return { code, why: REFUSALS[code] ?? message };
  }
}

/**
 * @param {number} id
 * @param {Uint8Array} request
 * @param {number} time In milliseconds.
 * @param {number} output In bytes.
 * @returns {Promise<Ran> | undefined}
 */
export const askCoprocess = (id, request, time, output) => living.get(id)?.exchange(time, output, request);

/** @param {number} id */
export function closeCoprocess(id) {
  const child = living.get(id)?.child;
  if (child) endChild(child);
  living.delete(id);
}

export const closeCoprocesses = () => [...living.keys()].forEach(closeCoprocess);
