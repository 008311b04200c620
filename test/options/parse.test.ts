import fc from "fast-check";
import { expect, test } from "vitest";
import { masker } from "../../src/lib/redaction.js";
import { scanOptionsFrom } from "../../src/options/parse.js";
import { SCAN_OPTIONS } from "../../src/options/table.js";

const parse = (inputs) => scanOptionsFrom({ start_url: "https://pr-7.example.com", ...inputs });

test("blank inputs mean the defaults", () => {
  expect(parse({ max_pages: " ", headers: "\n", name: "" })).toMatchObject({
    startUrl: "https://pr-7.example.com/",
    name: undefined,
    maxPages: 3000,
    delayMs: 200,
    respectRobots: true,
    headers: {},
    secrets: [],
  });
});

test("commas separate items only where no item can hold one", () => {
  const options = parse({
    production_url: "https://A.test/, https://b.test:443\r\n\r\nhttp://c.test",
    exclude: "/a,b\n/c",
  });
  expect(options.productionUrl).toEqual(["https://a.test", "https://b.test", "http://c.test"]);
  expect(options.exclude).toEqual(["/a,b", "/c"]);
});

test.each([
  ["start_url", ""],
  ["start_url", "example.com"],
  ["start_url", "file:///etc"],
  ["start_url", "https://a.test\nhttps://b.test"],
  ["name", "../up"],
  ["name", "a -->"],
  ["max_pages", "3,000"],
  ["max_pages", "0"],
  ["max_pages", "10001"],
  ["large_hosts", "example.com:8080"],
  ["concurrency", "6"],
  ["waste_budget", "-1"],
  ["request_timeout_seconds", "0"],
  ["crawl_timeout_seconds", "99999999999"],
  ["render", "maybe"],
  ["strategy", "depth-first"],
  ["exclude", "search"],
  ["production_url", "https://example.com/shop"],
  ["user_agent", "two\nlines"],
  ["headers", "Connection: close"],
])("%s: %j is refused by name", (name, text) => {
  const refusal = { code: "INVALID_INPUT", message: expect.stringMatching(`^\`${name}\` `) };
  expect(() => parse({ [name]: text })).toThrow(expect.objectContaining(refusal));
});

test("only a listed host may exceed the ceiling", () => {
  expect(parse({ max_pages: 20_000, large_hosts: "other.test, *.EXAMPLE.com" }).maxPages).toBe(20_000);
  expect(() => parse({ max_pages: 20_000, large_hosts: "example.com" })).toThrow(/large_hosts/);
});

test("headers are joined by name, an empty one is left out, and long values are secrets", () => {
  const options = parse({
    headers: "X-A: 1\r\nx-a: 2\nX-Unset:\nCookie: a=first-cookie\nCookie: b=2\nAuthorization: Bearer a-long-token",
  });
  expect(options.headers).toEqual({
    "x-a": "1, 2",
    cookie: "a=first-cookie; b=2",
    authorization: "Bearer a-long-token",
  });
  expect(options.secrets).toEqual(["a=first-cookie", "first-cookie", "Bearer a-long-token", "a-long-token"]);
});

test.each([
  ["bypass=0f3a9c51d7e24b68", ["0f3a9c51d7e24b68"]],
  ["a=1&key=0f3a9c51%2Fd7e24b68=#top", ["0f3a9c51%2Fd7e24b68=", "0f3a9c51/d7e24b68="]],
  ["short=0f3a9c51d7e24b6&id=12345678901234567&word=internationalisation", []],
])("the secrets of the query %s are %j", (query, secrets) => {
  for (const name of ["start_url", "base_url", "robots_file"])
    expect(parse({ [name]: `https://example.com/?${query}` }).secrets).toEqual(secrets);
});

test("a token is not quoted from a URL that is wrong", () => {
  const token = fc.stringMatching(/^[a-z][0-9][\w.~-]{14,100}$/);
  const property = fc.property(token, fc.constantFrom("example.com", "htps://a.test", "http://["), (value, start) => {
    expect(() => parse({ start_url: `${start}/?key=${value}` })).toThrow("key=***`");
  });
  fc.assert(property, { seed: 1 });
});

test("a secret of several kilobytes is masked whole", () => {
  const session = Array.from({ length: 1500 }, (_, n) => n.toString(36)).join("-");
  const mask = masker(parse({ headers: `X-Session: ${session}` }).secrets);
  expect(mask(`<${session}>`)).toMatch(/^<\*+>$/);
});

test("credentials move from the URL to a header", () => {
  const options = parse({ start_url: "https://qa:p%40ss%word@example.com/shop?x=1#top" });
  expect(options.startUrl).toBe("https://example.com/shop?x=1");
  expect(options.headers).toEqual({ authorization: `Basic ${btoa("qa:p@ss%word")}` });
  expect(options.secrets).toEqual(expect.arrayContaining(["p@ss%word", btoa("qa:p@ss%word")]));
});

test.each([
  { start_url: "ftp://qa:hunter2@example.com" },
  { start_url: "https://qa:hunter2/x@example.com" },
  { start_url: "qa:hunter2@example.com" },
  { start_url: "https://qa:hunter2@example.com", headers: "Authorization: other" },
  { production_url: "https://qa:hunter2@example.com" },
  { headers: "hunter2" },
  { headers: "X-Key: hunter2\u0000" },
])("the error for %o holds no secret", (inputs) => {
  expect(() => parse(inputs)).toThrow(expect.objectContaining({ message: expect.not.stringContaining("hunter2") }));
});

test("any text in any option is read or refused, and never crashes", () => {
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.webUrl({ authoritySettings: { withUserInfo: true, withIPv6: true, withPort: true } }),
    fc.double().map(String),
    fc.string().map((value) => `__proto__: ${value}`),
  );
  const property = fc.property(fc.constantFrom(...Object.keys(SCAN_OPTIONS)), text, (name, value) => {
    try {
      const options = parse({ [name]: value });
      return !new URL(options.startUrl).password && !Object.values(options).some(Number.isNaN);
    } catch (error) {
      return error.code === "INVALID_INPUT" && error.message.includes(name);
    }
  });
  fc.assert(property, { seed: 4, numRuns: 5000 });
});
