import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { StartCookies } from "../../src/crawl/cookies.js";
import { clientFor, file, links, open, optionsFor, page, site, status } from "./setup.js";

const HOME = page(links("/a", "/b", "/c", "/d"));
const THEME = "theme-5f3a9c51";
const setting = (location, ...cookies) => status(302, { location, "set-cookie": cookies });

/** A shop that moves a theme's id from the query into a cookie. */
const themed = (otherwise = HOME) =>
  site({
    "/": ({ request }) => {
      if (request.url.includes("?")) return setting("/", `theme=${THEME}; Path=/`, "visitor=a-long-visitor-id");
      return request.headers.cookie ? HOME : otherwise;
    },
  });

describe("a redirect that trades the query for a cookie", () => {
  test("gets back the cookies that keep_cookies names, and those alone are secrets", async () => {
    const { origin, requests } = await themed();
    const secrets = [];
    const changes = { startUrl: `${origin}/?id=1`, keepCookies: ["theme"], headers: { cookie: "a=1; theme=old" } };
    expect((await open(origin, { ...changes, secrets })).warnings).toEqual([]);
    const sent = requests.map(({ headers }) => headers.cookie);
    expect(sent).toEqual(["a=1; theme=old", `a=1; theme=${THEME}`, `a=1; theme=${THEME}`]);
    expect(secrets).toEqual([THEME]);
  });

  test("is a warning without keep_cookies, and part of the error where the preview stays locked", async () => {
    const advice = /`theme`, `visitor`.*keep_cookies/;
    const [live, locked] = [await themed(), await themed(status(401))];
    const { warnings } = await open(live.origin, { startUrl: `${live.origin}/?id=1` });
    expect(warnings).toEqual([expect.stringMatching(advice)]);
    const refusal = { code: "AUTH_REQUIRED", message: expect.stringMatching(advice) };
    await expect(open(locked.origin, { startUrl: `${locked.origin}/?id=1` })).rejects.toMatchObject(refusal);
  });

  test("is a warning where keep_cookies names another cookie", async () => {
    const { origin } = await themed();
    const { warnings } = await open(origin, { startUrl: `${origin}/?id=1`, keepCookies: ["thme"] });
    expect(warnings).toEqual([expect.stringMatching(/names `thme`.*It set `theme`, `visitor`/)]);
  });
});

test.each([
  ["has no query to drop", "/", "/en"],
  ["keeps the query", "/?id=1", "/en?id=1"],
])("a redirect that sets a cookie and %s is no warning", async (_, start, location) => {
  const { origin } = await site({ "/": setting(location, "locale=en"), "/en": HOME });
  expect((await open(origin, { startUrl: origin + start })).warnings).toEqual([]);
});

test("kept cookies go to no other origin, and later pages do not change them", async () => {
  const [other, own] = [await site({ "*": file("") }), await site({ "*": page("Hi", { "set-cookie": "theme=2" }) })];
  const client = clientFor(own.origin, { keepCookies: ["theme"] });
  client.cookies.take(["theme=1"], 0);
  for (const url of [`${own.origin}/a`, `${own.origin}/b`, `${other.origin}/`]) await client.get(url);
  const sent = [...own.requests, ...other.requests].map(({ headers }) => headers.cookie);
  expect(sent).toEqual(["theme=1", "theme=1", undefined]);
});

const sentAfter = (lines) => {
  const cookies = new StartCookies(optionsFor("https://example.com", { keepCookies: ["a"] }));
  cookies.take(lines, Date.UTC(2026, 0));
  return cookies.addedTo({}).cookie;
};

test.each([
  ["a=", undefined],
  ["a=2; Max-Age=0", undefined],
  ["a=2; expires=Thu, 01 Jan 1970 00:00:00 GMT", undefined],
  ["a=2; Expires=Thu, 01 Jan 1970 00:00:00 GMT; max-age=60", "a=2"],
  [" a = 2== ; HttpOnly", "a=2=="],
  ["a", "a=1"],
])("after a=1 and %j, the cookie is %j", (line, cookie) => {
  expect(sentAfter(["a=1", line])).toBe(cookie);
});

test("whatever is set, no more than the named cookie is sent", () => {
  const line = fc.array(fc.constantFrom("a", "b", "=", ";", " ", "1", "max-age")).map((pieces) => pieces.join(""));
  fc.assert(
    fc.property(fc.array(line), (lines) => void expect(sentAfter(lines) ?? "a=1").toMatch(/^a=[^;]+$/)),
    { seed: 1 },
  );
});
