// One cause, one finding: joins the candidates that one link opens, or that one change would close.

import { clusters, distinct, sum } from "../lib/lists.js";
import type { Site } from "../site/site.js";
import type { UrlNode } from "../site/url-node.js";
import { withoutLocale } from "../url/locale.js";
import { routesOf, type TrapCandidate } from "./evidence/candidate.js";
import { PAGING, TRACKING } from "./evidence/trap-kind.js";

/** How many of a session id's URLs must be another candidate's, for one link to open both. */
const SAME_LINKS_SHARE = 0.9;

function tagsOf(candidate: TrapCandidate): string[] {
  const { kind, keys, filters = [], tags = [], harmless } = candidate;
  const routes = distinct(routesOf(candidate).map(withoutLocale));
  const ofKind = [...[...keys, ...filters].map((key) => `?${key}`), ...(keys.length ? [] : routes), ...tags];
  return [
    ...ofKind.map((tag) => `${kind.cause} ${Boolean(harmless)} ${tag}`),
    // One key on one route is one cause, whatever its URLs were found to show.
    ...(harmless ? [] : keys.flatMap((key) => routes.map((route) => `${route}?${key}`))),
    // So is a word in the path, which takes a route of its own in each place where it stands.
    ...(harmless ? [] : filters.map((word) => `/${word}`)),
  ];
}

/** Whether a session id stands only on the links that open `other`. */
function ridesOn({ carriers }: TrapCandidate, other: TrapCandidate): boolean {
  const members = new Set(carriers && other.members);
  return (
    carriers !== undefined && carriers.filter((node) => members.has(node)).length >= SAME_LINKS_SHARE * carriers.length
  );
}

/** The finding takes its type from the mechanism that makes it grow, and else from the most specific detector. */
function merged(candidates: readonly TrapCandidate[]): TrapCandidate {
  const [first] = candidates as [TrapCandidate];
  if (candidates.length === 1) return first;
  const main = candidates.find(({ size }) => size() === Number.POSITIVE_INFINITY) ?? first;
  const all = <Item>(listOf: (candidate: TrapCandidate) => Item[] | undefined): Item[] =>
    distinct([main, ...candidates].flatMap((candidate) => listOf(candidate) ?? []));
  return {
    ...main,
    members: all(({ members }) => members),
    keys: all(({ keys }) => keys),
    filters: all(({ filters }) => filters),
    parts: candidates,
    companions: all(({ companions }) => companions),
    templates: main.carriers ? routesOf(main) : candidates.flatMap(routesOf),
    size: () => sum(candidates.map(({ size }) => size())),
    ruleSets() {
      // Past the end of a short list, a pager's key looks like one that changes nothing. Longer lists need it.
      const pagers = all(({ kind, keys }) => (kind === PAGING ? keys : []));
      const each = candidates.map(({ keys, ruleSets }) => (keys.some((key) => pagers.includes(key)) ? [] : ruleSets()));
      const rounds = Math.max(...each.map((ruleSets) => ruleSets.length));
      return Array.from({ length: rounds }, (_, round) =>
        each.flatMap((ruleSets) => ruleSets[round] ?? ruleSets.at(-1) ?? []),
      );
    },
  };
}

/** The candidates whose pages link into one. `undefined` stands for the pages outside all of them. */
interface Sources {
  all: Set<TrapCandidate | undefined>;
  /** Those that do so from within the same section. */
  near: Set<TrapCandidate | undefined>;
}

function sourcesOf(site: Site, candidates: readonly TrapCandidate[]): Map<TrapCandidate | undefined, Sources> {
  const holders = new Map(
    candidates.flatMap((candidate) => candidate.members.map((node) => [node, candidate] as const)),
  );
  const sources = new Map<TrapCandidate | undefined, Sources>(
    candidates.map((candidate) => [candidate, { all: new Set(), near: new Set() }]),
  );
  const sectionOf = ({ family, template }: UrlNode): string => family?.section || template;
  for (const { node, links } of site.results) {
    const holder = holders.get(node);
    for (const link of node.linked ? links : []) {
      const into = holders.get(link) === holder ? undefined : sources.get(holders.get(link));
      into?.all.add(holder);
      if (into && sectionOf(link) === sectionOf(node)) into.near.add(holder);
    }
  }
  return sources;
}

export function byCause(site: Site, candidates: readonly TrapCandidate[]): TrapCandidate[] {
  if (candidates.length < 2) return [...candidates];
  const sources = sourcesOf(site, candidates);
  const linksInto = (from: TrapCandidate, to: TrapCandidate): boolean => Boolean(sources.get(to)?.all.has(from));
  const isOneCause = (a: TrapCandidate, b: TrapCandidate): boolean =>
    a === b ||
    ridesOn(a, b) ||
    (a.kind === b.kind &&
      a.harmless === b.harmless &&
      linksInto(a, b) &&
      (linksInto(b, a) || Boolean(sources.get(b)?.near.has(a)))) ||
    // Closing `b` closes `a`, where nothing else leads there. A tagged page's links stand on the plain page too.
    (linksInto(b, a) && sources.get(a)?.all.size === 1 && !b.harmless && b.kind !== PAGING && b.kind !== TRACKING);
  const partnersOf = (candidate: TrapCandidate): string[] =>
    candidates.flatMap((other, at) => (isOneCause(candidate, other) ? [`#${at}`] : []));
  const groups = clusters(candidates, (candidate) => [...tagsOf(candidate), ...partnersOf(candidate)]);
  return groups.map((group) => merged(candidates.filter((candidate) => group.includes(candidate))));
}
