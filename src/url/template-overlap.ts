import { fitsPieces } from "../lib/wildcard.js";
import { hasLocaleShape, LOCALE, withoutLocale } from "./locale.js";

const PLACEHOLDER = /\{(?:n|id|slug|locale)\}/;

/**
 * Whether some path fits both templates. A placeholder fits any text, because other preview data can turn `/shop/hats`
 * into `/shop/{slug}`, or a slug into a number. `{locale}` fits a language code, or
 * nothing. A last `*` fits its folder and everything beneath.
 */
export const templatesOverlap = (one: string, other: string): boolean =>
  overlapAsWritten(one, other) || overlapAsWritten(withoutLocale(one), withoutLocale(other));

function overlapAsWritten(one: string, other: string): boolean {
  const [left, right] = [segmentsOf(one), segmentsOf(other)];
  for (let index = 0; index < Math.max(left.length, right.length); index++) {
    if (opensAt(left, index) || opensAt(right, index)) return true;
    const [ours, theirs] = [left[index], right[index]];
    if (ours === undefined || theirs === undefined || !segmentsOverlap(ours, theirs)) return false;
  }
  return true;
}

/** A trailing slash makes another URL, but not another section. */
function segmentsOf(template: string): string[] {
  return template.split("/").filter(Boolean);
}

function opensAt(segments: string[], index: number): boolean {
  return index === segments.length - 1 && segments[index] === "*";
}

function segmentsOverlap(one: string, other: string): boolean {
  if (one === LOCALE || other === LOCALE)
    return [one, other].every((segment) => segment[0] === "{" || hasLocaleShape(segment));
  const [left, right] = [one.split(PLACEHOLDER), other.split(PLACEHOLDER)];
  if (left.length === 1) return fitsPieces(one, right);
  if (right.length === 1) return fitsPieces(other, left);
  // Each side's placeholder can take in the whole middle of the other, so only the ends can disagree.
  const [leftHead = "", rightHead = ""] = [left[0], right[0]];
  const [leftTail = "", rightTail = ""] = [left.at(-1), right.at(-1)];
  return (
    (leftHead.startsWith(rightHead) || rightHead.startsWith(leftHead)) &&
    (leftTail.endsWith(rightTail) || rightTail.endsWith(leftTail))
  );
}

/** Whether a route is the one that a trap's template names, or one of those that it unites. */
export const liesWithin = (route: string, template: string): boolean =>
  templatesOverlap(route, template) &&
  route.split("{").length <= template.replace("*", "{".repeat(route.length)).split("{").length;
