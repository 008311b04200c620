// How far a calendar's links go, found by probing centuries out and then searching nearer in.

import { groupBy } from "../../../lib/lists.js";
import type { Page, UrlNode } from "../../../site/url-node.js";
import { NUMBERS_PER_DAY, YEAR_DAYS } from "../../../url/dates.js";
import { addsNothing, compare } from "../../evidence/comparison.js";
import type { DetectorContext } from "../../evidence/context.js";
import type { DateForm } from "./date-format.js";

/** The Gregorian calendar repeats after 400 years, so a date that must be a Monday still is one. */
const FAR_YEARS = 400;
/** Weekdays fall on the same dates again after this long. */
const WEEKDAY_CYCLE = 28;
/** Where to look for the end of a calendar that has one. */
const LADDER = [1, 2, 4, 8, 16, 32, 64, 128];

/** A dated page that links to nearby dates. */
export interface Calendar {
  origin: Page;
  form: DateForm;
  /** The word of its address that changes among those links: a month's name, or a view's. */
  word: string | undefined;
}

/** Pages on which the calendar is empty and goes on, and how many years they span. */
export interface Reach {
  years: number;
  /** The links end somewhere within this many further years. */
  unsure?: number;
  far?: Page;
}

export function onward({ form, origin }: Calendar, page: Page, direction: number, behind?: Page): UrlNode | undefined {
  const neighbours = form.neighbours(page).filter((link) => link !== behind?.node && !link.blockReason);
  const ways = groupBy(neighbours, (link) => form.direction(page.node.address, link.address));
  // Months by name have no known order. A page that links both ways goes on, and so does one that is like the origin.
  const either = behind || neighbours.length >= Math.min(2, form.neighbours(origin).length) ? ways.get(0) : undefined;
  return ways.get(direction)?.at(-1) ?? either?.at(direction > 0 ? -1 : 0);
}

/** The page some years away, if it links further the same way. A 200 alone proves nothing. */
function goesOn(ctx: DetectorContext, calendar: Calendar, years: number): Page | undefined {
  const { form, origin } = calendar;
  const address = form.shifted(origin.node.address, years);
  const page = ctx.probe(address, origin.node);
  const arrived = page && form.fits(page.node.address) && form.yearOf(page.node.address) === form.yearOf(address);
  return arrived && onward(calendar, page, Math.sign(years)) ? page : undefined;
}

function emptyAt(ctx: DetectorContext, calendar: Calendar, years: number): Page | undefined {
  const page = goesOn(ctx, calendar, years);
  const next = page && ctx.page(onward(calendar, page, Math.sign(years)));
  if (!page || !next || !onward(calendar, next, Math.sign(years), page)) return undefined;
  // Tabs that differ by a word, as months do by their names, lead only to each other.
  if (calendar.form.neighbours(next).every((link) => link === page.node || page.links.includes(link))) return undefined;
  const days = YEAR_DAYS / calendar.form.stepsPerYear(page.node.address, next.node.address);
  const isFar = Math.abs(years) === FAR_YEARS;
  const isEmpty = (other: Page | undefined): boolean => {
    const comparison = other && compare(ctx, page, other, { spareNumbers: NUMBERS_PER_DAY * days });
    // Within a calendar that ends, a sentence or a picture for each date makes an archive. Centuries out, it cannot.
    return (
      comparison !== undefined &&
      (addsNothing(comparison) || (isFar && comparison.relation !== "distinct" && !comparison.newItems.length))
    );
  };
  // The names of a month and its days make text differ. The same date in another year has them too.
  return isEmpty(next) || isEmpty(goesOn(ctx, calendar, years + Math.sign(years) * (isFar ? WEEKDAY_CYCLE : 1)))
    ? page
    : undefined;
}

export function reachOf(ctx: DetectorContext, calendar: Calendar, direction: number): Reach {
  const { form, origin } = calendar;
  const isBarred = (years: number): boolean =>
    !ctx.site.policy.allowedByRobots(form.shifted(origin.node.rawAddress, direction * years));
  // A crawler gets to the far years only through the near ones.
  const ladder = LADDER.filter((years) => !LADDER.some((nearer) => nearer <= years && isBarred(nearer)));
  const far = ladder.length === LADDER.length ? emptyAt(ctx, calendar, direction * FAR_YEARS) : undefined;
  if (far) return { years: Number.POSITIVE_INFINITY, far };

  const end = ladder.find((years) => !goesOn(ctx, calendar, direction * years)) ?? ladder.at(-1) ?? 0;
  let [reached, past] = [Math.floor(end / 2), end];
  const empty = reached ? emptyAt(ctx, calendar, direction * reached) : undefined;
  if (!empty) return { years: 0, unsure: reached ? 0 : end };
  for (let turn = 0; turn < 2 && past - reached > 1; turn++) {
    const middle = (reached + past) / 2;
    if (goesOn(ctx, calendar, direction * middle)) reached = middle;
    else past = middle;
  }
  return { years: reached, unsure: past - reached, far: empty };
}
