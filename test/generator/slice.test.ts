import { expect, test } from "vitest";
import { hear } from "./judging/hearing.mjs";
import { problemLine } from "./judging/tally.mjs";
import { times } from "./site/dice.mjs";

// To look at a site that fails: node test/generator/trial.mjs --serve SEED
const SEEDS = times(30, (index: number) => index + 1);
const KNOWN_LIMITS = {
  // A flat menu of hundreds of links hides one trap's entrance, and blurs the count of another.
  9: ["miss", "wrong count"],
  // The language switch leads to the home page, so the sample meets the wiki in one of three languages.
  19: ["wrong count"],
  // Return links in Base64 outgrow the longest URL before they prove endless.
  27: ["wrong count"],
};

test.each(SEEDS)("generated site %i gets the right answer and a safe fix", { timeout: 150_000 }, async (seed) => {
  const { problems } = await hear(seed);
  const unexcused = problems.filter(({ kind }) => !KNOWN_LIMITS[seed]?.includes(kind));
  expect(unexcused.map((problem) => problemLine(seed, problem))).toEqual([]);
});
