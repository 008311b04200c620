// What a page shows of the link that opens a trap.

import { Parser } from "htmlparser2";
import { distinct, ranked } from "../lib/lists.js";
import { unescaped } from "../page/links.js";
import { MAX_NESTING } from "../page/markup.js";
import { addressOf } from "../url/address.js";
import { decode, partsOf } from "../url/parts.js";
import { resolveUrl } from "../url/resolve.js";

/** Links are compared by address, so any origin will do. */
const ORIGIN = "http://site.invalid";
const MAX_TEXT = 200;
const MAX_CHILDREN = 8;
/** What frameworks add to an element, and its source does not have. */
const ADDED_CLASS = /^(?:svelte-|s-[\w-]{12}$|astro-|jsx-|router-link-|nuxt-link-)/;
const ADDED_ATTRIBUTE = /^data-(?:astro-|v-|svelte-h|discover|status|hk|n-head)/;

export interface Shown {
  tag: string;
  classes: string[];
  attributes: Record<string, string>;
}

export interface Anchor {
  address: string;
  /** As the page spells it. */
  href: string;
  label: string;
  /** Undefined where the page's HTML does not have the link. */
  element: Shown | undefined;
  /** Nearest first. */
  ancestors: Shown[];
  children: Shown[];
  /** The last text before it that is no link, such as the heading of its list. */
  heading: string;
}

export interface LinkOnPage {
  anchor: Anchor;
  /** The addresses of the page's other links. */
  others: string[];
  /** The page's text, in lower case and without spaces, and its classes. */
  text: string;
  classes: Set<string>;
}

export const squeezed = (text: string): string => text.toLowerCase().replace(/\s+/g, "");

function shown(tag: string, written: Record<string, string>): Shown {
  const { class: classes = "", ...others } = written;
  return {
    tag,
    classes: classes.split(/\s+/).filter((name) => name && !ADDED_CLASS.test(name)),
    attributes: Object.fromEntries(Object.entries(others).filter(([name]) => !ADDED_ATTRIBUTE.test(name))),
  };
}

/** An address whatever its escapes, the order of its keys and its last slash. */
const looseParts = (address: string): string[] =>
  partsOf(address).flatMap(({ raw }) => decode(raw.replaceAll("+", " ")) || []);

export function findLink(html: string, pageAddress: string, address: string, label: string): LinkOnPage {
  const wanted = looseParts(address);
  const found: { anchor: Anchor; extra: number }[] = [];
  const others: string[] = [];
  const texts: string[] = [];
  const classes = new Set<string>();
  const open: Shown[] = [];
  let base = ORIGIN + pageAddress;
  let heading = "";
  let current: Anchor | undefined;
  const parser: Parser = new Parser({
    onopentag(tag, attributes) {
      const element = shown(tag, attributes);
      for (const name of element.classes) classes.add(name);
      if (current && current.children.length < MAX_CHILDREN) current.children.push(element);
      const href = tag.endsWith("frame") ? attributes.src : attributes.href;
      const url = href && href[0] !== "#" ? resolveUrl(href, base) : undefined;
      if (url && tag === "base") base = url.href;
      else if (url && href && attributes.rel !== "canonical") {
        const parts = looseParts(addressOf(url));
        if (wanted.every((part) => parts.includes(part)) && parts.length >= wanted.length) {
          current = { address, href, label: "", element, ancestors: open.toReversed(), children: [], heading };
          found.push({ anchor: current, extra: addressOf(url) === address ? -1 : parts.length - wanted.length });
        }
        if (tag === "a") others.push(addressOf(url));
      }
      if (open.push(element) > MAX_NESTING) parser.pause();
    },
    ontext(text) {
      if (/^(?:script|style)$/.test(open.at(-1)?.tag ?? "")) return;
      texts.push(text);
      if (current) current.label = (current.label + text).slice(0, MAX_TEXT * 10);
      else if (/\p{L}/u.test(text) && !open.some(({ tag }) => tag === "a")) heading = text.trim().slice(0, MAX_TEXT);
    },
    onclosetag() {
      if (open.pop() === current?.element) current = undefined;
    },
  });
  parser.write(html);
  const said = squeezed(unescaped(label));
  const hasLabel = ({ label, element }: Anchor): boolean =>
    [label, ...Object.values(element?.attributes ?? {})].some((text) => said && squeezed(text).startsWith(said));
  // An address with more parts is the same link only if it has the label: the scan may have left out a session's id.
  const fitting = found.filter(({ anchor, extra }) => extra <= 0 || hasLabel(anchor));
  const [best] = ranked(
    ranked(fitting, ({ extra }) => extra),
    ({ anchor, extra }) => (extra > 0 ? 2 : hasLabel(anchor) ? 0 : 1),
  );
  const unseen = {
    address,
    href: address,
    label: unescaped(label),
    element: undefined,
    ancestors: [],
    children: [],
    heading: "",
  };
  return { anchor: best?.anchor ?? unseen, others: distinct(others), text: squeezed(texts.join("")), classes };
}
