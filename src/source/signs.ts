// What speaks for a candidate: the words of the anchor that are found in its code, and in the code that it names.
import { distinct, sum } from "../lib/lists.js";
import { decode, isNumber, partsOf, pathOf } from "../url/parts.js";
import type { LinkOnPage, Shown } from "./anchor.js";
import { type Candidate, isHandedOver, type Links, type Placed } from "./candidates.js";
import { wordsOf } from "./code.js";
import type { Definitions, Passage } from "./definitions.js";
import { ancestorsOf, type Element } from "./element.js";
import { labelOf } from "./elements.js";
import { once } from "./once.js";
import type { SourceFile } from "./source-file.js";
import { HOLE } from "./values.js";

/** The points for a sign of each kind that one candidate alone has. */
const POINTS = {
  key: 4,
  path: 2,
  value: 1.5,
  spelling: 1.5,
  label: 3,
  class: 3,
  attribute: 2.5,
  child: 1,
  parent: 1,
  ancestor: 2,
  heading: 1.5,
  page: 1.5,
  samePath: 1,
  direction: 1.5,
  echo: 1,
};
/** Against a candidate that sets a key which only the page's other links have. */
const OTHER_KEY_COST = 3;
/** How much a word counts, by the steps from the link's own code to the definition that has it. */
const BY_STEP = [1, 0.7, 0.45, 0.3];
/** A word counts this much of that in the loop around the link or where its component is used, and anywhere in its file. */
const AROUND = 0.7;
const IN_FILE = 0.15;
const MAX_ANCESTORS = 4;
const MAX_LEAD = 300;
/** Code that takes a key out of an address, or reads it. */
const NOT_SETTING =
  /\b(?:delete|remove|except|without|pop|unset|omit|del|get|getAll|getlist|has)\w*[ (][^()\n]{0,60}\)?|["']?\b\w+["']?\s*(?::|=>?|,)\s*(?:null|undefined|nil|None)\b|\bpage["']?\s*(?::|=>?|,)\s*["']?1\b/gi;
/** Code that only carries a key over from the page's own address, as in `sort: query.sort`. */
const CARRYING =
  /\b(\w+)["']?\s*(?::|=>?)[\s{$#<%=]*[\w.@]{0,30}(?:args|get|params|query|request|current|selected|active)\w{0,9}?[._[(:"']{0,3}\1\b/gi;
const withoutOtherUses = (code: string): string => code.replace(CARRYING, " ").replace(NOT_SETTING, " ");
const SET_KEY =
  /[?&]([\w.[\]-]+)=|(?:["']|(?<!\w):)([\w.[\]-]+)["']?\s*(?:[,\]:)]|=>|%?\}|[ ][\w$.])|(?:[{(,\s]|route-)(\w+)(?::(?!:)|=(?![=>]))/g;

const LOOP = /\.(?:map|flatMap|forEach)\(|\b(?:for|foreach|each|range)\b/;
const ITEM_FIELD = /^\W*(\w+)(?:\.|->|\[["':])\w+\W*$/;

/** The sign of a label that is the value which the link sets. */
const ECHO = "echo";

type Kind = keyof typeof POINTS;
/** How surely each word belongs to a candidate, from 0 to 1. */
type Bag = Map<string, number>;

export interface Trace {
  bags: Record<Kind, Bag>;
  /** The definitions that its address is built from. */
  helpers: Passage[];
}

/** A key's mark, which tells the code that sets it from a variable of the same name. */
const asSet = (word: string): string => `${word}=`;
const setKeys = (code: string): string[] =>
  [...withoutOtherUses(code).matchAll(SET_KEY)].flatMap((match) => wordsOf(match.slice(1).join(""))).map(asSet);
/** A label may be an arrow or a plus sign alone. */
const symbolsOf = (text: string): string[] => text.match(/[^\p{L}\p{N}\s\0().,:]/gu) ?? [];
const wordsIn = once(({ text }: Passage | SourceFile) => distinct(wordsOf(text)));
const keysIn = once(({ text }: Passage) => distinct([...setKeys(text), ...wordsOf(withoutOtherUses(text))]));

function bag(...lists: [words: readonly string[], strength: number][]): Bag {
  const words: Bag = new Map();
  for (const [list, strength] of lists)
    for (const word of list) words.set(word, Math.max(strength, words.get(word) ?? 0));
  return words;
}

const stepped = (
  levels: Passage[][],
  share: number,
  read: (passage: Passage) => string[] = wordsIn,
): [string[], number][] =>
  levels.flatMap((level, step) =>
    level.map((passage): [string[], number] => [read(passage), share * (BY_STEP[step] ?? 0)]),
  );

const attributeCode = ({ attributes }: Element, fits: (name: string) => boolean): string =>
  [...attributes]
    .flatMap(([name, { code }]) => (fits(name) ? `${name === "class" ? "" : name} ${code}` : []))
    .join(" ");
const tagsIn = (code: string): string[] => code.match(/<[a-z]+/g) ?? [];
const tagWords = (element: Element): string[] => [`<${element.tag}`, ...wordsOf(attributeCode(element, () => true))];
const shownWords = ({ tag, classes, attributes }: Shown): string[] => [
  `<${tag}`,
  ...wordsOf([...classes, ...Object.entries(attributes).flat()].join(" ")),
];
/** Whether an address starts from the root, from the query, or from the page's own folder. */
const spellingOf = (href: string): string => /^(?:[/?\0]|https?:)/.exec(href)?.[0] ?? ".";
const numbersIn = (address: string): string =>
  (address.match(/\d+/g) ?? []).map((digits) => digits.padStart(12, "0")).join();

/** Whether the link steps forwards or back, where the page has an address that differs in numbers alone. */
function directionOf({ anchor, others }: LinkOnPage, pageAddress: string): string[] {
  const shapeOf = (address: string): string => address.replace(/\d+/g, "0");
  const alike = [pageAddress, ...others].filter(
    (each) => each !== anchor.address && shapeOf(each) === shapeOf(anchor.address),
  );
  if (isNumber(anchor.label.trim()) || !alike[0] || (alike[0] !== pageAddress && alike.length > 1)) return [];
  return numbersIn(anchor.address) > numbersIn(alike[0]) ? ["next"] : ["prev", "previou"];
}

export interface Signs {
  words: Record<Kind, string[]>;
  /** Keys of the page's other links. */
  otherKeys: string[];
}

/** `translated` is the translation keys of the anchor's texts. */
export function signsOf(
  page: LinkOnPage,
  pageAddress: string,
  trapKeys: readonly string[],
  translated: string[],
): Signs {
  const { address, href, label, element, ancestors, children, heading } = page.anchor;
  const parts = partsOf(address);
  // What the link carries over from its page is in every other link there too.
  const carried = new Set(partsOf(pageAddress).map(({ raw }) => raw));
  const changed = parts.filter(({ raw }) => !carried.has(raw));
  const keyWords = (keys: readonly string[]): string[] =>
    keys.flatMap((key) => wordsOf(decode(key.replaceAll("{n}", ""))));
  const own = keyWords(changed.map(({ key }) => key));
  const keys = own.length ? own : keyWords(trapKeys);
  const known = new Set(keyWords([...parts.map(({ key }) => key), ...trapKeys]));
  const { href: _, ...attributes } = element?.attributes ?? {};
  const letters = (text: string): string[] => wordsOf(text).filter((word) => /\D/.test(word));
  return {
    words: {
      key: [...keys.filter(({ length }) => length > 1), ...keys.map(asSet)],
      path: changed.flatMap(({ key, value }) => (key ? [] : letters(decode(value)))),
      value: changed.flatMap(({ value }) => letters(decode(value))),
      spelling: [spellingOf(href)],
      label: [...letters(label), ...symbolsOf(label), ...translated.flatMap(wordsOf)],
      class: wordsOf(element?.classes.join(" ") ?? ""),
      attribute: wordsOf(Object.entries(attributes).flat().join(" ")),
      child: children.flatMap(shownWords),
      parent: ancestors.slice(0, 1).flatMap(shownWords),
      ancestor: ancestors.slice(0, MAX_ANCESTORS).flatMap(shownWords),
      heading: letters(heading),
      samePath: letters(pathOf(pageAddress)),
      page: letters(pathOf(pageAddress)),
      direction: directionOf(page, pageAddress),
      echo: changed.some(({ value }) => decode(value) === label.trim()) ? [ECHO] : [],
    },
    otherKeys: distinct(keyWords(distinct(page.others.flatMap((other) => partsOf(other).map(({ key }) => key)))))
      .filter((word) => !known.has(word))
      .map(asSet),
  };
}

/** The code between an element and the tag before it, with the loop that Vue writes as an attribute. */
function leadOf({ leadStart, start, attributes }: Element, { text }: SourceFile): string {
  const loop = attributes.get("v-for");
  return text.slice(Math.max(leadStart, start - MAX_LEAD), start) + (loop ? ` for ${loop.code}` : "");
}

export function traceOf(candidate: Candidate, links: Links, definitions: Definitions): Trace {
  const { file, element, layers, href } = candidate;
  const follow = (at: Placed, text: string, steps = BY_STEP.length - 1): Passage[][] =>
    definitions.follow({ file: at.file, start: at.element.start, text }, steps);
  const inLayers = (read: (layer: Placed) => string): Passage[][][] =>
    layers.map((layer) => follow(layer, read(layer), 2));
  const flat = (traces: Passage[][][]): [string[], number] => [traces.flat(2).flatMap(wordsIn), 1];
  const above = layers.toReversed().flatMap((layer) => ancestorsOf(layer.element, MAX_ANCESTORS));
  const uses = links.usesOf(candidate);
  const [lead = "", ...outer] = [element, ...ancestorsOf(element, 2)].map((each) => leadOf(each, file));
  const leads = [lead, ...outer.filter((code) => LOOP.test(code))];
  // An address such as `item.url` was built with the list that the loop goes through.
  const item = ITEM_FIELD.exec(href.code)?.[1];
  const loops = leads.filter((code) => item && LOOP.test(code) && code.includes(item));
  const address = follow(candidate, [href.code.replace(CARRYING, " "), ...loops].join("\n"));
  const labels = layers.map((layer) => labelOf(layer.element, layer.file.text));
  const label = follow(
    candidate,
    `${labels.map(({ code }) => code).join(" ")} ${attributeCode(element, (name) => /^(?:label|text|title|aria-label)$/.test(name))}`,
    2,
  );
  const around = [follow(candidate, leads.join("\n"), 2), ...uses.map((use) => definitions.follow(use, 2))];
  const aroundWords = around.flatMap((levels) => stepped(levels, AROUND));
  const inFile: [string[], number] = [wordsIn(file), IN_FILE];
  const addressWords = bag(...stepped(address, 1), ...aroundWords, inFile);
  const before =
    file.text
      .slice(Math.max(0, element.start - MAX_LEAD * 2), element.start)
      .split(/<\/(?:a|\w*Link)>/)
      .at(-1) ?? "";
  const usedWithin = uses.flatMap(({ parent }) => (parent ? [parent, ...ancestorsOf(parent, 2)] : []));
  const placers = isHandedOver(candidate) ? (around[0]?.[1] ?? []).flatMap(({ text }) => tagsIn(text)) : [];
  const addressNames = new Set(wordsOf([href.code, lead].join(" ")));
  const children = labels.map(({ code }) => code).join(" ");
  return {
    helpers: address.slice(1, 3).flat(),
    bags: {
      key: bag(...stepped(address, 1, keysIn), ...around.flatMap((levels) => stepped(levels, AROUND, wordsIn)), inFile),
      path: bag(...stepped(address, 1)),
      value: addressWords,
      spelling: bag([href.fixed[0] === HOLE ? [] : [spellingOf(href.fixed)], 1]),
      label: bag(
        ...stepped(label, 1),
        [labels.flatMap(({ fixed }) => symbolsOf(fixed)), 1],
        ...stepped(address, AROUND),
        ...aroundWords,
        inFile,
      ),
      class: bag(flat(inLayers((layer) => attributeCode(layer.element, (name) => name === "class"))), inFile),
      attribute: bag(
        flat(inLayers((layer) => attributeCode(layer.element, (name) => !/^(?:class|href|key)$/.test(name)))),
      ),
      child: bag([[...wordsOf(children), ...tagsIn(children)], 1]),
      parent: bag(
        [placers, 1],
        [above.slice(0, 1).flatMap(tagWords), 1],
        [above.length ? [] : uses.flatMap(({ parent }) => (parent ? tagWords(parent) : [])), 1],
      ),
      ancestor: bag([above.flatMap(tagWords), 1], [usedWithin.flatMap(tagWords), AROUND], [placers, 1], inFile),
      heading: bag([wordsOf(before), 1], ...aroundWords),
      samePath: bag([wordsOf(href.code), 1]),
      page: bag([wordsOf(file.path), 1], [uses.flatMap((use) => wordsOf(use.file.path)), 1]),
      echo: bag([
        labels.some(({ fixed, code }) => fixed === HOLE && wordsOf(code).some((word) => addressNames.has(word)))
          ? [ECHO]
          : [],
        1,
      ]),
      direction: bag(
        [wordsOf(`${href.code} ${children}`), 1],
        [/\+ ?1\b/.test(href.code) ? ["next"] : /- ?1\b/.test(href.code) ? ["prev"] : [], 1],
      ),
    },
  };
}

/** The points of each trace. A sign counts for less the more of those in the running have it, and the more signs its kind has. */
export function pointsOf(
  traces: readonly Trace[],
  { words, otherKeys }: Signs,
  inRunning: readonly boolean[],
): number[] {
  const points = traces.map(
    ({ bags }) => -OTHER_KEY_COST * Math.max(0, ...otherKeys.map((key) => bags.key.get(key) ?? 0)),
  );
  for (const kind of Object.keys(POINTS) as Kind[]) {
    const signs = distinct(words[kind]).map((word) => traces.map(({ bags }) => bags[kind].get(word) ?? 0));
    const running = (strengths: number[]): number[] => strengths.filter((_, at) => inRunning[at]);
    const found = signs.filter((strengths) => running(strengths).some((strength) => strength > IN_FILE)).length;
    for (const strengths of signs) {
      const worth = POINTS[kind] / Math.sqrt(Math.max(1, found) * Math.max(1, sum(running(strengths))));
      for (const [at, strength] of strengths.entries()) points[at] = (points[at] ?? 0) + worth * strength;
    }
  }
  return points;
}
