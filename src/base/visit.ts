// Looks on a deployment of the base branch for the preview's traps. It is often production, so it is not crawled.

import { Coverage } from "../coverage/routes.js";
import { Client } from "../crawl/client.js";
import { Crawler } from "../crawl/crawler.js";
import { explore } from "../crawl/explore.js";
import { preflight } from "../crawl/preflight/run.js";
import type { ScanIo } from "../crawl/scan-io.js";
import type { DetectorRun } from "../detect/run.js";
import { compareWith } from "../gate/comparison.js";
import type { BaseVisit } from "../gate/scan-result.js";
import type { OnProgress } from "../lib/progress.js";
import { quote } from "../lib/quote.js";
import { ScanError } from "../lib/scan-error.js";
import type { ScanOptions } from "../options/scan-options.js";
import type { Site } from "../site/site.js";
import { evidenceFor, type Suspect } from "./evidence.js";
import { planFor } from "./plan.js";
import { waysInto } from "./ways.js";

/** With robots.txt and its redirects, this stays within 150. */
const MAX_REQUESTS = 140;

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
    const evidence = suspects.map((suspect) => evidenceFor(suspect, site, run.candidates, crawler.stopped));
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
