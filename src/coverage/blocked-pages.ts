// The opposite of a trap: real pages that the site's own robots.txt closes.

import { distinct, ranked } from "../lib/lists.js";
import { quote } from "../lib/quote.js";
import { closingRule } from "../robots/match.js";
import type { Site } from "../site/site.js";

/** As many as a report lists. */
export const MAX_BLOCKED_PAGES = 50;

export interface BlockedPage {
  address: string;
  rule: string;
  /** Why it fails the gate, if it does. */
  requiredBy?: "must_crawl" | "base";
}

/** Those of `mustCrawl`, and then those of the sitemaps. The rule is found later, for the few that are listed. */
export function closedAddresses(site: Site, mustCrawl: readonly string[]): string[] {
  const { allowedByRobots, included } = site.policy;
  return distinct([...mustCrawl, ...site.listed.filter(included)]).filter((address) => !allowedByRobots(address));
}

/** The ones that fail the gate come first. `isOpenOnBase` is absent where there is no base to go by. */
export function blockedPages(
  closed: readonly string[],
  directives: readonly string[],
  mustCrawl: readonly string[],
  isOpenOnBase: ((address: string) => boolean) | undefined,
): BlockedPage[] {
  const reasonFor = (address: string): BlockedPage["requiredBy"] =>
    mustCrawl.includes(address) ? "must_crawl" : isOpenOnBase?.(address) ? "base" : undefined;
  return ranked(closed, (address) => Number(!reasonFor(address)))
    .slice(0, MAX_BLOCKED_PAGES)
    .map((address) => {
      const requiredBy = reasonFor(address);
      return { address, rule: closingRule(directives, address) ?? "", ...(requiredBy && { requiredBy }) };
    });
}

export function closedWarnings([first, ...others]: readonly string[], directives: readonly string[]): string[] {
  if (first === undefined) return [];
  const more = others.length ? ` and ${others.length} more` : "";
  return [
    `robots.txt closes ${quote(first)}${more}, which a sitemap or must_crawl lists, with ${quote(closingRule(directives, first) ?? "")}. Narrow the rule, or stop listing what is closed on purpose.`,
  ];
}
