// Queries that grow for ever: a return URL that holds itself, a pair appended again, an escape that is escaped again.
import { editBetween } from "../site/edit.js";
import { clusters, distinct, groupBy } from "../site/lists.js";
import type { Page, Place } from "../site/place.js";
import { quote } from "../site/quote.js";
import { decode, pathOf, piecesOf } from "../site/slots.js";
import { escapeRegExp } from "../site/token.js";
import { type Claim, type Detection, merged } from "./claim.js";
import type { Inquiry } from "./inquiry.js";
import { keyPlans, literal, patternPlan } from "./rules.js";

const PAGES_PER_FAMILY = 3;
/** A link that keeps the last URL, but not the one before, stops growing after two turns. */
const TURNS = 4;

const holds = (link: Place, page: Page): boolean => decode(link.address).includes(decode(page.place.address), 1);

/** A longer link that only says again what the page's own URL says. */
function echoOn(page: Page, label?: string): Place | undefined {
  const { address } = page.place;
  const known = new Set([...piecesOf(address), "amp"]);
  const longer = page.links.filter(
    (link) => link.address.length > address.length && link.address.includes("=") && !link.bar,
  );
  const echoes = longer.filter((link) => {
    if (holds(link, page)) return true;
    const pieces = piecesOf(link.address);
    const keeps = pathOf(link.address) === pathOf(address) && new Set([...pieces, "amp"]).size >= known.size;
    return (
      keeps && (pieces.every((piece) => known.has(piece)) || (repeatedKeys(link).length > 0 && link.label === label))
    );
  });
  return echoes.find((link) => link.label === label) ?? echoes[0];
}

function repeatedKeys({ slots }: Place): string[] {
  const keys = slots.map((slot) => slot.key);
  return distinct(keys.filter((key, at) => key && keys.indexOf(key) < at));
}

function chainFrom(ask: Inquiry, first: Page): Page[] | undefined {
  const chain = [first];
  for (let last = first; chain.length <= TURNS; chain.push(last)) {
    const next = ask.page(echoOn(last, last.place.label));
    if (!next || next.place.address.length <= last.place.address.length) return undefined;
    last = next;
  }
  const [last, ...earlier] = chain.toReversed() as [Page, ...Page[]];
  return earlier.slice(0, 2).some((page) => ask.same(page, last)) ? chain : undefined;
}

/** Tells the members by the text that each turn adds. */
function markOf(before: Place, last: Place): { mark: string; keys: string[] } {
  const repeated = repeatedKeys(last);
  if (repeated.length) return { mark: `${repeated[0]}=*${last.slots.at(-1)?.lead}${repeated[0]}=`, keys: repeated };
  const changed = last.slots.filter((slot) => !before.slots.some(({ raw }) => raw === slot.raw));
  const keys = distinct(changed.map((slot) => slot.key.replace(/^(amp(%3B|;))+/, "")).filter(Boolean));
  const escape = /%25|amp%3B|amp;/.exec(changed[0]?.raw ?? "")?.[0];
  return { mark: escape ?? editBetween(before.address, last.address).inserted.repeat(2), keys };
}

function claimOf(ask: Inquiry, first: Page): Claim | undefined {
  const chain = ask.owned.has(first.place) ? undefined : chainFrom(ask, first);
  if (!chain) return undefined;
  const places = chain.map((page) => page.place);
  const [before, last] = chain.slice(-2) as [Page, Page];
  const nested = holds(last.place, before);
  const carriers = places.slice(1).flatMap((place) => place.slots.filter((slot) => decode(slot.value).includes("/")));
  const { mark, keys } = nested
    ? { mark: "", keys: distinct(carriers.map((slot) => slot.key)) }
    : markOf(before.place, last.place);
  const paths = new Set(places.slice(1).map((place) => pathOf(place.address)));
  const marked = new RegExp(mark.split("*").map(escapeRegExp).join(".*"));
  const found = ask.freePlaces((family) =>
    nested ? keys.some((key) => family.keys.includes(key)) : family.keys.length > 0,
  );
  const members = distinct([
    ...found.filter(({ address }) => (nested ? paths.has(pathOf(address)) : marked.test(address))),
    before.place,
    last.place,
  ]);
  ask.own(members);
  return {
    cause: "nesting",
    members,
    keys,
    size: () => Number.POSITIVE_INFINITY,
    uniqueness: 0,
    evidence: [
      `The link ${quote(last.place.label || last.place.address)} ${nested ? "carries the URL of the page that it stands on" : "repeats a part of the page's own URL"}.`,
      `We followed it ${TURNS} times. The URL grew each time, and the page stayed the same.`,
    ],
    plans: () => (nested ? keyPlans(members, keys) : [patternPlan([`/*?*${literal(mark)}`])]),
    example: before.place.spelling,
  };
}

export function findNesting(ask: Inquiry): Detection {
  const suspects = ask
    .freePages(PAGES_PER_FAMILY)
    .filter((page) => page.place.address.includes("=") && echoOn(page, page.place.label));
  // A sign-in link stands on every page, and leads to the same chain from each.
  const chains = groupBy(suspects, (page) => echoOn(page, page.place.label)?.family?.signature);
  const claims = ask.inTurn(
    [...chains.values()].flatMap((pages) => pages.slice(0, 1)),
    (page) => claimOf(ask, page),
  );
  return { claims: clusters(claims, (claim) => claim.keys).map(merged) };
}
