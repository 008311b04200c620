// Copies: sorts, tracking tags, ignored parameters, page actions, revisions. Judged per route, then merged by lever.
import { clusters, distinct, groupBy, mean, ranked, sum } from "../site/lists.js";
import type { Place } from "../site/place.js";
import { quote } from "../site/quote.js";
import { piecesOf } from "../site/slots.js";
import type { Cause, Claim, Detection } from "./claim.js";
import { namesArrangement, namesEdition, namesSession, namesTracking } from "./hints.js";
import type { Inquiry } from "./inquiry.js";
import { FEW_VALUES, type Trial, tryLever } from "./lever-trial.js";
import { type Lever, leversOf } from "./levers.js";
import { lengthOf, pagerOf } from "./pager.js";
import { projected } from "./projection.js";
import { keyPlans, patternOf, patternPlan } from "./rules.js";
import { templatesOf } from "./sections.js";

/** Routes on which a key is tried before its small routes are taken to agree. */
const TRIED_ROUTES = 3;
const SMALL_ROUTE = 12;
/** More variants of one page than this are a combinatorial space, which a canonical does not stop. */
const FINITE_VARIANTS = 100;
/** A page that is only ever linked with the lever, as a sign-in page is, is no content. More such pages are. */
const MAX_EXPENDABLE_PAGES = 2;

function trialsOf(ask: Inquiry, levers: Lever[]): Trial[] {
  const largest = ranked(levers, (lever) => -Math.min(SMALL_ROUTE, lever.members.length));
  const tried = largest
    .filter((lever, at) => at < TRIED_ROUTES || lever.members.length >= SMALL_ROUTE)
    .slice(0, 4 * TRIED_ROUTES);
  const outcomes = ask.all(tried, (lever) => tryLever(ask, lever));
  const trials = outcomes.flatMap((trial) => trial ?? []);
  const [model] = trials;
  if (!model || trials.length * 2 <= tried.length) return trials;
  const rest = largest.filter((lever) => !tried.includes(lever));
  const hasOriginal = (lever: Lever, place: Place): boolean =>
    place.family?.keys.length !== 1 || Boolean(ask.site.places.get(lever.without(place.address))?.linked);
  return [
    ...trials,
    ...rest.map((lever) => ({
      ...model,
      lever: { ...lever, members: lever.members.filter((place) => hasOriginal(lever, place)) },
    })),
  ];
}

function causeOf({ lever, copies }: Trial): Cause {
  if (namesTracking(lever.name) || namesSession(lever.name)) return "tracking";
  const sorts = copies.some(({ relation }) => relation === "arranges");
  return sorts || (namesArrangement(lever.name) && copies.every(({ relation }) => relation === "same"))
    ? "sort"
    : "copies";
}

const membersOf = ({ lever, spared }: Trial): Place[] =>
  spared.size ? lever.members.filter((place) => !spared.has(lever.valueOf(place))) : lever.members;

/** How many variants one page has: for each set of levers seen together, the product of their values. */
function variantsPerPage(trials: Trial[]): number {
  const values = new Map<string, Set<string>>();
  const names = new Map<Place, string[]>();
  for (const trial of trials) {
    const { lever } = trial;
    const known = values.get(lever.name) ?? new Set();
    values.set(lever.name, known);
    for (const place of membersOf(trial)) {
      known.add(lever.valueOf(place));
      names.set(place, [...(names.get(place) ?? []), lever.name]);
    }
  }
  const sets = [...groupBy(names.values(), (set) => set.toSorted().join()).values()].map(([set]) => set as string[]);
  if ([...values.values()].some((known) => known.size > 2 * FEW_VALUES)) return Number.NaN;
  return sum(sets.map((set) => set.reduce((product, name) => product * (values.get(name)?.size ?? 1), 1)));
}

/** Sorts multiply with each other and with the pages of their list, mostly out of sight of a sample. */
function sortedSize(
  ask: Inquiry,
  trials: Trial[],
  members: Place[],
  originalOf: (place: Place) => string,
): { size: number; variants: number } {
  const widest = ranked(
    members.filter((place) => !place.bar),
    (place) => -trials.filter(({ lever }) => lever.valueOf(place)).length,
  )[0];
  ask.page(widest);
  const variants = variantsPerPage(trials);
  const paged = trials.flatMap(({ copies }) => copies).find(({ page }) => pagerOf(page))?.page;
  const pager = paged && pagerOf(paged);
  const lists = [...groupBy(members, originalOf)].flatMap(([address, [first]]) =>
    pager?.marks(address) ? [] : [first as Place],
  );
  const samples = distinct(trials.flatMap(({ copies }) => copies.map(({ page }) => page)));
  const pages = paged
    ? 1 +
      (lengthOf(ask, paged) - 1) *
        mean(samples.map((page) => Number(Boolean(pagerOf(page) || pager?.marks(page.place.address)))))
    : 1;
  return { size: Number.isNaN(variants) ? projected(members) * pages : projected(lists) * variants * pages, variants };
}

