// Filters that combine: a page with two choices made still offers the rest, and has no text of its own.
import { noveltyOf } from "../site/likeness.js";
import { clusters, distinct, groupBy, mean, ranked } from "../site/lists.js";
import { isPage, lotOf, type Page, type Place } from "../site/place.js";
import { quote } from "../site/quote.js";
import { isNumber } from "../site/slots.js";
import { type Choice, type Filter, filtersOf, keyOfAtom, Menu, menuOf } from "./choices.js";
import { type Claim, type Detection, merged } from "./claim.js";
import { facetPlans, primaryAllows } from "./facet-rules.js";
import { namesArrangement, namesPaging, namesTracking } from "./hints.js";
import type { Inquiry } from "./inquiry.js";
import { pagerOf } from "./pager.js";
import { projected } from "./projection.js";
import { hasOwnText, type Relation, relationOf } from "./relation.js";
import { templatesOf } from "./sections.js";

const PAGES_PER_FAMILY = 8;
/** Each costs a request or two. Filters beyond these are taken to behave as the others do. */
const MAX_TESTED_FILTERS = 8;
const MAX_SEEDS = 24;
/** A listing with few items can hide what a filter does, so a menu gets a second try on another. */
const TRIES_PER_MENU = 2;
const SIBLING_LISTINGS = 4;
const WALKS = 3;
/** Deeper levels are extrapolated. */
const MAX_CHOICES = 4;
const MIN_CHOICES = 3;

const nameOf = ({ key, word }: Filter): string => word || key;

/** The choices of a listing that were seen to combine with another. */
function combining(menu: Menu, pages: readonly Page[]): Choice[] {
  const seen = new Set(
    pages.flatMap((page) => {
      const added = menu.additionsOn(page).map(({ choice }) => choice.place);
      return added.length ? [page.place, ...added] : [];
    }),
  );
  const keys = new Set(
    menu.choices.filter(({ place }) => seen.has(place)).flatMap(({ atoms }) => atoms.filter((atom) => atom[0] === "?")),
  );
  return menu.choices.filter(({ place, atoms }) => seen.has(place) || atoms.some((atom) => keys.has(atom)));
}

const firstChoice = ({ choices }: Filter): Place => (choices[0] as Choice).place;

/** The menu's filters, without the choices that only sort or restyle. */
function filtersOn(ask: Inquiry, menu: Menu, seed: Page): Filter[] {
  const other = ask.page(menu.additionsOn(seed)[0]?.choice.place);
  const candidates = filtersOf(combining(menu, other ? [seed, other] : [seed])).filter(
    ({ key }) => !namesTracking(key) && !(key && namesPaging(key)),
  );
  const relations = ask.all(candidates.slice(0, MAX_TESTED_FILTERS), (filter): Relation => {
    const page = ask.page(firstChoice(filter));
    return page ? relationOf(ask, menu.base, page, namesArrangement(nameOf(filter))) : "own";
  });
  const narrowing = relations.filter((relation) => relation === "selects").length;
  return candidates.filter((filter, at) => {
    const relation = relations[at] ?? "selects";
    // On a preview with little data, filters may change nothing at all.
    if (relation === "same" || at >= MAX_TESTED_FILTERS)
      return !namesArrangement(nameOf(filter)) && (relation !== "same" || narrowing < 2);
    return relation !== "arranges" || (filter.choices.length > 8 && !nameOf(filter));
  });
}

/** Adds one choice after another. Each walk starts in another filter. */
function walk(ask: Inquiry, menu: Menu, start: Place): Page[] {
  const pages: Page[] = [];
  for (let page = ask.page(start); page; ) {
    pages.push(page);
    const next = ranked(
      menu.additionsOn(page).map(({ link }) => link),
      lotOf,
    )[0];
    page = pages.length < MAX_CHOICES ? ask.page(next) : undefined;
  }
  return pages;
}

/** Whether two orders of the same two choices give two URLs. */
function keepsClickOrder(ask: Inquiry, menu: Menu, first: Page): boolean {
  const [addition] = menu.additionsOn(first);
  const second = ask.page(addition?.choice.place);
  const mirrored = second && menu.additionsOn(second).find(({ choice }) => choice.place === first.place);
  return mirrored !== undefined && mirrored.link !== addition?.link;
}

