// Runs the native peers of the Minesweeper solver. Their times are CPU time, less start-up.
import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** @param {string} path */
const file = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * The program that runs a peer, installed if need be; null if that fails.
 * @param {string} name
 */
function install(name) {
  const script = file("../../scripts/lib/mines-peers.sh");
  const { status, stdout } = spawnSync(script, [name], { stdio: ["ignore", "pipe", "inherit"] });
  if (status !== 0) console.log(`${name} is missing: its figures are left out.`);
  return status === 0 ? String(stdout).trim() : null;
}

const sgtProgram = install("sgt-mines");
const python = install("ms_toollib");

/** @param {string[]} command */
function timed(...command) {
  const script = 'TIMEFORMAT="%3U %3S"; time "$@"';
  const env = { ...process.env, LC_ALL: "C" };
  const run = spawnSync("bash", ["-c", script, "bash", ...command], { encoding: "utf8", env });
  if (run.status !== 0) throw new Error(`${command[0]} failed: ${run.stderr}`);
  const [user, system] = run.stderr.trim().split(/\s/).slice(-2).map(Number);
  return { ms: 1000 * (user + system), output: run.stdout };
}

/**
 * Has sgt-mines make no-guess boards. It chooses their start cells itself.
 * @param {{ rows: number, cols: number, mines: number, count: number }} boards
 * @param {number} seed
 */
export function sgtMines({ rows, cols, mines, count }, seed) {
  if (!sgtProgram) return null;
  const { ms, output } = timed(sgtProgram, "--generate", `${count}`, `${cols}x${rows}n${mines}#${seed}`);
  const starts = [...output.matchAll(/:(\d+),(\d+),/g)].map(([, col, row]) => [Number(row), Number(col)]);
  return { ms: ms - timed(sgtProgram, "--version").ms, starts };
}

/**
 * The milliseconds that a function of ms_toollib takes, called once for each list of arguments.
 * @param {string} name
 * @param {unknown[][]} calls
 */
export function toollibTime(name, calls) {
  if (!python) return undefined;
  const input = JSON.stringify({ function: name, calls });
  return Number(execFileSync(python, [file("toollib.py")], { input, encoding: "utf8" }));
}
