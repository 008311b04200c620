// Levers: the parts of URLs that can be taken away to leave the address of another page. A key is one; so is a mark in a path.
import { commonStart, editBetween } from "../site/edit.js";
import { type Family, maskSegment } from "../site/families.js";
import { distinct, firstOfEach, groupBy, ranked } from "../site/lists.js";
import { isPage, type Place } from "../site/place.js";
import { pathOf, piecesOf, slotsOf, withoutKeys } from "../site/slots.js";
import { escapeRegExp } from "../site/token.js";
import { namesArrangement } from "./hints.js";
import type { Inquiry } from "./inquiry.js";
import { pagerOf } from "./pager.js";
import { projected } from "./projection.js";
import { topOf } from "./sections.js";

const PAGES_PER_FAMILY = 12;
const MAX_LINKS = 400;
/** More marks than this are the names of files in look-alike folders. */
const MARKS_PER_SECTION = 8;
/** A mark that this many pages put into their own path is the site's habit, and not the name of a page. */
const MIN_MARKED_PAGES = 3;
/** A lever is worth requests once it might make up this share of a trap. */
const WORTH_SHARE = 0.2;

export interface Lever {
  /** The key, or the first word of the mark. */
  name: string;
  /** Where it was seen. One key may be noise on one route and an address on another. */
  route: string;
  members: Place[];
  /** For a mark in the path: the robots.txt patterns that match it. */
  patterns?: string[];
  /** The mark stands in place of another part of the path. */
  exchanges?: boolean;
  valueOf(place: Place): string;
  without(address: string): string;
}

function keyLevers(ask: Inquiry): Lever[] {
  const uses = ask.families.flatMap((family) => family.keys.map((key) => ({ key, family })));
  const routeOf = (family: Family, key: string): string =>
    [family.template, ...family.route.filter((slot) => slot.key !== key).map((slot) => slot.raw)].join(" ");
  return [...groupBy(uses, ({ key }) => key)].flatMap(([key, all]) => {
    const levers = [...groupBy(all, ({ family }) => routeOf(family, key))].map(([route, some]) => ({
      name: key,
      route,
      members: some.flatMap(({ family }) => family.places.filter((place) => !ask.owned.has(place))),
      valueOf: (place: Place) =>
        place.slots
          .filter((slot) => slot.key === key)
          .map((slot) => slot.value)
          .join(),
      without: (address: string) => withoutKeys(slotsOf(address), new Set([key])),
    }));
    return isWorthTesting(ask, levers) ? levers.filter((lever) => lever.members.length) : [];
  });
}

function isWorthTesting(ask: Inquiry, levers: Lever[]): boolean {
  const members = levers.flatMap((lever) => lever.members);
  const enough = WORTH_SHARE * ask.threshold;
  // A few sorts on one long list multiply with its pages.
  const onPagedList = members.slice(0, 10).some(({ visit }) => isPage(visit) && pagerOf(visit));
  return members.length >= enough || (members.length > 1 && (onPagedList || projected(members) >= 2 * enough));
}

interface Move {
  from: Place;
  to: Place;
  removed: string;
  /** With numbers and identifiers masked. */
  mark: string;
  atEnd: boolean;
}

/** A link to the page's own path with something put in, or with one part before its name exchanged. */
function moveOf(from: Place, to: Place): Move | undefined {
  const [source, target] = [pathOf(from.address), pathOf(to.address)];
  if (source === target || source === "/") return undefined;
  const { before, removed, inserted, after } = editBetween(source, target);
  const keepsName = /[^/]\/?$/.test(after) && /\/[^/]*\w/.test(after);
  if (
    !inserted ||
    (removed && (!keepsName || !before.endsWith("/") || !after.startsWith("/") || to.depth <= from.depth))
  )
    return undefined;
  const led = /^\w/.test(inserted) ? before.slice(-1) + inserted : inserted;
  const mark = led.split("/").map(maskSegment).join("/");
  return { from, to, removed: removed && before.slice(-1) + removed, mark, atEnd: !keepsName };
}

