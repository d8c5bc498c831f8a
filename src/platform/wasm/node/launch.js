// Runs the program on a worker. The main thread stays free to watch its child, and to end that on Ctrl+C.
import fs from "node:fs";
import { MessageChannel, Worker } from "node:worker_threads";
import * as coprocess from "./coprocess.js";
import { openPage } from "./open_page.js";
import { endProgram, run } from "./process.js";
import * as running from "./running.js";

/** @type {(descriptor: number, bytes: Uint8Array) => Promise<boolean>} */
const print = (descriptor, bytes) =>
  new Promise((resolve) => process[descriptor === 1 ? "stdout" : "stderr"].write(bytes, (error) => resolve(!error)));

/**
 * The worker's temporary files and folders. Only this thread hears of Ctrl+C, so it must remove them.
 * @type {Set<string>}
 */
const temporaries = new Set();

/** @type {(path: string, isUnfinished: boolean) => void} */
const noteTemporary = (path, isUnfinished) => void (isUnfinished ? temporaries.add(path) : temporaries.delete(path));

function removeTemporaries() {
  for (const path of temporaries) {
    try {
      fs.rmSync(path, { recursive: true });
    } catch {
      // It was never made, or has just been given its real name.
    }
  }
}

/** @type {Record<string, Function>} */
const SERVICES = { noteTemporary, openPage, print, run, ...coprocess, ...running };

function cleanUp() {
  endProgram();
  coprocess.closeCoprocesses();
  running.closeProgram();
  removeTemporaries();
}

/**
 * @param {string} module The path of Emscripten's script.
 * @param {string[]} words Of the command line.
 */
export function launch(module, words) {
  const { port1, port2: port } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  port1.on("message", async ({ service, values }) => {
    port1.postMessage(await SERVICES[service](...values));
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  });
  const worker = new Worker(new URL("worker.js", import.meta.url), {
    workerData: { module, words, port, answered },
    transferList: [port],
  });
  worker.on("exit", (status) => process.exit(status));
  process.on("exit", cleanUp);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      if (signal === "SIGINT" && running.takeInterrupt()) return;
      cleanUp();
      process.removeAllListeners(signal);
      process.kill(process.pid, signal);
    });
  }
}
