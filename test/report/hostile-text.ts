import fc from "fast-check";

export const SEEDED = { seed: 9309, numRuns: 150 };

/** Pieces that mean something to Markdown, HTML, a terminal or a workflow runner. */
const PIECES = [
  ...["`", "``", "```", "~~~", "\\", "*", "_", "|", "[", "]", "(", ")", "!", "&", "&lt;", '"', "'", " ", "a"],
  ...["@octocat", "#12", "www.evil.example", "https://evil.example", "](//evil.example)", "javascript:alert(1)"],
  ...["<b id=evil>", "</details>", "</script>", "<!--", "-->"],
  ...["\n", "\r", "\t", "\0", "\x1b[2J", "\x9b", "\u2028", "\u202e", "\u200b", "\ud800", "😀"],
  ...[":", "::", "::stop-commands::", "#", "##", "#[", "##[group]"],
];

export const hostileText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(""));

/** The lines that a terminal or a workflow runner would act on. */
export function activeLines(output: string): string[] {
  return output
    .split("\n")
    .filter((line) => /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]|^\s*::|##\[/u.test(line.replaceAll("\u200b", "")));
}
