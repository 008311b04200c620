import { load } from "cheerio";
import { expect, onTestFinished, test } from "vitest";
import { stock } from "../../src/demo/catalogue.js";
import { serveShop } from "../../src/demo/shop.js";

async function open(filters) {
  const shop = await serveShop({ filters });
  onTestFinished(() => shop.close());
  const get = async (address) => {
    const response = await fetch(shop.origin + address);
    const body = await response.text();
    const links = load(body)("a")
      .toArray()
      .map(({ attribs }) => attribs.href);
    return { status: response.status, body, links };
  };
  return get;
}

test("without filters, the links lead to every product and never to a missing page", async () => {
  const get = await open(false);
  const addresses = new Set(["/"]);
  for (const address of addresses) {
    const { status, links } = await get(address);
    expect(status, address).toBe(200);
    for (const link of links) addresses.add(link);
  }
  expect([...addresses].filter((address) => address.startsWith("/products/"))).toHaveLength(stock().length);
  expect([...addresses].filter((address) => /\?(?!page=\d$)/.test(address))).toEqual([]);
}, 60_000);

test("every product has a text of its own", () => {
  expect(new Set(stock().map(({ description }) => description)).size).toBe(stock().length);
});

test("with filters, a listing narrows its products and links to further combinations", async () => {
  const { links } = await (await open(true))("/shop/hats?color=red");
  const red = stock().filter(({ category, traits }) => category === "hats" && traits.color === "Red");
  expect(links.filter((link) => link.startsWith("/products/"))).toEqual(red.map(({ slug }) => `/products/${slug}`));
  expect(links).toContain("/shop/hats?brand=alder&color=red");
});

test("unknown pages are missing, and the query is never echoed", async () => {
  const get = await open(true);
  for (const address of ["/shop/boats", "/shop/hats/hats", "/shop/hats?page=9", "/products/none", "//about"]) {
    expect((await get(address)).status, address).toBe(404);
  }
  expect((await get("/shop/hats?color=unheard-of")).body).not.toContain("unheard-of");
});
