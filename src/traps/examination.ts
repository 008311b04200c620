import type { Place } from "../site/place.js";
import type { Site } from "../site/site.js";
import type { Token } from "../site/token.js";
import type { Want } from "../site/want.js";
import { findActions } from "./actions.js";
import { byproductsOf } from "./byproducts.js";
import { findCalendars } from "./calendar.js";
import type { Claim, Detector } from "./claim.js";
import { findCopies } from "./copies.js";
import { findEndlessCounters } from "./endless-counter.js";
import { findFacets } from "./facets.js";
import { Inquiry } from "./inquiry.js";
import { findMazes } from "./maze.js";
import { findNesting } from "./nesting.js";
import { findPathLoops } from "./path-loop.js";
import { findTokens } from "./tokens.js";

/** The most specific explanation goes first, as each detector sees only the URLs that those before it left. */
const DETECTORS: Detector[] = [
  findTokens,
  findActions,
  findPathLoops,
  findNesting,
  findCalendars,
  findFacets,
  findEndlessCounters,
  findMazes,
  findCopies,
];

export interface Examination {
  claims: Claim[];
  owned: ReadonlySet<Place>;
  wants: Want[];
  token?: Token;
}

/**
 * Stops at the first detector that wants pages, because the rest would spend requests on URLs that it is about to
 * claim. With `final`, no more pages will come, so all of them say what they can.
 */
export function examine(site: Site, threshold: number, final = false): Examination {
  const ask = new Inquiry(site, threshold, final);
  const claims: Claim[] = [];
  for (const detect of DETECTORS) {
    const { claims: found, token } = detect(ask);
    if (token) return { claims, owned: ask.owned, wants: [], token };
    for (const claim of found) ask.own(claim.members);
    if (found.some((claim) => claim.members.length)) ask.own(byproductsOf(site, ask.owned));
    claims.push(...found);
    if (ask.wants.length && !final) break;
  }
  return { claims, owned: ask.owned, wants: ask.wants };
}
