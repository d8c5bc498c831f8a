// The real files, under Node.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { getSystemErrorMap } from "node:util";

/** @import { Files, NewFile } from "../host.js" */

/**
 * Gives a failure the words that the C library has for it, without the path.
 * @template {unknown[]} Values
 * @template Result
 * @param {(...values: Values) => Result} call
 * @returns {(...values: Values) => Result}
 */
function plainly(call) {
  return (...values) => {
    try {
      return call(...values);
    } catch (error) {
      const failure = /** @type {NodeJS.ErrnoException} */ (error);
      const cause = failure.code === "EISDIR" ? "is a directory" : getSystemErrorMap().get(failure.errno ?? 0)?.[1];
      if (cause) failure.message = cause[0].toUpperCase() + cause.slice(1);
      throw failure;
    }
  };
}

/**
 * @param {string} path
 * @returns {fs.BigIntStats | null}
 */
function statusOf(path) {
  try {
    return fs.statSync(path, { bigint: true });
  } catch {
    return null;
  }
}

/**
 * Repeats a call for as long as a terminal or a pipe is not ready.
 * @param {() => number} call
 * @returns {number}
 */
function patiently(call) {
  for (;;) {
    try {
      return call();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/**
 * @param {number} descriptor
 * @param {number} most
 * @returns {Uint8Array} Empty at the end.
 */
export function readPiece(descriptor, most) {
  const buffer = Buffer.allocUnsafe(most);
  return buffer.subarray(0, patiently(() => fs.readSync(descriptor, buffer)));
}

/**
 * @param {number} descriptor
 * @param {Uint8Array} bytes
 */
export function writeAll(descriptor, bytes) {
  for (let done = 0; done < bytes.length; ) done += patiently(() => fs.writeSync(descriptor, bytes, done));
}

/** @type {(path: string, isUnfinished: boolean) => void} */
let noteTemporary = () => {};

/** @param {typeof noteTemporary} listener Is told before a temporary file is made, and once it is gone. */
export function watchTemporaries(listener) {
  noteTemporary = listener;
}

/**
 * @param {string} path
 * @returns {NewFile}
 */
function create(path) {
  const old = statusOf(path);
  // Renaming would replace even a read-only file, so ask whether it may be written.
  if (old?.isFile()) fs.closeSync(fs.openSync(path, "a"));
  const target = old?.isFile() ? fs.realpathSync(path) : path;
  // A device or a pipe is written as it is.
  const name = `.starstep-${randomBytes(4).toString("hex")}.tmp`;
  const temporary = old?.isFile() === false ? "" : join(dirname(target), name);
  if (temporary) noteTemporary(temporary, true);
  const descriptor = temporary ? fs.openSync(temporary, "wx") : fs.openSync(path, "a");
  let isOpen = true;
  const closeOnce = () => {
    if (isOpen) fs.closeSync(descriptor);
    isOpen = false;
  };
  return {
    write: plainly((bytes) => writeAll(descriptor, bytes)),
    commit: plainly(() => {
      if (!temporary) return;
      if (old) fs.fchmodSync(descriptor, Number(old.mode));
      fs.fsyncSync(descriptor);
      // Windows renames no file that is open.
      closeOnce();
      fs.renameSync(temporary, target);
    }),
    close() {
      closeOnce();
      if (!temporary) return;
      fs.rmSync(temporary, { force: true });
      noteTemporary(temporary, false);
    },
  };
}

/** A new folder that only this user may enter. It is removed when it is closed, or by Ctrl+C. */
export const makeTemporaryFolder = plainly(() => {
  const path = resolve(tmpdir(), `starstep-${randomBytes(8).toString("hex")}`);
  noteTemporary(path, true);
  fs.mkdirSync(path, { mode: 0o700 });
  return {
    path,
    close() {
      fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 });
      noteTemporary(path, false);
    },
  };
});

/** @type {Set<string>} */
const locked = new Set();

/** @type {Files} */
export const files = {
  windows: process.platform === "win32",
  currentFolder: () => process.cwd(),
  info(path) {
    const status = statusOf(path);
    return (
      status && {
        isRegular: status.isFile(),
        isFolder: status.isDirectory(),
        size: Number(status.size),
        written: Number(status.mtimeNs) / 1e6,
      }
    );
  },
  same(a, b) {
    const [one, other] = [statusOf(a), statusOf(b)];
    return one !== null && one.dev === other?.dev && one.ino === other.ino;
  },
  real: (path) => (statusOf(path) ? fs.realpathSync(path) : path),
  list: plainly((path) => fs.readdirSync(path)),
  makeFolder: plainly((path) => void fs.mkdirSync(path, { recursive: true, mode: 0o700 })),
  removeFolder: (path) => fs.rmSync(path, { recursive: true, force: true }),
  open: plainly((path) => {
    const descriptor = fs.openSync(path, "r");
    return { read: plainly((most) => readPiece(descriptor, most)), close: () => fs.closeSync(descriptor) };
  }),
  create: plainly(create),
  // Only a window locks files, and the package opens none. This serves the tests, within their one process.
  lock(path) {
    if (locked.has(path) || !statusOf(dirname(path))) return null;
    locked.add(path);
    return { close: () => void locked.delete(path) };
  },
};
