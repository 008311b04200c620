import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compareWith } from "../../src/gate/comparison.js";
import { templatesOverlap } from "../../src/url/template-overlap.js";
import { baselineOf, finding } from "./scan-results.js";

describe("templates", () => {
  test.each([
    ["/shop/hats", "/shop/{slug}", true],
    ["/shop/{n}", "/shop/{id}", true],
    ["/shop/", "/shop", true],
    ["/log/{n}-{n}.html", "/log/2024-05.html", true],
    ["/log/page-{n}", "/log/{slug}", true],
    ["/shop/*", "/shop/hats/red", true],
    ["/shop/*", "/shop", true],
    ["/*", "/", true],
    ["/shop/hats", "/shop/caps", false],
    ["/shop/{slug}", "/shop/hats/red", false],
    ["/shop/*", "/shopping/hats", false],
    ["/log/page-{n}", "/log/post-{n}", false],
    ["/log/{n}.html", "/log/{n}.xml", false],
    ["/aba{n}aba", "/ababa", false],
    ["/", "/{slug}", false],
  ])("%s and %s overlap: %s", (one, other, expected) => {
    expect([templatesOverlap(one, other), templatesOverlap(other, one)]).toEqual([expected, expected]);
  });

  test("any two that are made from one path overlap", () => {
    const blur = fc.tuple(fc.nat(6), fc.nat(6), fc.constantFrom("{n}", "{id}", "{slug}"));
    const blurred = (text, [from, length, mark]) => text.slice(0, from) + mark + text.slice(from + length);
    const segments = fc.array(fc.tuple(fc.stringMatching(/^[ab1.-]{1,8}$/), blur, blur), { minLength: 1 });
    const property = fc.property(segments, (parts) => {
      const [one, other] = [1, 2].map((side) => parts.map((part) => `/${blurred(part[0], part[side])}`).join(""));
      return templatesOverlap(one, other) && templatesOverlap(one, parts.map(([text]) => `/${text}`).join(""));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("against an accepted trap", () => {
  const copies = { type: "GENERIC_PARAM_EXPLOSION" };
  test.each([
    ["more content", {}, { waste: 3000 }, "known", 0],
    ["other preview data", { templates: ["/shop/hats"] }, {}, "known", 0],
    ["a key fewer", {}, { keys: ["brand", "size"] }, "known", 0],
    ["an end to an endless space", { basis: "endless" }, {}, "known", 0],
    ["one more filter", {}, { keys: ["brand", "color", "fit", "size"] }, "worsened", 500],
    ["two more filters", {}, { keys: ["age", "brand", "color", "fit", "size"] }, "worsened", 750],
    ["one more key of copies", copies, { ...copies, keys: ["brand", "color", "fit", "size"] }, "worsened", 250],
    ["another section", {}, { templates: ["/shop/{slug}", "/outlet"] }, "worsened", 500],
    ["a section and a filter", {}, { templates: ["/shop/x", "/outlet"], keys: ["brand", "fit"] }, "worsened", 750],
    ["no end", {}, { basis: "endless" }, "worsened", 1000],
    ["another type with the same keys", {}, copies, "known", 0],
    ["another type with a key of its own", {}, { ...copies, keys: ["brand", "fit"] }, "worsened", 500],
    ["a key that only some categories have", {}, { keys: ["brand", "fit"], judgedKeys: ["brand"] }, "known", 0],
    ["another language", {}, { templates: ["/shop/{slug}", "/{locale}/shop/{slug}"] }, "known", 0],
    ["subcategories", {}, { templates: ["/shop/{slug}", "/shop/{slug}/{slug}"] }, "known", 0],
    ["the whole site", { templates: ["/shop/*"] }, { templates: ["/*"] }, "worsened", 1000],
    ["another place", {}, { templates: ["/outlet"] }, "new", 1000],
    ["other keys", {}, { keys: ["fit"] }, "new", 1000],
    ["another place at info level", {}, { templates: ["/outlet"], severity: "info" }, "new", 0],
  ])("%s", (_title, accepted, found, change, newWaste) => {
    expect(compareWith(finding(found), baselineOf(finding(accepted)).traps)).toMatchObject({ change, newWaste });
  });

  test("a trap stays known when it is split or merged", () => {
    const parts = [finding({ templates: ["/a"], keys: ["x"] }), finding({ templates: ["/b"], keys: ["y"] })];
    const whole = finding({ templates: ["/a", "/b"], keys: ["x", "y"] });
    expect(compareWith(whole, baselineOf(...parts).traps).change).toBe("known");
    expect(parts.map((part) => compareWith(part, baselineOf(whole).traps).change)).toEqual(["known", "known"]);
  });
});
