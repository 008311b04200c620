// Looks on a deployment of the base branch for the preview's traps. It is often production, so it is not crawled.

import { Coverage } from "../coverage/routes.js";
import { Client } from "../crawl/client.js";
import { Crawler } from "../crawl/crawler.js";
import { explore, type Plan } from "../crawl/explore.js";
import { sample } from "../crawl/frontier.js";
import { preflight } from "../crawl/preflight/run.js";
import type { ScanIo } from "../crawl/scan-io.js";
import { DetectorContext } from "../detect/evidence/context.js";
import { listedBy } from "../detect/evidence/items.js";
import { DETECTORS, type DetectorRun, runDetectors } from "../detect/run.js";
import { compareWith } from "../gate/comparison.js";
import type { BaseVisit } from "../gate/scan-result.js";
import { distinct } from "../lib/lists.js";
import type { OnProgress } from "../lib/progress.js";
import { quote } from "../lib/quote.js";
import { ScanError } from "../lib/scan-error.js";
import type { ScanOptions } from "../options/scan-options.js";
import type { Family } from "../site/families.js";
import type { Site } from "../site/site.js";
import type { UrlNode } from "../site/url-node.js";
import { withoutLocale } from "../url/locale.js";
import { topOf } from "../url/templates.js";
import { detectorsOf, evidenceFor, type Suspect, sortsOf } from "./evidence.js";
import { Guide, waysInto } from "./ways.js";

/** With robots.txt and its redirects, this stays within 150. */
const MAX_REQUESTS = 140;
/** Where the preview's kinds of link lead nowhere on the base, it is explored up to this many requests. */
const MAX_EXPLORATION = 60;
/** The trap need only be there. Its size is the preview's to tell. */
const MIN_TRAP_URLS = 10;
const BATCH = 10;
/** The other detectors read a site only once its session id is known. */
const ALWAYS_RUN = "session-ids";

/** Nothing that is the preview's own goes to the base: not its headers, its cookies or its rules. */
function baseOptions(options: ScanOptions, { url, headers }: NonNullable<ScanOptions["base"]>): ScanOptions {
  return {
    ...options,
    startUrl: url,
    headers,
    robotsFile: undefined,
    keepCookies: [],
    sourceRoot: undefined,
    waitSeconds: 0,
    maxPages: Math.min(options.maxPages, MAX_REQUESTS),
    strategy: "sample",
  };
}

/** Spares the base its tests where the preview has no suspect. A section that only the base has may have been renamed. */
function sectionTest(preview: Site, suspects: readonly Suspect[]): (family: Family) => boolean {
  const sectionOf = ({ template }: Family | UrlNode): string => topOf(withoutLocale(template));
  // A session id rides on links everywhere, and its detector looks at every family.
  const involved = suspects.flatMap(({ candidate: { carriers, members }, ways }) =>
    carriers ? [] : [...members, ...ways.flatMap((way) => way.slice(-2).map(({ node }) => node))],
  );
  const clean = new Set(preview.families().flatMap((family) => (family.section ? sectionOf(family) : [])));
  for (const node of involved) clean.delete(sectionOf(node));
  return (family) => !clean.has(sectionOf(family));
}

