// A page's visible text, kept as hashes of its phrases: a sentence, a cell, the label of a link.
import type { Structure } from "./structure.js";

/** Numbers per phrase in `PageText.phrases`: the exact hash, the hash of its wording, the fields below, and its position. */
export const STRIDE = 4;
export const WORDS = 0xfff;
export const NUMBERS_SHIFT = 12;
export const IN_LINK = 1 << 24;
/** The phrase begins a run of prose: it follows a link that stands alone, or opens an item of a list. */
export const OPENS_RUN = 1 << 25;
/** Not a phrase but an image or a film, so that a gallery's pages differ though their text does not. */
export const PICTURE = 1 << 26;
/** In the title or the main heading. */
export const IN_HEADING = 1 << 27;

/** Enough words to tell a page's subject. */
export const VOCABULARY_SIZE = 192;
/** Far above the longest real page; bounds the memory that one page can hold on to. */
const MAX_PHRASES = 100_000;
/** Longer ones are inline data. */
const MAX_PICTURE_PATH = 300;
/** So that a threshold in words means about as much text in a script without spaces. */
const PAIRS_PER_WORD = 3;
/** Hashes stay small integers, which V8 keeps unboxed in sets and maps. */
const HASH_MASK = 0x3fffffff;
const PRIME = 16777619;
const SEED = 0x811c9dc5 | 0;

export interface PageText {
  phrases: Int32Array;
  /** Hashes of the first words outside links. */
  vocabulary: Int32Array;
  /** The wording of the title and the main heading. Wording leaves out numbers, and words that echo the URL. */
  heading: number;
  /** The title and the main heading, exactly. */
  title: number;
  /** The sorts of element in its main part, which tell what kind of page it is. */
  layout: Int32Array;
  /** The first four-digit number in the title or the main heading, which on a calendar is the year. */
  year: number | undefined;
  words: number;
}

enum Char {
  Gap,
  Letter,
  Digit,
  /** Of a script without spaces, where pairs of characters stand in for words. */
  Ideograph,
  Stop,
}

const kinds = new Uint8Array(0x10000).fill(Char.Letter, 0xc0);
kinds.fill(Char.Letter, 0x41, 0x5b).fill(Char.Letter, 0x61, 0x7b).fill(Char.Digit, 0x30, 0x3a);
kinds.fill(Char.Gap, 0x2000, 0x3040).fill(Char.Gap, 0xff00, 0xff10).fill(Char.Gap, 0xff1a, 0xff21);
kinds.fill(Char.Ideograph, 0xe00, 0xf00).fill(Char.Ideograph, 0x1000, 0x10a0).fill(Char.Ideograph, 0x1780, 0x1800);
kinds.fill(Char.Ideograph, 0x3040, 0xa000);
for (const stop of ".!?。！？") kinds[stop.charCodeAt(0)] = Char.Stop;

const AMPERSAND = 0x26;
const COLON = 0x3a;
const NEWLINE = 0x0a;
const SPACE = 0x20;
const ENTITY = /&#?\w{1,10};/y;

/** Each letter in lower case, and each digit. 0 for what is no part of a word. */
const inWord = new Uint16Array(kinds.length);
for (let code = 0; code < kinds.length; code++) {
  const isCyrillicCapital = code >= 0x410 && code < 0x430;
  if (kinds[code] === Char.Digit) inWord[code] = code;
  else if (kinds[code] === Char.Letter)
    inWord[code] = code < 0xdf ? code | 0x20 : code + (isCyrillicCapital ? 0x20 : 0);
}

let scratch = new Int32Array(STRIDE * 4096);

/** Reads one page at a time: all readers share one buffer. */
export class TextReader {
  inLink = false;
  inHeading = false;
  /** Within `<pre>`, where a line is a phrase. */
  byLine = false;
  /** Whether prose precedes in the current block, so that a link here is part of a sentence. */
  midSentence = false;
  private length = 0;
  private exact = 0;
  private wording = 0;
  private words = 0;
  private numbers = 0;
  private pairs = 0;
  private lastPair = 0;
  private opensRun = true;
  private heading = 0;
  private title = 0;
  private year: number | undefined;
  private total = 0;
  private readonly vocabulary: number[] = [];
  private readonly echoes = new Set<number>();
  /** A bit for each of `echoes`, which spares most words the lookup. */
  private echoBits = 0;
  private learningEchoes = true;

  /** `urlText` is the page's own decoded address: a page that repeats it says nothing new. */
  constructor(
    urlText: string,
    private readonly structure: Structure,
  ) {
    this.read(urlText, 0, urlText.length);
    this.learningEchoes = false;
    this.exact = 0;
  }

