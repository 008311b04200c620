import type { OnProgress } from "./progress.js";
import { withShortQuotes } from "./quote.js";

export const MASK = "***";

/** Fields that hold one of our own fixed words, which a header's value may happen to spell. */
const FIXED_FIELDS = new Set([
  "type",
  "status",
  "change",
  "basis",
  "url_count_basis",
  "by",
  "verdict",
  "code",
  "kind",
  "state",
  "known_from",
  "required_by",
]);

/** Replaces each secret in a text. */
export type Mask = (text: string) => string;

export function masker(secrets: string[]): Mask {
  // Longest first, as one secret may hold another.
  const spellings = secrets.toSorted((one, other) => other.length - one.length).map(spellingsOf);
  const pattern = new RegExp(spellings.join("|"), "gi");
  return (text) => (secrets.length ? text.replace(pattern, MASK) : text);
}

/** Fields that hold sentences, with site text between backticks. */
const SENTENCE_FIELDS = new Set(["evidence", "steps", "warnings", "reasons", "message", "answer"]);

/** A copy of plain data, with each secret masked wherever it stands in a string. Long quotations are cut after that. */
export function redacted<T>(data: T, secrets: string[]): T {
  const mask = masker(secrets);
  return JSON.parse(JSON.stringify(data), (field, value: unknown) => {
    const masked = typeof value === "string" && !FIXED_FIELDS.has(field) ? mask(value) : value;
    if (!SENTENCE_FIELDS.has(field)) return masked;
    return Array.isArray(masked) ? masked.map(withShortQuotes) : withShortQuotes(String(masked));
  });
}

export function redactedProgress(onProgress: OnProgress, secrets: string[]): OnProgress {
  return (progress) => onProgress(redacted(progress, secrets));
}

/** A site that echoes a secret into a link may escape any of its characters, once or many times over. */
function spellingsOf(secret: string): string {
  // A template writes a number as `{n}`, and a rule as `*`.
  return secret.replace(/\d+|\D/gu, (piece) =>
    /\d/.test(piece) && piece !== secret ? `(?:${escapable(piece)}|\\{n\\}|\\*)` : escapable(piece),
  );
}

function escapable(text: string): string {
  const characters = [...text].map((character) => {
    const literal = character === " " ? "[ +]" : character.replace(/[\\^$.*+?()[\]{}|]/, "\\$&");
    const escaped = Buffer.from(character).toString("hex").replace(/../g, "%(?:25)*$&");
    // Markup and scripts escape punctuation in ways of their own.
    const inSource = /\w/.test(character) ? "" : `|&#?\\w+;|\\\\u00\\w\\w|\\\\${literal}`;
    return `(?:${escaped}${inSource}|${literal})`;
  });
  return characters.join("");
}
