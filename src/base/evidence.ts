// What the traps that were found on the base say of one on the preview.

import { routesOf, type TrapCandidate } from "../detect/evidence/candidate.js";
import type { Finding } from "../findings/finding.js";
import { answersFor, type Entry, reaches } from "../gate/baseline-entry.js";
import type { BaseEvidence } from "../gate/comparison.js";
import { distinct } from "../lib/lists.js";
import type { Site } from "../site/site.js";
import { withoutLocale } from "../url/locale.js";
import { templatesOverlap } from "../url/template-overlap.js";
import type { Way } from "./ways.js";

/** A trap on the preview that the baseline does not accept. */
export interface Suspect {
  finding: Finding;
  candidate: TrapCandidate;
  ways: Way[];
}

/** The base's trap, as a baseline would accept it. Any size will do, since the base has other data. */
function entryFor(base: Site, candidate: TrapCandidate, finding: Finding): Entry {
  const { kind, keys, filters = [], companions = [] } = candidate;
  const templates = distinct(routesOf(candidate));
  // A short visit proves the trap by some of its keys. The others need only be linked there.
  const families = base.families().filter((family) => templates.some((own) => templatesOverlap(own, family.template)));
  const isLinked = (key: string): boolean => families.some((family) => family.keys.includes(key));
  const linked =
    kind.type === finding.type && keys.some((key) => finding.shapeKeys.includes(key))
      ? finding.shapeKeys.filter(isLinked)
      : [];
  return {
    id: `${kind.cause}:${templates[0]}`,
    type: kind.type,
    mechanism: kind.cause,
    templates,
    keys: distinct([...keys, ...filters, ...companions, ...linked]),
    endless: candidate.size() === Number.POSITIVE_INFINITY,
  };
}

/** `wasRead` tells the routes of which the base showed a real page. */
export function evidenceFor(
  { finding, candidate }: Suspect,
  base: Site,
  found: readonly TrapCandidate[],
  wasRead: (route: string) => boolean,
): BaseEvidence {
  const entries = found
    .flatMap((each) => each.parts ?? [each])
    .flatMap((each) => (each.harmless ? [] : [entryFor(base, each, finding)]));
  // Several pages at the top are named as one route, `/{slug}`, though each may have code of its own.
  const pages = distinct(routesOf(candidate)).filter((route) => !/[{*]/.test(withoutLocale(route)));
  const own = entries.filter((entry) => answersFor(entry, finding));
  const lacking = pages.filter((route) => wasRead(route) && !own.some((entry) => reaches(entry, route)));
  return { id: finding.id, entries: own, lacking: lacking.map((template) => ({ template, share: 1 / pages.length })) };
}
