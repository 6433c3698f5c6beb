// The Minesweeper solver in wasm, beside its native peers. GAMES=20000 adds the long native runs.
import { ok, throws } from "node:assert";
import { execFileSync } from "node:child_process";
import { core } from "../tests/support/core.mjs";
import { sgtMines, toollibTime } from "./support/mines-peers.mjs";

// Ours and the peers take turns, so that a busy spell on the machine weighs on both.
const ROUNDS = 5;
const EXPERT = { rows: 16, cols: 30, mines: 99 };

/** @type {Map<string, { count: number, ms: Record<string, number> }>} */
const totals = new Map();

const positions = guessPositions(100);
for (let round = 1; round <= ROUNDS; round++) {
  noGuess({ ...EXPERT, count: 200 }, round, "laymine_solvable");
  noGuess({ ...EXPERT, mines: 170, count: 30 }, round, "laymine_solvable_adjust");
  noGuess({ rows: 100, cols: 100, mines: 2000, count: 8 }, round);
  odds();
}
record("Best guess, same positions", positions.length, { ours: cpuTime(positions, core.bestMove) });
hardBoardsAndReviews(200);
report();
meanBbbv(5000);
await refusals();
if (process.env.GAMES) {
  cargo("bench --quiet --bench solver_games");
  cargo("test --quiet --lib share_of_solvable -- --ignored --nocapture");
}

/**
 * @param {{ rows: number, cols: number, mines: number, count: number }} boards
 * @param {number} round
 * @param {string} [peerFunction] of ms_toollib
 */
function noGuess(boards, round, peerFunction) {
  const { rows, cols, mines, count } = boards;
  const sgt = sgtMines(boards, round);
  const starts = sgt?.starts ?? Array.from({ length: count }, () => [rows / 2, cols / 2]);
  const ours = cpuTime(starts, ([row, col], index) =>
    core.Minefield.noGuess(rows, cols, mines, row, col, round * count + index).free(),
  );
  const calls = starts.map((start) => [rows, cols, mines, ...start]);
  const peer = peerFunction ? toollibTime(peerFunction, calls) : undefined;
  const times = { ours, "sgt-mines": sgt?.ms, ms_toollib: peer };
  record(`No-guess ${cols} × ${rows}/${mines}`, count, times);
}

/**
 * Runs one of the page's own jobs, as its worker does.
 * @param {string} kind
 * @param {unknown} request
 */
function job(kind, request) {
  const { __work } = /** @type {typeof core & { __work(kind: string, request: string): string }} */ (core);
  return JSON.parse(__work(kind, JSON.stringify(request)));
}

/**
 * Hard boards make the costliest reviews, since their pauses need the longest proofs.
 * @param {number} count
 */
function hardBoardsAndReviews(count) {
  const { rows, cols, mines } = EXPERT;
  const request = { size: { rows, cols }, mines, start: { row: rows / 2, col: cols / 2 }, is_hard: true };
  /** @type {{ digits: string }[]} */
  const fields = [];
  const ours = cpuTime(Array(count).fill(request), () => fields.push(job("mines.deal", request)));
  record("Hard no-guess Expert board (aim: 50 ms)", count, { ours });

  const games = fields.slice(0, 40).map(({ digits }) => playedWithPauses(digits));
  const times = games.map((lines) =>
    cpuTime([lines], () => ok(job("mines.report", { lines }).moments.length >= 5)),
  );
  const total = times.reduce((sum, time) => sum + time);
  record("Review of a hard Expert game (aim: 200 ms)", times.length, { ours: total });
  record("The slowest of those reviews", 1, { ours: Math.max(...times) });
}

/**
 * The stored lines of a win. Its player opens one safe cell at a time, and pauses the longer the fewer
 * there are. Every 25th dig is a lucky guess.
 * @param {string} digits The mines, as in a link.
 */
function playedWithPauses(digits) {
  const { rows, cols, mines } = EXPERT;
  const field = core.Minefield.parse(`#/mines?rows=${rows}&cols=${cols}&m=${digits}`);
  const layout = field.toCountsText().split("\n");
  field.free();
  const lines = [`2 ${rows} ${cols} ${mines} hard ${rows / 2},${cols / 2} ${digits}`];
  const view = layout.map(() => Array(cols).fill("H"));
  /** @type {(row: number, col: number) => void} */
  const open = (row, col) => {
    if (view[row]?.[col] !== "H") return;
    view[row][col] = layout[row][col];
    if (view[row][col] === "0")
      for (const down of [-1, 0, 1]) for (const right of [-1, 0, 1]) open(row + down, col + right);
  };
  let ms = 0;
  for (let next = [rows / 2, cols / 2]; next; ) {
    lines.push(`${ms} dig ${next}`);
    open(next[0], next[1]);
    const chances = core.mineOdds(
      [`${cols}x${rows}x${mines}`, ...view.map((row) => row.join(""))].join("\n"),
    );
    const closed = view.flatMap((line, row) =>
      line.flatMap((cell, col) => (cell === "H" && layout[row][col] !== "*" ? [[row, col]] : [])),
    );
    const safe = closed.filter(([row, col]) => chances[row][col] === 0);
    const guess = lines.length % 25 === 0 ? closed.find(([row, col]) => chances[row][col] !== 0) : undefined;
    next = guess ?? safe[0];
    ms += Math.ceil(4000 / Math.max(safe.length, 1));
  }
  return lines;
}