  read(source: string, start: number, end: number): void {
    let at = start;
    while (at < end) {
      const code = source.charCodeAt(at);
      const kind = kinds[code];
      if (kind === Char.Letter || kind === Char.Digit) {
        at = this.readWord(source, at, end);
        continue;
      }
      at++;
      if (kind === Char.Ideograph) {
        const next = at < end ? source.charCodeAt(at) : 0;
        if (kinds[next] === Char.Ideograph) this.addWord(Math.imul((code << 16) | next, PRIME) >>> 2, Char.Ideograph);
        else this.exact = Math.imul(this.exact ^ code, PRIME);
      } else if (kind === Char.Stop) {
        if (!this.inLink && (code > 0xff || source.charCodeAt(at) <= SPACE)) this.endPhrase();
      } else if (code === AMPERSAND) {
        ENTITY.lastIndex = at - 1;
        if (ENTITY.test(source)) at = ENTITY.lastIndex;
      } else if (code === NEWLINE && this.byLine) this.endBlock();
    }
  }

  endPhrase(): void {
    if (this.exact === 0) return;
    if (this.inHeading) {
      this.heading = Math.imul(this.heading ^ this.wording, PRIME);
      this.title = Math.imul(this.title ^ this.exact, PRIME);
    }
    const counts = Math.min(this.words, WORDS) | (Math.min(this.numbers, WORDS) << NUMBERS_SHIFT);
    this.store(
      this.exact,
      this.wording,
      counts | (this.inLink ? IN_LINK : 0) | (this.inHeading ? IN_HEADING : 0) | (this.opensRun ? OPENS_RUN : 0),
    );
    this.total += this.words + this.numbers;
    this.exact = this.wording = this.words = this.numbers = this.pairs = 0;
    this.opensRun = false;
  }

  addPicture(path: string): void {
    let hash = SEED;
    for (let at = 0; at < Math.min(path.length, MAX_PICTURE_PATH); at++)
      hash = Math.imul(hash ^ path.charCodeAt(at), PRIME);
    this.store(hash, hash, PICTURE);
  }

  endBlock(): void {
    this.endPhrase();
    this.midSentence = false;
  }

  endRun(): void {
    this.endPhrase();
    this.opensRun = true;
  }

  finish(): PageText {
    this.endPhrase();
    const { length, vocabulary, structure } = this;
    // One buffer for all three lists, as allocating one costs more than filling it.
    const all = new Int32Array(length + vocabulary.length + structure.layout.size);
    all.set(scratch.subarray(0, length));
    let at = length;
    for (const term of vocabulary) all[at++] = term;
    for (const pair of structure.layout) all[at++] = pair;
    const { heading, title, year, total: words } = this;
    return {
      phrases: all.subarray(0, length),
      vocabulary: all.subarray(length, length + vocabulary.length),
      heading,
      title,
      layout: all.subarray(length + vocabulary.length),
      year,
      words,
    };
  }

  private readWord(source: string, start: number, end: number): number {
    let hash = SEED;
    let hasDigit = false;
    let at = start;
    for (; at < end; at++) {
      const code = inWord[source.charCodeAt(at)] as number;
      if (code < COLON) {
        if (code === 0) break;
        hasDigit = true;
      }
      hash = Math.imul(hash ^ code, PRIME);
    }
    if (hasDigit && this.inHeading && at - start === 4) this.year ??= Number(source.slice(start, at)) || undefined;
    if (!hasDigit || !isClock(source, start, at)) this.addWord(hash & HASH_MASK, hasDigit ? Char.Digit : Char.Letter);
    return at;
  }

  private addWord(hash: number, kind: Char): void {
    if (this.learningEchoes) {
      this.echoes.add(hash);
      this.echoBits |= 1 << hash;
      return;
    }

    this.exact = Math.imul(this.exact ^ hash, PRIME) + 1;
    if (!this.inLink) this.midSentence = true;
    if (this.echoBits & (1 << hash) && this.echoes.has(hash)) return;
    if (kind === Char.Digit) {
      this.numbers++;
      return;
    }
    if (kind === Char.Letter || this.pairs++ % PAIRS_PER_WORD === 0) this.words++;
    this.wording = Math.imul(this.wording ^ hash, PRIME) + 1;
    // A small alphabet soon uses up its pairs, so a subject shows only in longer runs.
    const term = kind === Char.Letter ? hash : Math.imul(this.lastPair, PRIME) ^ hash;
    this.lastPair = hash;
    if (!this.inLink && this.vocabulary.length < VOCABULARY_SIZE) this.vocabulary.push(term);
  }

  private store(exact: number, wording: number, fields: number): void {
    if (this.length === MAX_PHRASES * STRIDE) return;
    if (this.length === scratch.length) {
      const larger = new Int32Array(scratch.length * 2);
      larger.set(scratch);
      scratch = larger;
    }
    scratch[this.length++] = exact & HASH_MASK;
    scratch[this.length++] = wording & HASH_MASK;
    scratch[this.length++] = fields;
    scratch[this.length++] = this.structure.nextPhrase();
  }
}

/** Part of a time of day, which differs between two fetches of one page. */
function isClock(source: string, start: number, end: number): boolean {
  const before = source.charCodeAt(start - 1) === COLON && kinds[source.charCodeAt(start - 2)] === Char.Digit;
  return before || (source.charCodeAt(end) === COLON && kinds[source.charCodeAt(end + 1)] === Char.Digit);
}
