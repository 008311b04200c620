import { Client } from "./crawl/client.js";
import { Crawler } from "./crawl/crawler.js";
import { BUDGET_FOR_THE_UNSEEN } from "./crawl/frontier.js";
import { preflight } from "./crawl/preflight/run.js";
import type { ScanIo } from "./crawl/scan-io.js";
import { scheduleFor } from "./crawl/schedule.js";
import type { Detector } from "./detect/evidence/candidate.js";
import { DetectorContext } from "./detect/evidence/context.js";
import { type DetectorRun, runDetectors } from "./detect/run.js";
import { trapsAmong } from "./findings/scoring.js";
import { MAX_SPOT_CHECKS, spotChecksOf } from "./findings/spot-checks.js";
import { loadBaseline } from "./gate/baseline-file.js";
import { addressToExplain } from "./gate/explanation.js";
import { summarize } from "./gate/summarize.js";
import type { OnProgress } from "./lib/progress.js";
import type { ScanOptions } from "./options/scan-options.js";
import { errorOutcome, type Outcome, outcomeOf } from "./outcome.js";
import type { UrlNode } from "./site/url-node.js";

export interface ScanHooks {
  /** Ends the crawl early, with a partial report. */
  signal?: AbortSignal;
  onProgress?: OnProgress;
  /** A baseline that is missing is about to be written. */
  creatingBaseline?: boolean;
  /** In place of the network, the disk and the clock. */
  io?: ScanIo;
  /** In place of all the detectors, to test one alone. */
  detectors?: Record<string, Detector>;
  /** A URL or a path for the report to explain. */
  explain?: string | undefined;
}

const SPOT_CHECK_MARGIN = 4;

/** Runs the detectors, fetches the pages that they need and some more to explore, and so on until none are left. */
async function explore(crawler: Crawler, client: Client, options: ScanOptions, hooks: ScanHooks): Promise<DetectorRun> {
  const schedule = scheduleFor(options);
  const threshold = options.paramExplosionThreshold;
  let claimed: ReadonlySet<UrlNode> = new Set();
  let traps = 0;
  let spotChecks = MAX_SPOT_CHECKS;
  for (;;) {
    const { site, stopped } = crawler;
    const due = stopped || schedule.due(client.requests);
    const run = due ? runDetectors(new DetectorContext(site, threshold, stopped), hooks.detectors) : undefined;
    if (run?.token) {
      crawler.stripToken(run.token);
      continue;
    }
    if (run && stopped) return run;
    // A run that needs more pages stops before the later detectors. Keep their earlier claims, so that the crawler
    // does not enter known traps again.
    if (run) claimed = run.requested.length ? new Set([...claimed, ...run.claimed]) : run.claimed;
    if (run && !run.requested.length) traps = run.candidates.filter(({ size }) => size() >= threshold).length;

    const batch = schedule.batch(site, client.requests, run?.requested ?? [], claimed);
    if (run && !batch.length) {
      // A spot check that ran into the cap would make a whole scan look partial. Each may take a redirect or a retry.
      const cap = options.strategy === "sample" ? Math.min(options.maxPages, BUDGET_FOR_THE_UNSEEN) : options.maxPages;
      const room = Math.min(spotChecks, Math.floor((cap - client.requests) / SPOT_CHECK_MARGIN));
      const wanted = room > 0 ? spotChecksOf(site, trapsAmong(run.candidates, threshold), run.claimed) : [];
      batch.push(...wanted.slice(0, room).map((node) => ({ node })));
      spotChecks -= batch.length;
      if (!batch.length) return run;
    }
    await crawler.fetch(batch);
    const address = batch.at(-1)?.node.address ?? "";
    hooks.onProgress?.({
      kind: "crawling",
      requests: client.requests,
      urlsSeen: site.crawlable.length,
      traps,
      address,
    });
  }
}

/** Crawls a site and judges it. What stops it from doing so is in the report too. */
export async function scan(options: ScanOptions, hooks: ScanHooks = {}): Promise<Outcome> {
  const client = new Client(options, hooks);
  try {
    const file = await loadBaseline(options, hooks.creatingBaseline ?? false, (path) =>
      client.io.readFile("baseline", path),
    );
    const start = await preflight(client, options, hooks.onProgress);
    const explained = hooks.explain === undefined ? undefined : addressToExplain(hooks.explain, start.scope);
    const crawler = new Crawler(
      client,
      start,
      options,
      file.baseline.decoys.map(({ entrance }) => entrance),
    );
    const detectorRun = await explore(crawler, client, options, hooks);
    const facts = {
      origin: start.scope.origin,
      status: client.halt ?? ("ok" as const),
      requests: client.requests,
      capped: crawler.stopped && !client.halt,
      robots: start.robotsInfo,
      rules: start.robots,
      isHurried: () => client.halt !== undefined,
      offsite: crawler.reader.offsite,
      warnings: [...start.warnings, ...client.warnings],
      explain: explained,
    };
    return outcomeOf(await summarize(crawler.site, detectorRun, facts, options), file, options);
  } catch (error) {
    return errorOutcome(error, options, client.requests);
  } finally {
    await client.close();
  }
}
