import { expect, test } from "vitest";
import { ARTICLES, blog, ORIGIN, scanSite } from "../support/small-site.js";

const closing = (pattern) => ({
  menu: ["/blog"],
  robots: `Disallow: ${pattern}\nSitemap: ${ORIGIN}/sitemap.txt`,
  page: (url) =>
    url.pathname === "/sitemap.txt"
      ? { status: 200, body: ARTICLES.map((path) => ORIGIN + path).join("\n") }
      : blog()(url),
});

test("pages that a sitemap lists and robots.txt closes are a warning, and 50 are listed", async () => {
  const { report } = await scanSite(closing("/blog/"));
  expect([report.gate.verdict, report.blocked_pages.length]).toEqual(["pass", 50]);
  expect(report.blocked_pages[0]).toEqual({ url: ORIGIN + ARTICLES[0], rule: "Disallow: /blog/" });
  expect(report.warnings.join()).toContain("69 more");
});

test("one of must_crawl fails the gate, and is listed first", async () => {
  const { report } = await scanSite(closing("/blog/"), { must_crawl: `/about\n${ARTICLES.at(-1)}` });
  expect(report.gate.verdict).toBe("fail");
  expect(report.blocked_pages[0]).toMatchObject({ url: ORIGIN + ARTICLES.at(-1), required_by: "must_crawl" });
});

test("must_crawl is matched as robots.txt spells it", async () => {
  const { report } = await scanSite(closing("/gr%C3%B6%C3%9Fe"), { must_crawl: "/größe" });
  expect(report.gate.verdict).toBe("fail");
});

test.each([
  ["/drafts/", "fail"],
  ["/blog/", "pass"],
])("where the base closes %s, the verdict is %s", async (pattern, verdict) => {
  const { report } = await scanSite(closing("/blog/"), {}, { base: closing(pattern) });
  expect(report.gate.verdict).toBe(verdict);
});
