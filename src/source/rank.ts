// Chooses among the candidates, or declines to.

import { distinct, ranked } from "../lib/lists.js";
import type { LinkOnPage } from "./anchor.js";
import { type Candidate, Links } from "./candidates.js";
import { contradictions, unrenderedCost } from "./contradictions.js";
import { Definitions, type Passage } from "./definitions.js";
import { once } from "./once.js";
import type { Signs } from "./signs.js";
import { lineAt, type SourceFile } from "./source-file.js";
import { pointsOf, traceOf } from "./trace.js";

/** The added lines of each file that a pull request changes. Undefined where the file has no patch. */
export type Changes = ReadonlyMap<string, ReadonlySet<number> | undefined>;

/** A candidate with this much against it is never named. */
const MAX_COST = 4;
/** How many candidates are traced through their definitions. */
const SHORTLIST = 40;
/** The diff settles a tie, but does not outweigh what the anchor shows: a pull request adds harmless links too. */
const DIFF_POINTS = { line: 1.5, helper: 1.25, file: 0.5 };
/** The lead that makes a win clear: about one good sign that the runner-up lacks. */
const MIN_LEAD = 1;
/** Links this near each other are one place to the reader. */
const SAME_PLACE_LINES = 2;

export interface Ranked {
  file: string;
  line: number;
  points: number;
  isPlausible: boolean;
}

const indexOf = once((files: readonly SourceFile[]) => ({
  links: new Links(files),
  definitions: new Definitions(files),
}));

function diffPoints({ file, element, href }: Candidate, helpers: Passage[], changes: Changes): number {
  const isAdded = ({ file, start, text }: Passage): boolean => {
    const added = changes.get(file.path);
    const first = added ? lineAt(file, start) : 0;
    return text.split("\n").some((_, offset) => added?.has(first + offset));
  };
  const text = file.text.slice(element.start, element.contentStart) || href.code;
  if (isAdded({ file, start: element.start, text })) return DIFF_POINTS.line;
  if (helpers.some(isAdded)) return DIFF_POINTS.helper;
  return changes.has(file.path) ? DIFF_POINTS.file : 0;
}

/** Best first. `isOffPage` tells the candidates that the routes show to be on other pages. */
export function rank(
  files: readonly SourceFile[],
  page: LinkOnPage,
  signs: Signs,
  changes: Changes,
  isOffPage: (candidate: Candidate) => boolean,
): Ranked[] {
  const { links, definitions } = indexOf(files);
  const possible = links.candidates
    .map((candidate) => ({
      candidate,
      cost: contradictions(candidate, page.anchor) + (isOffPage(candidate) ? MAX_COST : 0),
    }))
    .filter(({ cost }) => cost < MAX_COST * 2);
  const words = distinct(Object.values(signs.words).flat()).filter(({ length }) => length > 2);
  const shortlist = ranked(possible, ({ candidate: { file, element }, cost }) => {
    const near =
      `${file.path} ${file.text.slice(Math.max(0, element.start - 300), element.contentStart + 100)}`.toLowerCase();
    return cost - words.filter((word) => near.includes(word)).length / 2 - Number(changes.has(file.path));
  }).slice(0, SHORTLIST);

  const traces = shortlist.map(({ candidate }) => traceOf(candidate, links, definitions));
  const points = pointsOf(
    traces,
    signs,
    shortlist.map(({ cost }) => cost < MAX_COST),
  );
  const all = shortlist.map(({ candidate, cost }, at) => {
    const shown = (points[at] ?? 0) - cost - unrenderedCost(candidate, page);
    return {
      file: candidate.file.path,
      line: lineAt(candidate.file, candidate.element.start),
      points: shown + diffPoints(candidate, traces[at]?.helpers ?? [], changes),
      isPlausible: cost < MAX_COST && shown > 0,
    };
  });
  return ranked(all, ({ points }) => -points);
}

export function clearWinner(all: readonly Ranked[], minPoints: number): Ranked | undefined {
  const [best, ...others] = all.filter(({ isPlausible }) => isPlausible);
  if (!best || best.points < minPoints) return undefined;
  const rival = others.find(({ file, line }) => file !== best.file || Math.abs(line - best.line) > SAME_PLACE_LINES);
  return !rival || best.points - rival.points >= MIN_LEAD ? best : undefined;
}
