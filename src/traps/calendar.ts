// Calendars: a date that steps on through empty pages, for ever or for decades.
import { figuresIn, skeletonOf } from "../site/edit.js";
import { clusters, distinct, groupBy, ranked } from "../site/lists.js";
import { isPage, type Page, type Place } from "../site/place.js";
import { quote } from "../site/quote.js";
import { pathOf, slotsOf } from "../site/slots.js";
import { escapeRegExp } from "../site/token.js";
import { calendarPlans, type View, type Window } from "./calendar-rules.js";
import { type Claim, type Detection, merged } from "./claim.js";
import { DateForm } from "./dates.js";
import { carrying, type IsControl, isEmptyBeside, itemsOver } from "./emptiness.js";
import type { Inquiry } from "./inquiry.js";
import { projected } from "./projection.js";
import { templatesOf, topOf } from "./sections.js";

const PAGES_PER_FAMILY = 3;
/** The Gregorian calendar repeats after 400 years, so a date that must be a Monday still is one. */
const FAR_YEARS = 400;
/** Where to look for the end of a calendar that has one. */
const LADDER = [1, 2, 4, 8, 16, 32, 64, 128];
/** The search for content ends after this many pages in a row without any. */
const EMPTY_RUN = 4;
const MAX_WALK = 16;

interface Calendar {
  origin: Page;
  form: DateForm;
}

/** Pages on which the calendar is empty and goes on, and how many years they span. */
interface Reach {
  years: number;
  far?: Page;
}

function controlsOf({ form }: Calendar, page: Page, other: Page): IsControl {
  const year = form.yearOf(page.place.address);
  const marks = form.field.isTimestamp
    ? [figuresIn(page.place.address)[form.field.index]?.digits.slice(0, 2) ?? ""]
    : [year - 1, year, year + 1].map(String);
  const carries = carrying(marks, page, other);
  return (link) => form.fits(link.address) || carries(link);
}

function onward({ form, origin }: Calendar, page: Page, direction: number, behind?: Page): Place | undefined {
  const neighbours = form.neighbours(page).filter((link) => link !== behind?.place && !link.bar);
  const ways = groupBy(neighbours, (link) => form.direction(page.place.address, link.address));
  // Months by name have no known order. A page that links both ways goes on, and so does one that is like the origin.
  const either = behind || neighbours.length >= Math.min(2, form.neighbours(origin).length) ? ways.get(0) : undefined;
  return ways.get(direction)?.at(-1) ?? either?.at(direction > 0 ? -1 : 0);
}

/** The page some years away, if it links further the same way. A 200 alone proves nothing. */
function goesOn(ask: Inquiry, calendar: Calendar, years: number): Page | undefined {
  const { form, origin } = calendar;
  const address = form.shifted(origin.place.address, years);
  const page = ask.probe(address, origin.place);
  const arrived = page && form.fits(page.place.address) && form.yearOf(page.place.address) === form.yearOf(address);
  return arrived && onward(calendar, page, Math.sign(years)) ? page : undefined;
}

function emptyAt(ask: Inquiry, calendar: Calendar, years: number): Page | undefined {
  const page = goesOn(ask, calendar, years);
  const next = page && ask.page(onward(calendar, page, Math.sign(years)));
  if (!page || !next || !onward(calendar, next, Math.sign(years), page)) return undefined;
  return isEmptyBeside(ask, next, page, controlsOf(calendar, next, page)) ? page : undefined;
}

function reachOf(ask: Inquiry, calendar: Calendar, direction: number): Reach {
  const { form, origin } = calendar;
  const isBarred = (years: number): boolean =>
    !ask.site.policy.allowedByRobots(form.shifted(origin.place.spelling, direction * years));
  // A crawler gets to the far years only through the near ones.
  const ladder = LADDER.filter((years) => !LADDER.some((nearer) => nearer <= years && isBarred(nearer)));
  const far = ladder.length === LADDER.length ? emptyAt(ask, calendar, direction * FAR_YEARS) : undefined;
  if (far) return { years: Number.POSITIVE_INFINITY, far };

  const end = ladder.find((years) => !goesOn(ask, calendar, direction * years)) ?? ladder.at(-1) ?? 0;
  let [reached, beyond] = [Math.floor(end / 2), end];
  const empty = reached ? emptyAt(ask, calendar, direction * reached) : undefined;
  if (!empty) return { years: 0 };
  for (let turn = 0; turn < 2 && beyond - reached > 1; turn++) {
    const middle = (reached + beyond) / 2;
    if (goesOn(ask, calendar, direction * middle)) reached = middle;
    else beyond = middle;
  }
  return { years: reached, far: empty };
}

