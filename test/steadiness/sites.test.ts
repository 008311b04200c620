import { expect, test } from "vitest";
import { takeCensus } from "../generator/judging/census.mjs";
import { times } from "../generator/site/dice.mjs";
import { CHANGE_KINDS, changesTo } from "./changes.mjs";
import { planSite } from "./plan.mjs";
import { buildSite } from "./site.mjs";
import { TRAPS } from "./traps/index.mjs";

// Raise it after changing the sites: STEADINESS_SEEDS=100 npx vitest run test/steadiness/sites.test.ts
const SEEDS = times(Number(process.env.STEADINESS_SEEDS ?? 2), (index) => index + 1);
// Four times the default budget, so that no answer hangs on a close call.
const LEAST_TRAP = 200;
const DEEPEST_ENTRANCE = 4;

/** Crawls a plan's site by brute force, holds it to what it declares, and gives the labels of its open traps. */
function checkedTraps(plan, name) {
  const site = buildSite(plan);
  // The census follows an endless trap only far enough to tell open from closed, which is all that is asked here.
  const [traps, contained] = [site.traps, site.contained].map((all) => all.map((part) => ({ ...part, endless: true })));
  const { lost, strays, sizes, depths } = takeCensus({
    ...site,
    traps,
    contained,
    content: [],
    isArguable: () => false,
  });
  expect({ lost, strays }, name).toEqual({ lost: [], strays: [] });
  for (const part of [...traps, ...contained]) {
    const subject = `${name}: ${part.label}`;
    if (["robots", "nofollow"].includes(part.containment)) {
      expect(sizes.get(part), subject).toBe(0);
    } else {
      expect(sizes.get(part), subject).toBeGreaterThanOrEqual(LEAST_TRAP);
      expect(depths.get(part), subject).toBeLessThanOrEqual(DEEPEST_ENTRANCE);
    }
  }
  return traps.map(({ label }) => label);
}

test.each(SEEDS)("on site %i a guilty change adds one trap, and a harmless one none", (seed) => {
  const plan = planSite(seed);
  const before = checkedTraps(plan, "before");
  for (const change of changesTo(plan)) {
    const after = checkedTraps(change.plan, change.label);
    expect(after, change.label).toEqual(expect.arrayContaining(before));
    expect(after, change.label).toHaveLength(before.length + Number(change.guilty));
  }
});

test.each(Object.keys(TRAPS))("%s is a trap on the least data, and its containments hold", (kind) => {
  const plan = planSite(kind);
  const data = { ...plan.data, size: "fewer", languages: 1 };
  for (const containment of [undefined, ...TRAPS[kind].containments]) {
    const open = checkedTraps(
      { ...plan, data, traps: [{ kind, section: "shop", containment }] },
      containment ?? "open",
    );
    expect(open).toHaveLength(containment ? 0 : 1);
  }
});

test("a seed always gives the same site, and other data leaves its code alone", () => {
  const plan = planSite(7);
  const other = { ...plan, data: { ...plan.data, seed: "other" } };
  const home = (site) => site.reply(`${site.prefixes[0]}/`, "http://generated.test").body;
  const code = (site) => site.description.replace(/^ {2}data:.*/m, "");
  expect(home(buildSite(planSite(7)))).toBe(home(buildSite(plan)));
  expect(buildSite(other).real).not.toEqual(buildSite(plan).real);
  expect(code(buildSite(other))).toBe(code(buildSite(plan)));
});

test("a hundred sites have 500 changes of each sort, and every kind of trap and of change", () => {
  const plans = times(100, (index) => planSite(index + 1));
  const changes = plans.flatMap(changesTo);
  const open = plans.flatMap(({ traps }) => traps.filter(({ containment }) => !containment));
  expect([changes.length, changes.filter(({ guilty }) => guilty).length]).toEqual([1000, 500]);
  expect(new Set(changes.map(({ kind }) => kind))).toEqual(new Set(CHANGE_KINDS));
  expect(new Set(open.map(({ kind }) => kind))).toEqual(new Set(Object.keys(TRAPS)));
});
