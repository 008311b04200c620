import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { buildOf } from "../../../src/action/preview/build.js";
import { choose } from "../../../src/action/preview/choice.js";

const [SITE, OTHER, GITHUB] = ["https://shop.example/", "https://blog.example/", "https://github.com"];

const of = (kind) => (name, state, link, more) => ({ kind, name, state, link, ...more });
const [deployment, status, check] = ["deployment", "status", "check"].map(of);
const vercel = (name, state, link, description) =>
  deployment(name, state, link, { author: "vercel[bot]", description });
const vercelStatus = (name, state, description) =>
  status(name, state, "https://vercel.com/acme/shop/1", { description });
const netlify = (site, state, link, description) =>
  status(`netlify/${site}/deploy-preview`, state, link, { description });
const row = (label, url) => `<tr><td><strong>${label}:</strong></td><td>\n<a href='${url}'>${url}</a>\n</td></tr>`;
const pages = (summary) => check("Cloudflare Pages", "success", "https://dash.cloudflare.com/?to=/1", { summary });
const IGNORED = "Canceled by Ignored Build Step";

/** The URL that would be scanned, or else the state. */
function outcome(announcements, wanted = []) {
  const { state, builds } = choose(
    announcements.map((each) => buildOf(each, GITHUB)),
    wanted,
  );
  return state === "ready" ? builds[0].url : state;
}

function table(title, cases) {
  describe(title, () => {
    test.each(Object.entries(cases))("%s", (_title, [announcements, expected, environment]) => {
      expect(outcome(announcements, environment ? [environment] : [])).toBe(expected);
    });
  });
}

table("each host", {
  Vercel: [[vercel("Preview", "success", SITE), vercelStatus("Vercel", "success")], SITE],
  "Vercel, before its deployment": [[vercelStatus("Vercel", "success")], "waiting"],
  "Vercel, ignored": [[vercelStatus("Vercel", "success", IGNORED)], "left out"],
  "Vercel, unaffected": [[vercel("Preview", "inactive", undefined, "Skipped - Not affected")], "left out"],
  "Vercel, for a fork": [[vercelStatus("Vercel", "failure", "Authorization required to deploy.")], "failed"],
  "Vercel, in a custom environment": [[vercel("qa", "success", SITE), vercelStatus("Vercel", "success")], SITE],
  Netlify: [[netlify("shop", "success", SITE, "Deploy Preview ready!")], SITE],
  "Netlify, cancelled": [[netlify("shop", "success", OTHER, "Deploy Preview canceled.")], "left out"],
  "Cloudflare Pages": [[pages(row("Branch Preview URL", OTHER) + row("Preview URL", SITE))], SITE],
  "Cloudflare Pages, with the branch's address alone": [
    [pages(row("Preview URL", "") + row("Branch Preview URL", OTHER))],
    "waiting",
  ],
  Amplify: [[check("AWS Amplify Console Web Preview", "success", SITE)], SITE],
  "Amplify, cancelled": [[check("AWS Amplify Console Web Preview", "cancelled", SITE)], "left out"],
  Render: [[deployment("prod-shop PR #12", "success", SITE)], SITE],
  "Read the Docs": [[status("docs/readthedocs.org:shop", "success", SITE)], SITE],
  "Read the Docs, skipped": [
    [status("docs/readthedocs:shop", "success", "https://app.readthedocs.org/projects/shop/")],
    "left out",
  ],
});

table("what is never scanned unasked", {
  "a test's status": [[status("ci/unit", "success", OTHER), check("lint", "failure", OTHER)], "waiting"],
  "a test's status that a loose pattern fits": [[status("ci/preview-lint", "success", OTHER)], "waiting", "*preview*"],
  "a status that is named": [[status("acme/review-app", "success", SITE)], SITE, "acme/*"],
  "a dashboard, even if named": [
    [check("Workers Builds", "success", "https://dash.cloudflare.com/1")],
    "waiting",
    "Workers*",
  ],
  "a log on GitHub": [[deployment("Preview", "success", `${GITHUB}/octo/store/actions`)], "waiting"],
  "another scheme": [[deployment("Preview", "success", "file:///site/index.html")], "waiting"],
  production: [[vercel("Production – shop", "success", OTHER), vercel("Preview – shop", "success", SITE)], SITE],
  "production, if named": [[deployment("production", "success", SITE)], SITE, "production"],
  "an address that another commit has taken": [[deployment("staging", "inactive", SITE)], "failed"],
  "an address that stays the commit's": [[vercel("Preview", "inactive", SITE)], SITE],
});