/** The pages around the origin that lead to content which no other page is known to link to. */
function contentWindow(ask: Inquiry, calendar: Calendar, far: Page, members: ReadonlySet<Place>): Page[] {
  const { origin } = calendar;
  const outside = ask.site.visited.filter((place) => !members.has(place));
  const elsewhere = new Set([...ask.site.seeds, ...outside.flatMap((place) => place.visit?.links ?? [])]);
  const holdsContent = (page: Page): boolean =>
    itemsOver(page, far, controlsOf(calendar, page, far)).some(
      (link) =>
        link.crawlable &&
        !elsewhere.has(link) &&
        !members.has(link) &&
        !far.links.some(({ label }) => label === link.label) &&
        !link.bar,
    );
  const walks = ask.all([-1, 1], (direction) => {
    const pages = [origin];
    while (pages.length <= MAX_WALK && (pages.length <= EMPTY_RUN || pages.slice(-EMPTY_RUN).some(holdsContent))) {
      const next = ask.page(nearest(calendar, pages, direction));
      if (!next) break;
      pages.push(next);
    }
    return pages.slice(0, pages.findLastIndex(holdsContent) + 1);
  });
  return distinct(walks.flat());
}

/** The smallest step on from the last of `pages`, since a larger one would skip dates. */
function nearest(calendar: Calendar, pages: Page[], direction: number): Place | undefined {
  const { form } = calendar;
  const last = pages.at(-1) as Page;
  const ahead = form
    .neighbours(last)
    .filter((link) => !link.bar && form.direction(last.place.address, link.address) === direction);
  const first = ahead.find((link) =>
    ahead.every((other) => form.direction(link.address, other.address) !== -direction),
  );
  return first ?? onward(calendar, last, direction, pages.at(-2));
}

function viewOf(ask: Inquiry, { origin, form: known }: Calendar, address: string, monthName: string | undefined): View {
  const form = DateForm.of(address) as DateForm;
  const { at } = figuresIn(address)[form.field.index] as { at: number };
  const key = slotsOf(address.slice(0, at + 1)).at(-1)?.key || undefined;
  const template = (origin.place.family?.template ?? "").split("/");
  const path = skeletonOf(pathOf(address))
    .split("/")
    .map((segment, index) => {
      const varies =
        /^\{(slug|id)\}/.test(template[index] ?? "") && segment === skeletonOf(known.sample).split(/[/?]/)[index];
      const exact = escapeRegExp(segment).replaceAll("#", "-?\\d+");
      return varies && !segment.includes("#") ? "[^/?]+" : monthName ? exact.replace(monthName, "[^/?\\d]+") : exact;
    });
  const pattern = new RegExp(`^${path.join("/")}(\\?|$)`);
  const isDated = (place: Place): boolean =>
    key ? place.slots.some((slot) => slot.key === key && /\d{4}/.test(slot.value)) : /\d{4}/.test(place.address);
  const members = ask
    .freePlaces((family) => !key || family.keys.includes(key))
    .filter((place) => pattern.test(place.address) && isDated(place));
  return { form, key, monthName, members };
}

/** Whatever an empty page links to under its own date is made by the calendar too: days, weeks, other views. */
function viewsOf(ask: Inquiry, calendar: Calendar, far: Page): View[] {
  const { form, origin } = calendar;
  const back = form.yearOf(origin.place.address) - form.yearOf(far.place.address);
  const monthName = form
    .neighbours(origin)
    .map((link) => form.changedWord(link.address))
    .find(Boolean);
  const fromFar = far.links
    .filter((link) => !link.linked && !link.bar && !form.fits(link.address))
    .map((link) => skeletonOf(link.address));
  const year = String(form.yearOf(far.place.address) + back);
  const others = origin.links.filter(
    (link) =>
      DateForm.of(link.address) &&
      (fromFar.includes(skeletonOf(link.address)) ||
        (monthName && link.address.includes(monthName) && link.address.includes(year) && !form.fits(link.address))),
  );
  const samples = [...groupBy([origin.place, ...others], (link) => skeletonOf(link.address)).values()].map(
    ([first]) => (first as Place).address,
  );
  return samples.map((address) => viewOf(ask, calendar, address, monthName));
}

