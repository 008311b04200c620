import { CHANGE_KINDS } from "./changes.mjs";
import { MODES } from "./hearing.mjs";

const row = (name, ...cells) => name.padEnd(32) + cells.map((cell) => cell.padStart(20)).join("");
const score = (answers) => `${answers.filter(({ wrong }) => !wrong).length} of ${answers.length}`;

/** Right answers by mode and kind of change: on all sites, and apart on those whose accepting scan missed a trap. */
export function tally(hearings) {
  const all = hearings.flatMap(({ answers, missed }) => answers.map((answer) => ({ ...answer, missed })));
  const groups = [
    ...CHANGE_KINDS.map((kind) => [kind, (answer) => answer.kind === kind]),
    ["all harmless", ({ guilty }) => !guilty],
    ["all guilty", ({ guilty }) => guilty],
  ];
  const rows = MODES.flatMap((mode) =>
    groups.flatMap(([name, holds]) => {
      const answers = all.filter((answer) => answer.mode === mode && holds(answer));
      const afterMiss = answers.filter(({ missed }) => missed.length);
      return answers.length ? [row(`${mode}: ${name}`, score(answers), score(afterMiss))] : [];
    }),
  );
  const misses = hearings.filter(({ missed }) => missed.length).sort((a, b) => a.seed - b.seed);
  return [
    row("", "right", "right after a miss"),
    ...rows,
    `Most requests to a base: ${all.reduce((most, { baseRequests }) => Math.max(most, baseRequests), 0)}`,
    `The accepting scan missed a trap on ${misses.length} of ${hearings.length} sites`,
    ...misses.map(({ seed, missed }) => `  seed ${seed}: ${missed.join("; ")}`),
  ].join("\n");
}
