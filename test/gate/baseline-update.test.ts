import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBaseline, parseBaseline } from "../../src/gate/baseline-text.js";
import { accept, acceptAll, prune } from "../../src/gate/baseline-update.js";
import { compareWith } from "../../src/gate/comparison.js";
import { baselineOf, finding } from "./scan-results.js";

const [a, b, c] = ["/a", "/b", "/c"].map((template) => finding({ templates: [template] }));
const [always, never] = [() => true, () => false];
const ids = ({ traps }) => traps.map(({ id }) => id);
const noted = (baseline) => ({
  ...baseline,
  traps: baseline.traps.map((entry) => ({ ...entry, note: `On ${entry.id}` })),
});

test("each command changes only what it says", () => {
  const review = { baseline: baselineOf(a), findings: [c, b], wouldHaveFound: always };
  expect(ids(acceptAll(review))).toEqual([b.id, c.id]);
  expect(ids(accept(review, [b]))).toEqual([a.id, b.id]);
  expect(ids(prune(review))).toEqual([]);
});

test("a crawl that shows nothing to be fixed drops nothing, not even a section", () => {
  const review = {
    baseline: baselineOf(finding({ templates: ["/a", "/b"] }), c),
    findings: [a],
    wouldHaveFound: never,
  };
  expect(prune(review)).toEqual(review.baseline);
  const { traps } = acceptAll(review);
  expect([a, b, c].map((trap) => compareWith(trap, traps).change)).toEqual(["known", "known", "known"]);
});

test("accepting one half of a split trap leaves the other half accepted", () => {
  const review = {
    baseline: baselineOf(finding({ id: "both", templates: ["/a", "/b"] })),
    findings: [a, b],
    wouldHaveFound: always,
  };
  expect(compareWith(b, accept(review, [a]).traps).change).toBe("known");
});

test("notes follow a trap that changes its id or is merged", () => {
  const merged = finding({ id: "merged", templates: ["/a", "/b"] });
  const { traps } = acceptAll({ baseline: noted(baselineOf(a, b)), findings: [merged], wouldHaveFound: always });
  expect(traps).toEqual([expect.objectContaining({ id: "merged", note: `On ${a.id}; On ${b.id}` })]);
});

test("a trap that fell to info level is not pruned, and not written by an update", () => {
  const review = { baseline: baselineOf(a), findings: [{ ...a, severity: "info" }], wouldHaveFound: always };
  expect([ids(prune(review)), ids(acceptAll(review))]).toEqual([[a.id], []]);
});

test("a maze's entrance is remembered, with its note, for as long as the maze is found", () => {
  const maze = finding({ type: "LINK_MAZE", templates: ["/maze/*"], keys: [], entrance: "/maze/" });
  const baseline = acceptAll({ baseline: baselineOf(), findings: [maze], wouldHaveFound: always });
  baseline.decoys[0].note = "Ours";
  expect(acceptAll({ baseline, findings: [maze], wouldHaveFound: always }).decoys).toEqual([
    { entrance: "/maze/", note: "Ours" },
  ]);
  expect(prune({ baseline, findings: [], wouldHaveFound: always }).decoys).toEqual([]);
});

test("after an update every trap is known, and a second update changes no byte", () => {
  const shape = fc.record({
    type: fc.constantFrom("FACETED_NAV", "PATH_LOOP"),
    templates: fc.subarray(["/a", "/a/{slug}", "/a/x", "/b/*", "/c"], { minLength: 1 }),
    keys: fc.subarray(["k", "l", "m"]),
    basis: fc.constantFrom("counted", "endless"),
  });
  const findings = fc.uniqueArray(shape.map(finding), { selector: ({ id }) => id });
  const property = fc.property(findings, findings, fc.constantFrom(always, never), (before, now, wouldHaveFound) => {
    const first = formatBaseline(acceptAll({ baseline: noted(baselineOf(...before)), findings: now, wouldHaveFound }));
    const baseline = parseBaseline(first, "baseline.json");
    expect(now.filter((trap) => compareWith(trap, baseline.traps).change !== "known")).toEqual([]);
    expect(formatBaseline(acceptAll({ baseline, findings: now.toReversed(), wouldHaveFound }))).toBe(first);
  });
  fc.assert(property, { seed: 2, numRuns: 1000 });
});

test("an update keeps the entry of a trap that was found on one route, and whose other route was not read", () => {
  const baseline = baselineOf(finding({ id: "both", templates: ["/a", "/b"] }));
  const wouldHaveFound = ({ templates }) => !templates.includes("/b");
  expect(compareWith(b, acceptAll({ baseline, findings: [a], wouldHaveFound }).traps).change).toBe("known");
});
