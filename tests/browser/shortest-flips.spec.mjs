// The `shortestFlips` export, in Node. What it computes is tested in Rust.
import { expect, test } from "@playwright/test";
import { core } from "../support/core.mjs";

const pairs = Array.from({ length: 100 }, (_, k) => (k ^ 1) + 1);

test("the options may be left out, in whole or in part", () => {
  for (const options of [undefined, {}, { burnt: undefined }, { burnt: false }, { budgetMs: Infinity }])
    expect(core.shortestFlips([-1, 3, 2], options)).toEqual({ flips: expect.any(Array), atLeast: 3 });
  expect(core.shortestFlips([-1, 2, 3], { burnt: true })).toEqual({ flips: [0], atLeast: 1 });
  expect(core.shortestFlips([])).toEqual({ flips: [], atLeast: 0 });
});

for (const budgetMs of [0, 0.5, undefined])
  test(`a stack out of reach is still sorted with budgetMs ${budgetMs}`, () => {
    const { flips, atLeast } = core.shortestFlips(pairs, { budgetMs });
    const result = flips.reduce((stack, i) => core.reverseUpTo(stack, i), pairs);
    expect(result).toEqual(pairs.toSorted((a, b) => a - b));
    expect(atLeast).toBeGreaterThan(50);
    expect(atLeast).toBeLessThan(flips.length);
  });

test("bad arguments are named, and the module stays usable", () => {
  const refusals = [
    [["2 1"], 'stack must be an array, not "2 1"'],
    [[[2, 1.5]], "stack[1] must be a whole number from -999999 to 999999, not 1.5"],
    [[[...pairs, 101]], "stack holds 101 items: the limit is 100"],
    [[[1, 0], { burnt: true }], "a burnt pancake cannot have size 0"],
    [[[2, 1], null], "options must be an object, not null"],
    [[[2, 1], 500], "options must be an object, not 500"],
    [[[2, 1], { burnt: 1 }], "burnt must be true or false, not 1"],
    ...[-1, Number.NaN, null].map((budgetMs) => [
      [[2, 1], { budgetMs }],
      `budgetMs must be a number of milliseconds, 0 or more, not ${budgetMs}`,
    ]),
  ];
  for (const [args, message] of refusals) {
    expect(() => core.shortestFlips(...args)).toThrow(message);
    expect(core.shortestFlips([2, 1])).toEqual({ flips: [1], atLeast: 1 });
  }
});
