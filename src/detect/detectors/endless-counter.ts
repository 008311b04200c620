// Numbers that step on for ever: paging past the end, a growing page size, a quantity, a calendar counted by offset.

import { distinct, firstOfEach, groupBy, ranked, sum } from "../../lib/lists.js";
import { quote } from "../../lib/quote.js";
import { allow, keyRuleSets, literal, patternOf, patternRuleSet, type RuleSet } from "../../robots/plans.js";
import { isPage, type Page, type UrlNode } from "../../site/url-node.js";
import { NUMBERS_PER_DAY, YEAR_DAYS, yearFieldsOf } from "../../url/dates.js";
import { maskNumbers, numbersIn, replaceNumbers } from "../../url/diff.js";
import { looksLikePaging, looksLikeTime } from "../../url/param-names.js";
import { partsOf, pathOf } from "../../url/parts.js";
import { templatesOf } from "../../url/templates.js";
import type { Detection, TrapCandidate } from "../evidence/candidate.js";
import { addsNothing, compare, LIST_ITEMS } from "../evidence/comparison.js";
import type { DetectorContext } from "../evidence/context.js";
import { itemsOnlyIn, listedBy } from "../evidence/items.js";
import { paginationOf } from "../evidence/pagination.js";
import { CALENDAR, canonicalStep, PAGING, type TrapKind } from "../evidence/trap-kind.js";

const PAGES_PER_FAMILY = 4;
/** Further than lists go, and within the limits that frameworks set on a page number. */
const FAR_STEPS = 2000;
/** Further than even a daily comic or a table of numbers goes. */
const REMOTE_STEPS = 40_000;
/** Sites that stop at a round number may still offer this many empty pages. */
const NEAR_STEPS = 90;
/** Counters of one section and one key behave alike, so a few that end speak for the rest. */
const TESTS_PER_KIND = 3;
/** A calendar by offset is searched for content this far each way. */
const CONTENT_STEPS = 4;

const PAGE_SIZE: TrapKind = {
  cause: "page-size",
  type: "SORT_ORDER_PAGINATION",
  headline: "A page size grows without end",
  containment: "Stop offering more once every item is shown, and keep one clean paginated series.",
  steps: (site) => [
    `Leave out ${site.link} once every item is shown, and set a largest page size.`,
    ...canonicalStep(site),
  ],
};

const STEPPER: TrapKind = {
  cause: "stepper",
  type: "GENERIC_PARAM_EXPLOSION",
  headline: "A number steps on without end",
  containment: "Step the number with a form or a script, and disallow its key.",
  steps: (site) => [
    `Turn ${site.link}, and the link that steps back, into form controls, or give them \`rel="nofollow"\`.`,
    ...canonicalStep(site),
  ],
};

interface Counter {
  origin: Page;
  /** What one step adds to each of the address's numbers. A page and an offset may step together. */
  steps: number[];
  /** The first number that steps, its step, and the key that holds it. */
  index: number;
  step: number;
  key: string;
}

type Nature = Pick<TrapCandidate, "kind" | "members" | "ruleSets">;

const valuesIn = (address: string): number[] => numbersIn(address).map(({ digits }) => Number(digits));
const valueAt = ({ node }: Page, index: number): number => valuesIn(node.address)[index] ?? Number.NaN;

/** The links that differ from the page's own address only in numbers, with how much each number changes. */
function stepsOn({ node, links }: Page): { link: UrlNode; steps: number[] }[] {
  const [own, masked] = [valuesIn(node.address), maskNumbers(node.address)];
  const near = own.length
    ? links.filter(
        ({ address, blockReason }) => !blockReason && Math.abs(address.length - node.address.length) <= 2 * own.length,
      )
    : [];
  return near
    .filter((link) => link !== node && maskNumbers(link.address) === masked)
    .map((link) => ({ link, steps: valuesIn(link.address).map((value, at) => value - (own[at] ?? 0)) }));
}

function countersOn(origin: Page): Counter[] {
  const { address } = origin.node;
  const years = yearFieldsOf(address);
  const ways = groupBy(stepsOn(origin), ({ steps }) => steps.map(Math.sign).join());
  return [...ways.values()].flatMap((links) => {
    const [{ steps }] = ranked(links, (link) => sum(link.steps.map(Math.abs))) as [{ steps: number[]; link: UrlNode }];
    const index = steps.findIndex(Boolean);
    const step = steps[index] ?? 0;
    const upTo = address.slice(0, (numbersIn(address)[index]?.at ?? 0) + 1);
    // Counting down ends at the first page, unless the site goes below zero.
    const open = steps.every((each) => each * step >= 0) && (step > 0 || valueAt(origin, index) + step < 0);
    return open && years.every((year) => !steps[year.index])
      ? [{ origin, steps, index, step, key: partsOf(upTo).at(-1)?.key ?? "" }]
      : [];
  });
}

const addressAt = ({ origin, steps }: Counter, count: number): string =>
  replaceNumbers(origin.node.address, (digits, at) =>
    steps[at] ? String(Number(digits) + count * steps[at]) : digits,
  );