function windowOf({ form, origin }: Calendar, pages: Page[], perYear: number): Window | undefined {
  if (!pages.length) return undefined;
  const digitsOf = (address: string): string[] => figuresIn(address).map(({ digits }) => digits);
  const own = digitsOf(origin.place.address);
  const changes = form
    .neighbours(origin)
    .map((link) => digitsOf(link.address).flatMap((digits, at) => (digits === own[at] ? [] : [at])));
  const finest = changes.find((changed) => changed.length === 1)?.[0];
  return {
    addresses: pages.map(({ place }) => place.address),
    fine: perYear > 60 || (perYear > 12 && own.length > 2),
    finest,
  };
}

function claimOf(ask: Inquiry, calendar: Calendar): Claim | undefined {
  const { form, origin } = calendar;
  if (ask.owned.has(origin.place)) return undefined;
  const ahead = reachOf(ask, calendar, 1);
  const behind = ahead.years === Number.POSITIVE_INFINITY ? { years: 0 } : reachOf(ask, calendar, -1);
  const far = ahead.far ?? behind.far;
  if (!far) return undefined;

  const years = ahead.years + behind.years;
  const perYear = Math.max(
    ...form.neighbours(origin).map((link) => form.stepsPerYear(origin.place.address, link.address)),
  );
  if (years * perYear < ask.threshold) return undefined;
  const views = viewsOf(ask, calendar, far);
  const members = distinct([origin.place, ...views.flatMap((view) => view.members), far.place]);
  const inside = new Set(members);
  ask.own(members);
  const window = windowOf(calendar, contentWindow(ask, calendar, far, inside), perYear);
  const entries = members.filter(({ parent }) => parent && !inside.has(parent));
  // Each room of a hotel may have a calendar of its own.
  const firstOfEach = <Name>(places: Place[], nameOf: (place: Place) => Name): Place[] =>
    [...groupBy(places, nameOf).values()].map(([first]) => first as Place);
  const calendars = firstOfEach(
    firstOfEach(entries, ({ parent }) => parent),
    ({ address }) => skeletonOf(pathOf(address)),
  );
  const stepped = form
    .neighbours(origin)
    .flatMap((link) => link.slots.filter((slot) => !origin.place.slots.some(({ raw }) => raw === slot.raw)));
  return {
    cause: "calendar",
    members,
    keys: distinct([...views.map((view) => view.key), ...stepped.map((slot) => slot.key)]).flatMap((key) => key || []),
    size: () => years * perYear * (views.length === 1 && calendars.length > 1 ? projected(calendars) : 1),
    uniqueness: 0,
    evidence: [
      `The page for the year ${form.yearOf(far.place.address)} is empty, and still links to the next date: ${quote(far.place.address)}.`,
      ...(Number.isFinite(years) ? [`The links end after about ${years} years.`] : []),
    ],
    plans: () => calendarPlans(views, origin.place.family?.template ?? "", window),
    templates: templatesOf(views.flatMap(addressesOf)),
  };
}

/** A month's name in the path is a position that varies, however few months were seen. */
function addressesOf({ form, key, monthName, members }: View): string[] {
  return monthName && !key ? [form.sample.replace(monthName, "{slug}")] : members.map(({ address }) => address);
}

export function findCalendars(ask: Inquiry): Detection {
  const suspects = ask.families.flatMap((family) => {
    const dated = family.pages(PAGES_PER_FAMILY).flatMap((origin) => {
      const form = DateForm.of(origin.place.address);
      return form?.neighbours(origin).length && isPage(origin) ? [{ origin, form }] : [];
    });
    return ranked(dated, ({ form, origin }) => -Math.min(2, form.neighbours(origin).length)).slice(0, 1);
  });
  // Months by name make a family each, and further keys do too. One test serves them all.
  const kinds = groupBy(suspects, ({ origin, form }) => {
    const month =
      form
        .neighbours(origin)
        .map((link) => form.changedWord(link.address))
        .find(Boolean) ?? "";
    return skeletonOf(origin.place.family?.template ?? "").replace(month, "");
  });
  const claims = ask.inTurn(
    [...kinds.values()].flatMap((same) => same.slice(0, 2)),
    (calendar) => claimOf(ask, calendar),
  );
  const tagsOf = ({ keys, members }: Claim): string[] => (keys.length ? keys : [topOf((members[0] as Place).address)]);
  return { claims: clusters(claims, tagsOf).map(merged) };
}
