// The thread that the program runs on. What needs events, it asks of the main thread, and waits.
import { createRequire } from "node:module";
import { totalmem } from "node:os";
import { isatty } from "node:tty";
import { receiveMessageOnPort, workerData } from "node:worker_threads";
import { attempt } from "../host.js";
import { files, makeTemporaryFolder, readPiece, watchTemporaries, writeAll } from "./files.js";

/** @import { MessagePort } from "node:worker_threads" */
/** @import { Host, Program } from "../host.js" */

/** @type {{module: string, words: string[], port: MessagePort, answered: Int32Array}} */
const { module, words, port, answered } = workerData;

/** What a shell reports for a program that wrote to a closed pipe. */
const BROKEN_PIPE = 141;

/**
 * @template Result
 * @param {string} service Of launch.js.
 * @param {unknown[]} values
 * @returns {Result}
 */
function ask(service, ...values) {
  Atomics.store(answered, 0, 0);
  port.postMessage({ service, values });
  Atomics.wait(answered, 0, 0);
  return receiveMessageOnPort(port)?.message;
}

/** @type {Host["print"]} */
function print(descriptor, bytes) {
  // The console of Windows takes text, not UTF-8.
  if (isatty(descriptor)) return ask("print", descriptor, bytes.slice());
  try {
    writeAll(descriptor, bytes);
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "EPIPE") process.exit(BROKEN_PIPE);
    return false;
  }
}

watchTemporaries((path, isUnfinished) => ask("noteTemporary", path, isUnfinished));

/** @type {Host} */
const host = {
  files,
  keptFolder: "",
  memoryLimit: Math.min(totalmem(), process.constrainedMemory() || Infinity),
  terminal: { color: isatty(1) && !("NO_COLOR" in process.env), showsProgress: isatty(2), inputPath: "/dev/stdin" },
  print,
  readInput: () => readPiece(0, 2 ** 16),
  run: (command, input, time, output) => ask("run", command, input.slice(), time, output),
  isInputTyped: isatty(0),
  coprocesses: {
    start: (command, variables, folder) => ask("startCoprocess", command, variables, folder),
    ask: (id, request, time, output) => ask("askCoprocess", id, request.slice(), time, output),
    close: (id) => ask("closeCoprocess", id),
  },
  running: {
    makeFolder: makeTemporaryFolder,
    start: (command, printsToErrors, folder) => ask("startProgram", command, printsToErrors, folder),
    wait: (time) => ask("waitForProgram", time),
    interrupt: () => ask("interruptProgram"),
    stop: () => ask("stopProgram"),
    wasInterrupted: () => ask("wasInterrupted"),
    close: () => ask("closeProgram"),
  },
  openPage: (link) => ask("openPage", link),
};

/** @type {Program} */
const program = await createRequire(import.meta.url)(module)({ host, attempt });
process.exit(program.callMain(words));
