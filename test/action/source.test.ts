import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { writeCheckout } from "../../src/demo/checkout.js";
import { DENIED, fakeGitHub, HEAD } from "../support/github.js";
import { action, scratch, shop } from "../support/product.js";

const FILE = "components/filters.jsx";
const ADDED = { filename: FILE, status: "added", patch: `@@ -0,0 +1,30 @@\n${"+line\n".repeat(30)}` };

/** `files` is the API's answer to the request for the diff. */
async function runWith(files) {
  const workspace = scratch();
  await writeCheckout(workspace);
  const github = await fakeGitHub({ interfere: ({ route }) => (route.endsWith("/files") ? files : undefined) });
  const start_url = await shop({ filters: true });
  const run = await action({ start_url }, { github, cwd: workspace, env: { GITHUB_WORKSPACE: workspace } });
  const { source } = run.report.traps[0];
  const line = readFileSync(join(workspace, source.file), "utf8").split("\n")[source.line - 1];
  return { ...run, source, line, comment: github.comments[0].body };
}

function expectLine({ code, source, line, stdout, comment }) {
  expect([code, source.file, source.route_file]).toEqual([1, FILE, "app/shop/[category]/page.jsx"]);
  expect(line).toContain('<a className="filter"');
  expect(stdout).toMatch(new RegExp(`^::error .*file=${FILE},line=${source.line}\\b`, "m"));
  expect(comment).toContain(`/octo/store/blob/${HEAD}/${FILE}#L${source.line}`);
}

describe("the line that makes a trap's link", { timeout: 60_000 }, () => {
  test("is annotated and linked, and the comment says that the pull request changes it", async () => {
    const run = await runWith({ body: [ADDED] });
    expectLine(run);
    expect(run.comment).toMatch(/this pull request changes/i);
  });

  test("is named without that remark where the diff is refused", async () => {
    const run = await runWith(DENIED);
    expectLine(run);
    expect(run.comment).not.toMatch(/pull request (changes|does not change)/i);
  });
});
