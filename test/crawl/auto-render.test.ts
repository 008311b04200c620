import { describe, expect, test, vi } from "vitest";
import { Crawler } from "../../src/crawl/crawler.js";
import { preflight } from "../../src/crawl/preflight/run.js";
import { clientFor, file, links, optionsFor, page, site } from "./setup.js";

const range = (prefix, count = 10) => Array.from({ length: count }, (_, n) => `${prefix}/${n + 1}`);
const adding = (markup) => `<script>document.body.insertAdjacentHTML("beforeend", ${JSON.stringify(markup)})</script>`;
const NOTICE = adding(`<p>We use cookies, as the law says that we may. ${links("/privacy")}</p>`);
const text = (path) => `<body><p>All about ${path}, at some length.</p>`;

/** Crawls `addresses` in one batch, from a start page that links to them. */
async function crawl(addresses, pageAt, { more = {}, frame = NOTICE } = {}) {
  const { origin } = await site({
    "/": page(`<body>${links(...addresses)}${frame}`),
    "/robots.txt": file(""),
    ...more,
    "*": async ({ request }) => page((await pageAt(request.url)) + frame),
  });
  const client = clientFor(origin, { render: "auto", concurrency: 2 });
  const options = optionsFor(origin, { render: "auto" });
  const crawler = new Crawler(client, await preflight(client, options), options, []);
  const [render, read] = [vi.spyOn(client, "render"), vi.spyOn(crawler.reader, "read")];
  const nodeAt = (address) => crawler.site.nodes.get(address);
  await crawler.fetch(addresses.map((address) => ({ node: nodeAt(address) })));
  return {
    crawler,
    nodeAt,
    rendered: () => render.mock.calls.map(([url]) => url.slice(origin.length)).sort(),
    linksOf: (address) => nodeAt(address).result.links.map((node) => node.address),
    replyOf: (address) => read.mock.calls.findLast(([node]) => node.address === address)[1],
  };
}

describe("render: auto", { timeout: 120_000 }, () => {
  test("renders two pages of a route, and all of it where scripts add links of its own", async () => {
    const [items, lists] = [range("/item"), range("/list", 4)];
    const { rendered, linksOf } = await crawl([...items, ...lists], async (path) => {
      // The first pages answer last, and are the ones that are tried all the same.
      if (/\/[12]$/.test(path)) await new Promise((resolve) => setTimeout(resolve, 100));
      return text(path) + (/^\/list\/[^1]/.test(path) ? adding(links("?color=red")) : "");
    });
    expect(rendered()).toEqual(["/item/1", "/item/2", ...lists]);
    expect(linksOf("/list/4")).toContain("/list/4?color=red");
    expect(linksOf("/")).toContain("/privacy");
    // A page that was only tried is read as the rest of its route is.
    expect([linksOf("/item/1"), linksOf("/item/9")]).toEqual([[], []]);
  });

  test("fetches a page again in the way that it was first read", async () => {
    const { crawler, nodeAt, replyOf } = await crawl(range("/list", 2), (path) =>
      path === "/list/1" ? text(path) : text(path) + adding(links("?color=red")),
    );
    await crawler.fetch(range("/list", 2).map((address) => ({ node: nodeAt(address), refetch: true })));
    expect([replyOf("/list/1").rendered, replyOf("/list/2").rendered]).toEqual([undefined, true]);
  });

  test.each([
    ["take a link away", `${links("/gone")}<script>document.links[0].remove()</script>`],
    ["add a canonical", `<script>document.head.innerHTML = '<link rel="canonical" href="/item/1">'</script>`],
    ["draw most of the text", adding("<p>A long account of the thing, which no server has told before now.</p>")],
  ])("goes on rendering a route whose scripts %s", async (_, markup) => {
    const { rendered } = await crawl(range("/item", 3), () => `<body>Loading${markup}`);
    expect(rendered()).toEqual(range("/item", 3));
  });

  test("tries a page that loads other scripts than the rest of its route", async () => {
    const { linksOf } = await crawl(
      range("/page", 4),
      (path) => text(path) + (path === "/page/4" ? '<script src="/finder.js"></script>' : ""),
      { more: { "/finder.js": file(`document.write('${links("?near=york")}')`, "text/javascript") } },
    );
    expect(linksOf("/page/4")).toContain("/page/4?near=york");
  });

  test("marks all of a route whose trials had to do without their data", async () => {
    const api = await site({});
    const { replyOf, rendered } = await crawl(range("/job", 3), () => `<script>fetch("${api.origin}/job")</script>`, {
      frame: "",
    });
    expect(rendered()).toEqual(range("/job", 2));
    expect(range("/job", 3).map((address) => replyOf(address).refusedOrigins)).toEqual(Array(3).fill([api.origin]));
    expect(api.requests).toEqual([]);
  });
});