function evidenceOf(trials: Trial[]): string[] {
  const says = {
    same: "the page is the same without it",
    arranges: "the same items, in another order, number or style",
    derives: "another form of a page that exists without it",
  };
  return [...groupBy(trials, ({ lever }) => lever.name)].slice(0, 4).flatMap(([name, [trial]]) => {
    const sample = trial?.copies[0];
    return sample
      ? [`${quote(name)}: ${says[sample.relation as keyof typeof says]}, as at ${quote(sample.page.place.address)}.`]
      : [];
  });
}

function claimOf(ask: Inquiry, cause: Cause, trials: Trial[]): Claim | undefined {
  const levers = [...groupBy(trials, ({ lever }) => lever.patterns?.join() ?? lever.name).values()].map(
    ([trial]) => (trial as Trial).lever,
  );
  const originals = new Map<Place, string>();
  for (const trial of trials) {
    for (const place of membersOf(trial))
      if (!ask.owned.has(place)) originals.set(place, trial.lever.without(originals.get(place) ?? place.address));
  }
  const originalOf = (place: Place): string => originals.get(place) ?? place.address;
  const byOriginal = [...groupBy(originals.keys(), originalOf)];
  const linked = byOriginal.filter(([address]) => ask.site.places.get(address)?.linked).length;
  const alike = trials.every(
    ({ copies }) => copies.length > 1 && copies.every(({ page }) => ask.same(page, copies[0]?.page ?? page)),
  );
  // Where the plain URLs are not linked at all, one URL for each page is the page itself.
  const keepOne = byOriginal.length > MAX_EXPENDABLE_PAGES && linked * 10 < byOriginal.length && !alike;
  const members = byOriginal.flatMap(([, same]) => same.slice(keepOne ? 1 : 0));
  if (!members.length) return undefined;

  const { size, variants } =
    cause === "sort"
      ? sortedSize(ask, trials, members, originalOf)
      : { size: projected(members), variants: members.length / byOriginal.length };
  const copies = trials.flatMap((trial) => trial.copies);
  const editions = trials.every(
    ({ lever }) =>
      lever.members
        .slice(0, 20)
        .every((place) => namesEdition(lever.patterns ? "" : lever.name, lever.valueOf(place).replaceAll("/", ""))) &&
      distinct(lever.members.map(lever.valueOf)).length <= 2 * FEW_VALUES,
  );
  const keys = distinct(levers.flatMap((lever) => (lever.patterns ? [] : [lever.name])));
  const marks = levers.flatMap((lever) => lever.patterns ?? []).map(patternOf);
  const pairs = trials.some(({ spared }) => spared.size)
    ? distinct(members.flatMap(({ slots }) => slots.filter(({ key }) => keys.includes(key)).map(({ raw }) => raw)))
    : [];
  const keyed = members.filter(({ family }) => keys.some((key) => family?.keys.includes(key)));
  ask.own(members);
  return {
    cause,
    members,
    keys,
    filters: levers.flatMap((lever) => (lever.patterns ? piecesOf(lever.name).slice(0, 1) : [])),
    size: () => Math.max(members.length, size),
    uniqueness: 0,
    evidence: evidenceOf(trials),
    harmless:
      editions ||
      (mean(copies.map(({ marked }) => Number(marked))) > 0.6 &&
        !(variants > FINITE_VARIANTS) &&
        !(cause === "sort" && Number.isNaN(variants))),
    plans: () =>
      (keys.length ? keyPlans(keyed, keys, pairs.length <= 2 * FEW_VALUES ? pairs : []) : [[]]).map((plan) => [
        ...plan,
        ...patternPlan(marks),
      ]),
    example: (copies.find(({ page }) => members.includes(page.place))?.page.place ?? (members[0] as Place)).spelling,
    templates: templatesOf(byOriginal.map(([address]) => address)),
    originalOf,
  };
}

export function findCopies(ask: Inquiry): Detection {
  const byName = groupBy(leversOf(ask), (lever) => lever.name);
  const trials = ask.each(byName.values(), (levers) => trialsOf(ask, levers)).flat();
  // Levers on the same URLs, or that copy the same pages, have one cause. It is named for the most telling of them.
  const together = clusters(trials, (trial) => {
    const { name, route, patterns } = trial.lever;
    const tracking = causeOf(trial) === "tracking";
    const companions = distinct(
      membersOf(trial)
        .slice(0, 100)
        .flatMap(({ family }) => family?.keys ?? []),
    );
    const bound = companions.filter(
      (key) =>
        membersOf(trial)
          .slice(0, 100)
          .every(({ family }) => family?.keys.includes(key)) &&
        trials.some(({ lever }) => lever.name === key && lever.members.length === trial.lever.members.length),
    );
    return [
      ...distinct([name, ...bound]).map((key) => `key ${key}`),
      ...(route.includes("{slug}") && route.split("/").length === 2 && !patterns ? [] : [`${tracking} ${route}`]),
    ];
  });
  const claims = ask.each(together, (group) => {
    const causes = group.map(causeOf);
    const weight = (cause: Cause): number =>
      sum(group.map((trial, at) => (causes[at] === cause ? trial.lever.members.length : 0)));
    const cause = weight("tracking") ? "tracking" : weight("sort") * 2 >= weight("copies") ? "sort" : "copies";
    return claimOf(ask, cause, group);
  });
  return { claims };
}
