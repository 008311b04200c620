import { beyond, differenceOf } from "../site/likeness.js";
import type { Page, Place } from "../site/place.js";
import type { Inquiry } from "./inquiry.js";

/** A heading, the name of a month, "nothing found". */
const EMPTY_WORDS = 20;

/** The links that `page` has over `other`, apart from those that merely carry the date or the count along. */
export function itemsOver(page: Page, other: Page, carriesPosition: (link: Place) => boolean): Place[] {
  const shared = new Set(other.links);
  return page.links.filter((link) => !shared.has(link) && !carriesPosition(link));
}

/** Whether `page` shows nothing that `other` does not: the mark of pages that a counter makes, with nothing to fill them. */
export function isEmptyBeside(
  ask: Inquiry,
  page: Page,
  other: Page,
  carriesPosition: (link: Place) => boolean,
): boolean {
  const difference = differenceOf(page.text, other.text);
  const items = itemsOver(page, other, carriesPosition).length;
  const within = (noise: typeof difference): boolean =>
    beyond(difference, noise, "plainWords") <= EMPTY_WORDS && items <= 1 + 1.5 * noise.labels;
  return within(ask.noise) || within(ask.noiseBetween(page, other));
}
