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

test.each([
  ["a filter had one option when it was accepted", 112, "baseline", 4],
  ["a translated list is entered at its last page", 115, "baseline", 2],
  ["a teaser that the base lacks is the first way to the trap", 155, "base", 5],
  ["the base has many URLs to test in sections with no trap", 162, "base", 1],
  ["some URLs of filters in the path were taken for copies", 114, "base", 4],
  ["empty tabs name their item as canonical", 240, "baseline", 2],
  ["a tab's notice is translated, and the base has sorts on many routes", 261, "base", 4],
  ["a calendar was reached only through a link with tracking tags", 321, "base", 4],
  ["sorts on a short list were taken for filters", 323, "base", 1],
  ["categories at the top have other names, and subcategories", 330, "baseline", 3],
  ["a rotating block links more of a route's pages than its lists do", 383, "base", 4],
  ["the usual sample misses an accepted trap, which must not be resolved", 399, "baseline", 5],
  ["the home pages of three languages link the same article", 422, "baseline", 1],
  ["a sort's direction was accepted as part of the route", 489, "baseline", 1],
  ["a category is entered by a path filter of its own, whose value then changes", 587, "baseline", 2],
  ["translated items link ever more of their kind, and their lists were read in another language", 625, "baseline", 3],
  ["a category at the top has a single subcategory", 714, "base", 3],
  ["the search for a path filter's listing could go round in a circle", 816, "base", 4],
  ["a maze is linked from the start page, and other proofs could use up the visit to the base", 920, "base", 3],
  ["the base takes a subcategory for one more filter", 1023, "base", 1],
  ["a translated list's second page was first linked by the language switch", 1040, "baseline", 2],
  ["a tab shows the same notice for every item, in three languages", 1163, "base", 4],
  ["a translated list with filters in the path is entered at a later page", 1128, "baseline", 3],
  ["the visit to the base ends before the last category's sorts are tested", 21005, "base", 1],
  ["a loop's first step is reached through the language switch", 1255, "baseline", 2],
])("a harmless change passes where %s", { timeout: 300_000 }, async (_, seed, mode, change) => {
  const { answers } = await hear(product, seed, { modes: [mode], wanted: ({ number }) => number === change });
  expect(answers).toMatchObject([{ guilty: false, wrong: undefined }]);
});

test.each([
  ["accepted traps take most of the sample, and few items link the new one", 170, "baseline", 8],
  ["the way to a trap leads through its new filter, which the base lacks", 236, "base", 7],
  ["sorts in the path spread, and are taken for filters on the new route", 579, "baseline", 9],
  ["sorts whose first options are the defaults lose their canonical, beside a subcategory", 620, "baseline", 9],
  ["the base has options that change nothing on a long list, and marks them as copies", 620, "base", 9],
])("a guilty change fails where %s", { timeout: 300_000 }, async (_, seed, mode, change) => {
  const { answers } = await hear(product, seed, { modes: [mode], wanted: ({ number }) => number === change });
  expect(answers).toMatchObject([{ guilty: true, wrong: undefined }]);
});
