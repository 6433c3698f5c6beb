// The shortest pancake solution: the shipped wasm beside native textbook IDA*, then on hard stacks.
import { equal } from "node:assert";
import { execFileSync } from "node:child_process";
import { core } from "../tests/support/core.mjs";

const STACKS = 500;
// The two solvers take turns, so that a busy spell on the machine weighs on both.
const ROUNDS = 20;
const STACKS_A_ROUND = 10;

let state = 1;
/** A seeded whole number below `limit`. @param {number} limit */
function random(limit) {
  state = (state * 48271) % 0x7fffffff;
  return state % limit;
}

/** @param {number} length */
function shuffled(length) {
  /** @type {number[]} */
  const stack = [];
  for (let size = 1; size <= length; size++) stack.splice(random(size), 0, size);
  return stack;
}

/**
 * @param {number[]} stack
 * @param {{ burnt?: boolean, budgetMs: number }} options
 */
function solve(stack, options) {
  const start = performance.now();
  const { flips, atLeast } = core.shortestFlips(stack, options);
  return { atLeast, atMost: flips.length, ms: performance.now() - start };
}

const times = Array.from({ length: STACKS }, () => solve(shuffled(60), { budgetMs: Infinity }).ms);
times.sort((a, b) => a - b);
const mean = times.reduce((sum, ms) => sum + ms) / STACKS;
const [median, slowest] = [times[STACKS / 2], times[STACKS - 1]];
console.log(`\nWasm, ${STACKS} random stacks of 60:`);
console.log(`  median ${median.toFixed(1)} ms, mean ${mean.toFixed(1)} ms, slowest ${slowest.toFixed(0)} ms`);

/** @type {[string, number[], boolean][]} */
const outOfReach = [
  ["random", shuffled(100), false],
  ["random, with repeats", Array.from({ length: 100 }, () => random(50)), false],
  ["2 1 4 3 …", Array.from({ length: 100 }, (_, k) => (k ^ 1) + 1), false],
  ["random, burnt", shuffled(100).map((size) => (random(2) ? size : -size)), true],
  ["-1 -2 -3 …, burnt", Array.from({ length: 100 }, (_, k) => -k - 1), true],
];
console.log("\nWasm, stacks of 100, flips proved and found with a budget of 0, 1 and 5 s:");
for (const [name, stack, burnt] of outOfReach) {
  const cells = [0, 1000, 5000].map((budgetMs) => {
    const { atLeast, atMost, ms } = solve(stack, { burnt, budgetMs });
    return `${atLeast} to ${atMost} in ${ms.toFixed(0)} ms`.padEnd(24);
  });
  console.log(`  ${name.padEnd(22)}${cells.join("").trimEnd()}`);
}
// Once loaded, the module's loader only returns its raw exports.
const { memory } = await core.default();
console.log(`  peak memory ${(memory.buffer.byteLength / 2 ** 20).toFixed(0)} MiB`);

compareWithTextbook();

function compareWithTextbook() {
  let ours = 0;
  let textbook = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const stacks = Array.from({ length: STACKS_A_ROUND }, () => shuffled(60).map((size) => size - 1));
    const before = process.cpuUsage();
    const solutions = stacks.map((stack) => core.shortestFlips(stack, { budgetMs: Infinity }));
    const { user, system } = process.cpuUsage(before);
    ours += (user + system) / 1000;
    for (const [k, [fewest, ms]] of runTextbook(stacks).entries()) {
      equal(solutions[k].flips.length, fewest, `the solvers disagree on ${stacks[k]}`);
      textbook += ms;
    }
  }
  const count = ROUNDS * STACKS_A_ROUND;
  console.log(`\nMean processor time on the same ${count} random stacks of 60:`);
  console.log(`  textbook IDA*, native, opt-level 3  ${(textbook / count).toFixed(1)} ms`);
  console.log(`  shortestFlips, the shipped wasm     ${(ours / count).toFixed(1)} ms`);
  console.log(`  ratio                               ${(textbook / ours).toFixed(1)} times faster`);
}

/** For each stack, the fewest flips and the milliseconds taken. @param {number[][]} stacks */
function runTextbook(stacks) {
  const command = ["bench", "--quiet", "--bench", "pancakes", "--config", "profile.bench.opt-level=3"];
  const output = execFileSync("cargo", [...command, "--", ...stacks.map(String)], { encoding: "utf8" });
  const lines = output.trim().split("\n");
  return lines.map((line) => line.split(" ").map(Number));
}
