import { characterReference, codeSpan, isLinkable, plain } from "../escape.js";
import type { Phrase, Span } from "../messages/phrase.js";

// Backslashes do not stop GitHub from making mentions, issue references and links, but a code span does. So a word
// stays prose only if it is made of what has no meaning in Markdown, and any other word becomes code.
const HARMLESS_WORD = /^(?!.*www\.)[\p{L}\p{M}\p{N}.,;'"()%/?!’“”×·…–—-]*$/iu;
const WORD = /^([("']*)(.*?)([)"'.,;:!?]*)$/s;

/** A longer URL is shown without its link, so that one URL cannot fill a comment. */
const LONGEST_LINK = 1000;

export function markdownOf(spans: Phrase): string {
  const pieces: Span[] = [];
  for (const piece of runsOf(spans).flatMap(guarded)) {
    const last = pieces.at(-1);
    if (last?.kind === "code" && piece.kind === "code") last.text += piece.text;
    else if (piece.text) pieces.push({ ...piece });
  }
  return pieces.map(drawn).join("");
}

/** Joins neighbouring text, so that a word is judged whole. */
function runsOf(spans: Phrase): Phrase {
  const runs: Phrase = [];
  for (const span of spans) {
    const last = runs.at(-1);
    if (last?.kind === "text" && span.kind === "text") last.text += span.text;
    else if (span.text) runs.push({ ...span });
  }
  return runs;
}

function guarded(span: Span): Span[] {
  if (span.kind === "link" && !(isLinkable(span.url) && span.url.length <= LONGEST_LINK)) {
    return [{ kind: "code", text: span.text }];
  }
  if (span.kind !== "text") return [span];
  return plain(span.text)
    .split(/( ) */)
    .flatMap((word): Span[] => {
      const [, before = "", core = "", after = ""] = WORD.exec(word) ?? [];
      if (word === " " || HARMLESS_WORD.test(core)) return [{ kind: "text", text: word }];
      return [
        { kind: "text", text: before },
        { kind: "code", text: core },
        { kind: "text", text: after },
      ];
    });
}

function drawn(span: Span): string {
  switch (span.kind) {
    case "text":
      return span.text;
    case "code":
      return codeSpan(span.text);
    case "strong":
      return `**${markdownOf([{ kind: "text", text: span.text }])}**`;
    case "link":
      return markdownLink(codeSpan(span.text), span.url);
  }
}

/** `label` is Markdown already. References keep the URL exact, which percent-encoding would not. */
export function markdownLink(label: string, url: string): string {
  return `[${label}](${url.replace(/[^\w/:.?=&%+,;~#-]|&(?=#?\w+;)/g, characterReference)})`;
}

export function bullets(items: readonly Phrase[]): string {
  return items.map((item) => `- ${markdownOf(item)}`).join("\n");
}

export function numbered(items: readonly Phrase[]): string {
  return items.map((item, index) => `${index + 1}. ${markdownOf(item)}`).join("\n");
}

/** A bar ends a cell even within a code span, unless it is escaped. */
export function table(headings: readonly string[], rows: readonly Phrase[][]): string {
  const cells = rows.map((row) => row.map((cell) => markdownOf(cell).replaceAll("\\|", "\\ |").replaceAll("|", "\\|")));
  return [headings, headings.map(() => "---"), ...cells].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

export function paragraphs(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** A closed section. `summary` is read as HTML, so it holds no site text. */
export function details(summary: string, ...blocks: (string | false | undefined)[]): string {
  return paragraphs(`<details><summary>${summary}</summary>`, ...blocks, "</details>");
}
