// The exports as JavaScript sees them, in Node: their values' shapes, and what they refuse.
import { expect, test } from "@playwright/test";
import { core } from "../support/core.mjs";

const { Minefield, TennisMatch } = core;

const A = Object.freeze([215, 681, 818, 609, 398, 635, 765, 882, 756, 418]);

/** A match after these points, one digit each. */
function played(points, ...setup) {
  const match = new TennisMatch(...setup);
  for (const winner of points) match.point(Number(winner));
  return match;
}

test("the pancake exercise gives its sheet's values, and leaves its argument alone", () => {
  expect([2, 9].map((i) => core.indexOfMaxUpTo(A, i))).toEqual([2, 7]);
  expect(core.indexOfMaxUpTo([1, 4, 4], 2)).toBe(1);
  expect(core.reverseUpTo(A, 3)).toStrictEqual([609, 818, 681, 215, 398, 635, 765, 882, 756, 418]);
  expect(core.pancakeSort([5, 7, 1, 4, 9, 8, 3, 4, 0, 6])).toStrictEqual({
    sorted: [0, 1, 3, 4, 4, 5, 6, 7, 8, 9],
    flips: [4, 9, 4, 8, 2, 7, 3, 6, 2, 5, 1, 4, 0, 3, 1, 2, 0, 1],
  });
  expect(core.pancakeSort([])).toStrictEqual({ sorted: [], flips: [] });
  expect(core.pancakeSort(Array(10_000).fill(-999_999)).flips).toHaveLength(19_998);
});

test("a stack is read as people type or paste it", () => {
  for (const text of ["5 -7 0", " 5,-7,0 ", "tab = [5, -7, 0]", "5\r\n-7\r\n0\r\n", "5;\t-7;\t0"])
    expect(core.parseStack(text), text).toStrictEqual([5, -7, 0]);
});

test("the tennis exercise gives its sheet's values", () => {
  expect([0, 15, 30, 40].map((points) => core.nextPoints(points))).toStrictEqual([15, 30, 40, "A"]);
  const isOver = (score) => core.isMatchOver(...score.split("-").map(Number));
  expect(["6-4", "5-7", "22-20", "0-0", "5-0", "6-5", "7-6"].filter(isOver)).toEqual(["6-4", "5-7", "22-20"]);
});

test("an order of play is read into plain objects, or refused by its line and column", () => {
  const sides = [
    { team: "", players: ["Ann"] },
    { team: "", players: ["Bob"] },
  ];
  const blank = { date: null, court: "", category: "", event: "", umpire: "", format: null, value: 1 };
  const read = (time) => core.parseOrderOfPlay(`Heure;Joueur 1;Joueur 2\n${time};Ann;Bob`);
  expect(read("9h30")).toStrictEqual([{ ...blank, time: "09:30", sides }]);
  expect(() => read("25h")).toThrow("line 2, column “Heure”: “25h” is not a time");
});

test("a match is scored to its end, and undone", () => {
  const score = { points: ["0", "0"], sets: [[0, 0]], server: 1, winner: null, changeEnds: false };
  expect(played("").score()).toStrictEqual(score);
  expect(played("").undo()).toBe(false);
  expect(played("1112222").score().points).toEqual(["40", "A"]);
  expect(played("2222", undefined, 2).score()).toStrictEqual({ ...score, sets: [[0, 1]], changeEnds: true });

  const match = played("1".repeat(24));
  expect(match.score()).toMatchObject({ sets: [[6, 0]], server: 2, winner: 1, changeEnds: false });
  expect(() => match.point(2)).toThrow("the match is over");
  expect(match.undo()).toBe(true);
  expect(match.score()).toStrictEqual(played("1".repeat(23)).score());
});

test("a match tie-break shows its points, then counts 1-0", () => {
  const match = played("1".repeat(24) + "2".repeat(24 + 9), "SET3-S:6/TB7-F:TB10");
  expect(match.score().points).toEqual(["0", "9"]);
  match.point(2);
  expect(match.score().sets.join(" ")).toBe("6,0 0,6 0,1");
  expect(match.score().winner).toBe(2);
});

