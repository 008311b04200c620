// Keys that address items. Their pages may look alike, with sample text or before scripts have run, and are real still.
import { distinct, groupBy } from "../site/lists.js";
import type { Page } from "../site/place.js";
import type { Lever } from "./lever.js";

/** Fewer links side by side are tabs or options. */
const LISTED_ITEMS = 6;
const NAMED_SHARE = 0.8;

/** Whether some page lists many values of the key, and their links or their `pages` give each a name of its own. */
export function addressesItems(lever: Lever, pages: readonly Page[]): boolean {
  const lists = groupBy(lever.members, ({ parent, address }) => `${parent?.address} ${lever.without(address)}`);
  const headings = distinct(pages.map(({ text }) => text.heading)).length;
  return [...lists.values()].some((items) => {
    const labels = distinct(items.map(({ label }) => label)).length;
    return items.length >= LISTED_ITEMS && (labels >= NAMED_SHARE * items.length || headings > 1);
  });
}
