import { expect, test } from "vitest";
import { ARTICLES, blog, link, prose, scanSite, slug } from "../../support/small-site.js";

/** A host that answers any unknown path with its home page. Each article links to `hrefOf(path)`. */
async function findingsOn(hrefOf) {
  const articles = blog(({ pathname }) => link(hrefOf(pathname), "See also"));
  const { report, counted } = await scanSite({
    menu: ["/blog"],
    page: (url) =>
      articles(url) ?? (url.pathname.includes("/gone") || url.pathname.includes("no-such") ? prose("/") : undefined),
  });
  expect(report.error).toBeUndefined();
  expect(report.content_urls_seen).toBeGreaterThanOrEqual(ARTICLES.length);
  return counted.map(({ id }) => id);
}

test("dead links that the host answers with its home page are no copies", async () => {
  expect(await findingsOn((path) => `/gone/${slug(path)}`)).toEqual([]);
});

test("real copies on such a host are still found", async () => {
  expect(await findingsOn((path) => `${path}?from=related`)).toEqual(["copies:/blog/{slug}"]);
});