test("a match at its limit of events says so, and can still be undone", () => {
  const match = played("12".repeat(5000));
  expect(() => match.point(1)).toThrow(/at most 10,?000 events/);
  expect(match.undo()).toBe(true);
  expect(match.score().points).toEqual(["A", "40"]);
});

test("a match can be undone any number of times", () => {
  const match = played("1");
  for (let k = 0; k < 30_000; k++) {
    match.point(2);
    match.undo();
  }
  expect(match.score().points).toEqual(["15", "0"]);
});

test("a minefield reads and writes its texts", () => {
  for (const text of ["*..\n..*", "*21\r\n12*\r\n", "3x2x2\nFHH\nHHM"]) {
    const field = Minefield.parse(text);
    expect([field.toText(), field.toCountsText()]).toEqual(["*..\n..*", "*21\n12*"]);
    expect([field.minesAround(0, 0), field.minesAround(0, 1), field.bbbv()]).toEqual([0, 2, 4]);
  }
});

test("a minefield comes from a link, and goes to MBF and back", () => {
  const bytes = Minefield.parse("https://example.org/?b=32&m=gg").toMbf();
  expect(bytes).toEqual(Uint8Array.of(3, 2, 0, 2, 0, 0, 2, 1));
  expect(Minefield.fromMbf(bytes).toText()).toBe("*..\n..*");
  expect(() => Minefield.fromMbf(bytes.slice(0, 7))).toThrow("has 7 bytes where 8 are expected");
  expect(() => Minefield.fromMbf([...bytes])).toThrow("bytes must be a Uint8Array");
  expect(() => Minefield.withChance(1, 256, 2).toMbf()).toThrow("1 to 255 rows and columns");
});

test("a minefield is dealt as asked, and its seed decides it", () => {
  expect(Minefield.withChance(2, 3, 1).toText()).toBe("***\n***");
  expect(Minefield.withCount(2, 3, 5, 1, 2).toText()).toBe("***\n**.");
  for (const deal of [
    (seed) => Minefield.withChance(16, 30, 5, seed).toText(),
    (seed) => Minefield.withCount(16, 30, 99, 0, 0, seed).toText(),
  ]) {
    expect(deal(0)).toBe(deal(0));
    expect(new Set([deal(0), deal(2 ** 32 - 1), deal(), deal()]).size).toBe(4);
  }
});

test("a refusal names its cause", () => {
  for (const [call, message] of [
    [() => core.reverseUpTo([3, 1], 2), "i must be a whole number from 0 to 1, not 2"],
    [() => core.indexOfMaxUpTo([], 0), "the stack is empty"],
    [
      () => core.pancakeSort(Array(3)),
      "stack[0] must be a whole number from -999999 to 999999, not undefined",
    ],
    [() => core.pancakeSort(Array(2 ** 32 - 1)), "stack holds 4294967295 items: the limit is 10000"],
    [() => core.pancakeSort(Int32Array.of(2, 1)), "stack must be an array, not a value of type Int32Array"],
    [() => core.pancakeSort([2n]), "not a value of type bigint"],
    [() => core.parseStack(""), "the stack is empty"],
    [() => core.parseStack("1,5 2,5"), '"1,5" looks like a decimal'],
    [() => core.parseStack("1 000"), '"000" could be misread'],
    [() => core.parseStack("5-7-1"), '"5-7-1" is not a whole number'],
    [() => core.parseStack("1 ".repeat(101)), "the limit is 100"],
    [() => core.nextPoints("A"), 'points must be 0, 15, 30 or 40, not "A"'],
    [() => new TennisMatch("SET2-S:6"), "the best of 1, 3 or 5 sets"],
    [() => new TennisMatch("\ud800"), "a format is a code"],
    [() => Minefield.withChance(1001, 1, 6), "rows must be a whole number from 1 to 1000, not 1001"],
    [() => Minefield.withChance(1, 1, 0), "p must be a whole number from 1 to 1000000, not 0"],
    [() => Minefield.withCount(2, 2, 4, 0, 0), "mines must be a whole number from 0 to 3, not 4"],
    [() => Minefield.parse("*.").minesAround(0, 2), "col must be a whole number from 0 to 1, not 2"],
    [() => Minefield.parse("*.\n."), "line 2 has 1 cells where 2 are expected"],
    [() => Minefield.parse("*2"), "line 1, column 2 shows 2, but touches 1"],
  ])
    expect(call).toThrow(message);
});

