// Tries a lever on a few URLs: what does the page show with it, beside the page without it?
import { distinct, groupBy, ranked } from "../site/lists.js";
import { isPage, lotOf, type Page, type Place } from "../site/place.js";
import { withoutKeys } from "../site/slots.js";
import { yearFieldsOf } from "./dates.js";
import { namesArrangement, namesPaging } from "./hints.js";
import type { Inquiry } from "./inquiry.js";
import type { Lever } from "./levers.js";
import { type Relation, relationOf } from "./relation.js";

/** Up to this many values are settings, which may each do something else. More are data, and a few speak for all. */
export const FEW_VALUES = 8;
const SAMPLES = 3;
/** Thin pages are copies only when they multiply real ones. Under one base they may be a glossary. */
const MIN_DERIVED_BASES = 4;

export interface Sample {
  value: string;
  relation: Relation;
  page: Page;
  /** The site marks it as a copy: by a canonical, noindex or a redirect. */
  marked: boolean;
}

export interface Trial {
  lever: Lever;
  /** Those that showed nothing new. */
  copies: Sample[];
  /** Values that proved to be real pages. */
  spared: Set<string>;
}

const showsNothingNew = ({ relation }: Sample): boolean =>
  relation === "same" || relation === "arranges" || relation === "derives";

function isMarked(ask: Inquiry, lever: Lever, place: Place, page: Page): boolean {
  const { canonical, noindex } = page;
  const elsewhere =
    canonical !== undefined && lever.without(canonical) === canonical && canonical !== ask.home.canonical;
  return (
    elsewhere ||
    (noindex && !ask.home.noindex) ||
    (page.place !== place && lever.without(page.place.address) === page.place.address)
  );
}

/** The page to hold a URL against: the same without the lever, or failing that with another value. */
function partnersOf(ask: Inquiry, lever: Lever, place: Place): { bases: Place[]; sibling: Place | undefined } {
  const bare = lever.without(place.address);
  const companions = (place.family?.keys ?? []).filter((key) =>
    lever.members.slice(0, 50).every((other) => other.family?.keys.includes(key)),
  );
  const linked = distinct([bare, ...(lever.patterns ? [] : [withoutKeys(place.slots, new Set(companions))])]).flatMap(
    (address) => {
      const known = ask.site.places.get(address);
      return known?.linked && !known.bar ? [known] : [];
    },
  );
  const sibling = lever.members
    .slice(0, 2000)
    .find(
      (other) =>
        other !== place && !other.bar && other.family === place.family && lever.without(other.address) === bare,
    );
  return { bases: linked.length || sibling ? linked.slice(0, 1) : [ask.site.probe(bare, place)], sibling };
}

function sampleOf(ask: Inquiry, lever: Lever, place: Place, multiplies: boolean): Sample | undefined {
  const { bases, sibling } = partnersOf(ask, lever, place);
  const [page, base] = ask.all([place, bases[0] ?? sibling], (each) => ask.page(each));
  if (!page) return undefined;
  const value = lever.valueOf(place);
  const hinted = namesArrangement(lever.name);
  let relation: Relation = base ? relationOf(ask, base, page, hinted) : "own";
  const positional = namesPaging(lever.name) || yearFieldsOf(value).length > 0;
  if (relation === "derives" && (!multiplies || namesPaging(lever.name))) relation = "own";
  if (relation !== "same" && positional && relation !== "derives") relation = "selects";
  if (!bases.length && relation === "arranges" && !hinted && base && !ask.same(base, page)) relation = "selects";
  if (!bases.length && positional && base?.text.heading !== page.text.heading) relation = "selects";
  if (
    bases.length &&
    sibling &&
    !positional &&
    (relation === "own" || relation === "selects") &&
    bases[0]?.address !== lever.without(place.address)
  ) {
    const other = ask.page(sibling);
    if (other && ask.same(other, page)) relation = "same";
  }
  return { value, relation, page, marked: isMarked(ask, lever, place, page) };
}

/** Plain URLs first, then those already fetched, so that the choice stays put as more are found. */
function candidatesOf(ask: Inquiry, lever: Lever): Place[] {
  const usable = lever.members.filter(
    (place) =>
      !place.bar &&
      place.depth <= ask.site.policy.maxDepth &&
      (!place.visit || isPage(place.visit) || place.visit.redirects),
  );
  const fetchedFirst = ranked(usable.slice(0, 3000), (place) => place.visit?.order ?? 1e9 + lotOf(place));
  return ranked(fetchedFirst, (place) => place.family?.keys.length ?? 0);
}

/** Undefined for a lever that leads to real pages. */
export function tryLever(ask: Inquiry, lever: Lever): Trial | undefined {
  const candidates = candidatesOf(ask, lever);
  const byValue = [...groupBy(candidates.slice(0, 200), (place) => lever.valueOf(place)).values()];
  const few = byValue.length <= FEW_VALUES && byValue.length < candidates.length / 2;
  const firsts = byValue.map(([first]) => first as Place);
  const multiplies =
    distinct(candidates.slice(0, 200).map((place) => lever.without(place.address))).length >= MIN_DERIVED_BASES;
  const take = (places: Place[]): Sample[] =>
    ask.all(places, (place) => sampleOf(ask, lever, place, multiplies)).flatMap((sample) => sample ?? []);

  const order = distinct([...firsts, ...candidates.slice(0, SAMPLES)]);
  const opening = take(order.slice(0, 2));
  const perValue = few && !namesPaging(lever.name) && !firsts.every((place) => /^\d+$/.test(lever.valueOf(place)));
  const alike = opening.length === 2 && ask.same((opening[0] as Sample).page, (opening[1] as Sample).page);
  if (!opening.some(showsNothingNew) && !alike && !(perValue && opening.some(({ relation }) => relation === "own")))
    return undefined;
  let samples = take(order.slice(0, perValue ? Math.max(SAMPLES, firsts.length) : SAMPLES));
  const [first, ...rest] = samples;
  // A form that every URL shows alike, such as a sign-in page, is one page whatever it is beside its base.
  if (
    first &&
    rest.length >= 2 &&
    !yearFieldsOf(first.value).length &&
    !namesPaging(lever.name) &&
    rest.every(({ page }) => page !== first.page && ask.same(first.page, page))
  ) {
    samples = samples.map((sample) => (showsNothingNew(sample) ? sample : { ...sample, relation: "same" }));
  }
  const copies = samples.filter(showsNothingNew);
  const spared = new Set(samples.filter((sample) => !showsNothingNew(sample)).map(({ value }) => value));
  const proven = perValue ? copies.some(({ value }) => !spared.has(value)) : copies.length * 3 >= samples.length * 2;
  return proven && copies.length >= Math.min(2, candidates.length)
    ? { lever, copies, spared: perValue ? spared : new Set() }
    : undefined;
}
