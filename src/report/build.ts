import schema from "../../references/output.schema.json" with { type: "json" };
import type { BaselineFile } from "../gate/baseline-file.js";
import { acceptAll, type Review } from "../gate/revision.js";
import type { Survey } from "../gate/survey.js";
import { type Judgement, judge } from "../gate/verdict.js";
import type { ScanOptions } from "../options/scan-options.js";
import { SCAN_OPTIONS } from "../options/table.js";
import { Refusal } from "../refusal.js";
import { schemaCheck } from "../schema.js";
import { redacted } from "./redaction.js";
import type { Report, Setting } from "./report.js";
import { reportedTrap } from "./reported-trap.js";

export interface Outcome {
  report: Report;
  setting: Setting;
  /** What a command needs to revise the baseline. Absent after an error or a partial crawl. */
  revisable?: { survey: Survey; review: Review };
}

const faultIn = schemaCheck(schema);

export function outcomeOf(crawled: Survey, file: BaselineFile, options: ScanOptions): Outcome {
  // Masked before they are compared, so that the baseline holds no secret and still matches.
  const survey = { ...crawled, findings: redacted(crawled.findings, options.secrets) };
  const judgement = judge(survey, file.baseline, options);
  const { refusal, coverage } = judgement;
  const observed = { ...blankReport(options), ...observations(survey) };
  const report = redacted(
    refusal ? { ...observed, ...failure(refusal) } : { ...observed, ...conclusions(survey, judgement, options) },
    options.secrets,
  );

  const fault = faultIn(report);
  if (fault) return refusedOutcome(`the report's ${fault.instancePath} ${fault.message}`, options, survey.requests);

  const place = { path: file.path, exists: file.exists };
  if (coverage === "partial") return { report, setting: { baseline: place } };
  const review = { baseline: file.baseline, findings: survey.findings, coverage };
  return { report, setting: { baseline: { ...place, proposed: acceptAll(review) } }, revisable: { survey, review } };
}

/** The outcome of a scan that could not judge the site. `options` is absent where they were the trouble. */
export function refusedOutcome(error: unknown, options?: ScanOptions, requests = 0): Outcome {
  const report = { ...blankReport(options), pages_crawled: requests, ...failure(asRefusal(error)) };
  return { report: redacted(report, options?.secrets ?? []), setting: {} };
}

function asRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const [cause = ""] = (error instanceof Error ? error.message : String(error)).replaceAll("`", "'").split("\n");
  return new Refusal(
    "INTERNAL_ERROR",
    `crawl-trap-gate met a fault of its own: \`${cause}\`. Please report it, with the options that you used.`,
  );
}

function failure({ code, message }: Refusal): Pick<Report, "status" | "error"> {
  return { status: "error", error: { code, message } };
}

function blankReport(options: ScanOptions | undefined): Report {
  return {
    schema_version: 1,
    status: "ok",
    start_url: options?.startUrl ?? "",
    ...(options?.name ? { name: options.name } : {}),
    pages_crawled: 0,
    hit_cap: false,
    trap_count: 0,
    waste_score: 0,
    new_trap_count: 0,
    new_waste_score: 0,
    content_urls_seen: 0,
    traps: [],
    fix: { robots: [] },
    contained: [],
    decoys: [],
    skipped_links: {},
    robots: { source: "none", disallowed: [], crawl_delay: null },
    gate: {
      verdict: "inconclusive",
      budget_scope: options?.budgetScope ?? "new",
      judged_waste: 0,
      waste_budget: options?.wasteBudget ?? Number(SCAN_OPTIONS.waste_budget.fallback),
      resolved: [],
    },
    warnings: [],
  };
}

/** What the crawl saw, which holds even where the site cannot be judged. */
function observations(survey: Survey): Partial<Report> {
  const { origin, robots } = survey;
  return {
    status: survey.status,
    start_url: origin + survey.start,
    pages_crawled: survey.requests,
    hit_cap: survey.hitCap,
    content_urls_seen: survey.contentUrls,
    contained: survey.contained.map(({ signature, by, urlsSeen, example }) => ({
      signature,
      by,
      urls_seen: urlsSeen,
      example_url: origin + example,
    })),
    decoys: survey.decoys.map(({ address, reason }) => ({ url: origin + address, reason })),
    skipped_links: survey.skippedLinks,
    robots: { source: robots.source, disallowed: robots.disallowed, crawl_delay: robots.crawlDelay },
    warnings: survey.warnings,
  };
}

function conclusions(survey: Survey, judgement: Judgement, options: ScanOptions): Partial<Report> {
  const traps = judgement.comparisons.map((comparison) => reportedTrap(comparison, survey.origin));
  return {
    trap_count: traps.length,
    waste_score: judgement.totalWaste,
    new_trap_count: traps.filter(({ severity, change }) => severity === "error" && change !== "known").length,
    new_waste_score: judgement.newWaste,
    traps,
    fix: { robots: survey.rules },
    gate: {
      verdict: judgement.verdict,
      budget_scope: options.budgetScope,
      judged_waste: judgement.judgedWaste,
      waste_budget: options.wasteBudget,
      resolved: judgement.resolved,
    },
    warnings: survey.doubt ? [...survey.warnings, survey.doubt.message] : survey.warnings,
  };
}
