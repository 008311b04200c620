// The topic guard: whether a page leaves the vocabulary of the rest of the site.
import type { Page } from "../site/place.js";

/** With fewer pages the vocabulary is too small to judge by. */
const MIN_PAGES = 5;
const MAX_PAGES = 200;
/** On-topic pages share about half their words with a few others; unrelated text shares under a tenth. */
const DRIFT_OVERLAP = 0.2;
/** Fewer distinct words than this say nothing of a subject. */
const MIN_WORDS = 15;

/** Tells whether a page drifts from `accepted`. It stays silent about a language that it has seen too little of. */
export function topicGuard(accepted: readonly Page[], language: string): (page: Page) => boolean {
  const peers = accepted
    .filter((page) => !language || !page.language || page.language === language)
    .slice(0, MAX_PAGES);
  const pagesWith = new Map<number, number>();
  for (const { text } of peers) {
    for (const word of new Set(text.vocabulary)) pagesWith.set(word, (pagesWith.get(word) ?? 0) + 1);
  }
  return ({ text }) => {
    // Words that most pages have are the language's or the layout's, and say nothing of the subject.
    const telling = [...new Set(text.vocabulary)].filter((word) => (pagesWith.get(word) ?? 0) * 2 <= peers.length);
    const known = telling.filter((word) => pagesWith.has(word));
    return peers.length >= MIN_PAGES && telling.length >= MIN_WORDS && known.length < DRIFT_OVERLAP * telling.length;
  };
}
