import { describe, expect, test } from "vitest";
import { pauseAfter } from "../../../src/action/preview/wait.js";
import { DENIED, fakeGitHub, HEAD } from "../../support/github.js";
import { action, shop } from "../../support/product.js";
import { listen } from "../../support/server.js";

const SLOW = { timeout: 60_000 };
const AT_ONCE = { deployment_timeout_seconds: 0 };

/** A scan of it ends at the first request, with `AUTH_REQUIRED`. */
const lockedSite = () => listen((_request, response) => response.writeHead(401).end());

const deployment = (id, environment, ...statuses) => ({ id, environment, statuses });
const success = (environment_url) => ({ state: "success", environment_url });
const netlify = (state, more, site = "shop") => ({ context: `netlify/${site}/deploy-preview`, state, ...more });
const many = (item) => Array.from({ length: 120 }, (_, n) => item(1000 + n));

/** A GitHub on which `change(github)` happens just before the second look, and that may `interfere` in the first. */
async function changing(change, interfere = (_call) => undefined) {
  let looks = 0;
  const github = await fakeGitHub({
    interfere: (call) => {
      if (call.route.endsWith("/deployments") && ++looks === 2) change(github);
      return looks < 2 ? interfere(call) : undefined;
    },
  });
  return github;
}

describe("a pull request with no start_url", SLOW, () => {
  test("waits for the head commit's build, pays nothing for what has not changed, and comments", async () => {
    const url = await shop({ filters: true });
    const github = await changing(({ statuses }) => statuses.push(netlify("success", { target_url: url })));
    github.statuses.push(netlify("pending"));
    github.deployments.push({ ...deployment(1, "Preview", success(await lockedSite())), sha: "2".repeat(40) });
    const run = await action({}, { github });
    expect([run.outputs.verdict, run.report.start_url, github.comments.length]).toEqual(["fail", `${url}/`, 1]);
    expect(github.calls.filter(({ route }) => route.endsWith("/check-runs"))).toMatchObject([
      { status: 200 },
      { status: 304 },
    ]);
  });

  test.each([
    [
      "deployments",
      (url) => [...many((id) => deployment(id, "Preview", { state: "error" })), deployment(1, "Preview", success(url))],
    ],
    [
      "statuses",
      (target_url) => [
        netlify("success", { target_url }),
        ...many((id) => ({ context: `ci/${id}`, state: "success" })),
      ],
    ],
    [
      "checkRuns",
      (details_url) => [
        ...many((id) => ({
          id,
          name: "AWS Amplify Console Web Preview",
          status: "queued",
          app: { slug: "github-actions" },
        })),
        { id: 1, name: "AWS Amplify Console Web Preview", conclusion: "success", details_url },
      ],
    ],
  ])("finds it on the second page of %s", async (kind, items) => {
    const [github, url] = [await fakeGitHub(), await lockedSite()];
    github[kind].push(...items(url));
    expect((await action(AT_ONCE, { github })).report.start_url).toBe(`${url}/`);
  });

  test("waits neither for its own job's deployment nor for its own status", async () => {
    const [github, url] = [await fakeGitHub(), await lockedSite()];
    const log_url = `${github.origin}/octo/store/actions/runs/42/job/7`;
    github.deployments.push(
      deployment(2, "ci", { state: "in_progress", log_url }),
      deployment(1, "Preview", success(url)),
    );
    github.statuses.push({ context: "crawl-trap-gate", state: "pending" });
    expect((await action(AT_ONCE, { github })).report.start_url).toBe(`${url}/`);
    expect((await action({ ...AT_ONCE, environment: "c*" }, { github })).stdout).toContain("Passed over");
  });

  test("keeps the secret in an announced URL, and one that a host repeats", async () => {
    const [github, url] = [await fakeGitHub(), await lockedSite()];
    github.deployments.push(deployment(1, "Preview", success(url.replace("//", "//robot:open-sesame@"))));
    github.statuses.push(netlify("failure", { description: "Bad key sesame-seeds\n::error::" }));
    for (const [environment, code] of [
      ["Preview", "AUTH_REQUIRED"],
      ["netlify/*", "UNREACHABLE"],
    ]) {
      const run = await action({ environment, headers: "X-Key: sesame-seeds" }, { github });
      expect(run.report.error.code).toBe(code);
      const log = run.stdout.replace(/^::add-mask::.*/gm, "");
      expect(JSON.stringify([log, run.report, run.summary, github.comments])).not.toContain("sesame");
    }
  });

  test.each([
    ["a failed build", [netlify("failure", { description: "Out of memory" })], {}, "UNREACHABLE", "Out of memory"],
    ["no build in time", [netlify("pending")], AT_ONCE, "UNREACHABLE", "deployment_timeout_seconds"],
    ["a mistaken environment", [netlify("pending")], { ...AT_ONCE, environment: "qa" }, "UNREACHABLE", "netlify/shop/"],
    [
      "two previews",
      ["a", "b"].map((site) => netlify("success", { target_url: `http://127.0.0.1:1/${site}` }, site)),
      {},
      "INVALID_INPUT",
      /netlify\/b.*netlify\/a.*`environment`/,
    ],
    ["a wrong input", [], { max_depth: "deep" }, "INVALID_INPUT", "max_depth"],
    ["no token", [], { github_token: "" }, "INVALID_INPUT", "github_token"],
    ["a wrong token", [], { github_token: "expired" }, "INVALID_INPUT", "github_token"],
  ])("is inconclusive on %s", async (_title, statuses, inputs, code, words) => {
    const github = await fakeGitHub();
    github.statuses.push(...statuses);
    const { report, ...run } = await action({ name: "shop", ...inputs }, { github });
    expect([run.code, run.outputs.verdict, report.error.code, report.name]).toEqual([1, "inconclusive", code, "shop"]);
    expect(report.error.message).toMatch(words);
  });

  test("is skipped where the host left the build out, unless another site turns up", async () => {
    const url = await lockedSite();
    const cancelled = netlify("success", { description: "Deploy Preview canceled." }, "blog");
    const quiet = await fakeGitHub();
    const busy = await changing(({ statuses }) => statuses.push(netlify("success", { target_url: url })));
    for (const github of [quiet, busy]) github.statuses.push(cancelled);
    const [skipped, scanned] = await Promise.all([quiet, busy].map((github) => action({}, { github })));
    expect([skipped.code, skipped.outputs, quiet.comments]).toEqual([0, { verdict: "skipped" }, []]);
    expect(scanned.report.start_url).toBe(`${url}/`);
  });

  test("is skipped once a newer commit may be what the address serves", async () => {
    const github = await fakeGitHub();
    github.head = "2".repeat(40);
    github.statuses.push(netlify("success", { sha: HEAD, target_url: await lockedSite() }));
    expect((await action(AT_ONCE, { github })).outputs).toEqual({ verdict: "skipped" });
  });

  test("ends when the job is cancelled, and posts nothing", async () => {
    const github = await fakeGitHub();
    const onSpawn = (child) => child.stdout.on("data", (text) => text.includes("Nothing is") && child.kill("SIGTERM"));
    const { report } = await action({}, { github, onSpawn });
    expect([report.error.message, github.comments]).toEqual([expect.stringContaining("job was cancelled"), []]);
  });
});

