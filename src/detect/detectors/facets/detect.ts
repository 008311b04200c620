// Filters that combine: a page with two choices made still offers the rest, and has no text of its own.

import { firstOfEach, mean, ranked } from "../../../lib/lists.js";
import { quote } from "../../../lib/quote.js";
import { keyRuleSets, patternOf, patternRuleSet } from "../../../robots/plans.js";
import { isPage, type Page } from "../../../site/url-node.js";
import { looksLikeSorting } from "../../../url/param-names.js";
import type { Detection, TrapCandidate } from "../../evidence/candidate.js";
import { compare, isDuplicate } from "../../evidence/comparison.js";
import type { DetectorContext } from "../../evidence/context.js";
import { estimateUrlCount } from "../../evidence/estimate.js";
import { listedBy } from "../../evidence/items.js";
import { isSameList } from "../../evidence/list-walk.js";
import { canonicalStep, type TrapKind } from "../../evidence/trap-kind.js";
import { combinable, combining, filtersOn, nameOf } from "./effects.js";
import { extraTerms, type Filter, type FilterOption, menuOf } from "./filters.js";
import { extentOf } from "./members.js";
import { opaqueMenuOf } from "./opaque.js";
import { combinationRuleSets, facetRuleSets, primaryAllows } from "./rules.js";
import { MIN_CHOICES, type Space, spaceOf } from "./size.js";

const PAGES_PER_FAMILY = 8;
const MAX_SEEDS = 24;
/** A listing with few items can hide what a filter does, so a menu gets a second try on another. */
const TRIES_PER_MENU = 2;
const SIBLING_LISTINGS = 4;

const FACETS: TrapKind = {
  cause: "facets",
  type: "FACETED_NAV",
  headline: "Filters combine",
  containment: "Point a canonical at the unfiltered listing, and disallow the filters that need no landing page.",
  steps: (site) => [
    `Turn ${site.link}, and the other filter links, into form controls, or give them \`rel="nofollow"\`.`,
    ...canonicalStep(site),
  ],
};

/** A page with one choice made that still offers two more. */
function seedOf(ctx: DetectorContext, base: Page): Page | undefined {
  const menu = menuOf(base);
  if (menu.choices.length < MIN_CHOICES) return undefined;
  const tried = menu.choices.flatMap(({ node }) =>
    isPage(node.result) && !ctx.claimed.has(node) ? [node.result] : [],
  );
  return ranked(tried, (page) => page.order)
    .slice(0, MAX_SEEDS)
    .find((page) => menu.additionsOn(page).length >= 2);
}

const choiceOn = ({ node }: Page, terms: string[]): string => `${node.family?.section} ${terms.toSorted().join()}`;

/** What the listings before this one showed. */
interface Tested {
  /** On how many listings each choice was tried. */
  judged: Map<string, number>;
  /** The filters that proved to combine, by section. Another category's own attribute needs no proof of the rest. */
  proven: Map<string | undefined, { names: string[]; space: Space }>;
}

function candidateOf(ctx: DetectorContext, base: Page, { judged, proven }: Tested): TrapCandidate | undefined {
  const seed = ctx.claimed.has(base.node) ? undefined : seedOf(ctx, base);
  if (!seed) return undefined;
  const whole = menuOf(base);
  // A home page may feature some filters of a list that it links to. The trap is that list's.
  const offersSeed = ({ node }: FilterOption): boolean =>
    isPage(node.result) && menuOf(node.result).choices.some((choice) => choice.node === seed.node);
  if (base === ctx.home && whole.choices.some(offersSeed)) return undefined;
  const offered = combining(whole, [seed]).map(({ terms }) => choiceOn(base, terms));
  if (offered.every((choice) => (judged.get(choice) ?? 0) >= TRIES_PER_MENU)) return undefined;
  for (const { terms } of whole.choices)
    judged.set(choiceOn(base, terms), (judged.get(choiceOn(base, terms)) ?? 0) + 1);
  // The other deployment has shown that these filters combine in each section, so one proof serves a brief visit.
  const scope = ctx.brief ? "" : base.node.family?.section;
  const earlier = proven.get(scope);
  const filters = filtersOn(ctx, whole, seed, earlier?.names ?? []);
  const menu = whole.narrowedTo(filters.flatMap((filter) => filter.choices));
  if (menu.choices.length < MIN_CHOICES)
    return ctx.ruleOut(base.node, "Its options sort or restyle the list, and do not filter it.");

  const isProven = filters.filter((filter) => earlier?.names.includes(nameOf(filter))).length >= MIN_CHOICES;
  const space = isProven ? earlier?.space : spaceOf(ctx, menu, filters);
  if (!space)
    return ctx.ruleOut(base.node, "No three of its filters combine, or the combined pages have text of their own.");

  if (!earlier) proven.set(scope, { names: filters.flatMap((filter) => nameOf(filter) || []), space });
  // The listings beside this one say whether the trap is on one page or in a whole section.
  const beside = base.node.parent?.result?.links.filter(
    (link) => link.family?.sectionAndDepth === base.node.family?.sectionAndDepth && !link.blockReason,
  );
  ctx.refine(
    () => ctx.all(beside?.slice(0, SIBLING_LISTINGS) ?? [], (link) => ctx.fetch(link)),
    () => [],
  );
  const { members, bases, keys } = extentOf(ctx, menu, filters);
  if (!members.length) return undefined;
  ctx.claim(members);
  const listing = { base: base.node, bases, filters };
  const entrances = firstOfEach(
    members.filter(({ parent }) => parent && bases.includes(parent)),
    ({ parent }) => parent,
  );
  const offers = space.firsts.map((page) => menu.additionsOn(page));
  const [firstPage] = space.firsts;
  const primary = filters[0] as Filter;
  const allowsOneChoice = offers[0]?.every(({ choice }) => !primary.choices.includes(choice));
  return {
    kind: FACETS,
    members,
    keys,
    filters: filters.flatMap(({ word }) => word || []),
    companions: combinable(ctx, whole, seed).flatMap((filter) =>
      looksLikeSorting(nameOf(filter)) ? [] : nameOf(filter) || [],
    ),
    size: () => space.urls * Math.max(1, estimateUrlCount(entrances)),
    uniqueness: space.uniqueness,
    evidence: [
      `Each filtered page links to ${Math.round(mean(offers.map(({ length }) => length)))} more combinations.`,
      `${quote(base.node.address)} offers ${menu.choices.length} choices, and pages that combine them only list items that stand elsewhere.`,
    ],
    ruleSets: () => facetRuleSets(listing, members, keys),
    example: space.example.node.rawAddress,
    // A link to one choice may be a plain category's. The one that adds a choice to another makes the trap.
    ...(firstPage && { onwardLink: { from: firstPage.node, to: offers[0]?.[0]?.link } }),
    // A home page that features some of the filters is not where they are made.
    templates: bases.flatMap((node) => (node.depth || bases.length === 1 ? [node.template] : [])),
    // Each category may have filters of its own, from the same code.
    tags: [base.node.family?.section ? base.node.family.sectionAndDepth : base.node.template],
    ...(allowsOneChoice ? { primary: { name: nameOf(primary), allow: primaryAllows(listing, primary) } } : {}),
  };
}

