// Scales what a sample showed to the pages that were not fetched.
import type { Family } from "../site/families.js";
import { groupBy } from "../site/lists.js";
import type { Place } from "../site/place.js";

/** A family's own size is a guess, and is not trusted beyond this multiple of what was seen. */
const MAX_GROWTH = 4;

/**
 * Chao's extrapolation. URLs that only one page links to say how many more each unfetched page will add, and those
 * that two link to say how soon that runs dry.
 */
function unseen(places: readonly Place[], sizeOf: (source: Family) => number): number {
  let total = 0;
  for (const [source, linked] of groupBy(places, (place) => place.parent?.family)) {
    const fetched = source?.visited.length ?? 0;
    const once = linked.filter((place) => place.inlinks === 1).length;
    if (!source || !fetched || !once) continue;
    const twice = linked.filter((place) => place.inlinks === 2).length;
    const unfetched = sizeOf(source) - fetched;
    const hidden = (once * once) / (2 * twice);
    total += twice ? hidden * (1 - (1 - once / (fetched * hidden + once)) ** unfetched) : (once / fetched) * unfetched;
  }
  return total;
}

function projectedFamily({ places }: Family): number {
  return Math.min(MAX_GROWTH * places.length, places.length + unseen(places, (source) => source.places.length));
}

/** How many URLs like these a full crawl would meet. */
export const projected = (places: readonly Place[]): number => places.length + unseen(places, projectedFamily);