describe("trouble with GitHub during the wait", SLOW, () => {
  const refusing = (pattern, reply) =>
    fakeGitHub({ interfere: ({ route }) => (pattern.test(route) ? reply : undefined) });

  test("a missing permission is named, unless the preview is found without it", async () => {
    const github = await refusing(/check-runs/, DENIED);
    const { message } = (await action(AT_ONCE, { github })).report.error;
    expect(message.match(/\w+: read/g)).toEqual(["checks: read"]);
    github.deployments.push(deployment(1, "Preview", success(await lockedSite())));
    expect((await action({}, { github })).report.error.code).toBe("AUTH_REQUIRED");
  });

  test("with no permission at all, there is no wait", async () => {
    const { report } = await action({}, { github: await refusing(/deployments|commits/, DENIED) });
    expect(report.error.message).toContain("`deployments: read`, `statuses: read`, `checks: read`");
  });

  test("a spent rate limit is not taken for a missing permission", async () => {
    const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "2147483647" };
    const github = await refusing(/deployments/, {
      status: 403,
      headers,
      body: { message: "API rate limit exceeded" },
    });
    const { error } = (await action({}, { github })).report;
    expect(error).toEqual({ code: "UNREACHABLE", message: expect.stringContaining("rate limit") });
  });

  test("a look that fails is made again", async () => {
    const github = await changing(
      () => {},
      () => ({ status: 422 }),
    );
    github.deployments.push(deployment(1, "Preview", success(await lockedSite())));
    expect((await action({}, { github })).report.error.code).toBe("AUTH_REQUIRED");
  });
});

test("the polling starts fast, and the default wait takes under 60 looks", () => {
  let looks = 0;
  for (let waited = 0; waited < 900_000; waited += pauseAfter(waited)) looks++;
  expect(pauseAfter(45_000)).toBeLessThanOrEqual(5000);
  expect(looks).toBeLessThan(60);
});
