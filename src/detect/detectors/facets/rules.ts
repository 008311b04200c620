// Rules for filters, wherever the site keeps them.

import { distinct } from "../../../lib/lists.js";
import {
  allow,
  disallow,
  keyRuleSets,
  literal,
  patternOf,
  patternRuleSet,
  type RuleSet,
  SURVEYED,
} from "../../../robots/plans.js";
import type { UrlNode } from "../../../site/url-node.js";
import { commonStart, editBetween, maskNumbers } from "../../../url/diff.js";
import { pathOf } from "../../../url/parts.js";
import { templatesOf } from "../../../url/templates.js";
import type { Filter } from "./filters.js";

/** What sites put between two choices in one value or one segment. */
const JOINT = /[,+|~]|%(2[0BC]|7C)|--|__|-(or|and)-/;

export interface Listing {
  base: UrlNode;
  /** All the listings that offer these filters. */
  bases: UrlNode[];
  filters: Filter[];
}

/** The listings' routes, less their endings. A home page that merely features some filters would widen every rule. */
function stemsOf(bases: readonly UrlNode[]): string[] {
  const stems = templatesOf(bases).map((template) => patternOf(template).replace(/(\.\w{3,4}|\/)$/, ""));
  return stems.some(Boolean) ? stems.filter(Boolean) : stems;
}

/** What they all start with, cut at a separator. */
const sharedMark = (texts: string[]): string => /^.*([^A-Za-z\d%]|%[237][A-F])/.exec(commonStart(texts))?.[0] ?? "";

/** The text that a filter's choices all start with, such as `/color-`. */
function markOf(base: UrlNode, filter: Filter): string {
  const insertions = filter.choices.map(({ node }) => {
    const { before, inserted } = editBetween(base.address, node.address);
    return /^\w/.test(inserted) ? before.slice(-1) + inserted : inserted;
  });
  return sharedMark(insertions);
}

/** Rule sets for filters that no key of their own sets apart: in the path, or within a value that the listing has anyway. */
function markRuleSets({ base, bases, filters }: Listing): RuleSet[] {
  const stems = stemsOf(bases);
  const under = (marks: string[]): RuleSet =>
    patternRuleSet(stems.flatMap((stem) => marks.map((mark) => `${stem}*${literal(mark)}`)));
  const marks = distinct(filters.map((filter) => markOf(base, filter)));
  const shared = sharedMark(marks);
  const isNamed = (mark: string): boolean => /[a-z]{1}/i.test(mark);
  const values = filters.flatMap(({ choices }) =>
    choices.map(({ node }) => editBetween(base.address, node.address).inserted),
  );
  const below = stems.map((stem) => `${stem}${shared || "/"}`);
  const pagers = distinct(
    bases
      .flatMap((each) => each.result?.links ?? [])
      .flatMap(({ address }) => /\/[a-z]+[/-]?(?=\d+\/?$)/i.exec(address)?.[0] ?? []),
  );
  return [
    ...(isNamed(shared) ? [under([shared])] : []),
    ...(marks.every(isNamed) ? [under(marks)] : []),
    patternRuleSet(below),
    // A listing that ends in a slash is spared by a rule that asks for a further one.
    patternRuleSet(below.map((start) => `${start}*/`)),
    // Everything below the listings, but for the listings themselves and their pages.
    [
      below.flatMap((start) => [
        disallow(start),
        allow(`${start}$`),
        ...pagers.map((pagination) => allow(`${start.slice(0, -1)}${literal(pagination)}`)),
      ]),
    ],
    under(distinct(values)),
  ];
}

/** Rules that leave the pages of one choice open, for when those are real: they block what joins a choice to the next. */
export function combinationRuleSets(
  { base, bases }: Pick<Listing, "base" | "bases">,
  members: readonly UrlNode[],
): [RuleSet, RuleSet] {
  const stems = stemsOf(bases);
  const depthOf = ({ address }: UrlNode): number => pathOf(address).replace(/\/$/, "").split("/").length;
  const listings = new Set(bases);
  const singles = members.filter(({ parent }) => parent && listings.has(parent)).slice(0, SURVEYED);
  const joints = distinct(
    members.slice(0, SURVEYED).flatMap(({ address, parent }) => {
      const edit = parent && !listings.has(parent) ? editBetween(parent.address, address) : undefined;
      const joint = edit && !edit.removed ? JOINT.exec(edit.inserted)?.[0] : undefined;
      return joint && !singles.some(({ parts }) => parts.at(-1)?.raw.includes(joint)) ? [joint] : [];
    }),
  );
  const below = Math.max(0, ...singles.map(depthOf)) - depthOf(base);
  const slash = pathOf(singles[0]?.address ?? "").endsWith("/") ? "/" : "";
  const deeper = below > 0 ? ["/*".repeat(below + 1) + slash] : [];
  // Some sites number their keys, so that the second choice has one that no first choice does.
  const firstKeys = new Set(singles.flatMap(({ family }) => family?.keys ?? []));
  const laterKeys = distinct(members.flatMap(({ family }) => family?.keys ?? [])).filter(
    (key) => !firstKeys.has(key) && [...firstKeys].some((first) => maskNumbers(first) === maskNumbers(key)),
  );
  const values = distinct(singles.map(({ parts }) => parts.findLast(({ value }) => value)?.raw ?? ""));
  const under = (ends: string[]): RuleSet => patternRuleSet(stems.flatMap((stem) => ends.map((end) => stem + end)));
  return [
    under([
      ...joints.map((joint) => `${below > 0 ? "/" : "?"}*${literal(joint)}`),
      ...deeper,
      ...laterKeys.map((key) => `?*${literal(key)}=`),
    ]),
    // Real names may hold the joint too, but not straight after a filter's value.
    under(joints.flatMap((joint) => values.map((value) => `${below > 0 ? "/" : "?*"}${literal(value + joint)}`))),
  ];
}

export function facetRuleSets(listing: Listing, members: readonly UrlNode[], keys: readonly string[]): RuleSet[] {
  const [combinations, afterValues] = combinationRuleSets(listing, members);
  const whole = wholeRuleSets(listing, members, keys).map((ruleSet) => [...ruleSet, ...combinations]);
  return [...whole.slice(0, 1), combinations, afterValues, ...whole.slice(1)];
}

function wholeRuleSets(listing: Listing, members: readonly UrlNode[], keys: readonly string[]): RuleSet[] {
  const inPlace = listing.filters.filter(({ key }) => !keys.includes(key) || listing.base.terms.has(`?${key}`));
  const byKey = keyRuleSets(members, keys);
  if (!inPlace.length) return byKey;
  const byMark = markRuleSets({ ...listing, filters: inPlace });
  return inPlace.length === listing.filters.length
    ? byMark
    : byMark.map((ruleSet) => [...ruleSet, ...(byKey[0] ?? [])]);
}

/** Lines that reopen the single-choice pages of one filter. They are longer than the rules that they override. */
export function primaryAllows({ base, bases }: Listing, { key, word }: Filter): string[] {
  if (!key || word || /\[|%5B/.test(key) || pathOf(base.address) !== base.address) return [];
  return templatesOf(bases).flatMap((template) => {
    const start = `${patternOf(template)}?${literal(key)}=`;
    return [`${allow(start)}*`, disallow(`${start}*&*=`)];
  });
}
