import { describe, expect, test } from "vitest";
import { fakeGitHub, HEAD, PULL_NUMBER } from "../../support/github.js";
import { action, shop } from "../../support/product.js";
import { listen } from "../../support/server.js";

const SLOW = { timeout: 60_000 };
const DEFAULT_BRANCH = "f".repeat(40);

const deployment = (url, state = "success") => ({
  deployment: { sha: HEAD },
  deployment_status: { state, environment: "Preview – shop", environment_url: url },
});
const dispatch = (url, state = "success") => ({
  action: `vercel.deployment.${state}`,
  client_payload: { url, environment: "preview", git: { sha: HEAD } },
});
const workflowRun = (conclusion) => ({ workflow_run: { conclusion, head_sha: HEAD } });

describe("an event with a finished deployment", SLOW, () => {
  test.each([
    ["deployment_status", (url) => ({ payload: deployment(url), inputs: { environment: "staging, preview*" } }), 1, 1],
    ["repository_dispatch", (url) => ({ payload: dispatch(url) }), 1, 1],
    ["workflow_run", (start_url) => ({ payload: workflowRun("success"), inputs: { start_url } }), 1, 1],
    ["status", (start_url) => ({ payload: { sha: HEAD, state: "success" }, inputs: { start_url } }), 1, 1],
    ["push", (start_url) => ({ sha: HEAD, inputs: { start_url } }), 1, 0],
    ["merge_group", (start_url) => ({ sha: HEAD, inputs: { start_url, pr_number: PULL_NUMBER } }), 0, 0],
    ["schedule", (start_url) => ({ sha: HEAD, inputs: { start_url } }), 0, 0],
    ["workflow_dispatch", (start_url) => ({ inputs: { start_url, pr_number: PULL_NUMBER } }), 1, 0],
  ])("%s posts what it should", async (event, describeRun, comments, statuses) => {
    const github = await fakeGitHub({ fork: event === "workflow_run" });
    const { inputs, ...run } = describeRun(await listen((_request, response) => response.writeHead(401).end()));
    const { report } = await action({ ...inputs }, { github, event, payload: {}, sha: DEFAULT_BRANCH, ...run });
    expect([report.error.code, github.comments.length]).toEqual(["AUTH_REQUIRED", comments]);
    expect(github.statuses).toMatchObject(Array(statuses).fill({ sha: HEAD, state: "error" }));
  });

  test("the commit status blocks exactly when the step fails, even on a commit that is no longer the head", async () => {
    const github = await fakeGitHub();
    github.head = "2".repeat(40);
    const run = { github, event: "repository_dispatch", payload: dispatch(await shop({ filters: true })) };
    await action({ name: "shop" }, run);
    await action({ fail_on: "never" }, run);
    expect(github.comments).toEqual([]);
    expect(github.statuses).toMatchObject([
      {
        context: "crawl-trap-gate / shop",
        state: "failure",
        target_url: `${github.origin}/octo/store/actions/runs/42`,
      },
      { context: "crawl-trap-gate", state: "success" },
    ]);
  });

  test("a deployment with no URL is an error, not a pass", async () => {
    const run = await action({}, { github: await fakeGitHub(), event: "deployment_status", payload: deployment("") });
    expect([run.code, run.report.error.message]).toEqual([1, expect.stringContaining("start_url")]);
  });
});

describe("an event with none", SLOW, () => {
  test.each([
    ["deployment_status", deployment("", "in_progress"), {}],
    ["deployment_status", deployment(""), { environment: "Preview" }],
    ["repository_dispatch", dispatch("", "error"), {}],
    ["repository_dispatch", dispatch("", "ignored"), { environment: "staging" }],
    ["workflow_run", workflowRun("failure"), {}],
    ["status", { sha: HEAD, state: "error", context: "ci/unit", description: "Cancelled" }, {}],
    ["status", { sha: HEAD, state: "success", context: "ci/unit" }, { environment: "netlify/*" }],
  ])("%s is skipped in silence (%#)", async (event, payload, inputs) => {
    const github = await fakeGitHub();
    const run = await action(inputs, { github, event, payload });
    expect([run.code, run.outputs, run.summary, github.calls]).toEqual([0, { verdict: "skipped" }, "", []]);
  });
});

describe("an event for a build that the host left out", SLOW, () => {
  const cancelled = {
    sha: HEAD,
    state: "success",
    context: "netlify/shop/deploy-preview",
    description: "Deploy Preview canceled.",
  };

  test.each([
    ["repository_dispatch", dispatch("", "ignored")],
    ["repository_dispatch", dispatch("", "skipped")],
    ["repository_dispatch", dispatch("", "canceled")],
    ["workflow_run", workflowRun("skipped")],
    ["status", cancelled],
  ])("%s is skipped, with a passing status (%#)", async (event, payload) => {
    const github = await fakeGitHub();
    const run = await action({ start_url: await listen(() => expect.unreachable()) }, { github, event, payload });
    expect([run.code, run.outputs, github.comments]).toEqual([0, { verdict: "skipped" }, []]);
    expect(github.statuses).toMatchObject([{ sha: HEAD, context: "crawl-trap-gate", state: "success" }]);
  });

  test("never replaces this site's verdict, and is not held back by another site's", async () => {
    const github = await fakeGitHub();
    github.statuses.push({ context: "crawl-trap-gate / shop", state: "failure" });
    for (const name of ["shop", "blog"]) await action({ name }, { github, event: "status", payload: cancelled });
    expect(github.statuses.slice(1)).toMatchObject([{ context: "crawl-trap-gate / blog", state: "success" }]);
  });
});
