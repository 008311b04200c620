// Copies: sorts, tracking tags, ignored parameters, page actions, revisions. Judged per route, then merged by lever.
import { clusters, distinct, groupBy, mean, product, ranked, sum } from "../site/lists.js";
import { isPage, type Place } from "../site/place.js";
import { quote } from "../site/quote.js";
import { pathOf, piecesOf } from "../site/slots.js";
import type { Cause, Claim, Detection } from "./claim.js";
import { namesArrangement, namesEdition, namesSession, namesTracking } from "./hints.js";
import type { Inquiry } from "./inquiry.js";
import { FEW_VALUES, type Trial, tryLever } from "./lever-trial.js";
import { type Lever, leversOf } from "./levers.js";
import { lengthOf, pagerOf } from "./pager.js";
import { projected, projectedPastDepth } from "./projection.js";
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

/** How many variants one page has: the product of the levers' values where they combine, and else their sum. */
function variantsPerPage(trials: Trial[]): number {
  const settings = [...groupBy(trials, ({ lever }) => lever.name).values()].map((same) => ({
    places: new Set(same.flatMap(membersOf)),
    values: distinct(same.flatMap((trial) => membersOf(trial).map(trial.lever.valueOf))).length,
  }));
  if (settings.some(({ values }) => values > 2 * FEW_VALUES)) return Number.POSITIVE_INFINITY;
  // Levers that only come together, as a column and a direction may, are one control.
  const bound = groupBy(settings, ({ places }) =>
    settings.findIndex(
      (other) => other.places.size === places.size && [...places].every((place) => other.places.has(place)),
    ),
  );
  const controls = [...bound.values()].map((same) => ({
    places: same[0]?.places ?? [],
    values: product(same.map(({ values }) => values)),
  }));
  const uses = controls.flatMap(({ places }) => [...places]);
  const combine = distinct(uses).length < uses.length;
  return combine ? product(controls.map(({ values }) => 1 + values)) - 1 : sum(controls.map(({ values }) => values));
}

/** Sorts multiply with each other and with the pages of their list, mostly out of sight of a sample. */
function sortedSize(
  ask: Inquiry,
  trials: Trial[],
  members: Place[],
  originalOf: (place: Place) => string,
): { size: number; variants: number } {
  const variants = variantsPerPage(trials);
  const paged = trials.flatMap(({ copies }) => copies).find(({ page }) => pagerOf(page))?.page;
  const pager = paged && pagerOf(paged);
  const lists = [...groupBy(members, originalOf)].filter(([address]) => !pager?.marks(address));
  const firstPages = lists.flatMap(([address, own]) =>
    [ask.site.places.get(address), ...own].map((place) => place?.visit).filter(isPage),
  );
  // A pager that shows only the nearest pages hides as large a share of each list as of the one that we measured.
  const hidden = paged && pager ? Math.max(1, lengthOf(ask, paged) / pager.highest) : 1;
  const pages = paged
    ? Math.max(1, mean(firstPages.map((page) => (pagerOf(page)?.highest ?? 1 / hidden) * hidden)))
    : 1;
  const entrances = lists.map(([, [first]]) => first as Place);
  return { size: pages * (Number.isFinite(variants) ? projected(entrances) * variants : projected(members)), variants };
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

function originalBy({ lever, copies }: Trial, place: Place, address: string): string {
  const source = copies.some(({ copiesSource }) => copiesSource) ? place.parent?.address : undefined;
  return source ?? lever.without(address);
}

function claimOf(ask: Inquiry, cause: Cause, trials: Trial[]): Claim | undefined {
  const levers = [...groupBy(trials, ({ lever }) => lever.patterns?.join() ?? lever.name).values()].map(
    ([trial]) => (trial as Trial).lever,
  );
  const originals = new Map<Place, string>();
  for (const trial of trials) {
    for (const place of membersOf(trial))
      if (!ask.owned.has(place)) originals.set(place, originalBy(trial, place, originals.get(place) ?? place.address));
  }
  const originalOf = (place: Place): string => originals.get(place) ?? place.address;
  const byOriginal = [...groupBy(originals.keys(), originalOf)];
  // A page of the same form that links here shows that the site has plain URLs, though the sample may lack this one.
  const fromPlain = ({ parent, family }: Place): boolean =>
    parent !== undefined && !originals.has(parent) && parent.family?.template === family?.template;
  const linked = byOriginal.filter(
    ([address, same]) => ask.site.places.get(address)?.linked || same.some(fromPlain),
  ).length;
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
      : { size: projectedPastDepth(ask, members), variants: members.length / byOriginal.length };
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
    harmless: editions || (mean(copies.map(({ marked }) => Number(marked))) > 0.6 && variants <= FINITE_VARIANTS),
    plans: () =>
      (keys.length ? keyPlans(keyed, keys, pairs.length <= 2 * FEW_VALUES ? pairs : []) : [[]]).map((plan) => [
        ...plan,
        ...patternPlan(marks),
      ]),
    example: (copies.find(({ page }) => members.includes(page.place))?.page.place ?? (members[0] as Place)).spelling,
    templates: templatesOf(byOriginal.map(([address, [first]]) => (marks.length ? address : (first as Place).address))),
    originalOf,
  };
}

