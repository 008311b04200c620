import fc from "fast-check";
import { expect, test } from "vitest";
import { addedLines } from "../../src/source/patch.js";

test.each([
  ["a new file", "@@ -0,0 +1,2 @@\n+a\n+b", [1, 2]],
  ["counts of one left out", "@@ -3 +3 @@ function f() {\n-a\n\\ No newline at end of file\n+b", [3]],
  ["a removal alone", "@@ -4,2 +3,0 @@\n-a\n-b", []],
  ["a file's header", "--- a/f\n+++ b/f\n@@ -1 +1,2 @@\n a\n+++ b\n", [2]],
  ["no patch", "", []],
])("%s", (_, patch, lines) => expect([...addedLines(patch)]).toEqual(lines));

test("the numbers are those of the added lines in the new file, whatever the lines say", () => {
  const row = fc.tuple(fc.constantFrom("+", "-", " "), fc.constantFrom("", "a", "++ b", "@@ -1 +9 @@", "\\", "a\r"));
  const hunks = fc.array(fc.record({ gap: fc.nat(20), rows: fc.array(row, { minLength: 1 }) }));
  const property = fc.property(hunks, (hunks) => {
    const file = [];
    const patch = hunks.flatMap(({ gap, rows }) => {
      file.push(...Array(gap).fill(" "));
      const kept = rows.map(([sign]) => sign).filter((sign) => sign !== "-");
      const header = `@@ -1,1 +${file.length + 1},${kept.length} @@`;
      file.push(...kept);
      return [header, ...rows.map((each) => each.join(""))];
    });
    expect([...addedLines(patch.join("\n"))]).toEqual(file.flatMap((sign, at) => (sign === "+" ? at + 1 : [])));
  });
  fc.assert(property, { seed: 1 });
});