/** By the years in their headings. */
function yearsBetween({ text: { year: now } }: Page, { text: { year: then } }: Page): number {
  return now !== undefined && then !== undefined && now > 1900 && now < 2200 ? Math.abs(then - now) : 0;
}

/** The page many steps away, if the next one, which it links to, shows nothing more and links on too. */
function emptyAt(ctx: DetectorContext, counter: Counter, count: number): Page | undefined {
  const { origin, index, step } = counter;
  const onward = (page: Page | undefined): UrlNode | undefined => {
    if (!page || maskNumbers(page.node.address) !== maskNumbers(origin.node.address)) return undefined;
    const hasArrived = (valueAt(page, index) - valueAt(origin, index)) / step >= count;
    return hasArrived ? stepsOn(page).find(({ steps }) => (steps[index] ?? 0) * step > 0)?.link : undefined;
  };
  const far = ctx.probe(addressAt(counter, count), origin.node);
  const next = ctx.page(onward(far));
  if (!far || !next || !onward(next)) return undefined;
  // A calendar by offset shows other day numbers at each step, which are no data.
  const daysPerStep = Math.ceil((YEAR_DAYS * yearsBetween(origin, far)) / count);
  const comparison = compare(ctx, far, next, { spareNumbers: NUMBERS_PER_DAY * daysPerStep });
  if (addsNothing(comparison)) return far;
  // A picture or some numbers on each page may be an archive, but none is as long as this.
  if (comparison.relation === "distinct" || comparison.newItems.length) return undefined;
  return count < REMOTE_STEPS ? emptyAt(ctx, counter, REMOTE_STEPS) : far;
}

/** About how far a counter goes that passes `NEAR_STEPS` and ends before `FAR_STEPS`. */
function stepsToTheEnd(ctx: DetectorContext, counter: Counter): number {
  let reached = NEAR_STEPS;
  while (2 * reached < FAR_STEPS && emptyAt(ctx, counter, 2 * reached)) reached *= 2;
  return reached * Math.SQRT2;
}

function countsTime(
  { site }: DetectorContext,
  { origin, key, index, step }: Counter,
  far: Page,
  nodes: readonly UrlNode[],
): boolean {
  // Days go back past today, and have an event or two. A pager that runs below zero has a list on its second page.
  const goesBelowZero = nodes.some(({ address }) => (valuesIn(address)[index] ?? 0) < 0);
  if (goesBelowZero && step > 0 && listedBy(site, origin).length < LIST_ITEMS) return true;
  return (
    yearsBetween(origin, far) > 0 ||
    (looksLikeTime(key || pathOf(origin.node.address)) && !looksLikePaging(origin.node.address))
  );
}

/** Pages that show nothing, and the pages that only they lead to. Those before them are the real list. */
function emptyPages(ctx: DetectorContext, far: Page, nodes: UrlNode[]): UrlNode[] {
  const empty = new Set<UrlNode>();
  for (const node of nodes) {
    const { result, parent } = node;
    const isEmpty = isPage(result)
      ? !itemsOnlyIn(ctx.site, result, far).some((item) => item.parent === node) &&
        result.text.words <= far.text.words + 10
      : parent && empty.has(parent);
    if (isEmpty) empty.add(node);
  }
  return [...empty];
}

function closingRuleSets(members: UrlNode[], key: string): RuleSet[] {
  return key ? keyRuleSets(members, [key]) : [patternRuleSet(templatesOf(members).map(patternOf))];
}

function calendarNature(ctx: DetectorContext, counter: Counter, far: Page, members: UrlNode[]): Nature {
  const { origin, index, key } = counter;
  const now = Math.round(-valueAt(origin, index) / counter.step);
  const around = Array.from({ length: 2 * CONTENT_STEPS + 1 }, (_, at) => addressAt(counter, now + at - CONTENT_STEPS));
  const pages = ctx.all(around, (address) => ctx.probe(address, origin.node));
  const filled = pages.map(
    (page) => page !== undefined && itemsOnlyIn(ctx.site, page, far).some((item) => item.parent === page.node),
  );
  const kept = filled.includes(true)
    ? around.slice(Math.min(CONTENT_STEPS, filled.indexOf(true)), Math.max(CONTENT_STEPS, filled.lastIndexOf(true)) + 1)
    : [];
  const allows = kept.map((address) => allow(`${literal(address)}$`));
  // Content at the edge of the search may go on beyond it, and then no rule is known to be safe.
  const ruleSets = (): RuleSet[] =>
    filled[0] || filled.at(-1) ? [] : closingRuleSets(members, key).map((ruleSet) => [[...ruleSet.flat(), ...allows]]);
  return { kind: CALENDAR, members, ruleSets };
}