const NEVER_RIGHT = [
  ...[null, true, 1n, Symbol("1"), () => 1, new Set([1]), Object(1), Object.create(null)],
  ...[-1e6, 0.5, 2 ** 32, 2 ** 64, Number.NaN, Number.POSITIVE_INFINITY],
  ...[Uint8Array.of(1), BigInt64Array.of(1n), { length: 1, 0: 1 }],
];

const BAD = {
  number: [...NEVER_RIGHT, -1, "1", [1]],
  string: [...NEVER_RIGHT, 1, ["1"]],
  object: [...NEVER_RIGHT, 1, "1", Array(2), ["1"], [[1]], ...NEVER_RIGHT.map((item) => [1, item])],
};

const FIELD = { rows: 9, cols: 9, mines: 10, row: 4, col: 4, "seed?": 1 };

// Each with arguments that it accepts.
const CALLS = {
  indexOfMaxUpTo: [core.indexOfMaxUpTo, { stack: A, i: 1 }],
  reverseUpTo: [core.reverseUpTo, { stack: A, i: 1 }],
  pancakeSort: [core.pancakeSort, { stack: A }],
  parseStack: [core.parseStack, { text: "2 1" }],
  shortestFlips: [core.shortestFlips, { stack: [2, 1] }],
  nextPoints: [core.nextPoints, { points: 15 }],
  isMatchOver: [core.isMatchOver, { games1: 6, games2: 4 }],
  parseOrderOfPlay: [core.parseOrderOfPlay, { text: "Player 1,Player 2\nAnn,Bob" }],
  TennisMatch: [(...setup) => played("1", ...setup).score(), { "format?": "SET3-S:6", "firstServer?": 2 }],
  withChance: [(...all) => Minefield.withChance(...all).toText(), { rows: 9, cols: 9, p: 6, "seed?": 1 }],
  withCount: [(...all) => Minefield.withCount(...all).toText(), FIELD],
  noGuess: [(...all) => Minefield.noGuess(...all).toText(), FIELD],
  parse: [(text) => Minefield.parse(text).toText(), { text: "*." }],
  minesAround: [(...cell) => Minefield.parse("*.").minesAround(...cell), { row: 0, col: 1 }],
  mineOdds: [core.mineOdds, { position: "3x1x1\nH1H" }],
  bestMove: [core.bestMove, { position: "3x1x1\n0HH" }],
};

/** A trap or one of JavaScript's own errors would be of a subclass. */
function expectRefusal(call, parameter) {
  const message = expect.stringMatching(`^${parameter}(\\[\\d\\])? must be .+, not .`);
  expect(call).toThrow(expect.objectContaining({ name: "Error", message }));
}

for (const [name, [call, parameters]] of Object.entries(CALLS))
  test(`${name} refuses every kind of bad argument by its name, and stays usable`, () => {
    const good = Object.values(parameters);
    const answer = call(...good);
    for (const [k, parameter] of Object.keys(parameters).entries()) {
      const missing = parameter.endsWith("?") ? [] : [undefined];
      for (const bad of [...BAD[typeof good[k]], ...missing])
        expectRefusal(() => call(...good.with(k, bad)), parameter.replace("?", ""));
      expect(call(...good)).toStrictEqual(answer);
    }
  });

test("a match goes on after refused points, and after any number of refused matches", () => {
  const match = played("1");
  for (const bad of [...BAD.number, undefined, 0, 3]) expectRefusal(() => match.point(bad), "winner");
  // Enough to use up the module's stack, if a refusal left its frame there.
  let refused = 0;
  for (let k = 0; k < 30_000; k++) {
    try {
      new TennisMatch("SET1-S:6", 3);
    } catch ({ message }) {
      refused += message.startsWith("firstServer");
    }
  }
  expect(refused).toBe(30_000);
  match.point(2);
  expect(match.score()).toStrictEqual(played("12").score());
});
