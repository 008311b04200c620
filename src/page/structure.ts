// Follows a page's elements, to give each phrase and link a position that two fetches of the page agree on.
import { MAX_NESTING, type Tag } from "./markup.js";

/** A page's kind shows in its first few hundred sorts of element. */
const MAX_PAIRS = 256;

const mix = (a: number, b: number): number => (Math.imul(a ^ (a >>> 13), 0x5bd1e995) + b) & 0x3fffffff;

interface Element {
  tag: Tag | undefined;
  /** A hash of its tag and first class. */
  signature: number;
  position: number;
  phrases: number;
  /** Within a menu, header, footer or sidebar. */
  peripheral: boolean;
}

export class Structure {
  private readonly root: Element = { tag: undefined, signature: 0, position: 0, phrases: 0, peripheral: false };
  private readonly open: Element[] = [this.root];
  private readonly siblings = new Map<number, number>();
  private readonly pairs = new Set<number>();

  /** A hash of the path from the root: each element's tag and first class, and its rank among siblings like it. */
  get position(): number {
    return this.current.position;
  }

  /** Hashes of the parent and child elements in the page's main part. Pages from one piece of code share most. */
  get layout(): ReadonlySet<number> {
    return this.pairs;
  }

  /** The position of the next phrase. Each has its own, so that a counter cannot hide the paragraph around it. */
  nextPhrase(): number {
    return mix(this.position, ++this.current.phrases);
  }

  enter(tag: Tag, className: number): void {
    if (tag.endsSibling && this.current.tag === tag) this.open.pop();
    if (this.open.length > MAX_NESTING) return;
    const parent = this.current;
    const signature = mix(tag.hash, className);
    const alike = mix(parent.position, signature);
    const rank = this.siblings.get(alike) ?? 0;
    this.siblings.set(alike, rank + 1);
    const peripheral = parent.peripheral || tag.peripheral;
    if (!rank && !peripheral && this.pairs.size < MAX_PAIRS) this.pairs.add(mix(parent.signature, signature));
    this.open.push({ tag, signature, position: mix(alike, rank), phrases: 0, peripheral });
  }

  leave(tag: Tag): void {
    let at = this.open.length - 1;
    while (at > 0 && this.open[at]?.tag !== tag) at--;
    while (at > 0 && this.open.length > at) this.open.pop();
  }

  private get current(): Element {
    return this.open[this.open.length - 1] ?? this.root;
  }
}

/** Whether two layouts have half of their pairs in common. */
export function isSameKind(a: Int32Array, b: Int32Array): boolean {
  const pairs = new Set(a);
  const shared = b.filter((pair) => pairs.has(pair)).length;
  return 2 * shared >= a.length + b.length - shared;
}

/** Whether a layout has all of another's, as an item with a booking form has of one without. */
export const addsBlockTo = (layout: Int32Array, plain: Int32Array): boolean =>
  plain.every((pair) => layout.includes(pair));