function odds() {
  /** @param {string} row */
  const cells = (row) => [...row].map((cell) => (cell === "H" ? 10 : Number(cell)));
  const calls = positions.map((position) => [position.split("\n").slice(1).map(cells), EXPERT.mines]);
  const ours = cpuTime(positions, core.mineOdds);
  const times = { ours, ms_toollib: toollibTime("cal_probability_onboard", calls) };
  record("Exact odds, Expert guess positions", positions.length, times);
}

/** @param {number} boards */
function meanBbbv(boards) {
  const { rows, cols, mines } = EXPERT;
  let sum = 0;
  for (let seed = 0; seed < boards; seed++) {
    const field = core.Minefield.noGuess(rows, cols, mines, rows / 2, cols / 2, seed);
    sum += field.bbbv();
    field.free();
  }
  console.log(`Mean 3BV of ${boards} no-guess Expert boards: ${(sum / boards).toFixed(1)}`);
}

/** What it costs to use up each budget. */
async function refusals() {
  const tangle = `100x100x2000${`\n${"H".repeat(100)}\n${"H2".repeat(50)}`.repeat(50)}`;
  for (const [work, call, message] of /** @type {const} */ ([
    ["odds of a 100 × 100 lattice of 2s", () => core.mineOdds(tangle), /too large/],
    ["no-guess 100 × 100/5000", () => core.Minefield.noGuess(100, 100, 5000, 50, 50, 1), /no board/],
  ])) {
    console.log(`Giving up on ${work}: ${cpuTime([call], () => throws(call, message)).toFixed(0)} ms`);
  }
  const { memory } = await core.default();
  console.log(`Peak memory: ${(memory.buffer.byteLength / 2 ** 20).toFixed(0)} MiB`);
}

/** @param {string} command */
function cargo(command) {
  execFileSync("cargo", command.split(" "), { stdio: "inherit" });
}

/**
 * Every position without a safe cell, in seeded Expert games that the solver opens in a corner.
 * @param {number} games
 */
function guessPositions(games) {
  const { rows, cols, mines } = EXPERT;
  const found = [];
  for (let seed = 0; seed < games; seed++) {
    const layout = core.Minefield.withCount(rows, cols, mines, 0, 0, seed).toCountsText().split("\n");
    const view = layout.map(() => Array(cols).fill("H"));
    for (let moves = [[0, 0]]; moves.every(([row, col]) => layout[row][col] !== "*"); ) {
      for (const [row, col] of moves) view[row][col] = layout[row][col];
      if (view.flat().filter((cell) => cell === "H").length === mines) break;
      const position = [`${cols}x${rows}x${mines}`, ...view.map((row) => row.join(""))].join("\n");
      const chances = core.mineOdds(position);
      moves = chances.flatMap((line, row) => line.flatMap((odds, col) => (odds === 0 ? [[row, col]] : [])));
      if (moves.length > 0) continue;
      found.push(position);
      moves = [core.bestMove(position)];
    }
  }
  return found;
}

/**
 * @template T
 * @param {T[]} inputs
 * @param {(input: T, index: number) => unknown} work
 */
function cpuTime(inputs, work) {
  const before = process.cpuUsage();
  inputs.forEach(work);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/**
 * @param {string} work
 * @param {number} count
 * @param {Record<string, number | undefined>} times
 */
function record(work, count, times) {
  const total = totals.get(work) ?? { count: 0, ms: {} };
  total.count += count;
  for (const [who, ms] of Object.entries(times)) {
    if (ms !== undefined) total.ms[who] = (total.ms[who] ?? 0) + ms;
  }
  totals.set(work, total);
}

function report() {
  for (const [work, { count, ms }] of totals) {
    console.log(`${work}, mean of ${count}`);
    for (const [who, time] of Object.entries(ms)) {
      const ratio = who === "ours" ? "" : `  ${(time / ms.ours).toFixed(1)} times ours`;
      console.log(`  ${who.padEnd(12)}${(time / count).toFixed(3).padStart(9)} ms${ratio}`);
    }
  }
}
