import type { TrapType } from "../detect/evidence/trap-kind.js";
import type { Finding } from "../findings/finding.js";
import { distinct } from "../lib/lists.js";
import { templatesOverlap } from "../url/template-overlap.js";

/** An accepted trap, as the baseline records it: its shape, and nothing that was sampled. */
export interface Entry {
  id: string;
  type: TrapType;
  /** What makes it grow, such as `facets`. Entries of release 1.0 have none. */
  mechanism?: string;
  templates: string[];
  keys: string[];
  endless: boolean;
  note?: string;
}

/** A maze that is known, and so never entered again. */
export interface DecoyEntry {
  /** A robots.txt-style pattern. */
  entrance: string;
  note?: string;
}

export interface Baseline {
  version: 1;
  traps: Entry[];
  decoys: DecoyEntry[];
}

/** What the baseline records of a finding. */
export function entryOf(finding: Finding): Entry {
  return {
    id: finding.id,
    type: finding.type,
    mechanism: finding.cause,
    templates: [...new Set(finding.sections.map(({ template }) => template))].sort(),
    keys: finding.recordedKeys,
    endless: finding.basis === "endless",
  };
}

/** What identifies a trap. Ids are labels for people, and play no part. */
export interface Shape extends Pick<Entry, "type" | "mechanism" | "templates" | "keys"> {
  /** Those of `keys` that are the route's and not its data's. By default all. */
  routeKeys?: string[];
}

/** Whether an entry describes a trap, in whole or in part. */
export function sameTrap(entry: Entry, { type, mechanism, templates, keys, routeKeys = keys }: Shape): boolean {
  if (!templates.some((template) => reaches(entry, template))) return false;
  // Release 1.0 named no mechanism, and typed and split some traps otherwise.
  const isOld = !entry.mechanism || !mechanism;
  if (isOld && !entry.keys.length && !routeKeys.length)
    return entry.type === type || [entry.type, type].includes("GENERIC_PARAM_EXPLOSION");
  if ((!entry.keys.length || !routeKeys.length) && !isOld && entry.mechanism === mechanism) return true;
  // One key on one route is one cause, though other data may make it look like another kind of trap.
  return keys.some((key) => entry.keys.includes(key));
}

export const answersFor = (entry: Entry, finding: Finding): boolean =>
  sameTrap(entry, {
    ...entryOf(finding),
    keys: distinct([...finding.shapeKeys, ...(entry.type === finding.type ? finding.recordedKeys : [])]),
    routeKeys: finding.judgedKeys,
  });

/** What lies beneath a name from the data is that route's too: subcategories, pages, and filters in the path. */
const flattened = (template: string): string => template.replace(/(?<=\/\{(slug|n|id)\})\/.*/, "");

export function reaches(entry: Entry, template: string): boolean {
  return entry.templates.some(
    (own) => templatesOverlap(own, template) || templatesOverlap(flattened(own), flattened(template)),
  );
}

/** Whether `wider` accepts all that `narrower` does. */
export function covers(wider: Entry, narrower: Entry): boolean {
  return (
    sameTrap(wider, narrower) &&
    (wider.endless || !narrower.endless) &&
    narrower.keys.every((key) => wider.keys.includes(key)) &&
    narrower.templates.every((template) => reaches(wider, template))
  );
}
