// Sums up a crawl: its findings, and every reason to doubt that it saw enough.
import type { ScanOptions } from "../options/scan-options.js";
import { Refusal } from "../refusal.js";
import { distinct } from "../site/lists.js";
import type { Place } from "../site/place.js";
import { quote } from "../site/quote.js";
import type { Site } from "../site/site.js";
import type { Examination } from "../traps/examination.js";
import type { Finding } from "../traps/finding.js";
import { score } from "../traps/scoring.js";
import { skippedLinks } from "./skipped.js";
import type { Survey } from "./survey.js";

const FAILING_SHARE = 0.2;
const MIN_FAILING_PAGES = 3;
const MAX_NAMED = 5;
/** A start page and its legal notices. */
const FEW_URLS = 6;

/** How a crawl went, apart from what it saw. */
export interface CrawlFacts extends Pick<Survey, "origin" | "status" | "requests" | "robots" | "warnings"> {
  /** `max_pages` ended it while requests were still wanted. */
  capped: boolean;
  directives: readonly string[];
  offsite: ReadonlySet<string>;
}

function named(places: readonly Place[]): string {
  const signatures = distinct(places.map((place) => place.family?.signature ?? place.address));
  const more = signatures.length > MAX_NAMED ? ` and ${signatures.length - MAX_NAMED} more` : "";
  return signatures.slice(0, MAX_NAMED).map(quote).join(", ") + more;
}

function failures(site: Site): { doubt: Refusal | undefined; warnings: string[] } {
  const failed = site.visited.filter(({ visit }) => visit && (visit.status === 0 || visit.status >= 500));
  const count = `${failed.length} of ${site.visited.length} pages ended in a server error or gave no answer: ${named(failed)}.`;
  if (failed.length < MIN_FAILING_PAGES || failed.length <= FAILING_SHARE * site.visited.length) {
    return { doubt: undefined, warnings: failed.length ? [`${count} Their links were not checked.`] : [] };
  }
  const remedy = "Check the preview's logs. If it is only slow, raise request_timeout_seconds or lower concurrency.";
  return { doubt: new Refusal("SITE_FAILING", `${count} ${remedy}`), warnings: [] };
}

function coverage(
  site: Site,
  { owned, wants }: Examination,
  capped: boolean,
  options: ScanOptions,
): { hitCap: boolean; warnings: string[] } {
  site.families();
  const left = site.crawlable.filter(
    (place) => !place.visit && !place.bar && (options.strategy !== "sample" || !owned.has(place)),
  );
  const unexamined = (place: Place): boolean => options.strategy !== "sample" || place.family?.visited.length === 0;
  const tooDeep = left.filter((place) => place.depth > options.maxDepth && unexamined(place));
  const within = left.filter((place) => place.depth <= options.maxDepth);
  const unsampled = within.filter(unexamined);
  const warnings: string[] = [];
  if (capped) {
    const open = [...wants.map(({ place }) => place), ...(unsampled.length ? unsampled : within)];
    warnings.push(
      `max_pages (${options.maxPages}) ended the crawl, and left unexamined: ${named(open)}. Raise max_pages.`,
    );
  }
  if (!options.render && !capped && site.crawlable.length < FEW_URLS)
    warnings.push(
      `The scan found only ${site.crawlable.length} URLs. If scripts draw the site's links, set render to true.`,
    );
  if (tooDeep.length)
    warnings.push(
      `max_depth (${options.maxDepth}) left unexamined: ${named(tooDeep)}. Raise max_depth to go on there.`,
    );
  return { hitCap: capped || tooDeep.length > 0, warnings };
}

function mazes(
  findings: readonly Finding[],
  site: Site,
  { onDecoy }: ScanOptions,
): Pick<Survey, "decoys" | "refusal" | "warnings"> {
  const found = findings.filter(({ entrance }) => entrance !== undefined);
  const decoys = found.map(({ example }) => ({
    address: example,
    reason: "generated pages that lead on to ever more",
  }));
  const [entered] = found.filter(({ example }) => !site.policy.knownMazeOf(example));
  if (!entered || onDecoy === "ignore") return { decoys, refusal: undefined, warnings: [] };
  const sentence = `${quote(entered.example)} is a generated decoy page.`;
  if (onDecoy === "warn") return { decoys, refusal: undefined, warnings: [sentence] };
  const remedy = "Remove the link to it, add it to exclude, or set on_decoy to warn.";
  return { decoys, refusal: new Refusal("DECOY_CONTENT", `${sentence} ${remedy}`), warnings: [] };
}

export function surveyOf(site: Site, examination: Examination, facts: CrawlFacts, options: ScanOptions): Survey {
  const { origin, status, requests, robots, capped } = facts;
  const scored = score(site, examination.claims, options.paramExplosionThreshold, facts.directives);
  const skipped = skippedLinks(site, examination.owned, origin, facts.offsite);
  const [failing, covered, decoyed] = [
    failures(site),
    coverage(site, examination, capped, options),
    mazes(scored.findings, site, options),
  ];
  return {
    ...scored,
    ...skipped,
    origin,
    start: site.start.address,
    status,
    requests,
    robots,
    hitCap: covered.hitCap,
    capTooLow: capped && options.maxPages < options.paramExplosionThreshold,
    doubt: failing.doubt,
    refusal: decoyed.refusal,
    decoys: [...decoyed.decoys, ...skipped.decoys],
    warnings: [...facts.warnings, ...covered.warnings, ...failing.warnings, ...decoyed.warnings],
  };
}