function opaqueCandidateOf(ctx: DetectorContext, base: Page): TrapCandidate | undefined {
  const menu = ctx.claimed.has(base.node) ? undefined : opaqueMenuOf(ctx, base);
  const seed = menu?.choices.map(({ node }) => node.result).find(isPage);
  if (!menu || !seed || ctx.claimed.has(seed.node) || menu.additionsOn(seed).length < 2) return undefined;
  const space = listedBy(ctx.site, base).length > 1 ? spaceOf(ctx, menu, []) : undefined;
  if (!space || space.firsts.every((page) => isDuplicate(compare(ctx, base, page)) || isSameList(ctx, base, page)))
    return ctx.ruleOut(base.node, "Its options keep a state in the URL, but no three of them combine to filter it.");
  const { template, parts } = seed.node;
  const keys = parts.flatMap(({ key, raw }) =>
    key && menu.choices.some(({ node }) => !node.address.includes(raw)) ? [key] : [],
  );
  const members = ctx
    .unclaimedNodes((family) => family.template === template && keys.every((key) => family.keys.includes(key)))
    .filter((node) => node !== base.node);
  const inside = new Set(members);
  const entrances = firstOfEach(
    members.filter(({ parent }) => parent && !inside.has(parent)),
    ({ parent }) => parent,
  );
  ctx.claim(members);
  return {
    kind: FACETS,
    members,
    keys,
    size: () => space.urls * Math.max(1, estimateUrlCount(entrances)),
    uniqueness: space.uniqueness,
    evidence: [
      `${quote(base.node.address)} offers ${menu.choices.length} choices, and each combination of them has a URL of its own.`,
    ],
    ruleSets: () => [
      ...(keys.length ? keyRuleSets(members, keys) : [patternRuleSet([patternOf(template)])]),
      ...combinationRuleSets({ base: base.node, bases: entrances.flatMap(({ parent }) => parent ?? []) }, members),
    ],
    example: space.example.node.rawAddress,
    templates: [base.node.template],
  };
}

/**
 * The listings that can be tested, each before its own filtered pages. Otherwise they go by when they became testable:
 * one that went ahead of a proven listing would have the proof paid for twice.
 */
function inOrderOfTest(ctx: DetectorContext, suspects: readonly Page[]): Page[] {
  const testable = suspects.flatMap((base) => {
    const seed = seedOf(ctx, base);
    return seed ? [{ base, since: Math.max(base.order, seed.order) }] : [];
  });
  const bases = ranked(testable, ({ since }) => since).map(({ base }) => base);
  return ranked(bases, ({ node }) => bases.filter((other) => extraTerms(node, other.node)).length);
}

export function findFacets(ctx: DetectorContext): Detection {
  const suspects = ctx
    .unclaimedPages(PAGES_PER_FAMILY)
    .filter(({ node, links }) =>
      links.some((link) => link.result && link.depth >= node.depth && link.address.length > node.address.length),
    );
  const tested: Tested = { judged: new Map(), proven: new Map() };
  const candidates = ctx.inTurn(inOrderOfTest(ctx, suspects), (base) => candidateOf(ctx, base, tested));
  if (ctx.requested.length && !ctx.final) return { candidates };
  const plainFirst = ranked(
    ranked(suspects, (page) => page.order),
    (page) => page.node.terms.size,
  );
  const opaque = firstOfEach(
    plainFirst.filter((base) => !seedOf(ctx, base)),
    ({ node }) => node.family?.route,
    TRIES_PER_MENU,
  );
  return { candidates: [...candidates, ...ctx.inTurn(opaque, (base) => opaqueCandidateOf(ctx, base))] };
}