/** Level by level: the URLs with k choices are those with one fewer, times what each offers, over the ways to get there. */
function combinations(menu: Menu, walks: Page[][], inClickOrder: boolean): number {
  let [total, level, offered, decline] = [0, 1, menu.choices.length, 1];
  for (let choices = 1; offered > 0 && choices <= 20; choices++) {
    level *= offered / (inClickOrder ? 1 : choices);
    const pages = walks.flatMap((pages) => pages[choices - 1] ?? []);
    total += level * (pages.length ? mean(pages.map((page) => pagerOf(page)?.highest ?? 1)) : 1);
    const next = pages.length
      ? mean(pages.map((page) => menu.additionsOn(page).length))
      : choices > MAX_CHOICES
        ? offered - decline
        : 0;
    [offered, decline] = [next, Math.max(1, offered - next)];
  }
  return total;
}

/** What `place` adds to the path of `root`. Keys may come and go on the way, as a sort's do. */
function atomsBelow({ atoms }: Place, root: Place): string[] {
  const below = [...root.atoms].every((atom) => atom[0] !== "/" || atoms.has(atom));
  return below ? [...atoms].filter((atom) => !root.atoms.has(atom)) : [];
}

/** Follows the links from every listing that offers the menu, and takes each URL that holds one of its choices. */
function membersOf(ask: Inquiry, menu: Menu, filters: Filter[]): { members: Place[]; bases: Place[] } {
  const { place: base } = menu.base;
  const ownKeys = new Set(filters.map(({ key }) => key).filter((key) => key && !base.atoms.has(`?${key}`)));
  const words = new Set(filters.flatMap(({ key, word }) => (word ? [key ? `${key}=${word}` : `/${word}`] : [])));
  const controls = menuOf(menu.base);
  const holdsChoice = (extra: string[]): boolean =>
    extra.some((atom) => words.has(atom)) ||
    (menu.choices.some(({ atoms }) => atoms.every((atom) => extra.includes(atom))) &&
      extra.every((atom) => controls.offers(atom) || keyOfAtom(atom) || isNumber(atom.slice(1)) || namesPaging(atom)));
  const byKeyAlone = filters.every(({ key }) => ownKeys.has(key));
  const roots = new Map<Place, Place>();
  for (const place of ask.site.nearestFirst()) {
    const { parent, family } = place;
    if (ask.owned.has(place) || !family) continue;
    const root = (parent && roots.get(parent)) ?? parent ?? base;
    const keyed = family.keys.some((key) => ownKeys.has(key)) && family.kin === base.family?.kin;
    if (keyed || (!byKeyAlone && root.family?.kin === base.family?.kin && holdsChoice(atomsBelow(place, root))))
      roots.set(place, root);
  }
  const entries = [...roots.keys()].filter((place) => place.parent && !roots.has(place.parent));
  const bases = [...groupBy(entries, (place) => place.parent as Place)].flatMap(([parent, own]) =>
    own.length > 1 ? [parent] : [],
  );
  return { members: [...roots.keys()], bases: distinct([base, ...bases]) };
}

/** A page with one choice made that still offers two more. */
function seedOf(ask: Inquiry, base: Page): Page | undefined {
  const menu = menuOf(base);
  if (menu.choices.length < MIN_CHOICES) return undefined;
  const tried = menu.choices.flatMap(({ place }) =>
    isPage(place.visit) && !ask.owned.has(place) ? [place.visit] : [],
  );
  return ranked(tried, (page) => page.order)
    .slice(0, MAX_SEEDS)
    .find((page) => menu.additionsOn(page).length >= 2);
}

