import { expect, test } from "vitest";
import { clearWinner } from "../../src/source/rank.js";

const line = (file, points, isPlausible = true) => ({ file, line: 1, points, isPlausible });

test.each([
  ["a clear lead wins", [line("a", 9), line("b", 5)], "a"],
  ["a near tie names nothing", [line("a", 9), line("b", 8.5)], undefined],
  ["a line that the link contradicts neither wins nor blocks", [line("a", 20, false), line("b", 9)], "b"],
  ["too few points name nothing", [line("a", 2)], undefined],
])("%s", (_, ranked, file) => {
  expect(clearWinner(ranked, 3)?.file).toBe(file);
});
