// The URLs that hold a choice from a menu of filters, on any listing that offers it.

import { distinct, groupBy } from "../../../lib/lists.js";
import { isPage, type Page, type UrlNode } from "../../../site/url-node.js";
import { looksLikePaging, looksLikeSorting } from "../../../url/param-names.js";
import { isNumber, pathOf } from "../../../url/parts.js";
import type { DetectorContext } from "../../evidence/context.js";
import { type Filter, type FilterMenu, keyOfTerm, menuOf } from "./filters.js";
import { MIN_CHOICES } from "./size.js";

export interface Extent {
  members: UrlNode[];
  /** The listings that offer the menu. */
  bases: UrlNode[];
  keys: string[];
}

/** A filter that the base has set already, because the listing before it sends all its filters to another path. */
function presetKeys(base: UrlNode, filters: readonly Filter[]): string[] {
  const path = pathOf(base.address);
  const beside = pathOf(base.parent?.address ?? path) === path ? [] : (base.parent?.result?.links ?? []);
  const others = beside.filter(
    ({ address, family }) => pathOf(address) === path && filters.some(({ key }) => family?.keys.includes(key)),
  );
  const isOneOfThem = (key: string): boolean => others.some(({ family }) => !family?.keys.includes(key));
  return base.family?.keys.filter((key) => isOneOfThem(key) && !looksLikePaging(key) && !looksLikeSorting(key)) ?? [];
}

/** What `node` adds to the path of `root`. Keys may come and go on the way, as a sort's do. */
function termsBelow({ terms }: UrlNode, root: UrlNode): string[] {
  const below = [...root.terms].every((term) => term[0] !== "/" || terms.has(term));
  return below ? [...terms].filter((term) => !root.terms.has(term)) : [];
}

/** Tells the URLs that have one of `keys`. Another section may use one of the same names for real pages. */
function keyTest(base: UrlNode, keys: ReadonlySet<string>): (node: UrlNode) => boolean {
  const keysOf = ({ family }: UrlNode): string[] => family?.keys.filter((key) => keys.has(key)) ?? [];
  const offersMenu = new Map<UrlNode | undefined, boolean>();
  return (node) => {
    const { family, parent } = node;
    const own = keysOf(node).length;
    // Subcategories lie deeper in the same section.
    if (!own || family?.section !== base.family?.section) return false;
    if (own > 1 || pathOf(node.address) === pathOf(base.address)) return true;
    if (!offersMenu.has(parent))
      offersMenu.set(parent, distinct(parent?.result?.links.flatMap(keysOf) ?? []).length >= Math.min(2, keys.size));
    return offersMenu.get(parent) || (family?.template === base.family?.template && family?.sectionAndDepth !== "/");
  };
}

/** The words that filtered pages add to the segment which holds their choice. The tested listing may hide those options. */
function joinedChoices({ site }: DetectorContext, menu: FilterMenu): Set<string> {
  const filtered = site.visited.filter(
    ({ terms, family, parent }) =>
      parent?.family?.sectionAndDepth === menu.base.node.family?.sectionAndDepth &&
      !family?.keys.length &&
      [...terms].some((term) => menu.offers(term) && !parent?.terms.has(term)),
  );
  return new Set(
    filtered.flatMap(({ result, parts }) =>
      (isPage(result) ? menuOf(result).choices : []).flatMap(({ node, terms }) =>
        node.parts.length === parts.length && terms.length === 1 && !isNumber(terms.join().slice(1)) ? terms : [],
      ),
    ),
  );
}

/** Tells the additions to a listing's URL that hold a choice, for filters that no key of their own sets apart. */
function choiceTest(
  menu: FilterMenu,
  filters: readonly Filter[],
  joined: ReadonlySet<string>,
): (extra: string[]) => boolean {
  const words = new Set(filters.flatMap(({ key, word }) => (word ? [key ? `${key}=${word}` : `/${word}`] : [])));
  const controls = menuOf(menu.base);
  // A product below the listing may have a colour in its name, but has other words too.
  const isControl = (term: string): boolean =>
    joined.has(term) ||
    controls.offers(term) ||
    keyOfTerm(term) !== "" ||
    isNumber(term.slice(1)) ||
    looksLikePaging(term);
  return (extra) =>
    extra.some((term) => words.has(term)) ||
    (extra.every(isControl) && extra.some((term) => joined.has(term))) ||
    (extra.every(isControl) && menu.choices.some(({ terms }) => terms.every((term) => extra.includes(term))));
}

export function extentOf(ctx: DetectorContext, menu: FilterMenu, filters: readonly Filter[]): Extent {
  const { node: base } = menu.base;
  const preset = presetKeys(base, filters);
  const keys = distinct([...filters.flatMap(({ key }) => key || []), ...preset]);
  const ownKeys = new Set(keys.filter((key) => preset.includes(key) || !base.terms.has(`?${key}`)));
  const hasKey = keyTest(base, ownKeys);
  const holdsChoice = filters.every(({ key }) => ownKeys.has(key))
    ? undefined
    : choiceTest(menu, filters, joinedChoices(ctx, menu));

  // Subcategories lie deeper in the section, and so may its items, which offer no such menu.
  const isListing = ({ family, result }: UrlNode): boolean =>
    family?.sectionAndDepth === base.family?.sectionAndDepth ||
    (family?.section === base.family?.section && isPage(result) && offersMenu(result));
  const offering = new Map<Page, boolean>();
  const offersMenu = (page: Page): boolean => {
    const shared = (): number =>
      menuOf(page).choices.filter(({ terms }) => terms.every((term) => menu.offers(term))).length;
    if (!offering.has(page)) offering.set(page, shared() >= MIN_CHOICES);
    return offering.get(page) === true;
  };
  const roots = new Map<UrlNode, UrlNode>();
  for (const node of ctx.site.nearestFirst()) {
    if (ctx.claimed.has(node)) continue;
    const root = (node.parent && roots.get(node.parent)) ?? node.parent ?? base;
    if (hasKey(node) || (holdsChoice && isListing(root) && holdsChoice(termsBelow(node, root)))) roots.set(node, root);
  }
  const entries = [...roots.keys()].filter(({ parent }) => parent && !roots.has(parent));
  const listings = [...groupBy(entries, ({ parent }) => parent as UrlNode)].flatMap(([parent, own]) =>
    own.length > 1 ? [parent] : [],
  );
  return { members: [...roots.keys()], bases: distinct([base, ...listings]), keys };
}
