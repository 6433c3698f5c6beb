// Credits every crate and npm package that ships, from the lock files and the bundles themselves.

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** @typedef {{ name: string, version: string, license: string, folder: string }} Library */

/** Pyodide's package carries no notice, neither its own nor those of what is compiled into it. */
const PYODIDE = `The files under python/ hold Pyodide, unchanged but for bundling. Its source is at
https://github.com/pyodide/pyodide, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
It is built with Emscripten (MIT), and includes CPython and its standard library: Copyright (c) 2001
Python Software Foundation, All Rights Reserved. Their licence, and those of the libraries that they
include, are at https://docs.python.org/3/license.html.`;

/**
 * @param {string} command
 * @returns {string}
 */
const cargo = (command) =>
  execFileSync("cargo", [...command.split(" "), "--locked"], { encoding: "utf8", maxBuffer: 2 ** 26 });

/** @returns {Library[]} The crates that are linked into the module, this one included. */
function crates() {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(`tree --target ${target} --edges normal,no-proc-macro --prefix none`);
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{ packages: (Library & { manifest_path: string })[] }} */
  const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${target}`));
  return packages
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) }));
}

/**
 * @param {Iterable<string>} sources The files that went into the bundles.
 * @returns {Library[]}
 */
function npmPackages(sources) {
  const folders = [...sources].flatMap(
    (path) => path.match(/.*node_modules[\\/](@.+?[\\/])?[^\\/]+/)?.[0] ?? [],
  );
  const found = new Set(folders);
  // A package can ship as one file that holds its dependencies, as mqtt does.
  for (const folder of found)
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
      const places = createRequire(join(folder, "package.json")).resolve.paths(`${name}/package.json`) ?? [];
      const installed = places.map((place) => join(place, name)).find(existsSync);
      if (installed && !name.startsWith("@types/")) found.add(installed);
    }
  return [...found].sort().map((folder) => ({ ...manifestIn(folder), folder }));
}

/** @param {string} folder */
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/** @param {string} folder */
const noticesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|copyright|notice)/i.test(entry.name))
    .map(({ name }) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());

/**
 * A list of the libraries, then each distinct licence text under the names of those that carry it.
 * @param {Iterable<string>} sources The files that went into the bundles.
 */
export function licences(sources) {
  const libraries = [...crates(), ...npmPackages(sources)];
  /** @type {Map<string, string[]>} */
  const holders = new Map();
  for (const { name, license, folder } of libraries) {
    const notices = noticesIn(folder);
    if (!license && notices.length === 0) throw new Error(`${name} states no licence.`);
    for (const notice of notices) holders.set(notice, [...(holders.get(notice) ?? []), name]);
  }
  const list = libraries.map(({ name, version, license }) => `${name} ${version}: ${license ?? "see below"}`);
  return [
    "Flip, Set & Mine is made of Rust's standard library (MIT OR Apache-2.0), and of:",
    list.join("\n"),
    PYODIDE,
    ...[...holders].map(([notice, names]) => `======== ${names.join(", ")}\n\n${notice}`),
  ].join("\n\n");
}
