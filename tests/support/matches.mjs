// Files of tennis matches, for tests and benchmarks.

/** A love game for player 1. */
export const GAME = "1111";

/** 128 points: one set that goes to 6-2, with every game going to deuce. */
export const WHOLE_SET = [..."12121111"].map((winner) => "12".repeat(7) + winner.repeat(2)).join("");

/**
 * One set between Ann and Bob, as it is exported.
 * @param {number} number Tells the match from others. A greater one began later.
 * @param {string} points The winner of each point: `1` or `2`.
 */
export function match(number, points) {
  const created = 1_780_650_000_000 + number * 60_000;
  const players = [
    [`Ann ${number}`, ""],
    ["Bob", ""],
  ];
  return {
    setup: {
      created,
      format: "SET1-S:6",
      doubles: false,
      names: { players, court: "" },
      first_server: "1",
      on_left: "1",
    },
    log: [...points].map((point, k) => [created + 30_000 * (k + 1), { point }]),
  };
}

/** @param {object[]} matches */
export const fileOf = (matches) => JSON.stringify({ kind: "flip-set-mine/tennis", version: 1, matches });

/**
 * @param {number} count
 * @param {string} points
 * @param {number} first The number of the first match.
 */
export const manyMatches = (count, points, first = 0) =>
  fileOf(Array.from({ length: count }, (_, k) => match(first + k, points)));