/** The cause of most of a lever's URLs. One that changes nothing but combines with a sort, as a view does, is a sort. */
function causesOf(trials: Trial[]): Map<string, Cause> {
  const byName = groupBy(trials, ({ lever }) => lever.name);
  const own = new Map(
    [...byName].map(([name, same]) => [name, causeOf(ranked(same, ({ lever }) => -lever.members.length)[0] as Trial)]),
  );
  const tracked = (place: Place): boolean => place.family?.keys.some((key) => own.get(key) === "tracking") ?? false;
  const sorted = new Set(trials.flatMap(({ lever }) => (own.get(lever.name) === "sort" ? lever.members : [])));
  return new Map(
    [...byName].map(([name, same]) => {
      const members = same.flatMap(membersOf);
      const values = distinct(same.flatMap((trial) => membersOf(trial).map(trial.lever.valueOf))).length;
      const restyles = values > 1 && values <= FEW_VALUES && members.some((place) => sorted.has(place));
      const bound = members.every((place) => sorted.has(place));
      return [name, members.every(tracked) ? "tracking" : restyles || bound ? "sort" : (own.get(name) as Cause)];
    }),
  );
}

export function findCopies(ask: Inquiry): Detection {
  const byName = groupBy(leversOf(ask), (lever) => lever.name);
  const proven = ask.each(byName.values(), (levers) => trialsOf(ask, levers)).flat();
  // In `?title=Hats&action=edit` the title is the page's address, and the other key makes the copy.
  const explained = new Set(
    proven.flatMap(({ lever, copies, namesSource }) =>
      !namesSource && copies.some(({ copiesSource }) => copiesSource) ? lever.members : [],
    ),
  );
  const trials = proven.filter(
    ({ lever, namesSource }) => !namesSource || !lever.members.some((place) => explained.has(place)),
  );
  const causes = causesOf(trials);
  // Levers of one kind on the same route, or on the same URLs, are one cause.
  const tagsOf = ({ lever }: Trial): string[] => {
    const shared = /^\/\{slug\}[^/]*\/?$/.test(lever.route)
      ? lever.members.slice(0, 20).map(({ address }) => pathOf(address))
      : [lever.route];
    return [`?${lever.name}`, ...shared];
  };
  const groups = (["tracking", "sort", "copies"] as const).flatMap((cause) => {
    const alike = trials.filter(({ lever }) => causes.get(lever.name) === cause);
    return clusters(alike, tagsOf).map((group) => ({ cause, group }));
  });
  return { claims: ask.each(groups, ({ cause, group }) => claimOf(ask, cause, group)) };
}