/** For a counter that was entered from the side. Its origin may be the last page, which every later one repeats. */
function firstPageOf(ctx: DetectorContext, { origin }: Counter): Page {
  const [, named] = /^(.*)\/[^/{]+\/\{n\}\/?$/.exec(origin.node.template) ?? [];
  const list = origin.node.address.replace(/\/[^/]+\/\d+(\/?)$/, "$1");
  const link = origin.links.find(({ address }) => address === list);
  return (named ? ctx.page(link) : undefined) ?? origin;
}

/** A list that fits one page shows nothing of what its pager does. The longest list with the same pager does. */
function pagesAnotherList(ctx: DetectorContext, { origin }: Counter): boolean {
  const lists = ctx.unclaimedPages(Number.POSITIVE_INFINITY).flatMap((page) => {
    const pagination = paginationOf(page);
    return pagination?.marks(origin.node.address) ? [{ page, pagination }] : [];
  });
  const [longest] = ranked(lists, ({ pagination }) => -pagination.highest);
  if (!longest) return false;
  const second = ctx.probe(longest.pagination.addressOf(2), longest.page.node);
  return second !== undefined && compare(ctx, second, longest.page).newItems.length > 1;
}

function natureOf(ctx: DetectorContext, counter: Counter, far: Page, nodes: UrlNode[]): Nature {
  const { origin, key } = counter;
  const members = distinct([...nodes, far.node]);
  if (countsTime(ctx, counter, far, nodes)) {
    ctx.claim(members);
    return ctx.refine(
      () => calendarNature(ctx, counter, far, members),
      () => ({ kind: CALENDAR, members, ruleSets: () => [] }),
    );
  }
  // A pager replaces the items of the page before. A size or a quantity keeps them, and may lack only the list's pager.
  const above = origin.node.parent?.result;
  const plain =
    isPage(above) &&
    origin.node.address.startsWith(pathOf(above.node.address).replace(/\.\w+$/, "")) &&
    above !== ctx.home
      ? above
      : firstPageOf(ctx, counter);
  const isKept = [origin, far].every(
    (page) => compare(ctx, page, plain).newItems.length <= 1 && compare(ctx, plain, page).relation !== "empty",
  );
  if (!isKept || looksLikePaging(key || origin.node.address) || pagesAnotherList(ctx, counter))
    return { kind: PAGING, members: distinct([...emptyPages(ctx, far, nodes), far.node]), ruleSets: () => [] };

  // The number sticks to links that lead elsewhere, where the same key with another value may mean something else.
  const keyed = ctx.unclaimedNodes(({ keys }) => keys.includes(key));
  const stepped = keyed.filter(({ address, parent }) => pathOf(address) === pathOf(parent?.address ?? ""));
  const values = new Set(stepped.flatMap(({ parts }) => parts.flatMap((part) => (part.key === key ? [part.raw] : []))));
  const all = distinct([...members, ...keyed.filter(({ parts }) => parts.some(({ raw }) => values.has(raw)))]);
  ctx.claim(all);
  return {
    kind: compare(ctx, plain, far).newItems.length ? PAGE_SIZE : STEPPER,
    members: all,
    ruleSets: () => closingRuleSets(all, key),
  };
}

function candidateOf(ctx: DetectorContext, counter: Counter): TrapCandidate | undefined {
  const { origin, key, index } = counter;
  if (ctx.claimed.has(origin.node)) return undefined;
  const endless = emptyAt(ctx, counter, FAR_STEPS);
  const far = endless ?? emptyAt(ctx, counter, NEAR_STEPS);
  if (!far)
    return ctx.ruleOut(
      origin.node,
      "It links to the next number, but far numbers are refused, link no further or have content.",
    );
  const nodes = ctx.unclaimedNodes(
    ({ template, keys }) => template === origin.node.template && (!key || keys.includes(key)),
  );
  const steps = endless
    ? Number.POSITIVE_INFINITY
    : ctx.refine(
        () => stepsToTheEnd(ctx, counter),
        () => NEAR_STEPS,
      );
  const ways = distinct(nodes.map(({ address }) => `${maskNumbers(address)} ${(valuesIn(address)[index] ?? 0) < 0}`));
  return {
    ...natureOf(ctx, counter, far, nodes),
    keys: key ? [key] : [],
    size: () => steps * Math.max(1, ways.length),
    uniqueness: 0,
    evidence: [`${quote(far.node.address)} shows nothing new, and still links to the next number.`],
    entryUrl: origin.node,
    onwardLink: { from: far.node, to: stepsOn(far).find(({ steps }) => (steps[index] ?? 0) * counter.step > 0)?.link },
    example: far.node.rawAddress,
    templates: [origin.node.template],
    // One pager may serve the lists of many routes.
    tags: key ? [] : ["in the path"],
  };
}

export function findEndlessCounters(ctx: DetectorContext): Detection {
  const counters = ranked(ctx.unclaimedPages(PAGES_PER_FAMILY).flatMap(countersOn), ({ step }) => -Math.sign(step));
  const wayOf = ({ origin, key, index, step }: Counter): string =>
    `${origin.node.family?.route} ${key || index} ${step > 0}`;
  const kindOf = ({ origin: { node }, key }: Counter): string =>
    `${node.family?.section || node.template} ${node.family?.sectionAndDepth} ${key}`;
  const suspects = firstOfEach(firstOfEach(counters, wayOf), kindOf, TESTS_PER_KIND);
  return { candidates: ctx.inTurn(suspects, (counter) => candidateOf(ctx, counter)) };
}