table("retries", {
  "one that worked": [[deployment("Preview", "success", SITE), deployment("Preview", "failure")], SITE],
  "one that failed after a success": [[deployment("Preview", "error"), deployment("Preview", "success", SITE)], SITE],
  "one under way": [[deployment("Preview", "queued"), deployment("Preview", "failure")], "waiting"],
  "one that only a status tells of": [[vercel("Preview", "failure"), vercelStatus("Vercel", "pending")], "waiting"],
  "a failure after one that never ended": [
    [deployment("Preview", "failure"), deployment("Preview", "pending")],
    "failed",
  ],
  "a failure that mentions skipping": [
    [deployment("Preview", "failure", "", { description: "Failed, 2 steps skipped" })],
    "failed",
  ],
});

const shop = vercel("Preview – shop", "success", SITE);
table("several sites", {
  "both ready": [[shop, netlify("blog", "success", OTHER)], "several"],
  "one failed": [[shop, netlify("blog", "failure")], "several"],
  "one still building": [[shop, vercelStatus("Vercel – blog", "pending")], "waiting"],
  "one left out": [[shop, vercelStatus("Vercel – blog", "success", IGNORED)], SITE],
  "one with no URL": [[shop, deployment("database", "success")], SITE],
  "one preview, announced twice": [[shop, netlify("shop", "success", SITE)], SITE],
  "picked with a hyphen": [[shop, vercel("Preview – blog", "success", OTHER)], SITE, "preview - shop"],
  "picked by its status": [[shop, vercelStatus("Vercel – shop", "success")], SITE, "Vercel – shop"],
  "the picked one left out": [[shop, vercelStatus("Vercel – blog", "success", IGNORED)], "left out", "Preview – blog"],
});

const byJob = (state, job, link) => deployment("ci", state, link, { job });
table("deployments that jobs make", {
  "this job's own": [[byJob("in_progress", "this run"), shop], SITE],
  "its last attempt's, though named": [[byJob("failure", "this run")], "waiting", "ci"],
  "a failed test's": [[byJob("failure", "another run"), shop], SITE],
  "one with a URL": [[byJob("success", "this run", SITE)], SITE],
  "a failed one that is named": [[byJob("failure", "another run")], "failed", "ci"],
});

test("whatever is announced, only a success's http(s) URL is scanned, and never an unknown status's", () => {
  const announcement = fc.record({
    kind: fc.constantFrom("deployment", "status", "check"),
    name: fc.constantFrom("Preview", "Vercel", "netlify/a/deploy-preview", "Cloudflare Pages", "ci/unit"),
    state: fc.constantFrom("success", "pending", "failure", "inactive", "skipped", "neutral"),
    link: fc.oneof(fc.webUrl(), fc.string(), fc.constantFrom(null, "javascript:void(0)", "https://vercel.com/a")),
    summary: fc.oneof(
      fc.string(),
      fc.webUrl().map((url) => row("Preview URL", url)),
    ),
    description: fc.option(fc.string()),
  });
  fc.assert(
    fc.property(fc.array(announcement, { maxLength: 4 }), (announcements) => {
      const { state, builds } = choose(
        announcements.map((each) => buildOf(each, GITHUB)),
        [],
      );
      for (const { url, host, announcement } of state === "ready" ? builds : []) {
        expect(url).toMatch(/^https?:\/\/(?!vercel\.com\/)/);
        expect([announcement.state, announcement.kind === "deployment" || Boolean(host)]).toEqual(["success", true]);
      }
    }),
    { seed: 13, numRuns: 1000 },
  );
});
