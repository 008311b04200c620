import { stripVTControlCharacters } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { renderTerminal } from "../../../src/report/terminal/render.js";
import { activeLines, hostileText, SEEDED } from "../hostile-text.js";
import { crowdedReport, refusal, report, reportQuoting, SETTING, trap } from "../reports.js";

const shown = (rendered, screen = {}) => renderTerminal(rendered, SETTING, { colour: false, width: 80, ...screen });

test("the findings come first and the verdict last", () => {
  const blocks = shown(report([trap()])).split("\n\n");
  expect(blocks[0]).toMatch(/^Filters combine on `\/shop\/\{slug\}`: `brand`, `color`\n/);
  expect(blocks.at(-1)).toMatch(/^FAIL {2}This change opens a crawl trap\nAbout 1,140 wasted URLs/);
});

test("an error gives its code and its message", () => {
  expect(shown(refusal("Set `headers`."))).toMatch(/^INCONCLUSIVE .*\n`AUTH_REQUIRED`: Set `headers`\./);
});

test("prose wraps to the window, while rules and URLs stay whole", () => {
  const rendered = crowdedReport();
  const lines = shown(rendered, { width: 44 }).split("\n");
  expect(lines.filter((line) => line.length > 44 && !line.includes("https://"))).toEqual([]);
  expect(lines).toEqual(expect.arrayContaining(rendered.fix.robots));
  expect(lines.map((line) => line.trim())).toContain(rendered.traps[0].example_url);
});

test("colour appears only when asked for", () => {
  expect(shown(crowdedReport())).not.toContain("\x1b");
  const coloured = shown(report([trap()]), { colour: true });
  expect(coloured).toContain("\x1b[31m");
  expect(stripVTControlCharacters(coloured)).toContain("Filters combine on /shop/{slug}: brand, color");
});

test("the id to accept is quoted for a shell", () => {
  expect(shown(report([trap({ id: "facets:/it's/$HOME" })]))).toContain("--accept 'facets:/it'\\''s/$HOME'");
});

test("site text never drives the terminal or the runner, wherever lines break", () => {
  const ownColour = new RegExp(`${String.fromCharCode(27)}\\[\\d+m`, "g");
  fc.assert(
    fc.property(hostileText, fc.boolean(), fc.integer({ min: 0, max: 120 }), (text, colour, width) => {
      const output =
        shown(reportQuoting(text), { colour, width }) + shown(refusal(`${text} `.repeat(9)), { colour, width });
      expect(activeLines(output.replace(ownColour, ""))).toEqual([]);
    }),
    SEEDED,
  );
});