/** `judged` counts the listings on which each choice was already found to be no filter. */
function claimOf(ask: Inquiry, base: Page, judged: Map<string, number>): Claim | undefined {
  const seed = ask.owned.has(base.place) ? undefined : seedOf(ask, base);
  if (!seed) return undefined;
  const whole = menuOf(base);
  const offered = combining(whole, [seed]).map(({ atoms }) => atoms.toSorted().join());
  if (offered.every((choice) => (judged.get(choice) ?? 0) >= TRIES_PER_MENU)) return undefined;
  for (const { atoms } of whole.choices)
    judged.set(atoms.toSorted().join(), (judged.get(atoms.toSorted().join()) ?? 0) + 1);
  const filters = filtersOn(ask, whole, seed);
  const menu = new Menu(
    base,
    filters.flatMap((filter) => filter.choices),
  );
  if (menu.choices.length < MIN_CHOICES) return undefined;

  const starts = distinct([
    ...filters.map(firstChoice),
    ...ranked(
      menu.choices.map(({ place }) => place),
      lotOf,
    ),
  ]).slice(0, WALKS);
  const walks = ask.all(starts, (start) => walk(ask, menu, start));
  const deep = walks.find((pages) => pages.length >= MIN_CHOICES);
  if (!deep) return undefined;
  const isContent = (page: Page, parent: Page): boolean =>
    hasOwnText(noveltyOf(page.text, [parent.text, base.text, ask.home.text]), ask.noise);
  const uniqueness = mean(
    walks.flatMap((pages) => pages.slice(1).map((page, at) => Number(isContent(page, pages[at] as Page)))),
  );
  if (uniqueness > 0.5) return undefined;

  const perListing = combinations(menu, walks, keepsClickOrder(ask, menu, deep[0] as Page));
  // The listings beside this one say whether the trap is on one page or in a whole section.
  const beside = base.place.parent?.visit?.links.filter(
    (link) => link.family?.kin === base.place.family?.kin && !link.bar,
  );
  ask.all(beside?.slice(0, SIBLING_LISTINGS) ?? [], (link) => ask.answer(link));
  const { members, bases } = membersOf(ask, menu, filters);
  if (!members.length) return undefined;
  ask.own(members);
  const listing = { base: base.place, bases, filters };
  const keys = distinct(filters.map(({ key }) => key).filter(Boolean));
  const entrances = bases.flatMap((each) => members.find((place) => place.parent === each) ?? []);
  const primary = filters[0] as Filter;
  const singleChoice = walks[0]
    ?.slice(0, 1)
    .every((page) => menu.additionsOn(page).every(({ choice }) => !primary.choices.includes(choice)));
  const offers = Math.round(
    mean(walks.flatMap((pages) => pages.slice(0, 1).map((page) => menu.additionsOn(page).length))),
  );
  return {
    cause: "facets",
    members,
    keys,
    filters: filters.flatMap(({ word }) => word || []),
    size: () => perListing * Math.max(1, projected(entrances)),
    uniqueness,
    evidence: [
      `Each filtered page links to ${offers} more combinations.`,
      `${quote(base.place.address)} offers ${menu.choices.length} choices, and pages that combine them only list items that stand elsewhere.`,
    ],
    plans: () => facetPlans(listing, members, keys),
    example: deep[1]?.place.spelling ?? "",
    templates: templatesOf(bases.map(({ address }) => address)),
    ...(singleChoice ? { primary: { name: nameOf(primary), allow: primaryAllows(listing, primary) } } : {}),
  };
}

export function findFacets(ask: Inquiry): Detection {
  const suspects = ask
    .freePages(PAGES_PER_FAMILY)
    .filter(({ place, links }) =>
      links.some((link) => link.visit && link.depth >= place.depth && link.address.length > place.address.length),
    );
  const plainFirst = ranked(
    ranked(suspects, (page) => page.order),
    (page) => page.place.atoms.size,
  );
  const judged = new Map<string, number>();
  const claims = ask.inTurn(plainFirst, (base) => claimOf(ask, base, judged));
  const tagsOf = ({ keys, filters = [], opening, members }: Claim): string[] => [
    ...keys,
    ...filters,
    `kin ${(opening ?? members[0]?.parent)?.family?.kin.replace(/^\/$/, () => members[0]?.parent?.address ?? "")}`,
  ];
  return { claims: clusters(claims, tagsOf).map(merged) };
}
