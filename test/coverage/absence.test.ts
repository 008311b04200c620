import { expect, test } from "vitest";
import { month } from "../support/calendar.js";
import { card, link, list, prose, range, scanSite, slug } from "../support/small-site.js";

/** More rooms than a scan reads. */
const ROOMS = range(600).map((n) => `/room/${slug(n)}-${n}`);
const hotel = ({ menu = ["/events"], events = month, bookable = (_room) => false, robots = "" }) => ({
  menu: ["/rooms", ...menu],
  robots,
  page(url) {
    const { pathname } = url;
    if (pathname === "/events") return events(url);
    if (pathname === "/rooms") return list(ROOMS.map(card));
    if (pathname.endsWith("/free")) return month(url);
    if (ROOMS.includes(pathname)) return prose(pathname) + (bookable(pathname) ? link(`${pathname}/free`, "Book") : "");
  },
});
const entry = (template) => ({
  id: `calendar:${template}`,
  type: "CALENDAR_LOOP",
  mechanism: "calendar",
  templates: [template],
  keys: ["month"],
  endless: true,
});
const refused = (status) => () => ({ status });

test.each([
  ["resolved", "the route was read, and has no calendar", "/events", { events: () => prose("events") }],
  ["resolved", "the route is gone", "/events", { menu: [], events: () => undefined }],
  ["resolved", "robots.txt closes its dates", "/events", { robots: "Disallow: /events?" }],
  ["resolved", "robots.txt closes the route", "/events", { robots: "Disallow: /events" }],
  ["unconfirmed", "the route is locked", "/events", { events: refused(403) }],
  ["unconfirmed", "the route times out", "/events", { events: refused(504) }],
  ["unconfirmed", "its dates are refused", "/events", { events: (url) => (url.search ? { status: 403 } : month(url)) }],
  ["unconfirmed", "the route is there, and no page that was read links to it", "/events", { menu: [] }],
  ["unconfirmed", "no item that was read has the route", "/room/{slug}/free", { menu: [] }],
])("an entry is %s where %s", async (state, _, template, site) => {
  const baseline = { version: 1, traps: [entry(template)] };
  const { report, setting } = await scanSite(hotel(site), {}, { baseline });
  const { resolved, unconfirmed } = report.gate;
  expect({ resolved, unconfirmed }).toEqual({ resolved: [], unconfirmed: [], [state]: baseline.traps });
  expect(setting.baseline.proposed.traps).toEqual(state === "resolved" ? [] : baseline.traps);
});

test("an entry is unconfirmed where its route was read, and the links with its key lie past max_depth", async () => {
  const baseline = { version: 1, traps: [entry("/events")] };
  const { report } = await scanSite(hotel({}), { max_depth: 1 }, { baseline });
  expect([report.gate.resolved, report.gate.unconfirmed]).toEqual([[], baseline.traps]);
});

test("a calendar that is proven stays a finding, wherever max_pages ends the search for its rules", async () => {
  const events = (url) =>
    month(url) + (/202[3-6]/.test(url.search) ? list([card(`/room/event-${url.search.slice(7)}`)]) : "");
  const site = hotel({ events });
  const { requests } = await scanSite(site, { param_explosion_threshold: 20 });
  const proven = requests.findLastIndex((address) => /month=24\d\d/.test(address)) + 1;
  for (const more of [0, 5, 15]) {
    const { report } = await scanSite(site, { max_pages: proven + more, param_explosion_threshold: 20 });
    expect([report.hit_cap, report.gate.verdict]).toEqual([true, "fail"]);
  }
});
