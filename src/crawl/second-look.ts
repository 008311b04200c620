// Proving a large trap can take most of a sample. If that trap is then accepted, the pass would rest on few pages.

import type { Site } from "../site/site.js";
import type { UrlNode } from "../site/url-node.js";
import { sample } from "./frontier.js";

/** This many pages of a route miss a link that stands on one page in ten about once in 45 scans. */
const PAGES_PER_ROUTE = 36;

/**
 * More pages of the routes that were read too little, until as many real pages were read as the sample is meant to hold.
 * `depth` multiplies both figures.
 */
export function secondLook(site: Site, claimed: ReadonlySet<UrlNode>, depth: number, count: number): UrlNode[] {
  const realPages = site.visited.filter((node) => !claimed.has(node)).length;
  return sample.next(site, count, {
    claimed,
    requests: realPages / depth,
    thorough: true,
    enough: PAGES_PER_ROUTE * depth,
  });
}