function planFor(
  preview: Site,
  suspects: readonly Suspect[],
  client: Client,
  options: ScanOptions,
  onProgress?: OnProgress,
): Plan<DetectorRun> {
  const wanted = new Set([ALWAYS_RUN, ...suspects.flatMap(({ candidate }) => detectorsOf(candidate))]);
  const detectors = Object.fromEntries(Object.entries(DETECTORS).filter(([name]) => wanted.has(name)));
  const threshold = Math.min(options.paramExplosionThreshold, MIN_TRAP_URLS);
  const brief = {
    covers: sectionTest(preview, suspects),
    sorts: new Set(suspects.flatMap(({ candidate }) => sortsOf(candidate))),
  };
  return {
    schedule: {
      due: () => true,
      // All tests and all ways advance together, so that one costly proof cannot leave the others without requests.
      batch(site, _requests, requested, claimed) {
        if (!requested.length) return [];
        const guide = new Guide(preview, site, claimed);
        const looks = distinct(
          suspects.flatMap(({ ways }) => distinct(ways.flatMap((way) => guide.approach(way))).slice(0, 1)),
        );
        return [
          ...requested,
          ...looks.filter((node) => requested.every((each) => each.node !== node)).map((node) => ({ node })),
        ];
      },
    },
    examine: (site, final) => runDetectors(new DetectorContext(site, threshold, final, brief), detectors),
    lastLooks(site, { candidates, claimed }) {
      const guide = new Guide(preview, site, claimed);
      const open = suspects.filter((suspect) => {
        const evidence = evidenceFor(suspect, site, candidates, (route) => isRead(site, route));
        return compareWith(suspect.finding, [], evidence).change !== "known";
      });
      const ways = suspects.flatMap((suspect) =>
        suspect.ways.filter((way) => open.includes(suspect) || !guide.hasReached(way)),
      );
      const guided = distinct(ways.flatMap((way) => guide.next(way))).slice(0, BATCH);
      return guided.length || !open.length || client.requests >= MAX_EXPLORATION
        ? guided
        : sample.next(site, BATCH / 2, { claimed, requests: 0, thorough: false });
    },
    onFetched: () => onProgress?.({ kind: "base", requests: client.requests }),
  };
}

/** Whether the base showed a page with links of its own on a route. An empty category offers no filters. */
function isRead(site: Site, route: string): boolean {
  const pages = site
    .families()
    .flatMap((family) =>
      !family.keys.length && withoutLocale(family.template) === withoutLocale(route) ? family.pages(1) : [],
    );
  return pages.some((page) => listedBy(site, page).length > 0);
}

function gapsOn(site: Site, { claimed }: DetectorRun, isCutShort: boolean): string[] {
  const coverage = new Coverage(site, claimed);
  const [gap] = [...coverage.families.values()].filter(({ state, isBroken }) => state === "locked" || isBroken);
  if (gap)
    return [
      `On the base, ${quote(gap.family.signature)} ${gap.what}, so a trap there counts as new. Check base_url and base_headers.`,
    ];
  return isCutShort
    ? ["The base was not read far enough to look for every trap, and the rest count as new. Accept some in a baseline."]
    : [];
}

/** A base that cannot be read excuses nothing, and is no error. */
export async function visitBase(
  preview: Site,
  traps: readonly Omit<Suspect, "ways">[],
  scanOptions: ScanOptions,
  hooks: { signal?: AbortSignal; onProgress?: OnProgress; io?: ScanIo },
): Promise<BaseVisit> {
  if (!scanOptions.base) return { evidence: [], warnings: [] };
  const options = baseOptions(scanOptions, scanOptions.base);
  const suspects = traps.map((trap) => ({ ...trap, ways: waysInto(trap.candidate) }));
  const client = new Client(options, hooks);
  try {
    const start = await preflight(client, options);
    const isOpen = (address: string): boolean => start.robots.allows(address);
    if (!suspects.length) return { evidence: [], isOpen, warnings: [] };
    const crawler = new Crawler(client, start, options, []);
    const run = await explore(crawler, client, planFor(preview, suspects, client, options, hooks.onProgress));
    const { site } = crawler;
    const evidence = suspects.map((suspect) =>
      evidenceFor(suspect, site, run.candidates, (route) => isRead(site, route)),
    );
    const isAllKnown = suspects.every(({ finding }, at) => compareWith(finding, [], evidence[at]).change === "known");
    return { evidence, isOpen, warnings: isAllKnown ? [] : gapsOn(site, run, crawler.stopped) };
  } catch (error) {
    if (!(error instanceof ScanError)) throw error;
    // The error's own remedy names the preview's options.
    const [cause] = error.message.split(/(?<=\.) /);
    return {
      evidence: [],
      warnings: [`The base could not be read, so it excuses nothing. ${cause} Check base_url and base_headers.`],
    };
  } finally {
    await client.close();
  }
}