function markLever(ask: Inquiry, moves: Move[]): Lever {
  const [{ to, removed, atEnd }] = moves as [Move];
  const marks = distinct(moves.map((move) => move.mark)).sort((a, b) => b.length - a.length);
  const source = (mark: string): string =>
    escapeRegExp(mark).replaceAll("\\{n\\}", "\\d+").replaceAll("\\{id\\}", "[\\w-]{6,}");
  const anchor = atEnd
    ? ""
    : commonStart(moves.map((move) => editBetween(move.from.address, move.to.address).before)).replace(/\/[^/]*$/, "");
  const pattern = new RegExp(
    `^(${escapeRegExp(anchor)}${atEnd ? "/[^?]+?" : "[^?]*?"})(${marks.map(source).join("|")})(?=${marks.every((mark) => mark.endsWith("/")) ? "" : "[/.,;?_]|$"})`,
  );
  const without = (address: string): string => address.replace(pattern, (_, start) => start + removed) || "/";
  const top = topOf(to.address);
  const shortest = Math.min(...moves.map((move) => pathOf(move.to.address).split("/").length));
  const members = ask
    .freePlaces((family) => family.template.split("/").length >= shortest)
    .filter(
      ({ address }) =>
        (topOf(address) === top || to.family?.kin === "/" || topOf(to.family?.template ?? "").includes("{")) &&
        without(address) !== address,
    );
  const stem = atEnd ? `${to.family?.template.startsWith("/{") ? "" : top}/*` : `${anchor}${anchor ? "*" : ""}`;
  return {
    name: nameOf(moves[0] as Move),
    route: top,
    exchanges: removed !== "",
    members,
    patterns: marks.map((mark) => stem + mark),
    valueOf: ({ address }) => pattern.exec(address)?.[2] ?? "",
    without,
  };
}

const nameOf = ({ mark }: Move): string => piecesOf(mark.replace(/\{(n|id)\}/g, ""))[0] ?? mark;

/** A file at a revision need not be linked from the file itself: the same name under a plain path is its original. */
function impliedMoves(ask: Inquiry): Move[] {
  const nameIn = ({ address }: Place): string => /[^/]+\/?$/.exec(pathOf(address))?.[0] ?? "";
  const holdsId = ({ template }: Family): boolean => /\/\{(id|n)\}\/.*[^/]/.test(template) && template.includes("{id}");
  const marked = ask.families.filter(holdsId).flatMap((family) => family.places.slice(0, PAGES_PER_FAMILY));
  const tops = new Set(marked.map(({ address }) => topOf(address)));
  const plain = groupBy(
    marked.length
      ? ask.freePlaces(
          (family) => !holdsId(family) && !family.keys.length && tops.has(topOf(family.places[0]?.address ?? "")),
        )
      : [],
    nameIn,
  );
  return marked.flatMap((place) => {
    const original = plain.get(nameIn(place))?.find(({ address }) => topOf(address) === topOf(place.address));
    return (original && !ask.owned.has(place) && moveOf(original, place)) || [];
  });
}

function pathLevers(ask: Inquiry): Lever[] {
  const moves = ask.freePages(PAGES_PER_FAMILY).flatMap((page) => {
    const pager = pagerOf(page);
    const links = page.links
      .slice(0, MAX_LINKS)
      .filter(
        (link) => !link.bar && !ask.owned.has(link) && link.depth >= page.place.depth && !pager?.marks(link.address),
      );
    return links.flatMap((link) => moveOf(page.place, link) ?? []);
  });
  const habits = [
    ...groupBy(
      [...moves, ...impliedMoves(ask)],
      ({ to, mark, removed }) => `${to.family?.template.startsWith("/{") ? "" : topOf(to.address)} ${removed} ${mark}`,
    ).values(),
  ].filter((same) => {
    return (
      (distinct(same.map(({ from }) => pathOf(from.address))).length >= MIN_MARKED_PAGES &&
        distinct(same.map(({ to }) => pathOf(to.address))).length >= MIN_MARKED_PAGES) ||
      ((same[0] as Move).atEnd && namesArrangement((same[0] as Move).mark))
    );
  });
  const levers = [
    ...groupBy(
      habits.flat(),
      (move) => `${topOf(move.to.family?.template ?? "")} ${move.removed} ${nameOf(move)}`,
    ).values(),
  ].map((same) => markLever(ask, same));
  // Going from one value of a mark to another is an exchange too, but no lever of its own.
  const marked = new Set(levers.flatMap(({ exchanges, members }) => (exchanges ? [] : members)));
  const isOwn = ({ exchanges, members, patterns }: Lever): boolean =>
    !exchanges ||
    Boolean(patterns?.[0]?.includes("{id}")) ||
    members.filter((place) => marked.has(place)).length * 2 < members.length;
  const worth = ranked(
    levers.filter((lever) => isOwn(lever) && isWorthTesting(ask, [lever])),
    ({ exchanges }) => (exchanges ? 0 : 1),
  );
  return firstOfEach(worth, ({ route }) => route, MARKS_PER_SECTION);
}

export const leversOf = (ask: Inquiry): Lever[] => [...keyLevers(ask), ...pathLevers(ask)];
