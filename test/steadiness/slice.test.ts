import { expect, test } from "vitest";
import { hear } from "./hearing.mjs";
import * as product from "./product.js";

// To look at a site that fails: node test/steadiness/trial.mjs --show SEED
test.each([
  [3, [1, 3, 5, 7, 9]],
  [2, [1, 3, 6, 7]],
])(
  "site %i: changes %j are judged rightly, with a baseline and with a base",
  { timeout: 300_000 },
  async (seed, numbers) => {
    const { answers } = await hear(product, seed, { wanted: ({ number }) => numbers.includes(number) });
    expect(answers).toHaveLength(numbers.length * 2);
    expect(answers.flatMap(({ wrong }) => wrong ?? [])).toEqual([]);
  },
);
