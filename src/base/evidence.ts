// What the traps that were found on the base say of one on the preview.

import { routesOf, type TrapCandidate } from "../detect/evidence/candidate.js";
import { listedBy } from "../detect/evidence/items.js";
import { SORT } from "../detect/evidence/trap-kind.js";
import type { Finding } from "../findings/finding.js";
import { answersFor, type Entry, reaches } from "../gate/baseline-entry.js";
import type { BaseEvidence } from "../gate/comparison.js";
import { distinct } from "../lib/lists.js";
import type { Site } from "../site/site.js";
import type { Page, UrlNode } from "../site/url-node.js";
import { withoutLocale } from "../url/locale.js";
import type { Way } from "./ways.js";

/** A trap on the preview that the baseline does not accept. */
export interface Suspect {
  finding: Finding;
  candidate: TrapCandidate;
  ways: Way[];
}

export const detectorsOf = (trap: TrapCandidate): string[] =>
  (trap.parts ?? [trap]).flatMap(({ detector }) => detector ?? []);

const keysOfTrap = ({ keys, filters = [] }: TrapCandidate): string[] => [...keys, ...filters];

export const sortsOf = (trap: TrapCandidate): string[] =>
  (trap.parts ?? [trap]).flatMap((part) => (part.kind === SORT ? keysOfTrap(part) : []));

/** The base's trap, as a baseline would accept it. Any size will do, since the base has other data. */
function entryFor(base: Site, candidate: TrapCandidate, likely: readonly string[]): Entry {
  const { kind, companions = [] } = candidate;
  const entry: Entry = {
    id: kind.cause,
    type: kind.type,
    mechanism: kind.cause,
    templates: distinct(routesOf(candidate)),
    keys: [...keysOfTrap(candidate), ...companions],
    endless: candidate.size() === Number.POSITIVE_INFINITY,
  };
  // A short visit proves a trap by some of its keys. The others need only be linked there, and a URL that was
  // taken over from the preview is not.
  const families = base.families().filter(({ template }) => reaches(entry, template));
  const isLinked = (key: string): boolean =>
    families.some(
      ({ keys, nodes }) => keys.includes(key) || nodes.some(({ parent, terms }) => parent && terms.has(`/${key}`)),
    );
  return { ...entry, keys: distinct([...entry.keys, ...likely.filter(isLinked)]) };
}

/** The base's pages on a route that have links of their own. An empty category offers no filters. */
const listsOn = (base: Site, route: string): Page[] =>
  base
    .families()
    .flatMap((family) =>
      !family.keys.length && withoutLocale(family.template) === withoutLocale(route) ? family.pages(1) : [],
    )
    .filter((page) => listedBy(base, page).length > 0);

const linksAnyOf = (keys: readonly string[], { links }: Page, marked: ReadonlySet<UrlNode>): boolean =>
  links.some(
    (link) =>
      link.crawlable && !marked.has(link) && keys.some((key) => link.terms.has(`?${key}`) || link.terms.has(`/${key}`)),
  );

/** `isCutShort` says that the visit ended before all its tests did. */
export function evidenceFor(
  { finding, candidate }: Suspect,
  base: Site,
  found: readonly TrapCandidate[],
  isCutShort: boolean,
): BaseEvidence {
  const parts = found.flatMap((each) => each.parts ?? [each]);
  const marked = parts.filter(({ harmless }) => harmless).flatMap(keysOfTrap);
  const unmarked = finding.shapeKeys.filter((key) => !marked.includes(key));
  const detectors = detectorsOf(candidate);
  const open = parts.filter(({ harmless }) => !harmless);
  const entries = open.map((part) => entryFor(base, part, detectors.includes(part.detector ?? "") ? unmarked : []));
  // Several pages at the top are named as one route, `/{slug}`, though each may have code of its own.
  const pages = distinct(routesOf(candidate)).filter((route) => !/[{*]/.test(withoutLocale(route)));
  // The finding's united name leaves out a subcategory, so each page is asked about by its own route. The base may
  // have taken that subcategory for one more filter, and then has it among a trap's URLs.
  const extents = open.map(({ members }, at) => {
    const entry = entries[at] as Entry;
    return { ...entry, templates: distinct([...entry.templates, ...members.map(({ template }) => template)]) };
  });
  const hasTrap = (template: string): boolean =>
    extents.some((extent) => answersFor(extent, { ...finding, sections: [{ template, share: 1 }] }));
  // Links like those that were proven on a sibling speak for a page whose own test did not finish.
  const markedUrls = new Set(parts.flatMap(({ harmless, members }) => (harmless ? members : [])));
  const isUntested = (page: Page): boolean => isCutShort && linksAnyOf(finding.shapeKeys, page, markedUrls);
  const lacking = pages.filter((route) => {
    const lists = listsOn(base, route);
    return lists.length > 0 && !hasTrap(route) && !lists.some(isUntested);
  });
  const own = entries.filter((entry) => answersFor(entry, finding));
  return { id: finding.id, entries: own, lacking: lacking.map((template) => ({ template, share: 1 / pages.length })) };
}
