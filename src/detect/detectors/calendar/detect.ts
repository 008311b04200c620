// Calendars: a date that steps on through empty pages, for ever or for decades.

import { distinct, firstOfEach, ranked, sum } from "../../../lib/lists.js";
import { quote } from "../../../lib/quote.js";
import { isPage, type Page, type UrlNode } from "../../../site/url-node.js";
import { MONTHS } from "../../../url/dates.js";
import { maskNumbers } from "../../../url/diff.js";
import { pathOf } from "../../../url/parts.js";
import { sectionOf } from "../../../url/templates.js";
import type { Detection, TrapCandidate } from "../../evidence/candidate.js";
import type { DetectorContext } from "../../evidence/context.js";
import { estimateUrlCount } from "../../evidence/estimate.js";
import { CALENDAR } from "../../evidence/trap-kind.js";
import { DateForm, monthNameIn } from "./date-format.js";
import { type Calendar, type Reach, reachOf } from "./reach.js";
import { calendarRuleSets } from "./rules.js";
import { type View, viewsOf } from "./views.js";
import { windowsOf } from "./window.js";

const PAGES_PER_FAMILY = 3;
const TESTS_PER_TEMPLATE = 2;
const MAX_VIEWS = 4;

function calendarAt(origin: Page): Calendar | undefined {
  const form = DateForm.of(origin.node.address, origin.links);
  const neighbours = form?.neighbours(origin) ?? [];
  if (!form || !neighbours.length) return undefined;
  return { origin, form, word: neighbours.map(({ address }) => form.changedWord(address)).find(Boolean) };
}

const stepsPerYear = ({ form, origin }: Calendar): number =>
  Math.max(...form.neighbours(origin).map(({ address }) => form.stepsPerYear(origin.node.address, address)));

/** The view with the longest steps, as it shows the most content for a request. */
function coarsestOf(ctx: DetectorContext, calendar: Calendar, views: View[]): Calendar {
  const others = stepsPerYear(calendar) > MONTHS ? views.slice(1, MAX_VIEWS) : [];
  const pages = ctx.all(others, ({ form }) => ctx.page(ctx.site.nodes.get(form.sample)));
  return ranked([calendar, ...pages.flatMap((page) => (page && calendarAt(page)) ?? [])], stepsPerYear)[0] as Calendar;
}

/** Days within one month do not show which word is the month's name. */
function withMonthName(calendar: Calendar): Calendar {
  return { ...calendar, word: calendar.word ?? monthNameIn(calendar.form.sample, calendar.origin.language) };
}

/** By the form of their values, since the keys that a step changes depend on today's date. */
function keysOf({ origin, word }: Calendar, views: View[]): string[] {
  const dateParts = origin.node.parts.filter(({ value }) => /^\d\d?$/.test(value) || value === word);
  const keyed = views.some(({ key }) => key) ? dateParts : [];
  return distinct([...views, ...keyed].flatMap(({ key }) => key || []));
}

/** A word in the path that changes from link to link is a position that varies, however few months were seen. */
function templatesOfView({ site }: DetectorContext, { word }: Calendar, { form, members }: View): string[] {
  const isNamed = word && pathOf(form.sample).includes(word);
  return isNamed ? [site.templateOf(form.sample).replace(word, "{slug}")] : members.map(({ template }) => template);
}

/** Each room of a hotel may have a calendar of its own. */
function copiesOf(ctx: DetectorContext, members: UrlNode[]): number {
  const entries = firstOfEach(
    members.filter(({ parent }) => parent && !ctx.claimed.has(parent)),
    ({ parent }) => parent,
  );
  const calendars = firstOfEach(entries, ({ address }) => maskNumbers(pathOf(address)));
  return calendars.length > 1 ? estimateUrlCount(calendars) : 1;
}

function candidateOf(ctx: DetectorContext, suspect: Calendar): TrapCandidate | undefined {
  const { form, origin } = suspect;
  if (ctx.claimed.has(origin.node)) return undefined;
  const ahead = reachOf(ctx, suspect, 1);
  const behind: Reach = ahead.years === Number.POSITIVE_INFINITY ? { years: 0 } : reachOf(ctx, suspect, -1);
  const far = ahead.far ?? behind.far;
  const years = ahead.years + behind.years;
  const perYear = stepsPerYear(suspect);
  if (!far || years * perYear < ctx.threshold)
    return ctx.ruleOut(
      origin.node,
      "It links to nearby dates, but the links end, or the dates that they reach have content.",
    );

  const calendar = withMonthName(suspect);

  const views = viewsOf(ctx, calendar, far);
  const members = distinct([origin.node, ...views.flatMap((view) => view.members), far.node]);
  ctx.claim(members);
  const coarsest = withMonthName(
    ctx.refine(
      () => coarsestOf(ctx, calendar, views),
      () => calendar,
    ),
  );
  const fine = stepsPerYear(coarsest) > MONTHS;
  const windows = ctx.refine(
    () => windowsOf(ctx, coarsest, far, fine),
    () => [],
  );
  const perYearIn = (view: View): number => {
    const [seen] = view.members.flatMap(({ result }) => (isPage(result) && calendarAt(result)) || []);
    return seen ? stepsPerYear(seen) : perYear;
  };
  const span = years + ((ahead.unsure ?? 0) + (behind.unsure ?? 0)) / 2;
  const size = span * (views.length > 1 ? sum(views.map(perYearIn)) : perYear * copiesOf(ctx, members));
  return {
    kind: CALENDAR,
    members,
    keys: keysOf(calendar, views),
    size: () => size,
    uniqueness: 0,
    evidence: [
      `The page for the year ${form.yearOf(far.node.address)} is empty, and still links to the next date: ${quote(far.node.address)}.`,
      ...(Number.isFinite(years) ? [`The links end after about ${Math.round(span)} years.`] : []),
    ],
    // The dates nearest to the start may well have content.
    example: far.node.rawAddress,
    ruleSets: () => windows.flatMap((window) => calendarRuleSets(coarsest, views, window, fine)),
    templates: views.flatMap((view) => templatesOfView(ctx, calendar, view)),
    tags: views.some(({ key }) => key) ? [] : [sectionOf(origin.node.template)],
  };
}

export function findCalendars(ctx: DetectorContext): Detection {
  // A page that links both ways makes the best origin.
  const found = ctx.families.flatMap((family) => {
    const dated = family.pages(PAGES_PER_FAMILY).flatMap((page) => calendarAt(page) ?? []);
    return ranked(dated, ({ form, origin }) => -Math.min(2, form.neighbours(origin).length)).slice(0, 1);
  });
  // Months by name make a family each, and further keys do too. A test or two serves them all.
  const suspects = firstOfEach(
    found,
    ({ origin, word }) => origin.node.family?.template.replace(word ?? "", ""),
    TESTS_PER_TEMPLATE,
  );
  return { candidates: ctx.inTurn(suspects, (calendar) => candidateOf(ctx, calendar)) };
}
