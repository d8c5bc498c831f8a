// The JavaScript half of the WebAssembly host: what page/ and node/ give to the C++ in this folder.

/**
 * @typedef {object} FileInfo
 * @property {boolean} isRegular
 * @property {boolean} isFolder
 * @property {number} size
 * @property {number} written In milliseconds since 1970.
 */

/**
 * A file that is being written. If it is closed without a commit, the old one stays as it was.
 * @typedef {{write(bytes: Uint8Array): void, commit(): void, close(): void}} NewFile
 */

/**
 * What fails throws an Error whose message is the cause alone.
 * @typedef {object} Files
 * @property {boolean} windows Whether paths have drives and backslashes.
 * @property {() => string} currentFolder
 * @property {(path: string) => FileInfo | null} info
 * @property {(a: string, b: string) => boolean} same
 * @property {(path: string) => string} [real] Follows links. A path that leads to nothing stays as it is.
 * @property {(path: string) => string[]} list
 * @property {(path: string) => void} makeFolder
 * @property {(path: string) => void} removeFolder
 * @property {(path: string) => {read(most: number): Uint8Array, close(): void}} open
 * @property {(path: string) => NewFile} create
 * @property {(path: string) => {close(): void} | null} lock
 */

/**
 * @typedef {object} Ran
 * @property {"exited" | "signaled" | "timed out" | "flooded" | "refused" | "replied"} end
 * @property {number} code The exit status, or the signal.
 * @property {string} [why] It was refused.
 * @property {Uint8Array} [out]
 * @property {Uint8Array} [errors]
 * @property {boolean} [readInput]
 * @property {number} [time] In milliseconds.
 */

/**
 * What platform/running.hpp asks for. One program runs at a time.
 * @typedef {object} Running
 * @property {() => {path: string, close(): void}} makeFolder
 * @property {(command: string[], printsToErrors: boolean, folder: string) => {code: string, why: string} | null} start
 *   Returns why it could not.
 * @property {(time: number) => {code: number, isSignal: boolean} | null} wait The time is in milliseconds.
 * @property {() => void} interrupt
 * @property {() => void} stop
 * @property {() => boolean} wasInterrupted
 * @property {() => void} close
 */

/**
 * What platform/coprocess.hpp asks for.
 * @typedef {object} Coprocesses
 * @property {(command: string[], variables: string[], folder: string) => number | {code: string, why: string}} start
 *   Returns its id, or why it could not.
 * @property {(id: number, request: Uint8Array, time: number, output: number) => Ran} ask
 * @property {(id: number) => void} close
 */

/**
 * @typedef {object} Host
 * @property {Files} files
 * @property {string} keptFolder For preferences and unsaved work. Empty if nothing can be kept.
 * @property {number} memoryLimit In bytes.
 * @property {{color: boolean, showsProgress: boolean, inputPath: string}} terminal
 * @property {(descriptor: number, bytes: Uint8Array) => boolean} print
 * @property {() => Uint8Array} [readInput] Empty at its end.
 * @property {(command: string[], input: Uint8Array, time: number, output: number) => Ran} [run]
 * @property {boolean} [isInputTyped] Standard input is a terminal.
 * @property {Coprocesses} [coprocesses]
 * @property {Running} [running]
 * @property {(link: string) => string | null} [openPage] Returns why it could not.
 * @property {() => void} [startTask] Calls starstep_run_task so that it can be suspended.
 * @property {object} [page] What platform/browser.hpp asks for.
 */

/**
 * What the window wants after a frame.
 * @typedef {object} Needs
 * @property {string} title
 * @property {string} cursor
 * @property {"each" | "some" | "none"} frames
 * @property {boolean} takesText
 * @property {boolean} wouldLoseWork
 * @property {boolean} fullScreen
 */

/**
 * What window.cpp binds, and Emscripten's own.
 * @typedef {object} Program
 * @property {(words: string[]) => number} callMain
 * @property {(width: number, height: number, density: number, seconds: number, woken: boolean,
 *   isUrgent: boolean) => Needs} frame
 * @property {() => void} openGraphics
 * @property {() => void} closeGraphics
 * @property {(name: string, ctrl: boolean, shift: boolean, down: boolean, repeat: boolean) => boolean} key
 * @property {(character: number) => void} type
 * @property {(x: number, y: number) => void} point
 * @property {() => void} leave
 * @property {(button: number, down: boolean) => void} button
 * @property {(by: number) => void} wheel
 * @property {(x: number, y: number, factor: number) => void} pinch
 * @property {(paths: string[]) => void} drop
 * @property {(link: string) => void} followLink
 * @property {() => void} storageRefreshed
 * @property {(folder: string) => void} folderTaken
 * @property {(why: string) => void} storageRefused
 * @property {(paths: string[]) => void} takeFiles
 * @property {(text: string | null) => void} takeClipboard
 */

/**
 * Calls the program between frames, and wakes it. What is urgent it acts on before this returns. That is how a
 * command runs during its click or key, which is the only time that Safari lets a page copy, paste or pick a file.
 * @typedef {(call: (program: Program) => void, isUrgent?: boolean) => void} Tell
 */

/**
 * Calls a method for C++, which cannot catch what JavaScript throws.
 * @param {Record<string, (...values: unknown[]) => unknown>} object
 * @param {string} method
 * @param {unknown[]} values
 * @returns {{value: unknown} | {code: string, message: string}}
 */
export function attempt(object, method, ...values) {
  try {
    return { value: object[method](...values) };
  } catch (error) {
    const { code, message } = /** @type {Error & {code?: unknown}} */ (error);
    return { code: String(code), message };
  }
}
