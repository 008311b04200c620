import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBaseline, parseBaseline } from "../../src/gate/baseline-text.js";
import { accept, acceptAll, prune } from "../../src/gate/baseline-update.js";
import { baselineOf, finding } from "./scan-results.js";

const [a, b, c] = ["/a", "/b", "/c"].map((template) => finding({ templates: [template] }));
const ids = ({ traps }) => traps.map(({ id }) => id);
const noted = (baseline) => ({
  ...baseline,
  traps: baseline.traps.map((entry) => ({ ...entry, note: `On ${entry.id}` })),
});

test("each command changes only what it says", () => {
  const review = { baseline: baselineOf(a), findings: [c, b], coverage: "whole" };
  expect(ids(acceptAll(review))).toEqual([b.id, c.id]);
  expect(ids(accept(review, [b]))).toEqual([a.id, b.id]);
  expect(ids(prune(review))).toEqual([]);
});

test("a crawl that reached max_pages drops nothing, not even a section", () => {
  const review = { baseline: baselineOf(finding({ templates: ["/a", "/b"] }), c), findings: [a], coverage: "capped" };
  expect(prune(review)).toEqual(review.baseline);
  const { traps } = acceptAll(review);
  expect([a, b, c].map((trap) => compareWith(trap, traps).change)).toEqual(["known", "known", "known"]);
});

test("accepting one half of a split trap leaves the other half accepted", () => {
  const review = {
    baseline: baselineOf(finding({ id: "both", templates: ["/a", "/b"] })),
    findings: [a, b],
    coverage: "whole",
  };
  expect(compareWith(b, accept(review, [a]).traps).change).toBe("known");
});

test("notes follow a trap that changes its id or is merged", () => {
  const merged = finding({ id: "merged", templates: ["/a", "/b"] });
  const { traps } = acceptAll({ baseline: noted(baselineOf(a, b)), findings: [merged], coverage: "whole" });
  expect(traps).toEqual([expect.objectContaining({ id: "merged", note: `On ${a.id}; On ${b.id}` })]);
});

test("a trap that fell to info level is not pruned, and not written by an update", () => {
  const review = { baseline: baselineOf(a), findings: [{ ...a, severity: "info" }], coverage: "whole" };
  expect([ids(prune(review)), ids(acceptAll(review))]).toEqual([[a.id], []]);
});

test("a maze's entrance is remembered, with its note, for as long as the maze is found", () => {
  const maze = finding({ type: "LINK_MAZE", templates: ["/maze/*"], keys: [], entrance: "/maze/" });
  const baseline = acceptAll({ baseline: baselineOf(), findings: [maze], coverage: "whole" });
  baseline.decoys[0].note = "Ours";
  expect(acceptAll({ baseline, findings: [maze], coverage: "whole" }).decoys).toEqual([
    { entrance: "/maze/", note: "Ours" },
  ]);
  expect(prune({ baseline, findings: [], coverage: "whole" }).decoys).toEqual([]);
});

test("after an update every trap is known, and a second update changes no byte", () => {
  const shape = fc.record({
    type: fc.constantFrom("FACETED_NAV", "PATH_LOOP"),
    templates: fc.subarray(["/a", "/a/{slug}", "/a/x", "/b/*", "/c"], { minLength: 1 }),
    keys: fc.subarray(["k", "l", "m"]),
    basis: fc.constantFrom("counted", "endless"),
  });
  const findings = fc.uniqueArray(shape.map(finding), { selector: ({ id }) => id });
  const property = fc.property(findings, findings, fc.constantFrom("whole", "capped"), (before, now, coverage) => {
    const first = formatBaseline(acceptAll({ baseline: noted(baselineOf(...before)), findings: now, coverage }));
    const baseline = parseBaseline(first, "baseline.json");
    expect(now.filter((trap) => compareWith(trap, baseline.traps).change !== "known")).toEqual([]);
    expect(formatBaseline(acceptAll({ baseline, findings: now.toReversed(), coverage }))).toBe(first);
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});
