import * as core from "@actions/core";
import { context } from "@actions/github";
import { interruption } from "../io/interruption.js";
import { redactedProgress } from "../lib/redaction.js";
import { readTable, type Source } from "../options/option.js";
import { parseScanOptions } from "../options/parse.js";
import type { ScanOptions } from "../options/scan-options.js";
import { secretsOf } from "../options/secrets.js";
import { ACTION_OPTIONS, SCAN_OPTIONS } from "../options/table.js";
import { errorOutcome, type Outcome } from "../outcome.js";
import { renderMarkdown } from "../report/markdown/render.js";
import type { Report } from "../report/report.js";
import { scan } from "../scan.js";
import { logOutcome, note, progressLog } from "./log.js";
import { writeOutputs } from "./outputs.js";
import { type Deployment, deploymentOf, type Payload, reasonToSkip } from "./preview/event.js";
import { type ActionInputs, publish, type Result } from "./publication.js";

export async function run(): Promise<void> {
  const deployment = deploymentOf(context.eventName, context.payload as Payload, context.sha);
  const source: Source = {
    text: (name) => core.getInput(name) || (name === "start_url" && deployment.url) || "",
    label: (name) => name,
  };
  for (const secret of secretsOf(source)) core.setSecret(secret);

  let inputs: ActionInputs;
  try {
    inputs = readTable({ ...ACTION_OPTIONS, name: SCAN_OPTIONS.name }, source);
  } catch (error) {
    // Without these we cannot tell what to post, or under which name.
    await conclude(errorOutcome(error), deployment, true);
    return;
  }

  const reason = reasonToSkip(deployment, inputs.environment);
  if (reason) {
    core.setOutput("verdict", "skipped");
    return note(`Skipped: ${reason}.`);
  }

  const cancellation = interruption();
  const outcome = await check(source, cancellation);
  const result = await conclude(outcome, deployment, failsStep(outcome.report, inputs.fail_on));
  // A cancelled job has seconds left, and has usually made way for a newer run that will post.
  if (!cancellation.aborted) await publish(inputs, deployment, result);
}

async function check(source: Source, signal: AbortSignal): Promise<Outcome> {
  let options: ScanOptions | undefined;
  core.startGroup("Crawl the site");
  try {
    options = parseScanOptions(source);
    return await scan(options, { signal, onProgress: redactedProgress(progressLog(), options.secrets) });
  } catch (error) {
    return errorOutcome(error, options);
  } finally {
    core.endGroup();
  }
}

function failsStep({ gate, error }: Report, failOn: ActionInputs["fail_on"]): boolean {
  if (error?.code === "INVALID_INPUT") return true;
  if (failOn === "never") return false;
  return failOn === "budget" ? gate.verdict === "fail" : gate.verdict !== "pass";
}

/** All that stays within the job: outputs, files, summary, log and the step's result. */
async function conclude(bare: Outcome, { commit }: Deployment, fails: boolean): Promise<Result> {
  const { GITHUB_REPOSITORY: repository, GITHUB_RUN_ID: runId } = process.env;
  const runUrl = runId && `${context.serverUrl}/${repository}/actions/runs/${runId}`;
  const outcome = { ...bare, setting: { ...bare.setting, commit, runUrl } };
  const markdown = renderMarkdown(outcome.report, outcome.setting);
  await writeOutputs(outcome, markdown);
  logOutcome(outcome, fails);
  return { outcome, markdown, failsStep: fails };
}
