import type { Report } from "./report.js";

// What JSON.stringify leaves that `plain` would change. These stand only inside strings, where an escape is equivalent.
const UNSAFE = /[\u007f-\u009f\u2028\u2029\p{Bidi_Control}]|(?<=#\p{DI}*)#(?=\p{DI}*\[)/gu;

/** Indented JSON that is safe to print, and parses back to exactly `value`. */
export function jsonText(value: object): string {
  return JSON.stringify(value, null, 2).replace(
    UNSAFE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function renderJson(report: Report): string {
  return `${jsonText(report)}\n`;
}
