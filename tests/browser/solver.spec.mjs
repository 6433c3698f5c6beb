// The solver's exports, in Node. What they compute is tested in Rust.
import { expect, test } from "@playwright/test";
import { core } from "../support/core.mjs";

const { bestMove, mineOdds, Minefield } = core;

test("odds are plain arrays, with null on open cells and no trust in flags", () => {
  expect(mineOdds("4x2x1\r\nF1HH\r\n?1H0\r\n")).toStrictEqual([
    [0.5, null, 0, 0],
    [0.5, null, 0, null],
  ]);
  expect(bestMove("4x1x1\nH1HF")).toStrictEqual([0, 3]);
});

test("a no-guess field opens on a 0, and its seed decides it", () => {
  const field = (seed) => Minefield.noGuess(16, 30, 99, 2, 20, seed);
  expect(field(1).toCountsText().split("\n")[2][20]).toBe("0");
  expect(field(1).toText()).toBe(field(1).toText());
  expect(field(1).toText()).not.toBe(field(2).toText());
  expect(field().toText()).not.toBe(field().toText());
});

test("a refusal names its cause, and the module stays usable", () => {
  const tangle = `100x100x2000${`\n${"H".repeat(100)}\n${"H2".repeat(50)}`.repeat(50)}`;
  for (const [call, message] of [
    [() => mineOdds(3), "position must be a string, not 3"],
    [() => mineOdds("H1H"), "expected a header"],
    [() => mineOdds("3x1x1\nH3H"), "no layout fits the numbers around row 0, column 1"],
    [() => bestMove("3x1x2\nH1H"), "the total of mines"],
    [() => bestMove("2x1x1\n1H"), "no move is left"],
    [() => bestMove(`101x1x1\n${"H".repeat(101)}`), "stop at 100 × 100"],
    [() => mineOdds(tangle), "too large to work out"],
    [() => Minefield.noGuess(9, 9, -1, 4, 4), "mines must be a whole number from 0 to 80, not -1"],
    [() => Minefield.noGuess(9, 9, 10, 9, 4), "row must be a whole number from 0 to 8, not 9"],
    [() => Minefield.noGuess(9, 9, 73, 4, 4), "there is room for 72"],
    [() => Minefield.noGuess(101, 9, 10, 4, 4), "stop at 100 × 100"],
    [() => Minefield.noGuess(2, 100, 1, 0, 0, 1), "no board without guesses was found"],
  ]) {
    expect(call).toThrow(message);
    expect(bestMove("3x1x1\n0HH")).toStrictEqual([0, 1]);
  }
});
