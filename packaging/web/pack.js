// Makes the page as one file, and the npm package. Usage: node pack.js BUILD VERSION EMSCRIPTEN
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const [build, version, emscripten] = process.argv.slice(2);
const root = fileURLToPath(new URL("../..", import.meta.url));
const host = join(root, "src/platform/wasm");

const LARGEST_PAGE = 8_000_000;
const PIECES = 40;

/** @type {(...path: string[]) => string} */
const text = (...path) => fs.readFileSync(join(...path), "utf8");

/** @returns {string} */
function allLicenses() {
  const others = {
    Emscripten: join(emscripten, "LICENSE"),
    musl: join(emscripten, "system/lib/libc/musl/COPYRIGHT"),
    "libc++, libc++abi, libunwind and compiler-rt": join(emscripten, "system/lib/libcxx/LICENSE.TXT"),
    "The Apache License 2.0, of Roboto": "/usr/share/common-licenses/Apache-2.0",
  };
  return [
    `starstep ${version}\n\n${text(root, "LICENSE")}\n`,
    text(root, "packaging/web/notices.txt"),
    text(build, "sources/licenses.txt"),
    ...Object.entries(others).map(([name, path]) => `\n\n==== ${name} ====\n\n${text(path)}`),
  ].join("");
}

/**
 * A module after all that it imports, as one. Their names must differ.
 * @param {string} path
 * @param {Set<string>} seen
 * @returns {string}
 */
function joined(path, seen = new Set()) {
  if (seen.has(path)) return "";
  seen.add(path);
  return text(path).replace(/^import .* from "(\..*)";$/gm, (_line, from) => joined(join(dirname(path), from), seen));
}

/**
 * @param {string} licenses
 * @returns {string}
 */
function page(licenses) {
  const packed = gzipSync(fs.readFileSync(join(build, "starstep.wasm")), { level: 9 });
  const size = Math.ceil(packed.length / PIECES);
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const piece = packed.subarray(index * size, (index + 1) * size).toString("base64");
    return `<script>piece("${piece}", ${(index + 1) / PIECES})</script>`;
  });
  /** @type {Record<string, string>} */
  const parts = {
    icon: fs.readFileSync(join(root, "packaging/starstep.svg")).toString("base64"),
    pieces: pieces.join("\n"),
    licenses: licenses.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
    glue: text(build, "starstep.cjs"),
    page: joined(join(host, "page/main.js")),
  };
  return text(host, "page/page.html").replace(/{{(\w+)}}/g, (_mark, name) => parts[name]);
}

/** @param {string} licenses */
function packForNpm(licenses) {
  const folder = join(build, "package");
  fs.rmSync(folder, { recursive: true, force: true });
  const copies = [
    ...["starstep.html", "starstep.cjs", "starstep.wasm"].map((name) => [build, name]),
    ...["host.js", "node"].map((name) => [host, name]),
    ...["README.md", "CHANGELOG.md", "LICENSE", "docs", "maps"].map((name) => [root, name]),
  ];
  for (const [from, name] of copies) fs.cpSync(join(from, name), join(folder, name), { recursive: true });
  fs.writeFileSync(join(folder, "THIRD-PARTY-LICENSES.txt"), licenses);
  const manifest = {
    name: "starstep",
    version,
    description: "A visualizer and debugger for A* on grids and graphs",
    license: "MIT",
    type: "module",
    bin: { starstep: "node/starstep.js" },
    engines: { node: ">=20" },
  };
  fs.writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);
  execFileSync("npm", ["pack", "--silent", "--offline", "--pack-destination", build], { cwd: folder });
}

const licenses = allLicenses();
const html = Buffer.from(page(licenses));
if (html.length > LARGEST_PAGE) throw new Error(`The page has ${html.length} bytes, and may have ${LARGEST_PAGE}.`);
fs.writeFileSync(join(build, "starstep.html"), html);
packForNpm(licenses);
